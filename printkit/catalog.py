"""What the bundled packs are and what can be chosen in them, as plain data."""

from typing import Any

from printkit.core.problems import Problems
from printkit.core.resources import packs
from printkit.spec.convert import Reader
from printkit.spec.load import Source, load
from printkit.spec.model import Option, option_values, read_layout, read_options


def describe_packs() -> list[dict[str, Any]]:
    return [describe(load(name)) for name in packs()]


def describe(source: Source) -> dict[str, Any]:
    problems = Problems()
    options = read_options(source.root, problems)
    layout = read_layout(
        source.root, options, Reader(problems, option_values(options, {}, source.root.place, problems))
    )
    return {
        "name": source.name,
        "title": layout.title or source.name,
        "about": layout.about,
        "players": layout.players,
        "minutes": layout.minutes,
        "needs": list(layout.needs),
        "options": {name: _option(option) for name, option in options.items()},
        "sections": [
            {"name": name, "optional": section.optional}
            for name, section in zip(layout.section_names, layout.sections, strict=True)
        ],
    }


def _option(option: Option) -> dict[str, Any]:
    def plain(number: float | None) -> float | None:
        return int(number) if number is not None and number.is_integer() else number

    return {
        "kind": option.kind,
        "default": int(option.default) if option.kind == "integer" else option.default,
        "min": plain(option.min),
        "max": plain(option.max),
        "choices": list(option.choices),
        "allowed": option.allowed,
        "help": option.help,
    }

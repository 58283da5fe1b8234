"""Describes the bundled packs and their options as plain data."""

from typing import Any

from printkit.core.files import Files
from printkit.core.problems import Problems
from printkit.core.resources import packs
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import make_plan
from printkit.spec.load import Source, load
from printkit.spec.options import Option, readable


def describe_packs() -> list[dict[str, Any]]:
    return [describe(load(name, Files())) for name in packs()]


def describe(source: Source) -> dict[str, Any]:
    """Returns a layout's title, options, sections and other facts, as `printkit list --json` prints them."""
    problems = Problems()
    plan = make_plan(source, Choices(), problems)
    problems.raise_errors()
    layout = plan.layout
    return {
        "name": source.name,
        "title": layout.title or source.name,
        "about": layout.about,
        "players": layout.players,
        "minutes": layout.minutes,
        "needs": list(layout.needs),
        "options": {name: _option(name, option) for name, option in layout.options.items()},
        "takes_data": plan.takes_table,
        "sections": [
            {"name": name, "optional": layout.named_sections[name].optional, "label": label}
            for name, label in plan.section_labels.items()
        ],
    }


def _option(name: str, option: Option) -> dict[str, Any]:
    def plain(number: float | None) -> float | None:
        return int(number) if number is not None and number.is_integer() else number

    return {
        "kind": option.kind,
        "default": int(option.default) if option.kind == "integer" else option.default,
        "min": plain(option.min),
        "max": plain(option.max),
        "choices": list(option.choices),
        "allowed": option.allowed,
        "label": option.label or readable(name),
        "help": option.help,
        "labels": [{"value": value, "label": label} for value, label in option.labelled_values.items()],
        "advanced": option.advanced,
    }

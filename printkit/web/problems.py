"""Describes errors and warnings as plain data for static/problems.js."""

from collections.abc import Iterable
from typing import Any

from printkit.core.hints import Change, Flag, OptionName, SectionName, Variants, parts_of
from printkit.core.problems import MOST_SHOWN, Problem


def described_problems(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """Describes each problem twice: as the command line's text, and as parts that the page words itself."""
    return [
        {
            "severity": severity,
            "message": str(message),
            "hint": str(hint),
            "message_parts": _described_parts(message),
            "hint_parts": _described_parts(hint),
            "file": place and place.file,
            "line": place and place.line,
            "via": [
                {"note": via.note, "file": via.place.file, "line": via.place.line}
                for via in (place.notes if place else ())
            ],
        }
        for message, place, hint, severity in list(problems)[:MOST_SHOWN]
    ]


def _described_parts(text: str) -> list[object]:
    return [_described_part(part) for part in parts_of(text)]


def _described_part(part: object) -> object:
    match part:
        case Flag():
            return {"setting": part.setting}
        case OptionName():
            return {"option": part.name, "text": str(part)}
        case SectionName():
            return {"section": part.name, "text": str(part)}
        case Change():
            return {"changes": list(part.values.items())}
        case Variants():
            variants = {name: _described_parts(text) for name, text in part._asdict().items() if text is not None}
            return {"variants": variants}
    return str(part)

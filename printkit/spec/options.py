"""Declares a layout's options, which are the values that `--set` can change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from printkit.core.hints import OptionName, Wording
from printkit.core.problems import LayoutError, Place, Problems, mistake, quoted, suggest
from printkit.spec.fields import Declared, field, required
from printkit.spec.placeholders import fold
from printkit.spec.values import parse_integer, parse_number, parse_truth
from printkit.spec.yaml_warnings import list_without_brackets


@dataclass(frozen=True)
class Option(Declared):
    """A value that `--set NAME=VALUE` changes, and that the layout uses as `$NAME`."""

    default: str = required("The value when none is set. A number makes the option numeric.", main=True)
    min: float | None = field(None, "The least that a number may be.")
    max: float | None = field(None, "The most that a number may be.")
    choices: tuple[str, ...] = field((), "The only values allowed.")
    label: str = field("", "What the web page's form calls it. Default: its name.")
    help: str = field("", "A few more words, for the form and for `printkit list`.")
    labels: dict[str, str] = field(
        {}, "What the form calls each value. Without `choices`, the form offers these values and takes any other."
    )
    advanced: bool = field(False, "Few people need it, so the form has it under “More settings”.")

    @property
    def kind(self) -> Literal["choice", "integer", "number", "switch", "text"]:
        if self.choices:
            return "choice"
        if self.default.lower() in ("true", "false"):
            return "switch"
        digits = self.default.removeprefix("-")
        if digits.isascii() and digits.isdigit() and (digits == "0" or digits[0] != "0"):
            return "integer"
        return "text" if self.min is None and self.max is None else "number"

    @property
    def allowed(self) -> str:
        """Describes the allowed values in words, such as "a whole number from 1 to 6"."""
        if self.kind in ("integer", "number"):
            low = "" if self.min is None else f" from {self.min:.10g}"
            high = "" if self.max is None else f" {'to' if low else 'up to'} {self.max:.10g}"
            return f"a whole number{low}{high}" if self.kind == "integer" else f"a number{low}{high}"
        return {"choice": f"one of {', '.join(self.choices)}", "switch": "true or false"}.get(self.kind, "text")

    def check(self) -> None:
        listed = self.value_node("choices")
        if listed and (bracketed := list_without_brackets(listed)) and self.default not in self.choices:
            raise self.mistake("choices", "'choices' has commas but no brackets", f"write {bracketed}")
        self.accept("default", self.default, self.place("default"))
        for value in self.labels:
            self.accept("labels", value, self.place("labels").narrowed_to(value))

    @property
    def labelled_values(self) -> dict[str, str]:
        """Returns the values that a form offers in a menu, each with its label. It is empty if there is no menu."""
        labels = {self.accept("labels", value, None): label for value, label in self.labels.items()}
        offered = self.choices or ((*labels, self.default) if labels and self.kind != "switch" else ())
        return {value: labels.get(value) or ("Automatic" if value == "auto" else readable(value)) for value in offered}

    def accept(self, name: str, value: str, place: Place | None) -> str:
        """Returns a value in its usual spelling, or raises an error if the option does not allow it."""
        try:
            return self._normalized(value.strip()) if self.kind != "text" else value
        except ValueError:
            hint = suggest(value, self.choices) if self.choices else f"its default is {quoted(self.default)}"
            raise refused_value(name, self.allowed, value, place, hint) from None

    def _normalized(self, value: str) -> str:
        if self.kind == "choice":
            return value if value in self.choices else self.choices[list(map(fold, self.choices)).index(fold(value))]
        if self.kind == "switch":
            return str(parse_truth(value)).lower()
        number = parse_integer(value) if self.kind == "integer" else parse_number(value)
        if (self.min is not None and number < self.min) or (self.max is not None and number > self.max):
            raise ValueError
        return str(number) if self.kind == "integer" else value


def refused_value(name: str, allowed: str, value: str, place: Place | None, hint: str) -> LayoutError:
    return mistake(Wording(OptionName(name), f" must be {allowed}, not {quoted(value)}"), place, hint)


def readable(name: str) -> str:
    """Makes a label from a name that has none, so that `two-lines` reads "Two lines"."""
    words = re.sub(r"(?<=[^\W\d])[-_](?=\w)", " ", name)
    return words[:1].upper() + words[1:]


def option_values(
    options: Mapping[str, Option], chosen: Mapping[str, str], file: Place, problems: Problems
) -> dict[str, str]:
    """Returns each option's value. An option that is set to a wrong value is reported, and keeps its default."""
    values = {name: option.accept(name, option.default, file) for name, option in options.items()}
    for name, value in chosen.items():
        with problems.gathered():
            if name not in options:
                raise mistake(f"unknown option {quoted(name)}", file, suggest(name, options, "options"))
            values[name] = options[name].accept(name, value, file)
    return values

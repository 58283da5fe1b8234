"""Defines the user's mistakes, as opposed to bugs. Each has a place, a cause and a fix."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.core.shifts import revealed, unmarked

WIDEST_EXCERPT = 100
MOST_SHOWN = 50
# This many warnings of one kind are listed, and any further ones are summed up in a single warning.
MOST_ALIKE = 6
# A message shows at most this many steps of a place's `trail`.
MOST_NOTES = 4


class Place(NamedTuple):
    """A place is a position in a file. Lines and columns count from 1, and line 0 stands for the whole file."""

    file: str
    line: int = 0
    column: int = 1
    length: int = 1
    # These are all the lines of the file, from which a message quotes.
    lines: Sequence[str] = ()
    # If the place is in a part or in another file, this says what brought it into the layout.
    via: "Via | None" = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file

    @property
    def position(self) -> tuple[str | int, ...]:
        """Returns a key that identifies and sorts places. A place within a part has another key for each `use`."""
        return (self.file, self.line, self.column, *(self.via.place.position if self.via else ()))

    @property
    def folder(self) -> Path:
        """Returns the folder that a path written here is relative to. For a pack, that is the current folder."""
        return Path(self.file).parent

    @property
    def trail(self) -> list["Via"]:
        """Returns each `use`, `include` and `from` that leads here, from the innermost outward."""
        return [self.via, *self.via.place.trail] if self.via else []

    @property
    def notes(self) -> list["Via"]:
        """Returns the steps of the trail that a message shows: a few at most, and none on this place's own line."""
        others = [via for via in self.trail if (via.place.file, via.place.line) != (self.file, self.line)]
        return others if len(others) <= MOST_NOTES else [*others[: MOST_NOTES - 1], others[-1]]

    @property
    def source_line(self) -> str:
        return self.lines[self.line - 1] if 0 < self.line <= len(self.lines) else ""

    def narrowed_to(self, text: str) -> "Place":
        """Returns the place where `text` next occurs, searching from here. If it is not found, returns `self`."""
        for number in range(max(self.line, 1), len(self.lines) + 1):
            found = self.lines[number - 1].find(text, self.column - 1 if number == self.line else 0)
            if found >= 0:
                return self._replace(line=number, column=found + 1, length=len(text))
        return self

    def excerpt(self) -> list[str]:
        """Returns the source line, and below it a row of carets that marks the place."""
        if not self.source_line.strip():
            return []
        start = max(0, self.column - WIDEST_EXCERPT * 3 // 4)
        shown = printable(self.source_line[start : start + WIDEST_EXCERPT])
        indent = self.column - 1 - start
        carets = "^" * max(1, min(self.length, len(shown) - indent))
        return [f"  {self.line} | {shown}", f"  {' ' * len(str(self.line))} | {' ' * indent}{carets}"]


class Via(NamedTuple):
    """Names what brought a node into the layout: a `use`, an `include`, a `from`, or a placeholder of a part."""

    note: str
    place: Place
    # A `use` also gives the part's name and the names of its arguments.
    part: str = ""
    takes: tuple[str, ...] = ()


class Problem(NamedTuple):
    """A problem is an error or a warning. `str()` gives the form that the command line prints."""

    message: str
    place: Place | None = None
    # A hint or a message that names a setting is a `Wording`, which also holds that setting as data.
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        lines = [printable(f"{where}{self.severity}: {self.message}")]
        lines += self.place.excerpt() if self.place else []
        for via in self.place.notes if self.place else []:
            lines += [printable(f"  {via.place}: {via.note}"), *via.place.excerpt()]
        lines += [printable(f"  hint: {self.hint}")] if self.hint else []
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Problem {str(self)!r}>"


class LayoutError(Exception):
    """The input cannot be built. `problems` holds everything that is wrong with it."""

    # The build had asked for these files when it failed.
    files: Sequence[Path] = ()

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        shown = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if len(self.problems) > MOST_SHOWN:
            shown.append(f"... and {len(self.problems) - MOST_SHOWN} more problems")
        return "\n".join(shown)


def mistake(message: str, place: Place | None = None, hint: str = "") -> LayoutError:
    """Returns a LayoutError with a single problem, for the caller to raise."""
    return LayoutError([Problem(message, place, hint)])


class Problems:
    """Gathers problems so that all are reported at once, and each only once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Problem] = {}
        self._by_kind: dict[str, dict[tuple[str, str], Problem]] = {}
        self.has_errors = False

    def add(self, problem: Problem) -> None:
        self.has_errors |= problem.severity == "error"
        self._found.setdefault((problem.message, str(problem.place)), problem)

    def add_all(self, others: "Problems") -> None:
        for problem in (*others.errors, *others.warnings):
            self.add(problem)

    def warn(self, message: str, place: Place | None = None, hint: str = "", kind: str = "") -> None:
        """Adds a warning. The first few of one `kind` are listed, and the rest are summed up in one warning."""
        warning = Problem(message, place, hint, "warning")
        if kind:
            alike = self._by_kind.setdefault(kind, {})
            alike.setdefault((message, str(place)), warning)
            if len(alike) > MOST_ALIKE:
                return
        self.add(warning)

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Records a LayoutError that is raised within the `with`, and carries on after it."""
        try:
            yield
        except LayoutError as error:
            for problem in error.problems:
                self.add(problem)

    @property
    def warnings(self) -> list[Problem]:
        unlisted = (list(alike.values())[MOST_ALIKE:] for alike in self._by_kind.values())
        kept = [problem for problem in self._found.values() if problem.severity == "warning"]
        return kept + [_summed_up(of_one_kind) for of_one_kind in unlisted if of_one_kind]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found.values() if problem.severity == "error"]

    def as_error(self) -> LayoutError:
        return LayoutError(sorted(self.errors, key=lambda error: error.place.position if error.place else ()))

    def raise_errors(self) -> None:
        if self.has_errors:
            raise self.as_error()


def _summed_up(warnings: Sequence[Problem]) -> Problem:
    first, *others = warnings
    return first._replace(message=first.message + f" (and {len(others):,} more like it below)") if others else first


def suggest(word: str, known: Iterable[str], what: str = "choices") -> str:
    """Returns a hint that names the likely correction of a word, or else lists all the `known` names."""
    names = _distinct(known)
    return did_you_mean(word, names) or (f"the {what} are: {', '.join(names)}" if names else f"there are no {what}")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns a hint that names the likely correction of a word among the `known` names, or "" if none is close."""
    from printkit.core.spelling import nearest

    meant = nearest(word, _distinct(known))
    return f"did you mean '{meant}'?" if meant else ""


def _distinct(names: Iterable[str]) -> list[str]:
    return list({name.lower(): name for name in names}.values())


def quoted(text: str) -> str:
    """Shortens a user's text and puts it in quotes, for a message."""
    text = revealed(unmarked(text))
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"


def counted(count: int, noun: str) -> str:
    """Returns a count with its noun, such as "1 page" or "2 pages"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined_with_and(names: Sequence[str]) -> str:
    """Joins one or more names for a message, as in "3, 4 and 5"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def abridged_list(names: Sequence[str], most: int) -> str:
    """Joins the first few names with commas, and adds how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def printable(text: str) -> str:
    """Replaces control characters with spaces, since a terminal would obey them."""
    return "".join(char if char.isprintable() else " " for char in text)

"""Tries repairs near an error, the likeliest first, and reports the one that leaves the fewest errors."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.core.problems import LayoutError, Place, Problem
from printkit.spec.convert import RANGE
from printkit.spec.placeholders import scalars_in
from printkit.spec.source import Pairs, parse, value_at
from printkit.spec.typos.brackets_and_quotes import bracket_repairs, hash_repairs, quote_repairs, text_repairs
from printkit.spec.typos.indentation import Indents
from printkit.spec.typos.punctuation import colon_repairs, comma_repairs, dash_repairs, nesting_repairs
from printkit.spec.typos.repair import KEY_AT_START, Repair, block_scalar_lines

# The search for typos counts its work in steps, and gives up after this many. Parsing a character is one step.
MOST_STEPS = 1_200_000
STEPS_FOR_A_NODE = 15
STEPS_FOR_A_NUMBER_IN_A_RANGE = 5
# Each of these characters may start a node or an emphasis, so each costs as many steps as a node.
SLOW_MARKS = ",:\n*_"
MOST_TRIES = 200
MOST_TYPOS = 5
LONGEST_LINE = 500
# The parser may notice an unclosed quote or bracket far below its line, so the search looks mostly above an error.
LINES_ABOVE, LINES_BELOW = 150, 20
# An unlikely repair is tried only within this many lines of an error.
NEARBY_LINES = 4

# A function of this type returns the errors in the keys and values of one parsed file.
FieldCheck = Callable[[Pairs], Sequence[Problem]]


class _CheckResult(NamedTuple):
    """Holds the result of parsing and checking one version of the file."""

    is_parsed: bool
    errors: Sequence[Problem]
    # A key or a value starts on each of these lines.
    node_lines: frozenset[int] = frozenset()
    option_count: int = 0

    @property
    def error_lines(self) -> list[int]:
        return [error.place.line for error in self.errors if error.place and error.place.line]

    @property
    def messages(self) -> set[str]:
        return {error.message for error in self.errors}

    def errors_solved_in(self, later: "_CheckResult") -> list[Problem]:
        return [error for error in self.errors if error.message not in later.messages]


class _Trial(NamedTuple):
    """Holds a repair that was tried, with the result of checking the repaired file."""

    line_number: int
    repair: Repair
    result: _CheckResult


class _OutOfSteps(Exception):
    pass


def with_typos_named(problems: Sequence[Problem], file: Place, check_fields: FieldCheck) -> list[Problem]:
    """Searches the file for typos, and returns the problems with each typo replacing the errors that it caused."""
    search = _Search(file, check_fields)
    try:
        first = result = search.check(search.lines)
    except _OutOfSteps:
        return list(problems)
    typos: list[Problem] = []
    for _ in range(MOST_TYPOS):
        if not (result.errors and (best := search.best_trial(result))):
            break
        number = best.line_number
        # Two repairs of one line may add up to a change of its indent. That change is then reported in place of both.
        shifts = Indents(file.lines).repairs(file.lines[number - 1])
        if shift := next((each for each in shifts if each.text == best.repair.text), None):
            typos = [typo for typo in typos if typo.place and typo.place.line != number]
        typos.append(_as_problem(best._replace(repair=shift or best.repair), result, file))
        search.lines[number - 1], result = best.repair.text, best.result
    solved_places = {str(error.place) for error in first.errors_solved_in(result)}
    fixed_lines = {typo.place.line for typo in typos if typo.place} - set(result.error_lines)

    def is_explained(place: Place) -> bool:
        return str(place) in solved_places or (place.file == file.file and place.line in fixed_lines)

    remaining = [problem for problem in problems if not (problem.place and is_explained(problem.place))]
    if len(remaining) == len(problems):
        return remaining
    return sorted([*typos, *remaining], key=lambda problem: problem.place.position if problem.place else ())


def _as_problem(trial: _Trial, before: _CheckResult, file: Place) -> Problem:
    number, repair, _ = trial
    hint = repair.hint or f"write it like this: {repair.text.strip()}"
    own = [error for error in before.errors if error.place and error.place.line == number]
    if own and before.is_parsed and not repair.is_likely:
        # The repair is only a guess, so the hint also gives the line's original error.
        hint += " (where it is now: " + own[0].message + "; " + own[0].hint + ")"
    return Problem(repair.message, file._replace(line=number, column=repair.column + 1, length=1), hint)


class _Search:
    """Holds the file's lines, with the repairs so far, and counts the steps that all trials take."""

    def __init__(self, file: Place, check_fields: FieldCheck) -> None:
        self.lines = list(file.lines)
        self._name, self._check_fields = file.file, check_fields
        self._steps = 0

    def check(self, lines: Sequence[str]) -> _CheckResult:
        text = "\n".join(lines)
        self._spend(len(text) + STEPS_FOR_A_NODE * sum(map(text.count, SLOW_MARKS)))
        try:
            root = parse(text, self._name)
        except LayoutError as error:
            return _CheckResult(False, error.problems)
        if not isinstance(root, Pairs):
            return _CheckResult(True, [Problem("this is not a layout", root.place)])
        scalars = list(scalars_in(root))
        ranges = filter(None, (RANGE.fullmatch(scalar.text) for scalar in scalars))
        numbers = sum(abs(int(span[2]) - int(span[1])) for span in ranges)
        self._spend(STEPS_FOR_A_NODE * len(scalars) + STEPS_FOR_A_NUMBER_IN_A_RANGE * numbers)
        options = value_at(root, "options")
        option_count = len(options.pairs) if isinstance(options, Pairs) else 0
        return _CheckResult(
            True, self._check_fields(root), frozenset(each.place.line for each in scalars), option_count
        )

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise _OutOfSteps

    def best_trial(self, before: _CheckResult) -> _Trial | None:
        """Returns the repair that leaves the fewest errors, or None if no repair helps."""
        helpful: list[_Trial] = []
        for number, repair in islice(self._candidates(before), MOST_TRIES):
            # A far-fetched repair must not win by hiding a second mistake.
            if not repair.is_likely and any(each.repair.is_likely for each in helpful):
                break
            try:
                result = self.check([*self.lines[: number - 1], repair.text, *self.lines[number:]])
            except _OutOfSteps:
                break
            if _helps(trial := _Trial(number, repair, result), before):
                if not result.errors:
                    return trial
                helpful.append(trial)
        return min(helpful, key=lambda each: (not each.result.is_parsed, len(each.result.errors)), default=None)

    def _candidates(self, before: _CheckResult) -> Iterator[tuple[int, Repair]]:
        """Yields repairs with the numbers of their lines: the likely ones first, and the nearest to an error first."""
        error_lines = before.error_lines[:MOST_TYPOS]
        if not error_lines:
            return
        free_text_lines, indents = block_scalar_lines(self.lines), Indents(self.lines)
        nearby = {number for line in error_lines for number in range(max(1, line - LINES_ABOVE), line + LINES_BELOW)}
        distances = {number: min(abs(number - line) for line in error_lines) for number in nearby}
        unlikely = []
        for number in sorted(nearby, key=lambda number: (distances[number], number)):
            line = self.lines[number - 1] if number <= len(self.lines) else ""
            is_free_text = number - 1 in free_text_lines
            if not line.strip() or len(line) > LONGEST_LINE or (line.lstrip().startswith("#") and not is_free_text):
                continue
            repairs = [] if is_free_text else list(self._repairs_of_line(number, before.is_parsed))
            for repair in (*repairs, *indents.repairs(line)):
                if repair.is_likely:
                    yield number, repair
                elif distances[number] <= NEARBY_LINES:
                    unlikely.append((number, repair))
        if not (before.is_parsed and all(map(_is_mid_line, before.errors))):
            yield from unlikely

    def _repairs_of_line(self, number: int, is_parsed: bool) -> Iterator[Repair]:
        line = self.lines[number - 1]
        following = next((each for each in self.lines[number : number + NEARBY_LINES] if each.strip()), "")
        yield from hash_repairs(line)
        yield from quote_repairs(line)
        yield from bracket_repairs(line)
        yield from colon_repairs(line, following)
        yield from dash_repairs(line, self.lines[number - 2] if number > 1 else "", following)
        yield from comma_repairs(line, following)
        yield from nesting_repairs(line, following)
        # Quotes make any text valid and would seem to fix every wrong value, so they are tried only for a syntax error.
        if not is_parsed:
            yield from text_repairs(line)


def _helps(trial: _Trial, before: _CheckResult) -> bool:
    """Says whether a repair fixes an error, and does not merely hide it or cause another."""
    number, repair, after = trial
    if not after.is_parsed:
        # The repair may still be right, if the parser now stops at a second mistake further down.
        is_further = bool(after.error_lines) and after.error_lines[0] > max(number, *before.error_lines) + 1
        return repair.is_likely and not before.is_parsed and is_further
    if KEY_AT_START.match(repair.text) and number not in after.node_lines:
        # The line has only become part of the text above it.
        return False
    if not before.is_parsed:
        return repair.is_likely or all(abs(line - number) > NEARBY_LINES for line in after.error_lines)
    # A repair that moves a wrong key or value may only hide it, since any name is valid under `options`, for example.
    may_hide = after.option_count > before.option_count or all(map(_is_mid_line, before.errors_solved_in(after)))
    return after.messages < before.messages and (repair.is_likely or not may_hide)


def _is_mid_line(error: Problem) -> bool:
    """Says whether an error marks a value or an inner key, as opposed to the start or the end of a line."""
    if not error.place:
        return False
    line, column = error.place.source_line, error.place.column - 1
    return bool(line[:column].strip(" -") and line[column:].strip())

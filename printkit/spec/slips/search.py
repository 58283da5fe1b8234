"""Tries repairs near an error, the likeliest first, and keeps the one after which the layout reads best."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.core.problems import LayoutError, Place, Problem
from printkit.spec.convert import RANGE
from printkit.spec.slips.enclosing import bracket_repairs, quote_repairs, text_repairs
from printkit.spec.slips.indentation import Indents
from printkit.spec.slips.punctuation import colon_repairs, comma_repairs, dash_repairs, nesting_repairs
from printkit.spec.slips.repair import KEY_AT_START, Repair, prose_lines
from printkit.spec.source import Items, Node, Pairs, Scalar, parse

# Parsing a character is one step, and so the search gives up soon on a huge file.
MOST_STEPS = 1_200_000
STEPS_FOR_A_NODE = 15
# Each of these starts a node or an emphasis, and is as slow to read as one.
SLOW_MARKS = ",:\n*_"
MOST_TRIES = 200
MOST_SLIPS = 5
LONGEST_LINE = 500
# An open quote or bracket can be noticed far below its line.
LINES_ABOVE, LINES_BELOW = 150, 20
NEXT_TO = 4


class Proof(NamedTuple):
    """A layout's errors, and how much was read to find them if it has parts or other files."""

    errors: Sequence[Problem]
    nodes: int = 0
    file_bytes: int = 0


Proofreader = Callable[[Pairs], Proof]


class _Reading(NamedTuple):
    """How a text fared."""

    is_parsed: bool
    errors: Sequence[Problem]
    # The numbers of the lines on which a key or a value starts.
    starts: frozenset[int] = frozenset()
    option_count: int = 0

    @property
    def error_lines(self) -> list[int]:
        return [error.place.line for error in self.errors if error.place and error.place.line]

    @property
    def messages(self) -> set[str]:
        return {error.message for error in self.errors}


class _Trial(NamedTuple):
    number: int
    repair: Repair
    reading: _Reading


class _OutOfSteps(Exception):
    pass


def with_slips_named(problems: Sequence[Problem], file: Place, proofread: Proofreader) -> list[Problem]:
    """The problems, with each typing mistake that was found in place of the errors that it caused."""
    search = _Search(file, proofread)
    try:
        first = reading = search.read(search.lines)
    except _OutOfSteps:
        return list(problems)
    slips: list[Problem] = []
    while reading.errors and len(slips) < MOST_SLIPS and (best := search.best_trial(reading)):
        slips.append(_as_problem(best, reading, file))
        search.lines[best.number - 1], reading = best.repair.text, best.reading
    solved = first.messages - reading.messages
    left = [problem for problem in problems if problem.message not in solved]
    if len(left) == len(problems):
        return left
    return sorted([*slips, *left], key=lambda problem: problem.place.position if problem.place else ())


def _as_problem(trial: _Trial, before: _Reading, file: Place) -> Problem:
    number, repair, _ = trial
    hint = repair.hint or f"write it like this: {repair.text.strip()}"
    own = [error for error in before.errors if error.place and error.place.line == number]
    if own and before.is_parsed and not repair.is_likely:
        # The line may be where it was meant to be, and wrong in another way.
        hint += f" (where it is now: {own[0].message}; {own[0].hint})"
    return Problem(repair.message, file._replace(line=number, column=repair.column + 1, length=1), hint)


class _Search:
    def __init__(self, file: Place, proofread: Proofreader) -> None:
        self.lines = list(file.lines)
        self._name, self._proofread = file.file, proofread
        self._steps = 0

    def read(self, lines: Sequence[str]) -> _Reading:
        text = "\n".join(lines)
        self._spend(len(text) + STEPS_FOR_A_NODE * sum(map(text.count, SLOW_MARKS)))
        try:
            root = parse(text, self._name)
        except LayoutError as error:
            return _Reading(False, error.problems)
        starts, nodes = set(), list(_nodes_in(root))
        for node in nodes:
            starts.add(node.place.line)
            span = RANGE.fullmatch(node.text) if isinstance(node, Scalar) else None
            self._spend(STEPS_FOR_A_NODE + (abs(int(span[2]) - int(span[1])) * 5 if span else 0))
        proof = (
            self._proofread(root) if isinstance(root, Pairs) else Proof([Problem("this is not a layout", root.place)])
        )
        self._spend(STEPS_FOR_A_NODE * max(0, proof.nodes - len(nodes)) + proof.file_bytes)
        options = root.pairs["options"][1] if isinstance(root, Pairs) and "options" in root.pairs else None
        return _Reading(True, proof.errors, frozenset(starts), len(options.pairs) if isinstance(options, Pairs) else 0)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise _OutOfSteps

    def best_trial(self, before: _Reading) -> _Trial | None:
        helpful = []
        for number, repair in islice(self._candidates(before), MOST_TRIES):
            try:
                reading = self.read([*self.lines[: number - 1], repair.text, *self.lines[number:]])
            except _OutOfSteps:
                break
            if _helps(trial := _Trial(number, repair, reading), before):
                if not reading.errors:
                    return trial
                helpful.append(trial)
            # A far-fetched repair must not win by hiding a second mistake.
            if not repair.is_likely and any(each.repair.is_likely for each in helpful):
                helpful = [each for each in helpful if each.repair.is_likely]
                break
        return min(helpful, key=lambda each: (not each.reading.is_parsed, len(each.reading.errors)), default=None)

    def _candidates(self, before: _Reading) -> Iterator[tuple[int, Repair]]:
        marked = before.error_lines[:MOST_SLIPS]
        if not marked:
            return
        prose, indents = prose_lines(self.lines), Indents(self.lines)
        nearby = {number for line in marked for number in range(max(1, line - LINES_ABOVE), line + LINES_BELOW)}
        distances = {number: min(abs(number - line) for line in marked) for number in nearby}
        unlikely = []
        for number in sorted(nearby, key=lambda number: (distances[number], number)):
            line = self.lines[number - 1] if number <= len(self.lines) else ""
            is_prose = number - 1 in prose
            if not line.strip() or len(line) > LONGEST_LINE or (line.lstrip().startswith("#") and not is_prose):
                continue
            repairs = [] if is_prose else list(self._repairs_within(number, before.is_parsed))
            for repair in (*repairs, *indents.repairs(line)):
                if repair.is_likely:
                    yield number, repair
                elif distances[number] <= NEXT_TO:
                    unlikely.append((number, repair))
        yield from unlikely

    def _repairs_within(self, number: int, is_parsed: bool) -> Iterator[Repair]:
        line = self.lines[number - 1]
        following = next((each for each in self.lines[number : number + NEXT_TO] if each.strip()), "")
        yield from quote_repairs(line)
        yield from bracket_repairs(line)
        yield from colon_repairs(line, following)
        yield from dash_repairs(line, self.lines[number - 2] if number > 1 else "", following)
        yield from comma_repairs(line, following)
        yield from nesting_repairs(line, following)
        # In quotes anything reads, so they would pass for the cure of every wrong value.
        if not is_parsed:
            yield from text_repairs(line)


def _helps(trial: _Trial, before: _Reading) -> bool:
    number, repair, after = trial
    if not after.is_parsed:
        # A second mistake further down still stops the parser.
        is_further = bool(after.error_lines) and after.error_lines[0] > max(number, *before.error_lines) + 1
        return repair.is_likely and not before.is_parsed and is_further
    if KEY_AT_START.match(repair.text) and number not in after.starts:
        # The line has only become part of the text above it.
        return False
    if before.is_parsed and not repair.is_likely:
        # Elsewhere a wrong value or key may pass, and among the options any name does. That is no cure.
        solved = [error for error in before.errors if error.message not in after.messages]
        if after.option_count > before.option_count or all(map(_is_within_line, solved)):
            return False
    if before.is_parsed:
        return after.messages < before.messages
    return repair.is_likely or all(abs(line - number) > NEXT_TO for line in after.error_lines)


def _is_within_line(error: Problem) -> bool:
    """Whether it marks a value or an inner key, as opposed to the start or the end of a line."""
    if not error.place:
        return False
    line, column = error.place.source_line, error.place.column - 1
    return bool(line[:column].strip(" -") and line[column:].strip())


def _nodes_in(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Items):
        for item in node.items:
            yield from _nodes_in(item)
    elif isinstance(node, Pairs):
        for key, value in node.pairs.values():
            yield key
            yield from _nodes_in(value)

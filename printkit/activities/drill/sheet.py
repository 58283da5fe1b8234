"""Picks the questions and the worked examples of one drill, and has them checked."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from printkit.activities.drill.exercises import FORMS, DrillExercise, Form
from printkit.activities.drill.rules.calculation import Calculation
from printkit.activities.drill.rules.check import division_faults, sheet_faults, working_faults
from printkit.activities.drill.rules.working import division_steps, worked_in_columns
from printkit.activities.kit.pupil_sheet import USUAL_HEIGHT
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.block.build import prove
from printkit.core.rng import Stream
from printkit.core.shifts import unmarked

# The example is the best of so many facts.
EXAMPLES_TRIED = 30
MOST_IN_TWO_COLUMNS = 20
# More things to count than these need a larger picture.
MOST_SMALL_THINGS = 30


class RowPlan(NamedTuple):
    """Says how the exercises of one form are expected to fill a page, before the paper is known."""

    per_row: int
    # In mm, with the gap to the next row.
    height: float
    # The number of places in a row that the example takes.
    example_places: int = 1
    # The factor by which the pictures are larger than usual.
    picture_scale: float = 1


class DrillSheet(NamedTuple):
    # Exercises of one form stand together.
    exercises: Sequence[DrillExercise]
    examples: Mapping[Form, DrillExercise]
    plans: Mapping[Form, RowPlan]

    @property
    def questions(self) -> QuestionSheet:
        return QuestionSheet("drill", [each.question for each in self.exercises])

    def facts(self, indexes: Sequence[int]) -> dict[str, object]:
        """Returns what the manifest says of a page or a key that has these questions."""
        questions = [{"number": index + 1, **_facts(self.exercises[index])} for index in indexes]
        return {"type": "drill", "questions": questions}

    def per_row(self, form: Form) -> int:
        """Returns how many exercises of a form are planned for a row. A short sheet of sums fills two columns."""
        is_short = form == "across" and len(self.plans) == 1 and len(self.exercises) <= MOST_IN_TWO_COLUMNS
        return min(2, self.plans[form].per_row) if is_short else self.plans[form].per_row

    def example_before(self, index: int) -> DrillExercise | None:
        """Returns the example that stands before this question, if it is the first of its form."""
        form = self.exercises[index].form
        return None if index and self.exercises[index - 1].form == form else self.examples.get(form)

    def example_facts(self, indexes: Sequence[int]) -> list[dict[str, object]]:
        return [_facts(example) for index in indexes if (example := self.example_before(index))]


def _facts(exercise: DrillExercise) -> dict[str, object]:
    return exercise.question.facts | {"written": "columns" if exercise.form == "columns" else "across"}


class DrillMaker:
    """Makes any number of sheets from one list's exercises."""

    def __init__(self, exercises: Sequence[DrillExercise]) -> None:
        self.kinds: dict[str, dict[str, DrillExercise]] = defaultdict(dict)
        for each in exercises:
            self.kinds[each.kind].setdefault(each.identity, each)
        by_form = {form: [each for each in exercises if each.form == form] for form in FORMS}
        self.plans = {form: _plan(form, alike) for form, alike in by_form.items() if alike}

    def sheet(self, count: int | None, stream: Stream) -> DrillSheet:
        """Makes a sheet with so many questions or as many as there are. With None, they fill one page."""
        order = list(self._in_turn(stream))
        asked = order[: count or page_count(order, self.plans)]
        spare, examples = order[len(asked) :], {}
        for form in self.plans:
            alike = [each for each in asked if each.form == form]
            if example := _example(alike, [each for each in spare if each.form == form][:EXAMPLES_TRIED]):
                examples[form] = example
            elif not count and alike[2:]:
                examples[form] = alike[-1]
                asked.remove(alike[-1])
        asked = _shuffled_within_kinds(asked, stream)
        sheet = DrillSheet(sorted(asked, key=lambda each: FORMS.index(each.form)), examples, self.plans)
        prove(self._faults(sheet))
        return sheet

    def _in_turn(self, stream: Stream) -> Iterator[DrillExercise]:
        """Yields each question once. Every kind has its turn before any has another."""
        piles, seen = [_pile(alike.values(), stream) for alike in self.kinds.values()], set()
        while piles := [pile for pile in piles if pile]:
            for pile in stream.shuffled(piles):
                while pile and pile[-1].identity in seen:
                    pile.pop()
                if pile:
                    seen.add(pile[-1].identity)
                    yield pile.pop()

    def _faults(self, sheet: DrillSheet) -> list[str]:
        asked, examples = [(each.identity, each.kind) for each in sheet.exercises], sheet.examples.values()
        faults = sheet_faults(asked, [each.identity for each in examples], self.kinds)
        for each in (*sheet.exercises, *examples):
            if each.calculation and each.form == "columns":
                faults += working_faults(each.calculation, worked_in_columns(each.calculation))
            elif each.calculation and each.form == "working":
                faults += division_faults(each.calculation, division_steps(each.calculation))
        return faults


def _pile(exercises: Iterable[DrillExercise], stream: Stream) -> list[DrillExercise]:
    """Shuffles the exercises of a kind, with those last that should be taken first."""
    return sorted(stream.shuffled(exercises), key=lambda each: not each.is_rare)


def _shuffled_within_kinds(asked: Sequence[DrillExercise], stream: Stream) -> list[DrillExercise]:
    """Spreads the rare exercises, which were picked last, over the sheet. The kinds keep their turns."""
    piles: dict[str, list[DrillExercise]] = defaultdict(list)
    for each in stream.shuffled(asked):
        piles[each.kind].append(each)
    return [piles[each.kind].pop() for each in asked]


def page_count(exercises: Sequence[DrillExercise], plans: Mapping[Form, RowPlan]) -> int:
    """Returns how many of the exercises, from the first on, fill a page together with their examples."""
    counts: Counter[Form] = Counter()
    for taken, exercise in enumerate(exercises):
        counts[exercise.form] += 1
        used = ((plans[form], count) for form, count in counts.items())
        height = sum(math.ceil((count + plan.example_places) / plan.per_row) * plan.height for plan, count in used)
        if taken and height > USUAL_HEIGHT:
            return taken
    return len(exercises)


def _plan(form: Form, exercises: Sequence[DrillExercise]) -> RowPlan:
    texts = [(unmarked(each.question.shown.text), unmarked(each.question.answer.text)) for each in exercises]
    length = max(len(shown) + len(answer) for shown, answer in texts)
    if form == "columns":
        calculations = [each.calculation for each in exercises if each.calculation]
        places, partials = max(each.places for each in calculations), max(each.partial_count for each in calculations)
        return RowPlan(4 if places <= 4 else 3 if places <= 6 else 2, 38 + 12 * partials)
    if form == "picture":
        most = max((int(each.question.answer.text) for each in exercises if each.kind == "count"), default=0)
        return RowPlan(3, 50) if most <= MOST_SMALL_THINGS else RowPlan(2, 68, picture_scale=1.6)
    if form == "working":
        return RowPlan(3 if length <= 10 else 2, 50)
    has_fractions = any("/" in shown + answer for shown, answer in texts)
    per_row = (3 if length <= 10 else 2) if form == "across" else (2 if length <= 30 else 1)
    return RowPlan(per_row, 25 if has_fractions else 18, per_row)


def _example(asked: Sequence[DrillExercise], spare: Sequence[DrillExercise]) -> DrillExercise | None:
    """Returns the spare exercise that shows the most working, or else a calculation from just outside the list."""
    if not asked:
        return None
    # 4 + 3 would give away 3 + 4.
    taken = {_unordered(each.calculation) for each in asked if each.calculation}
    if fresh := [each for each in spare if not each.calculation or _unordered(each.calculation) not in taken]:
        return max(fresh, key=_amount_of_working)
    nearby = list(asked)
    while nearby := [each.asking(each.calculation.following) for each in nearby if each.calculation]:
        if fresh := [each for each in nearby if each.calculation and _unordered(each.calculation) not in taken]:
            return max(fresh, key=_amount_of_working)
    return None


def _unordered(calculation: Calculation) -> tuple[str, frozenset[int]]:
    return calculation.operation, frozenset((calculation.first, calculation.second))


def _amount_of_working(exercise: DrillExercise) -> int:
    """Rates an exercise as an example. Two carries are enough, and a 0 or a 1 teaches little."""
    if not (calculation := exercise.calculation) or min(calculation.first, calculation.second) < 2:
        return 0
    if exercise.form == "working":
        return len(division_steps(calculation))
    if exercise.form != "columns":
        return 1
    working = worked_in_columns(calculation)
    return 1 + sum(min(2, len(row)) for row in working.above) + sum(map(bool, working.partials))

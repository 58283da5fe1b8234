"""Reads and checks the rules of a race, as a layout writes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from printkit.activities.race.marks import Jump, Mark, Special
from printkit.activities.race.rules.check import Flaw, fatal_flaws, list_squares, warnings
from printkit.activities.race.rules.phrases import Order
from printkit.activities.race.rules.playtest import playtest
from printkit.activities.race.rules.race import Finish, Occupied, Race
from printkit.activities.race.uncounted import warn_of_uncounted_instructions
from printkit.block.build import Build
from printkit.block.cut_outs import DieOrSpinner
from printkit.block.playable import Playable
from printkit.core.hints import Variants, Wording
from printkit.core.paint import Paint
from printkit.core.problems import LayoutError, Place, Problem
from printkit.core.words import Words
from printkit.pictures.finding import NamedPicture
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field, required
from printkit.spec.source import Pairs
from printkit.spec.values import parse_integer

MOST_SQUARES = 1000
MOST_FACES = 36
INSTRUCTION = "an instruction"


class Course(NamedTuple):
    """Holds a track's prepared content: its checked rules and its pictures."""

    race: Race
    # These are the pictures that the track's labels name.
    pictures: dict[str, NamedPicture]
    background: NamedPicture | Paint | None = None


@dataclass(frozen=True)
class RaceRules(Playable[Course]):
    hint_if_endless: ClassVar[str] = Wording(
        Variants("'printkit check' says", page="the notes above the pages say"),
        " what is wrong with the rules; a pawn that waits needs another to free it",
    )

    squares: int = required("How many; the last is the finish.", low=2, high=MOST_SQUARES, main=True)
    start: int = field(1, "Where pawns begin; 0 is off the board.", low=0, high=MOST_SQUARES)
    moves: tuple[int, ...] = field((1, 2, 3, 4, 5, 6), "The steps for each face of the die.", low=-1000, high=1000)
    finish: Finish = field("reach", "A roll that overshoots wins, is lost, or counts back.")
    occupied: Occupied = field("share", "With `swap`, a pawn that is landed on goes to where the other came from.")
    jumps: dict[int, Jump] = field(
        {},
        "Ladders and slides, as `{4: 14}`, and steps, as `{12: back 3}`.",
        also=("ladders", "slides", "snakes", "chutes"),
    )
    special: tuple[Special, ...] = field((), "Squares with an effect or an instruction.")

    @cached_property
    def marks(self) -> dict[int, Mark]:
        marks = {square: Mark(each.order, each.place("at"), each) for each in self.special for square in each.at}
        for square, jump in self.jumps.items():
            special = marks[square].special if square in marks else None
            marks[square] = Mark(jump.order, self._jump_place(square), special, is_drawn=jump.order.to is not None)
        return marks

    @cached_property
    def targets(self) -> dict[int, int]:
        """Returns the square that each jump leads to, whether the jump is drawn or printed in words."""
        return {square: target for square, mark in self.marks.items() if (target := mark.target(square)) is not None}

    @cached_property
    def drawn_jumps(self) -> dict[int, int]:
        return {square: target for square, target in self.targets.items() if self.marks[square].is_drawn}

    def check(self) -> None:
        if problems := list(self._range_problems()):
            raise LayoutError(problems)

    def checked_race(self, build: Build) -> Race:
        """Returns the race, or raises a LayoutError if it cannot be played."""
        effects = {square: mark.order.effect for square, mark in self.marks.items() if mark.order.effect}
        race = Race(self.squares, self.start, self.moves, self.finish, self.occupied, self.targets, effects)
        if found := build.once(fatal_flaws, race):
            raise LayoutError(Problem(flaw.message, self._place_of(flaw), flaw.fix) for flaw in found)
        return race

    def add_warnings(self, course: Course, players: int, build: Build) -> None:
        for warning in build.once(warnings, course.race, players):
            build.problems.warn(warning.message, self._place_of(warning), warning.fix)
        warn_of_uncounted_instructions(self.marks, build.problems)
        matching = (set(self.moves), set(range(1, len(self.moves) + 1)))
        for die in (found.block for found in build.directory.find(DieOrSpinner)):
            faces = sorted(int(face) for face in die.faces if re.fullmatch(r"[-+]?[0-9]{1,4}", face))
            if len(faces) == len(die.faces) > 0 and set(faces) not in matching:
                message = f"the track is checked and playtested with other moves than this {die.kind} has"
                build.problems.warn(message, die.place("faces"), f"give the track 'moves: {faces}'")

    def play(self, course: Course, trial: Trial) -> Outcome:
        outcome = playtest(course.race, trial)
        if without_move := [square for square, mark in self.marks.items() if mark.text and mark.order == Order()]:
            return outcome._replace(
                remarks=[*outcome.remarks, f"Instructions taken to move no pawn: {list_squares(without_move)}"]
            )
        return outcome

    def skills(self, course: Course, words: Words) -> list[str]:
        practiced = {
            "skill-count": True,
            "skill-back": min(self.moves) < 0,
            "skill-exact": self.finish != "reach",
            "skill-signs": bool(self.special or self.jumps),
        }
        return [words.say(skill, last=self.squares) for skill, is_practiced in practiced.items() if is_practiced]

    def _range_problems(self) -> Iterator[Problem]:
        last = self.squares
        if self.start >= last:
            yield Problem(f"the start, {self.start}, is not before the finish", self.place("start"), "start earlier")
        if not 0 < len(self.moves) <= MOST_FACES:
            yield Problem(f"the die has {len(self.moves)} faces", self.place("moves"), f"give 1 to {MOST_FACES} moves")
        yield from self._misused_squares()
        for source, target in self.targets.items():
            mark = self.marks[source]
            if mark.order.steps == 0:
                yield Problem(f"the jump on square {source} has no steps", mark.place, "give it some, or remove it")
            elif not min(1, self.start) <= target <= last:
                destination = f"to {target}" if mark.order.steps is None else f"by {mark.order.steps:+} to {target}"
                yield Problem(
                    f"the jump from {source} {destination} leaves the track", mark.place, f"the squares are 1 to {last}"
                )

    def _misused_squares(self) -> Iterator[Problem]:
        last = self.squares
        uses = [(source, "a jump", self._jump_place(source)) for source in self.jumps]
        uses += [(square, each.effect or INSTRUCTION, each.place("at")) for each in self.special for square in each.at]
        seen: dict[int, tuple[str, Place]] = {}
        for square, what, place in uses:
            if not 1 <= square < last:
                where = "the finish" if square == last else "off the track"
                yield Problem(f"{what} is on square {square}, which is {where}", place, f"choose 1 to {last - 1}")
            # A jump may share its square with an instruction of the teacher's own.
            elif square in seen and (seen[square][0], what) not in (("a jump", INSTRUCTION), ("a jump", "none")):
                other, other_place = seen[square]
                message = f"square {square} has two effects: {other} (line {other_place.line}) and {what}"
                is_worded = INSTRUCTION in (what, other)
                yield Problem(
                    message, place, "give 'text' and 'effect' together, once" if is_worded else "keep one of them"
                )
            seen[square] = what, place

    def _jump_place(self, source: int) -> Place:
        return self._key_places.get(source) or self.place("jumps")

    @cached_property
    def _key_places(self) -> dict[int, Place]:
        node = self.value_node("jumps")
        keys = [key for key, _ in node.pairs.values()] if isinstance(node, Pairs) else []
        return {parse_integer(key.text.strip()): key.place for key in keys if "$" not in key.text}

    def _place_of(self, flaw: Flaw) -> Place:
        marks = (self.marks[square] for square in flaw.squares if square in self.marks)
        return next((mark.place for mark in marks if mark.order != Order()), self.place("moves"))

"""A race as a layout writes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.activities.race.rules.check import Flaw, doubts, flaws
from printkit.activities.race.rules.playtest import playtest
from printkit.activities.race.rules.race import Effect, Finish, Occupied, Race
from printkit.core.paint import NAMED, Paint
from printkit.core.problems import LayoutError, Place, Problem
from printkit.core.words import Words
from printkit.data.pictures import NamedPicture
from printkit.engine.build import Build
from printkit.engine.cut_outs import DieOrSpinner
from printkit.engine.playable import Playable
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import Declared, field, required
from printkit.spec.source import Pairs
from printkit.spec.values import Color, parse_integer

MOST_SQUARES = 1000
MOST_FACES = 36
USUAL_COLORS: dict[Effect, str] = {
    "miss-turn": "green",
    "roll-again": "orange",
    "wait-for-rescue": "blue",
    "restart": "red",
    "repeat-move": "pink",
}


@dataclass(frozen=True)
class Special(Declared):
    """Squares that do something to a pawn that lands on them."""

    at: tuple[int, ...] = required("Their numbers.")
    effect: Effect = required("What they do.")
    color: tuple[Color, ...] = field((), "A color, or several for stripes. Default: one for each effect.")

    @property
    def paints(self) -> tuple[Paint, ...]:
        return self.color or (NAMED[USUAL_COLORS[self.effect]],)


class Course(NamedTuple):
    race: Race
    # Those that its labels name.
    pictures: dict[str, NamedPicture]


@dataclass(frozen=True)
class RaceRules(Playable):
    hint_if_endless: ClassVar[str] = (
        "'printkit check' says what is wrong with the rules; a pawn that waits needs another to free it"
    )

    squares: int = required("How many; the last is the finish.", low=2, high=MOST_SQUARES, main=True)
    start: int = field(1, "Where pawns begin; 0 is off the board.", low=0, high=MOST_SQUARES)
    moves: tuple[int, ...] = field((1, 2, 3, 4, 5, 6), "The steps for each face of the die.", low=-1000, high=1000)
    finish: Finish = field("reach", "A roll that overshoots wins, is lost, or counts back.")
    occupied: Occupied = field("share", "With `swap`, a pawn that is landed on goes to where the other came from.")
    jumps: dict[int, int] = field(
        {}, "Ladders and slides, as `{from: to}`.", also=("ladders", "slides", "snakes", "chutes")
    )
    special: tuple[Special, ...] = field((), "Squares with an effect.")

    def check(self) -> None:
        if problems := list(self._misplaced()):
            raise LayoutError(problems)

    def checked_race(self, build: Build) -> Race:
        """Raises a LayoutError if the game cannot work."""
        effects = {square: special.effect for special in self.special for square in special.at}
        race = Race(self.squares, self.start, self.moves, self.finish, self.occupied, self.jumps, effects)
        if found := build.once(flaws, race):
            raise LayoutError(Problem(flaw.message, self._place_of(flaw), flaw.fix) for flaw in found)
        return race

    def warn_of_doubts(self, course: Course, players: int, build: Build) -> None:
        for doubt in build.once(doubts, course.race, players):
            build.problems.warn(doubt.message, self._place_of(doubt), doubt.fix)
        matching = (set(self.moves), set(range(1, len(self.moves) + 1)))
        for die in (found.block for found in build.directory.find(DieOrSpinner)):
            faces = sorted(int(face) for face in die.faces if re.fullmatch(r"[-+]?[0-9]{1,4}", face))
            if len(faces) == len(die.faces) > 0 and set(faces) not in matching:
                message = f"the track is checked and playtested with other moves than this {die.kind} has"
                build.problems.warn(message, die.place("faces"), f"give the track 'moves: {faces}'")

    def play(self, course: Course, trial: Trial) -> Outcome:
        return playtest(course.race, trial)

    def skills(self, course: Course, words: Words) -> list[str]:
        practiced = {
            "skill-count": True,
            "skill-back": min(self.moves) < 0,
            "skill-exact": self.finish != "reach",
            "skill-signs": bool(self.special or self.jumps),
        }
        return [words.say(skill, last=self.squares) for skill, is_practiced in practiced.items() if is_practiced]

    def special_at(self, square: int) -> Special | None:
        return next((special for special in self.special if square in special.at), None)

    def _misplaced(self) -> Iterator[Problem]:
        last = self.squares
        if self.start >= last:
            yield Problem(f"the start, {self.start}, is not before the finish", self.place("start"), "start earlier")
        if not 0 < len(self.moves) <= MOST_FACES:
            yield Problem(f"the die has {len(self.moves)} faces", self.place("moves"), f"give 1 to {MOST_FACES} moves")
        uses = [(source, "a jump", self._jump_place(source)) for source in self.jumps]
        uses += [(square, each.effect, each.place("at")) for each in self.special for square in each.at]
        seen: dict[int, str] = {}
        for square, what, place in uses:
            if not 1 <= square < last:
                where = "the finish" if square == last else "off the track"
                yield Problem(f"{what} is on square {square}, which is {where}", place, f"choose 1 to {last - 1}")
            elif square in seen:
                message = f"square {square} has two effects: {seen[square]} and {what}"
                yield Problem(message, place, "keep one of them")
            seen[square] = f"{what} (line {place.line})"
        for source, target in self.jumps.items():
            if not min(1, self.start) <= target <= last:
                message = f"the jump from {source} to {target} leaves the track"
                yield Problem(message, self._jump_place(source), f"the squares are 1 to {last}")

    def _jump_place(self, source: int) -> Place:
        node = self.value_node("jumps")
        for key, _ in node.pairs.values() if isinstance(node, Pairs) else ():
            if "$" not in key.text and parse_integer(key.text.strip()) == source:
                return key.place
        return self.place("jumps")

    def _place_of(self, flaw: Flaw) -> Place:
        for square in flaw.squares:
            if square in self.jumps:
                return self._jump_place(square)
            if special := self.special_at(square):
                return special.place("at")
        return self.place("moves")

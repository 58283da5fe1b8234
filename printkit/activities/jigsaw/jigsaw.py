"""Defines the `jigsaw` block. It makes and proves the puzzle, and sheets.py and key.py draw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from printkit.activities.jigsaw import art, choosing
from printkit.activities.jigsaw.choosing import EdgeLabel, Filling, Partners
from printkit.activities.jigsaw.key import draw_key, least_key_width
from printkit.activities.jigsaw.puzzle import JigsawPuzzle
from printkit.activities.jigsaw.rules.check import faults
from printkit.activities.jigsaw.rules.generate import deal
from printkit.activities.jigsaw.rules.shapes import SHAPES, FinishedShape
from printkit.activities.jigsaw.sheets import piece_pages
from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import PupilPuzzles, SheetBody, SheetHeading
from printkit.activities.kit.word_list import QuestionList, warn_of_left_out, with_clues_only
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import EMPTY, Frame
from printkit.core.paint import NAMED
from printkit.core.rng import Stream
from printkit.core.shifts import MATHS
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import Entry, EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

# A text of more characters would need pieces that are larger than a hand. A formula counts as one.
LONGEST_TEXT = 100

Jigsaws = PupilPuzzles[JigsawPuzzle]


@dataclass(frozen=True)
class Jigsaw(HasKey[Jigsaws]):
    """Triangles or squares to cut out. Edges that touch pair a clue with its answer, in exactly one way."""

    needs_pages = True
    is_cut_up = True

    words: QuestionList = keys_of(QuestionList)
    sheet: SheetHeading = keys_of(SheetHeading)
    shape: Literal["auto", "triangle", "hexagon", "square"] = field(
        "auto", "The finished shape, which is as large as the list can fill. `auto` takes the largest of any kind."
    )
    level: Level = field("medium", "`easy` shades the clues and marks the rim. `hard` puts false answers on the rim.")
    color: Color = field(NAMED["blue"], "For the middle of each piece, and for shaded clues.")

    @property
    def shapes(self) -> list[FinishedShape]:
        return [shape for shape in SHAPES if self.shape in ("auto", shape.name)]

    def prepare(self, build: Build) -> Jigsaws:
        listed = self.words.entries(build)
        are_facts = bool(listed.table.rows[0].fact_kind)
        partners = build.once_for(listed.entries, Jigsaw, partial(Partners, listed))
        if not are_facts:
            listed = self._usable(listed, partners, build)

        def make(stream: Stream) -> JigsawPuzzle:
            usable = partners.unambiguous(choosing.best_first(listed.entries, stream)) if are_facts else listed.entries
            entries = self.words.taken(listed._replace(entries=usable), build).entries
            self.words.check_enough(listed._replace(entries=entries), self.shapes[-1].pairs)
            if self.level == "hard":
                filling = choosing.with_false_answers(self.shapes, entries, partners, are_facts, stream)
            else:
                filling = choosing.largest_filling(self.shapes, entries)
            if not are_facts:
                self._warn_of_unused(filling, listed._replace(entries=entries), build)
            return _proven_puzzle(filling, listed, partners, stream)

        puzzle = build.varied(make, lambda made: made.solution, listed.place)
        build.count_cut_outs(len(puzzle.printed), self.place())
        return PupilPuzzles([puzzle], build.pupil)

    def lay_out(self, content: Jigsaws, area: Area, pen: Pen) -> list[Frame]:
        (puzzle,) = content.puzzles
        if area.next_height and area.height < area.next_height / 2:
            return [EMPTY, *self.lay_out(content, area._replace(height=area.next_height), pen)]
        sentences = [pen.say(f"jigsaw-{puzzle.shape.name}", count=len(puzzle.printed)), pen.say("jigsaw-rule")]
        if self.level == "easy" or len(puzzle.labels) > 2 * puzzle.shape.pairs:
            sentences.append(pen.say(f"jigsaw-{self.level}"))
        emblem = partial(art.plan, puzzle.shape, self.color)
        sheet = SheetBody(lambda width, height: [], " ".join(sentences), emblem, puzzle.mark)
        heading = self.sheet.frame(sheet, content.pupil, area.width, pen)
        return piece_pages(puzzle, heading, area, self.color, self.level == "easy", pen)

    def keys(self, content: Jigsaws) -> list[AnswerKey]:
        (puzzle,) = content.puzzles
        facts = {"shape": puzzle.shape.name, "pieces": list(map(list, puzzle.solution))}
        draw, least_width = partial(draw_key, puzzle, self.color), partial(least_key_width, puzzle)
        return [AnswerKey(draw, facts, puzzle.mark, self.sheet.title, least_width)]

    def _usable(self, listed: EntryList, partners: Partners, build: Build) -> EntryList:
        """Leaves out, with a warning, the entries of a teacher's own list that cannot go on an edge."""
        if any(entry.clue.text for entry in listed.entries):
            listed = with_clues_only(listed, build)
        short = list(filter(_is_short, listed.entries))
        warn_of_left_out(listed, short, "is too long for an edge", f"shorten it to {LONGEST_TEXT} characters", build)
        kept = partners.unambiguous(short)
        why, hint = "shares its word or its clue with another", "change it, or delete the row"
        warn_of_left_out(listed._replace(entries=short), kept, why, hint, build)
        self.words.warn_of_giveaways(listed := listed._replace(entries=kept), build)
        return listed

    def _warn_of_unused(self, filling: Filling, listed: EntryList, build: Build) -> None:
        shape, count = filling.shape, len(listed.entries)
        is_hard = self.level == "hard"
        used: Sequence[Entry] = [*filling.paired, *(label.entry for label in filling.false)]
        needs = (each.pairs + each.outer_edges * is_hard for each in self.shapes if each.pairs > shape.pairs)
        more = min(needs, default=count) - count
        hint = f"add {more} more for a larger shape, or put" if more > 0 else "put"
        why = f"has no place in the {shape.name} of {len(shape.slots)} pieces"
        warn_of_left_out(listed, used, why, f"{hint} the entries that you want first", build)
        if is_hard and (bare := shape.outer_edges - len(filling.false)):
            message = f"the list is too short for a false answer on each outer edge, so {bare} of them stay bare"
            build.problems.warn(message, listed.place, f"add {bare} more")


def _is_short(entry: Entry) -> bool:
    return all(cell.picture or len(MATHS.sub("x", cell.text)) <= LONGEST_TEXT for cell in (entry.clue, entry.answer))


def _proven_puzzle(filling: Filling, listed: EntryList, partners: Partners, stream: Stream) -> JigsawPuzzle:
    pairs = [(EdgeLabel(entry.clue_or_answer, entry, True), EdgeLabel(entry.answer, entry)) for entry in filling.paired]
    solved, printed = deal(filling.shape, pairs, filling.false, stream)
    edges = [[partners.key(label.cell.text) if label else None for label in piece] for piece in printed]
    prove(faults([slot.corners for slot in filling.shape.slots], edges, partners.by_key))
    return JigsawPuzzle(filling.shape, solved, printed, listed)

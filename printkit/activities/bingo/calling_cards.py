from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.kit.card_game import draw_game_cards
from printkit.block.base import ForClass
from printkit.block.build import Build
from printkit.core.frame import Card, Frame, Record, centered, stacked
from printkit.core.geometry import Size
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.spec.fields import field
from printkit.spec.values import CardSize

PADDING = 3.5
CALL_SIZE, ANSWER_SIZE = 24.0, 12.0
# The share of the height that the answer gets, below its clue.
ANSWER_SHARE = 0.3


@dataclass(frozen=True)
class CallingCards(ForClass[BingoSet]):
    """A card for each entry of the nearest bingo, to draw from a bag. A clue has its answer below it."""

    makes_cards: ClassVar[bool] = True
    reads_others: ClassVar[bool] = True

    size: CardSize = field(Size(64, 40), "Of a card.", low=25, high=420)

    def prepare(self, build: Build) -> BingoSet:
        if not (found := build.directory.nearest(BingoRules, build.position)):
            raise build.not_found("there is no bingo to call", self.place(), "add a 'bingo' block to the layout")
        return found.content

    def lay_out(self, dealt: BingoSet, area: Area, pen: Pen) -> list[Frame]:
        return draw_game_cards(partial(self._cards, dealt), self.size, False, pen)

    def _cards(self, dealt: BingoSet, pen: Pen) -> list[Frame]:
        width, height = (length - 2 * PADDING for length in self.size)
        cards = []
        for number, entry in enumerate(dealt.entries, 1):
            said, share = entry.clue_or_answer, ANSWER_SHARE if entry.clue.text else 0
            with dealt.listed.blaming(entry, said):
                parts = [fitted_half_of_pair(said, Size(width, height * (1 - share)), CALL_SIZE, pen, "calls")]
            if share:
                with dealt.listed.blaming(entry, entry.answer):
                    answer_room = Size(width, height * share)
                    parts.append(fitted_half_of_pair(entry.answer, answer_room, ANSWER_SIZE, pen, "answers"))
            facts = {"side": "front", "row": number, "call": unmarked(said.text), "answer": unmarked(entry.answer.text)}
            content = centered(stacked(parts, width, 0, "center"), complex(*self.size) / 2)
            cards.append(Frame(*self.size, (content,), record=Record("card", facts), card=Card()))
        return cards

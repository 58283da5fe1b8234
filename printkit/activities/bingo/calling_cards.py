from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.kit.card_game import LONG_CLUE, draw_game_cards
from printkit.block.base import ForClass
from printkit.block.build import Build
from printkit.core.frame import Card, Frame, Record, centered, stacked
from printkit.core.geometry import Size
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.lists.select.entries import Entry
from printkit.spec.fields import field
from printkit.spec.values import CardSize

USUAL_SIZE, SIZE_WITH_PICTURES = Size(64, 40), Size(64, 60)
PADDING = 3.5
# A call of up to this many characters needs only one line above its picture.
SHORT_CALL = 24
CALL_SIZE, ANSWER_SIZE = 24.0, 12.0
# The share of the height that the answer gets, below its clue: as words, as a picture, and as both.
ANSWER_SHARE, PICTURE_SHARE, ILLUSTRATED_SHARE = 0.3, 0.74, 0.64


@dataclass(frozen=True)
class CallingCards(ForClass[BingoSet]):
    """A card for each entry of the nearest bingo, to draw from a bag. A clue has its answer below it."""

    makes_cards: ClassVar[bool] = True
    reads_others: ClassVar[bool] = True

    size: CardSize | None = field(None, "Of a card. Default: 64x40mm, or 64x60mm with pictures.", low=25, high=420)

    def prepare(self, build: Build) -> BingoSet:
        if not (found := build.directory.nearest(BingoRules, build.position)):
            raise build.not_found("there is no bingo to call", self.place(), "add a 'bingo' block to the layout")
        return found.content

    def lay_out(self, dealt: BingoSet, area: Area, pen: Pen) -> list[Frame]:
        has_pictures = any(entry.picture or entry.answer.picture for entry in dealt.entries)
        size = self.size or (SIZE_WITH_PICTURES if has_pictures else USUAL_SIZE)
        return draw_game_cards(partial(self._cards, dealt, size), size, False, pen)

    def _cards(self, dealt: BingoSet, size: Size, pen: Pen) -> list[Frame]:
        width, height = (length - 2 * PADDING for length in size)
        cards = []
        for number, entry in enumerate(dealt.entries, 1):
            said, share = entry.clue_or_answer, _answer_share(entry)
            with dealt.listed.blaming(entry, said):
                parts = [fitted_half_of_pair(said, Size(width, height * (1 - share)), CALL_SIZE, pen, "calls")]
            if share:
                with dealt.listed.blaming(entry, entry.answer):
                    answer_room = Size(width, height * share)
                    parts.append(fitted_half_of_pair(entry.answer, answer_room, ANSWER_SIZE, pen, "answers"))
            facts = {"side": "front", "row": number, "call": unmarked(said.text), "answer": unmarked(entry.answer.text)}
            content = centered(stacked(parts, width, 0, "center"), complex(*size) / 2)
            cards.append(Frame(*size, (content,), record=Record("card", facts), card=Card()))
        return cards


def _answer_share(entry: Entry) -> float:
    if not entry.clue.text:
        return 0
    if entry.clue.picture:
        return 0.5 if entry.answer.picture else 1 - PICTURE_SHARE
    if entry.answer.picture:
        return PICTURE_SHARE if len(entry.clue.text) <= SHORT_CALL else 0.5
    return ILLUSTRATED_SHARE if entry.answer.illustration and len(entry.clue.text) <= LONG_CLUE else ANSWER_SHARE

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.activities.kit.card_game import GameCards, UsualSizes
from printkit.activities.kit.entry_keys import KeyRow, keys_with_rows
from printkit.activities.kit.word_list import WordList, with_one_partner_each
from printkit.activities.memory import art
from printkit.activities.memory.rules import Face, faults
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import Card, Frame, Placed, Record, centered
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.paint import NAMED, SOFT_LINE, tint
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import answer_key, value_of
from printkit.pictures.finding import Cell
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

FEWEST_PAIRS = 2
# Four cards go across a sheet, or three if they have long clues.
USUAL_SIZES = UsualSizes(Size(48, 38), Size(64, 56), Size(48, 48))
# Both are measured from the card's edge. They keep the words over the back's pattern, even if it prints a little off.
FRAME_INSET, PADDING = 3.0, 5.0
# Cards with no backs get smaller type, since thin strokes are harder to read through the paper.
LARGEST_TYPE, LARGEST_TYPE_WITHOUT_BACKS = 26.0, 16.0


class Deck(NamedTuple):
    listed: EntryList
    size: Size
    has_backs: bool


@dataclass(frozen=True)
class Memory(HasKey[Deck]):
    """Two cards for each entry, to lay face down. The pattern on their backs lets nothing show through."""

    makes_cards = True

    words: WordList = keys_of(WordList)
    cards: GameCards = keys_of(GameCards)
    title: str = field("", "What the answer pages call it.", is_text=True)
    pairs: Literal["auto", "twins"] = field(
        "auto", "`auto` pairs a word with its clue, if any. `twins` are two alike, with the picture."
    )
    color: Color = field(NAMED["purple"], "For the backs, and the cards with a clue.")

    def prepare(self, build: Build) -> Deck:
        listed = self.words.entries(build)
        if self.pairs == "twins":
            listed = listed._replace(
                entries=[Entry(each.illustrated_word, Cell(""), each.row) for each in listed.entries]
            )
        listed = self.words.taken(with_one_partner_each(listed, build, sides_look_alike=True), build)
        self.words.check_enough(listed, FEWEST_PAIRS)
        self.words.warn_of_giveaways(listed, build)
        pairs = [
            (_face(each, each.answer, listed), _face(each, each.clue_or_answer, listed)) for each in listed.entries
        ]
        prove(faults([face for pair in pairs for face in pair], pairs))
        size = self.cards.size_for(listed.entries, USUAL_SIZES)
        self.cards.check_count(2 * len(pairs), size, has_backs := not build.is_one_sided, build)
        return Deck(listed, size, has_backs)

    def lay_out(self, deck: Deck, area: Area, pen: Pen) -> list[Frame]:
        count = CardCount(2 * len(deck.listed.entries), deck.size, 0, deck.has_backs)
        return self.cards.draw(lambda size, pen: self._cards(deck._replace(size=size), pen), count, pen)

    def keys(self, deck: Deck) -> list[AnswerKey]:
        """Lists each word beside its clue. Two cards that say the same need no key."""
        differing = (each for each in deck.listed.entries if each.clue_or_answer.text != each.answer.text)
        rows = [KeyRow("", entry.answer, entry.clue) for entry in differing]
        return keys_with_rows(rows, self.title) if rows else []

    def _cards(self, deck: Deck, pen: Pen) -> list[Frame]:
        size, back = deck.size, Placed(art.back(deck.size, tint(self.color, 0.6)))
        room = Size(size.width - 2 * PADDING, size.height - 2 * PADDING)
        largest = LARGEST_TYPE if deck.has_backs else LARGEST_TYPE_WITHOUT_BACKS
        cards = []
        for number, entry in enumerate(deck.listed.entries, 1):
            for cell in (entry.answer, entry.clue_or_answer):
                is_clue = cell is entry.clue
                with deck.listed.blaming(entry, cell):
                    content = fitted_half_of_pair(cell, room, largest, pen, "clues" if is_clue else "words")
                # With no back to hide it, a fill would show through and give the clues' cards away.
                fill = tint(self.color, 0.3) if is_clue and deck.has_backs else None
                panel = box(size.width - 2 * FRAME_INSET, size.height - 2 * FRAME_INSET, fill=fill, stroke=SOFT_LINE)
                front, reverse = (Record("card", {"side": side, "row": number}) for side in ("front", "back"))
                items = (Placed(panel, FRAME_INSET, FRAME_INSET), centered(content, complex(*size) / 2))
                card = Card(Frame(*size, (back,), record=reverse) if deck.has_backs else None)
                cards.append(Frame(*size, items, record=front, card=card))
        return cards


def _face(entry: Entry, cell: Cell, listed: EntryList) -> Face:
    """Returns what a player sees. Two cards of one value are alike to her, whatever their color."""
    is_value = value_of(cell.text, listed.decimal_mark)
    return answer_key(cell.text, listed.decimal_mark), cell is entry.clue and not is_value

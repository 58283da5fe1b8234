from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.activities.kit.card_game import GameCards, UsualSizes
from printkit.activities.kit.entry_keys import KeyRow, keys_with_rows
from printkit.activities.kit.word_list import ROLES, WordList, warn_of_left_out
from printkit.activities.memory import art
from printkit.activities.memory.rules import Face, faults
from printkit.block.build import Build, prove
from printkit.block.hints import how_to_set
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Card, Frame, Placed, Record, centered
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.paint import NAMED, SOFT_LINE, tint
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import value_of
from printkit.pictures.finding import Cell
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

FEWEST_SETS = 2
# A large range of facts gives this many cards.
USUAL_CARDS = 24
# Four cards go across a sheet, or three if they have long clues.
USUAL_SIZES = UsualSizes(Size(48, 38), Size(64, 56), Size(48, 48), Size(48, 40))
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
    """Two or three cards for each entry, to lay face down. The pattern on their backs lets nothing show through."""

    makes_cards = True

    words: WordList = keys_of(WordList)
    cards: GameCards = keys_of(GameCards)
    title: str = field("", "What the answer pages call it.", is_text=True)
    pairs: Literal["auto", "twins"] = field(
        "auto", "`auto` pairs a word with its clue, if any. `twins` are two alike, with the picture."
    )
    match: int = field(2, "How many cards belong together. 3 takes three columns of the list.", low=2, high=3)
    color: Color = field(NAMED["purple"], "For the backs, and the cards with a clue.")

    def prepare(self, build: Build) -> Deck:
        listed = self.words.entries(build, roles=ROLES._replace(has_third=self.match == 3 and self.pairs != "twins"))
        if self.pairs == "twins":
            listed = listed._replace(
                entries=[Entry(each.illustrated_word, Cell(""), each.row) for each in listed.entries]
            )
        elif self.match == 3:
            listed = self._with_three_cells(listed, build)
        listed = self.words.paired(listed, USUAL_CARDS // self.match, build, sides_look_alike=True)
        self.words.check_enough(listed, FEWEST_SETS)
        self.words.warn_of_giveaways(listed, build)
        sets = [[_face(entry, cell, listed) for cell in self._cells(entry)] for entry in listed.entries]
        prove(faults([face for faces in sets for face in faces], sets))
        size = self.cards.size_for(listed.entries, USUAL_SIZES)
        self.cards.check_count(self.match * len(sets), size, has_backs := not build.is_one_sided, build)
        return Deck(listed, size, has_backs)

    def _with_three_cells(self, listed: EntryList, build: Build) -> EntryList:
        if not (kept := [entry for entry in listed.entries if entry.clue.text and entry.third.text]):
            message = f"sets of three need a list with three columns; {listed.table.how_it_was_read}"
            hint = "write rows such as 1/2, 0.5 and 50%, or for pairs, " + how_to_set(self, "match", 2)
            raise Unsuitable("left-out-clues", message, listed.place, hint)
        warn_of_left_out(listed, kept, "lacks one of its three cells", "fill it in", build)
        return listed._replace(entries=kept)

    def _cells(self, entry: Entry) -> list[Cell]:
        return [entry.answer, entry.clue_or_answer, entry.third if entry.third.text else entry.answer][: self.match]

    def lay_out(self, deck: Deck, area: Area, pen: Pen) -> list[Frame]:
        count = CardCount(self.match * len(deck.listed.entries), deck.size, 0, deck.has_backs)
        return self.cards.draw(
            lambda size, pen: self._cards(deck._replace(size=size), pen), count, deck.listed.entries, pen
        )

    def keys(self, deck: Deck) -> list[AnswerKey]:
        """Lists each word beside its clue. Two cards that say the same need no key."""
        differing = (each for each in deck.listed.entries if len({cell.text for cell in self._cells(each)}) > 1)
        rows = [KeyRow("", entry.answer, entry.clue, entry.third) for entry in differing]
        return keys_with_rows(rows, self.title) if rows else []

    def _cards(self, deck: Deck, pen: Pen) -> list[Frame]:
        size, back = deck.size, Placed(art.back(deck.size, tint(self.color, 0.6)))
        room = Size(size.width - 2 * PADDING, size.height - 2 * PADDING)
        largest = LARGEST_TYPE if deck.has_backs else LARGEST_TYPE_WITHOUT_BACKS
        cards = []
        for number, entry in enumerate(deck.listed.entries, 1):
            for cell in self._cells(entry):
                is_clue = cell is not entry.answer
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
    return listed.answer_key(cell.text), cell is not entry.answer and not is_value

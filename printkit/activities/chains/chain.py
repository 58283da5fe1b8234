"""What dominoes and loop cards share: one closed chain through all cards."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.activities.chains.rules.check import faults
from printkit.activities.chains.rules.generate import loop, print_order
from printkit.activities.kit.card_game import CardGame
from printkit.activities.kit.entry_keys import KeyRow
from printkit.activities.kit.word_list import prove, with_one_partner_each
from printkit.block.build import Build
from printkit.core.frame import Card, Frame, Item, Record, side_by_side
from printkit.core.geometry import Size
from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.draw.pen import Pen
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry, EntryList, normalized
from printkit.text.style import Style

FEWEST_CARDS = 3
# Clues of more characters than this get the larger card.
LONG_CLUE = 70
START, TITLE = Style(11, title=True, leading=1.1), Style(7.5, leading=1.1)
# It holds two lines, or three of the smallest type.
TITLE_HEIGHT = 7.0


class ChainCard(NamedTuple):
    has: Entry
    asks: Entry
    # In the order of play, from 1.
    turn: int


class Chain(NamedTuple):
    # In the order of printing.
    cards: list[ChainCard]
    listed: EntryList
    size: Size
    mark: str


@dataclass(frozen=True)
class ChainGame(CardGame):
    # For short clues, and for long ones.
    usual_sizes: ClassVar[tuple[Size, Size]]

    def face(self, card: ChainCard, chain: Chain, pen: Pen) -> list[Item]:
        raise NotImplementedError

    def prepare(self, build: Build) -> Chain:
        listed = with_one_partner_each(self.entries(build), build)
        self.check_enough(listed, FEWEST_CARDS)
        self.warn_of_giveaways(listed, build)
        entries, stream = listed.entries, build.stream("cards")
        links = loop(len(entries), stream)
        cards = [
            ChainCard(entries[links[at].has], entries[links[at].asks], at + 1) for at in print_order(len(links), stream)
        ]
        said = [(normalized(card.has.answer.text), normalized(card.asks.clue_or_answer.text)) for card in cards]
        prove(faults(said, {normalized(each.clue_or_answer.text): normalized(each.answer.text) for each in entries}))
        cells = (cell for entry in entries for cell in (entry.answer, entry.clue) if not is_pictured(cell))
        size = self.size or self.usual_sizes[any(len(cell.text) > LONG_CLUE for cell in cells)]
        self.count_cards(len(cards), size, build)
        return Chain(cards, listed, size, mark_of(said))

    def card_size(self, chain: Chain) -> Size:
        return chain.size

    def cards(self, chain: Chain, pen: Pen) -> list[Frame]:
        frames = []
        for number, card in enumerate(chain.cards, 1):
            has, asks = unmarked(card.has.answer.text), unmarked(card.asks.clue_or_answer.text)
            facts = {"side": "front", "row": number, "has": has, "asks": asks, "start": card.turn == 1}
            facts["mark"] = chain.mark
            frames.append(
                Frame(*chain.size, tuple(self.face(card, chain, pen)), record=Record("card", facts), card=Card())
            )
        return frames

    def mark(self, chain: Chain, rows: object) -> str:
        return chain.mark

    def key_rows(self, chain: Chain) -> list[KeyRow]:
        in_play = sorted(chain.cards, key=lambda card: card.turn)
        return [KeyRow(str(card.turn), card.has.answer, card.asks.clue_or_answer) for card in in_play]

    def small_title(self, chain: Chain, width: float, pen: Pen) -> Frame:
        """The title and the mark tell the cards of two sets apart, and are not for reading in play."""
        text = f"{self.title} · {chain.mark}" if self.title else chain.mark
        return pen.for_small_print.typesetter.fitted(text, TITLE, width, TITLE_HEIGHT)


def start_mark(pen: Pen) -> Frame:
    word = pen.typesetter.label(pen.say("start"), START)
    return side_by_side([pen.symbol("star", word.height), word], 1)

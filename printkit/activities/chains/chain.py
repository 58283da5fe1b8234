"""Holds what dominoes and loop cards share: one closed chain through all the cards."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.activities.chains.rules.check import faults
from printkit.activities.chains.rules.generate import loop, print_order
from printkit.activities.kit.card_game import GameCards, UsualSizes
from printkit.activities.kit.entry_keys import KeyRow, keys_with_rows
from printkit.activities.kit.word_list import WordList
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import Card, Frame, Item, Record, side_by_side
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import normalized
from printkit.spec.fields import field, keys_of
from printkit.text.style import Style

FEWEST_CARDS = 3
START_STYLE, TITLE_STYLE = Style(11, title=True, leading=1.1), Style(7.5, leading=1.1)
# In mm. This holds two lines of the title, or three in the smallest type.
TITLE_HEIGHT = 7.0


class ChainCard(NamedTuple):
    """A card shows the answer of the entry `has` and the clue of the entry `asks`."""

    has: Entry
    asks: Entry
    # The card's position in the order of play, from 1.
    turn: int


class Chain(NamedTuple):
    # The cards are in the order in which they are printed.
    cards: list[ChainCard]
    listed: EntryList
    size: Size
    mark: str


@dataclass(frozen=True)
class ChainGame(HasKey[Chain]):
    makes_cards = True
    usual_sizes: ClassVar[UsualSizes]
    usual_facts: ClassVar[int]

    words: WordList = keys_of(WordList)
    cards: GameCards = keys_of(GameCards)
    title: str = field("", "Printed on each of its cards.", is_text=True)

    def face(self, card: ChainCard, chain: Chain, pen: Pen) -> list[Item]:
        raise NotImplementedError

    def entries(self, build: Build) -> EntryList:
        return self.words.paired(self.words.entries(build), self.usual_facts, build)

    def prepare(self, build: Build) -> Chain:
        listed = self.entries(build)
        self.words.check_enough(listed, FEWEST_CARDS)
        self.words.warn_of_giveaways(listed, build)
        entries, stream = listed.entries, build.stream("cards")
        links = loop(len(entries), stream)
        cards = [
            ChainCard(entries[links[at].has], entries[links[at].asks], at + 1) for at in print_order(len(links), stream)
        ]
        card_texts = [(normalized(card.has.answer.text), normalized(card.asks.clue_or_answer.text)) for card in cards]
        key = listed.answer_key
        card_keys = [(key(card.has.answer.text), key(card.asks.clue_or_answer.text)) for card in cards]
        prove(faults(card_keys, {key(each.clue_or_answer.text): key(each.answer.text) for each in entries}))
        size = self.cards.size_for(entries, self.usual_sizes)
        self.cards.check_count(len(cards), size, False, build)
        return Chain(cards, listed, size, mark_of(card_texts))

    def lay_out(self, chain: Chain, area: Area, pen: Pen) -> list[Frame]:
        deck, entries = CardCount(len(chain.cards), chain.size, 0, has_backs=False), chain.listed.entries
        return self.cards.draw(lambda size, pen: self._cards(chain._replace(size=size), pen), deck, entries, pen)

    def keys(self, chain: Chain) -> list[AnswerKey]:
        in_play = sorted(chain.cards, key=lambda card: card.turn)
        # A card with no clue asks for the next row's word, which the key need not say twice.
        rows = [KeyRow(str(card.turn), card.has.answer, card.asks.clue) for card in in_play]
        return keys_with_rows(rows, self.title, chain.mark)

    def _cards(self, chain: Chain, pen: Pen) -> list[Frame]:
        frames = []
        for number, card in enumerate(chain.cards, 1):
            has, asks = unmarked(card.has.answer.text), unmarked(card.asks.clue_or_answer.text)
            facts = {"side": "front", "row": number, "has": has, "asks": asks, "start": card.turn == 1}
            facts["mark"] = chain.mark
            frames.append(
                Frame(*chain.size, tuple(self.face(card, chain, pen)), record=Record("card", facts), card=Card())
            )
        return frames

    def small_title(self, chain: Chain, width: float, pen: Pen) -> Frame:
        """Draws the title and the mark, in small type because they only serve to tell two decks apart."""
        text = f"{self.title} · {chain.mark}" if self.title else chain.mark
        return pen.for_small_print.typesetter.fitted(text, TITLE_STYLE, width, TITLE_HEIGHT)


def start_label(pen: Pen) -> Frame:
    word = pen.typesetter.label(pen.say("start"), START_STYLE)
    return side_by_side([pen.symbol("star", word.height), word], 1)

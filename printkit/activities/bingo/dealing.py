"""A set of bingo cards, dealt from a list."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from printkit.activities.bingo.entries import BingoList, Entry, EntryList
from printkit.activities.bingo.rules.deal import Deal, TooFewEntries, calling_order, deal
from printkit.activities.bingo.rules.playtest import playtest
from printkit.activities.bingo.sheet import has_room_for, widest_word
from printkit.core.problems import counted, mistake, quoted
from printkit.core.words import Words
from printkit.engine.build import Build
from printkit.engine.hints import how_to_set
from printkit.engine.playable import Playable
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import Syntax, field
from printkit.spec.values import parse_count

SIDES = (3, 4, 5)
MOST_CARDS, MOST_ENTRIES = 1000, 2000


def _parse_side(text: str) -> int:
    """0 for auto."""
    if text.lower() == "auto":
        return 0
    columns, rows = parse_count(text)
    if columns != rows or columns not in SIDES:
        raise ValueError
    return columns


GridSide = Annotated[int, Syntax("3, 4, 5 or auto", "4x4", _parse_side)]


class BingoSet(NamedTuple):
    listed: EntryList
    deal: Deal
    order: list[int]

    @property
    def entries(self) -> list[Entry]:
        return self.listed.entries


@dataclass(frozen=True)
class BingoRules(BingoList, Playable):
    cards: int = field(30, "How many cards.", low=1, high=MOST_CARDS)
    grid: GridSide = field(
        0,
        "3, 4 or 5 cells a side. Default: `auto`, the largest that the list fills and its words fit.",
    )
    per_page: Literal["auto", "1", "2", "4", "6"] = field(
        "auto", "Cards on a page. Default: 4, or 2 for 5x5, and fewer if the words would be small."
    )
    free: bool = field(False, "Whether the center is free, on 3x3 and 5x5.")

    @property
    def possible_players(self) -> range:
        return range(1, self.cards + 1)

    @property
    def usual_players(self) -> tuple[int]:
        return (self.cards,)

    def play(self, dealt: BingoSet, trial: Trial) -> Outcome:
        return playtest(dealt.deal, trial)

    def skills(self, dealt: BingoSet, words: Words) -> list[str]:
        return [words.say("skill-match")]

    def prepare(self, build: Build) -> BingoSet:
        build.count_cut_outs(self.cards, self.place())
        stream = build.stream("cards")
        listed = self.entry_list(build)
        entries, place, warn = listed.entries, listed.place, build.problems.warn
        side = self.grid or self._largest_side(entries, build)
        if (needed := self._cells(side)) > len(entries):
            message = f"a {side}x{side} card needs {needed} different entries, and the list has {len(entries)}"
            message += listed.how_it_was_read
            hint = f"add {needed - len(entries)} more, each on a row of its own"
            raise mistake(message, place, f"{hint}, or choose a smaller grid" if side > 3 else hint)
        if len(entries) > MOST_ENTRIES:
            raise mistake(
                f"{len(entries):,} entries are past the limit of {MOST_ENTRIES:,} for bingo", place, "use fewer"
            )
        if self.free and side % 2 == 0:
            warn(
                f"a {side}x{side} card has no center, so no cell is free", self.place("free"), "choose a grid of 3 or 5"
            )
        try:
            dealt = deal(len(entries), side, needed < side * side, self.cards, stream)
        except TooFewEntries:
            raise mistake(
                f"{len(entries)} entries are too few for {self.cards} different cards{listed.how_it_was_read}",
                place,
                "add entries",
            ) from None
        hint = "add entries, or print fewer cards; that also makes a game last longer"
        if shared := dealt.shared_lines():
            lines = f"{counted(shared, 'winning line')} will be on more than one card"
            warn(f"with only {len(entries)} entries for {self.cards} cards, {lines}", place, hint)
        order = calling_order(dealt, stream)
        if (calls := dealt.winning_calls(order)).count(min(calls)) > 1:
            warn("no calling order was found in which one card wins first, alone", place, hint)
        return BingoSet(listed, dealt, order)

    def _largest_side(self, entries: list[Entry], build: Build) -> int:
        width, word = widest_word(entry.answer.text for entry in entries if not entry.answer.picture)
        per_page = 1 if self.per_page == "auto" else int(self.per_page)
        filled = [side for side in SIDES if self._cells(side) <= len(entries)] or [SIDES[0]]
        side = max((side for side in filled if has_room_for(width, per_page, side)), default=SIDES[0])
        if side < filled[-1]:
            message = f"the cards are {side}x{side}, so that {quoted(word)} fits its cell"
            hint = f"on larger paper or with fewer cards on a page, {how_to_set(self, 'grid', filled[-1])}"
            build.problems.warn(message, self.place("grid"), hint)
        return side

    def _cells(self, side: int) -> int:
        return side * side - (self.free and side % 2)

"""Deals a set of bingo cards from a list."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from printkit.activities.bingo.card_shape import has_room_for, widest_word
from printkit.activities.bingo.entries import BingoList, Calls, Shown, on_card
from printkit.activities.bingo.rules.calling import calling_order, lasting_game
from printkit.activities.bingo.rules.deal import Deal, TooFewEntries, deal
from printkit.activities.bingo.rules.playtest import playtest
from printkit.block.base import DealsToPupils
from printkit.block.build import Build
from printkit.block.hints import how_to_set
from printkit.block.playable import Playable
from printkit.block.unsuitable import Unsuitable
from printkit.core.problems import Place, Problems, counted, mistake, quoted
from printkit.core.words import Words
from printkit.draw.pictures import least_size
from printkit.lists.select.entries import Entry, EntryList
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import Syntax, field, keys_of
from printkit.spec.values import parse_count

SIDES = (3, 4, 5)
MOST_CARDS, MOST_ENTRIES = 1000, 2000


def _parse_side(text: str) -> int:
    """Returns the number of cells along a card's side, or 0 for `auto`."""
    if text.lower() == "auto":
        return 0
    columns, rows = parse_count(text)
    if columns != rows or columns not in SIDES:
        raise ValueError
    return columns


GridSide = Annotated[int, Syntax("3, 4, 5 or auto", "4x4", _parse_side)]


class BingoSet(NamedTuple):
    """Holds one whole game: its entries, its cards and its calling order."""

    calls: Calls
    deal: Deal
    # The indexes of the entries, in the order of calling.
    order: list[int]
    # The name on each card. The list is empty in a build with no names.
    pupils: list[str]
    # The game's number among the copies, or 0 if there is only one copy.
    game: int
    # The numbers of the cards that are dealt but not printed here. CLASS_COPY stands for the caller's sheet.
    omitted: frozenset[int]

    @property
    def listed(self) -> EntryList:
        return self.calls.listed

    @property
    def entries(self) -> list[Entry]:
        return self.listed.entries


@dataclass(frozen=True)
class BingoRules(Playable[BingoSet], DealsToPupils[BingoSet]):
    source: BingoList = keys_of(BingoList)
    cards: int = field(30, "How many cards. With `--names`, there is one for each pupil.", low=1, high=MOST_CARDS)
    grid: GridSide = field(
        0,
        "3, 4 or 5 cells a side. Default: `auto`, the largest that the list fills and its words fit.",
    )
    per_page: Literal["auto", "1", "2", "4", "6"] = field(
        "auto", "Cards on a page. Default: 4, or 2 for 5x5, and fewer if the words would be small."
    )
    free: bool = field(False, "Whether a cell in the middle is free. With only eight entries, it always is.")
    show: Shown = field(
        "auto", "What the cards have of a word with a picture. Default: both, or the picture if it is the answer."
    )
    win: Literal["line", "two-lines", "full", "auto"] = field(
        "line",
        "What wins. `auto` takes the first of these with which the game lasts 8 calls. If given, the cards say it.",
    )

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
        count = len(build.pupils) or self.cards
        build.count_cut_outs(count, self.place())
        stream, calls = (
            build.stream("cards"),
            self.source.calls((self.grid or SIDES[0]) ** 2 - self.free, self.show, build),
        )
        entries, place = calls.listed.entries, calls.listed.place
        side = self.grid or self._largest_side(entries, build)
        has_free = self.free or (not self.grid and len(entries) == side * side - 1)
        if (needed := side * side - has_free) > len(entries):
            message = f"a {side}x{side} card needs {needed} different entries, and the list has {len(entries)}"
            hint = f"add {needed - len(entries)} more, each on a row of its own"
            hint += ", or choose a smaller grid" if side > 3 else ""
            raise Unsuitable("left-out-few", message + calls.how_it_was_read, place, hint)
        if len(entries) > MOST_ENTRIES:
            raise mistake(
                f"{len(entries):,} entries are past the limit of {MOST_ENTRIES:,} for bingo", place, "use fewer"
            )
        try:
            dealt = deal(len(entries), side, has_free, count, stream)
        except TooFewEntries:
            message = f"{len(entries)} entries are too few for {count} different cards" + calls.how_it_was_read
            raise Unsuitable("left-out-few", message, place, "add entries") from None
        if self.win == "auto":
            dealt, order = lasting_game(dealt, stream)
        else:
            order = calling_order(dealt := dealt._replace(win=self.win), stream)
        if build.pupils:
            # The deal ignores what the entries say, so the same pupil would win with every list of this length. The
            # cards are therefore shuffled among the pupils, by a stream that does depend on the entries.
            pupil_stream = build.stream("cards", "pupils", *(entry.answer.text for entry in entries))
            dealt = dealt._replace(cards=pupil_stream.shuffled(dealt.cards))
        _warn_of_ties(dealt, order, place, build.problems)
        return BingoSet(calls, dealt, order, build.pupils, build.copy, build.omissions.cards)

    def _largest_side(self, entries: list[Entry], build: Build) -> int:
        """Returns the largest side for which there are enough entries, and the widest word fits a cell."""
        # A figure needs a large cell, and takes a while to read.
        if least_size(*(entry.answer for entry in entries)).width:
            return SIDES[0]
        cells = (on_card(entry, self.show) for entry in entries)
        width, word = widest_word(cell.text for cell in cells if not cell.picture)
        per_page = 1 if self.per_page == "auto" else int(self.per_page)
        # A free cell lowers the need only for odd sides. With 15 entries, all 4x4 cards would have the same entries.
        fillable_sides = [side for side in SIDES if side * side - (self.free and side % 2) <= len(entries)] or [
            SIDES[0]
        ]
        side = max((side for side in fillable_sides if has_room_for(width, per_page, side)), default=SIDES[0])
        if side < fillable_sides[-1]:
            message = f"the cards are {side}x{side}, so that {quoted(word)} fits its cell"
            hint = "on larger paper or with fewer cards on a page, " + how_to_set(self, "grid", fillable_sides[-1])
            build.problems.warn(message, self.place("grid"), hint)
        return side


def _warn_of_ties(dealt: Deal, order: list[int], place: Place, problems: Problems) -> None:
    hint = "add entries, or print fewer cards; that also makes a game last longer"
    if dealt.win == "line" and (shared := dealt.shared_lines()):
        lines = f"{counted(shared, 'winning line')} will be on more than one card"
        problems.warn(f"with only {dealt.entries} entries for {len(dealt.cards)} cards, {lines}", place, hint)
    if (calls := dealt.winning_calls(order)).count(min(calls)) > 1:
        problems.warn("no calling order was found in which one card wins first, alone", place, hint)

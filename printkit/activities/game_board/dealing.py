"""Deals keys at random to a board's `?` cells, or raises an error that says why that cannot work."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from printkit.activities.game_board.map_text import DEALT, HOLE, Map
from printkit.activities.game_board.rules.check import faults, touching
from printkit.activities.game_board.rules.deal import CellDealer
from printkit.activities.game_board.rules.lattice import LATTICES, Position
from printkit.block.base import Block, Content
from printkit.block.build import Build
from printkit.core.problems import counted, mistake, quoted, suggest
from printkit.spec.fields import field, required

# A deal that repeats another copy's is made again. The number of tries is CELLS_FOR_ALL_DEALS divided by the number of
# free cells, within these limits. A large board needs few tries, since it repeats only if there is no other deal.
MOST_DEALS, FEWEST_DEALS, CELLS_FOR_ALL_DEALS = 100, 3, 2_000
# Only this many of the most frequent keys are checked for room, since the rarer keys are unlikely to lack it.
MOST_KEYS_CHECKED = 5


@dataclass(frozen=True)
class DealtBoard(Block[Content]):
    written_map: Map = required(
        "A row on each line, with spaces between the keys. `_` is no cell, `.` a blank one, and `?` is dealt. "
        "A size such as `8x6` gives blank cells, or dealt ones if there is a `deal`.",
        main=True,
        key="map",
    )
    cell: Literal["square", "hex"] = field("square", "Hexes point up, and every second row sits to the right.")
    deal: dict[str, int] = field({}, "How many of each key go on the `?` cells, at random.")
    apart: tuple[str, ...] = field((), "The keys whose cells never share a side.")

    @cached_property
    def map(self) -> Map:
        return self.written_map.all_dealt() if self.written_map.is_grid and self.deal else self.written_map

    def check(self) -> None:
        self.map.check_rows(self.cell == "hex")
        cells = self.map.cells
        for key, count in self.deal.items():
            if count < 0 or key in (DEALT, HOLE) or len(key.split()) != 1:
                hint = f"give a count of 0 or more to a key of one word, other than {DEALT} and {HOLE}"
                raise self.mistake("deal", f"{count} of {quoted(key)} cannot be dealt", hint)
        free, total = list(cells.values()).count(DEALT), sum(self.deal.values())
        if free != total:
            message = f"the map has {counted(free, 'cell')} with {DEALT}, and 'deal' gives {total:,}"
            hint = f"deal {abs(free - total):,} {'more' if free > total else 'fewer'}, as in deal: {{A: 2, B: 1}}"
            raise self.mistake("deal" if self.deal else "map", message, f"{hint}, or change the map")
        known = [key for key in dict.fromkeys([*self.deal, *cells.values()]) if key != DEALT]
        for key in self.apart:
            if key not in known:
                raise self.mistake("apart", f"no cell has the key {quoted(key)}", suggest(key, known, "keys"))
        for _, position in touching(cells, self.apart, self.cell == "hex"):
            message = f"the map itself has two {quoted(cells[position])} side by side"
            raise mistake(message, self.map.place_of(position), "move one of them, or take the key out of 'apart'")

    def dealt_cells(self, build: Build) -> dict[Position, str]:
        """Returns the key of every cell, row by row. No other copy or repeat gets the same deal."""
        cells = self.map.cells
        given = {position: key for position, key in cells.items() if key != DEALT}
        free = [position for position in cells if position not in given]
        counts = {key: count for key, count in self.deal.items() if count}
        if not free:
            return cells
        dealer = CellDealer(LATTICES[self.cell], free, given, counts, self.apart)
        self._check_room(dealer, counts)
        stream = build.stream("boards")
        for _ in range(max(FEWEST_DEALS, min(MOST_DEALS, CELLS_FOR_ALL_DEALS // len(free)))):
            dealt = dealer.deal(stream)
            if dealt is None:
                names = ", ".join(f"{counts[key]} {quoted(key)}" for key in self.apart if key in counts)
                message = f"no way was found to keep {names} apart on these {counted(len(free), 'cell')}"
                raise self.mistake("apart", message, "deal fewer of them, add cells, or take a key out of 'apart'")
            if wrong := faults(dealt, given, counts, self.apart, self.cell == "hex"):
                raise AssertionError(f"a deal failed its check: {wrong[0]}")
            whole = cells | dealt
            if len(counts) == 1 or build.claim((self.place().position, "\n".join(whole.values())), build.identity):
                return whole
        message = "there are too few different ways to deal this board for so many copies"
        raise self.mistake("deal", message, "print fewer, or deal more cells and keep fewer keys apart")

    def _check_room(self, dealer: CellDealer, counts: Mapping[str, int]) -> None:
        crowded = sorted((key for key in self.apart if key in counts), key=counts.__getitem__, reverse=True)
        for key in crowded[:MOST_KEYS_CHECKED]:
            if counts[key] > (most := dealer.most_apart(key)):
                message = f"{counts[key]:,} of {quoted(key)} cannot stay apart: there is room for {most:,} at most"
                raise self.mistake("deal", message, f"deal fewer, add cells, or take {quoted(key)} out of 'apart'")

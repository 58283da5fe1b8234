"""The rules of Wall Off! with sets and no shortcuts. It shares no code with the real referee.

A dot or a tile is (x, y). A line is the set of its two dots.
"""

from itertools import combinations, pairwise, product

SHAPES = {1: "R", 2: "RR", 3: "RRR", 4: "DR", 5: "DRR", 6: "DRRU"}
STEPS = {"R": (1, 0), "D": (0, 1), "U": (0, -1)}


def lines_of(dots):
    return frozenset(map(frozenset, pairwise(dots)))


def sides(tile):
    """Each neighbor, with the line between the two."""
    x, y = tile
    yield (x - 1, y), frozenset({(x, y), (x, y + 1)})
    yield (x + 1, y), frozenset({(x + 1, y), (x + 1, y + 1)})
    yield (x, y - 1), frozenset({(x, y), (x + 1, y)})
    yield (x, y + 1), frozenset({(x, y + 1), (x + 1, y + 1)})


class PlainGame:
    def __init__(self, board, has_walled_edge):
        self.board, self.rules = board, board.tile_set
        self.kinds = {(at % board.columns, at // board.columns): kind for at, kind in enumerate(board.tiles)}
        self.sides = {tile: list(sides(tile)) for tile in self.kinds}
        edge = {line for tile in self.kinds for other, line in sides(tile) if other not in self.kinds}
        self.lines, self.claimed = edge if has_walled_edge else set(), set()

    def walls(self, roll):
        """Each allowed wall, as its set of lines."""
        columns, rows = self.board.columns, self.board.rows
        barred = self.lines | {
            line
            for tile, kind in self.kinds.items()
            for other, line in self.sides[tile]
            if tile in self.claimed or (kind in self.rules.joining and self.kinds.get(other) == kind)
        }
        found = set()
        for x, y, right, down, swap in product(range(columns + 1), range(rows + 1), (1, -1), (1, -1), (1, -1)):
            dots = [(x, y)]
            for letter in SHAPES[roll]:
                across, along = STEPS[letter][::swap]
                dots.append((dots[-1][0] + across * right, dots[-1][1] + along * down))
            is_on_board = all(0 <= x <= columns and 0 <= y <= rows for x, y in dots)
            if is_on_board and not lines_of(dots) & barred and not self.crosses(dots):
                found.add(lines_of(dots))
        return found

    def crosses(self, dots):
        for before, (x, y), after in zip(dots, dots[1:], dots[2:], strict=False):
            others = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} - {before, after}
            is_straight = before[0] == after[0] or before[1] == after[1]
            if is_straight and all(frozenset({(x, y), other}) in self.lines for other in others):
                return True
        return False

    def regions(self, tiles, lines):
        """Each connected part, and whether walls close it."""
        left = set(tiles)
        while left:
            region, is_closed = [left.pop()], True
            for tile in region:
                for other, line in self.sides[tile]:
                    if line not in lines and other in left:
                        left.remove(other)
                        region.append(other)
                    elif line not in lines and other not in self.kinds:
                        is_closed = False
            yield frozenset(region), is_closed

    def shapes(self, wall=frozenset()):
        return {region for region, is_closed in self.regions(self.kinds, self.lines | wall) if is_closed}

    def is_legal(self, area):
        kinds = {self.kinds[tile] for tile in area}
        return len(kinds) == self.rules.kinds_per_area and bool(kinds & self.rules.homes)

    def effects(self, walls):
        """For each wall, whether it closes a shape, and the areas that it claims."""
        before = self.shapes()
        closed = {wall: self.shapes(wall) - before for wall in walls}
        return {wall: (bool(shapes), set(filter(self.is_legal, shapes))) for wall, shapes in closed.items()}

    def draw(self, wall, areas):
        self.lines |= wall
        self.claimed = self.claimed.union(*areas)

    def has_area_left(self):
        for mix in combinations(range(len(self.rules.names)), self.rules.kinds_per_area):
            tiles = [tile for tile, kind in self.kinds.items() if kind in mix and tile not in self.claimed]
            if any(self.is_legal(region) for region, _ in self.regions(tiles, self.lines)):
                return True
        return False

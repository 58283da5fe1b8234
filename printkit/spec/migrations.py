"""Brings a layout with older spellings up to date, so that no later stage needs to know them.

A migration works on nodes. Its new nodes get the older key's `Place`, so that messages point at the user's line.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from printkit.spec.convert import Reader, convert
from printkit.spec.fields import Field
from printkit.spec.placeholders import names_in
from printkit.spec.source import Items, Node, Pairs, Scalar

# These keys are no longer declared anywhere else. The schema still has them, so that editors accept stored layouts.
OLDER_LAYOUT_KEYS = {
    "game": Field("game", Literal["the-board"], None, "An older spelling of `the-board: {show-table: false}`.")
}
OLDER_BLOCK_KEYS = {"tiles": {"game": Field("game", Literal["wall-off"], None, "An older key that has no effect.")}}
# A layout with the top-level key `game` is played to these goals, by number of players.
GOALS_OF_GAME_KEY = {3: 7, 4: 6, 5: 5}


def migrated(root: Pairs, reader: Reader) -> Pairs:
    """Returns the layout in the current spelling. A wrong value for an older key is added to the reader's problems."""
    for key in root.pairs.keys() & {"sections", "parts"}:
        root = _with_value(root, key, _without_older_block_keys(root.pairs[key][1], reader))
    return _with_block_for_game_key(root, reader) if "game" in root.pairs else root


def _without_older_block_keys(node: Node, reader: Reader) -> Node:
    """Turns `tiles: {game: wall-off, grid: 8x8}` into `tiles: {grid: 8x8}`, wherever it stands."""
    if isinstance(node, Scalar):
        return node
    for kind, older_keys in OLDER_BLOCK_KEYS.items():
        body = _body_of(node, kind)
        if isinstance(node, Pairs) and isinstance(body, Pairs) and body.pairs.keys() & older_keys:
            return _with_value(node, kind, _without_keys(body, older_keys, reader))
    return _with_children_changed(node, lambda child: _without_older_block_keys(child, reader))


def _with_block_for_game_key(root: Pairs, reader: Reader) -> Pairs:
    """Turns the top-level `game: the-board` into the block `the-board: {show-table: false}`, unless there is one.

    The key applied to the whole layout, so the block is added to every section, and `--only` cannot leave it out.
    """
    place = root.pairs["game"][1].place
    root = _without_keys(root, OLDER_LAYOUT_KEYS, reader)
    if "sections" not in root.pairs:
        return root
    sections = root.pairs["sections"][1]
    if any(map(_brings_the_board, _nodes_in(sections))):
        return root
    _warn_of_other_goals(sections, reader)
    body = Pairs({"show-table": (Scalar("show-table", place), Scalar("false", place))}, place)
    block = Pairs({"the-board": (Scalar("the-board", place), body)}, place)
    listed = [_starting_with(block, section) for section in _as_list(sections)]
    return _with_value(root, "sections", Items(listed, sections.place))


def _brings_the_board(node: Node) -> bool:
    """Says whether a node is the block `the-board`, or names `the-board` under `blocks` or `from`."""
    if _body_of(node, "the-board"):
        return True
    pairs = node.pairs if isinstance(node, Pairs) else {}
    named = (each for key in pairs.keys() & {"blocks", "from"} for each in _as_list(pairs[key][1]))
    return any(isinstance(each, Scalar) and each.text == "the-board" for each in named)


def _starting_with(block: Pairs, section: Node) -> Node:
    """Puts a block at the start of a section. A section with no blocks of its own stays as it is."""
    if not isinstance(section, Pairs) or "blocks" not in section.pairs:
        return section
    blocks = section.pairs["blocks"][1]
    listed = _as_list(blocks)
    return _with_value(section, "blocks", Items([block, *listed], blocks.place)) if listed else section


def _warn_of_other_goals(sections: Node, reader: Reader) -> None:
    """Warns if a plain table lists other goals than the usual ones, since the playtest ignores that table."""
    mappings = (node for node in _nodes_in(sections) if isinstance(node, Pairs))
    for rows in (mapping.pairs[key][1] for mapping in mappings for key in ("rows", "table") if key in mapping.pairs):
        goals = _as_goals(rows)
        if goals.keys() & GOALS_OF_GAME_KEY and goals != GOALS_OF_GAME_KEY:
            message = f"the playtest plays to the usual goals, {GOALS_OF_GAME_KEY}, and not to those in this table"
            reader.problems.warn(message, rows.place, f"replace the table by 'the-board: {{goals: {goals}}}'")


def _as_goals(rows: Node) -> dict[int, int]:
    """Reads a table's rows as goals. The result is empty unless each row is two small numbers."""
    goals = {}
    for row in _as_list(rows):
        cells = [cell.text for cell in _as_list(row) if isinstance(cell, Scalar)]
        if len(cells) != 2 or not all(cell.isdecimal() and len(cell) <= 2 for cell in cells):
            return {}
        goals[int(cells[0])] = int(cells[1])
    return goals


def _without_keys(mapping: Pairs, older_keys: dict[str, Field], reader: Reader) -> Pairs:
    """Removes older keys, after checking their values. A value with an unknown placeholder is not checked."""
    for key in mapping.pairs.keys() & older_keys:
        value = mapping.pairs[key][1]
        if all(name in (reader.scope or ()) for name in names_in(value)):
            with reader.problems.gathered():
                convert(value, older_keys[key].hint, key, reader)
    return Pairs({key: pair for key, pair in mapping.pairs.items() if key not in older_keys}, mapping.place)


def _body_of(node: Node, kind: str) -> Node | None:
    """Returns what is written below a block's kind, or None if the node is not such a block."""
    return node.pairs[kind][1] if isinstance(node, Pairs) and node.pairs.keys() == {kind} else None


def _with_value(mapping: Pairs, key: str, value: Node) -> Pairs:
    return Pairs(mapping.pairs | {key: (mapping.pairs[key][0], value)}, mapping.place)


def _with_children_changed(node: Items | Pairs, change: Callable[[Node], Node]) -> Node:
    """Applies `change` to each child of a node.

    If no child changes, the same node is returned, since `Reader` recognizes an alias by the node's identity.
    """
    before = _children(node)
    after = list(map(change, before))
    if all(new is old for new, old in zip(after, before, strict=True)):
        return node
    if isinstance(node, Items):
        return Items(after, node.place)
    pairs = zip(node.pairs.items(), after, strict=True)
    return Pairs({name: (key, value) for (name, (key, _)), value in pairs}, node.place)


def _nodes_in(node: Node) -> Iterator[Node]:
    yield node
    for child in _children(node):
        yield from _nodes_in(child)


def _children(node: Node) -> list[Node]:
    if isinstance(node, Pairs):
        return [value for _, value in node.pairs.values()]
    return node.items if isinstance(node, Items) else []


def _as_list(node: Node) -> list[Node]:
    return node.items if isinstance(node, Items) else [node]

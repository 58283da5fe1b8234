"""Builds the packs from a list that a test has written."""

from pathlib import Path

import pytest
from reading import ROOT, items

import printkit


def built(pack, content, name, **options):
    if content is not None:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return printkit.build(pack, data=name, options=options)


def cards_from(content, name="words.csv", **options):
    """The text of each card's sides, and all warnings as one text."""
    result = built("flash-cards", content, name, **options)
    rows = {}
    for card in items(result, "card"):
        rows.setdefault(card["row"], []).append(" ".join(card["text"].split()))
    return list(rows.values()), " ".join(map(str, result.warnings))


def cells_from(content, name="words.txt", **settings):
    """The cells as they are read, without drawing them, and all warnings as one text."""
    from printkit.core.files import Files
    from printkit.core.problems import Problems
    from printkit.lists.reading import Tables
    from printkit.lists.select.named_columns import Wanted
    from printkit.lists.table import Reading

    problems = Problems()
    files = Files({name: content.encode() if isinstance(content, str) else content})
    reading = Reading(
        "auto", "auto", "", problems, options=tuple((key, key) for key in ("encoding", "separator", "header"))
    )
    table = Tables(files).read(Path(name), reading._replace(**settings), Wanted(), None)
    return [row.cells for row in table.rows], " ".join(map(str, problems.warnings))


def school_lists():
    """The lists that the benchmark measures on, by name."""
    lines = (ROOT / "benchmarks" / "lists.txt").read_text("utf-8").splitlines()[1:]
    return {name: words.split(", ") for name, _, words in (line.partition(": ") for line in lines)}


def from_rows(pack, rows, options=None, **choices):
    """Each row is a word, or a word and its clue."""
    lines = (row if isinstance(row, str) else "\t".join(row) for row in rows)
    Path("list.tsv").write_text("\n".join(lines) + "\n", "utf-8")
    return printkit.build(pack, data="list.tsv", options={"header": "no", **(options or {})}, **choices)


def class_list(names):
    """Writes a class list and returns its file name, or returns None if there are no names."""
    if names:
        Path("class.txt").write_text("\n".join(names) + "\n", "utf-8")
        return "class.txt"
    return None


def refusal(pack, rows, options=None, **choices):
    with pytest.raises(printkit.LayoutError) as caught:
        from_rows(pack, rows, options, **choices)
    assert all(problem.hint for problem in caught.value.problems)
    return str(caught.value)


def warned(result):
    return " ".join(map(str, result.warnings))


def pairs(count):
    """Words of letters alone, each with a clue of its own."""
    words = [first + last for last in ("et", "ock", "ing", "ow") for first in ("b", "r", "s", "w", "l", "m", "p", "t")]
    return [(word, f"The meaning of number {number}") for number, word in enumerate(words[:count])]

"""Builds the packs from a list that a test has written."""

from pathlib import Path

from reading import items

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
    from printkit.data.reading import Tables
    from printkit.data.table import Reading

    problems = Problems()
    files = Files({name: content.encode() if isinstance(content, str) else content})
    reading = Reading("auto", "auto", "", problems, frozenset({"encoding", "separator", "header"}))
    table = Tables(files).read(Path(name), reading._replace(**settings), (), None)
    return [row.cells for row in table.rows], " ".join(map(str, problems.warnings))

"""Tells what kind of list a layout has, for `when-list`."""

from printkit.block.build import Build
from printkit.block.data.entries import chosen_columns, pictures_for
from printkit.block.data.source import DataSource
from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import mistake
from printkit.lists.select.entries import kind_of_fact
from printkit.lists.select.named_columns import Wanted
from printkit.spec.fields import Declared
from printkit.spec.model import ListKind
from printkit.spec.placeholders import fold


def list_kind(asking: Declared, build: Build) -> ListKind:
    """Returns the kind of the layout's first list. `asking` is what has the key `when-list`.

    The layout's options `word` and `clue` choose the columns, if it has them. A list counts as one with clues if at
    least half of its rows have a clue, since a spelling list may have a few, to tell words such as was and saw apart.
    A word's picture counts as its clue.
    """
    if not build.lists.first:
        give = Variants(Wording("use ", Flag("data", "FILE")), page=Wording("tick ", Flag("data")))
        hint = Wording("name one at the top level, as in 'lists: {words: words.csv}', or ", give)
        raise mistake("'when-list' needs a list to look at", asking.place("when-list"), hint)
    choices = [(key, build.placeholders.get(key, "auto")) for key in ("word", "clue")]
    source = DataSource(node=asking.node)
    table, build = source.table(Wanted().with_columns([fold(choice) for _, choice in choices]), build)
    table, columns = chosen_columns(source, table, choices, build)
    clues = ["" if columns.clue is None else row.cells[columns.clue] for row in table.rows]
    if 2 * sum(map(bool, clues)) >= len(clues):
        are_facts = all(kind_of_fact(clue, row) for clue, row in zip(clues, table.rows, strict=True) if clue)
        return "facts" if are_facts else "clues"
    if not (pictures := pictures_for(source, table, columns.word, columns.clue, build)):
        return "words"
    chosen = (pictures.picture_for(row.cells[columns.word], row) for row in table.rows)
    return "clues" if 2 * sum(map(any, zip(clues, chosen, strict=True))) >= len(clues) else "words"

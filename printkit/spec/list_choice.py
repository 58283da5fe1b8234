"""Declares `{list: words}`, `{facts: ...}` and `{file: ...}`, which stand in place of a table or of labels."""

from dataclasses import dataclass
from typing import cast

from printkit.spec.facts import EXAMPLES, Facts
from printkit.spec.fields import Declared, field, list_attributes
from printkit.spec.list_settings import ListSettings
from printkit.spec.source import Node, Pairs

SOURCES = ("list", "facts", "file")
MOST_TAKEN = 50_000


@dataclass(frozen=True)
class ListChoice(ListSettings):
    """Rows for a table or for labels. It has one of the keys `list`, `facts` and `file`."""

    list: str = field("", "The name of one of the layout's `lists`.")
    facts: Facts | None = field(None, f"Maths in place of a list: {EXAMPLES}.")
    file: str = field("", "A CSV, TSV, TXT, XLSX, ODS or DOCX file.")
    column: tuple[str, ...] = field((), "Takes only these, by name or number. Labels take one.", also=("columns",))
    where: dict[str, tuple[str, ...]] = field(
        {}, "Takes only the rows that have these values in these columns.", also=("filter",)
    )
    shuffle: bool = field(False, "Puts the rows in a random order.", also=("random",))
    take: int | None = field(
        None, "Takes only the first so many, after any shuffle.", low=1, high=MOST_TAKEN, also=("sample", "count")
    )

    def check(self) -> None:
        if sum(map(bool, (self.list, self.facts, self.file))) != 1:
            raise self.mistake(
                "", "this needs one of the keys 'list', 'facts' and 'file'", "write such as {list: words}"
            )


class FromList(tuple[object, ...]):
    """Stands in for a block's labels or rows that come from a list. It is an empty tuple that holds the choice.

    The real labels or rows replace it when the block is prepared.
    """

    choice: ListChoice

    def __new__(cls, choice: ListChoice) -> "FromList":
        waiting = super().__new__(cls)
        waiting.choice = choice
        return waiting


def is_list_choice(node: Node) -> bool:
    return isinstance(node, Pairs) and any(key in node.pairs for key in SOURCES)


def waits_for_list(declared: Declared) -> bool:
    """Says whether any of a mapping's fields still holds a `FromList`."""
    attributes = list_attributes(cast(type, type(declared)))
    return bool(attributes) and any(isinstance(getattr(declared, name), FromList) for name in attributes)

"""Reads a layout's files for the editor, as a build reads them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.core.files import Files
from printkit.core.hints import OPTION_PREFIX
from printkit.core.limits import LARGEST_SOURCE
from printkit.core.problems import LayoutError, Problems
from printkit.engine.plan.list_options import READING_OPTIONS, with_list_options
from printkit.lists.read.decoding import text_of_list
from printkit.lists.table import Reading
from printkit.spec.load import layout_text, load
from printkit.spec.source import Items, Node, Pairs, Scalar, text_at, value_at
from printkit.web.orders import WorkOrder

# A setting of the same name takes the place of each of these top-level keys.
OVERRIDDEN_KEYS = ("seed", "size", "language", "order")


def stated_values(order: WorkOrder) -> dict[str, str]:
    """Returns the values in a layout's text that a setting would override, by that setting's name in the form."""
    root = load(order.layout, Files(order.files)).root
    stated = {key: value_at(root, key) for key in OVERRIDDEN_KEYS}
    if isinstance(options := value_at(root, "options"), Pairs):
        for name, (_, option) in options.pairs.items():
            stated[OPTION_PREFIX + name] = value_at(option, "default") or option
    added = with_list_options({}, root, Problems()) if isinstance(root, Pairs) else {}
    defaults = {OPTION_PREFIX + name: option.default for name, option in added.items()}
    return defaults | {name: node.text for name, node in stated.items() if isinstance(node, Scalar)}


def file_text(order: WorkOrder) -> str:
    """Returns the text of the order's `opened_file`, or else of its layout."""
    name = order.opened_file or order.layout
    content, suffix = Files(order.files).read(Path(name), LARGEST_SOURCE), Path(name).suffix.lower()
    if name != order.layout and suffix in (".csv", ".tsv", ".txt"):
        return text_of_list(content, name, _reading(order))
    if suffix == ".po":
        from printkit.translation.po_file import catalog_text

        return catalog_text(content, name)
    return layout_text(content, name)[0]


def _reading(order: WorkOrder) -> Reading:
    """Returns how the layout reads the opened list, since it may name an encoding, and its language favors one."""
    settings = dict(order.pairs)
    language, encoding = settings.get("language"), settings.get(f"{OPTION_PREFIX}encoding")
    with suppress(LayoutError):
        root = load(order.layout, Files(order.files)).root
        language = language or text_at(root, "language")
        encoding = next(_encodings_of(root, Path(order.opened_file).name.casefold()), encoding)
    encoding = READING_OPTIONS["encoding"].accept("encoding", encoding or "auto", None)
    return Reading(
        header="auto", separator="auto", sheet="", problems=Problems(), encoding=encoding, language=language or "en"
    )


def _encodings_of(node: Node, file: str) -> Iterator[str]:
    """Yields the `encoding` of each mapping that names the file."""
    if isinstance(node, Scalar):
        return
    values = node.items if isinstance(node, Items) else [value for _, value in node.pairs.values()]
    names = [Path(each.text).name.casefold() for each in values if isinstance(each, Scalar)]
    if file in names and (encoding := text_at(node, "encoding")) and "$" not in encoding:
        yield encoding
    for value in values:
        yield from _encodings_of(value, file)

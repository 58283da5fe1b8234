"""Works out how to insert a block or a file at the cursor. With no cursor, it goes into a section that is printed."""

import json
import re
from contextlib import suppress

from printkit.block.base import Block
from printkit.block.kinds import class_of
from printkit.core.files import Files
from printkit.core.problems import LayoutError, Problems, mistake, quoted
from printkit.engine.plan.plan import make_plan
from printkit.loading import choices
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.load import load
from printkit.spec.spans import YamlSpan, spans_of
from printkit.web.editor.block_lists import BlockList, block_lists
from printkit.web.editor.list_edits import TextEdit, column_of, end_of_line, item_added
from printkit.web.orders import WorkOrder

LIST_FILE = re.compile(r"\.(csv|tsv|txt|xlsx|ods|docx)$", re.IGNORECASE)
# A snippet has this in place of the name of another section.
ANY_SECTION = "NAME-OF-A-SECTION"
# These blocks give their contents a space of a fixed size, which a picture fills.
FRAMING_KINDS = {"cards", "tuck-box", "board"}


def inserting_edit(order: WorkOrder) -> TextEdit:
    """Returns the edit that inserts the order's `snippet`, or else its `inserted_file`."""
    text, cursor = order.layout_content.decode(errors="replace"), order.cursor
    # The name is quoted, since it may have a # or a colon. A single dollar sign would start a placeholder.
    name = json.dumps(order.inserted_file.replace("$", "$$"), ensure_ascii=False)
    if not order.snippet and cursor is not None and _wants_value(text, cursor, name):
        return TextEdit(cursor, cursor, name, len(name))
    root = spans_of(text, order.layout)
    lists = block_lists(root)
    around = [each for each in lists if cursor is not None and _has_cursor(text, each, cursor)]
    if order.snippet and _needs_pages(order.snippet):
        around = [each for each in around if each.is_outermost]
    target = around[-1] if around else _printed_list(order, text, lists)
    snippet = _with_section_named(order.snippet, root, target) or _block_for(order.inserted_file, name, target)
    if target:
        begun = [each for each in target.blocks if around and _start_with_indent(text, each.start) <= (cursor or 0)]
        return item_added(text, target.value, next(reversed(begun or target.blocks), None), snippet)
    if (sections := root.get("sections")) is None:
        raise mistake("the layout has no 'sections'", hint="add that key, or click where the block should go")
    last = next(reversed(sections.children), None)
    return item_added(text, sections, last, "- blocks:\n    " + snippet.replace("\n", "\n    "))


def _wants_value(text: str, cursor: int, name: str) -> bool:
    """Says whether a name that is typed at the cursor would be a whole value, and not stand in place of a block."""
    before, after = text[cursor - column_of(text, cursor) : cursor], text[cursor : end_of_line(text, cursor)]
    if not (re.search(r"(?:[:,-] +|\[ *)$", before) and re.match(r" *(?:[,\]}#]|$)", after)):
        return False
    try:
        root = spans_of(text[:cursor] + name + text[cursor:], "")
    except LayoutError:
        # She may be halfway through a line, with its brackets still open.
        return before.count("[") + before.count("{") > (before + after).count("]") + (before + after).count("}")
    is_block = any(block.start == cursor for each in block_lists(root) for block in each.blocks)
    return not is_block and any(each.start == cursor for each in root.walk())


def _start_with_indent(text: str, index: int) -> int:
    """Returns the start of the index's line if only an indent and dashes come before it, and else the index."""
    start = index - column_of(text, index)
    return index if text[start:index].strip(" -") else start


def _has_cursor(text: str, blocks: BlockList, cursor: int) -> bool:
    """Says whether the cursor is in a list of blocks, in the rest of its last line, or indented on a line below it."""
    if cursor <= blocks.end:
        return cursor >= _start_with_indent(text, blocks.start)
    between = text[blocks.end : cursor]
    is_indented = column_of(text, cursor) >= column_of(text, blocks.start)
    return not re.sub("#.*", "", between).strip() and ("\n" not in between or is_indented)


def _needs_pages(snippet: str) -> bool:
    kind = class_of(snippet.removeprefix("- ").partition(":")[0])
    return issubclass(kind, Block) and (kind.needs_pages or kind.makes_cards)


def _printed_list(order: WorkOrder, text: str, lists: list[BlockList]) -> BlockList | None:
    """Returns the blocks of the last printed section before the cursor, or else of the first printed section."""
    sections = [each for each in lists if each.path == ("sections", "blocks")]
    # If the layout cannot be planned, nothing is printed until it is mended, and any section will do.
    with suppress(LayoutError):
        plan = make_plan(load(order.layout, Files(order.files)), choices(order.parsed_settings), Problems())
        places = [each.section.place() for each in plan.printed]
        printed = {(place.line, place.column) for place in places if place.file == order.layout}
        sections = [
            each
            for each in sections
            if (text.count("\n", 0, each.start) + 1, column_of(text, each.start) + 1) in printed
        ]
    passed = [each for each in sections if each.start <= (order.cursor or 0)]
    return next(iter(passed[-1:] or sections), None)


def _with_section_named(snippet: str, root: YamlSpan, target: BlockList | None) -> str:
    """Replaces ANY_SECTION in a snippet with the name of another section. A section with cards is preferred."""
    sections = root.get("sections")
    names = [
        (not any(each.get("cards") for each in section.walk()), name.start, name.value)
        for section in (sections.children if sections else ())
        if (name := section.get("name")) and not (target and section.start <= target.value.start <= section.end)
    ]
    return snippet.replace(ANY_SECTION, json.dumps(min(names)[2], ensure_ascii=False)) if names else snippet


def _block_for(file: str, name: str, target: BlockList | None) -> str:
    if LIST_FILE.search(file):
        return f"- table: {{rows: {{file: {name}}}}}"
    if not PICTURE_NAME.fullmatch(file):
        hint = "click in the layout where its name belongs, after a key's colon and a space, and try again"
        raise mistake(f"{quoted(file)} is neither a picture nor a list, so no block prints it", hint=hint)
    if target and FRAMING_KINDS.intersection(target.path):
        return f"- image: {{file: {name}}}"
    is_on_page = not target or target.path == ("sections", "blocks")
    return f"- image: {{file: {name}, size: {60 if is_on_page else 25}mm}}"

"""Finds the list among a Word document's paragraphs, and leaves out titles, headings and instructions."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.lists.read.word.body import Look, WordParagraph

TYPED_BULLET_OR_NUMBER = re.compile(r"(?:\(?\d{1,4}[.)]|[-–•*])\s")
# People press Tab until the meanings line up, and may add a dash.
TABS = re.compile(r"(?: [-–—=])?(?<! ) *\t\s*(?:[-–—=]\s+)?")
SEPARATOR = re.compile(r"\t| [-–—=→] ")
# This matches a blank to fill in, such as "Name: ______".
FORM_FIELD = re.compile(r"[^\W\d_]+(?: ?:\s*[_.…]{3}|\s*_{5,}+\s*(?:$|[^\W\d_]+:?\s*_{5}))")
FEWEST_WORDS_IN_A_SENTENCE = 3
# It takes this many similar lines or entries to tell how a list is written.
FEWEST_IN_A_PATTERN = 3
# Titles and instructions may take up this many paragraphs above the list.
MOST_LINES_ABOVE = 6
# This font size, in points, is assumed for text that states none.
DEFAULT_FONT_SIZE = 12


class FoundEntry(NamedTuple):
    # This is the entry as one line of text, with a tab between its columns.
    line: str
    paragraphs: list[WordParagraph]


def entries_in(paragraphs: list[WordParagraph], is_class_list: bool) -> list[FoundEntry]:
    """Finds a glossary, or else a numbered or bulleted list, or else plain lines."""
    if glossary := _glossary(paragraphs):
        return glossary
    body = [each for each in paragraphs if not each.is_heading] or paragraphs
    items = _without_instructions([each for each in body if _is_item(each)])
    plain = _without_remarks([each for each in body if not _is_item(each)])
    plain_count = sum(len(each.lines) for each in plain if not _is_prose(each))
    # Numbered sentences above a longer list of plain words tell pupils what to do with those words.
    if all(map(_is_prose, items)) and len(items) < plain_count:
        return _plain_entries(plain)
    if len(items) > 1 and 2 * len(items) >= plain_count:
        return _item_entries(items, body, is_class_list)
    return _plain_entries(_without_remarks(body))


def _entry(*paragraphs: WordParagraph) -> FoundEntry:
    return FoundEntry(TABS.sub("\t", "\t".join(line for each in paragraphs for line in each.lines)), list(paragraphs))


def _plain_entries(paragraphs: list[WordParagraph]) -> list[FoundEntry]:
    return [FoundEntry(TABS.sub("\t", line), [each]) for each in paragraphs for line in each.lines]


def _is_item(paragraph: WordParagraph) -> bool:
    """Says whether a paragraph has a bullet or a number, whether Word made it or someone typed it."""
    return paragraph.level is not None or bool(TYPED_BULLET_OR_NUMBER.match(paragraph.text))


def _has_separator(paragraph: WordParagraph) -> bool:
    return bool(SEPARATOR.search(paragraph.text)) or ": " in paragraph.text


def _is_prose(paragraph: WordParagraph) -> bool:
    """Says whether a paragraph is a sentence or a label, and not a word with its meaning."""
    text = paragraph.text
    is_sentence = text.endswith((".", "!")) and len(text.split()) >= FEWEST_WORDS_IN_A_SENTENCE
    return (is_sentence or text.endswith((":", "：", "。"))) and not SEPARATOR.search(text)


def _is_true_of_most(test: Callable[[WordParagraph], bool], paragraphs: list[WordParagraph]) -> bool:
    return sum(map(test, paragraphs)) > len(paragraphs) / 2


def _glossary(paragraphs: list[WordParagraph]) -> list[FoundEntry]:
    """Finds words in bold or as headings, each with its meaning in the next paragraph."""

    def stands_out(paragraph: WordParagraph) -> bool:
        return paragraph.is_heading or paragraph.look.is_bold

    by_look: dict[tuple[Look, bool], list[FoundEntry]] = {}
    for word, meaning in pairwise(paragraphs):
        is_meaning = not (stands_out(meaning) or _is_item(meaning) or meaning.lines[1:])
        if stands_out(word) and not SEPARATOR.search(word.text) and is_meaning:
            by_look.setdefault((word.look, word.is_heading), []).append(_entry(word, meaning))
    entries = max(by_look.values(), key=len, default=[])
    # A plain list may have a few hard words in bold, so it is a glossary only if the pairs make up most of it.
    fills_document = len(paragraphs) - 2 * len(entries) <= min(len(entries), MOST_LINES_ABOVE)
    return entries if len(entries) >= FEWEST_IN_A_PATTERN and fills_document else []


def _without_instructions(items: list[WordParagraph]) -> list[WordParagraph]:
    """Leaves out each run of numbered or of bulleted items that is all sentences, unless no item would remain.

    Such sentences are instructions to the pupils. A nested list is kept whole.
    """
    if any(item.level for item in items):
        return items
    lists = [list(group) for _, group in groupby(items, lambda item: item.is_numbered)]
    return [item for each in lists if not all(map(_is_prose, each)) for item in each] or items


def _item_entries(items: list[WordParagraph], body: list[WordParagraph], is_class_list: bool) -> list[FoundEntry]:
    """Makes an entry of each list item.

    The items that are indented below an item become its further columns. So does the plain paragraph after an item, if
    every item is followed by one.
    """
    start = next(index for index, each in enumerate(body) if each is items[0])
    words, meanings = body[start::2][: len(items)], body[start + 1 :: 2][: len(items)]
    if words == items and len(meanings) == len(items) and not any(map(_is_item, meanings)):
        return list(map(_entry, words, meanings))
    groups: list[list[WordParagraph]] = []
    for item in items:
        if groups and (item.level or 0) > (groups[-1][0].level or 0):
            groups[-1].append(item)
        else:
            groups.append([item])
    # A few items with many subitems each are only headings. In a class list, though, they may be pupils with notes.
    are_groups = not is_class_list and min(map(len, groups)) > max(FEWEST_IN_A_PATTERN, len(groups))
    if are_groups and not _is_true_of_most(_is_prose, items):
        return [_entry(item) for group in groups for item in group[1:]]
    return [_entry(*group) for group in groups]


def _without_remarks(paragraphs: list[WordParagraph]) -> list[WordParagraph]:
    """Leaves out blanks to fill in, and the titles and remarks that stand above or below the entries.

    A remark is a sentence or a label, such as an instruction, that is written differently from the entries.
    """
    paragraphs = [each for each in paragraphs if not FORM_FIELD.match(each.text)]
    lines = [each._replace(text=line) for each in paragraphs for line in each.lines]
    if len(lines) < FEWEST_IN_A_PATTERN:
        return paragraphs
    have_separators, are_sentences = _is_true_of_most(_has_separator, lines), _is_true_of_most(_is_prose, lines)
    looks = Counter(line.look for line in lines)
    usual_size = looks.most_common(1)[0][0].size or DEFAULT_FONT_SIZE
    gaps = [index for index, each in enumerate(paragraphs) if index and each.follows_empty_line]

    def is_remark(index: int) -> bool:
        paragraph = paragraphs[index]
        if not _is_prose(paragraph) or len(paragraph.lines) >= FEWEST_IN_A_PATTERN:
            return False
        if have_separators:
            return not _has_separator(paragraph)
        return not are_sentences or (gaps == [index + 1] and index < FEWEST_IN_A_PATTERN < len(lines) - index)

    def is_title(index: int) -> bool:
        look = paragraphs[index].look
        # A bold line with a tab is the header of the columns below it.
        stands_out = (
            look.is_bold or look.is_centered or (look.size or DEFAULT_FONT_SIZE) > usual_size
        ) and "\t" not in paragraphs[index].text
        return (
            stands_out and looks[look] < len(lines) / 2 and all(each.look != look for each in paragraphs[index + 2 :])
        )

    start, end = 0, len(paragraphs)
    while start < min(end - 1, MOST_LINES_ABOVE) and (is_title(start) or is_remark(start)):
        start += 1
    # A title may look like any entry. If all remarks stand right below the first line, that line is a title.
    remarks = [index for index in range(start, end - 1) if is_remark(index)]
    if remarks and remarks[-1] <= start + len(remarks) and remarks[-1] < len(lines) / 2:
        start = remarks[-1] + 1
    # Among plain words, a last sentence may be a phrase to learn, unless it is set apart.
    while end - 1 > start and is_remark(end - 1) and (have_separators or paragraphs[end - 1].follows_empty_line):
        end -= 1
    return paragraphs[start:end]

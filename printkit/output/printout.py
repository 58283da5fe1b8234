"""Describes what a build has printed, so that a later build can prove that its keys belong to those sheets."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby
from typing import Any, NamedTuple

from printkit.core.frame import Frame, Placed, Record, text_of
from printkit.core.page import Page
from printkit.impose.sheet import Sheet

# These kinds of record are the answer keys, the caller's sheet of bingo and the words of a spelling test.
KEY_KINDS = ("answer", "caller", "read-out-list")
# A later printkit may word these differently, and the puzzles are still the same.
WORDING_KINDS = ("text", "field")
# These facts of a key differ between a class set and one pupil's pages.
OWNER_FACTS = ("pupil", "pupils", "group")


class Fingerprint(NamedTuple):
    """Identifies the content of one copy, whatever its wording and its place on the paper."""

    # These are the marks of the puzzles, and a hash for each section with keys that has unmarked content, as bingo has.
    puzzles: list[str]
    # Each other section has a hash here. No key depends on it.
    others: list[str]


@dataclass(frozen=True)
class Printout:
    """A printout holds the pages that a build has laid out, and what is known of their keys."""

    pages: Sequence[Page]
    # These are the names of the sections that have keys, or puzzles with keys.
    keyed_sections: Collection[str]
    # This is true if a section that is not printed has keys for these pages.
    lacks_keys: bool

    def fingerprints(self) -> dict[str, Fingerprint]:
        """Returns a fingerprint for each pupil's name. A copy with no name has such as "#2", and the class's "#0"."""
        found: dict[str, Fingerprint] = defaultdict(lambda: Fingerprint([], []))
        unmarked: dict[tuple[str, str], set[str]] = defaultdict(set)
        for page in self.pages:
            of_page = page.origin.pupil or f"#{page.origin.copy}"
            found.setdefault(of_page, Fingerprint([], []))
            for frame, record in _records(_frames(page)):
                facts: Any = record.facts
                # A bingo card or a key stands among the class's pages, and is still a pupil's.
                for owner in facts.get("pupils") or [facts.get("pupil") or of_page]:
                    # A board's mark is only the start of its code.
                    if mark := facts.get("code") or facts.get("mark"):
                        found[owner].puzzles.append(_hash([mark]) if "code" in facts else mark)
                    elif facts and record.kind not in WORDING_KINDS:
                        unmarked[owner, page.origin.section].add(_content(frame, record))
        for (owner, section), contents in unmarked.items():
            (found[owner].puzzles if section in self.keyed_sections else found[owner].others).append(_hash(contents))
        return {owner: Fingerprint(*(sorted(set(part)) for part in each)) for owner, each in found.items()}

    def marks(self) -> list[str]:
        """Returns the marks that the pages show, in their order."""
        marks = []
        for page in self.pages:
            facts = [record.facts for _, record in _records(_frames(page)) if record.facts.get("mark")]
            # A board may be printed without its code.
            text = "".join(map(text_of, _frames(page))) if any("code" in each for each in facts) else ""
            marks += [str(each["mark"]) for each in facts if "code" not in each or str(each["mark"]) in text]
        return list(dict.fromkeys(marks))


def key_pages(pages: Iterable[Page]) -> list[Page]:
    """Returns the pages of each section from its first key on, since a long key has a record only where it starts."""
    sections = (own for _, own in groupby(pages, lambda page: page.origin))
    return [page for own in sections for page in dropwhile(lambda page: not _has_key(_frames(page)), own)]


def first_sheet_with_key(sheets: Sequence[Sheet]) -> int | None:
    """Returns the number, from 1, of the PDF's first page that has a key."""
    return next((number for number, sheet in enumerate(sheets, 1) if _has_key([sheet.frame])), None)


def _has_key(frames: Iterable[Frame]) -> bool:
    return any(record.kind in KEY_KINDS for _, record in _records(frames))


def _frames(page: Page) -> list[Frame]:
    backs = (card.card.back for card in page.cards if card.card and card.card.back)
    return [*(item.frame for item in page.items), *page.cards, *backs]


def _records(frames: Iterable[Frame]) -> Iterator[tuple[Frame, Record]]:
    """Yields each frame that has a record, in reading order. Like the manifest, it looks into no figure or stamp."""
    waiting = list(frames)[::-1]
    while waiting:
        frame = waiting.pop()
        if frame.record:
            yield frame, frame.record
        if frame.role != "Figure":
            waiting += [item.frame for item in reversed(frame.items) if type(item) is Placed and not item.frame.stamp]


def _content(frame: Frame, record: Record) -> str:
    facts = {name: value for name, value in record.facts.items() if name not in OWNER_FACTS}
    # The facts of a card give only its row in the list. Where its lines break does not count.
    text = "".join(text_of(frame).split()) if record.kind == "card" else ""
    return json.dumps([record.kind, facts, text], sort_keys=True)


def _hash(contents: Iterable[str]) -> str:
    return hashlib.sha256(json.dumps(sorted(contents)).encode()).hexdigest()[:10]

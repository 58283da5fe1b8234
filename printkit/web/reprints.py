"""Describes a build for the page's record of a printout, and makes its keys or a pupil's pages from that record."""

import hashlib
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from printkit.core.problems import mistake
from printkit.core.progress import Progress
from printkit.web.orders import WorkOrder

if TYPE_CHECKING:
    from printkit.result import Result


def described_printout(result: "Result", order: WorkOrder) -> dict[str, Any]:
    """Returns what the page stores with a PDF that is printed."""
    printout, fingerprints = result.printout, result.printout.fingerprints()
    # These may have come from a default, which a later printkit or another computer need not share.
    used = {"seed": result.seed, "size": result.size, "language": order.arguments.get("language")}
    pairs = [*(pair for pair in order.pairs if pair[0] not in used), *(pair for pair in used.items() if pair[1])]
    return {
        "settings": urlencode(pairs),
        "digest": _digest(result.pdf),
        # The page stores a file once, however many printouts were made from it.
        "file_digests": {name: _digest(content) for name, content in order.files.items()},
        "marks": printout.marks(),
        "pupils": [name for name in dict.fromkeys(result.pupils) if name in fingerprints],
        "first_key_page": result.first_key_page,
        "lacks_keys": printout.lacks_keys,
        "fingerprints": json.dumps(fingerprints, separators=(",", ":"), ensure_ascii=False),
    }


def keys(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Makes the keys of a printout alone, if every copy would have the same puzzles as it had."""
    printed = _printed(order)
    result = _build(order, progress, keys_only=True)
    return _if_unchanged(result, {owner: puzzles for owner, (puzzles, _) in printed.items()})


def reprint(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Makes the pages of the order's `pupil` again, or else all pages, if they would have the same content."""
    printed = _printed(order)
    result = _build(order, progress, keys_only=False)
    owners = order.arguments.get("pupil") or printed
    # A record of several pupils' pages has their names as they were typed.
    owners = owners if set(owners) <= printed.keys() else printed
    return _if_unchanged(result, {owner: printed[owner][0] | printed[owner][1] for owner in owners})


def _build(order: WorkOrder, progress: Progress | None, keys_only: bool) -> "Result":
    from printkit import loading, pipeline

    settings = order.parsed_settings
    with loading.loaded(order.source, order.files, settings) as source:
        return pipeline.run(source, loading.choices(settings), loading.setup(settings), progress, keys_only)


def _printed(order: WorkOrder) -> dict[str, tuple[set[str], set[str]]]:
    """Reads the fingerprints that `described_printout` wrote."""
    try:
        printed = {owner: (set(puzzles), set(others)) for owner, (puzzles, others) in json.loads(order.printed).items()}
    except (ValueError, TypeError, AttributeError):
        printed = {}
    if not printed:
        raise mistake("the record of this printout is damaged, so its marks cannot be checked")
    return printed


def _if_unchanged(result: "Result", wanted: Mapping[str, set[str]]) -> dict[str, Any]:
    """Returns the PDF only if each copy still has all its printed content. It may have more, such as added keys."""
    now = {owner: {*each.puzzles, *each.others} for owner, each in result.printout.fingerprints().items()}
    if any(owner not in now or not had <= now[owner] for owner, had in wanted.items()):
        return {"is_changed": True}
    return {
        "is_changed": False,
        "content": result.pdf,
        "pages": result.page_sizes,
        "two_sides": result.two_sides and result.two_sides._asdict(),
        "first_key_page": result.first_key_page,
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]

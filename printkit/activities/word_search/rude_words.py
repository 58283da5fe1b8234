"""The rude words that a grid must not spell. rude/README.md says where they are from."""

import gzip
from functools import cache
from pathlib import Path

from printkit.activities.word_search.rules.grid import SHORTEST_RUDE, RudeWords

FIRST_SOURCE, OTHER_SOURCES = "words", ("cuss", "badwords", "playground")
# Nearly any three letters are rude in some language, so the short words count only where pupils know them.
SHORTEST_FOREIGN = 4
# English is known everywhere, and only Cyrillic letters spell Russian.
ALWAYS_KNOWN = ("en", "ru")
OTHER_CODES = {"nb": "no", "nn": "no", "tl": "fil"}


@cache
def rude_words(language: str) -> RudeWords:
    """Returns the words that are banned on a sheet in this language, without their spaces."""
    code = language.partition("-")[0].lower()
    known = {*ALWAYS_KNOWN, OTHER_CODES.get(code, code)}
    first = _read(FIRST_SOURCE)
    listed = first + [entry for source in OTHER_SOURCES for entry in _read(source)]
    banned = {word for own, word in listed if len(word) >= (SHORTEST_RUDE if own in known else SHORTEST_FOREIGN)}
    return RudeWords(
        banned=frozenset(banned | {word.replace("ß", "ss") for word in banned}),
        avoided_first=frozenset(word for own, word in first if own in known and len(word) >= SHORTEST_RUDE),
    )


def _read(source: str) -> list[tuple[str, str]]:
    lines = gzip.decompress((Path(__file__).parent / "rude" / f"{source}.tsv.gz").read_bytes()).decode().splitlines()
    phrases = (line.partition("\t") for line in lines)
    return [(language, "".join(filter(str.isalnum, phrase))) for language, _, phrase in phrases]

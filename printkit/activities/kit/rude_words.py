"""Loads the rude words that a puzzle must not spell. rude/README.md says where they are from."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

# The names of the files in rude/. The first gives `RudeWords.avoided_first`, so it must never change.
FIRST_SOURCE, OTHER_SOURCES = "words", ("cuss", "badwords", "playground")
# A rude word with fewer letters than this is not banned.
SHORTEST_RUDE = 3
# Nearly any three letters are rude in some language, so a word of a language that pupils do not know needs this many.
SHORTEST_FOREIGN = 4
# English is known everywhere, and only Cyrillic letters spell Russian.
ALWAYS_KNOWN = ("en", "ru")
# The files list these languages under another code.
CODE_ALIASES = {"nb": "no", "nn": "no", "tl": "fil"}


class RudeWords(NamedTuple):
    banned: frozenset[str]
    # The banned words that the first draft of a grid avoids. Printed seeds depend on this set, so it never changes.
    avoided_first: frozenset[str]


@cache
def rude_words(language: str) -> RudeWords:
    """Returns the words that are banned on a sheet in this language, without their spaces."""
    code = language.partition("-")[0].lower()
    known = {*ALWAYS_KNOWN, CODE_ALIASES.get(code, code)}
    first = _read(FIRST_SOURCE)
    listed = first + [entry for source in OTHER_SOURCES for entry in _read(source)]
    banned = {
        word
        for word_language, word in listed
        if len(word) >= (SHORTEST_RUDE if word_language in known else SHORTEST_FOREIGN)
    }
    return RudeWords(
        banned=frozenset(banned | {word.replace("ß", "ss") for word in banned}),
        avoided_first=frozenset(
            word for word_language, word in first if word_language in known and len(word) >= SHORTEST_RUDE
        ),
    )


def _read(source: str) -> list[tuple[str, str]]:
    """Returns the language code and the word, without spaces or punctuation, of each line in a file of rude words."""
    lines = gzip.decompress((Path(__file__).parent / "rude" / f"{source}.tsv.gz").read_bytes()).decode().splitlines()
    phrases = (line.partition("\t") for line in lines)
    return [(language, "".join(filter(str.isalnum, phrase))) for language, _, phrase in phrases]

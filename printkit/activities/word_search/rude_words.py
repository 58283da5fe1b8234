"""The rude words that a grid must not spell. rude/README.md says where they are from."""

import gzip
from functools import cache
from pathlib import Path

SHORTEST = 3
OTHER_CODES = {"nb": "no", "nn": "no", "tl": "fil"}


@cache
def rude_words(language: str) -> tuple[str, ...]:
    """Without their spaces. English counts on every sheet, and so does Russian, which only Cyrillic can spell."""
    code = language.partition("-")[0].lower()
    wanted = {"en", "ru", OTHER_CODES.get(code, code)}
    lines = gzip.decompress((Path(__file__).parent / "rude" / "words.tsv.gz").read_bytes()).decode().splitlines()
    phrases = (phrase for own, _, phrase in (line.partition("\t") for line in lines) if own in wanted)
    words = ("".join(filter(str.isalnum, phrase)) for phrase in phrases)
    return tuple(word for word in words if len(word) >= SHORTEST)

"""Finds where Thai words end. Thai has no spaces between words, so this looks the words up in a list.

The list is words_th.txt of PyThaiNLP 5.4.1, compressed but unchanged. It is in the public domain (CC0 1.0).
"""

import gzip
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

# A cluster is a consonant with the vowels around it, its marks and any of WORD_ENDINGS. It is never split.
CLUSTER = re.compile("[\u0e40-\u0e44]*.[\u0e2f-\u0e3a\u0e45-\u0e4e]*")
# These characters repeat or abbreviate the word before them.
WORD_ENDINGS = "\u0e46\u0e2f"
# The length of a word is counted in clusters.
LONGEST_WORD = 20


@cache
def _words() -> frozenset[str]:
    listed = gzip.decompress(Path(__file__).with_name("thai_words.txt.gz").read_bytes()).decode("utf-8-sig")
    # The list also has each letter of the alphabet, which must not count as a word.
    return frozenset(word for word in listed.splitlines() if len(word) > 1)


def thai_breaks(text: str) -> list[int]:
    """Returns the positions between two known words. A name that the list lacks stays joined to its neighbors."""
    words = _words()
    edges = [0, *(match.end() for match in CLUSTER.finditer(text))]
    # For each edge, this holds the best way to split the text before it into pieces, as three numbers: the clusters
    # that are in no known word, the pieces, and the edge where the last piece starts. Fewer is better, in that order.
    best = [(0, 0, 0)]
    for end in range(1, len(edges)):
        unknown, pieces, _ = best[-1]
        splits = [(unknown + 1, pieces + 1, end - 1)]
        for start in range(max(0, end - LONGEST_WORD), end):
            if text[edges[start] : edges[end]].rstrip(WORD_ENDINGS) in words:
                splits.append((best[start][0], best[start][1] + 1, start))
        best.append(min(splits))
    cuts = [len(edges) - 1]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][2])
    # A piece is a known word if it adds no unknown cluster.
    known = [(start, end) for start, end in pairwise(reversed(cuts)) if best[start][0] == best[end][0]]
    return [edges[end] for (_, end), (start, _) in pairwise(known) if end == start]

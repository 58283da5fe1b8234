"""Runs Unicode's own tests of the bidirectional algorithm.

    python3 run.py python tools/check_bidi.py /usr/share/unicode

The folder holds BidiCharacterTest.txt and BidiTest.txt, as Debian's package unicode-data installs them.
"""

import sys
from pathlib import Path
from unicodedata import bidirectional

from printkit.text.bidi import paragraph_levels
from printkit.text.direction import levels_of, visual_order

# BidiTest.txt gives only the characters' classes.
EXAMPLES = {bidirectional(char): char for char in map(chr, reversed(range(0x2070)))}


def rows(path):
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def character_cases(folder):
    for row in rows(folder / "BidiCharacterTest.txt"):
        codes, direction, _, levels, order = row.split(";")
        text = "".join(chr(int(code, 16)) for code in codes.split())
        yield text, (0, 1, None)[int(direction)], levels.split(), order.split()


def class_cases(folder):
    wanted = {}
    for row in rows(folder / "BidiTest.txt"):
        if row.startswith("@"):
            name, _, values = row.partition(":")
            wanted[name] = values.split()
            continue
        kinds, directions = row.split(";")
        for bit, base in ((1, None), (2, 0), (4, 1)):
            if int(directions) & bit:
                yield "".join(map(EXAMPLES.get, kinds.split())), base, wanted["@Levels"], wanted["@Reorder"]


def passes(text, base, wanted_levels, wanted_order):
    levels, found_base = paragraph_levels(text, base)
    # Where the first letter gives the same direction, the quick way that builds take must agree.
    if found_base == paragraph_levels(text)[1] and any(quick := levels_of(text)[0]) and quick != levels:
        return False
    kept = [at for at, level in enumerate(wanted_levels) if level != "x"]
    order = [kept[index] for index in visual_order([levels[at] for at in kept])]
    return all(levels[at] == int(wanted_levels[at]) for at in kept) and order == list(map(int, wanted_order))


if __name__ == "__main__":
    failures = 0
    for name, cases in (("BidiCharacterTest.txt", character_cases), ("BidiTest.txt", class_cases)):
        results = [passes(*case) for case in cases(Path(sys.argv[1]))]
        print(f"{name}: {sum(results):,} of {len(results):,} pass")
        failures += results.count(False)
    sys.exit(bool(failures))

"""Builds every pack and example with all of its sections: python3 run.py python tools/build_everything.py FOLDER"""

import sys
from pathlib import Path

import printkit
from printkit.core.resources import CALIBRATION, EXAMPLES, STARTER, packs

# Between them, they use both papers, all inks, a translation, large print, and the impositions that change the tags.
WAYS = {
    "a4": {"size": "a4"},
    "letter": {"size": "letter", "ink": "gray", "duplex": "short"},
    "poster": {"size": "a3", "ink": "outline", "duplex": "fold", "poster": "2x1"},
    "large-french": {"size": "a4", "language": "fr", "large_print": True},
}


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for path in (*packs().values(), STARTER, CALIBRATION, *sorted(EXAMPLES.glob("*.yaml"))):
        plain = printkit.build(path)
        for name, choices in WAYS.items():
            # A booklet cannot be a poster.
            if "poster" not in choices or "staple" not in plain.how_to_print:
                pdf = printkit.build(path, include=list(plain.sections), **choices).pdf
                (folder / f"{path.stem}-{name}.pdf").write_bytes(pdf)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

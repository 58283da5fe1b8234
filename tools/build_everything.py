"""Builds every pack and example with all of its sections: python3 run.py python tools/build_everything.py FOLDER"""

import sys
from pathlib import Path

import printkit
from printkit.core.resources import CALIBRATION, STARTER, examples, packs

# Between them, they use both papers, all inks, a translation, large print, and the impositions that change the tags.
WAYS = {
    "a4": {"size": "a4"},
    "letter": {"size": "letter", "ink": "gray", "duplex": "short"},
    "poster": {"size": "a3", "ink": "outline", "duplex": "fold", "poster": "2x1"},
    "large-french": {"size": "a4", "language": "fr", "large_print": True},
}


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for path in (*packs().values(), STARTER, CALIBRATION, *examples().values()):
        plain = printkit.build(path)
        is_booklet = "staple" in plain.how_to_print
        for name, choices in WAYS.items():
            # A booklet cannot be a poster.
            if "poster" not in choices or not is_booklet:
                # A box is never scaled, so it suits neither a poster nor the enlarged cards of large print.
                left_out = {"box"} & set(plain.sections) if {"poster", "large_print"} & set(choices) else set()
                # The optional sections of a booklet are only there to be pictured.
                wanted = set() if is_booklet else set(plain.sections) - left_out
                pdf = printkit.build(path, include=sorted(wanted), without=sorted(left_out), **choices).pdf
                (folder / f"{path.stem}-{name}.pdf").write_bytes(pdf)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Builds that several folders of tests need."""

import printkit
from printkit.core.resources import packs

# The weeks only gather other packs, so a test of how each looks need not draw them all again.
SINGLE_PACKS = [pack for pack in packs() if pack not in ("week", "first-words")]


def short(pack, **choices):
    """A pack with few of its repeating pages."""
    options = {"wall-off": {"small": 1, "large": 1}, "bingo": {"cards": 4}, "week": {"cards": 2}}.get(pack)
    return printkit.build(pack, options=options, **choices)

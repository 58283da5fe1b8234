"""Builds that several folders of tests need."""

import printkit


def short(pack, **choices):
    """A pack with few of its repeating pages."""
    options = {"wall-off": {"small": 1, "large": 1}, "bingo": {"cards": 4}, "week": {"cards": 2}}.get(pack)
    return printkit.build(pack, options=options, **choices)

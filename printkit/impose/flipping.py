"""Knows how a sheet is flipped between its two sides, for the backs of both cards and pieces."""

from printkit.core.geometry import Box, Duplex, Size


def flips_sideways(paper: Size, duplex: Duplex) -> bool:
    """Says whether the paper flips left to right.

    If it flips top to bottom instead, a back is printed upside down, so that its card or piece turns like a page.
    """
    return (paper.width < paper.height) == (duplex != "short")


def box_behind(box: Box, paper: Size, duplex: Duplex) -> Box:
    """Returns the box on the back of a sheet that lies behind this box on its front."""
    if flips_sideways(paper, duplex):
        return box._replace(x=paper.width - box.x - box.width)
    return box._replace(y=paper.height - box.y - box.height)


def flip_note(duplex: Duplex) -> str:
    """Returns the key of the footer's note that says which edge to flip the paper on."""
    return "flip-short" if duplex == "short" else "flip-long"

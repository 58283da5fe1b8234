"""Makes the side of a sheet that has the backs of its pieces, wherever on the page those lie."""

import cmath
import math
from collections.abc import Iterator

from printkit.core.frame import Frame, Placed, centered, walk
from printkit.core.geometry import Duplex
from printkit.impose.flipping import box_behind, flip_note, flips_sideways
from printkit.impose.sheet import Draft


def with_backs(front: Draft, duplex: Duplex) -> Iterator[Draft]:
    """Yields a side, followed by the side with the backs of its pieces if they have any."""
    paper = front.size
    backs: list[Placed] = []
    for piece, corner, factor in walk(Frame(*paper, front.items)) if front.is_true_size else ():
        if piece.back:
            middle = corner + factor * complex(piece.width, piece.height) / 2
            turn = -math.degrees(cmath.phase(factor))
            backs.append(
                centered(piece.back, paper.width - middle.conjugate(), abs(factor), turn)
                if flips_sideways(paper, duplex)
                else centered(piece.back, paper.height * 1j + middle.conjugate(), abs(factor), turn + 180)
            )
    if not backs:
        yield front
        return
    front = front._replace(side="front", note=flip_note(duplex))
    yield front
    # The back's footer lies behind the front's, where there are no pieces.
    footer = front.footer if flips_sideways(paper, duplex) else box_behind(front.footer, paper, duplex)
    yield front._replace(items=tuple(backs), footer=footer, side="back", sharing_key=None)

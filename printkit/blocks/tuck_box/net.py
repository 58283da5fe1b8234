"""Works out the flat shape that folds into a tuck box, as it is seen from the outside.

The left, the front, the right, the back and the glue tab lie in a row. The top and the bottom hang on the front, so
that a picture can run on over them, and they tuck in at the back, which has the thumb notch.
"""

from typing import NamedTuple

from printkit.core.geometry import CLOSE, Box, Path, arc, line, moved

# All of these are in mm. A small box has smaller flaps.
LONGEST_TUCK, WIDEST_GLUE_TAB, LONGEST_DUST_FLAP, LARGEST_NOTCH = 15.0, 12.0, 14.0, 8.0
# A flap is this much narrower on each side than the opening that it goes into.
PLAY = 0.6


class BoxNet(NamedTuple):
    """Holds the box's inside lengths in mm. The origin of all points is the top left corner of the front."""

    width: float
    height: float
    depth: float

    @property
    def tuck(self) -> float:
        return min(LONGEST_TUCK, self.height / 3)

    @property
    def notch(self) -> float:
        """This is the radius of the thumb notch. The tuck flap is longer, and so closes the notch from behind."""
        return min(LARGEST_NOTCH, self.width / 6, self.height / 6)

    @property
    def faces(self) -> dict[str, Box]:
        width, height, depth = self
        return {
            "front": Box(0, 0, width, height),
            "back": Box(width + depth, 0, width, height),
            "left": Box(-depth, 0, depth, height),
            "right": Box(width, 0, depth, height),
            "top": Box(0, -depth, width, depth),
            "bottom": Box(0, height, width, depth),
        }

    @property
    def glue_tab(self) -> Box:
        """The tab is glued to the inside of the left face, and so is narrower than that face."""
        return Box(2 * self.width + self.depth, 0, min(WIDEST_GLUE_TAB, self.depth - PLAY), self.height)

    @property
    def glue_corners(self) -> list[complex]:
        x, _, width, height = self.glue_tab
        slope = min(width / 2, height / 4)
        return [complex(x, 0), complex(x + width, slope), complex(x + width, height - slope), complex(x, height)]

    @property
    def bounds(self) -> Box:
        reach, tab = self.depth + self.tuck, self.glue_tab
        return Box(-self.depth, -reach, self.depth + tab.x + tab.width, self.height + 2 * reach)

    @property
    def folds(self) -> list[tuple[complex, complex]]:
        width, height, depth = self
        upright = [(complex(x, 0), complex(x, height)) for x in (0, width, width + depth, 2 * width + depth)]
        hinges = ((-depth, 0), (0, width), (width, width + depth))
        level = [(complex(start, y), complex(end, y)) for y in (0, height) for start, end in hinges]
        return upright + level + [(complex(PLAY, y), complex(width - PLAY, y)) for y in (-depth, height + depth)]

    @property
    def outline(self) -> Path:
        """This is the one closed cut. It runs clockwise from the top left corner of the left face."""
        width, height, depth = self
        notch = arc(complex(1.5 * width + depth), self.notch, 180, -180)
        # The lower flaps are the upper ones, turned by half about the middle of the front.
        lower_flaps = moved(self._flaps, complex(width, height), -1)
        return (*self._flaps, *_continued(notch + line(*self.glue_corners) + lower_flaps), CLOSE)

    @property
    def _flaps(self) -> Path:
        """This is the upper edge of the left's dust flap, the top with its tuck flap, and the right's dust flap."""
        width, _, depth = self
        radius, end = min(self.tuck * 0.7, width / 4), -depth - self.tuck
        lid = (
            line(complex(0, -depth), complex(PLAY, -depth))
            + arc(complex(PLAY + radius, end + radius), radius, 180, 90)
            + arc(complex(width - PLAY - radius, end + radius), radius, 270, 90)
            + line(complex(width - PLAY, -depth), complex(width, -depth))
        )
        return self._dust_flap(-depth) + _continued(lid + self._dust_flap(width))

    def _dust_flap(self, left: float) -> Path:
        """Returns a flap that narrows, so that it parts from the lid beside it and lets the tuck flap pass."""
        depth = self.depth
        length, step = min(LONGEST_DUST_FLAP, self.width / 2 - PLAY, depth + self.tuck), min(1.2, depth / 8)
        half = (0j, complex(step, -step), complex(2 * step, -length))
        return moved(line(*half, *(depth - point.conjugate() for point in reversed(half))), left)


def _continued(path: Path) -> Path:
    """Joins the parts of a path to each other and to the path before it."""
    return tuple(("l" if verb == "m" else verb, points) for verb, points in path)

import math
from dataclasses import dataclass, replace

from printkit.block.cut_outs import DieOrSpinner, with_room_for_labels
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, figure
from printkit.core.geometry import CLOSE, Size, arc, circle, unit_vector
from printkit.core.paint import INK, LINE, NAMED, PAPER, tint
from printkit.core.problems import counted
from printkit.draw.labels import turnable_label
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field
from printkit.spec.values import Color, Length

MOST_FACES = 36
USUAL_COLORS = tuple(tint(NAMED[name], 0.7) for name in ("yellow", "blue", "pink", "green", "orange", "purple"))


@dataclass(frozen=True)
class Spinner(DieOrSpinner):
    """A wheel of equal slices. Hold a paper clip on its middle with a pencil, and flick the clip."""

    faces: tuple[str, ...] = field(
        tuple("123456"),
        "A word, a number, a `:symbol:` or a picture for each slice.",
        main=True,
        is_text=True,
        takes_list=True,
    )
    size: Length = field(90.0, "The width of the wheel.", low=30, high=400)
    colors: tuple[Color, ...] = field((), "For the slices; a short list repeats.")

    def check(self) -> None:
        if not 2 <= len(self.faces) <= MOST_FACES:
            raise self.mistake(
                "faces", f"this spinner has {counted(len(self.faces), 'face')}", f"give 2 to {MOST_FACES}"
            )

    def lay_out(self, pictures: dict[str, NamedPicture], area: Area, pen: Pen) -> list[Frame]:
        def draw(size: float, pen: Pen) -> list[Frame]:
            return [in_shared_sizes(replace(self, size=size)._wheel, pen)]

        return with_room_for_labels(draw, self.size, Size(1, 1), area, pen._replace(pictures=pictures))

    def _wheel(self, pen: Pen) -> Frame:
        radius, count = self.size / 2, len(self.faces)
        middle, sweep = (1 + 1j) * radius, 360 / count
        # The last slice must not have the first one's color.
        colors = self.colors or USUAL_COLORS[: 5 if count % 6 == 1 else 6]
        slices: list[Item] = []
        labels: list[Item] = []
        for index, face in enumerate(self.faces):
            angle = index * sweep - 90
            edge = arc(middle, radius - LINE / 2, angle - sweep / 2, sweep)
            slices.append(Shape((*edge, ("l", (middle,)), CLOSE), colors[index % len(colors)]))
            labels.append(self._label(face, middle, angle, pen))
        slices += [Shape(circle(middle, 3), PAPER), Shape(circle(middle, 0.8), INK, None)]
        wheel = figure(Frame(self.size, self.size, tuple(slices)), pen.say("alt-spinner", count=count))
        return Frame(self.size, self.size, (Placed(wheel), *labels), record=Record("spinner"))

    def _label(self, face: str, middle: complex, angle: float, pen: Pen) -> Placed:
        """Places a slice's label.

        The label is upright in a wide slice. In a narrow slice, a short label stands with its base toward the center,
        and words run along the radius.
        """
        radius, half_slice_tangent = self.size / 2, math.tan(math.pi / max(len(self.faces), 4))
        if len(self.faces) <= 4:
            words = turnable_label(face, self.faces, radius, Size(radius * 0.66, radius * 0.36), pen)
            return centered(words, middle + unit_vector(angle) * radius * 0.57)
        if all(len(each) <= 2 or each[0] == ":" or each in pen.pictures for each in self.faces):
            side = radius * min(0.4, 1.15 * half_slice_tangent)
            words = turnable_label(face, self.faces, side * 3, Size(side, side), pen)
            return centered(words, middle + unit_vector(angle) * (radius * 0.88 - side / 2), turn=angle + 90)
        room = Size(radius * 0.58, radius * min(0.5, 0.7 * half_slice_tangent))
        words = turnable_label(face, self.faces, radius * 0.5, room, pen)
        turn = angle + 180 * (90 < angle < 270)
        return centered(words, middle + unit_vector(angle) * radius * 0.63, turn=turn)

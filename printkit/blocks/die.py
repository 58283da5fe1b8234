from dataclasses import dataclass, replace

from printkit.block.build import Build
from printkit.block.cut_outs import DieOrSpinner, with_room_for_labels
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, figure, fold_line
from printkit.core.geometry import Size, polygon
from printkit.core.paint import PAPER, WASH
from printkit.draw.labels import turnable_label
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.draw.symbols import pips
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field
from printkit.spec.values import Length
from printkit.text.style import SMALLEST_SIZE, Style

# The net is a cross of three columns and four rows. These are the top left corners of the faces 1 to 6, placed so that
# opposite faces add up to 7.
FACES = (1 + 1j, 1, 1j, 2 + 1j, 1 + 2j, 1 + 3j)
# The cross's corners, clockwise.
BORDER = (1, 2, 2 + 1j, 3 + 1j, 3 + 2j, 2 + 2j, 2 + 3j, 2 + 4j, 1 + 4j, 1 + 3j, 1 + 2j, 2j, 1j, 1 + 1j)
# The edges of BORDER that carry a glue tab, each given by its first corner. Of two edges that meet, one has a tab. The
# bottom face has none, since it closes the cube like a lid.
TABS = (1, 2 + 1j, 3 + 1j, 3 + 2j, 1 + 2j, 2j, 1j)
FOLDS = ((1 + 1j, 2 + 1j), (1 + 2j, 2 + 2j), (1 + 3j, 2 + 3j), (1 + 1j, 1 + 2j), (2 + 1j, 2 + 2j))
# As a share of the cube's edge.
TAB_DEPTH = 0.22
# The size of the whole net, if the cube's edge is 1.
SPAN = Size(3 + 2 * TAB_DEPTH, 4 + TAB_DEPTH)


@dataclass(frozen=True)
class Die(DieOrSpinner):
    """The net of a cube, with tabs to fold and glue."""

    faces: tuple[str, ...] = field(
        (),
        "Up to six words, numbers, `:symbols:` or pictures. Default: pips.",
        main=True,
        is_text=True,
        takes_list=True,
    )
    size: Length = field(35.0, "The edge of the cube.", low=12, high=120)

    def check(self) -> None:
        if len(self.faces) > len(FACES):
            raise self.mistake("faces", f"a cube has 6 faces, not {len(self.faces)}", "a 'spinner' takes more")

    def prepare(self, build: Build) -> dict[str, NamedPicture]:
        if len(FACES) % (len(self.faces) or 1):
            message = f"{len(self.faces)} faces repeat unevenly on a cube, so the first come up more often"
            build.problems.warn(message, self.place("faces"), "give 2, 3 or 6, or use a 'spinner'")
        return super().prepare(build)

    def lay_out(self, pictures: dict[str, NamedPicture], area: Area, pen: Pen) -> list[Frame]:
        def draw(size: float, pen: Pen) -> list[Frame]:
            return replace(self, size=size)._net(pen)

        return with_room_for_labels(draw, self.size, SPAN, area, pen._replace(pictures=pictures))

    def _net(self, pen: Pen) -> list[Frame]:
        size, tab = self.size, self.size * TAB_DEPTH
        corner = complex(tab, tab)
        glue = pen.typesetter.fitted(pen.say("glue"), Style(max(SMALLEST_SIZE, tab), leading=1), size / 2, tab)
        items: list[Item] = [fold_line(corner + start * size, corner + end * size) for start, end in FOLDS]
        outline = []
        for start, end in zip(BORDER, (*BORDER[1:], BORDER[0]), strict=True):
            first, last, direction = corner + start * size, corner + end * size, complex(end - start)
            outline.append(first)
            if start in TABS:
                outline += (tips := [first + direction * tab * (1 - 1j), last - direction * tab * (1 + 1j)])
                middle = (first + last - direction * tab * 1j) / 2
                items += [Shape(polygon(first, *tips, last), WASH, None), fold_line(first, last)]
                items.append(centered(glue._replace(role="Artifact"), middle, turn=90 * direction.imag))
        net = figure(
            Frame(0, 0, (Shape(polygon(*outline), PAPER, None), *items, Shape(polygon(*outline)))), pen.say("alt-net")
        )
        faces = in_shared_sizes(self._faces, pen)
        labels = [
            Placed(face, tab + at.real * size, tab + at.imag * size) for face, at in zip(faces, FACES, strict=True)
        ]
        return [
            Frame(
                3 * size + 2 * tab, 4 * size + tab, (Placed(net), *labels), record=Record("die", lengths={"edge": size})
            )
        ]

    def _faces(self, pen: Pen) -> list[Frame]:
        size, faces = self.size, self.faces
        if not faces:
            return [figure(pips(count, size), str(count)) for count in range(1, len(FACES) + 1)]
        texts = [faces[index % len(faces)] for index in range(len(FACES))]
        labels = [turnable_label(text, faces, size * 1.4, Size(size * 0.84, size * 0.8), pen) for text in texts]
        return [Frame(size, size, (centered(label, (0.5 + 0.5j) * size),)) for label in labels]

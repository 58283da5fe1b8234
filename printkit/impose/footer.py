"""The quiet line that gives each sheet's pack, seed and page, with a ruler where size matters."""

from functools import cached_property

from printkit.blocks.shared.base import located
from printkit.core.frame import Frame, Placed, Shape, side_by_side
from printkit.core.geometry import line
from printkit.core.misfits import MissingGlyph
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place
from printkit.impose.sheet import Draft
from printkit.plan import Plan
from printkit.text.style import Style

STYLE = Style(7.5, leading=1.05)
GAP = 6.0
RULER_HEIGHT = 2.6
INCH = 25.4


class Footer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._labels: dict[str, Frame] = {}

    def placed(self, draft: Draft, page: int) -> Placed:
        words, box = self._plan.job.words, draft.footer
        copy = f"{words['copy']} {draft.part.context.copy}  ·  " if self._plan.job.copies > 1 else ""
        right = [self._ruler] if draft.is_true_size else []
        right += [self._label(words[draft.note])] if draft.note else []
        ending = side_by_side([*right, self._label(f"{copy}{words['page']} {page}")], GAP)
        length, height = max(box[2:]), min(box[2:])
        name = self._name(length - ending.width - GAP)
        items = (
            Placed(name, 0, (height - name.height) / 2),
            Placed(ending, length - ending.width, (height - ending.height) / 2),
        )
        frame = Frame(length, height, items, "Artifact")
        return Placed(frame, box.x, box.y) if box.width > box.height else Placed(frame, box.x, box.y + length, turn=-90)

    @cached_property
    def _ruler(self) -> Frame:
        """Centimeters above its line, and inches below."""
        middle = RULER_HEIGHT / 2
        path = line(middle * 1j, 2 * INCH + middle * 1j)
        for step, count, way in ((5, 10, -1j), (INCH / 2, 4, 1j)):
            for tick in range(count + 1):
                foot = complex(step * tick, middle)
                path += line(foot, foot + way * (middle - THIN_LINE) * (0.5 if tick % 2 else 1))
        scale = Frame(2 * INCH, RULER_HEIGHT, (Shape(path, weight=THIN_LINE),), stamp=True)
        return side_by_side([scale, self._label(self._plan.job.words["ruler"])], 1.5)

    def _name(self, room: float) -> Frame:
        """The title and the seed, cut short with a warning if they are too long."""
        plan = self._plan
        title, seed = plan.title[:200], plan.seed[:200]
        while (label := self._label(f"{title}  ·  {plan.job.words['seed']} {seed}")).width > room and len(
            title + seed
        ) > 2:
            message = "the title and the seed are too long for the footer, and are cut short there"
            plan.job.problems.warn(message, plan.layout.place("title"), "shorten one of them")
            title, seed = (title[:-2] + "…", seed) if len(title) > len(seed) else (title, seed[:-2] + "…")
        return label

    def _label(self, text: str) -> Frame:
        if text not in self._labels:
            try:
                self._labels[text] = self._plan.job.type.label(text, STYLE)
            except MissingGlyph as error:
                whole = self._plan.layout.place()
                raise located(error, Place(whole.file, lines=whole.lines)) from None
        return self._labels[text]

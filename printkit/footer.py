"""The quiet line that gives each sheet's pack, seed and page."""

from printkit.blocks.shared.base import located
from printkit.core.fonts import MissingGlyph
from printkit.core.frame import Frame, Placed
from printkit.core.problems import Place
from printkit.core.typeset import Style
from printkit.plan import Plan

STYLE = Style(7.5, leading=1.2)
GAP = 5.0


class Footer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._names: dict[float, Frame] = {}

    def line(self, page: int, width: float) -> Frame:
        number = self._label(f"{self._plan.job.words['page']} {page}")
        name = self._name(width - number.width - GAP)
        return Frame(width, name.height, (Placed(name), Placed(number, width - number.width)), "Artifact")

    def _name(self, room: float) -> Frame:
        """The title and the seed, cut short with a warning if they are too long."""
        if room not in self._names:
            plan = self._plan
            whole = f"{plan.title}  ·  {plan.job.words['seed']} {plan.seed}"
            title, seed = plan.title[:200], plan.seed[:200]
            label = self._label(whole[:500])
            if label.width > room:
                message = "the title and the seed are too long for the footer, and are cut short there"
                plan.job.problems.warn(message, plan.layout.place("title"), "shorten one of them")
            while label.width > room and len(title + seed) > 2:
                title, seed = (title[:-2] + "…", seed) if len(title) > len(seed) else (title, seed[:-2] + "…")
                label = self._label(f"{title}  ·  {plan.job.words['seed']} {seed}")
            self._names[room] = label
        return self._names[room]

    def _label(self, text: str) -> Frame:
        try:
            return self._plan.job.type.label(text, STYLE)
        except MissingGlyph as error:
            whole = self._plan.layout.place()
            raise located(error, Place(whole.file, lines=whole.lines)) from None

"""Draws the footer, which gives each sheet's title, seed and page, and a ruler where true size matters."""

from functools import cached_property

from printkit.core.drawing_errors import MissingGlyph
from printkit.core.frame import EMPTY, Frame, Placed, scaled, side_by_side
from printkit.core.page import CLASS_COPY
from printkit.core.problems import Place
from printkit.core.ruler import ruler
from printkit.impose.sheet import Draft, Imprint
from printkit.text.style import SMALLEST_SIZE, Style

STYLE = Style(7.5, leading=1.05)
PUPIL_SIZE = 11.0
GAP = 6.0
# The title and the seed need at least this many mm, with the gap after them.
LEAST_TITLE_WIDTH = 22.0


class Footer:
    def __init__(self, imprint: Imprint) -> None:
        self._imprint = imprint
        self._labels: dict[str, Frame] = {}

    def placed(self, draft: Draft, page: int) -> Placed:
        """Returns the footer, with the title and the seed on the left and the page number on the right.

        A shorter ruler makes room for the whole title. If that is not enough, a sheet's front keeps only the ruler and
        its back only the note on printing. Last of all, those are left out with a warning.
        """
        imprint = self._imprint
        say, box = imprint.words.say, draft.footer
        is_numbered = imprint.copies > 1 and draft.origin.copy != CLASS_COPY and not draft.origin.pupil
        copy = f"{say('copy')} {draft.origin.copy}  ·  " if is_numbered else ""
        extras = {"ruler": self._ruler} if draft.is_true_size else {}
        extras |= {"note": self._label(say(draft.note))} if draft.note else {}
        length, height = max(box.size), min(box.size)
        number = self._label(f"{copy}{say('page')} {page}")
        whole_title = self._title(imprint.title[:200], imprint.seed[:200])
        if draft.origin.pupil:
            others_width = sum(each.width + GAP for each in (whole_title, *extras.values()))
            pupil = self._pupil_name(draft, length - number.width - GAP, others_width)
            number = side_by_side([pupil, number], GAP / 2, drop=0.75)

        def is_crowded() -> bool:
            title_width = max(whole_title.width + GAP, LEAST_TITLE_WIDTH)
            return title_width + side_by_side([*extras.values(), number], GAP).width > length

        if "ruler" in extras and is_crowded():
            extras["ruler"] = self._short_ruler
            if draft.side and is_crowded():
                del extras["note" if draft.side == "front" else "ruler"]
        most_width = length - LEAST_TITLE_WIDTH
        while (right_part := side_by_side([*extras.values(), number], GAP)).width > most_width and extras:
            del extras[left_out := next(iter(extras))]
            self._warn(f"the footer has no room for its {left_out}")
        title = self._fitted_title(length - right_part.width - GAP)
        if title.width + right_part.width > length:
            self._warn("the footer has no room for the title")
            title = EMPTY
        items = (
            Placed(title, 0, (height - title.height) / 2),
            Placed(right_part, length - right_part.width, (height - right_part.height) / 2),
        )
        frame = Frame(length, height, items, "Artifact")
        return Placed(frame, box.x, box.y) if box.width > box.height else Placed(frame, box.x, box.y + length, turn=-90)

    def _pupil_name(self, draft: Draft, room: float, others_width: float) -> Frame:
        """Typesets the pupil's name, large enough to read while handing out the pages.

        A long name shrinks, so as to leave `others_width` mm of the room for the rest of the footer.
        """
        # Beside cut-outs there is room for small type only.
        style = STYLE._replace(size=STYLE.size if draft.is_true_size else PUPIL_SIZE, bold=True)
        name = self._imprint.typesetter.label(draft.origin.pupil, style)
        width = min(room, max(room - others_width, name.width * SMALLEST_SIZE / style.size))
        return scaled(name, width / name.width) if name.width > width else name

    def _warn(self, message: str) -> None:
        hint = "use larger paper or a smaller margin, or write 'footer: false'"
        self._imprint.problems.warn(message, Place(self._imprint.place.file), hint)

    @cached_property
    def _ruler(self) -> Frame:
        return ruler(self._label(self._imprint.words.say("ruler")))

    @cached_property
    def _short_ruler(self) -> Frame:
        return ruler(self._label(self._imprint.words.say("short-ruler")), centimeters=2, inches=1)

    def _fitted_title(self, room: float) -> Frame:
        """Typesets the title and the seed, and cuts them short with a warning if they are too long."""
        imprint = self._imprint
        title, seed = imprint.title[:200], imprint.seed[:200]
        while True:
            label = self._title(title, seed)
            if label.width <= room or len(title + seed) <= 2:
                return label
            message = "the title and the seed are too long for the footer, and are cut short there"
            imprint.problems.warn(message, imprint.place, "shorten one of them")
            title, seed = (title[:-2] + "…", seed) if len(title) > len(seed) else (title, seed[:-2] + "…")

    def _title(self, title: str, seed: str) -> Frame:
        return self._label(f"{title}  ·  {self._imprint.words.say('seed')} {seed}")

    def _label(self, text: str) -> Frame:
        if text not in self._labels:
            try:
                self._labels[text] = self._imprint.typesetter.label(text, STYLE)
            except MissingGlyph as error:
                place = self._imprint.place
                raise error.at(Place(place.file, lines=place.lines)) from None
        return self._labels[text]

"""Makes a PNG file of each side of each card."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property, lru_cache

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Size
from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.impose.credit import first_credit
from printkit.impose.single_cards import PrintedDeck, SingleSide, single_sides
from printkit.output.file_names import safe_sections
from printkit.output.metadata import Properties
from printkit.output.pdf import write_pdf
from printkit.output.png import ExactPngs


class CardFiles:
    """Stands for the pictures of a build's cards. None is drawn until `pngs` is called."""

    def __init__(self, decks: Sequence[PrintedDeck], properties: Properties, ink: Ink) -> None:
        self._decks, self._properties, self._ink = decks, properties, ink

    @cached_property
    def _sides(self) -> list[SingleSide]:
        return list(single_sides(self._decks))

    @property
    def names(self) -> list[str]:
        """This has a name for each side, such as `007-tokens-front.png`, which sorts the cards as they are printed."""
        digits = max(3, len(str(len(self._sides) and self._sides[-1].number)))
        return [
            f"{side.number:0{digits}}-{safe_sections([side.deck.origin.section])}-{side.side}.png"
            for side in self._sides
        ]

    @property
    def credit(self) -> str:
        """This is the credit that must go with the cards if they show pictures of the library, and else is empty."""
        return first_credit(Frame(0, 0, tuple(Placed(side.frame) for side in self._sides)), set())

    def pngs(self, dpi: float = 150) -> Iterator[bytes]:
        """Yields a PNG for each of the `names`. Only one thread may call this at a time, as with all of PDFium."""
        # The copies of a card are one frame, which is drawn once.
        different = {id(side.frame): side for side in self._sides}
        if not different:
            return
        pages = {key: index for index, key in enumerate(different)}
        sides = list(different.values())
        sheets = [side.sheet() for side in sides]
        with closing(ExactPngs(write_pdf(sheets, self._properties, self._ink, Problems()), dpi)) as pictures:

            @lru_cache(maxsize=2)
            def png(index: int) -> bytes:
                credit = first_credit(sheets[index].frame, set())
                size = Size(sheets[index].frame.width, sheets[index].frame.height)
                return pictures.png(index, size, sides[index].card.shape != "rectangle", credit)

            yield from (png(pages[id(side.frame)]) for side in self._sides)

"""Draws the band above a bingo card's cells, which has the title, what wins, and whose card it is."""

from printkit.activities.bingo.card_shape import CardShape
from printkit.activities.bingo.dealing import BingoSet
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import PT
from printkit.draw.name_lines import fitted_name
from printkit.draw.pen import Pen
from printkit.text.style import LEGIBLE, Style

# Each pair is the share of the card's width for the title, and the share for the card's number or the pupil's name.
WIDTH_SHARES, WIDTH_SHARES_WITH_NAME = (0.66, 0.26), (0.42, 0.48)
# The share of the band's height that its type may take.
TEXT_HEIGHT_SHARE = 0.9
# Type sizes, in points for each mm of the band's height.
TITLE_SIZE, NUMBER_SIZE, NAME_SIZE, RULE_SIZE = 1.7, 0.8, 1.1, 0.62


class Band:
    def __init__(self, shape: CardShape, title: str, shows_rule: bool, dealt: BingoSet, pen: Pen) -> None:
        self._shape, self._dealt, self._pen = shape, dealt, pen
        self._title_width, self._owner_width = (
            share * shape.size.width for share in (WIDTH_SHARES_WITH_NAME if dealt.pupils else WIDTH_SHARES)
        )
        self._rule: Frame | None = None
        self._height = shape.band
        if shows_rule:
            style = Style(max(LEGIBLE, min(12, shape.band * RULE_SIZE)), leading=1.15)
            line = max(style.size, pen.theme.least_type) * style.leading * PT
            self._rule = pen.typesetter.fitted(pen.say(f"win-{dealt.deal.win}"), style, shape.size.width * 0.9, line)
            self._height -= self._rule.height + 0.9
        self._title = self._fitted(
            title,
            Style(self._height * TITLE_SIZE * (1.2 if shows_rule else 1), title=True, leading=1.1),
            self._title_width,
        )

    def items(self, number: int) -> list[Placed]:
        edge, width, owner = self._shape.rim + 1, self._shape.size.width, self._owner_label(number)
        drop = self._shape.band * 0.04 if self._rule else 0
        items = [
            Placed(self._title, edge, (self._height - self._title.height) / 2 + drop),
            Placed(owner, width - edge - owner.width, (self._height - owner.height) / 2 + drop),
        ]
        return [*items, Placed(self._rule, edge, self._height)] if self._rule else items

    def _owner_label(self, number: int) -> Frame:
        """Typesets the pupil's name or the card's number.

        Each copy of the layout is a separate game, so with several copies the game's number stands before the card's.
        """
        say, dealt, band = self._pen.say, self._dealt, self._shape.band
        if dealt.pupils:
            style = Style(band * NAME_SIZE, bold=True, leading=1.1)
            return fitted_name(
                dealt.pupils[number - 1], style, self._owner_width, self._height * TEXT_HEIGHT_SHARE, self._pen
            )
        if not dealt.game:
            return self._fitted(say("card", number=number), Style(band * NUMBER_SIZE, bold=True), self._owner_width)
        both = f"{say('game', number=dealt.game)} · {say('card', number=number)}"
        room = self._shape.size.width - self._title.width - 2 * self._shape.rim - 4
        return self._fitted(both, Style(band * NUMBER_SIZE, bold=True, leading=1.05), room)

    def _fitted(self, text: str, style: Style, width: float) -> Frame:
        return self._pen.typesetter.fitted(text, style, width, self._height * TEXT_HEIGHT_SHARE)

"""Draws the band above a bingo card's cells, which has the title, what wins, and whose card it is."""

from printkit.activities.bingo.card_shape import CardShape
from printkit.activities.bingo.dealing import BingoSet
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import PT
from printkit.draw.name_lines import fitted_name
from printkit.draw.pen import Pen
from printkit.text.style import LEGIBLE, Style

# The shares of the card's width for the title and the card's number, and for the title and a pupil's name.
SHARES, SHARES_WITH_NAME = (0.66, 0.26), (0.42, 0.48)
# The share of the band's height that its type may take.
FILLED = 0.9
# Type sizes, in points for each mm of the band's height.
TITLE_SIZE, NUMBER_SIZE, NAME_SIZE, RULE_SIZE = 1.7, 0.8, 1.1, 0.62


class Band:
    def __init__(self, shape: CardShape, title: str, says_rule: bool, dealt: BingoSet, pen: Pen) -> None:
        self._shape, self._dealt, self._pen = shape, dealt, pen
        self._left, self._right = (share * shape.size.width for share in (SHARES_WITH_NAME if dealt.pupils else SHARES))
        self._rule: Frame | None = None
        self._height = shape.band
        if says_rule:
            style = Style(max(LEGIBLE, min(12, shape.band * RULE_SIZE)), leading=1.15)
            line = max(style.size, pen.theme.least_type) * style.leading * PT
            self._rule = pen.typesetter.fitted(pen.say(f"win-{dealt.deal.win}"), style, shape.size.width * 0.9, line)
            self._height -= self._rule.height + 0.9
        self._title = self._fitted(
            title, Style(self._height * TITLE_SIZE * (1.2 if says_rule else 1), title=True, leading=1.1), self._left
        )

    def items(self, number: int) -> list[Placed]:
        edge, width, whose = self._shape.rim + 1, self._shape.size.width, self._whose(number)
        drop = self._shape.band * 0.04 if self._rule else 0
        items = [
            Placed(self._title, edge, (self._height - self._title.height) / 2 + drop),
            Placed(whose, width - edge - whose.width, (self._height - whose.height) / 2 + drop),
        ]
        return [*items, Placed(self._rule, edge, self._height)] if self._rule else items

    def _whose(self, number: int) -> Frame:
        """Sets the pupil's name or the card's number. Each copy is its own game, so its cards name it too."""
        say, dealt, band = self._pen.say, self._dealt, self._shape.band
        if dealt.pupils:
            style = Style(band * NAME_SIZE, bold=True, leading=1.1)
            return fitted_name(dealt.pupils[number - 1], style, self._right, self._height * FILLED, self._pen)
        if not dealt.game:
            return self._fitted(say("card", number=number), Style(band * NUMBER_SIZE, bold=True), self._right)
        both = f"{say('game', number=dealt.game)} · {say('card', number=number)}"
        room = self._shape.size.width - self._title.width - 2 * self._shape.rim - 4
        return self._fitted(both, Style(band * NUMBER_SIZE, bold=True, leading=1.05), room)

    def _fitted(self, text: str, style: Style, width: float) -> Frame:
        return self._pen.typesetter.fitted(text, style, width, self._height * FILLED)

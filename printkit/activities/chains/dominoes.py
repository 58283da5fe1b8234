from dataclasses import dataclass

from printkit.activities.chains.chain import Chain, ChainCard, ChainGame, start_label
from printkit.activities.kit.card_game import UsualSizes
from printkit.core.frame import Item, Placed, Shape, centered
from printkit.core.geometry import Size, circle, line, rectangle, rounded
from printkit.core.paint import INK, NAMED, tint
from printkit.draw.pen import Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.spec.fields import field
from printkit.spec.values import Color

INSET, RADIUS, PADDING = 2.0, 3.0, 3.5
LARGEST_TYPE = 26.0


@dataclass(frozen=True)
class Dominoes(ChainGame):
    """Each has an answer on the left and the next clue on the right. Laid end to end, all make one closed loop."""

    usual_sizes = UsualSizes(Size(96, 38), Size(96, 58), Size(96, 46))
    usual_facts = 20

    color: Color = field(NAMED["pink"], "For the half with the clue.")

    def face(self, card: ChainCard, chain: Chain, pen: Pen) -> list[Item]:
        width, height = chain.size
        top, middle, right, bottom = INSET * 1j, width / 2, width - INSET, (height - INSET) * 1j
        tinted = rounded([middle + top, right + top, right + bottom, middle + bottom], [0, RADIUS, RADIUS, 0])
        items: list[Item] = [
            Shape(tinted, tint(self.color, 0.55), None),
            Shape(rectangle(INSET, INSET, width - 2 * INSET, height - 2 * INSET, RADIUS)),
            Shape(line(middle + top, middle + bottom)),
            Shape(circle(complex(middle, height / 2), 0.9), INK, None),
        ]
        half_width, start = middle - INSET, start_label(pen)
        title = self.small_title(chain, half_width - 2 * PADDING, pen)
        if card.turn == 1:
            items.append(Placed(start, INSET + 1.5, INSET + 1))
        sides = (
            (card.has, card.has.answer, max(start.height, title.height) + 1),
            (card.asks, card.asks.clue_or_answer, PADDING if card.asks.clue.picture else 1.5),
        )
        for index, (entry, cell, margin) in enumerate(sides):
            room = Size(half_width - 2 * PADDING, height - 2 * (INSET + margin))
            with chain.listed.blaming(entry, cell):
                set_name = "words" if cell is entry.answer else "clues"
                content = fitted_half_of_pair(cell, room, LARGEST_TYPE, pen, set_name)
            items.append(centered(content, complex(INSET + half_width * (index + 0.5), height / 2)))
        return [*items, Placed(title._replace(role="Artifact"), INSET + PADDING, height - INSET - title.height - 0.8)]

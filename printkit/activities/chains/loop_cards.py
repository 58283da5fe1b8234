from dataclasses import dataclass, replace

from printkit.activities.chains.chain import FEWEST_CARDS, TITLE_STYLE, Chain, ChainCard, ChainGame, start_label
from printkit.activities.kit.card_game import UsualSizes
from printkit.activities.kit.word_list import warn_of_left_out, with_one_partner_each
from printkit.block.base import SizedToClass
from printkit.block.build import Build
from printkit.block.data.taking import Amount, taken
from printkit.core.frame import Frame, Item, Placed, Shape, centered, side_by_side
from printkit.core.geometry import Size, line, rectangle, rounded
from printkit.core.paint import NAMED, THIN_LINE, tint
from printkit.draw.pen import Pen
from printkit.draw.word_lists import fitted_half_of_pair
from printkit.lists.select.entries import EntryList
from printkit.spec.fields import field
from printkit.spec.values import Color
from printkit.text.style import Style

INSET, RADIUS, PADDING = 2.5, 3.0, 3.0
# The share of the card's height for the part that says "I have".
UPPER_SHARE = 0.44
OPENING_STYLE = Style(12, title=True, leading=1.15)
LARGEST_TYPE = 28.0


@dataclass(frozen=True)
class LoopCards(ChainGame, SizedToClass[Chain]):
    """Cards for "I have ..., who has ...?". From the start, the questions lead through all cards and back."""

    usual_sizes = UsualSizes(Size(96, 56), Size(96, 76), Size(96, 56), Size(96, 60))
    usual_facts = 24

    color: Color = field(NAMED["yellow"], "For the part with the question.")

    def entries(self, build: Build) -> EntryList:
        """Returns an entry for each pupil of a class, unless `take` is given or each group has a set of its own."""
        pupils = len(build.pupils)
        if pupils < FEWEST_CARDS or self.words.take_setting(build) or build.sets > 1:
            return super().entries(build)
        listed = with_one_partner_each(replace(self.words, take=pupils).entries(build), build, take=pupils)
        count = len(listed.entries)
        dealt = taken(listed, Amount(min(pupils, count), is_explained=True), build)
        # In a week, the other activities have the whole list, and the contents page says how the cards are dealt.
        if build.is_among_activities:
            return dealt
        if FEWEST_CARDS <= count < pupils:
            message = f"the list gives {count} loop cards for {pupils} pupils, so some pupils share a card"
            build.problems.warn(message, listed.place, f"for a card each, add {pupils - count} more with new answers")
        elif not listed.table.rows[0].fact_kind:
            hint = "for all of them, " + build.how_to_set("take", str(count))
            warn_of_left_out(listed, dealt.entries, f"is not needed for {pupils} pupils", hint, build)
        return dealt

    def face(self, card: ChainCard, chain: Chain, pen: Pen) -> list[Item]:
        width, height = chain.size
        left, right, middle, bottom = INSET, width - INSET, height * UPPER_SHARE, height - INSET
        corners = [complex(left, middle), complex(right, middle), complex(right, bottom), complex(left, bottom)]
        items: list[Item] = [
            Shape(rounded(corners, [0, 0, RADIUS, RADIUS]), tint(self.color, 0.6), None),
            Shape(line(corners[0], corners[1]), weight=THIN_LINE),
            Shape(rectangle(INSET, INSET, width - 2 * INSET, height - 2 * INSET, RADIUS)),
        ]
        corner = self._corner(card, chain, width * 0.45, pen)
        items.append(Placed(corner, right - PADDING - corner.width, INSET + 1.5))
        parts = (
            ("i-have", card.has, card.has.answer, INSET, middle),
            ("who-has", card.asks, card.asks.clue_or_answer, middle, bottom),
        )
        for word, entry, cell, top, end in parts:
            opening = pen.typesetter.fitted(pen.say(word), OPENING_STYLE, width * 0.45, (end - top) / 2)
            room = Size(right - left - 2 * PADDING, end - top - opening.height - 3)
            middle_of_room = complex(width / 2, end - 1.5 - room.height / 2)
            # A picture takes the whole height of its part, if it has room between the opening and the corner.
            between = room.width - 2 * (max(opening.width, corner.width if top == INSET else 0) + 1)
            if cell.picture and between > room.height:
                room, middle_of_room = Size(between, end - top - 4), complex(width / 2, (top + end) / 2)
            with chain.listed.blaming(entry, cell):
                set_name = "words" if cell is entry.answer else "clues"
                content = fitted_half_of_pair(cell, room, LARGEST_TYPE, pen, set_name)
            items.append(Placed(opening, left + PADDING, top + 1.5))
            items.append(centered(content, middle_of_room))
        return items

    def _corner(self, card: ChainCard, chain: Chain, width: float, pen: Pen) -> Frame:
        """Draws a card's small title. The first card has the start label instead, with the mark if there is room."""
        if card.turn > 1:
            return self.small_title(chain, width, pen)._replace(role="Artifact")
        mark = pen.for_small_print.typesetter.label(f"{chain.mark} ", TITLE_STYLE)._replace(role="Artifact")
        both = side_by_side([mark, start := start_label(pen)], 2)
        return both if both.width <= width else start

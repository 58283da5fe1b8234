"""Draws the caller's sheet, which lists the calls in order and says which cards win at each."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.activities.bingo.dealing import BingoSet
from printkit.core.frame import Frame, Record, stacked
from printkit.core.geometry import Size
from printkit.core.problems import Place
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_picture
from printkit.draw.prose import plain, prose
from printkit.draw.tables import plain_table
from printkit.pictures.finding import Cell
from printkit.spec.markdown import SLOT, Markdown
from printkit.text.style import Style

# In mm. Pictures are as tall as lets all calls stand on one page, within these limits.
SHORTEST_PICTURE, TALLEST_PICTURE, WIDEST_PICTURE = 6.0, 14.0, 22.0
# In mm: about what the table's header takes, and what a row adds to its picture.
HEADER_HEIGHT, ROW_PADDING = 12.0, 2.6
# A table row cannot break across pages, so winners of one call beyond these counts go into further rows.
NAMES_IN_A_ROW, NUMBERS_IN_A_ROW = 12, 60


def caller_pages(dealt: BingoSet, title: str, place: Place, area: Area, pen: Pen) -> list[Frame]:
    calls = dealt.deal.winning_calls(dealt.order)
    winners = defaultdict(list)
    for number, call in enumerate(calls, 1):
        winners[call].append(dealt.pupils[number - 1] if dealt.pupils else str(number))
    has_clues = any(entry.clue.text for entry in dealt.entries)
    has_illustrations = any(entry.answer.illustration for entry in dealt.entries)
    in_a_row = NAMES_IN_A_ROW if dealt.pupils else NUMBERS_IN_A_ROW
    top = _heading(dealt, title, winners[min(calls)], min(calls), place, area.width, pen)
    row_height = (area.height - top.height - 3 - HEADER_HEIGHT) / len(dealt.order)
    room = Size(WIDEST_PICTURE, min(TALLEST_PICTURE, max(SHORTEST_PICTURE, row_height - ROW_PADDING)))

    def cell_content(cell: Cell) -> Markdown | Frame:
        return fitted_picture(cell.picture, room)._replace(text=cell.text) if cell.picture else plain(cell.text, place)

    rows = []
    for call, entry in enumerate((dealt.entries[index] for index in dealt.order), 1):
        # The clue is typeset once here, so that an error about a character that no font has can name the list's row.
        with dealt.listed.blaming(entry, entry.clue):
            prose(plain(entry.clue.text, place), area.width, pen, Style())
        said = [entry.clue_or_answer, entry.answer] if has_clues else [entry.answer]
        said += [Cell("", entry.answer.illustration)] * has_illustrations
        first_names, *more_names = _winner_cells(winners[call], in_a_row)
        rows.append(tuple(map(cell_content, (Cell(str(call)), *said, first_names))))
        rows += [tuple(map(cell_content, (Cell(str(call)), *(Cell("") for _ in said), names))) for names in more_names]
    header_keys = ["call", "say", *["answer"] * has_clues, *["call-picture"] * has_illustrations, "winners"]
    table = plain_table(tuple(plain(pen.say(key), place) for key in header_keys), tuple(rows), row_height=7)
    first_page, *others = table.frames(area._replace(height=area.height - top.height - 3), pen)
    facts: dict[str, object] = {
        "order": [unmarked(dealt.entries[index].answer.text) for index in dealt.order],
        "winning_calls": calls,
    }
    facts |= {"win": dealt.deal.win}
    return [stacked([top, first_page], area.width, 3)._replace(record=Record("caller", facts)), *others]


def _heading(
    dealt: BingoSet, title: str, winners: Sequence[str], call: int, place: Place, width: float, pen: Pen
) -> Frame:
    """Draws the title, the rule, and who wins first at which call."""
    # The sentence names only the first few winners, since the table has all of them.
    most = NAMES_IN_A_ROW if dealt.pupils else NUMBERS_IN_A_ROW
    named = ", ".join(winners[:most]) + ", …" * (len(winners) > most)
    first = pen.say("pupil-wins" if dealt.pupils else "first-win", card=named, pupil=named, call=call)
    rule = pen.say("caller-rule" if dealt.deal.win == "line" else f"caller-rule-{dealt.deal.win}")
    rule += f" {pen.say('only-game', number=dealt.game)}" if dealt.game else ""
    values = (title, pen.say("caller"), rule, first)
    return prose(Markdown(f"## {SLOT} · {SLOT}\n{SLOT}\n\n**{SLOT}**", values, place), width, pen, pen.style)


def _winner_cells(names: Sequence[str], most: int) -> list[Cell]:
    """Returns one cell for every `most` names, or one empty cell if there are no names."""
    return [Cell(", ".join(names[start : start + most])) for start in range(0, max(1, len(names)), most)]

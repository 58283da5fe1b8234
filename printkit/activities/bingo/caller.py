"""Draws the caller's sheet, which lists the calls in order and says which cards win at each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from printkit.activities.bingo.dealing import BingoSet
from printkit.core.frame import Frame, Record, stacked
from printkit.core.geometry import Size
from printkit.core.problems import Place
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_picture, in_place_of, least_size
from printkit.draw.prose import plain, prose
from printkit.draw.tables import plain_table
from printkit.pictures.finding import Cell
from printkit.spec.markdown import SLOT, Markdown
from printkit.text.style import Style

# In mm. Pictures have the largest of these heights that takes no further page.
PICTURE_HEIGHTS, WIDEST_PICTURE = (14, 11, 8, 6), 22
# A table row cannot break across pages, so winners of one call beyond these counts go into further rows.
NAMES_IN_A_ROW, NUMBERS_IN_A_ROW = 12, 60


def caller_pages(dealt: BingoSet, title: str, place: Place, area: Area, pen: Pen) -> list[Frame]:
    calls = dealt.deal.winning_calls(dealt.order)
    winners = defaultdict(list)
    for number, call in enumerate(calls, 1):
        winners[call].append(dealt.pupils[number - 1] if dealt.pupils else str(number))
    top = _heading(dealt, title, winners[min(calls)], min(calls), place, area.width, pen)
    header, rows = _calls(dealt, winners, place, area.width, pen)

    def table(picture_height: float) -> list[Frame]:
        def content(cell: Cell) -> Markdown | Frame:
            # A figure would be too small to read here, and its words say what it shows.
            if not cell.picture or least_size(cell).width:
                return plain(cell.text, place)
            return in_place_of(cell.text, fitted_picture(cell.picture, Size(WIDEST_PICTURE, picture_height)))

        contents = tuple(tuple(map(content, row)) for row in rows)
        whole = plain_table(tuple(plain(pen.say(key), place) for key in header), contents, row_height=7)
        return whole.frames(area._replace(height=area.height - top.height - 3), pen)

    has_pictures = any(cell.picture for row in rows for cell in row)
    first_page, *others = min(map(table, PICTURE_HEIGHTS if has_pictures else PICTURE_HEIGHTS[:1]), key=len)
    facts: dict[str, object] = {
        "order": [unmarked(dealt.entries[index].answer.text) for index in dealt.order],
        "winning_calls": calls,
    }
    facts |= {"win": dealt.deal.win}
    return [stacked([top, first_page], area.width, 3)._replace(record=Record("caller", facts)), *others]


def _calls(
    dealt: BingoSet, winners: Mapping[int, Sequence[str]], place: Place, width: float, pen: Pen
) -> tuple[list[str], list[list[Cell]]]:
    """Returns the keys in words.py of the table's headings, and the table's rows."""
    has_clues = any(entry.clue.text for entry in dealt.entries)
    has_illustrations = any(entry.answer.illustration for entry in dealt.entries)
    rows, in_a_row = [], NAMES_IN_A_ROW if dealt.pupils else NUMBERS_IN_A_ROW
    for call, entry in enumerate((dealt.entries[index] for index in dealt.order), 1):
        # The clue is typeset once here, so that an error about a character that no font has can name the list's row.
        with dealt.listed.blaming(entry, entry.clue):
            prose(plain(entry.clue.text, place), width, pen, Style())
        said = [entry.clue_or_answer, entry.answer] if has_clues else [entry.answer]
        said += [Cell("", entry.answer.illustration)] * has_illustrations
        first_names, *more_names = _winner_cells(winners.get(call, ()), in_a_row)
        rows.append([Cell(str(call)), *said, first_names])
        rows += [[Cell(str(call)), *(Cell("") for _ in said), names] for names in more_names]
    return ["call", "say", *["answer"] * has_clues, *["call-picture"] * has_illustrations, "winners"], rows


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

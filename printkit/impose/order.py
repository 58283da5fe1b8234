"""Puts sheets in the order of printing, and finishes each with its footer."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from printkit.core.frame import Frame, Placed, text_of
from printkit.core.hints import Change, Flag, Wording
from printkit.core.page import CLASS_COPY, Origin, Page, check_page_count
from printkit.core.problems import Place, mistake
from printkit.impose.cards import card_sheets
from printkit.impose.contrast import made_legible
from printkit.impose.credit import credit_label, with_credit
from printkit.impose.footer import Footer
from printkit.impose.halves import joined_halves, paired_halves
from printkit.impose.pieces import with_backs
from printkit.impose.poster import enlarged
from printkit.impose.sheet import Draft, Imprint, Setup, Sheet


def impose(pages: Sequence[Page], imprint: Imprint, setup: Setup, is_trial: bool = False) -> list[Sheet]:
    """Returns the sheets in order. Those of a trial are only for counting, so their contrast is not checked."""
    enlarges_only_boards = setup.poster_boards and any(page.has_board for page in pages)
    if setup.poster:
        _check_may_be_enlarged(pages, enlarges_only_boards)
    drafts = [
        draft._replace(
            is_enlarged=bool(setup.poster) and (page.has_board or not enlarges_only_boards),
            has_footer=page.has_footer,
            has_board=page.has_board,
            has_keys=page.has_keys,
        )
        for page in pages
        for draft in _drafts(page, setup._replace(has_footer=page.has_footer))
    ]
    drafts = paired_halves(drafts)
    has_backs = any(draft.side for draft in drafts)
    if setup.booklet and setup.poster:
        raise mistake("a booklet cannot be made into a poster", Place(imprint.place.file), "choose one of the two")
    # Page numbers usually restart with each copy. With manual duplex they run on through the whole PDF, since the
    # teacher picks the fronts and the backs by the print dialog's page numbers.
    is_numbered_continuously = has_backs and setup.duplex == "manual"
    # They also run on in a class set, where the teacher prints one pupil's sheet again or looks for the class's pages.
    is_class_set = any(page.origin.pupil or page.origin.copy == CLASS_COPY for page in pages)
    is_numbered_continuously |= is_class_set and not setup.booklet
    if has_backs and (setup.poster or setup.booklet):
        things = "cards" if any(card.card and card.card.back for page in pages for card in page.cards) else "pieces"
        message = f"two-sided {things} cannot be made into a {'poster' if setup.poster else 'booklet'}"
        hint = Wording(f"fold the {things} (", Change({"duplex": "fold"}, verb=""), "), or leave them out")
        raise mistake(message, Place(imprint.place.file), hint)
    # The printer itself prints on both sides of every sheet.
    is_two_sided = (has_backs and setup.duplex != "manual") or setup.is_two_sided
    if has_backs and setup.duplex == "manual":
        drafts = _backs_last(drafts, setup.reverse_backs)
    elif is_two_sided:
        drafts = list(_with_blank_sides(drafts, setup.separates_sections, has_backs))
    per_poster = math.prod(setup.poster or ())
    check_page_count(sum(per_poster if draft.is_enlarged else 1 for draft in drafts), imprint.place.file)
    footer = Footer(imprint)
    sheets: list[Sheet] = []
    numbers: Counter[int] = Counter()
    bookmarked: set[Origin] = set()
    # Checking contrast is slow, so a group's page is checked only once if its first pupil's needed no change.
    legible_as_drawn: set[Hashable] = set()
    # With manual duplex, even a reprint must count its pages as the print dialog does.
    kept_numbers = {} if has_backs and setup.duplex == "manual" else imprint.page_numbers
    numbers_left = {key: iter(each) for key, each in kept_numbers.items()}

    def finished(draft: Draft) -> Sheet:
        origin = draft.origin
        numbers[copy := origin.copy] += 1
        number = len(sheets) + 1 if is_numbered_continuously else numbers[copy]
        if (copy, origin.section) in numbers_left:
            number = next(numbers_left[copy, origin.section], None) or sheets[-1].number + 1
        # An enlarged page gets no ruler, which would no longer be true to size.
        for_footer = draft._replace(is_true_size=False) if draft.is_enlarged else draft
        footers = [footer.placed(for_footer, number)] if draft.has_footer else []
        # Each sheet of a poster has a credit of its own.
        credit = None if is_trial or draft.is_enlarged else credit_label(draft, imprint)
        items = with_credit(draft, footers, credit, imprint) if credit else (*draft.items, *footers)
        frame = unchecked = Frame(*draft.size, items)
        if not is_trial and draft.sharing_key not in legible_as_drawn:
            frame = made_legible(unchecked, Place(imprint.place.file), imprint.problems)
            if frame is unchecked and draft.sharing_key is not None:
                legible_as_drawn.add(draft.sharing_key)
        if draft.side == "back" and setup.back_offset:
            frame = Frame(*draft.size, (Placed(frame, setup.back_offset.real, setup.back_offset.imag),))
        bookmark = "" if origin in bookmarked else _without_pupil_name(_bookmark(draft, imprint), origin, imprint)
        bookmarked.add(origin)
        is_on_back = draft.side == "back" or (is_two_sided and len(sheets) % 2 == 1)
        sheet = Sheet(frame, origin.section, copy, number, draft.side, bookmark, origin.pupil, origin.group, is_on_back)
        return sheet._replace(has_heavy_lines=setup.large_print or origin.is_large_print, has_footer=bool(footers))

    for draft in drafts:
        halves = [finished(half) for half in draft.halves]
        if imprint.copies == 1 and not draft.origin.pupil:
            # A single copy with no name is meant for the copier, so it fills both halves.
            halves += [half._replace(bookmark="") for half in halves]
        sheets.append(joined_halves(halves, draft.size, setup) if halves else finished(draft))
    if not setup.poster:
        return sheets
    return [
        tile
        for sheet, draft in zip(sheets, drafts, strict=True)
        for tile in (enlarged(sheet, draft, setup.poster, imprint) if draft.is_enlarged else [sheet])
    ]


def _check_may_be_enlarged(pages: Sequence[Page], only_boards: bool) -> None:
    for page in pages:
        if page.never_scaled and (page.has_board or not only_boards):
            hint = Wording("leave out its section (", Change({"without": page.origin.section}, verb=""), ")")
            if page.has_board:
                hint = Wording("give it a section of its own, apart from the board")
            elif any(each.has_board for each in pages):
                hint += Wording(", or enlarge only the boards (", Flag("poster-boards"), ")")
            raise mistake(
                "this must be printed at its true size, and a poster would enlarge it", page.never_scaled, hint
            )


def _drafts(page: Page, setup: Setup) -> Iterator[Draft]:
    if page.cards:
        yield from card_sheets(page, setup)
    else:
        draft = Draft(page.origin, page.size, page.items, page.footer, page.is_true_size, is_cut_up=page.is_cut_up)
        yield from with_backs(draft._replace(is_half=page.fit == "half", sharing_key=page.sharing_key), setup.duplex)


def _with_blank_sides(drafts: Sequence[Draft], separates_sections: bool, has_backs: bool) -> Iterator[Draft]:
    """Adds blank sides, so that in two-sided printing each copy and each sheet of cut-outs starts on new paper."""
    count, previous = 0, drafts[0]
    for draft in drafts:
        is_cut = any(each.is_true_size or each.is_cut_up for each in (draft, previous))
        # The boards of a game with cards or pieces lie on the table together, so they cannot share a sheet.
        are_boards = has_backs and draft.has_board and previous.has_board
        is_next_section = (separates_sections or are_boards) and draft.origin.section != previous.origin.section
        # A key on the back of a puzzle would be handed out with it.
        is_for_another = draft.copies != previous.copies or draft.has_keys != previous.has_keys
        if count % 2 and draft.side != "back" and (is_cut or is_next_section or is_for_another):
            blank_halves = tuple(half._replace(items=()) for half in previous.halves)
            blank = Draft(previous.origin, previous.size, (), previous.footer, note="blank", halves=blank_halves)
            yield blank._replace(has_footer=previous.has_footer)
            count += 1
        yield draft
        count, previous = count + 1, draft


def _backs_last(drafts: Sequence[Draft], reverse: bool) -> list[Draft]:
    """Puts one-sided pages first, then fronts and then backs, so that the fronts leave the printer as one stack."""
    plain, fronts, backs = ([draft for draft in drafts if draft.side == side] for side in ("", "front", "back"))
    return [*plain, *fronts, *(reversed(backs) if reverse else backs)]


def _without_pupil_name(bookmark: str, origin: Origin, imprint: Imprint) -> str:
    """Takes a pupil's name out of a bookmark and adds the copy's number. A name belongs only on the printed page."""
    if origin.pupil:
        bookmark = bookmark.replace(origin.pupil, "…")
    return f"{bookmark} ({origin.copy})" if imprint.copies > 1 and origin.copy != CLASS_COPY else bookmark


def _bookmark(draft: Draft, imprint: Imprint) -> str:
    """Returns the heading that opens the page, or else the section's name."""
    origin = draft.origin
    # This skips a page's background, which is placed at the top left corner.
    frame = next((item.frame for item in draft.items if item.x or item.y), None)
    while frame and not (frame.card or frame.is_likeness):
        if frame.role.startswith("H") and (heading := " ".join(text_of(frame).split())):
            return heading
        frame = next((item.frame for item in frame.items if isinstance(item, Placed)), None)
    # A section may have no bookmark here, since a pupil's own options can add a section that the others do not have.
    name = imprint.bookmarks.get(origin.section, origin.section)
    return f"{name} {origin.number}" if origin.repeats > 1 else name

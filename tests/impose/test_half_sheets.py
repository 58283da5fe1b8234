"""With --per-sheet 2, two pupils' pages share one side of a sheet."""

import pytest
from reading import PAPERS, clear_edge, items, picture, reader, structure, text_in, texts

import printkit

PUPILS = ["Ada", "Ben", "Cleo"]
WORDS = "Word,Meaning\notter,Swims\nheron,Wades\nbadger,Digs\nrabbit,Hops\n"
TWO_SHEETS = """
printkit: 1
sections:
  - {name: search, blocks: [word-search: {title: Search, data: words.csv}]}
  - {name: match, blocks: [matching: {title: Match, data: words.csv}]}
"""
WITH_KEYS = TWO_SHEETS + "  - {name: keys, blocks: [answers]}\n"


def built(layout=TWO_SHEETS, pupils="Ada\nBen\nCleo", **settings):
    files = {"own.yaml": layout.encode(), "words.csv": WORDS.encode(), "class.csv": (pupils or "").encode()}
    return printkit.build("own.yaml", files=files, names=pupils and "class.csv", **{"per_sheet": 2} | settings)


def puzzles_by_side(result):
    """Returns the kind and the pupil of each page's puzzles, from left to right."""
    return [
        [
            (item["kind"], item["pupil"] or item["copy"])
            for item in sorted(page["items"], key=lambda item: item["box"][0])
            if item["kind"] in ("word-search", "matching")
        ]
        for page in result.manifest["pages"]
    ]


def pupils_by_side(result):
    return [[pupil for _, pupil in side] for side in puzzles_by_side(result)]


@pytest.mark.parametrize("paper", PAPERS)
def test_two_pupils_share_a_side_with_the_same_puzzles(paper):
    halved, whole = built(WITH_KEYS, size=paper), built(WITH_KEYS, size=paper, per_sheet=1)
    assert pupils_by_side(halved)[:4] == [["Ada", "Ben"], ["Ada", "Ben"], ["Cleo"], ["Cleo"]]
    assert [grid["cells"] for grid in items(halved, "word-search")] == [
        grid["cells"] for grid in items(whole, "word-search")
    ]
    assert halved.page_sizes[0] == whole.page_sizes[0][::-1]
    assert halved.page_sizes[-1] == whole.page_sizes[-1]
    assert halved.sheets == whole.sheets - 2
    assert not halved.warnings
    width, height = halved.page_sizes[0]
    for left, own, other in ((0, "Ada", "Ben"), (width / 2, "Ben", "Ada")):
        text = text_in(halved.pdf, 0, (left, 0, width / 2, height))
        assert own in text
        assert other not in text
    assert clear_edge(halved.pdf, 0) >= 10
    middle = picture(halved.pdf).convert("L").crop((round(width * 2) - 2, 0, round(width * 2) + 2, 400))
    assert middle.getextrema()[0] < 200


def test_by_activity_no_side_mixes_two_activities():
    sides = puzzles_by_side(built(order="activity"))
    assert [[kind for kind, _ in side] for side in sides] == [
        ["word-search", "word-search"],
        ["word-search"],
        ["matching", "matching"],
        ["matching"],
    ]


def test_numbered_copies_pair_up_past_their_own_keys():
    result = built(WITH_KEYS, pupils=None, copies=2)
    assert pupils_by_side(result) == [[1, 2], [1, 2], [], []]
    assert "Copy 2 · Page 3" in texts(result.pdf)[3]


def test_a_single_copy_is_printed_on_both_halves():
    left, right = items(built(pupils=None), "word-search")
    assert left["cells"] == right["cells"]


@pytest.mark.parametrize("order", ["pupil", "activity"])
@pytest.mark.parametrize("edge", ["long", "short"])
def test_no_half_is_on_the_back_of_another_pupils(edge, order):
    result = built(duplex=edge, order=order)
    assert f"flipping on the {edge} edge" in result.how_to_print
    assert result.sheets == (2 if order == "pupil" else 4)
    width, height = result.page_sizes[0]

    def owner(page, position):
        text = text_in(result.pdf, page, (position * width / 2, 0, width / 2, height))
        return [pupil for pupil in PUPILS if pupil in text]

    for back in range(1, result.pages, 2):
        for position in (0, 1):
            # The short edges of a sideways sheet are at its left and right, so flipping on one swaps the halves.
            assert owner(back - 1, position) == owner(back, 1 - position if edge == "short" else position)


def test_pages_that_do_not_fit_keep_whole_sheets_with_one_warning():
    tall = "  - {name: NAME, blocks: [text: Draw, spacer: 220mm, text: End]}\n"
    result = built(TWO_SHEETS + tall.replace("NAME", "draw") + tall.replace("NAME", "paint"), order="activity")
    assert result.page_sizes == [(297, 210)] * 4 + [(210, 297)] * 6
    (warning,) = result.warnings
    assert warning.message == "6 pages keep a whole sheet, since half is too small for 'draw', 'paint'"
    assert [page["items"][0]["pupil"] for page in result.manifest["pages"][4:7]] == PUPILS


@pytest.mark.parametrize("pack", ["dominoes", "word-race"])
def test_cards_and_boards_keep_whole_sheets(pack):
    result = printkit.build(pack, copies=2, per_sheet=2)
    assert result.pdf == printkit.build(pack, copies=2).pdf
    assert [warning.message for warning in result.warnings] == ["--per-sheet 2 changes nothing here"]


def test_a_screen_reader_hears_one_page_after_the_other():
    tags = list(structure(reader(built(pupils="Ada\nBen", only="search").pdf)))
    assert [role for role, _, _ in tags if role in ("H1", "Figure")] == ["H1", "Figure"] * 2
    marks = [mark for _, _, own in tags for mark in own]
    assert len(marks) == len(set(marks))


@pytest.mark.parametrize("settings", [{"booklet": True}, {"poster": "2x2"}, {"per_sheet": 3}])
def test_what_cannot_be_done_is_an_error(settings):
    with pytest.raises(printkit.LayoutError, match="sheet"):
        built(**settings)


def test_a_pupil_with_large_print_keeps_whole_sheets():
    result = built(pupils="Name,large-print\nAda,\nBen,yes\nCleo,", only="search")
    assert pupils_by_side(result) == [["Ada", "Cleo"], ["Ben"]]
    assert result.page_sizes == [(297, 210), (210, 297)]
    assert not result.warnings


def test_a_reprint_has_the_same_half_and_page_number():
    whole_class, reprint = built(order="activity", versions=1), built(order="activity", versions=1, pupil="Ben")
    left, right = (0, 0, 148, 210), (149, 0, 148, 210)
    assert pupils_by_side(reprint) == [["Ben"], ["Ben"]]
    assert text_in(reprint.pdf, 1, left) == text_in(whole_class.pdf, 2, right)

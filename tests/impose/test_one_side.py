"""A layout with `one-sided` prints on one side, unless the user chooses how to print on two."""

import json
from pathlib import Path

import pytest
from reading import items, runs, texts

import printkit
from printkit.web.controls import described_controls
from printkit.web.orders import WorkOrder
from printkit.web.tasks import build

ONE_SIDED = """\
printkit: 1
one-sided: true
lists: {pets: [[cat, It purrs], [dog, It barks]]}
sections:
  - {name: monday, blocks: [text: Monday]}
  - {name: tuesday, blocks: [text: Tuesday]}
  - {name: deck, blocks: [cards: {front: [text: "${1}"], back: [text: "${2}"]}]}
  - {name: pairs, blocks: [memory]}
"""


@pytest.fixture(autouse=True)
def _layout():
    Path("days.yaml").write_text(ONE_SIDED)


def filled_sections(manifest):
    """Returns each page's section, or None for a blank page."""
    return [page["section"] if page["items"] else None for page in manifest["pages"]]


def test_cards_fold_and_memory_has_no_backs():
    result = printkit.build("days.yaml")
    assert filled_sections(result.manifest) == ["monday", "tuesday", "deck", "pairs"] and result.how_to_print == ""
    assert "cat It purrs" in texts(result.pdf)[2] and "fold" in texts(result.pdf)[2].lower()
    assert [item["side"] for item in result.manifest["pages"][3]["items"]] == ["front"] * 4


def test_memory_without_backs_has_smaller_type():
    without, with_backs = (printkit.build("days.yaml", only="pairs", duplex=each) for each in (None, "long"))
    assert len(items(with_backs, "card")) == 2 * len(items(without, "card"))
    assert max(size for _, size, *_ in runs(without.pdf)) < 0.7 * max(size for _, size, *_ in runs(with_backs.pdf))


@pytest.mark.parametrize("edge", ["long", "short"])
def test_with_duplex_each_section_starts_a_sheet_even_if_no_card_has_a_back(edge):
    result = printkit.build("days.yaml", duplex=edge, only=["monday", "tuesday"])
    assert filled_sections(result.manifest) == ["monday", None, "tuesday"]
    assert result.how_to_print == f"print on both sides, flipping on the {edge} edge"


@pytest.mark.parametrize(("flags", "pages"), [((), 4), (("--duplex", "long"), 8), (("--duplex", "manual"), 6)])
def test_the_command_line_tells_the_usual_edge_from_none(cli, flags, pages):
    assert len(json.loads(cli("build", "days.yaml", "--manifest", "-", *flags).stdout)["pages"]) == pages


@pytest.mark.parametrize(("query", "pages"), [("", 4), ("duplex=", 4), ("duplex=long", 8)])
def test_the_page_tells_the_usual_edge_from_none(query, pages):
    built = build(WorkOrder(query, layout="days.yaml", files={"days.yaml": ONE_SIDED.encode()}))
    assert (len(built["pages"]), built["one_sided"]) == (pages, pages == 4)
    # The form passes on only what differs from a control's default.
    assert next(each["default"] for each in described_controls() if each["name"] == "duplex") == ""


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("settings", [{"names": "class.txt", "include": "answers"}, {"copies": 3}])
def test_with_duplex_a_sheet_of_paper_belongs_to_one_pupil_in_a_pack_with_no_cards(edge, settings):
    Path("class.txt").write_text("Ada\nBen\nCy\n")
    result = printkit.build("word-search", duplex=edge, **settings)
    owners = [page["copy"] if page["items"] else None for page in result.manifest["pages"]]
    assert owners[:5] == [1, None, 2, None, 3] and owners[5:] in ([], [None, 0])
    assert result.how_to_print == f"print on both sides, flipping on the {edge} edge"
    assert result.sheets == len(owners[::2]) == printkit.build("word-search", **settings).pages


@pytest.mark.parametrize("choices", [{}, {"copies": 2}, {"copies": 2, "per_sheet": 2}, {"copies": 3, "versions": 2}])
def test_a_key_never_shares_a_sheet_of_paper_with_a_puzzle(choices):
    pages = texts(printkit.build("matching", include=["answers"], duplex="long", **choices).pdf)
    sheets = ["".join(pages[at : at + 2]) for at in range(0, len(pages), 2)]
    kinds = {("Name" in sheet, "Answers" in sheet) for sheet in sheets}
    assert kinds == {(True, False), (False, True)}

"""A seed keeps its boards and its bingo cards for good. Never edit the frozen files to make a test pass."""

import json
from pathlib import Path

import pytest
import yaml
from reading import items

import printkit

HERE = Path(__file__).parent
BOARDS = yaml.safe_load((HERE / "seeded-boards.yaml").read_text("utf-8"))
DEALS = yaml.safe_load((HERE / "seeded-bingo.yaml").read_text("utf-8"))


def built(case, **more):
    """A case names a bundled pack or a stored layout, or has sections of its own."""
    if "sections" in case:
        source = Path("game.yaml")
        source.write_text(json.dumps({"printkit": 1, "sections": case["sections"]}), "utf-8")
    else:
        source = case.get("pack") or HERE / "format-1" / case["stored"]
    return printkit.build(source, **case["choices"], **more)


def codes(result):
    pages = result.manifest["pages"]
    return [item["code"] for page in pages for item in page["items"] if item["kind"] in ("tiles", "answer")]


def deal(result):
    return {
        "cards": [" / ".join(map(" ".join, card["cells"])) for card in items(result, "bingo")],
        "calls": [" ".join(caller["order"]) for caller in items(result, "caller")],
        "wins": [caller["winning_calls"] for caller in items(result, "caller")],
    }


@pytest.mark.parametrize("name", BOARDS)
def test_a_seed_keeps_its_boards(name):
    assert codes(built(BOARDS[name])) == BOARDS[name]["codes"]


@pytest.mark.parametrize("name", ["the pack with a number", "rows and columns", "the fronts of two decks"])
def test_the_paper_and_the_ink_change_no_board(name):
    assert codes(built(BOARDS[name], size="letter", ink="outline")) == BOARDS[name]["codes"]


def test_the_command_line_deals_the_same_boards(cli):
    flags = ["--seed=7", "--set=small=1", "--set=large=1", "--copies=3", "--manifest=-"]
    pages = json.loads(cli("build", "wall-off", *flags).stdout)["pages"]
    found = [item["code"] for page in pages for item in page["items"] if item["kind"] == "tiles"]
    assert found == BOARDS["a class set"]["codes"]


@pytest.mark.parametrize("name", DEALS)
def test_a_seed_keeps_its_bingo_cards_and_calls(name):
    assert deal(built(DEALS[name])) == DEALS[name]["deal"]

"""Salt and Gold has every kind of component, and each is short to write."""

import csv
from pathlib import Path

import pytest
import yaml
from reading import EXAMPLES, PAPERS, items, texts

import printkit

FOLDER = EXAMPLES / "salt-and-gold"
GAME, RULES = FOLDER / "salt-and-gold.yaml", FOLDER / "salt-and-gold-rules.yaml"
SECTIONS = ["desert", "deck", "river", "tokens", "standees", "aid", "scores", "box"]
DECK = list(csv.DictReader((FOLDER / "deck.csv").read_text("utf-8").splitlines()))


def entries(node):
    return {key.value: value for key, value in node.value}


def lines_of(node, parts):
    """Returns the file and number of each line of a node and of the parts that it uses.

    The lines within a map, a table's rows or a long text are data, and are left out.
    """
    lines = {(node.start_mark.name, node.start_mark.line)}
    if isinstance(node, yaml.SequenceNode):
        return lines.union(*(lines_of(each, parts) for each in node.value))
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        lines |= lines_of(key, parts) | (set() if key.value in ("data", "rows") else lines_of(value, parts))
        if key.value in ("use", "part") and isinstance(value, yaml.ScalarNode):
            lines |= lines_of(parts[value.value], parts)
    return lines


def test_each_of_the_nine_components_is_at_most_40_lines_besides_its_data():
    with GAME.open(encoding="utf-8") as one, RULES.open(encoding="utf-8") as other:
        game, rules = entries(yaml.compose(one)), entries(yaml.compose(other))
    components = {entries(each)["name"].value: each for each in game["sections"].value} | {"rules": rules["sections"]}
    lengths = {name: len(lines_of(node, entries(game["parts"]))) for name, node in components.items()}
    assert list(lengths) == [*SECTIONS, "rules"]
    assert lengths["tokens"] == 4 and max(lengths.values()) <= 40, lengths
    assert max(len(line) for path in (GAME, RULES) for line in path.read_text("utf-8").splitlines()) <= 120


@pytest.mark.parametrize("paper", PAPERS)
def test_the_whole_game_prints_with_no_warning_and_no_component_on_the_back_of_another(paper):
    game, rules = printkit.build(GAME, paper), printkit.build(RULES, paper)
    assert game.warnings == rules.warnings == []
    sections = [page["section"] for page in game.manifest["pages"]]
    assert list(dict.fromkeys(sections)) == SECTIONS and sections[:-1:2] == sections[1::2]
    assert len(items(game, "piece")) == 21 + 5 and len(items(game, "piece-back")) == 21
    printed = " ".join(texts(game.pdf))
    assert "It holds 36 cards" in printed
    assert not any(name in printed for name in (":salt:", ":gold:", ":fair:", ".svg", "**"))
    for card in DECK:
        assert printed.count(card["Name"]) >= int(card["Copies"])
    assert len(texts(rules.pdf)) == 2 and "staple" in rules.how_to_print


def test_the_game_must_end_since_four_players_cannot_hold_back_all_cards_that_move_the_barge():
    assert sum(int(card["Copies"]) for card in DECK if card["Barge"]) > 4 * 2
    assert all((f"sails **{card['Barge']}**" in card["Rule"]) == bool(card["Barge"]) for card in DECK)


def test_a_copy_of_the_game_has_rules_that_follow_its_deck(cli):
    assert cli("new", "mine", "--from", "salt-and-gold").exit_code == 0
    assert "already exists" in cli("new", "mine.yaml", "--from", "salt-and-gold").stderr
    deck = Path("mine/deck.csv")
    deck.write_text(deck.read_text("utf-8").replace("Desert Wind", "Sandstorm"), "utf-8")
    inside = texts(printkit.build("mine/salt-and-gold-rules.yaml").pdf)[1]
    assert "Sandstorm" in inside and "Desert Wind" not in inside

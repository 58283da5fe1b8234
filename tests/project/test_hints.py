"""A hint holds the settings that it names as data, and nothing reads them back out of its English.

conftest.py also fails every test in which an f-string turns such a hint back into plain text.
"""

import ast
import pickle
import re
from pathlib import Path

import pytest
from reading import ROOT

import printkit
from printkit.cli import main
from printkit.core.hints import Change, Flag, Variants, Wording, both, how_to_set
from printkit.web.problems import described_problems

FLAG = re.compile(r"(?<![\w!<-])--[a-z]")
# These write flags on purpose: for the terminal alone, or from a setting's name.
WRITE_FLAGS = ("cli/", "core/hints.py", "web/command_line.py")
# Their texts are help for the reference and for `--help`, not hints.
DECLARATIONS = ("field", "required", "Switch")
SEARCHES = ("startswith", "endswith", "find", "partition", "split", "replace", "removeprefix")
# These look in a message for the user's own cell or key, and for none of printkit's words.
FIND_THE_USER_S_TEXT = ("blocks/cards/bad_rows.py", "spec/option_errors.py")
TREES = {
    path.relative_to(ROOT / "printkit").as_posix(): ast.parse(path.read_text("utf-8"))
    for path in (ROOT / "printkit").rglob("*.py")
}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def flags_in_text(node):
    """Yields the strings that name a flag, and the f-strings that swallow a hint's setting."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or (isinstance(node, ast.Call) and name_of(node.func) in DECLARATIONS):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and FLAG.search(node.value):
        yield node
    if isinstance(node, ast.FormattedValue) and name_of(getattr(node.value, "func", None)) == "how_to_set":
        yield node
    for child in ast.iter_child_nodes(node):
        yield from flags_in_text(child)


def searches_in_english(tree):
    for node in ast.walk(tree):
        searched = None
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            searched = node.comparators[0]
        elif isinstance(node, ast.Attribute) and node.attr in SEARCHES:
            searched = node.value
        if name_of(searched) in ("hint", "message"):
            yield node


def lines_with(finder, skipped=()):
    trees = {file: tree for file, tree in TREES.items() if not file.startswith(skipped)}
    return [f"{file}:{node.lineno}" for file, tree in trees.items() for node in finder(tree)]


def test_no_message_or_hint_names_a_flag_only_in_its_text():
    assert lines_with(flags_in_text, WRITE_FLAGS) == [], "name it with Flag or Change, and join the parts with +"


def test_no_cause_is_found_by_searching_a_message():
    found = lines_with(searches_in_english, FIND_THE_USER_S_TEXT)
    assert found == [], "give the message or the hint a part, and look for it with find_part"


@pytest.mark.parametrize(
    ("finder", "source"),
    [
        (flags_in_text, "mistake('too small', hint='add --large-print')"),
        (flags_in_text, "hint = f'add --set {name}=2'"),
        (flags_in_text, """hint = f"to print it, {reading.how_to_set('header', 'no')}" """),
        (searches_in_english, "'font' in problem.hint"),
        (searches_in_english, "message.startswith('cannot')"),
    ],
)
def test_the_checks_find_what_they_are_for(finder, source):
    assert len(list(finder(ast.parse(source)))) == 1


def test_each_setting_that_a_hint_names_is_a_flag_or_a_control():
    calls = [node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    given = [call.args[0] for call in calls if name_of(call.func) in ("Flag", "Change")]
    names = {key.value for each in given for key in getattr(each, "keys", [each]) if isinstance(key, ast.Constant)}
    flags = {flag[2:] for command in main.commands.values() for option in command.params for flag in option.opts}
    page = "".join(file.read_text("utf-8") for file in (ROOT / "printkit/web/static").rglob("*.html"))
    controls = {name for marked in re.findall('data-setting="(.*?)"', page) for name in marked.split()}
    assert {"font", "duplex", "name-columns"} <= names <= flags | controls


def test_a_wording_is_the_command_line_s_text_and_keeps_its_parts():
    advice = both(how_to_set("row-separator", "|", "rows"), how_to_set("separator", "comma", "separator"))
    hint = "to split them, " + advice + Wording(Variants(", or see ", page=""), Flag("font", "FILE"))
    assert hint == "to split them, add --set rows='|' and add --set separator=comma, or see --font FILE"
    assert hint.parts[1] == Change({"set.rows": "|", "set.separator": "comma"})
    # The server's workers send their problems to it as pickles.
    assert pickle.loads(pickle.dumps(hint)).parts == hint.parts


def test_a_key_with_no_option_is_written_in_the_block():
    advice = both(how_to_set("word", 2, None), how_to_set("clue", "none", "clue"))
    assert advice == "write 'word: 2' in the block and add --set clue=none"


def test_the_page_gets_the_text_and_the_settings_beside_it():
    Path("list.txt").write_text("cat / pet\ndog / hound\nowl / bird\n")
    (problem,) = described_problems(printkit.build("flash-cards", data="list.txt").warnings)
    assert problem["hint"] == "to split the lines there, add --set separator=/"
    assert problem["hint_parts"] == ["to split the lines there, ", {"changes": [("set.separator", "/")]}]
    assert problem["message_parts"] == [problem["message"]]

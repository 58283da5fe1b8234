"""A typing mistake is marked on its own line, in plain words."""

import random
import re

import pytest
from reading import EXAMPLES

import printkit
from printkit.core.resources import STARTER, packs
from printkit.engine.plan.scope import LayoutReader
from printkit.engine.proofreading import field_errors
from printkit.spec.source import parse
from printkit.spec.typos.repair import block_scalar_lines

GAME = """\
printkit: 1
title: Frog race
options:
  pads: {default: 2, min: 1, max: 9}
sections:
  - name: board
    blocks:
      - text: |
          # Frog race
          Roll the die.
          Then hop.
      - track:
          squares: 30
          labels: [hop, skip, jump]
          special:
            - {at: [4, 9], effect: miss-turn, color: green}
          finish: bounce
      - text: "Good luck"
  - name: extras
    blocks:
      - checklist:
          - a die
          - four pawns
      - die:
          size: 40mm
  - name: deck
    blocks:
      - cards:
          data: [[cat, gato], [dog, perro]]
          front:
            - text:
                text: ${1}
"""
TYPOS = [
    ("squares: 30", "squares:30", "no space after the colon"),
    ("finish: bounce", "finish:bounce", "no space after the colon"),
    ("printkit: 1", "printkit:1", "no space after the colon"),
    ("min: 1", "min:1", "no space after the colon"),
    ("text: ${1}", "text:: ${1}", "colon is typed twice"),
    ("squares: 30", "squares 29", "no colon after 'squares'"),
    ("finish: bounce", "finish bounce", "no colon after 'finish'"),
    ("title: Frog", "title Frog", "no colon after 'title'"),
    ("effect: miss", "effect miss", "no colon after 'effect'"),
    ("- track:", "- track", "no colon after 'track'"),
    ("- checklist:", "- checklist", "no colon after 'checklist'"),
    ("sections:", "sections", "no colon after 'sections'"),
    ("squares: 30", "squares = 30", "not '='"),
    ("min: 1", "min=1", "not '='"),
    ("squares: 30", "squares; 30", "not a semicolon"),
    ("squares: 30", "squares：30", "plain colon"),
    ("green}", "green", "no '}' to close it"),
    ("max: 9}", "max: 9", "no '}' to close it"),
    ("jump]", "jump", "no ']' to close it"),
    ("[4, 9]", "[4, 9", "no ']' to close it"),
    ("jump]", "jump)", "closed with ')'"),
    ("green}", "green}}", "one '}' too many"),
    ("{at:", "at:", "no '{' to open it"),
    ("{default", "default", "no '{' to open it"),
    ('luck"', "luck", "never closed"),
    ('luck"', "luck'", "ends with '"),
    ('luck"', "luck”", "curly quotes"),
    ('"Good luck"', "“Note: hop”", "curly quotes"),
    ('"Good luck"', "Note: hop", "colon in it"),
    ("title: Frog race", "title: Frogs: a race", "colon in it"),
    ('"Good luck"', "'Let's go'", "too early"),
    ('"Good luck"', '"Hop" she said', "goes on after"),
    ('"Good luck"', "**Good luck**", "starts with '*'"),
    ('"Good luck"', "[Name] wins", "starts with '['"),
    ('"Good luck"', '"C:\\pictures"', "backslash"),
    ("[hop,", "[Hop #3,", "'#' starts a comment"),
    ("jump]", "jump #3 or #4]", "'#' starts a comment"),
    ('text: "Good luck"', "{text: Say word #3}", "'#' starts a comment"),
    ('"Good luck"', '{text: "Say "hop" aloud", size: 12pt}', "too early"),
    ('text: "Good luck"', "{text: 'Let's go'}", "too early"),
    ("[hop,", '["Say "hop"",', "too early"),
    ('"Good luck"', '{text: "Hop" he said}', "goes on after"),
    ("[hop,", "[${pads},", "must be in quotes"),
    ("squares: 30", " squares: 30", "one space too many"),
    (" squares: 30", "squares: 30", "one space too few"),
    ("labels:", " labels:", "one space too many"),
    (" finish:", "finish:", "one space too few"),
    ("- track:", " - track:", "one space too many"),
    (" - name: extras", "- name: extras", "one space too few"),
    ("# Frog race", " # Frog race", "one space too many"),
    (" Then hop", "Then hop", "one space too few"),
    ("labels:", "  labels:", "2 spaces too many"),
    ("  squares: 30", "squares: 30", "2 spaces too few"),
    ("- name: board", "-  name: board", "more than one space"),
    ('- text: "', '-text: "', "no space after the dash"),
    ("- checklist", "-checklist", "no space after the dash"),
    ("- die:", "– die:", "plain dash"),
    ("- die:", "die:", "no dash"),
    ("turn, color", "turn color", "comma is missing"),
    ("gato], [", "gato] [", "comma is missing"),
    ("hop, skip", "hop,, skip", "comma is typed twice"),
    ("- text: |", "- text: | Rules", "same line as the '|'"),
    ('text: "Good luck"', "track: squares: 9", "needs { }"),
]


def problems_of(text):
    try:
        printkit.build("game.yaml", files={"game.yaml": text.encode()})
    except printkit.LayoutError as error:
        return error.problems
    return ()


@pytest.mark.parametrize(("right", "typed", "words"), TYPOS, ids=[typed for _, typed, _ in TYPOS])
def test_a_typo_is_named_once_on_its_own_line(right, typed, words):
    (problem,) = problems_of(GAME.replace(right, typed, 1))
    assert words in problem.message
    assert problem.place.line == GAME[: GAME.index(right)].count("\n") + 1


def test_the_hint_shows_the_line_as_it_should_be():
    (problem,) = problems_of(GAME.replace("squares: 30", "squares:30"))
    assert str(problem) == (
        "game.yaml:13:18: error: there is no space after the colon\n"
        "  13 |           squares:30\n"
        "     |                  ^\n"
        "  hint: write it like this: squares: 30"
    )


def test_several_typos_are_named_at_once():
    text = GAME.replace("max: 9}", "max: 9").replace("- track:", "- track").replace("data: [[", "data:[[")
    assert [problem.place.line for problem in problems_of(text)] == [4, 12, 29]


def test_a_wrong_key_is_not_taken_for_a_typo():
    (problem,) = problems_of(GAME.replace("Then hop.", "Then hop.\n        sise: 9pt"))
    assert "'sise'" in problem.message


def test_a_wrong_key_of_an_option_is_not_taken_for_another_option():
    (problem,) = problems_of(GAME.replace("{default: 2, min: 1, max: 9}", "\n    default: 2\n    caption: Pads"))
    assert "unknown key 'caption'" in problem.message


@pytest.mark.parametrize(
    ("right", "typed", "plans"), [("jump]", "jump", 0), ("- die:", "die:", 0), ("min: 1", "min:1", 1)]
)
def test_the_layout_is_not_planned_again_to_find_a_typo(monkeypatch, right, typed, plans):
    # Every plan starts by reading the layout, whichever module asks for it.
    read, calls = LayoutReader.read, []
    monkeypatch.setattr(LayoutReader, "read", lambda *args: calls.append(args) or read(*args))
    (problem,) = problems_of(GAME.replace(right, typed, 1))
    assert problem.hint.startswith("write it like this")
    assert len(calls) == plans


def test_a_file_too_large_to_search_still_gets_plain_words():
    (problem,) = problems_of(GAME.replace("finish: ", "finish ") + "# padding\n" * 150_000)
    assert (problem.place.line, problem.message) == (17, "this line has no key")


# Each is a pattern and what is typed in its place.
FINGER_TYPOS = [
    *[(r"(?<=\w): (?=\S)", typed) for typed in (":", " ", " = ", "; ")],
    *[(pattern, "") for pattern in (r":$", r"\]", r"\}", r'"(?=[,}\]]|$)', r"^ ", r",(?= [\w-]+: )", r"(?<=  -) ")],
    (r"^", " "),
    (r'"(?=[,}\]]|$)', "”"),
]
LAYOUTS = [STARTER, *packs().values(), *sorted(set(EXAMPLES.glob("*.yaml")) - {EXAMPLES / "vocabulary.yaml"})]


@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_the_check_that_judges_repairs_finds_nothing_in_a_sound_layout(path):
    assert field_errors(parse(path.read_text("utf-8"), path.name)) == []


def with_a_typo(chance):
    """Returns a bundled layout with one typo outside its prose and comments, and the number of that line."""
    while True:
        lines = chance.choice(LAYOUTS).read_text("utf-8").split("\n")
        pattern, typed = chance.choice(FINGER_TYPOS)
        prose = block_scalar_lines(lines)
        typed_lines = [at for at, line in enumerate(lines) if at not in prose and line.strip()[:1] not in "#"]
        if spots := [(at, match) for at in typed_lines for match in re.finditer(pattern, lines[at])]:
            at, match = chance.choice(spots)
            lines[at] = lines[at][: match.start()] + typed + lines[at][match.end() :]
            return "\n".join(lines), at + 1


def test_typos_in_the_bundled_layouts_are_marked_on_their_line(request):
    marked = []
    for seed in range(request.config.getoption("--seeds") or 150):
        text, line = with_a_typo(random.Random(seed))
        # Some typos only change a text, and the layout still builds.
        if problems := problems_of(text):
            assert not re.search("while (scanning|parsing)|did not find|not allowed in", str(problems))
            marked.append({problem.place.line for problem in problems} == {line})
            if not marked[-1]:
                print(f"seed {seed}, line {line}: {text.splitlines()[line - 1]}\n{problems[0]}")
    print(f"{sum(marked)} of {len(marked)} are marked on their line and on no other")
    assert sum(marked) >= 0.97 * len(marked) > 0


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("{text: Say word #3}", '{text: "Say word #3"}'),
        ("text: {text: Say word #3, size: 12pt}", 'text: {text: "Say word #3", size: 12pt}'),
        ("checklist: [Word #1, Word #2]", 'checklist: ["Word #1", "Word #2"]'),
        ('text: {text: "Say "a, b" aloud", size: 12pt}', """text: {text: 'Say "a, b" aloud', size: 12pt}"""),
        ("checklist: [a, b # the rest", "checklist: [a, b] # the rest"),
    ],
)
def test_a_mend_keeps_every_word_that_was_meant_to_be_printed(typed, mended):
    (problem,) = problems_of(f"printkit: 1\nsections:\n  - blocks:\n      - {typed}\n")
    assert problem.hint.endswith(f": - {mended}")

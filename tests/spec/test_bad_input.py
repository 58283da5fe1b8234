import random
import re
import textwrap
from pathlib import Path

import pytest
from reading import EXAMPLES, reader, texts

import printkit
from printkit.core.resources import STARTER, packs
from printkit.spec.source import parse


def test_an_error_gives_place_cause_and_fix(refused):
    assert refused("- tiles:\n    gird: 8x8") == (
        "game.yaml:5:11: error: unknown key 'gird' in tiles\n"
        "  5 |           gird: 8x8\n"
        "    |           ^^^^\n"
        "  hint: did you mean 'grid'?"
    )


@pytest.mark.parametrize(
    ("blocks", "top", "expected"),
    [
        ("- text: [a", "", "has no ']' to close it"),
        ("- text: a\n\t- text: b", "", ":5:.*indented with a tab"),
        ("- tiles: {grid: 6x6, grid: 7x7}", "", "'grid' is repeated"),
        ("- txet: a", "", "did you mean 'text'"),
        ("- tiles: {grid: big}", "", "must be columns x rows, not 'big'"),
        ("- tiles: {grid: 5x21}", "", "from 6 to 20"),
        ("- tiles: {size: 100}", "", "add a unit"),
        ("- text: {text: [a]}", "", "must be text, not a list"),
        ("- column:\n    panel: #ff0000\n    blocks: [text: a]", "", "put the value in quotes"),
        ("- tiles: {size: 200mm}", "", r"14\.0 mm too wide"),
        ("- text: ok\n- text: a 中 b", "", r":5:17: .*U\+4E2D"),
        ("- text: $nmber", "", "did you mean 'number'"),
        ("- track: {squares: 9, ladders: {3: 8}}", "", "did you mean 'jumps'"),
        ("- track: {squares: 9, moves: 1-6}", "", r"or 1\.\.6"),
        ("- text: {size: 90mm, text: " + "a " * 100_000 + "}", "", "limit of 5,000"),
        ("- pieces: {labels: 1..6000, size: 150mm}", "", "6,000 pages or more"),
        ("- bingo: {data: [" + "1..40000, " * 5000 + "]}", "", "limit of 50,000 entries"),
        ("- text: a", "size: a9", "must be a paper"),
        ("- text: !!python/object:os.system a", "", "as a tag"),
        ("- text: a", "options: {n: {default: 9, max: 5}}", "up to 5, not '9'"),
        ("- text: a", "about: " + "[" * 100_000, "limit of 50 levels"),
        ("- text: a", "#" * 3_000_000, "limit of 2 MB"),
        (
            "- text: a",
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
            "50,000",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes_are_named(refused, blocks, top, expected):
    assert re.search(expected, refused(blocks, top), re.DOTALL)


def test_all_mistakes_are_reported_at_once(refused):
    assert refused("- tiles: {grid: x}\n- txet: a\n- text: 中\n- tiles: {size: 90cm}").count("error:") == 4


def test_repeats_count_against_the_limits(layout):
    with pytest.raises(printkit.LayoutError, match="limit of 500,000 blocks"):
        printkit.build(layout("- text: a\n" * 101, section="repeat: 5000"))
    with pytest.raises(printkit.LayoutError, match="limit of 5,000"):
        printkit.build(layout("- text: a", section="repeat: 2501"), copies=2)


def test_a_newer_format_is_the_only_complaint():
    Path("new.yaml").write_text("printkit: 2\nnovelty: yes\n")
    with pytest.raises(printkit.LayoutError, match="format version 2") as caught:
        printkit.build("new.yaml")
    assert len(caught.value.problems) == 1


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"])
def test_a_file_gives_the_same_pages_however_it_was_saved(layout, encoding, ending):
    path = Path(layout("- text: |\n    # Café “crème”\n    5 € – naïve"))
    clean = printkit.build(path).pdf
    path.write_bytes(path.read_text("utf-8").replace("\n", ending).encode(encoding))
    assert printkit.build(path).pdf == clean


def test_pasted_no_break_spaces_do_no_harm(layout):
    path = Path(layout("- text: " + "word " * 40))
    clean = texts(printkit.build(path).pdf)
    path.write_text(path.read_text().replace(" \n", "\n").replace(" ", "\xa0"), "utf-8")
    assert texts(printkit.build(path).pdf) == clean


JUNK = ["", "0", "-1", "1", "2", "999", "0mm", "1mm", "900mm", "1x1", "20x6", "[]", "{}", "[[]]", "~", "no", "$x", "*a"]
JUNK += ["中", "\x00", "\t", '"', ":", "- ", "#", "1..3", "nan", "''", "' '", "x" * 300, "{a: b}", "\u202e", "²"]
MUTATED = [
    STARTER,
    *sorted(EXAMPLES.glob("*.yaml")),
    *(packs()[name] for name in ("word-search", "crossword", "dominoes")),
]
USUAL_MUTANTS = 20


def mutated(text, chance):
    lines = text.splitlines()
    at = chance.randrange(len(lines))
    words = list(re.finditer(r"(?<=: )[^,{}\[\]]+|[\w$.-]+", lines[at]))
    way = chance.randrange(8)
    if way == 0:
        del lines[at]
    elif way == 1:
        lines.insert(at, chance.choice(lines))
    elif way == 2 or not words:
        lines[at] = chance.choice([" ", "  ", ""]) + lines[at][chance.randrange(3) :]
    else:
        word = chance.choice(words[-3:])
        lines[at] = lines[at][: word.start()] + chance.choice(JUNK) + lines[at][word.end() :]
    return "\n".join(lines)


@pytest.mark.parametrize("path", MUTATED, ids=lambda path: path.stem)
def test_a_mutated_layout_gives_a_pdf_or_a_clean_error(path, request):
    for data in EXAMPLES.glob("*.csv"):
        Path(data.name).write_bytes(data.read_bytes())
    chance, outcomes = random.Random(path.stem), set()
    for _ in range(request.config.getoption("--seeds") or USUAL_MUTANTS):
        Path("mutant.yaml").write_text(mutated(path.read_text("utf-8"), chance), "utf-8")
        try:
            result = printkit.build("mutant.yaml")
        except printkit.LayoutError as error:
            assert all(problem.place and problem.hint for problem in error.problems)
            outcomes.add("error")
        else:
            assert len(reader(result.pdf).pages) == result.pages > 0
            outcomes.add("pdf")
    assert outcomes == {"pdf", "error"}


POND = "printkit: 1\nsections:\n  - blocks:\n      - text: Read aloud\n"


@pytest.mark.parametrize(
    "pasted",
    [
        f"```yaml\n{POND}```\n",
        f"\n```\n{POND}\n``` \n\n",
        f"~~~ yml\n{POND}~~~",
        f"```yaml\n{POND}",
        f"{POND}```",
        textwrap.indent(f"```yaml\n{POND}```", "   "),
    ],
)
def test_a_layout_from_a_chat_builds_with_its_fence_and_keeps_its_line_numbers(pasted):
    assert texts(printkit.build("a.yaml", files={"a.yaml": pasted.encode()}).pdf)[0].startswith("Read aloud")
    line = pasted[: pasted.index("text:")].count("\n") + 1
    for mistyped in ("txet:", "text"):
        with pytest.raises(printkit.LayoutError, match=f"^a.yaml:{line}:"):
            printkit.build("a.yaml", files={"a.yaml": pasted.replace("text:", mistyped).encode()})


@pytest.mark.parametrize(
    ("above", "below", "line"), [("Here it is:\n\n", "", 3), ("Of course!\n", "", 2), ("", "Have fun.", 6)]
)
def test_the_words_of_a_chat_are_never_dropped_silently(above, below, line):
    with pytest.raises(printkit.LayoutError, match=f"(?s)^a.yaml:{line}:.*code fence.*words of the chat"):
        printkit.build("a.yaml", files={"a.yaml": f"{above}```yaml\n{POND}```\n{below}".encode()})


def test_a_fence_within_a_text_is_part_of_the_text():
    text = parse("text: |\n  ```\n  code\n  ```\n", "a.yaml").pairs["text"][1].text
    assert text == "```\ncode\n```\n"

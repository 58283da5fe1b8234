import json
import random
import re

import pytest
from reading import clear_edge, items, reader, runs, texts


@pytest.mark.parametrize(
    "text",
    ["Q&A", "x<y", "no", "007", "12:30", "1e3", "null", "<b>hi</b>", "&amp;", "2*3*4 = 24", "$5", "a_b_c", "[a](b)"],
)
def test_text_prints_as_typed(build, text):
    written = json.dumps(text) if text[0] in "&[" else text
    assert texts(build(f"- text: {written}").pdf)[0].startswith(text + " ")


def test_markdown_gives_headings_emphasis_lists_and_symbols(build):
    result = build("""
        - text: |
            # Title
            Some **bold** and *slanted* words, a :die-3: and a blank: _____

            1. one
            1. two
               - inner
    """)
    assert texts(result.pdf)[0].startswith("Title Some bold and slanted words, a and a blank: _____ 1. one 2. two •")
    assert "[die showing 3]" in items(result, "text")[0]["text"]
    faces = {}
    reader(result.pdf).pages[0].extract_text(
        visitor_text=lambda text, _, __, font, size: font and faces.setdefault(text.strip(), font["/BaseFont"][8:])
    )
    assert (faces["bold"], faces["slanted"]) == ("Andika-Bold", "Andika-Italic")


def test_a_placeholder_is_never_markdown(build):
    result = build(
        "- text: Hi $who, ${Two words} $$3", "options: {who: x, Two words: y}", options={"who": "*a* :tree:"}
    )
    assert texts(result.pdf)[0].startswith("Hi *a* :tree:, y $3")


@pytest.mark.parametrize("seed", range(6))
def test_long_text_flows_on_and_loses_no_word(build, seed):
    chance = random.Random(seed)
    words = (f"w{number}" for number in range(10**6))
    paragraphs = [
        chance.choice(["", "", "- ", "## "]) + " ".join(next(words) for _ in range(chance.choice([1, 8, 60, 200])))
        for _ in range(40)
    ]
    text = "\n\n".join(paragraphs)
    result = build(f"- text: {json.dumps(text)}", size=chance.choice(["a4", "letter", "a5"]))
    assert result.pages > 2
    assert re.findall(r"w\d+", " ".join(texts(result.pdf))) == re.findall(r"w\d+", text)
    assert min(clear_edge(result.pdf, page) for page in range(result.pages)) >= 10
    assert max(len(line) for page in reader(result.pdf).pages for line in page.extract_text().splitlines()) <= 78


def test_signs_in_cells_and_sums_are_not_markup(build):
    blocks = (
        '- table: [["+ 3", "- 5", "# of us", "2. *very*"]]\n- checklist: ["- 2"]\n- text: (2+3)*4*(5+1) 2*x*3 ★ ∠ ☐'
    )
    assert texts(build(blocks).pdf)[0].startswith("+ 3 - 5 # of us 2. very - 2 (2+3)*4*(5+1) 2*x*3 ★ ∠ ☐")


def test_a_table_flows_on_under_its_header(build):
    pages = texts(build(f"- table: {{header: [Left, Right], rows: {[[f'a{n}', f'b{n}'] for n in range(70)]}}}").pdf)
    assert len(pages) == 3 and all(page.startswith("Left Right") for page in pages)
    assert re.findall(r"[ab]\d+", " ".join(pages)) == [f"{side}{n}" for n in range(70) for side in "ab"]


def test_blocks_with_no_size_share_the_room(build):
    first, second = items(build("- tiles: {grid: 6x6}\n- text: between\n- tiles: {grid: 6x6}"), "tiles")
    assert first["box"][2:] == second["box"][2:] and first["box"][3] > 110


@pytest.mark.parametrize("length", ["127mm", "12,7 cm", "5in", "360 PT"])
def test_lengths_in_any_unit(build, length):
    assert items(build(f"- tiles:\n    size: {length}"), "tiles")[0]["box"][2] == pytest.approx(127, abs=0.1)


def test_a_text_for_one_line_shrinks_no_more_than_it_must_and_never_past_half(build):
    def set_in(words):
        pdf = build(f"- text: {{text: {'wall ' * words}, size: 40pt, one-line: true}}").pdf
        found = [(size, baseline) for text, size, baseline in runs(pdf) if "wall" in text]
        return found[0][0], len({baseline for _, baseline in found})

    assert set_in(2) == (40, 1)
    size, lines = set_in(10)
    assert 24 < size < 36 and lines == 1
    assert set_in(20) == (20, 2)

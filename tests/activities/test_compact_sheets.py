"""A pupil's sheet on A5, or on half a sheet, has a compact heading and may have smaller cells."""

import pytest
from reading import items, sizes_of, text_in

import printkit

ANIMALS = "badger otter falcon rabbit salmon weasel heron beaver spider lizard dolphin squirrel penguin tortoise"
LIST = "Word,Meaning\n" + "".join(f"{word},Animal number {at}\n" for at, word in enumerate(ANIMALS.split()))


def built(pack, **settings):
    return printkit.build(pack, data="list.csv", files={"list.csv": LIST.encode()}, **settings)


@pytest.mark.parametrize("settings", [{"size": "a5"}, {"booklet": True}, {"booklet": True, "size": "letter"}])
def test_a_word_search_on_small_paper_is_the_same_puzzle_with_smaller_cells(settings):
    (whole,), small = items(built("word-search"), "word-search"), built("word-search", **settings)
    (grid,) = items(small, "word-search")
    assert grid["cells"] == whole["cells"]
    assert 7 <= grid["box"][2] / len(grid["cells"][0]) < 9
    assert text_in(small.pdf, 0, grid["box"]).replace(" ", "") == "".join(map("".join, grid["cells"]))
    assert not small.warnings


@pytest.mark.parametrize("pack", ["word-search", "crossword", "matching"])
def test_the_heading_is_compact_only_on_small_paper(pack):
    small, whole = (built(pack, size=size, options={"title": "Animals"}) for size in ("a5", "a4"))
    assert small.pages == 1
    assert sizes_of(small.pdf, ["Animals"]) == [16.8]
    assert sizes_of(whole.pdf, ["Animals"]) == [26.4]


def test_the_week_builds_on_a5():
    week = built("week", size="a5", options={"cards": 2})
    assert {tuple(sorted(size)) for size in week.page_sizes} == {(148, 210)}
    assert not week.warnings


def test_long_clues_fit_a5_with_a_crossword_that_lies_sideways():
    rows = "".join(
        f"{word}s,The meaning of animal number {at} takes two lines\n" for at, word in enumerate(ANIMALS.split())
    )
    files = {"list.csv": f"Word,Meaning\n{rows}".encode()}
    matching = printkit.build("matching", "a5", data="list.csv", files=files)
    assert (matching.page_sizes, matching.warnings) == ([(148, 210)], [])
    wide = {"list.csv": b"Word,Meaning\ncounterrevolutionary,Against an uprising\ncat,Purrs\nrat,Gnaws\n"}
    sizes = {printkit.build("crossword", "a5", seed, data="list.csv", files=wide).page_sizes[0] for seed in range(4)}
    assert (210, 148) in sizes


@pytest.mark.parametrize("pack", ["word-search", "crossword"])
def test_a_grid_that_fits_a5_neither_way_gets_smaller_cells_and_a_warning(pack):
    words = "counterrevolutionary internationalization characteristically telecommunications misunderstandings"
    files = {"list.txt": words.replace(" ", "\n").encode()}
    small, whole = (printkit.build(pack, size, data="list.txt", files=files) for size in ("a5", "a4"))
    (grid,), (usual,) = items(small, pack), items(whole, pack)
    assert grid["cells"] == usual["cells"]
    assert 5.5 <= grid["box"][2] / len(grid["cells"][0]) < 7
    assert "smaller than 7 mm" in small.warnings[0].message

"""Tests the drawn clues of facts, by working out their answers from the PDF."""

import cmath
import json
import math
import re
from itertools import combinations

import pytest
from drawn import box_round, drawings_of, middle_of, page_drawing
from PIL import ImageFilter, ImageStat
from reading import bitmap, cut, items, overlap, reader, structure, texts

import printkit
from printkit.core.frame import Placed
from printkit.core.geometry import moved, unit_vector
from printkit.lists.facts import drawn
from printkit.pictures.figures.check import UnreadableFigure, fraction_shown, number_shown, time_shown
from printkit.pictures.figures.drawing import drawing_of
from printkit.pictures.figures.figure import Figure, figure_in, marked_as

CARDS = "- cards: {size: %s, front: [entry: $Clue, text: $Answer]}"
LARGE, WHITE = CARDS % "48mm x 60mm", (255, 255, 255)


def answers_and_drawings(result):
    cards, pictures = drawings_of(result, "card"), drawings_of(result, "image")
    return [([run.text for run in card.texts], picture) for card, picture in zip(cards, pictures, strict=True)]


def area(points):
    return abs(sum((one.conjugate() * other).imag for one, other in zip(points, points[1:] + points[:1], strict=True)))


@pytest.mark.parametrize("step", [1, 30])
def test_the_hands_in_the_pdf_point_to_the_answer_and_stop_short_of_the_numerals(build, step):
    seen = set()
    for (answer,), clock in answers_and_drawings(build(LARGE, facts=f"time:{step}", seed=3)):
        hour, minute = map(int, answer.split(":"))
        assert 1 <= hour <= 12 and minute % step == 0 and answer not in seen and not clock.texts
        seen.add(answer)
        center = middle_of(clock.box)
        numerals, *hands, _ = (shape for shape in clock.shapes if shape.fill == (0, 0, 0))
        short, long = sorted((max((at - center for at in hand.points), key=abs) for hand in hands), key=abs)
        for tip, degrees in ((short, 30 * hour + minute / 2), (long, 6 * minute)):
            assert abs(math.remainder(math.degrees(cmath.phase(tip * 1j)) - degrees, 360)) < 0.3
        assert abs(short) < 0.75 * abs(long) < abs(long) < min(abs(at - center) for at in numerals.points)
        assert len({round(cmath.phase(at - center) * 6 / math.pi) % 12 for at in numerals.points}) == 12
        assert sum(len(shape.pieces) for shape in clock.shapes if not shape.fill) == 60
    assert len(seen) == (48 if step == 1 else 24)


def test_the_shaded_parts_in_the_pdf_are_the_answer_and_every_fraction_occurs(build):
    seen = []
    for runs, shape in answers_and_drawings(build(LARGE, facts="fractions:12")):
        parts = [part for part in shape.shapes if part.fill]
        seen.append((sum(part.fill != WHITE for part in parts), len(parts)))
        assert seen[-1] == tuple(map(int, re.findall(r"\d+", " ".join(runs))))
        areas = [area(part.points) for part in parts]
        assert max(areas) < 1.01 * min(areas)
    assert seen == [(shaded, parts) for parts in range(2, 13) for shaded in range(1, parts)]


@pytest.mark.parametrize("ink", ["color", "gray", "outline"])
def test_shading_survives_a_copier_at_the_least_size(build, ink):
    result = build("- cards: {size: 23mm x 23mm, front: [entry: $Clue]}", facts="fractions:2", ink=ink)
    page = bitmap(result.pdf, 0, 12, grayscale=True).filter(ImageFilter.GaussianBlur(0.6))
    copied = page.point(lambda gray: 255 * (gray > 150))
    x, y, width, height = items(result, "image")[0]["box"]
    left, right = (cut(copied, (x + width * at, y + height * 0.4, 3, 3), 12) for at in (0.2, 0.65))
    assert ImageStat.Stat(left).mean[0] == 255 and 100 < ImageStat.Stat(right).mean[0] < 230


def test_the_things_in_the_pdf_are_as_many_as_the_answer_in_rows_of_five_and_of_one_size(build):
    pitches = set()
    for number, ((answer,), picture) in enumerate(answers_and_drawings(build(LARGE, facts="count:22")), 1):
        boxes = [box_round(shape.points) for shape in picture.shapes if shape.fill not in (None, WHITE, (0, 0, 0))]
        assert len(boxes) == int(answer) == number
        assert all(abs(box[1] - boxes[at - at % 5][1]) < 0.05 for at, box in enumerate(boxes))
        assert all(below[1] > above[1] + above[3] for above, below in zip(boxes, boxes[5:], strict=False))
        pitches |= {round(boxes[1][0] - boxes[0][0], 1)} if number > 1 else set()
    assert len(pitches) == 1


def test_every_time_and_the_largest_count_are_read_back():
    for minutes in range(60, 780):
        assert time_shown(drawing_of(Figure("clock", minutes, 1)).frame) == divmod(minutes, 60)
    assert number_shown(drawing_of(Figure("leaf", 100, 100)).frame) == 100


def test_the_checker_refuses_spoiled_drawings():
    clock, bar, stars = (drawing_of(Figure(*each)).frame for each in (("clock", 225, 5), ("bar", 1, 4), ("star", 3, 5)))
    dial, hour_hand, *rest = clock.items
    at_three = hour_hand._replace(path=moved(moved(hour_hand.path, -50 - 50j), 50 + 50j, unit_vector(-22.5)))
    first, second, *others = bar.items
    last = stars.items[-1]
    for read, frame, spoiled, fault in (
        (time_shown, clock, (dial, at_three, *rest), "agree"),
        (time_shown, clock, (dial, *rest), "one short hand"),
        (fraction_shown, bar, (first._replace(path=moved(first.path, times=0.9)), second, *others), "not equal"),
        (fraction_shown, bar, (first, first, second, *others), "overlap"),
        (fraction_shown, bar, (first, second._replace(fill=first.fill), *others), "hatching"),
        (number_shown, stars, (*stars.items, last), "hides"),
        (number_shown, stars, (*stars.items, Placed(last.frame, 500, 0, last.scale)), "outside"),
    ):
        with pytest.raises(UnreadableFigure, match=fault):
            read(frame._replace(items=spoiled))


@pytest.mark.parametrize("facts", ["time:60", "fractions:4", "count:5"])
def test_a_build_stops_if_a_drawing_does_not_show_its_answer(build, monkeypatch, facts):
    monkeypatch.setattr(drawn, "Figure", lambda motif, amount, scale: Figure(motif, max(1, amount - 1), scale))
    with pytest.raises(Exception, match="is no fact of"):
        build(LARGE, facts=facts)


@pytest.mark.parametrize(
    ("language", "words", "answer"),
    [
        ("en", "a clock at 1:30", "1:30"),
        ("es", "un reloj que marca 1:30", "1:30"),
        ("fr", "une horloge qui indique 1 h 30", "1 h 30"),
        ("de", "ein Zifferblatt, das 1:30 Uhr zeigt", "1:30 Uhr"),
    ],
)
def test_a_clock_is_its_words_for_the_manifest_and_a_screen_reader(language, words, answer):
    result = printkit.build("flash-cards", facts="time:30", language=language)
    listed = json.dumps(result.manifest, ensure_ascii=False).replace("\xa0", " ")
    assert f'"{words}"' in listed and f'"{answer}"' in listed and not re.search("[\ufdd0-\ufdef]", listed)
    assert words in [(alt or "").replace("\xa0", " ") for _, alt, _ in structure(reader(result.pdf))]


def test_a_teachers_own_words_stay_text_beside_drawn_clues(build):
    result = build("- entry: a clock at 1:00\n- cards: {front: [entry: $Clue]}\n", facts="time:60")
    assert "a clock at 1:00" in " ".join(texts(result.pdf)[0].split()) and len(items(result, "image")) == 12


def test_a_text_block_prints_the_words_of_a_drawn_clue(build):
    printed = texts(build("- cards: {front: [text: $Clue]}", facts="count:2").pdf)[0]
    assert re.search("2 (apples|stars|fish|hearts|flowers|leaves)", printed)


def test_the_kind_of_thing_does_not_tell_the_number():
    results = (printkit.build("flash-cards", facts="count:7", seed=seed) for seed in range(6))
    sevens = {card["text"] for result in results for card in items(result, "card") if card["text"].startswith("7 ")}
    assert len(sevens) >= 3


def test_a_code_that_describes_no_figure_is_not_drawn():
    assert figure_in(marked_as(Figure("bar", 2, 3), "x")) == ("bar", 2, 3)
    assert not any(figure_in(marked_as(Figure(*each), "x")) for each in (("bar", 1, 1), ("star", 9, 4000)))


def test_each_drawing_is_stored_once(build):
    once, twice = (
        build(f"- cards: {{front: {front}}}", facts="time:60")
        for front in ("[entry: $Clue]", "[entry: $Clue, entry: $Clue]")
    )
    assert 12 < once.pdf.count(b"/Subtype /Form") == twice.pdf.count(b"/Subtype /Form")


def test_a_clock_that_is_too_small_for_its_minutes_gets_a_warning(build):
    small = "- cards: {size: 28mm x 28mm, front: [entry: $Clue]}"
    assert not build(small, facts="time:60").warnings
    (warning,) = build(small, facts="time:1").warnings
    assert "need 30 mm" in warning.message


@pytest.mark.parametrize(("facts", "least"), [("time:1", 30), ("time:30", 20)])
def test_a_quiz_gives_each_clock_its_least_size(facts, least):
    result = printkit.build("quiz", facts=facts, seed=1)
    rims = [box_round(shape.points) for shape in page_drawing(result.pdf).shapes if shape.fill and shape.is_stroked]
    clocks = [box for box in rims if box[2] > 0.97 * least]
    assert len(clocks) >= 8 and not any(overlap(*pair) for pair in combinations(clocks, 2))
    assert not result.warnings

"""A layout shares the parts and the theme of the files that it includes."""

import io
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image
from reading import items, picture, texts

import printkit
from printkit.core.files import Files
from printkit.core.problems import Problems
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import make_plan
from printkit.spec.load import load
from printkit.web.problems import described_problems

HOUSE = """\
parts:
  title:
    takes: [words]
    blocks:
      - text: "# $words"
      - use: motto
  motto:
    - text: We try our best
"""


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def png(color):
    Image.new("RGB", (8, 8), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_file_with_no_sections_gives_its_parts(build, schema):
    write({"style/house.yaml": HOUSE})
    result = build("- use: {part: title, words: Quiz}", "include: [style/house.yaml]")
    assert texts(result.pdf)[0].startswith("Quiz We try our best") and result.warnings == []
    assert Path("style/house.yaml") in result.files
    jsonschema.Draft202012Validator(schema).validate(yaml.safe_load("printkit: 1\n" + HOUSE))
    assert not jsonschema.Draft202012Validator(schema).is_valid({"printkit": 1})


def test_the_including_file_wins_also_within_included_parts(build):
    write({"house.yaml": HOUSE})
    result = build("- use: {part: title, words: Quiz}", "include: house.yaml\nparts: {motto: [text: Ours]}")
    assert texts(result.pdf)[0].startswith("Quiz Ours") and result.warnings == []


def test_a_file_that_is_reached_twice_counts_once(build):
    write({"house.yaml": HOUSE, "a.yaml": "include: house.yaml\nparts: {motto: [text: A]}"})
    write({"sub/b.yaml": "include: ../house.yaml"})
    result = build("- use: motto", "include: [a.yaml, sub/b.yaml]")
    assert texts(result.pdf)[0].startswith("A ") and result.warnings == []


def test_what_is_replaced_or_left_behind_gets_a_warning(build):
    write({"house.yaml": HOUSE, "other.yaml": "margin: 20mm\nparts: {motto: [text: Later]}"})
    result = build("- use: motto", "include: [house.yaml, other.yaml]")
    assert texts(result.pdf)[0].startswith("Later")
    assert [warning.message for warning in result.warnings] == [
        "'margin' has no effect in an included file",
        "the part 'motto' replaces the one in 'house.yaml'",
    ]


def test_a_pack_s_parts_can_be_included(build):
    assert "a corner" in texts(build("- use: {part: roll, n: 4, caption: a corner}", "include: wall-off").pdf)[0]


def test_a_theme_is_merged_key_by_key_and_its_paths_start_from_their_file(layout):
    write({"style/house.yaml": "theme: {body-font: hand.ttf, title-font: big.ttf}"})
    name = layout("- text: a", "include: style/house.yaml\ntheme: {title-font: own.ttf}")
    plan = make_plan(load(name, Files()), Choices(), Problems())
    theme = plan.layout.theme
    assert plan.find(theme.body_font, theme.place("body-font")) == Path("style/hand.ttf")
    assert plan.find(theme.title_font, theme.place("title-font")) == Path("own.ttf")


@pytest.mark.parametrize("is_sent", [False, True])
def test_a_path_starts_from_the_file_in_which_it_is_written(layout, is_sent):
    part = "parts: {p: {takes: [own], blocks: [row: [image: logo.png, image: $own], use: deck]}, deck: [%s]}"
    files = {"style/house.yaml": (part % "cards: {data: list.csv, front: [text: '${1}']}").encode()}
    files |= {"style/logo.png": png("red"), "logo.png": png("blue"), "style/list.csv": b"inner", "list.csv": b"outer"}
    name = layout("- use: {part: p, own: logo.png}", "include: style/house.yaml")
    if not is_sent:
        write(files)
    result = printkit.build(name, files=files | {name: Path(name).read_bytes()} if is_sent else None)
    page = picture(result.pdf)
    colors = [
        page.getpixel((4 * x + 2 * w, 4 * y + 2 * h)) for x, y, w, h in (i["box"] for i in items(result, "image"))
    ]
    assert colors == [(255, 0, 0), (0, 0, 255)] and "inner" in texts(result.pdf)[1]


def test_a_sent_layout_includes_nothing_from_the_disk(layout):
    write({"house.yaml": HOUSE})
    name = layout("- use: motto", "include: house.yaml")
    with pytest.raises(printkit.LayoutError, match=r"the file 'house\.yaml' was not sent"):
        printkit.build(name, files={name: Path(name).read_bytes()})


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"huose.yaml": HOUSE}, "did you mean 'huose.yaml'?"),
        ({"house.yaml": "motto: [text: a]"}, "write parts under 'parts'"),
        ({"house.yaml": "printkit: 2"}, "format version 2"),
        ({"house.yaml": "parts: [a]"}, "'parts' must be a mapping"),
        ({"house.yaml": b"%PDF-1.4"}, "this is a PDF"),
        ({"house.yaml": "include: game.yaml"}, "'game.yaml' includes 'house.yaml' includes 'game.yaml'"),
        ({"house.yaml": "include: ./x/../house.yaml", "x/y": ""}, "'house.yaml' includes 'house.yaml'"),
        ({"house.yaml": HOUSE.replace("[words]", "[words")}, "house.yaml:3:18: error: a '[' on this line has no ']'"),
        ({"house.yaml": HOUSE.replace("text: We", "text:We")}, "house.yaml:8:11: error: there is no space after"),
    ],
)
def test_a_wrong_include_is_refused_with_both_places(refused, files, expected):
    write(files)
    message = refused("- use: motto", "include: house.yaml")
    assert expected in message and "game.yaml:" in message and message.count("error:") == 1


def test_a_missing_file_is_watched_too(build):
    with pytest.raises(printkit.LayoutError) as caught:
        build("- use: motto", "include: house.yaml")
    assert Path("house.yaml") in caught.value.files


@pytest.mark.parametrize(
    ("blocks", "top", "expected"),
    [
        ("- use: {part: title, words:Quiz}", "include: house.yaml", "no space after the colon"),
        ("- use: {part: title, words:: Quiz}", "include: house.yaml", "colon is typed twice"),
        ("- use:: motto", "include: house.yaml", "colon is typed twice"),
        ("- use: motto", "include:: house.yaml", "colon is typed twice"),
        ("- use: motto", "include: house.yaml]", "no '[' to open it"),
    ],
)
def test_a_typo_is_found_in_a_layout_with_an_include(refused, blocks, top, expected):
    write({"house.yaml": HOUSE})
    message = refused(blocks, top)
    assert expected in message and message.count("error:") == 1


def test_json_and_annotations_give_both_places(layout, cli, monkeypatch):
    write({"house.yaml": "parts:\n  motto: [txet: a]"})
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(layout("- use: motto", "include: house.yaml"))
    (problem,) = described_problems(caught.value.problems)
    assert (problem["file"], problem["line"]) == ("house.yaml", 2)
    assert problem["via"] == [{"note": "the part 'motto' is used here", "file": "game.yaml", "line": 4}]
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    assert "'txet'%0Agame.yaml:4:9: the part 'motto' is used here%0Ahint" in cli("check", "game.yaml").stderr


def test_a_file_of_parts_is_not_built_alone():
    write({"house.yaml": HOUSE})
    with pytest.raises(printkit.LayoutError, match="name this file under 'include'"):
        printkit.build("house.yaml")


@pytest.mark.parametrize(
    ("count", "filling", "limit"),
    [(300, "", "200 files"), (4, "#" * 1_500_000, "4 MB of text"), (4, f"title: [{'a,' * 20_000}]", "50,000 nodes")],
    ids=["files", "text", "nodes"],
)
def test_the_limits_count_included_files(refused, count, filling, limit):
    write({f"{n}.yaml": f"include: [{n + 1}.yaml, {n + 2}.yaml]\n{filling}" for n in range(count)})
    assert f"past the limit of {limit}" in refused("- text: a", "include: 0.yaml")

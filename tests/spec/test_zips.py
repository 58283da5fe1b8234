"""A layout and its files in one zip."""

import io
import random
import unicodedata
import zipfile
from pathlib import Path

import pytest
from drawing import svg
from reading import items, reader, texts

import printkit
from printkit.core.resources import FONTS, packs
from printkit.spec.bundles import Bundle, packed

FILES = {
    "quiz.yaml": "printkit: 1\ninclude: [parts/house.yaml]\nsections: [blocks: [use: motto, image: art/dot.svg]]",
    "parts/house.yaml": "parts: {motto: [text: Onward]}",
    "art/dot.svg": svg('<circle r="9"/>'),
}


def zipped(files, name="quiz.zip", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return name


def refusal(name):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(name)
    return str(caught.value)


def test_a_zip_gives_the_bytes_of_its_folder(cli):
    Path("quiz.zip").write_bytes(packed(Bundle("quiz.yaml", {name: text.encode() for name, text in FILES.items()})))
    assert cli("build", "quiz.zip").exit_code == 0
    assert sorted(path.name for path in Path().iterdir()) == ["quiz-a4.pdf", "quiz.zip"]
    zipfile.main(["-e", "quiz.zip", "unpacked"])
    assert Path("quiz-a4.pdf").read_bytes() == printkit.build("unpacked/quiz.yaml").pdf


@pytest.mark.parametrize("folder", ["My quiz/", "My quiz\\"])
def test_a_folder_as_a_computer_zips_it(folder):
    litter = {"__MACOSX/My quiz/._quiz.yaml": "sections", f"{folder}.DS_Store": ""}
    files = {folder + name: text for name, text in FILES.items()}
    assert printkit.build(zipped(files | litter)).pdf == printkit.build(zipped(FILES)).pdf


@pytest.mark.parametrize("path", ["../secret.txt", "secret.txt", "{folder}/secret.txt"])
def test_a_layout_in_a_zip_reads_nothing_outside_it(path, tmp_path):
    Path("secret.txt").write_text("secret")
    path = path.format(folder=tmp_path.as_posix())
    layout = f"printkit: 1\nsections: [blocks: [cards: {{data: '{path}', front: [text: '${{1}}']}}]]"
    assert "'secret.txt' is not in 'quiz.zip'" in refusal(zipped({"quiz.yaml": layout}))


def test_the_files_that_a_command_names_come_from_outside(cli):
    Path("words.txt").write_text("otter\n")
    Path("class.txt").write_text("Ada\n")
    layout = "printkit: 1\nsections: [blocks: [cards: {data: [a], front: [text: '${1}']}]]"
    done = cli("build", zipped({"quiz.yaml": layout}), "--data=words.txt", "--names=class.txt", "-o", "-")
    assert "otter" in texts(done.stdout_bytes)[0] and "Ada" in texts(done.stdout_bytes)[0]


def test_a_zip_s_list_and_settings_count_unless_the_command_gives_others():
    files = {"search.yaml": packs()["word-search"].read_bytes(), "list.txt": b"otter\nbadger\nheron\n"}
    settings = "set.level=hard&set.title=Pond&with=answers&language=fr&data=list.txt"
    Path("search.zip").write_bytes(packed(Bundle("search.yaml", files, settings)))
    saved = printkit.build("search.zip")
    assert saved.pages == 2 and "Pond" in texts(saved.pdf)[0] and reader(saved.pdf).root_object["/Lang"] == "fr"
    assert {word["entry"] for word in items(saved, "word-search")[0]["words"]} == {"otter", "badger", "heron"}
    Path("other.txt").write_text("ferret\nstoat\n")
    (other,) = items(printkit.build("search.zip", data="other.txt", options={"level": "easy"}), "word-search")
    assert (other["level"], len(other["words"])) == ("easy", 2)


def test_a_zip_s_list_is_never_taken_from_outside(tmp_path):
    Path("secret.txt").write_text("secret")
    files = {"cards.yaml": packs()["flash-cards"].read_bytes()}
    for path in ("../secret.txt", tmp_path / "secret.txt"):
        Path("cards.zip").write_bytes(packed(Bundle("cards.yaml", files, f"data={path}")))
        assert "'secret.txt' is not in 'cards.zip'" in refusal("cards.zip")


def test_a_member_with_no_name_is_refused():
    with zipfile.ZipFile(zipped(FILES), "a") as archive:
        archive.writestr(zipfile.ZipInfo(""), "")
    assert "not a zip file that can be read" in refusal("quiz.zip")


def test_a_font_in_the_zip_is_used():
    font = FONTS / "Fredoka-SemiBold.ttf"
    Path("quiz.yaml").write_text(layout := "printkit: 1\nsections: [blocks: [text: Onward]]")
    expected = printkit.build("quiz.yaml", fonts=[font]).pdf
    assert printkit.build(zipped({"quiz.yaml": layout, "own.ttf": font.read_bytes()})).pdf == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (FILES | {"../up.png": ""}, "'../up.png' lies outside the zip"),
        (FILES | {"/top.png": ""}, "lies outside the zip"),
        (FILES | {"C:\\top.png": ""}, "lies outside the zip"),
        (FILES | {"large.png": bytes(51 * 2**20)}, "past the limit"),
        (FILES | {f"{number}.png": "" for number in range(2000)}, "past the limit"),
        (FILES | {"other.yaml": "sections: []"}, "several layouts: 'quiz.yaml', 'other.yaml'"),
        ({"a.png": ""}, "has no layout"),
        ({"quiz.yaml": "printkit: 1\nsections: [blocks: [txet: a]]"}, "quiz.yaml:2:"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused(files, expected):
    assert expected in refusal(zipped(files))


def test_a_damaged_zip_is_an_error_or_builds_unchanged():
    good, chance, refused = Path(zipped(FILES)).read_bytes(), random.Random(1), 0
    expected = printkit.build("quiz.zip").pdf
    for _ in range(150):
        damaged = io.BytesIO(good)
        damaged.seek(chance.randrange(len(good)))
        damaged.write(chance.randbytes(2))
        try:
            assert printkit.build("quiz.zip", files={"quiz.zip": damaged.getvalue()}).pdf == expected
        except printkit.LayoutError:
            refused += 1
    assert refused > 50


@pytest.mark.parametrize(("encoding", "form"), [("utf-8", "NFC"), ("utf-8", "NFD"), ("cp437", "NFC")])
def test_names_with_no_flag_are_read_as_macos_and_windows_write_them(encoding, form):
    names = {stem: unicodedata.normalize(form, stem).encode(encoding) for stem in ("bär", "début")}
    # zipfile would flag these names, so it is given others of the same length.
    bear, start = (letter * len(name) for letter, name in zip("XY", names.values(), strict=True))
    files = {
        "spiel/spiel.yaml": "printkit: 1\nsections: [from: début.yaml, blocks: [image: bär.svg]]",
        f"spiel/{start}.yaml": "printkit: 1\nsections: [blocks: [text: Bonjour]]",
        f"spiel/{bear}.svg": FILES["art/dot.svg"],
    }
    content = Path(zipped(files, method=zipfile.ZIP_STORED)).read_bytes()
    Path("quiz.zip").write_bytes(content.replace(bear.encode(), names["bär"]).replace(start.encode(), names["début"]))
    result = printkit.build("quiz.zip")
    assert texts(result.pdf)[0].startswith("Bonjour") and len(items(result, "image")) == 1

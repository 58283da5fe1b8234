"""One file saves all of a teacher's work, and restores it on another computer."""

import gzip
import json
import re
from pathlib import Path

from browsing import button, downloaded, saved, unfold
from playwright.sync_api import expect
from storing import PROMISES, RELEASED, open_with_released_work, restore, searchable, store, stored

LIST = "printkit/list/1ooizqy1j71imm"
NOTHING_NEW = "This browser already has all that is in the file."
EDIT = """([name, text]) => {
  const kept = JSON.parse(localStorage.getItem(name));
  localStorage.setItem(name, JSON.stringify({ ...kept, text, changed: Math.max(kept.changed + 1, Date.now()) }));
}"""
REFUSE_LAYOUTS = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (name, value) {
    if (name.includes("/layout/")) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, name, value);
  };
}"""


def save(page):
    return saved(page, "Save my work")[1]


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file).splitlines()]


def file_of(lines):
    return gzip.compress("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode())


def text_in(file):
    head, *contents = lines_of(file)
    return searchable(head, dict(zip(head["files"], contents, strict=True)))


def records(page, kind):
    return [json.loads(value) for name, value in stored(page)["notes"].items() if name.startswith(f"printkit/{kind}/")]


def test_all_work_moves_to_another_computer_and_names_only_if_she_ticks_that(page, visit, address):
    open_with_released_work(page, RELEASED["bookmarks"]["class"])
    downloaded(page)
    unfold(page, "Your class")
    page.get_by_label("A named copy").uncheck()
    downloaded(page)
    page.evaluate("localStorage.setItem('printkit/something-new', 'kept'); localStorage.setItem('other-site', 'no')")
    page.get_by_role("link", name="Your printouts").click()
    page.get_by_role("link", name="Save or restore your work").click()
    plain = save(page)
    page.get_by_label("Include my classes").check()
    whole = save(page)
    assert not re.search("Zelda|Quill|Omar|Reed|Old Name|4B|Lions", text_in(plain)) and "Seed 7" in text_in(plain)
    assert "Zelda Quill" in text_in(whole) and "other-site" not in text_in(whole)

    other = visit(address)
    other.route("**/api/**", lambda route: route.abort())
    other.goto("./")
    other.get_by_role("link", name="Save or restore your work").click()
    assert restore(other, plain) == "Restored: 3 lists, 1 layout, 1 font, and 1 printout."
    assert restore(other, whole) == "Restored: 1 class and 1 printout."
    assert restore(other, whole) == restore(other, plain) == NOTHING_NEW
    before, after = stored(page), stored(other)
    assert after["files"] == before["files"]
    for name in ("printkit/something-new", "printkit/list", "paper"):
        assert after["notes"][name] == before["notes"][name]
    for kind in ("list", "class", "layout", "fonts", "printout"):
        found = {each["id"]: each for each in records(other, kind)}
        assert all(each.items() <= found.pop(each["id"]).items() for each in records(page, kind)) and not found


def test_restoring_loses_no_version_and_makes_no_needless_copy(page, visit, address):
    home, school = page, visit(address)
    open_with_released_work(home, "?backup")
    school.goto("?backup")

    def words():
        return sorted(each["text"] for each in records(school, "list") if not each["files"])

    restore(school, first := save(home))
    home.evaluate(EDIT, [LIST, "mended at home"])
    # Using a list saves it again, with the same words.
    school.evaluate(EDIT, [LIST, *words()])
    assert restore(school, save(home)) == "Restored: 1 list."
    assert "Newer here, and so left alone: 1 list." in restore(school, first)
    assert words() == ["mended at home"]
    school.evaluate(EDIT, [LIST, "changed at school"])
    home.evaluate(EDIT, [LIST, "changed at home"])
    assert "you now have both versions: 1 list." in restore(school, parted := save(home))
    assert restore(school, parted) == NOTHING_NEW
    home.evaluate(EDIT, [LIST, "changed at home again"])
    restore(school, save(home))
    assert words() == ["changed at home again", "changed at school"]

    # Earlier releases gave the class of every computer the same id.
    own = {"id": "only", "text": "Ivo\nPetra", "files": [], "changed": 1}
    store(school, {"notes": {"printkit/class/only": json.dumps(own)}, "files": {}})
    restore(school, PROMISES / "saved-work-1.printkit")
    classes = {each["id"]: each for each in records(school, "class")}
    [printout] = records(school, "printout")
    assert classes.pop("only") == own and classes[printout["classId"]]["name"] == "My class (copy)"


def test_a_bad_file_or_a_full_browser_changes_nothing(page):
    good = (PROMISES / "saved-work-1.printkit").read_bytes()
    head, *files = lines_of(good)

    def with_note(name, value):
        return file_of([head | {"notes": head["notes"] | {name: value}}, *files])

    def with_record(name, **fields):
        return with_note(name, json.dumps(json.loads(head["notes"][name]) | fields))

    with (large := Path("large.printkit")).open("wb") as file:
        file.truncate(500_000_001)
    printout = next(name for name in head["notes"] if "/printout/" in name)
    page.goto("?backup")
    expect(button(page, "Save my work")).to_be_visible()
    before = stored(page)
    for message, bad in {
        "not a file of saved work": [b"", b"cat,dog", gzip.compress(b"cat,dog\n")],
        "a newer printkit": [file_of([head | {"version": 2, "notes": None}])],
        "limit of 500 MB": [large.resolve()],
        "damaged or cut off": [
            *(good[:-3], good[:20], good[:-8] + bytes(4) + good[-4:], file_of([head, *files[1:]])),
            *(file_of([head, *files[1:], "?"]), with_note("other-site", "x"), with_note(LIST, "{")),
            *(with_record(LIST, files=7), with_record(LIST, id="a"), with_record(LIST, isStored=1)),
            *(with_record(LIST, changed=1e300), with_record(printout, printout={})),
        ],
    }.items():
        for each in bad:
            assert message in restore(page, each)
    assert stored(page) == before
    page.evaluate(REFUSE_LAYOUTS)
    assert "no room" in restore(page, good)
    assert stored(page) == before

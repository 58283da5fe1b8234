"""What only the site does, since its engine runs in the browser."""

import re
import shutil
from pathlib import Path

import pytest
from browsing import button, chip, choose, downloaded, editor, settled, unfold, write
from hosting import hosting
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from reading import picture, texts
from word_files import docx_of, heading, table
from workbook_files import book_of, saved

import printkit
from printkit.core.resources import examples, packs

WAIT_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
}"""

PAIRS = [["café", "coffee"], ["naïve", "innocent"], ["piñata", "a toy"], ["crème brûlée", "a dessert"]]
STYLED_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<style>g > .dot { fill: red }</style><g><circle class="dot" cx="4" cy="4" r="4"/></g></svg>"""


@pytest.fixture
def page(visit, host):
    return visit(host.address)


def go_to(page, view):
    """As a link does, so that the engine keeps running."""
    page.evaluate("(view) => { history.pushState(null, '', view); dispatchEvent(new Event('popstate')); }", view)


def without_prefetching(page):
    """Or the site would fetch all its files after the first PDF, for offline use."""
    page.add_init_script("ServiceWorker.prototype.postMessage = () => {}")


def libraries_fetched(host):
    return {found[1] for path in host.asked if (found := re.fullmatch(r"engine/([\w.]+)\.tgz", path))} - {"core"}


def pictures_fetched(host):
    return {path.removeprefix("pictures/") for path in host.asked if path.startswith("pictures/")}


def test_every_pack_and_example_has_the_command_line_s_bytes(page):
    page.goto("./")
    expect(page.locator("#gallery")).to_be_visible()
    differing = []
    for pack in packs():
        for size, language in (("a4", "en"), ("letter", "fr")):
            go_to(page, f"?pack={pack}&size={size}&language={language}&seed=7")
            differing += [pack] * (downloaded(page) != printkit.build(pack, size, 7, language=language).pdf)
    for example in examples().values():
        go_to(page, f"?edit&from={example.stem}&size=a4")
        expect(editor(page)).to_have_value(example.read_text("utf-8"))
        page.get_by_label("Name", exact=True).fill(example.stem)
        differing += [example.name] * (downloaded(page) != printkit.build(example, "a4").pdf)
    assert differing == []


def test_the_gallery_needs_no_engine(page):
    page.add_init_script("Worker = class {}")
    page.goto("./")
    expect(page.locator(".packs img").nth(len(packs()) - 1)).to_be_attached()
    decoded = "[...document.images].map((each) => Object.assign(each, {loading: 'eager'}).decode())"
    assert page.evaluate(f"Promise.all({decoded}).then(() => true)")


def test_the_first_pdf_needs_at_most_12_mb(page, host):
    without_prefetching(page)
    page.goto("./")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Wall Off!").click()
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_be_visible()
    assert 5 < host.megabytes_fetched() <= 12
    assert libraries_fetched(host) == pictures_fetched(host) == set()


def test_the_first_pdf_of_a_pasted_list_needs_at_most_12_mb(page, host):
    without_prefetching(page)
    page.goto("./")
    page.get_by_label("Paste words").fill("otter\nheron\nbadger")
    go_to(page, "?pack=word-search")
    assert "otter" in texts(downloaded(page))[0].lower()
    assert 5 < host.megabytes_fetched() <= 12


def test_each_reader_is_fetched_when_a_list_first_needs_it(page, host):
    lists = [
        ("words.xlsx", saved(book_of(PAIRS)), {"openpyxl", "et_xmlfile"}, "piñata"),
        ("words.docx", docx_of(heading("Borrowed words"), table(*PAIRS)), {"mammoth", "cobble"}, "piñata"),
        ("words.csv", "\r\n".join(map(",".join, PAIRS)).encode("cp1252"), {"chardet"}, "piñata"),
        ("words.txt", "Comment vas-tu aujourd'hui ?\nElle dit « bonjour » !".encode(), {"uniseg"}, "bonjour"),
        ("thai.txt", "cat\tแมวกินปลาทุกวัน\ndog\tหมาชอบวิ่งเล่น".encode(), {"printkit.text.thai"}, "cat"),
    ]
    without_prefetching(page)
    page.goto("?pack=flash-cards&size=a4")
    settled(page)
    for name, content, libraries, word in lists:
        before = libraries_fetched(host)
        Path(name).write_bytes(content)
        choose(page, "Choose or drop files", {name: content})
        expect(chip(page, name)).to_be_visible()
        pdf = downloaded(page)
        assert pdf == printkit.build("flash-cards", "a4", data=name).pdf and word in texts(pdf)[0]
        assert libraries_fetched(host) - before == libraries


def test_formulas_have_the_command_line_s_bytes_and_are_fetched_when_first_needed(page, host):
    without_prefetching(page)
    page.goto("?pack=flash-cards&size=a4")
    settled(page)
    for_formulas = {"printkit.text.latex", "ziamath", "ziafont", "latex2mathml"}
    assert libraries_fetched(host).isdisjoint(for_formulas)
    content = r"""\(x^2 + px + q = 0\),\(-\frac{p}{2} \pm \sqrt{\frac{p^2}{4} - q}\)
\(\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ 5 & 6 \end{pmatrix}\),a matrix"""
    Path("maths.csv").write_text(content)
    choose(page, "Choose or drop files", {"maths.csv": content})
    expect(chip(page, "maths.csv")).to_be_visible()
    assert downloaded(page) == printkit.build("flash-cards", "a4", data="maths.csv").pdf
    assert libraries_fetched(host) >= for_formulas


def test_the_readers_of_style_sheets_are_fetched_when_a_drawing_first_needs_them(page, host):
    without_prefetching(page)
    page.goto("?edit&size=a4")
    settled(page)
    assert libraries_fetched(host).isdisjoint({"tinycss2", "cssselect2"})
    Path("My layout.yaml").write_text(write(page, "image: dot.svg"))
    Path("dot.svg").write_text(STYLED_SVG)
    choose(page, "Add pictures", {"dot.svg": STYLED_SVG})
    expect(chip(page, "dot.svg")).to_be_visible()
    pdf = downloaded(page)
    assert pdf == printkit.build("My layout.yaml", "a4").pdf
    assert (255, 0, 0) in {color for _, color in picture(pdf).convert("RGB").getcolors(10**6)}
    assert libraries_fetched(host) >= {"tinycss2", "cssselect2", "webencodings"}


def test_only_the_pictures_of_a_list_are_fetched(page, host):
    without_prefetching(page)
    page.goto("?pack=flash-cards&set.pictures=auto#list=cat%0Askirt")
    Path("list.txt").write_text("cat\nskirt")
    assert (
        downloaded(page) == printkit.build("flash-cards", "letter", data="list.txt", options={"pictures": "auto"}).pdf
    )
    assert pictures_fetched(host) - {"openmoji/index.json.gz"} == {"openmoji/1F40x.json.gz", "drawings/skirt.svg"}


def test_after_one_visit_it_works_offline(page, host):
    page.goto("./")
    expect(page.locator("html.kept")).to_be_attached()
    host.is_down.set()
    page = page.context.new_page()
    page.goto("?pack=word-search#list=кошка%0Aсобака%0Aлиса")
    Path("list.txt").write_text("кошка\nсобака\nлиса", "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", data="list.txt").pdf
    expect(page.get_by_role("img", name="Page 1")).not_to_have_js_property("naturalWidth", 0)
    go_to(page, "?pack=flash-cards&set.pictures=auto")
    page.get_by_label("Paste words").fill("rocket\nskirt")
    expect(button(page, "Picture for skirt: skirt")).to_be_visible()
    assert "OpenMoji" in "".join(texts(downloaded(page)))
    go_to(page, "?pack=word-search")
    page.get_by_role("link", name="Change it in the editor").click()
    expect(editor(page)).to_be_visible()
    page.get_by_label("Paste words").fill("猫\n狗")
    write(page, "cards: {data: [a], front: [text: '${1}']}")
    assert "go online" in settled(page)
    host.is_down.clear()
    expect(button(page, "Print")).to_be_enabled()


def test_a_new_version_takes_over_once_the_old_tabs_are_closed(visit, site):
    copy = Path(shutil.copytree(site, "site")).resolve()
    with hosting(copy) as host:
        page = visit(host.address)
        page.goto("./")
        page.get_by_label("Paste words").fill("otter")
        expect(page.locator("html.kept")).to_be_attached()
        changes = {"static/gallery.html": ("play today", "play tomorrow"), "keeper.js": ('VERSION = "', 'VERSION = "2')}
        for name, (old, new) in changes.items():
            (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new), "utf-8")
        page.evaluate(WAIT_FOR_UPDATE)
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_contain_text("play today")
        # No event tells a closed page that the new version has taken over.
        for _ in range(60):
            page.goto("about:blank")
            page.wait_for_timeout(1000)
            page.goto("./")
            if "tomorrow" in page.get_by_role("heading", level=1).inner_text():
                break
        expect(page.get_by_role("heading", level=1)).to_contain_text("play tomorrow")
        expect(page.get_by_label("Paste words")).to_have_value("otter")


@pytest.mark.parametrize(("words", "font"), [("猫 这", "SC"), ("ねこ 犬", "JP"), ("고양이 개", "KR")])
def test_a_large_font_is_fetched_when_a_word_needs_it(page, host, site, words, font):
    page.goto("?pack=flash-cards")
    settled(page)
    page.get_by_label("Paste words").fill(words)
    Path("list.txt").write_text(words, "utf-8")
    file = f"fonts/NotoSans{font}-Regular.ttf"
    assert downloaded(page) == printkit.build("flash-cards", "letter", data="list.txt", fonts=[site / file]).pdf
    assert [path for path in host.asked if re.search("NotoSans(SC|JP|KR)", path)] == [file]


def test_pictures_print_as_they_do_with_pillow(page):
    drawing = Image.new("RGBA", (900, 600), "gold")
    drawing.paste("navy", (100, 100, 400, 300))
    drawing.paste((0, 0, 0, 0), (600, 300, 900, 600))
    turned = Image.Exif()
    turned[0x0112] = 6
    drawing.save("clear.png")
    drawing.convert("RGB").save("turned.jpg", exif=turned)
    drawing.convert("RGB").save("new.webp")
    drawing.convert("RGB").save("old.gif")
    names = ["clear.png", "turned.jpg", "new.webp", "old.gif"]
    page.goto("?edit&size=a4")
    Path("My layout.yaml").write_text(write(page, f"row: [{', '.join(f'image: {name}' for name in names)}]"))
    choose(page, "Add pictures", {name: Path(name).read_bytes() for name in names})
    expect(chip(page, names[-1])).to_be_visible()
    unfold(page, "More settings")
    for ink in ("color", "gray", "outline"):
        page.get_by_label("Ink").select_option(index=("color", "gray", "outline").index(ink))
        found, expected = (picture(pdf) for pdf in (downloaded(page), printkit.build("My layout.yaml", ink=ink).pdf))
        pictured = ImageChops.invert(expected.crop((0, 0, 840, 600))).getbbox()
        assert max(ImageStat.Stat(ImageChops.difference(found, expected).crop(pictured)).mean) < 3, ink
    choose(page, "Add pictures", {"clear.png": Path("clear.png").read_bytes()[:40]})
    expect(page.locator("#problems .error")).to_contain_text("clear.png")


def test_every_package_has_its_notice(site):
    notices = (site / "notices.txt").read_text("utf-8-sig").lower()
    archives = [path.stem.lower() for path in (site / "engine").glob("*.tgz") if path.stem != "core"]
    libraries = [name for name in archives if not name.startswith("printkit.")]
    others = ("pyodide", "pdf.js", "reportlab", "andika", "stix", "thai", "openmoji")
    assert [name for name in (*libraries, *others) if name not in notices] == []

"""What only the site does, since its engine runs in the browser."""

import gzip
import re
from pathlib import Path

import browsing
import pytest
from browsing import button, chip, choose, downloaded, editor, settled, unfold, write
from hosting import Reply
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from reading import picture, texts
from site_visits import go_to, without_prefetching, without_python
from word_files import docx_of, heading, table
from workbook_files import book_of, saved

import printkit
from printkit.core.resources import packs

PAIRS = [["café", "coffee"], ["naïve", "innocent"], ["piñata", "a toy"], ["crème brûlée", "a dessert"]]
STYLED_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<style>g > .dot { fill: red }</style><g><circle class="dot" cx="4" cy="4" r="4"/></g></svg>"""


@pytest.fixture
def page(visit, host):
    return visit(host.address)


def libraries_fetched(host):
    return {found[1] for path in host.asked if (found := re.fullmatch(r"engine/([\w.]+)-tgz\.bin", path))} - {"core"}


def pictures_fetched(host):
    return {path.removeprefix("pictures/") for path in host.asked if path.startswith("pictures/")}


def test_the_gallery_needs_no_engine(page):
    without_python(page)
    page.goto("./")
    expect(page.locator(".packs img").nth(len(packs()) - 1)).to_be_attached()
    decoded = "[...document.images].map((each) => Object.assign(each, {loading: 'eager'}).decode())"
    assert page.evaluate(f"Promise.all({decoded}).then(() => true)")


def test_the_first_pdf_of_a_list_needs_at_most_12_mb_and_the_rest_is_fetched_when_needed(page, host, site):
    without_prefetching(page)
    page.goto("./")
    page.get_by_label("Paste words").fill("otter\nheron\nbadger")
    go_to(page, "?pack=word-search")
    assert "otter" in texts(downloaded(page))[0].lower()
    assert 5 < host.megabytes_fetched() <= 12
    go_to(page, "?pack=flash-cards&size=letter")
    settled(page)
    check_readers(page, host)
    check_formulas(page, host)
    check_large_fonts(page, host, site)
    check_pictures_of_a_list(page, host)


def use_list(page, name, content):
    Path(name).write_bytes(content)
    choose(page, "Choose or drop files", {name: content})
    expect(chip(page, name)).to_be_visible()


def check_readers(page, host):
    lists = [
        ("words.xlsx", saved(book_of(PAIRS)), {"openpyxl", "et_xmlfile"}, "piñata"),
        ("words.docx", docx_of(heading("Borrowed words"), table(*PAIRS)), {"mammoth", "cobble"}, "piñata"),
        ("words.csv", "\r\n".join(map(",".join, PAIRS)).encode("cp1252"), {"chardet"}, "piñata"),
        ("words.txt", "Comment vas-tu aujourd'hui ?\nElle dit « bonjour » !".encode(), {"uniseg"}, "bonjour"),
        ("thai.txt", "cat\tแมวกินปลาทุกวัน\ndog\tหมาชอบวิ่งเล่น".encode(), {"printkit.text.thai", "fontTools"}, "cat"),
    ]
    # The pasted list has already needed the libraries for plain text.
    assert libraries_fetched(host) <= {"chardet", "uniseg"}
    for name, content, libraries, word in lists:
        before = libraries_fetched(host)
        use_list(page, name, content)
        pdf = downloaded(page)
        assert pdf == printkit.build("flash-cards", "letter", data=name).pdf and word in texts(pdf)[0]
        assert libraries_fetched(host) == before | libraries


def check_formulas(page, host):
    for_formulas = {"printkit.text.latex", "ziamath", "ziafont", "latex2mathml"}
    assert libraries_fetched(host).isdisjoint(for_formulas)
    content = r"""\(x^2 + px + q = 0\),\(-\frac{p}{2} \pm \sqrt{\frac{p^2}{4} - q}\)
\(\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ 5 & 6 \end{pmatrix}\),a matrix"""
    use_list(page, "maths.csv", content.encode())
    assert downloaded(page) == printkit.build("flash-cards", "letter", data="maths.csv").pdf
    assert libraries_fetched(host) >= for_formulas


def check_large_fonts(page, host, site):
    for words, font in (("猫 这", "SC"), ("ねこ 犬", "JP"), ("고양이 개", "KR")):
        before, file = len(host.asked), f"fonts/NotoSans{font}-Regular.ttf"
        use_list(page, f"{font}.txt", words.encode())
        assert downloaded(page) == printkit.build("flash-cards", "letter", data=f"{font}.txt", fonts=[site / file]).pdf
        assert [path for path in host.asked[before:] if re.search("NotoSans(SC|JP|KR)", path)] == [file]


def check_pictures_of_a_list(page, host):
    go_to(page, "?pack=flash-cards&size=letter&set.pictures=auto#list=cat%0Askirt")
    button(page, "Use the link's list just this once").click()
    expect(button(page, "Picture for skirt: skirt")).to_be_visible()
    Path("list.txt").write_text("cat\nskirt")
    assert (
        downloaded(page) == printkit.build("flash-cards", "letter", data="list.txt", options={"pictures": "auto"}).pdf
    )
    fetched = pictures_fetched(host) - {"openmoji/index.json-gz.bin"}
    assert fetched == {"openmoji/1F40x.json-gz.bin", "drawings/skirt.svg"}


def test_the_first_pdf_needs_at_most_12_mb_and_after_that_it_works_offline(page, host):
    without_prefetching(page)
    page.goto("./")
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Wall Off!").click()
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_be_visible()
    assert 5 < host.megabytes_fetched() <= 12
    assert libraries_fetched(host) == pictures_fetched(host) == set()
    page.evaluate("prefetch()")
    expect(page.locator("html.kept")).to_be_attached()
    host.is_down.set()
    page.close()
    page = page.context.new_page()
    page.goto("?pack=word-search#list=кошка%0Aсобака%0Aлиса")
    Path("list.txt").write_text("кошка\nсобака\nлиса", "utf-8")
    assert downloaded(page) == printkit.build("word-search", "letter", data="list.txt").pdf
    expect(page.get_by_role("img", name="Page 1")).not_to_have_js_property("naturalWidth", 0)
    go_to(page, "?pack=flash-cards&set.pictures=auto")
    page.get_by_label("Paste words").fill("rocket\nskirt")
    expect(button(page, "Picture for skirt: skirt")).to_be_visible()
    assert "OpenMoji" in "".join(texts(downloaded(page)))
    check_printouts_and_saved_work(page)
    go_to(page, "?pack=word-search")
    page.get_by_role("link", name="Change it in the editor").click()
    expect(editor(page)).to_be_visible()
    check_the_manual(page)
    page.get_by_label("Paste words").fill("猫\n狗")
    write(page, "cards: {data: [a], front: [text: '${1}']}")
    assert "go online" in settled(page)
    host.is_down.clear()
    expect(button(page, "Print")).to_be_enabled()
    host.is_down.set()
    page.get_by_label("Language of this page").select_option("de")
    expect(button(page, "Drucken")).to_be_visible()


def check_printouts_and_saved_work(page):
    page.get_by_role("link", name="Your printouts").click()
    page.locator("#printout-list summary", has_text="Word search").click()
    page.get_by_role("radio", name="Keys alone").check()
    expect(page.get_by_role("status")).to_contain_text("actual size")
    name, keys = browsing.saved(page, "Download PDF")
    assert name.endswith("-keys.pdf") and "Word search" in texts(keys)[0]
    page.get_by_role("link", name="Save or restore your work").click()
    assert b"rocket" in gzip.decompress(browsing.saved(page, "Save my work")[1])


def check_the_manual(page):
    page.get_by_label("Block").select_option("layers")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="More in the manual").click()
    expect(opened.value.locator(":target")).to_contain_text("Layers")
    opened.value.get_by_role("link", name="The manual", exact=True).click()
    expect(opened.value.locator("h1")).to_have_text("The manual")
    opened.value.close()


def test_her_own_pictures_print_as_on_the_command_line(page, host):
    without_prefetching(page)
    # She is not told of a request that fails only once.
    failures = [Reply(503)]
    host.quirks.append(lambda path: path == "engine/core-tgz.bin" and failures and failures.pop())
    page.goto("?edit&size=a4")
    assert "Problem" not in settled(page) and not failures
    check_a_drawing_with_a_style_sheet(page, host)
    check_photos(page)


def check_a_drawing_with_a_style_sheet(page, host):
    assert libraries_fetched(host).isdisjoint({"tinycss2", "cssselect2"})
    Path("My layout.yaml").write_text(write(page, "image: dot.svg"))
    Path("dot.svg").write_text(STYLED_SVG)
    choose(page, "Add pictures", {"dot.svg": STYLED_SVG})
    expect(chip(page, "dot.svg")).to_be_visible()
    pdf = downloaded(page)
    assert pdf == printkit.build("My layout.yaml", "a4").pdf
    assert (255, 0, 0) in {color for _, color in picture(pdf).convert("RGB").getcolors(10**6)}
    assert libraries_fetched(host) >= {"tinycss2", "cssselect2", "webencodings"}


def check_photos(page):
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

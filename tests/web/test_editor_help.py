"""The editor's help, the manual that it links to, and the files that it opens."""

import re
from functools import cache
from urllib.parse import urljoin

import pytest
from reading import texts

import printkit
from printkit.core.problems import LayoutError
from printkit.web.editor import manual
from printkit.web.editor.help import editor_help
from printkit.web.editor.reading import file_text, stated_values
from printkit.web.orders import WorkOrder

BLOCKS = {block["kind"]: block for block in editor_help()["blocks"]}
STARTS = {start["name"]: start for start in editor_help()["starts"]}
page_named = cache(manual.manual_page)


def exists(address):
    if address.startswith("?edit&from="):
        return address.partition("=")[2] in STARTS
    page, anchor = re.fullmatch(r"manual/([\w-]+)\.html(?:#(.*))?", address).groups()
    return page in manual.manual_pages() and (not anchor or f' id="{anchor}"' in page_named(page))


def test_the_keys_within_a_key_have_help():
    def within(kind, name):
        return {each["name"] for key in BLOCKS[kind]["keys"] if key["name"] == name for each in key["keys"]}

    assert {"at", "if", "blocks"} <= within("layers", "layers") and {"at", "text"} <= within("track", "special")


def test_each_block_links_to_parts_of_the_manual_that_exist():
    guides = [block["guide"] for block in BLOCKS.values() if block["guide"]]
    assert [each for each in [*guides, *(block["reference"] for block in BLOCKS.values())] if not exists(each)] == []
    assert "layers" in BLOCKS["layers"]["guide"] and BLOCKS["track"]["guide"]


def test_each_link_within_the_manual_leads_somewhere():
    links = {
        (page, urljoin(f"/manual/{page}.html", link.replace("&amp;", "&"))[1:])
        for page in manual.manual_pages()
        for link in re.findall('<a href="([^"]*)"', page_named(page))
    }
    assert len(links) > 100 and [link for link in links if not exists(link[1])] == []


def test_the_manual_s_text_stays_text_and_asks_no_other_host(tmp_path, monkeypatch):
    text = "# A <b>\n\n<script>x</script> [code](../printkit/api.py) ![p](pictures/p.png) [far](https://a.invalid/)"
    (tmp_path / "odd.md").write_text(text)
    monkeypatch.setattr(manual, "MANUAL", tmp_path)
    page = manual.manual_page("odd")
    assert "<p>&lt;script&gt;x&lt;/script&gt; code  far</p>" in page and "<b>" not in page


def test_a_pack_with_its_translation_prints_as_the_pack_does():
    start, options = STARTS["wall-off"], {"small": 1, "large": 0}
    files = {"mine.yaml": start["text"].encode(), "mine.es.po": start["translations"]["es"].encode()}
    mine = printkit.build("mine.yaml", options=options, language="es", files=files)
    assert not mine.warnings and texts(mine.pdf) == texts(
        printkit.build("wall-off", options=options, language="es").pdf
    )


def test_the_text_s_values_are_named_as_their_settings_are():
    layout = b"seed: 7\ntitle: a\noptions: {small: {default: 5, max: 9}, color: red}"
    stated = stated_values(WorkOrder(layout="a.yaml", files={"a.yaml": layout}))
    assert stated == {"seed": "7", "set.small": "5", "set.color": "red"}


def test_the_text_also_states_the_list_options_that_it_asks_for():
    layout = b"list-options: true\noptions: {take: 5}"
    stated = stated_values(WorkOrder(layout="a.yaml", files={"a.yaml": layout}))
    assert (stated["set.pictures"], stated["set.take"]) == ("none", "5")


POLISH = "żółty ser\nzielona łąka\nmały chłopiec\nksiążka\n"
NAMES_ENCODING = "printkit: 1\nsections: [blocks: [table: {rows: {file: a.csv, encoding: windows-1250}}]]"


@pytest.mark.parametrize(
    ("layout", "settings"), [(NAMES_ENCODING, ""), ("language: pl", ""), ("[", "set.encoding=windows-1250")]
)
def test_a_list_opens_in_the_encoding_that_its_layout_reads_it_in(layout, settings):
    files = {"a.yaml": layout.encode(), "a.csv": POLISH.encode("windows-1250")}
    assert file_text(WorkOrder(settings, layout="a.yaml", files=files, opened_file="a.csv")) == POLISH


def test_an_edited_list_is_read_as_unicode_though_its_former_encoding_is_named():
    files = {"a.yaml": NAMES_ENCODING.encode(), "a.csv": POLISH.encode("utf-8-sig")}
    assert texts(printkit.build("a.yaml", files=files).pdf)[0].startswith("żółty ser zielona łąka")


def test_a_file_that_is_no_text_does_not_open():
    with pytest.raises(LayoutError, match="this is a PDF"):
        file_text(WorkOrder(layout="a.yaml", files={"a.yaml": b"", "a.csv": b"%PDF-1.7"}, opened_file="a.csv"))

"""The engine in the browser makes the same PDFs as the command line."""

import pytest
from browsing import downloaded, editor
from playwright.sync_api import expect
from site_visits import go_to, without_prefetching

import printkit
from printkit.core.resources import examples, packs


@pytest.fixture
def page(visit, host):
    return visit(host.address)


def test_every_pack_and_example_has_the_command_line_s_bytes(page):
    without_prefetching(page)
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

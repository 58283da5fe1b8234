"""The site on hosts that redirect, rewrite or refuse its files, and when a new version is put there."""

import shutil
import time
from importlib import import_module
from pathlib import Path

import pytest
from browsing import button, downloaded
from hosting import PATH, Reply, hosting
from playwright.sync_api import expect
from site_visits import without_python

import printkit

HAS_KEEPER = "() => navigator.serviceWorker.controller"
WAIT_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
}"""
KEPT_TEXTS = """async () => {
  const responses = await (await caches.open((await caches.keys())[0])).matchAll();
  return Promise.all(responses.map(async (each) => (await each.text()).slice(0, 99)));
}"""
SIGN_IN = "<h1>Sign in to Hill School</h1>"
# This is the service worker that browsers have from the first release.
FIRST_KEEPER = Path(__file__).with_name("first_keeper.js")


@pytest.fixture
def write_keeper(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    return import_module("site_parts.keeper").write_keeper


@pytest.fixture
def host(site, write_keeper):
    """Serves a copy of the site that may be changed. It lacks the hundreds of pictures, which are slow to keep."""
    copy = Path(shutil.copytree(site, "site", ignore=shutil.ignore_patterns("pictures"))).resolve()
    write_keeper(copy)
    with hosting(copy) as started:
        yield started


@pytest.fixture
def page(visit, host):
    return visit(host.address)


def add_heading(host, text):
    file = host.folder / "static" / "gallery.html"
    file.write_text(f"{file.read_text('utf-8')}<h2>{text}</h2>", "utf-8")


def engine_gets(reply):
    return lambda path: path.endswith(".bin") and reply


def to_index(host):
    return lambda path: path == "" and Reply(302, location=f"{PATH}index.html")


def without_endings(host):
    def quirk(path):
        if path.endswith(".html"):
            return Reply(308, location=PATH + path.removesuffix(".html").removesuffix("index"))
        return (file := host.folder / f"{path}.html").exists() and Reply(200, file.read_text("utf-8"))

    return quirk


def with_a_banner(host):
    def quirk(path):
        file = host.folder / (path or "index.html")
        return file.suffix == ".html" and Reply(200, f"{file.read_text('utf-8')}<script>track()</script><p>Hill School")

    return quirk


@pytest.mark.parametrize("quirk", [to_index, without_endings, with_a_banner])
def test_a_host_may_redirect_or_change_html(page, host, quirk):
    host.quirks.append(quirk(host))
    without_python(page)
    page.goto("./")
    expect(page.locator(".packs a:visible").first).to_be_visible()
    page.wait_for_function(HAS_KEEPER)
    host.is_down.set()
    for address in ("./", "index.html?pack=maze"):
        page.goto(address)
        expect(page.locator("#view h1")).to_be_visible()
    expect(page.get_by_text("Hill School")).to_have_count(0)


def test_she_is_told_why_a_file_does_not_come_and_nothing_is_kept_in_its_place(browser, host):
    with hosting(host.folder) as other, browser.new_context(base_url=host.address, locale="en-US") as context:
        context.set_default_timeout(90_000)
        page = context.new_page()
        problems = page.locator("#problems")
        host.quirks[:] = [engine_gets(Reply(200, SIGN_IN))]
        page.goto("?pack=maze&size=a4&seed=7")
        expect(problems).to_contain_text(f"open {host.address}sign-in.html in another tab")
        host.quirks[:] = [engine_gets(Reply(403))]
        expect(problems).to_contain_text(".bin (error 403)")
        page.wait_for_function(HAS_KEEPER)
        other.quirks[:] = [lambda path: Reply(200, SIGN_IN)]
        host.quirks[:] = [lambda path: Reply(302, location=other.address)]
        expect(problems).to_contain_text("perhaps a page to sign in")
        tab = context.new_page()
        tab.goto("sign-in.html")
        expect(tab.get_by_role("heading")).to_have_text("Sign in to Hill School")
        host.quirks[:] = [lambda path: Reply(200, SIGN_IN)]
        page.evaluate("fetch('notices.txt')")
        expect(page.locator("#notice")).to_contain_text("in place of the file notices.txt")
        assert SIGN_IN not in page.evaluate(KEPT_TEXTS)
        host.quirks.clear()
        expect(page.locator("#notice")).to_be_hidden()
        expect(button(page, "Print")).to_be_enabled()
        assert downloaded(page) == printkit.build("maze", "a4", 7).pdf


def test_an_old_page_runs_no_newer_file_and_a_reload_brings_the_new_site(page, host, write_keeper):
    host.quirks.append(engine_gets(Reply(503)))
    page.goto("?pack=maze&size=a4&seed=7")
    page.wait_for_function(HAS_KEEPER)
    expect(page.locator("#problems")).to_contain_text("503")
    # Only the date in the archive's header changes, so the old page would build with it if it were let through.
    core = host.folder / "engine" / "core-tgz.bin"
    core.write_bytes(core.read_bytes()[:4] + b"date" + core.read_bytes()[8:])
    write_keeper(host.folder)
    host.quirks.clear()
    expect(page.locator("#problems")).to_contain_text("close any other tabs of printkit, and reload this page")
    page.reload()
    expect(button(page, "Print")).to_be_enabled()
    assert downloaded(page) == printkit.build("maze", "a4", 7).pdf


def test_a_new_version_fetches_only_what_changed_and_waits_for_other_tabs(page, host, write_keeper):
    without_python(page)
    page.goto("./")
    page.get_by_label("Paste words").fill("otter")
    page.evaluate("import('./static/site/offline.js').then((offline) => offline.keepEverything())")
    expect(page.locator("html.kept")).to_be_attached()
    count = len(page.evaluate(KEPT_TEXTS))
    other = page.context.new_page()
    other.goto("./")
    expect(other.get_by_label("Paste words")).to_be_visible()
    add_heading(host, "Second version")
    write_keeper(host.folder)
    host.asked.clear()
    page.evaluate(WAIT_FOR_UPDATE)
    assert set(host.asked) == {"keeper.js", "static/gallery-html.txt"}
    for _ in range(2):
        page.reload()
        expect(page.get_by_label("Paste words")).to_be_visible()
        assert page.get_by_text("Second version").count() == 0
    other.goto("about:blank")
    page.reload()
    expect(page.get_by_text("Second version")).to_be_visible()
    expect(page.get_by_label("Paste words")).to_have_value("otter")
    assert len(page.evaluate(KEPT_TEXTS)) == count


def wait_until_active(keeper):
    """Asks again and again, since Playwright puts no limit on a wait within a service worker."""
    for _ in range(900):
        if (state := keeper.evaluate("serviceWorker.state")) in ("activated", "redundant"):
            break
        time.sleep(0.1)
    assert state == "activated"


@pytest.mark.parametrize("is_stuck", [False, True])
def test_a_browser_with_the_first_release_comes_over(page, host, write_keeper, is_stuck):
    index = host.folder / "index.html"
    new = index.read_bytes()
    index.write_text("<script>navigator.serviceWorker.register('keeper.js')</script>")
    names = 'const VERSION = "1", PAGE = ["./"], REST = [], LARGE = [];\n'
    (host.folder / "keeper.js").write_text(names + FIRST_KEEPER.read_text("utf-8"))
    host.quirks.extend([to_index(host)] * is_stuck)
    without_python(page)
    page.goto("./")
    page.wait_for_function(HAS_KEEPER)
    index.write_bytes(new)
    write_keeper(host.folder)
    context = page.context
    with context.expect_event("serviceworker") as arrival:
        if is_stuck:
            with pytest.raises(Exception, match="ERR_FAILED"):
                page.goto("./")
        else:
            page.goto("./")
    page.close()
    wait_until_active(arrival.value)
    page = context.new_page()
    page.goto("./")
    expect(page.locator(".packs a:visible").first).to_be_visible()
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["files"]

"""Measures a site in Chromium, and exits with 1 if it misses a target: python benchmarks/in_browser.py SITE"""

import gc
import shutil
import statistics
import sys
import time
from pathlib import Path

from measure import ROOT
from playwright.sync_api import sync_playwright

import printkit

sys.path.append(str(ROOT / "tests"))
from hosting import hosting

PACKS = ("wall-off", "the-board", "flash-cards", "bingo", "word-search", "crossword", "word-race", "week")
RUNS, MOST_TIMES, MOST_MEGABYTES = 7, 3, 12
# From the page's request until it has the PDF, in seconds.
REBUILD = """async ([pack, seed]) => {
  const { ask } = await import(new URL("static/engine.js", location));
  const start = performance.now();
  await ask("build", { pack, settings: `seed=${seed}`, files: [] });
  return (performance.now() - start) / 1000;
}"""
CLASS_PACKS = ("week", "first-words", "crossword", "sudoku")
# From the page's request until it has the picture of a first page, in seconds.
FIRST_PAGE = """async ([task, pack, seed, pupils]) => {
  const { ask, forget, pagePicture } = await import(new URL("static/engine.js", location));
  const names = Array.from({ length: pupils }, (_, number) => `Pupil ${number}`).join("\\n");
  const files = [{ name: "class.txt", blob: new Blob([names]) }];
  const start = performance.now();
  const pdf = await ask(task, { pack, settings: `seed=${seed}`, files, names: pupils ? "class.txt" : "" });
  await pagePicture(pdf, 0, 96);
  const seconds = (performance.now() - start) / 1000;
  forget(pdf);
  return seconds;
}"""


def native(pack, seed):
    start = time.perf_counter()
    printkit.build(pack, seed=seed)
    return time.perf_counter() - start


def first_visit(page, host):
    start = time.perf_counter()
    page.goto(host.address)
    page.get_by_label("Nothing yet").check()
    page.get_by_role("link", name="Wall Off!").wait_for()
    gallery = time.perf_counter() - start
    page.get_by_role("link", name="Wall Off!").click()
    page.get_by_role("img", name="Page 1", exact=True).wait_for()
    seconds, megabytes = time.perf_counter() - start, host.megabytes_fetched()
    print(f"The gallery shows after {gallery:.1f} s, and Wall Off! after {seconds:.1f} s and {megabytes:.1f} MB.\n")
    return megabytes <= MOST_MEGABYTES


def rebuild(page, pack):
    """Each run has a new seed, and the first only warms up."""
    runs = [(page.evaluate(REBUILD, [pack, seed]), native(pack, seed)) for seed in range(2, RUNS + 3)]
    in_browser, plain = map(statistics.median, zip(*runs[1:], strict=True))
    is_met = in_browser <= MOST_TIMES * plain
    print(f"| `{pack}` | {in_browser:.2f} | {plain:.2f} | {in_browser / plain:.1f}×{'' if is_met else ' **missed**'} |")
    return is_met


def first_page(page, pack):
    jobs = (("build", 0), ("early_page", 30))
    runs = [
        [page.evaluate(FIRST_PAGE, [task, pack, seed + pupils, pupils]) for task, pupils in jobs]
        for seed in range(RUNS + 1)
    ]
    one, of_class = map(statistics.median, zip(*runs[1:], strict=True))
    is_met = of_class <= MOST_TIMES * one
    print(f"| `{pack}` | {of_class:.2f} | {one:.2f} | {of_class / one:.1f}×{'' if is_met else ' **missed**'} |")
    return is_met


def main(site):
    # As the command line does.
    gc.set_threshold(200_000)
    with hosting(site) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        is_small = first_visit(page, host)
        page.locator("html.kept").wait_for(state="attached")
        print("| Pack | In the browser, s | Native, s | Compared |\n|---|--:|--:|---|")
        are_quick = [rebuild(page, pack) for pack in PACKS]
        print("\n| Pack | First page for 30 pupils, s | For one copy, s | Compared |\n|---|--:|--:|---|")
        return all([is_small, *are_quick, *(first_page(page, pack) for pack in CLASS_PACKS)])


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]).resolve()))

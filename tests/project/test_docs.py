import re
import runpy
from pathlib import Path

import pytest
from reading import EXAMPLES, ROOT

import printkit
from printkit.core.resources import examples

PAGES = [ROOT / "README.md", EXAMPLES / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDES = [page.name for page in PAGES if "```yaml\nprintkit: 1\n" in page.read_text("utf-8")]


def test_the_reference_is_current():
    reference = runpy.run_path(str(ROOT / "tools" / "reference.py"))["reference"]
    assert (ROOT / "docs" / "reference.md").read_text("utf-8") == reference(), "run tools/regenerate.py"


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))]
    assert len(links) > 30
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_example_is_short():
    assert max(len(path.read_text("utf-8").splitlines()) for path in EXAMPLES.glob("*.yaml")) <= 60


def test_the_gallery_shows_every_example():
    gallery = (EXAMPLES / "README.md").read_text("utf-8")
    links = [f"({path.relative_to(EXAMPLES).as_posix()})" for path in examples().values()]
    assert [link for link in links if link not in gallery] == []


@pytest.mark.parametrize("page", GUIDES)
def test_the_layouts_in_a_guide_build(page):
    layouts = re.findall(r"```yaml\n(printkit: 1\n.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    Path("words.csv").write_text("Word,Meaning,Copies\ncat,a pet,2\n")
    assert layouts
    for text in layouts:
        Path("guide.yaml").write_text(text, "utf-8")
        assert printkit.build("guide.yaml").warnings == []


def test_the_contents_have_every_page_of_the_manual():
    listed = re.findall(r"\]\(([\w-]+\.md)\)", (ROOT / "docs" / "contents.md").read_text("utf-8"))
    assert sorted([*listed, "contents.md"]) == sorted(page.name for page in (ROOT / "docs").glob("*.md"))

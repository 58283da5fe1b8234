"""Turns the manual's Markdown into web pages, and finds the part of it that explains each kind of block."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from html import escape
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from printkit.core.resources import MANUAL, examples, packs

CONTENTS, REFERENCE = "contents", "reference"
PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · printkit</title>
<link rel="icon" href="../static/icon.svg">
<link rel="stylesheet" href="../static/style.css">
<link rel="stylesheet" href="../static/editor/manual.css">
</head>
<body>
<header>
<a class="brand" href="../"><img src="../static/icon.svg" alt="" width="30" height="30">printkit</a>
<nav><a href="contents.html">The manual</a></nav>
</header>
<main class="manual">
{body}</main>
</body>
</html>
"""
# HTML in the Markdown is shown as text.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class ManualPart(NamedTuple):
    """Holds a heading of the manual, with what stands below it up to the next heading."""

    page: str
    heading: str
    anchor: str
    # This has the part's examples, and the words that it sets as code.
    code: str

    @property
    def address(self) -> str:
        return f"manual/{self.page}.html#{self.anchor}"


def manual_pages() -> list[str]:
    return sorted(path.stem for path in MANUAL.glob("*.md"))


def manual_page(name: str) -> str:
    """Returns the HTML of one of the `manual_pages`."""
    tokens = _tokens(name)
    for token in tokens:
        token.children = token.children and list(_with_links_mended(token.children))
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    if name == REFERENCE:
        # A cell of a Markdown table has no other way to break a line.
        body = body.replace("&lt;br&gt;", "<br>")
    return PAGE.format(title=escape(_parts(name)[0].heading), body=body)


def reference_for(kind: str) -> ManualPart:
    return next(part for part in _parts(REFERENCE) if part.heading == kind)


def guide_for(kind: str, keys: Collection[str]) -> ManualPart | None:
    """Returns the part that best explains a kind of block, by the headings and by the examples that use it."""
    example = re.compile(rf"(?:- |\[|^){kind}:", re.MULTILINE)
    name = re.compile(rf"\b{kind.replace('-', '.')}s?\b", re.IGNORECASE)
    parts = [part for page in manual_pages() if page not in (CONTENTS, REFERENCE) for part in _parts(page)]
    showing = [part for part in parts if example.search(part.code)]
    titled = [part for part in parts if name.fullmatch(part.heading)]
    best_first = [
        *(part for part in titled if part.page in {each.page for each in showing}),
        *(part for part in showing if name.search(part.heading)),
        *(part for part in showing if name.search(_parts(part.page)[0].heading)),
        *sorted(showing, key=lambda part: -len(set(re.findall(r"[\w-]+", part.code)) & set(keys))),
        *titled,
    ]
    return next(iter(best_first), None)


def _tokens(page: str) -> list[Token]:
    """Parses a page, and gives each heading the anchor that GitHub gives it, since the pages' links use those."""
    tokens = MARKDOWN.parse((MANUAL / f"{page}.md").read_text("utf-8"))
    anchors: list[str] = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-")
            token.attrSet("id", f"{anchor}-{anchors.count(anchor)}" if anchor in anchors else anchor)
            anchors.append(anchor)
    return tokens


@cache
def _parts(page: str) -> list[ManualPart]:
    parts: list[ManualPart] = []
    for at, token in enumerate(tokens := _tokens(page)):
        if token.type == "heading_open":
            parts.append(ManualPart(page, tokens[at + 1].content.replace("`", ""), str(token.attrs["id"]), ""))
        for each in token.children or [token]:
            if each.type in ("fence", "code_inline"):
                parts[-1] = parts[-1]._replace(code=f"{parts[-1].code}\n{each.content}")
    return parts


def _with_links_mended(tokens: list[Token]) -> Iterator[Token]:
    """Leaves out the pictures, and unlinks the source files, since neither is installed along with the manual."""
    is_kept = True
    for token in tokens:
        if token.type == "link_open":
            token.attrSet("href", address := _address_of(str(token.attrs["href"])))
            is_kept = bool(address)
        if token.type != "image" and (is_kept or not token.type.startswith("link_")):
            yield token


def _address_of(link: str) -> str:
    """Returns where a link leads on the web page, or "" if nowhere. A bundled layout opens in the editor."""
    file, mark, anchor = link.partition("#")
    path = PurePosixPath(file)
    if not file:
        return link
    if file == f"{path.stem}.md" and path.stem in manual_pages():
        return f"{path.stem}.html{mark}{anchor}"
    return f"../?edit&from={path.stem}" if path.suffix == ".yaml" and path.stem in packs() | examples() else ""

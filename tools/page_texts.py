"""Finds the texts that the web page shows: in its HTML files, in its scripts, and in the description of the packs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import printkit.web
from printkit.translation.messages import FORM, Message
from printkit.web import showcase
from printkit.web.editor.help import editor_help
from printkit.web.page_languages import PAGE, reworded, translations

STATIC = Path(printkit.web.__file__).with_name("static")
# These are the attributes that static/words.js translates.
WORDED_ATTRIBUTES = ("aria-label", "placeholder", "title", "alt")
STRING = r'"(?:[^"\\]|\\.)*"'
SAY = re.compile(rf"\bsay\(\s*({STRING})|\bsayCounted\(\s*({STRING}),\s*({STRING})")
HIGHLIGHT = re.compile(rf"\bHighlight\(\s*({STRING})")


class HtmlTexts(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        # An element that is not translated holds one text, so the next closing tag ends it.
        self._is_translated = True
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_translated &= tag not in ("title", "noscript") and ("translate", "no") not in attrs
        self.texts += [value for name, value in attrs if value and name in WORDED_ATTRIBUTES]

    def handle_endtag(self, tag: str) -> None:
        self._is_translated = True

    def handle_data(self, data: str) -> None:
        if self._is_translated:
            self.texts.append(" ".join(data.split()))


def texts_in(file: Path) -> Iterator[Message]:
    text = file.read_text("utf-8")
    if file.suffix == ".html":
        yield from (Message("", each) for each in HtmlTexts(text).texts)
    else:
        for plain, singular, plural in SAY.findall(text):
            yield Message("", json.loads(plain or singular), json.loads(plural or '""'))


def page_texts(code: str) -> dict[str, list[Message]]:
    """Returns the texts by the name of their catalog.

    A text that several packs have is translated once, for the page. A pack's catalog may still have its own entry.
    """
    own_words, form_texts = _found()
    texts = defaultdict(list, {PAGE: list(own_words)})
    for text, names in form_texts.items():
        message = Message(FORM, text)
        apart = [name for name in names if len(names) == 1 or message.key in translations(name, code)]
        for name in dict.fromkeys(apart if apart == names else [*apart, PAGE]):
            texts[name].append(message)
    return texts


@cache
def _found() -> tuple[list[Message], dict[str, list[str]]]:
    """Returns the texts that the page looks up itself, and those of the gallery and the form with who has each."""
    catalog = showcase.catalog()
    form_texts: dict[str, list[str]] = defaultdict(list)

    def noted(name: str, text: str) -> str:
        if _has_words(text) and name not in form_texts[text]:
            form_texts[text].append(name)
        return text

    reworded(catalog, noted)
    labels = [label for pack in catalog["packs"] for label in pack["section_labels"].values()]
    labels += [start["title"] for start in editor_help()["starts"]]
    titles = {pack["title"] for pack in catalog["packs"]}
    # The page for signing in stands alone, and loads no catalog.
    files = sorted(file for file in STATIC.rglob("*") if file.suffix in (".html", ".js") and file.stem != "sign-in")
    messages = [Message("", label) for label in labels if label not in titles]
    messages += [message for file in files for message in texts_in(file)]
    games = "".join(file.read_text("utf-8") for file in sorted(STATIC.parents[1].glob("activities/**/*.py")))
    messages += [Message("", json.loads(text)) for text in HIGHLIGHT.findall(games)]
    return list({each.key: each for each in messages if _has_words(each.text)}.values()), form_texts


def _has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", text))

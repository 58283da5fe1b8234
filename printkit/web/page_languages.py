"""Translates the description of the packs and the settings, and adds the page's own words: that is catalog.CODE.json.

A text of the gallery or the form is looked up in its pack's catalog, and then in page.CODE.po, which has those that
packs share. That catalog also has the words of the page's HTML and scripts. No build reads it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from printkit.core.resources import TRANSLATIONS, languages
from printkit.translation.catalog import catalog_of
from printkit.translation.messages import FORM, MessageKey
from printkit.translation.po_file import read_po

PAGE = "page"
# This takes the name of a pack, or PAGE, and one of its texts.
Reword = Callable[[str, str], str]


def page_languages() -> list[str]:
    return ["en", *sorted(path.suffixes[0][1:] for path in TRANSLATIONS.glob(f"{PAGE}.*.po"))]


@cache
def translations(name: str, code: str) -> dict[MessageKey, tuple[str, ...]]:
    """Returns the finished translations in a bundled catalog, and none if there is no such catalog."""
    path = TRANSLATIONS / f"{name}.{code}.po"
    return catalog_of(read_po(path.read_bytes(), str(path)), code).texts if path.exists() else {}


def catalog_in(code: str, english: dict[str, Any]) -> dict[str, Any]:
    """Returns the content of catalog.CODE.json, given that of catalog.json."""

    def translated(name: str, text: str) -> str:
        return (translations(name, code).get((FORM, text)) or translations(PAGE, code).get((FORM, text), (text,)))[0]

    catalog = reworded(english, translated)
    packs = [_with_printed_texts(pack, code) for pack in catalog["packs"]]
    # The editor's menu and the labels of sections have the packs' titles in English.
    titles = {before["title"]: [after["title"]] for before, after in zip(english["packs"], packs, strict=True)}
    words = {text: list(forms) for (context, text), forms in translations(PAGE, code).items() if not context}
    return catalog | {"packs": packs, "words": titles | words}


def reworded(catalog: dict[str, Any], reword: Reword) -> dict[str, Any]:
    """Returns the catalog with each of the texts changed that the page shows and no sheet prints."""

    def changed(name: str, described: dict[str, Any], *keys: str) -> dict[str, Any]:
        return described | {key: reword(name, described[key]) for key in keys}

    def control(described: dict[str, Any], *keys: str) -> dict[str, Any]:
        # Each language keeps its own name for itself.
        own_names = ("en", *languages()) if described.get("name") == "language" else ()
        choices = [(value, text if value in own_names else reword(PAGE, text)) for value, text in described["choices"]]
        return changed(PAGE, described, "label", "help", *keys) | {"choices": choices}

    def option(name: str, described: dict[str, Any]) -> dict[str, Any]:
        labels = [changed(name, each, "label") for each in described["labels"]]
        return changed(name, described, "label", "help") | {"labels": labels}

    def pack(name: str, described: dict[str, Any]) -> dict[str, Any]:
        return changed(name, described, "players", "minutes") | {
            "needs": [reword(name, each) for each in described["needs"]],
            "options": {key: option(name, each) for key, each in described["options"].items()},
        }

    return catalog | {
        "packs": [pack(each["name"], each) for each in catalog["packs"]],
        "settings": [control(each, "placeholder") for each in catalog["settings"]],
        "topics": [
            changed(PAGE, each, "label") | {"menus": list(map(control, each["menus"]))} for each in catalog["topics"]
        ],
    }


def _with_printed_texts(pack: dict[str, Any], code: str) -> dict[str, Any]:
    """Translates a pack's title and `about` as its sheets do, and says what its title box prints in each language."""

    def printed(text: str, language: str) -> str:
        return translations(pack["name"], language).get(("", text), (text,))[0]

    title = pack["options"].get("title")
    return pack | {
        "title": printed(pack["title"], code),
        "about": printed(pack["about"], code),
        "usual_titles": {each: printed(title["default"], each) for each in page_languages()} if title else {},
    }

"""Writes a gettext file for a layout's messages, and keeps every translation from the file's earlier version."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import polib

from printkit.translation.catalog import Catalog, forms_in
from printkit.translation.messages import BOOKMARK, LIST, WORD, Message, key_of, placeholders_in
from printkit.translation.plurals import parse_forms, usual_forms
from printkit.translation.po_file import PoFile

HEADER = """A translation for printkit. Write each translation between the quotes after msgstr, and leave the rest.
Keep the marks of Markdown, such as ## and **. In a text editor, write \\" for a quote and \\n for a new line."""
NOTES = {
    LIST: "An entry of a list. Leave it empty to print it as it is.",
    BOOKMARK: "The name of a section. It is the PDF's bookmark for a page that starts with no heading.",
    f"{WORD}decimal-mark": "The mark in 2.5.",
    f"{WORD}thousands-mark": "The mark in 20,000. It may be a space.",
    f"{WORD}clock-time": "How pupils write the time that a clock shows, such as 3:45.",
    f"{WORD}times-sign": "The sign that pupils write in 3 × 4.",
    f"{WORD}divide-sign": "The sign that pupils write in 12 ÷ 4.",
}
# No line is wrapped, so that each text can be searched for.
WRAP_WIDTH = 0


class UpdatedCatalog(NamedTuple):
    content: bytes
    # These count the file's current messages, and those among them that still need a translation.
    texts: int
    untranslated: int


def updated(
    earlier: PoFile | None, name: str, code: str, messages: Iterable[Message], known: Sequence[Catalog]
) -> UpdatedCatalog:
    """Brings a catalog up to date. A missing translation is filled in from the `known` catalogs, where they have it."""
    po = polib.POFile(wrapwidth=WRAP_WIDTH)
    po.header = earlier.entries.header if earlier else HEADER
    po.metadata = {
        "Project-Id-Version": name,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": usual_forms(code),
        **{key: value for key, value in (earlier.entries.metadata if earlier else {}).items() if value},
        "Content-Type": "text/plain; charset=UTF-8",
    }
    form_count = parse_forms(po.metadata["Plural-Forms"]).total
    # If the earlier file has a text twice, the translated entry sorts last, and so wins.
    listed = sorted(earlier.entries if earlier else (), key=lambda entry: (any(forms_in(entry)), not entry.obsolete))
    old = {key_of(entry.msgctxt or "", entry.msgid): entry for entry in listed}
    for message in messages:
        entry = old.pop(message.key, None) or polib.POEntry()
        _describe(entry, message, form_count)
        if not any(forms_in(entry)):
            _fill(entry, [catalog.texts[message.key] for catalog in known if message.key in catalog.texts])
        po.append(entry)
    texts, untranslated = len(po), sum(entry.fuzzy or not any(forms_in(entry)) for entry in po)
    for entry in old.values():
        if any(forms_in(entry)):
            entry.obsolete, entry.occurrences = True, []
            po.append(entry)
    return UpdatedCatalog(str(po).encode(), texts, untranslated)


def _describe(entry: Any, message: Message, form_count: int) -> None:
    """Writes all but the translation into the entry: the original text, the notes for the translator, and the place."""
    entry.obsolete, entry.msgctxt = False, message.context or None
    entry.msgid, entry.msgid_plural = message.text, message.plural
    if message.plural and not any(entry.msgstr_plural.values()):
        entry.msgstr_plural, entry.msgstr = dict.fromkeys(range(form_count), entry.msgstr), ""
    kept = placeholders_in(message.context, message.plural or message.text).values()
    notes = [NOTES.get(message.context, message.note), f"Keep as they are: {' '.join(kept)}" if kept else ""]
    entry.comment = "\n".join(filter(None, notes))
    place = message.place
    entry.occurrences = [("_".join(Path(place.file).name.split()), str(place.line))] if place else []


def _fill(entry: Any, found: list[tuple[str, ...]]) -> None:
    """Gives the entry the first of the found translations that has the right number of plural forms."""
    forms = next((each for each in found if len(each) == (len(entry.msgstr_plural) or 1)), None)
    if forms and entry.msgstr_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    elif forms:
        entry.msgstr = forms[0]

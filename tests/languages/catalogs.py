"""Writes gettext files, and gathers all that a PDF says."""

import re
from pathlib import Path

import polib
from reading import reader, structure, texts

from printkit.pictures.library.drawings import CREDIT

# What a translation keeps, or else a word.
TOKEN = re.compile(r"(\$\{[^}]*\}|\$\w+|\{\w+\}|:[a-z$][-\w$]*:)|[A-Za-z]+")
MARK = re.compile(r"[A-Z]{2}\d[A-Z]{2}")
BOARD_CODE = re.compile(r"\d+x\d+-[-0-9A-Z…\ufffe\x02]+")


def write_po(name, *entries, header=""):
    """Each entry is a text and its translation, with a context before them if it has one. The first is on line 4."""
    parts = [f'msgid ""\nmsgstr "{header}"\n']
    for *context, text, translation in entries:
        parts.append("".join(f'msgctxt "{each}"\n' for each in context) + f'msgid "{text}"\nmsgstr "{translation}"\n')
    Path(name).write_text("\n".join(parts), "utf-8")


def fill_with_invented_words(name):
    """Every word becomes Cyrillic, so that any Latin one in the PDF has missed the catalog."""
    po = polib.pofile(name)
    for number, entry in enumerate(po):
        # The entries of a list must stay different, and need letters to scramble.
        word = f"жу{number}" if entry.msgctxt == "list" else "ж"
        invented = TOKEN.sub(lambda token, word=word: token[1] or word, entry.msgid_plural or entry.msgid)
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, invented)
        else:
            entry.msgstr = invented
    po.save()


def all_said(pdf):
    """The pages' text, the bookmarks, the title and the subject, and the alt texts."""
    document = reader(pdf)
    alts = (alt for _, alt, _ in structure(document) if alt)
    properties = [document.metadata.title, document.metadata.subject, *document.xmp_metadata.dc_title.values()]
    return [*texts(pdf), *(each.title for each in document.outline), *filter(None, properties), *alts]


def latin_words(pdf):
    """Single letters name players and scales, and the pictures' credit is the same in every language."""
    said = " ".join(all_said(pdf)).replace(CREDIT, "")
    return set(re.findall("[A-Za-z]{2,}", MARK.sub("", BOARD_CODE.sub("", said))))

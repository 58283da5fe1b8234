"""Holds the finished translations of one gettext file, each checked against its original."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.core.problems import MOST_SHOWN, LayoutError, Problem, counted, mistake, quoted
from printkit.translation.messages import WORD, MessageKey, key_of, placeholders_in
from printkit.translation.plurals import PluralForms, parse_forms, usual_forms
from printkit.translation.po_file import PoFile

TITLED_HEADING = re.compile(r"#+ ([^\n$]+?) · ")


class Catalog(NamedTuple):
    # Each message has one translation, or one for each plural form.
    texts: dict[MessageKey, tuple[str, ...]]
    plural: PluralForms


def catalog_of(po: PoFile, code: str) -> Catalog:
    """Makes a catalog of a file's finished entries, or raises an error that lists the faulty ones."""
    catalog = Catalog({}, _plural_forms(po, code))
    problems: list[Problem] = []
    for entry in po.entries:
        key, forms = key_of(entry.msgctxt or "", entry.msgid), forms_in(entry)
        if entry.obsolete or entry.fuzzy or not any(forms):
            continue
        problems += _problems_in(entry, forms, catalog.plural, po)
        if catalog.texts.setdefault(key, forms) != forms:
            message = f"{quoted(entry.msgid)} has another translation further up"
            problems.append(Problem(message, po.place_of("msgid", entry.linenum), "keep one of them"))
        if len(problems) > MOST_SHOWN:
            break
    if problems:
        raise LayoutError(problems)
    return catalog._replace(texts=_with_title_as_placeholder(catalog.texts) | catalog.texts)


def _with_title_as_placeholder(texts: dict[MessageKey, tuple[str, ...]]) -> dict[MessageKey, tuple[str, ...]]:
    """Returns entries for headings such as "# $title · Scores", from those that spell out the title.

    A stored translation of a board game has the latter, and must still be found.
    """
    found: dict[MessageKey, tuple[str, ...]] = {}
    for (context, text), (translation, *_) in texts.items():
        if (heading := TITLED_HEADING.match(text)) and (title := texts.get(("", heading[1]))):
            key = context, text.replace(heading[1], "$title", 1)
            found[key] = (translation.replace(title[0], "$title", 1),)
    return found


def forms_in(entry: Any) -> tuple[str, ...]:
    """Returns an entry's translation, or one for each plural form.

    Surrounding spaces are stripped, except in printkit's own words, since the French thousands separator is a space.
    """
    forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
    is_word = (entry.msgctxt or "").startswith(WORD)
    return tuple(text if is_word else text.strip() for text in forms)


def _plural_forms(po: PoFile, code: str) -> PluralForms:
    try:
        return parse_forms(po.entries.metadata.get("Plural-Forms") or usual_forms(code))
    except ValueError:
        hint = f"write it like this: {usual_forms(code)}"
        raise mistake("the rule for plurals cannot be used", po.place_of('"Plural-Forms'), hint) from None


def _problems_in(entry: Any, forms: tuple[str, ...], plural: PluralForms, po: PoFile) -> Iterator[Problem]:
    """Yields a problem if plural forms are missing, or if a translation loses or adds a placeholder."""
    context, has_plural = entry.msgctxt or "", bool(entry.msgstr_plural)
    if has_plural and (sorted(entry.msgstr_plural) != list(range(plural.total)) or not all(forms)):
        message = f"this word needs {counted(plural.total, 'form')}, by the file's Plural-Forms"
        hint = f"fill in msgstr[0] to msgstr[{plural.total - 1}], and no others"
        yield Problem(message, po.place_of("msgstr", entry.linenum), hint)
        return
    wanted = placeholders_in(context, entry.msgid_plural or entry.msgid)
    for index, form in enumerate(forms):
        found = placeholders_in(context, form)
        optional = {"{count}"} if has_plural and index in plural.single else set()
        lost = [wanted[name] for name in wanted if name not in found and name not in optional]
        # A translation may add a symbol such as :star:, since a symbol needs no value.
        added = [found[name] for name in found if name not in wanted and name[0] != ":"]
        if not lost and not added:
            continue
        place = po.place_of(f"msgstr[{index}]" if has_plural else "msgstr", entry.linenum)
        if lost:
            hint = "put it back exactly as it is in the original, where the sentence needs it"
            yield Problem(f"the translation has lost {', '.join(map(quoted, lost))}", place, hint)
        else:
            hint = "remove it" + (", or write $$ for a dollar sign" if added[0][0] == "$" else "")
            yield Problem(f"the translation has {quoted(added[0])}, which the original has not", place, hint)

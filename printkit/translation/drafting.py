"""Gathers the texts of a layout into a catalog for someone to fill in."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.block.base import classes_in
from printkit.block.kinds import ACTIVITIES, words_and_symbols_of
from printkit.core.files import MB, Files, read_file
from printkit.core.problems import Place, Problems, mistake
from printkit.core.resources import packs
from printkit.spec.library import PACK_MARK
from printkit.spec.load import Source
from printkit.spec.model import Layout, Section
from printkit.spec.placeholders import scalars_in
from printkit.translation.catalog import Catalog, catalog_of
from printkit.translation.finding import catalog_paths
from printkit.translation.messages import FORM, LIST, WORD, Message, key_of
from printkit.translation.po_file import LARGEST_CATALOG, PoFile, read_po
from printkit.translation.translator import Lookup, Translator
from printkit.translation.writing import UpdatedCatalog, updated


class CatalogDraft(NamedTuple):
    path: Path
    catalog: UpdatedCatalog


def draft_catalog(
    source: Source,
    translator: Translator,
    layout: Layout,
    printable: Sequence[Section],
    all_sections: Sequence[Section],
) -> CatalogDraft:
    """Drafts the gettext file that a translator fills in.

    A pack's draft has all the pack's texts, so that any can be changed. The draft for a user's layout leaves out the
    texts that printkit's or other layouts' catalogs translate. The texts come from `printable`. `all_sections` also has
    the sections that a `from` leaves out, whose answer keys may still be printed.
    """
    code, file = translator.language, source.root.place.file
    is_bundled = bool(translator.finder.bundled_layout(file))
    paths = catalog_paths(Path(Path(file).name if is_bundled else file), code)
    path = next(filter(Path.exists, paths), paths[0])
    earlier = po_at(path)
    earlier_keys = {key_of(entry.msgctxt or "", entry.msgid) for entry in (earlier.entries if earlier else ())}
    own = translator.finder.own(file)
    messages = [
        message
        for message, catalog, _ in [
            *text_lookups(translator, printable),
            *_word_lookups(translator, source, layout, all_sections),
        ]
        if is_bundled or not catalog or catalog in own or message.key in earlier_keys
    ]
    known = [*translator.catalogs_for(source.root.place), *translator.finder.of_words()]
    known += [*_catalogs_of_copied_packs(messages, translator), *_words_nearby(path, code)]
    catalog = updated(earlier, source.name, code, messages, known)
    if len(catalog.content) > LARGEST_CATALOG:
        message = f"'{path}' would be larger than the limit of {LARGEST_CATALOG // MB} MB"
        raise mistake(message, Place(file), "move long lists to files of their own, or split the layout")
    return CatalogDraft(path, catalog)


def text_lookups(translator: Translator, sections: Sequence[Section], file: str = "") -> list[Lookup]:
    """Returns one lookup for each text, in the order of the sections.

    If `file` is given, only the texts that are written in that file count.
    """
    positions = [(), *(section.place().position for section in sections)]
    found = (pair for position in positions for pair in translator.lookups.get(position, {}).items())
    # A lookup that found nothing wins, so that a text is offered if it lacks a translation in any place.
    by_key: dict[object, Lookup] = {}
    for key, lookup in found:
        if file and lookup.message.place and lookup.message.place.file != file:
            continue
        if key not in by_key or (by_key[key].catalog and not lookup.catalog):
            by_key[key] = lookup
    return list(by_key.values())


def po_at(path: Path) -> PoFile | None:
    """Reads the gettext file at a path, or returns None if there is none."""
    return read_po(read_file(path, LARGEST_CATALOG), str(path)) if path.exists() else None


def _word_lookups(translator: Translator, source: Source, layout: Layout, sections: Sequence[Section]) -> list[Lookup]:
    """Returns lookups for printkit's own words, except those that the layout replaces or whose activity it lacks."""
    nodes = [section.blocks.node for section in sections if section.blocks]
    modules = " ".join(kind.__module__ for node in nodes for kind in classes_in(node))
    written = " ".join(each.text for node in nodes for each in scalars_in(node))
    left_out = set(layout.words)
    for folder in ACTIVITIES:
        words, symbols = words_and_symbols_of(folder)
        if f".{folder}." not in modules and not any(map(written.count, symbols)):
            left_out.update(words)
    return [lookup for word, lookup in translator.word_lookups(source.root.place) if word not in left_out]


def _catalogs_of_copied_packs(messages: list[Message], translator: Translator) -> list[Catalog]:
    """Returns the catalogs of the packs that this layout seems to be copied from, without their sample lists.

    A layout counts as a copy if it has at least half of a pack's texts.
    """
    keys, found = {message.key for message in messages}, []
    for catalog in (each for name in packs() for each in translator.finder.bundled(name + PACK_MARK)):
        texts = {key: forms for key, forms in catalog.texts.items() if key[0] not in (LIST, FORM)}
        if 2 * len(texts.keys() & keys) >= len(texts):
            found.append(catalog._replace(texts=texts))
    return found


def _words_nearby(path: Path, code: str) -> list[Catalog]:
    """Returns printkit's own words from the language's catalogs in the same folder, so nobody translates them twice."""
    found, problems = [], Problems()
    for other in sorted(path.parent.glob(f"*{''.join(path.suffixes[-2:])}")):
        # Mistakes in another layout's catalog are ignored here. They are reported when that layout is built.
        with problems.gathered():
            catalog = catalog_of(read_po(Files().read(other, LARGEST_CATALOG), str(other)), code)
            words = {key: forms for key, forms in catalog.texts.items() if key[0].startswith(WORD)}
            found.append(catalog._replace(texts=words))
    return found

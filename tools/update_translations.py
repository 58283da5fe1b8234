"""Adds the new texts of the packs, the blocks and the web page to the bundled catalogs, and counts those left to do."""

from pathlib import Path

from page_texts import page_texts

from printkit.block.kinds import all_words
from printkit.core.files import Files
from printkit.core.resources import COMMAND_LAYOUTS, TRANSLATIONS, languages, packs
from printkit.spec.load import load
from printkit.translating import planned
from printkit.translation.catalog import Catalog, catalog_of
from printkit.translation.drafting import po_at, text_lookups
from printkit.translation.messages import FORM, Message
from printkit.translation.translator import word_message
from printkit.translation.writing import updated


def texts_of(layout: str | Path, code: str) -> list[Message]:
    """Returns a pack's own texts, without line numbers, which every edit would change."""
    source = load(layout, Files())
    plan, translator = planned(source, code)
    lookups = text_lookups(translator, plan.contents.sections_for_any_list, source.root.place.file)
    return [each.message._replace(place=None) for each in lookups]


def catalogs(code: str) -> dict[Path, list[Message]]:
    words = [word_message(word, english) for word, english in all_words().items()]
    layouts = packs() | {path: path for path in COMMAND_LAYOUTS}
    texts = {TRANSLATIONS / f"{path.stem}.{code}.po": texts_of(layout, code) for layout, path in layouts.items()}
    for name, messages in page_texts(code).items():
        texts.setdefault(TRANSLATIONS / f"{name}.{code}.po", []).extend(messages)
    return {TRANSLATIONS / f"printkit.{code}.po": words} | texts


def form_texts(catalog: Catalog) -> Catalog:
    """A form's text moves to the page's catalog when a second pack takes it up, and its translation goes with it."""
    return catalog._replace(texts={key: forms for key, forms in catalog.texts.items() if key[0] == FORM})


def main() -> None:
    # A region's catalog has only what differs from its language's.
    for code in (each for each in languages() if "-" not in each):
        wanted = catalogs(code)
        known = [form_texts(catalog_of(po, code)) for path in wanted if (po := po_at(path))]
        for path, messages in wanted.items():
            catalog = updated(po_at(path), path.name.partition(".")[0], code, messages, known)
            path.write_bytes(catalog.content)
            if catalog.untranslated:
                print(f"{path.name}: {catalog.untranslated} to translate")


if __name__ == "__main__":
    main()

"""Looks up a build's texts in the catalogs of one language, and records which of them have no translation."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from printkit.block.kinds import all_words
from printkit.core.problems import Place
from printkit.core.words import PluralRule, WordForms, Words, forms_of
from printkit.spec.load import Source
from printkit.translation.catalog import Catalog
from printkit.translation.codes import is_same_language
from printkit.translation.finding import CatalogFinder
from printkit.translation.messages import WORD, Message, MessageKey


class Lookup(NamedTuple):
    """Records a text that was looked up, and the catalog that has it, if any."""

    message: Message
    catalog: Catalog | None
    # This says whether a missing translation deserves a warning.
    is_needed: bool


class Translator:
    def __init__(self, source: Source, language: str) -> None:
        self.language, self.finder = language, CatalogFinder(source, language)
        self._own, self._bundled = cache(self.finder.own), cache(self.finder.bundled)
        # The texts are grouped by the position of their section. Those outside any section are under ().
        self.lookups: dict[tuple[object, ...], dict[MessageKey, Lookup]] = {}
        # The keys of the words that were printed in English.
        self.missed_words: set[str] = set()

    def catalogs_for(self, place: Place) -> list[Catalog]:
        """Returns the catalogs in which to look up a text at this place, the user's before the bundled ones.

        Within each group, those of the text's own file come first, and then those of the files that include or use it.
        """
        files = dict.fromkeys([place.file, *(via.place.file for via in place.trail)])
        return [catalog for find in (self._own, self._bundled) for file in files for catalog in find(file)]

    def look_up(self, message: Message, written_in: str, section: tuple[object, ...], is_optional: bool) -> str:
        """Returns the message's translation, or "" if it has none, and records the lookup.

        `written_in` is the layout's own language, and `section` is the position of the text's section. A missing
        translation of an optional text deserves a warning only in a bundled layout.
        """
        assert message.place
        key, file = message.key, message.place.file
        is_bundled = bool(self.finder.bundled_layout(file))
        catalog = next((each for each in self.catalogs_for(message.place) if key in each.texts), None)
        is_foreign = not is_same_language("en" if is_bundled else written_in, self.language)
        # A translation is also expected if the user has a catalog, since a layout may set `language` just to choose it.
        is_expected = is_foreign or (bool(self._own(file)) and not is_same_language("en", self.language))
        lookup = Lookup(message, catalog, is_expected and (is_bundled or not is_optional))
        self.lookups.setdefault(section, {}).setdefault(key, lookup)
        return catalog.texts[key][0] if catalog else ""

    def word_lookups(self, layout: Place) -> Iterator[tuple[str, Lookup]]:
        """Yields the key and the lookup of each of printkit's own words, for the layout at this place."""
        catalogs = [*self.catalogs_for(layout), *self.finder.of_words()]
        is_needed = not is_same_language("en", self.language)
        for word, english in all_words().items():
            message = word_message(word, english)
            key = message.key
            yield word, Lookup(message, next((each for each in catalogs if key in each.texts), None), is_needed)

    def words(self, layout: Place, replaced: Mapping[str, str]) -> Words:
        """Returns printkit's own words, translated for the layout at this place. `replaced` overrides any of them."""
        texts: dict[str, WordForms] = dict(all_words())
        plurals: dict[str, PluralRule] = {}
        lacking = set()
        for word, (message, catalog, is_needed) in self.word_lookups(layout):
            if catalog:
                texts[word], plurals[word] = catalog.texts[message.key], catalog.plural.rule
            elif is_needed and word not in replaced:
                lacking.add(word)
        return _WatchedWords({**texts, **replaced}, plurals, lacking, self.missed_words)

    def missed(self, sections: Iterable[tuple[object, ...]]) -> list[Message]:
        """Returns the texts of these sections that have no translation."""
        lookups = (each for section in [(), *sections] for each in self.lookups.get(section, {}).values())
        return list(
            {each.message.key: each.message for each in lookups if each.is_needed and not each.catalog}.values()
        )


class _WatchedWords(Words):
    """Adds each word of `lacking` to `missed` when it is printed, so that the warning counts only printed words."""

    def __init__(
        self, texts: Mapping[str, WordForms], plurals: Mapping[str, PluralRule], lacking: set[str], missed: set[str]
    ) -> None:
        super().__init__(texts, plurals)
        self._lacking, self._missed = lacking, missed

    def say(self, word: str, **values: object) -> str:
        if word in self._lacking:
            self._missed.add(word)
        return super().say(word, **values)


def word_message(word: str, english: WordForms) -> Message:
    singular, *plural = forms_of(english)
    return Message(WORD + word, singular, "".join(plural))

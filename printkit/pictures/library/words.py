"""Finds the library's picture for a word. A word matches as a whole or not at all."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from printkit.pictures.library.drawings import code_of, has_emoji
from printkit.pictures.library.table import COLORS, LANGUAGES, LibraryPicture, all_pictures
from printkit.pictures.library.word_forms import plain_form, regular_plurals, without_accents, without_article

# Each of these is a word of its own. It is never taken for another word's plural, or for one without its accents.
OTHER_WORDS = {
    "en": "does blues greens ones",
    "es": "te bebe bebes sabana sabanas unos sales celos",
    "fr": "de des the mais cire cires foret forets mur murs pate pates cote cotes vers fils",
    "de": "",
}
# Each of these names a thing, but is more often another kind of word, which is what a list of sight words means.
SELDOM_THINGS = {
    "en": {"back", "can", "fall", "fly", "light", "saw", "watch", "well"},
    "es": {"bajo", "cerca", "sobre"},
    "fr": {"but", "été", "un"},
    "de": {"arm", "weg"},
}
# Fewer matches than this in another language than the pages' may be chance, as "hut" is a hat in German.
FEWEST_SURE_MATCHES = 3


class WordMatch(NamedTuple):
    picture: LibraryPicture
    # Of two words for one picture, the more exact has the lower rank: the usual word, and then the singular.
    rank: tuple[int, bool]


class Vocabulary(NamedTuple):
    """Says how the words of one list are understood."""

    language: str
    # In a list of colors, an orange is no fruit.
    is_of_colors: bool = False
    # In a list in which most words have no picture, "can" is no tin.
    is_of_things: bool = True

    def match(self, word: str) -> WordMatch | None:
        if not self.is_of_things and plain_form(word, self.language) in SELDOM_THINGS[self.language]:
            return None
        found = (_match(word, self.language, colors) for colors in (self.is_of_colors, not self.is_of_colors))
        return next(filter(None, found), None)

    def named(self, text: str) -> LibraryPicture | None:
        """Returns the picture that is asked for by its emoji, its name, or a word in any language, this one first."""
        if has_emoji(text):
            by_emoji = (each for each in all_pictures() if code_of(each.source) == code_of(text))
            return next(by_emoji, LibraryPicture(text, text, "", ("",) * len(LANGUAGES)))
        if found := Vocabulary(self.language, self.is_of_colors).match(text):
            return found.picture
        others = (Vocabulary(language, self.is_of_colors).match(text) for language in LANGUAGES)
        return _by_name().get(plain_form(text, "en")) or next((each.picture for each in others if each), None)

    def nearest_words(self, word: str, most: int = 3) -> list[str]:
        """Returns the words of the library that are spelled most like this one."""
        from difflib import get_close_matches

        known = {forms[0].lower(): forms[0] for each in all_pictures() for forms in each.forms(self.language)}
        return [known[near] for near in get_close_matches(word.lower(), known, most)]


def library_language(code: str) -> str | None:
    """Returns the library's language for a code such as "es-MX", or None if the library lacks that language."""
    language = code.replace("_", "-").partition("-")[0].lower()
    return language if language in LANGUAGES else None


def vocabulary_of(words: Iterable[str], language: str = "auto", preferred: str = "en") -> Vocabulary:
    """Decides how a list is understood.

    `auto` takes the language that has the most of the words. A tie goes to `preferred`, and then to English.
    One or two matches in a longer list are too few to leave `preferred`.
    """
    distinct = set(words)
    if language == "auto":
        language = _likeliest_language(distinct, library_language(preferred) or "en")
    # A word such as "orange", which is a color and also a thing, counts for neither side.
    colors = [word for word in distinct if _match(word, language, True)]
    only_colors = sum(not _match(word, language, False) for word in colors)
    is_of_things = 2 * _match_count(distinct, language) > len(distinct)
    return Vocabulary(language, only_colors > len(distinct) - len(colors), is_of_things)


def pictures_of(words: Sequence[str], language: str = "auto", preferred: str = "en") -> list[LibraryPicture | None]:
    """Returns each word's picture, or None. The words count as one list, but several may have the same picture."""
    vocabulary = vocabulary_of(words, language, preferred)
    matches = ((word, vocabulary.match(word)) for word in words)
    return [found.picture if found else vocabulary.named(word) if has_emoji(word) else None for word, found in matches]


def search(text: str, language: str = "en", most: int = 40) -> list[LibraryPicture]:
    """Returns pictures for a person to choose from: the word's own, and then those with the text in a word or a topic.

    Words in `language` come before those in others, and words that start with the text before those that contain it.
    """
    language = library_language(language) or "en"
    wanted = without_accents(without_article(plain_form(text, language), language))
    ranked = [
        ((other != language, f" {wanted}" not in f" {word}", len(word)), match.picture)
        for other in LANGUAGES
        for colors in (False, True)
        for word, match in _index(other, colors).items()
        if wanted in without_accents(word) and (other == language or word.startswith(wanted))
    ]
    found = [Vocabulary(language).named(text), *(picture for _, picture in sorted(ranked))]
    found += [picture for picture in all_pictures() if picture.topic.startswith(wanted)]
    return list(dict.fromkeys(filter(None, found)))[:most] if wanted else []


def _likeliest_language(words: set[str], preferred: str) -> str:
    best, most = preferred, _match_count(words, preferred)
    fewest = min(FEWEST_SURE_MATCHES, len(words) / 2)
    for language in LANGUAGES:
        if most < len(words) and (count := _match_count(words, language)) > most and count >= fewest:
            best, most = language, count
    return best


def _match_count(words: set[str], language: str) -> int:
    return sum(bool(Vocabulary(language).match(word)) for word in words)


def _match(word: str, language: str, colors: bool) -> WordMatch | None:
    index, plain = _index(language, colors), plain_form(word, language)
    return index.get(plain) or index.get(without_article(plain, language))


@cache
def _by_name() -> dict[str, LibraryPicture]:
    return {plain_form(picture.name, "en"): picture for picture in all_pictures()}


@cache
def _index(language: str, colors: bool) -> dict[str, WordMatch]:
    """Returns the match for each form of each word, either of the colors or of all other pictures."""
    singulars: dict[str, WordMatch] = {}
    plurals: dict[str, WordMatch] = {}
    regular: dict[str, WordMatch] = {}
    for picture in all_pictures():
        if (picture.topic == COLORS) == colors:
            for position, (word, *written) in enumerate(picture.forms(language)):
                singulars.setdefault(plain := plain_form(word, language), WordMatch(picture, (position, False)))
                as_plural = WordMatch(picture, (position, True))
                plurals |= {plain_form(plural, language): as_plural for plural in written}
                regular |= dict.fromkeys(regular_plurals(plain, language), as_plural)
    guessed = _without_accents(regular | plurals | singulars) | regular
    for word in OTHER_WORDS[language].split():
        guessed.pop(word, None)
    return guessed | plurals | singulars


def _without_accents(exact: dict[str, WordMatch]) -> dict[str, WordMatch]:
    """Returns the matches for words that are typed without their accents, where only one picture can be meant."""
    meant: dict[str, list[WordMatch]] = {}
    for word, match in exact.items():
        if not word.isascii():
            meant.setdefault(without_accents(word), []).append(match)
    return {bare: matches[0] for bare, matches in meant.items() if len({each.picture for each in matches}) == 1}

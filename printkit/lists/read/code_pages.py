"""Guesses the encoding of a file that is not Unicode, such as Excel's plain CSV.

chardet ranks the candidates, but a short list gives it little to go on. So a reading must also spell possible words.
"""

import codecs
import re
import unicodedata
from typing import NamedTuple

import chardet

from printkit.spec.list_settings import CODE_PAGES

SAMPLE_BYTES, SAMPLE_WORDS = 20_000, 300
# What each language adds to a-z.
ALPHABETS = {
    "German": "äöüßé",
    "French": "àâæçéèêëîïôœùûüÿ",
    "Spanish": "áéíóúüñ",
    "Portuguese": "áàâãçéêíóôõú",
    "Italian and Catalan": "àèéìíòóùçïúü",
    "Dutch": "áéèëïóöü",
    "Swedish and Finnish": "åäöé",
    "Danish and Norwegian": "æøåé",
    "Icelandic": "áðéíóúýþæö",
    "Polish": "ąćęłńóśźż",
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Hungarian": "áéíóöőúüű",
    "Croatian and Slovene": "čćđšž",
    "Romanian": "ăâîşţ",
    "Turkish": "çğıöşüâîû",
    "Lithuanian": "ąčęėįšųūž",
    "Latvian": "āčēģīķļņšūž",
    "Estonian": "äöõüšž",
    "Russian and Bulgarian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Ukrainian": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "Belarusian": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "Serbian and Macedonian": "абвгдђѓежзѕијклљмнњопрстћќуфхцчџш",
}
ALPHABETIC = ("LATIN", "CYRILLIC")
WORD = re.compile(r"[^\s!-@\[-`{-~]+")
# Signs that may touch a word. Any other is a letter that was misread.
BEFORE_A_WORD, AFTER_A_WORD = "¿¡«»“„‘‚’…–—•€£°µ", "«»“”‘’…–—€°²³®™،؛؟"
WITHIN_A_WORD = re.compile("(?<=l)·(?=l)|(?<=[a-zN])[ºª]|[’´–—…\xad\u200c-\u200f、。，！？：；（）「」・～]")
# A final form within a word, a soft or hard sign at its start, or a Slovak long r at its end.
MISPLACED = re.compile("[ךםןףץςة][^\\W\\d_]|^[ьъыЬЪЫ]|ŕ$")
SCRIPT_OF = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "KATAKANA-HIRAGANA": "CJK", "IDEOGRAPHIC": "CJK"}
# Nearly any two bytes are some Chinese or Korean character, but the older standards hold those in daily use.
EVERYDAY_CHARACTERS = {"gb18030": "gb2312", "big5hkscs": "big5", "cp932": "shift_jis", "cp949": "iso2022_kr"}
# The numbers below were found by trial on short lists of words in 27 languages.
HOW_COMMON = {"windows-1252": 1.2, "windows-1257": 0.9, "mac-latin2": 0.6, "mac-cyrillic": 0.6}
# How many times chardet must prefer a reading to one that is as well spelled. Few words that differ need more.
CLEAR_LEAD, LEAD_BY_WORDS = 1.5, {1: 5.0, 2: 2.3, 3: 2.0}
# With such a lead, spelling no longer matters.
HUGE_LEAD = 20
# Other code pages have letters in the place of these signs, but a letter would stand within a word.
WESTERN_SIGNS, TYPOGRAPHY = "£€¥¢°×÷±½¼¾²³§©®™µ·¹‰", "‘’“”–—…•\xa0"
SIGN_WITH_LETTER = re.compile(r"°[CFNSEW]\b|(?<![A-Za-z])(?:[kcdm]?m|ft|in|[A-Za-z])[²³×÷](?![A-Za-z]{2})|µ[gmls]\b")


class Decoding(NamedTuple):
    encoding: str
    # Those that are not plain ASCII.
    words: list[str]
    impossible_words: int
    # Letters that the best-fitting alphabet lacks, and rare characters.
    foreign_letters: int
    confidence: float

    def clearly_beats(self, other: "Decoding") -> bool:
        if other.impossible_words > self.impossible_words:
            # One typing mistake can make the right reading look impossible.
            is_slip = other.impossible_words <= max(1, len(other.words) / 5) and len(other.words) > 2
            return not is_slip or other.confidence < self.confidence * CLEAR_LEAD
        if other.foreign_letters > self.foreign_letters:
            return self.confidence > other.confidence
        telling = set(self.words).difference(other.words)
        return self.confidence > other.confidence * LEAD_BY_WORDS.get(len(telling), CLEAR_LEAD)


class EncodingGuess(NamedTuple):
    best: Decoding
    # The next best that reads differently.
    rival: Decoding | None
    is_sure: bool


def guess_encoding(content: bytes) -> EncodingGuess | None:
    """None if no code page can read it."""
    sample = _sample(content)
    if _has_only_signs(western := sample.decode("windows-1252", "replace")):
        return EncodingGuess(_judged("windows-1252", western), None, is_sure=True)
    confidences: dict[str, float] = {}
    for found in chardet.detect_all(sample, ignore_threshold=True, include_encodings=CODE_PAGES):
        confidences.setdefault(_codec(found["encoding"] or "ascii"), found["confidence"])
    by_text: dict[str, Decoding] = {}
    for encoding in CODE_PAGES:
        try:
            text = sample.decode(encoding)
        except UnicodeDecodeError:
            continue
        confidence = confidences.get(_codec(encoding), 0) * HOW_COMMON.get(encoding, 1)
        same = by_text.get(text) or _judged(encoding, text)
        by_text[text] = same._replace(confidence=max(confidence, same.confidence))
    if not by_text:
        return None
    favorite, *rest = sorted(by_text.values(), key=lambda each: -each.confidence)
    if rest and favorite.confidence > HUGE_LEAD * rest[0].confidence > 0 and len(favorite.words) > 2:
        return EncodingGuess(favorite, rest[0], is_sure=True)
    best, *others = sorted(
        by_text.values(), key=lambda each: (each.impossible_words, each.foreign_letters, -each.confidence)
    )
    close = [other for other in others if not best.clearly_beats(other)]
    is_well_spelled = best.impossible_words <= len(best.words) / 20
    # A single word can be spelled well in the wrong script by chance.
    has_enough_words = len(best.words) > 1 or best.encoding == "windows-1252"
    return EncodingGuess(best, next(iter(close or others), None), is_well_spelled and has_enough_words and not close)


def _has_only_signs(text: str) -> bool:
    """Whether all that is not ASCII is signs, as in "£1.50" and "90°"."""
    beyond_ascii = {char for char in text if not char.isascii()}.difference(TYPOGRAPHY)
    if not beyond_ascii or not beyond_ascii.issubset(WESTERN_SIGNS):
        return False
    text = SIGN_WITH_LETTER.sub("0", text)
    if re.search(f"[A-Za-z][{WESTERN_SIGNS}]|[{WESTERN_SIGNS}][A-Za-z]", text):
        return False
    # Two of them with no digit beside them may be one Chinese character.
    runs = re.findall(f"[0-9]?[{WESTERN_SIGNS}]+[0-9]?", text)
    return not runs or any(len(run) == 1 or run.strip(WESTERN_SIGNS) for run in runs)


def east_asian_readings(content: bytes) -> list[Decoding]:
    """Those in which every word is well spelled, in everyday characters."""
    readings = [_judged(encoding, _sample(content).decode(encoding, "replace")) for encoding in EVERYDAY_CHARACTERS]
    return [each for each in readings if each.words and not each.impossible_words and not each.foreign_letters]


def _codec(name: str) -> str:
    return codecs.lookup(name).name


def _sample(content: bytes) -> bytes:
    """Whole lines, from the first that is not ASCII."""
    first = re.search(rb"[\x80-\xff]", content)
    at = first.start() if first else 0
    start = max(content.rfind(b"\n", 0, at), content.rfind(b"\r", 0, at), at - 200) + 1
    end = re.compile(rb"[\r\n\t ,;]").search(content, start + SAMPLE_BYTES, start + 2 * SAMPLE_BYTES)
    return content[start : end.start() if end else start + 2 * SAMPLE_BYTES]


def _judged(encoding: str, text: str) -> Decoding:
    words = [word for word in dict.fromkeys(WORD.findall(text)) if not word.isascii()][:SAMPLE_WORDS]
    letters = {char for char in "".join(words).lower() if not char.isascii() and _script(char) in ALPHABETIC}
    foreign = min(len(letters.difference(alphabet)) for alphabet in ALPHABETS.values())
    if everyday := EVERYDAY_CHARACTERS.get(encoding):
        foreign += sum(not char.encode(everyday, "ignore") for char in set("".join(words)))
    impossible = sum(not all(map(_is_possible, WITHIN_A_WORD.split(word))) for word in words)
    return Decoding(encoding, words, impossible, foreign, 0)


def _script(char: str) -> str:
    first_word = unicodedata.name(char, "?").split()[0]
    return SCRIPT_OF.get(first_word, first_word)


def _is_possible(word: str) -> bool:
    if len(word) == 1:
        return unicodedata.category(word)[0] != "C"
    word = word.lstrip(BEFORE_A_WORD).rstrip(AFTER_A_WORD)
    if word.isascii():
        return True
    scripts = set(map(_script, word))
    if len(scripts) > 1 or "HALFWIDTH" in scripts or MISPLACED.search(word):
        return False
    if unicodedata.category(word[0])[0] != "L" or any(unicodedata.category(char)[0] not in "LM" for char in word):
        return False
    if scripts == {"LATIN"} and len(word) > 3 and not any(char.isascii() for char in word):
        return False
    rest = word[1:].replace("ß", "")
    return rest == rest.lower() or word[0] + rest == (word[0] + rest).upper()

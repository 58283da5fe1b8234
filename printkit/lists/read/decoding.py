"""Turns the bytes of a list into text, and refuses documents that only look like text."""

import codecs
import re
from typing import TYPE_CHECKING

from printkit.core.files import decode, encoding_of, refuse_other_kinds
from printkit.core.problems import Place, mistake, quoted
from printkit.lists.table import Reading
from printkit.spec.list_settings import CODE_PAGES

if TYPE_CHECKING:
    from printkit.lists.read.code_pages import Decoding

SAVE_AS_UNICODE = "save it as 'CSV UTF-8' or XLSX"


def text_of_list(content: bytes, name: str, reading: Reading) -> str:
    refuse_other_kinds(content, name)
    encoding = encoding_of(content)
    is_unicode = encoding != "windows-1252"
    if reading.encoding == "auto":
        encoding = encoding if is_unicode else _guessed(content, name, reading)
        if encoding == "utf-8" and not content.startswith(codecs.BOM_UTF8) and not _is_utf8(content):
            encoding = _east_asian(content, name, reading) or encoding
    elif encoding in ("utf-8", "windows-1252"):
        encoding = reading.encoding
        if not encoding.startswith("utf") and not content.isascii() and _is_utf8(content):
            # The option may be left over from another file.
            message = f"this file seems to be in UTF-8, but is read as {encoding}"
            hint = f"if letters look wrong, {reading.how_to_set('encoding', 'auto')}"
            reading.problems.warn(message, Place(name), hint)
    hint = f"{SAVE_AS_UNICODE}, or name its encoding: {reading.how_to_set('encoding', 'windows-1250')}, for example"
    text = decode(content, name, encoding, hint)
    _refuse_markup(text, name)
    return text


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _guessed(content: bytes, name: str, reading: Reading) -> str:
    from printkit.lists.read.code_pages import guess_encoding

    if b"\0" in content or not (guess := guess_encoding(content)):
        return "latin-1"
    best, rival = guess.best, guess.rival or guess.best
    if not guess.is_sure:
        message = f"this file does not say how it is encoded, and is read as {CODE_PAGES[best.encoding]}: " + _sample(
            best, rival
        )
        setting = reading.how_to_set("encoding", rival.encoding)
        hint = f"for {CODE_PAGES[rival.encoding]}, {_sample(rival, best)}, {setting}; or {SAVE_AS_UNICODE}"
        reading.problems.warn(message, Place(name), hint)
    return best.encoding


def _east_asian(content: bytes, name: str, reading: Reading) -> str | None:
    """A few Chinese or Korean words can pass for damaged UTF-8."""
    from printkit.lists.read.code_pages import east_asian_readings

    if not (readings := east_asian_readings(content)):
        return None
    best, *others = readings
    message = f"this file does not say how it is encoded, and is read as {CODE_PAGES[best.encoding]}: "
    hints = [
        f"for {CODE_PAGES[other.encoding]}, {_sample(other, best)}, {reading.how_to_set('encoding', other.encoding)}"
        for other in others
    ]
    hint = "; or ".join([*hints, SAVE_AS_UNICODE])
    reading.problems.warn(message + quoted(", ".join(best.words[:3])), Place(name), hint)
    return best.encoding


def _sample(decoding: "Decoding", other: "Decoding") -> str:
    """Words by which a reader can tell the two apart."""
    return quoted(", ".join(([word for word in decoding.words if word not in other.words] or decoding.words)[:3]))


def _refuse_markup(text: str, name: str) -> None:
    start = text[:2000].lstrip().lower()
    if start.startswith("{\\rtf"):
        hint = "save it as plain text (.txt); in TextEdit, first choose Format > Make Plain Text"
        raise mistake("this is a Rich Text (RTF) document, not a list", Place(name), hint)
    if start.startswith("<?xml"):
        kind = "a web page (HTML)" if "<html" in start else "an XML document"
    elif start.startswith("mime-version:") or (start.startswith("<") and _is_web_page(start, text)):
        kind = "a web page (HTML)"
    else:
        return
    hint = "open it in a spreadsheet, and save it as XLSX or 'CSV UTF-8'"
    raise mistake(f"this is {kind}, whatever its name says, and not a list", Place(name), hint)


def _is_web_page(start: str, text: str) -> bool:
    """A list of HTML's tags for a computing class also starts with one, but a page goes on with more and ends some."""
    opens_as_page = re.match(r"<(?:!doctype|!--|html|head|meta|style|body|div|table)[^<>]*>\s*<", start)
    return bool(opens_as_page and re.search(r"</(?:td|p|li|div)>\s*<", text, re.IGNORECASE))

"""Turns the bytes of a user's file into text. chardet chooses the encoding, among the candidates that it is given."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.hints import Wording
from printkit.core.problems import Place, Problem, mistake, quoted

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
WESTERN = "windows-1252"
OF_OTHER_ALPHABETS = ("windows-1251", "windows-1253", "windows-1255", "windows-1256", "cp874")
EAST_ASIAN = ("gb18030", "big5hkscs", "cp932", "cp949")
# A few words cannot tell these from the Western code page, so each takes its place in a build of its languages.
OTHER_LATIN = {
    "windows-1250": ("bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq", "sr"),
    "windows-1254": ("az", "tr"),
    "windows-1257": ("et", "lt", "lv"),
    "windows-1258": ("vi",),
}
SHOWN_WORDS = 4


class DecodedWords(NamedTuple):
    """Ends the warning about a guessed encoding with some words as they were read, by which to judge the guess."""

    words: Sequence[str]

    def __str__(self) -> str:
        return f": {', '.join(map(quoted, self.words[:SHOWN_WORDS]))}" if self.words else ""


def candidates_for(language: str = "") -> list[str]:
    """Returns the encodings that a user's text file may be in, given the code of the build's language."""
    own = [page for page, languages in OTHER_LATIN.items() if language.partition("-")[0] in languages]
    return [*UNICODE, *OF_OTHER_ALPHABETS, *EAST_ASIAN, *(own or [WESTERN])]


def detect_encoding(data: bytes, candidates: Sequence[str]) -> str:
    """Returns the candidate that fits the bytes best, or the last candidate if none fits."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=candidates,
        no_match_encoding=candidates[-1],
    )
    # chardet names no encoding for what starts like a picture or a program, as "BMW" and "OTTO" do.
    return (found["encoding"] or "utf-8").replace("cp125", "windows-125")


def decode(data: bytes, name: str, encoding: str, hint: str = "save the file as UTF-8") -> str:
    """Returns a file's text, with every line ending as \\n."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise mistake(f"this is not readable as {encoding.upper()} text", Place(name, line), hint) from None
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def encoding_warnings(text: str, encoding: str, name: str, hint: str) -> list[Problem]:
    """Returns a warning that shows some words as they were read, unless the encoding leaves no doubt about them."""
    if encoding in UNICODE or text.isascii():
        return []
    words = [word for word in dict.fromkeys(re.split(r'[\t\n ,;:"]+', text)) if not word.isascii()]
    message = Wording(f"this file is not saved as Unicode, and is read as {encoding}", DecodedWords(words))
    return [Problem(message, Place(name), hint, "warning")]

"""Turns the bytes of a list into text, and refuses documents that only look like text."""

import re
from codecs import BOM_UTF8

from printkit.core.encodings import WESTERN, candidates_for, decode, detect_encoding, encoding_warnings
from printkit.core.files import refuse_binary_file
from printkit.core.hints import Variants, Wording
from printkit.core.problems import Place, mistake
from printkit.lists.table import Reading

SAVE_AS_UNICODE = "save it as 'CSV UTF-8' or XLSX"
# A class list has no settings such as `encoding`, so this hint replaces any hint that would suggest a setting.
HOW_TO_SAVE_CLASS = Wording(
    Variants(
        "save the class list as XLSX or 'CSV UTF-8', with a name on each row below the heading 'Name'",
        with_pasted_class="write one name on each line",
    )
)


def text_of_list(content: bytes, name: str, reading: Reading) -> str:
    refuse_binary_file(content, name)
    # A file that is marked as UTF-8 has been saved anew since its encoding was named, as the page's editor does.
    is_encoding_given = reading.encoding != "auto" and not content.startswith(BOM_UTF8)
    encoding = reading.encoding if is_encoding_given else detect_encoding(content, candidates_for(reading.language))
    hint = f"{SAVE_AS_UNICODE}, or name its encoding: " + reading.how_to_set("encoding", WESTERN) + ", for example"
    text = decode(content, name, encoding, HOW_TO_SAVE_CLASS if reading.is_class_list else hint)
    _refuse_markup(text, name)
    if not is_encoding_given:
        confirm = reading.how_to_set("encoding", encoding)
        hint = "if these words look right, " + confirm + f"; if not, name another encoding, or {SAVE_AS_UNICODE}"
        for warning in encoding_warnings(text, encoding, name, hint):
            reading.problems.add(warning)
    return text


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
    """Says whether the text is an HTML page, and not a word list of HTML tags.

    Both start with a tag, but only a page has closing tags that are followed by more tags.
    """
    opens_as_page = re.match(r"<(?:!doctype|!--|html|head|meta|style|body|div|table)[^<>]*>\s*<", start)
    return bool(opens_as_page and re.search(r"</(?:td|p|li|div)>\s*<", text, re.IGNORECASE))

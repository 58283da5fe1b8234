"""Tells emoji from the characters that are text, by Unicode's rules (UTS #51)."""

import re
from functools import cache

# Each emoji has one of these characters. The check spares all other text the longer pattern.
MAY_BE_EMOJI = re.compile("[\u231a-\u2b55\ufe0f\u20e3\U0001f000-\U0001faff]")
# Unicode counts a few pictographs, such as the spider and the rain cloud, as text. No text uses them so, and here they
# are pictures like their neighbors.
PICTURES_BY_DEFAULT = (
    "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕🀄🃏🆎🆑-🆚🈁🈚🈯🈲-🈶🈸-🈺🉐🉑"
    "\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff"
)
TEXT_BY_DEFAULT = (
    "©®‼⁉™ℹ↔-↙↩↪⌨⏏⏭-⏯⏱⏲⏸-⏺Ⓜ▪▫▶◀◻◼☀-☄☎☑☘☝☠☢☣☦☪☮☯☸-☺♀♂♟♠♣♥♦♨♻♾⚒⚔-⚗⚙⚛⚜⚠⚧⚰⚱⛈⛏⛑⛓⛩⛰⛱⛴⛷-⛹"
    "✂✈✉✌✍✏✒✔✖✝✡✳✴❄❇❣❤➡⤴⤵⬅-⬇〰〽㊗㊙🅰🅱🅾🅿🈂🈷"
)
AS_PICTURE, AS_TEXT, JOINER = "\ufe0f", "\ufe0e", "\u200d"
SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
# A region's flag, such as Scotland's, is a black flag and these invisible letters.
TAGS = "[\U000e0020-\U000e007f]*"


@cache
def _pattern() -> re.Pattern[str]:
    first = f"[{PICTURES_BY_DEFAULT}]|[{TEXT_BY_DEFAULT}](?={AS_PICTURE}|{SKIN_TONE}|{JOINER})"
    ending = f"{AS_PICTURE}*+{SKIN_TONE}?+{AS_PICTURE}*+"
    joined = f"(?:{first}){ending}{TAGS}(?:{JOINER}[{PICTURES_BY_DEFAULT}{TEXT_BY_DEFAULT}]{ending})*"
    return re.compile(f"(?:[\U0001f1e6-\U0001f1ff]{{2}}{AS_PICTURE}?|[0-9#*]{AS_PICTURE}?\u20e3|{joined}){AS_TEXT}?")


def emoji_in(text: str) -> list[re.Match[str]]:
    """Finds each emoji with all its parts. A character that is text by default, such as ♥, counts only with U+FE0F."""
    if text.isascii() or not MAY_BE_EMOJI.search(text):
        return []
    return [match for match in _pattern().finditer(text) if not match[0].endswith(AS_TEXT)]


def is_emoji(text: str) -> bool:
    return any(match[0] == text for match in emoji_in(text))


def without_emoji(text: str) -> str:
    return _pattern().sub("", text) if emoji_in(text) else text

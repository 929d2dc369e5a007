"""Text that a phone, a word processor or a mail program has improved, read as it was meant."""

import re
import unicodedata

DOUBLE_QUOTES = '"\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\u300c\u300d\u301d\u301e\uff02'
SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b\u2039\u203a\u2032\u02bc\u00b4`\uff07"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\ufe58"
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys(DOUBLE_QUOTES, '"')
    | dict.fromkeys(SINGLE_QUOTES, "'")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys("\u2044\u2215", "/")
    | dict.fromkeys("\u2236\ua789", ":")
    | dict.fromkeys("\ufe0e\ufe0f", "")  # these choose between a symbol and its emoji
)


def straighten(text: str) -> str:
    """With a keyboard's own quotes, dashes, letters and single spaces, and nothing invisible."""
    if not text.isascii() or "`" in text:
        # Twice, because normalizing takes some of these marks apart, and makes others.
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS)).translate(_PLAIN_MARKS)
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(text.split())


def fold(text: str) -> str:
    """The spelling in which letter case, and spaces or underscores for hyphens, make no difference."""
    return "-".join(re.findall(r"[^ _-]+", straighten(text).casefold().replace("centre", "center")))


def odd_character(text: str) -> str:
    """A sentence that names a character which may only look right, or nothing if all are plain."""
    for char in straighten(text):
        if not char.isascii():
            return f" It holds {char!r} ({unicodedata.name(char, 'unnamed').lower()}): try typing it afresh."
    return ""

"""The ways in which editors save one text, and in which phones, word processors and mail change it."""

import codecs
import re

SAVINGS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "text with a mark": lambda text: f"\ufeff{text}",
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines and indents": lambda text: "\n\n" + text.replace("\n", " \n\n\t"),
    "comments": lambda text: text.replace("\n", "\n# a note\n"),
    "decomposed accents": lambda text: text.replace("ë", "e\u0308"),
    "curly quotes": lambda text: text.replace(' "', " \u201c").replace('"', "\u201d"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "utf-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "low quotes": lambda text: text.replace(' "', " \u201e").replace('"', "\u201c"),
    "guillemets": lambda text: text.replace(' "', " \u00ab").replace('"', "\u00bb"),
    "single curly quotes": lambda text: text.replace(' "', " \u2018").replace('"', "\u2019"),
    "en dashes": lambda text: text.replace("-", "\u2013"),
    "minus signs": lambda text: text.replace("-", "\u2212"),
    "no-break hyphens": lambda text: text.replace("-", "\u2011"),
    "full-width marks": lambda text: text.translate({ord(mark): ord(mark) + 0xFEE0 for mark in "=:,[]16"}),
    "zero-width spaces": lambda text: text.replace(" ", "\u200b ").replace("\n", "\u200b\n\u200e"),
    "soft hyphens": lambda text: text.replace("ar", "ar\u00ad").replace("ll", "l\u00adl"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "soft line breaks": lambda text: text.replace("\n", "\v"),
    "bullets": lambda text: re.sub("(?m)^(?=.)", "\u2022\t", text),
    "numbered": lambda text: re.sub("(?m)^(?=.)", "12. ", text),
    "in a code fence": lambda text: f"```toml\n{text}```\n",
    "in a chat": lambda text: f"Try this:\n```\n{text}```\nHave fun!",
    "in a letter": lambda text: (
        f"Subject: Wahoo\n\nHere is our game:\n{text}\nLove,\nGrandma\n-- \n555 0100\n"
    ),
    "from a phone": lambda text: f"{text}Sent from my iPhone",
    "quoted in a reply": lambda text: "On Friday, Ann wrote:\n> > " + text.replace("\n", "\n> > "),
}

"""The ways in which editors save one text."""

import codecs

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
}

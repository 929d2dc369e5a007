"""Cuts the pages' font from the Vollkorn that the paper sheets use: python art/lettering.py"""

import shutil
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]

PACKAGE = Path(__file__).parents[1] / "src" / "wahoo"
PAPER, WEB = PACKAGE / "paper" / "fonts", PACKAGE / "web" / "static" / "fonts"
# Western Europe's letters and punctuation. The browser's own serif fills in the rest.
LETTERS = "20-7E,A0,B7,C0-FF,152-153,2013-2014,2018-2019,201C-201D,2026"

if __name__ == "__main__":
    subset.main(
        [
            str(PAPER / "Vollkorn-Bold.ttf"),
            f"--unicodes={LETTERS}",
            "--name-IDs=*",  # the copyright and the licence travel inside the file
            "--flavor=woff",
            f"--output-file={WEB / 'vollkorn-bold.woff'}",
        ]
    )
    shutil.copy(PAPER / "OFL.txt", WEB)

"""A file that holds some of the disk in reserve, because deleting a game takes room too."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

FILE_NAME = "reserved-space"
SIZE = 6 * 2**20  # enough to merge a whole write log, and delete the longest game
_LEFT_FOR_PLAY = 2**20
_BLOCK = 2**16


def keep_reserve(folder: Path) -> None:
    """As much of it as there is room for."""
    with suppress(OSError), (folder / FILE_NAME).open("ab") as file:
        wanted = min(SIZE - file.tell(), shutil.disk_usage(folder).free - _LEFT_FOR_PLAY)
        for _ in range(wanted // _BLOCK):
            file.write(os.urandom(_BLOCK))  # some disks store zeros in no room at all


def release_reserve(folder: Path) -> None:
    with suppress(OSError):
        (folder / FILE_NAME).unlink()

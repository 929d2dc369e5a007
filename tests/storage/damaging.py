"""Data folders with a few games in them, and the damage that disks do."""

import random
import sqlite3
from contextlib import closing
from unittest import mock

from tests.tables.driver import family
from wahoo.storage.database import FILE_NAME
from wahoo.storage.store import Store

PAGE = 4096


def three_games(folder):
    """Whole ones, each of many pages, in the order that they have in the file. They are left unpacked."""
    with closing(Store(folder)) as store, mock.patch("wahoo.storage.steps.pack"):
        store.database.execute("PRAGMA synchronous = OFF")
        drivers = [family(store, preset="simple", options={"marbles": 2}) for _ in range(3)]
        for seed, driver in enumerate(drivers):
            driver.play_until("won", random.Random(seed))
        store.database.execute("VACUUM")  # so that no stale copy of a row is left
    return sorted((driver.table for driver in drivers), key=lambda table: table.id)


def zero_page(folder, number):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def leaf_of(folder, table, which):
    """The number of one of the pages that hold nothing but this game's steps."""
    content = (folder / FILE_NAME).read_bytes()
    pages = {1 + start // PAGE: content[start : start + PAGE] for start in range(0, len(content), PAGE)}
    return [
        number
        for number, page in pages.items()
        if page[0] == 10 and page.count(table.id.encode()) >= int.from_bytes(page[3:5]) > 10
    ][which]


def root_of(folder, name):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()[0]

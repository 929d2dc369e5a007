from contextlib import closing

import pytest

from tests.tables.evening import Evening
from wahoo.service import tables
from wahoo.tables.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        opened.database.execute("PRAGMA synchronous = OFF")  # these tests store whole games, step by step
        yield opened


@pytest.fixture
def evening(store, monkeypatch):
    monkeypatch.setattr(tables, "work_ahead", lambda *_: None)  # on a review that nobody here reads
    with closing(Evening(store)) as made:
        yield made

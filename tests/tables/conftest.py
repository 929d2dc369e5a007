import random
from contextlib import closing

import pytest

from tests.tables.evening import Evening
from wahoo.service.play import tables
from wahoo.storage.store import Store
from wahoo.tables import referee


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        opened.database.execute("PRAGMA synchronous = OFF")  # these tests store whole games, step by step
        yield opened


@pytest.fixture
def evening(store, monkeypatch):
    monkeypatch.setattr(tables, "work_ahead", lambda *_: None)  # on a review that nobody here reads
    dice = random.Random(1)
    monkeypatch.setattr(referee, "roll_die", lambda: dice.randint(1, 6))
    with closing(Evening(store)) as made:
        yield made

from contextlib import closing

import pytest

from wahoo.tables.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        opened.database.execute("PRAGMA synchronous = OFF")  # these tests store whole games, step by step
        yield opened

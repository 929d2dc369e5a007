"""Which tests run. The tour needs two more browsers than a clone is asked to have, and the site Node."""

import os
import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.link.static_host import shared_site
from tests.tables.evening import Evening
from wahoo.service.play import tables
from wahoo.storage.store import Store
from wahoo.tables import referee

TESTS = Path(__file__).parent
QUICK = ("engine", "families", "formats", "service", "storage", "tables")


def pytest_addoption(parser):
    parser.addoption("--tour", action="store_true", help="also run tests/tour, in Firefox and WebKit")
    parser.addoption("--quick", action="store_true", help=f"run only {', '.join(QUICK)}")


def pytest_configure(config):
    if config.getoption("--quick"):
        os.environ["NUMBA_DISABLE_JIT"] = "1"  # or the kernel would compile beside them all the while


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path.parent == TESTS:
        return collection_path.name not in QUICK or None
    return (collection_path.name == "tour" and not config.getoption("--tour")) or None


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("--tour"):
        terminalreporter.write_line("Left out: the tour in Firefox and WebKit. `bash .ci/run` includes it.")
    if _leaves_out_the_site(config):
        terminalreporter.write_line("Left out: the tests of Wahoo from a link, because they need Node.js.")


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The folder that `run.py site` builds. Serve it with `StaticHost`."""
    if _leaves_out_the_site(pytestconfig):
        pytest.skip("Building the site needs Node.js.")
    return shared_site(tmp_path_factory)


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


def _leaves_out_the_site(config):
    return not (shutil.which("node") or config.getoption("--tour"))

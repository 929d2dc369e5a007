"""Adding an option breaks nothing that people have stored."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import wahoo

TESTS = Path(__file__).parents[1]
OPTION = 'Choice("dummy", "Dummy", {False: "No dummy.", True: "A dummy."}),'
READ_ALL = """
import sqlite3, sys, tempfile
from contextlib import closing
from pathlib import Path
import wahoo
from tests.tables.driver import load
from wahoo.bots import evaluator
from wahoo.bots.network import weights
from wahoo.storage.database import FILE_NAME
from wahoo.storage.store import Store

tests = Path(sys.argv[1])
records = sorted(tests.glob("formats/samples/*-v1.txt"))
games = [wahoo.read_record(file.read_text("utf-8")) for file in records]
print(wahoo.load_rules(tests / "formats/samples/house-rules-v1.toml"))
with tempfile.TemporaryDirectory() as folder:
    with closing(sqlite3.connect(Path(folder, FILE_NAME))) as database:
        database.executescript((tests / "storage/samples/database-v1.sql").read_text("utf-8"))
    with closing(Store(Path(folder))) as store:
        games.append(load(store, "game").game())
if sys.argv[2] == "released":
    weights.WEIGHTS_FILE = tests / "bots/samples/weights-v1.npz"
for game in games:
    print(repr(game.position), evaluator.chances([list(game.replay())[40][0]]))
changed = {"dummy": True} if hasattr(wahoo.Rules(), "dummy") else {}
print(evaluator.chances([wahoo.Position.start(wahoo.Rules(marbles=3, **changed))]))
print(changed)
"""


def read_all(source, weights):
    environment = os.environ | {"PYTHONPATH": str(source), "NUMBA_DISABLE_JIT": "1"}
    program = [sys.executable, "-c", READ_ALL, TESTS, weights]
    done = subprocess.run(program, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def add_after(file, line, addition):
    source = file.read_text("utf-8")
    assert source.count(line) == 1
    file.write_text(source.replace(line, f"{line}\n    {addition}"), "utf-8")


def test_with_one_more_option_released_records_databases_and_weights_give_what_they_gave(tmp_path):
    package = Path(wahoo.__file__).parent
    shutil.copytree(package, tmp_path / "wahoo", ignore=shutil.ignore_patterns("__pycache__", "web", "paper"))
    add_after(tmp_path / "wahoo/engine/options.py", "_ALL: tuple[Option, ...] = (", OPTION)
    add_after(tmp_path / "wahoo/engine/rules.py", "    arms: int = 4", "dummy: bool = False")

    for weights in ("released", "shipped"):
        *without, _ = read_all(package.parent, weights)
        assert len(without) >= 6
        assert read_all(tmp_path, weights) == [*without, "{'dummy': True}"]

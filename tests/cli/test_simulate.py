import json
import re
import sys
from pathlib import Path

import pytest

from tests.cli.command import wahoo
from wahoo import read_record
from wahoo.bots.own_bots import load_bot
from wahoo.cli import simulate_run

DOCS = Path(__file__).parents[2] / "docs" / "own-bot.md"
BOTS = """
import os, random
print("loading")

def chatty(position):
    print("thinking")
    return str(random.choice(position.legal_moves()))

def broken(position):
    return 1 / 0

def cheat(position):
    return "6:B-H4"

def silent(position):
    pass

def quits(position):
    os._exit(1)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "ourbots.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("def choose(position:\n")
    yield
    load_bot.cache_clear()
    sys.modules.pop("ourbots", None)


def report(*flags):
    status, out, errors = wahoo("simulate", "--json", "--seed", "1", *flags)
    assert status == 0, errors
    return json.loads(out)


def test_json_adds_up_and_is_the_same_with_any_number_of_jobs():
    flags = ("--rules", "simple", "--players", "Hard, medium,medium,RANDOM", "--games", "200")
    result = report(*flags, "--jobs", "1")
    assert result == report(*flags, "--jobs", "3")
    assert [player["name"] for player in result["players"]] == ["hard", "medium", "medium", "random"]
    for rows in (result["players"], result["turn_order"]):
        assert sum(row["wins"] for row in rows) == result["games"] == 200
        assert all(row["interval"][0] <= row["win_rate"] <= row["interval"][1] for row in rows)
    rolls = result["rolls"]
    assert sum(column["games"] for column in rolls["histogram"]) == 200
    assert 200 < rolls["median"] < rolls["p90"]
    assert rolls["interval"][0] < rolls["mean"] < rolls["interval"][1]
    assert result["captures"]["mean"] == pytest.approx(
        sum(player["captures"] for player in result["players"])
    )


def test_two_rule_sets_stand_side_by_side_under_their_own_names():
    title = "[bold]Zoë's[/] :smile:"
    Path("ours.toml").write_text(f'name = "{title}"\npreset = "classic"\nmarbles = 2\n', encoding="utf-8")
    flags = ("--rules", "classic", "--rules", "ours.toml", "--games", "100")
    status, out, _ = wahoo("simulate", "--seed", "1", *flags)
    assert status == 0
    for heading in (
        "Wins by player",
        "Wins by turn order",
        "Captures a game",
        "Rolls to the win",
        "Games by rolls",
    ):
        assert re.search(f"{heading} +Classic +{re.escape(title)}", out)
    classic, ours = (result["rolls"]["mean"] for result in report(*flags))
    assert f"{title} takes {classic - ours:.1f} fewer rolls" in out


def test_one_game_is_enough_for_a_report():
    status, out, _ = wahoo("simulate", "--games", "1")
    assert status == 0
    assert re.match(r"Classic: 1 game, seed \d+", out)


def test_saved_games_load_and_are_never_written_over():
    result = report("--players", "easy,medium", "--games", "10", "--save", "new/games")
    files = sorted(Path("new/games").iterdir())
    games = [read_record(file.read_bytes()) for file in files]
    assert [file.name for file in files[::9]] == ["game-01.txt", "game-10.txt"]
    assert (
        sum(game.players[game.position.places[0][0]].level == "easy" for game in games)
        == result["players"][0]["wins"]
    )

    status, _, errors = wahoo("simulate", "--games", "10", "--save", "new/games")
    assert (status, "already holds saved games" in errors) == (2, True)
    assert read_record(files[0].read_bytes()).steps == games[0].steps


def test_ctrl_c_prints_the_games_so_far(monkeypatch):
    all_batches = simulate_run.batches

    def interrupted(*arguments):
        for _, batch in zip(range(3), all_batches(*arguments), strict=False):
            yield batch
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(simulate_run, "batches", interrupted)
        status, out, _ = wahoo("simulate", "--games", "1000000000", "--seed", "1", "--json", "--jobs", "2")
    partial = json.loads(out)
    assert (status, partial["complete"]) == (130, False)
    assert partial | {"complete": True} == report("--games", str(partial["games"]))


def test_the_bot_in_the_docs_beats_random_play():
    Path("mybot.py").write_text(re.search(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1])
    result = report("--players", "mybot:choose,random", "--games", "100", "--jobs", "1")
    assert result["players"][0]["interval"][0] > 0.5


def test_a_bot_that_prints_and_rolls_its_own_dice_repeats_in_other_processes():
    flags = ("--players", "ourbots.py:chatty,easy", "--games", "6")
    assert report(*flags, "--jobs", "1") == report(*flags, "--jobs", "2")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--players", "medum,easy"], "Did you mean 'medium'?"),
        (["--players", "easy"], "takes 2 to 4 players, not 1"),
        (["--players", "easy," * 5], "takes 2 to 4 players, not 5"),
        (["--rules", "simple"] * 3, "twice to compare, not 3 times"),
        (["--rules", "simpel"], "Did you mean 'simple'?"),
        (["--save", "ourbots.py"], "it is a file, not a folder"),
        (["--players", "../ours.py:choose,easy"], "Write module:function"),
        (["--players", "bots/ours.py:choose,easy"], "no module 'bots.ours'"),
        (["--players", "nobody:choose,easy"], "no module 'nobody'"),
        (["--players", "typo:choose,easy"], "failed to load: SyntaxError"),
        (["--players", "ourbots:chaty,easy"], "Did you mean 'chatty'?"),
        (["--players", "ourbots:broken,easy"], "ZeroDivisionError: division by zero (ourbots.py, line 10)"),
        (["--players", "ourbots:cheat,easy"], "gave no legal move. Cannot play '6:B-H4'"),
        (["--players", "ourbots:silent,easy"], "gave no legal move. It returned None, and not a Move."),
        (["--players", "ourbots:quits,easy", "--jobs", "2"], "stopped without a word"),
    ],
)
def test_a_mistake_gets_a_plain_message(flags, message):
    status, out, errors = wahoo("simulate", "--games", "2", "--seed", "1", "--jobs", "1", *flags)
    assert (status, out) == (2, "")
    assert message in errors

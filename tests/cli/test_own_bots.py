"""People's own bots in `wahoo play` and `wahoo --bot`."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import wahoo
from wahoo.bots.levels import is_stood_in_for, level_summaries, live_bot
from wahoo.cli import bot_process
from wahoo.cli.bot_flags import read_bot_flags, running

BOTS = """
import os, pathlib, time

pathlib.Path("loaded").touch()

def last(position):
    pathlib.Path("asked").touch()
    return position.legal_moves()[-1]

def fails(position):
    return 1 / 0

def cheats(position):
    return "6:B-H4"

def dies(position):
    os._exit(1)

def waits(position):
    while not pathlib.Path("go").exists():
        time.sleep(0.01)
    return position.legal_moves()[-1]
"""
# Medium captures here, and the last move does not.
CHOICE = wahoo.Position.setup(wahoo.Rules(), ["B B 10 30", "-", "B B B 41", "-"]).roll(3)
MEDIUMS, LAST = CHOICE.legal_moves()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(wahoo.__file__).parents[1]))


def play(*flags, status=0):
    command = [sys.executable, "-m", "wahoo", "play", "--data", "games", *flags]
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_a_bot_plays_a_whole_game_in_the_terminal():
    assert "The game goes to" in play("--rules", "children", "--players", "mybot:last,medium")
    assert Path("asked").exists()


def test_a_stored_game_loads_no_code_until_the_command_line_names_it():
    assert "--resume --data games --bot mybot:last" in play("--players", "Ann,mybot.py:last")
    Path("loaded").unlink()
    assert "The bot mybot:last was not given with --bot, so medium stands in." in play("--resume")
    assert not Path("loaded").exists()
    assert "stands in" not in play("--resume", "--bot", "mybot:last")


def test_a_bot_that_does_not_load_is_refused_before_anything_is_stored():
    assert "no function 'lats'. Did you mean 'last'?" in play("--players", "mybot:lats,medium", status=2)
    assert not Path("games").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["hard=mybot:last"], "not a level's"),
        (["my bot=mybot:last"], "one word"),
        (["mine=mybot"], "Write module:function"),
        (["mine=mybot:last", "Mine=mybot:fails"], "Two bots are named 'mine'"),
    ],
)
def test_a_bad_flag_is_explained(flags, message):
    with pytest.raises(wahoo.WahooError, match=message):
        read_bot_flags(flags)


@pytest.mark.parametrize("typed", ["bots.mine : last", "./bots/mine.py:last", r".\bots\mine.py:last"])
def test_a_bot_may_be_named_as_a_shell_completes_its_path(typed):
    assert read_bot_flags([f"mine={typed}"]) == {"mine": "bots.mine:last"}


def test_a_bot_is_a_level_only_while_it_runs():
    with running(read_bot_flags(["Mine=mybot:last"]), pytest.fail):
        assert "mine" in level_summaries()
        assert live_bot("mine")(CHOICE) == LAST
        assert not is_stood_in_for("mine")
    assert [is_stood_in_for(level) for level in ("mine", "medium")] == [True, False]
    assert "mine" not in level_summaries()
    assert live_bot("mine")(CHOICE) == MEDIUMS


@pytest.mark.parametrize(
    ("function", "problem"),
    [
        ("fails", "ZeroDivisionError: division by zero (mybot.py, line 11)"),
        ("cheats", "no legal move"),
        ("dies", "stopped"),
    ],
)
def test_a_bot_that_fails_is_reported_once_and_medium_stands_in(function, problem, monkeypatch):
    monkeypatch.setattr(bot_process, "THINKING_S", 60)
    reports = []
    with closing(bot_process.BotProcess(f"mybot:{function}", reports.append)) as bot:
        assert [bot(CHOICE), bot(CHOICE)] == [MEDIUMS, MEDIUMS]
    (report,) = reports
    assert problem in report
    assert "medium stands in" in report


def test_a_late_bot_is_stood_in_for_until_it_answers(monkeypatch):
    monkeypatch.setattr(bot_process, "THINKING_S", 0.05)
    reports = []
    with closing(bot_process.BotProcess("mybot:waits", reports.append)) as bot:
        assert [bot(CHOICE), bot(CHOICE)] == [MEDIUMS, MEDIUMS]
        assert bot.is_failing
        monkeypatch.setattr(bot_process, "THINKING_S", 60)
        Path("go").touch()
        assert bot._pipe.poll(60)
        assert bot(CHOICE) == LAST
        assert not bot.is_failing
    assert ["gave no move within" in report for report in reports] == [True]


def test_a_bot_that_stays_silent_is_ended(monkeypatch):
    monkeypatch.setattr(bot_process, "THINKING_S", 0.05)
    monkeypatch.setattr(bot_process, "HUNG_S", 0.05)
    reports = []
    with closing(bot_process.BotProcess("mybot:waits", reports.append)) as bot:
        bot(CHOICE)
        assert bot._pipe.poll(60)
        assert bot(CHOICE) == MEDIUMS
    assert "has stopped running" in reports[-1]

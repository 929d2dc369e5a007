"""What run.py decides. The programs that it would start are stood in for; .ci/run starts the real ones."""

import os
from pathlib import Path

import pytest

import run


class Commands(list):
    """What was run. Those that hold the word `failing` fail."""

    failing = None

    def __call__(self, *command):
        self.append(" ".join(command))
        return self.failing not in command


@pytest.fixture
def commands(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_text("")
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / ".venv" / Path(run.PYTHON).relative_to(run.VENV)))
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "pip_command", lambda: ["pip"])
    monkeypatch.setattr(run, "succeeds", commands := Commands())
    return commands


def test_it_installs_again_only_when_something_has_changed(commands):
    run.install()
    run.install()
    assert Path(run.PYTHON).exists()
    assert len(commands) == 1
    run.install("test")
    assert ".[test]" in commands[1]
    (run.ROOT / "constraints.txt").write_text("rich==15.0.0")
    run.install()
    assert len(commands) == 3


def test_pins_that_do_not_fit_give_way(commands):
    commands.failing = "--constraint"
    run.install()
    assert ["--constraint" in command for command in commands] == [True, False]


def test_a_failed_installation_is_reported_and_tried_again_next_time(commands):
    commands.failing = "pip"
    with pytest.raises(SystemExit, match="could not be installed"):
        run.install()
    commands.failing = None
    run.install()
    assert len(commands) == 3


@pytest.mark.parametrize(
    ("provider", "steps"),
    [("", 0), ("playwright", 1), ("apt-get install", 3)],
    ids=["already there", "downloaded", "from the system"],
)
def test_the_browser_comes_from_the_first_place_that_has_one(commands, monkeypatch, provider, steps):
    def browser_if(found):
        return "browser" if found and provider in " ".join(commands) else ""

    monkeypatch.setattr(run, "system_browser", lambda: browser_if(provider != "playwright"))
    monkeypatch.setattr(run, "playwright_browser", lambda: browser_if(provider == "playwright"))
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    assert run.find_or_install_browser() == "browser"
    assert len(commands) == steps


def test_no_browser_at_all_gets_advice(commands, monkeypatch):
    monkeypatch.setattr(run, "playwright_browser", lambda: "")
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match="Install Chrome or Chromium"):
        run.find_or_install_browser()

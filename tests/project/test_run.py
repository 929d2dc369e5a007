"""What run.py decides. The programs that it would start are stood in for; .ci/run starts the real ones."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import run

ROOT = run.ROOT


class Commands(list):
    """What was run. Those that hold the word `failing` fail."""

    failing = None

    def __call__(self, *command):
        self.append(" ".join(command))
        return self.failing not in command


@pytest.fixture
def commands(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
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
    assert [" pytest " in command for command in commands] == [False, True]
    assert " pettingzoo>" in commands[1]
    assert "wahoo" not in commands[1]
    (run.ROOT / "constraints.txt").write_text("rich==15.0.0")
    run.install()
    assert len(commands) == 3


def upgrade_python(packages):
    """To the Python that runs now, the packages are then in the folder of another version."""
    packages.rename(packages.with_name("of-an-older-python"))


@pytest.mark.parametrize(
    "mishap",
    [upgrade_python, lambda _: Path(run.PYTHON).unlink(), lambda _: (run.VENV / "pyvenv.cfg").unlink()],
    ids=["upgraded in place", "removed", "half made"],
)
def test_an_environment_whose_python_has_changed_is_made_again(commands, mishap):
    run.install()
    packages = Path(run.environment()[0])
    mishap(packages)
    run.install()
    run.install()
    assert len(commands) == 2
    assert Path(run.environment()[0]) == packages


def test_it_starts_from_a_path_with_an_accent_in_a_legacy_locale_with_no_pth_file(
    commands, tmp_path, monkeypatch
):
    clone = tmp_path / "José's games"
    shutil.copytree(ROOT / "src", clone / "src")
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, clone)
    monkeypatch.setattr(run, "PYTHON", run.PYTHON.replace(str(tmp_path), str(clone)))
    monkeypatch.setattr(run, "VENV", clone / ".venv")
    run.install()
    assert not list(clone.rglob("*.pth"))

    borrowed = {"PYTHONPATH": sysconfig.get_path("purelib")}  # whose own .pth files are then not read
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    command = [sys.executable, clone / "run.py", "rules", "--help"]
    ended = subprocess.run(command, env=os.environ | borrowed | legacy, capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"wahoo rules" in ended.stdout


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

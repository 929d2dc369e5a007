"""Wahoo installed away from the checkout. Its dependencies are borrowed, so nothing is downloaded."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tests.servers import Server
from tests.web.browsers import PATIENCE_S

ROOT = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_under(package):
    files = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return {path for path in files if not any(part.startswith((".", "__pycache__")) for part in path.parts)}


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    generated = shutil.ignore_patterns("__pycache__", "types.d.ts")
    shutil.copytree(ROOT / "src", copy / "src", ignore=generated)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def built_wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return str(next(source.glob("dist/*.whl")))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("Installing from a git URL needs git.")
    settings = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "Wahoo")):
        run("git", *settings, *step, cwd=source)
    return f"git+{source.as_uri()}"


def install(requirement, home):
    """The Python of a new environment that holds `requirement`, and its folder of packages."""
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    packages = Path(paths["purelib"])
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", packages, requirement)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return shutil.which("python", path=paths["scripts"]), packages


@pytest.mark.parametrize("origin", [built_wheel, git_url])
def test_installed_copy_is_whole_and_plays(origin, source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # by which run.py leads to the checkout
    shipped = files_under(source / "src" / "wahoo")
    python, packages = install(origin(source), tmp_path / "environment")
    assert files_under(packages / "wahoo") == shipped
    assert Path("py.typed") in shipped

    where = run(python, "-c", "import wahoo; print(wahoo.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(packages)
    assert (packages / "bin" / ("wahoo.exe" if os.name == "nt" else "wahoo")).exists()

    wahoo = (python, "-m", "wahoo")
    game = ("play", "--rules", "fire-station", "--players", "Ann,medium", "--data", "games")
    assert "The game goes to" in run(*wahoo, *game, input="1\n" * 5000, cwd=tmp_path)
    run(*wahoo, "rules", "--out", "rules.pdf", cwd=tmp_path)
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")

    monkeypatch.setattr(sys, "executable", python)
    with Server(tmp_path / "games") as server, httpx.Client(trust_env=False, timeout=PATIENCE_S) as client:
        page = client.get(server.url).raise_for_status().text
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert assets
        assert all(client.get(server.url + asset).status_code == 200 for asset in assets)

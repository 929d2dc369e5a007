"""What the build needs and Wahoo does not: Pyodide, and pydantic's compiled core for it."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".site_cache"


class BuildError(Exception):
    """The message is for whoever ran the build."""


def node_tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"Building the site needs Node.js 20 or later with npm, and `{name}` was not found.")


def run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{(done.stdout + done.stderr).strip()[-2000:]}\n\n{failure}")


def pyodide_folder() -> Path:
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    folder = CACHE / f"pyodide-{pinned}"
    npm = [node_tool("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix"]
    _fetch_once(folder, f"Pyodide {pinned}", [*npm, folder, f"pyodide@{pinned}"])
    return folder / "node_modules" / "pyodide"


def pydantic_core_wheel(pyodide: Path) -> Path:
    """Of the version that is installed here, which is the one that the installed pydantic needs."""
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    wanted, platform = (
        f"pydantic-core=={version('pydantic-core')}",
        f"pyemscripten_{info['abi_version']}_wasm32",
    )
    folder = CACHE / f"{wanted.replace('==', '-')}-{platform}"
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    target = ["--platform", platform, "--python-version", info["python"]]
    _fetch_once(folder, f"{wanted} for Pyodide", [*pip, *target, "--dest", folder, wanted])
    return next(folder.glob("*.whl"))


def _fetch_once(folder: Path, what: str, command: list[str | Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "complete").exists():
            print(f"Downloading {what}.", file=sys.stderr)
            run(f"{what} could not be downloaded. Is the internet connected?", *command)
            (folder / "complete").touch()

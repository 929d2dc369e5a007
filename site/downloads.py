"""What the site needs and Wahoo does not: Pyodide, pydantic's compiled core for it, and tools from npm."""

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


def run(failure: str, *command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{(done.stdout + done.stderr).strip()[-2000:]}\n\n{failure}")
    return done.stdout.strip()


def npm_package(name: str) -> Path:
    """The folder of the version that package.json pins."""
    package = json.loads((ROOT / "package.json").read_bytes())
    pinned = (package["devDependencies"] | package["config"])[name]
    folder = CACHE / f"{name}-{pinned}"
    npm = [node_tool("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix"]
    _fetch_once(folder, f"{name} {pinned}", [*npm, folder, f"{name}@{pinned}"])
    return folder / "node_modules" / name


def pyodide_info(pyodide: Path) -> dict[str, str]:
    return dict(json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"])


def pydantic_core_wheel(pyodide: Path) -> Path:
    """Of the version that is installed here, which is the one that the installed pydantic needs."""
    info = pyodide_info(pyodide)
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

"""Play Wahoo, or run its tests, with nothing installed but Python and pip.

    python run.py [ARGUMENTS]        runs `wahoo ARGUMENTS`
    python run.py test [ARGUMENTS]   runs `pytest ARGUMENTS`

The first run installs what it needs into .venv, beside this file.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))

BROWSER_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
BROWSER_PATHS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
BROWSER_INSTALLS = {
    "apt-get": ("apt-get update -qq", "apt-get install -qq -y chromium"),
    "dnf": ("dnf install -y chromium",),
    "pacman": ("pacman -S --noconfirm chromium",),
    "zypper": ("zypper --non-interactive install chromium",),
}
PRINT_PLAYWRIGHT_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(executable_path=playwright.chromium.executable_path).close()
    print(playwright.chromium.executable_path)
"""


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    """Run a step of the installation, which leaves Wahoo's own input and output alone."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def pip_command() -> list[str]:
    """The environment's own pip or, as Debian and Ubuntu leave out `ensurepip`, this Python's."""
    if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True).returncode == 0:
        return [PYTHON, "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def install(extra: str = "") -> None:
    """Bring .venv up to date, unless its stamp shows that it is."""
    recipe = [str(ROOT).encode()] + [(ROOT / n).read_bytes() for n in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(b"".join(recipe)).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if not Path(PYTHON).exists():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    elif stamp.exists() and stamp.read_text() == digest:
        return

    say(f"Installing Wahoo into {VENV}. This happens once, and takes about a minute.")
    project = f".[{extra}]" if extra else "."
    pip = [*pip_command(), "install", "--quiet", "--disable-pip-version-check", "--editable", project]
    if not succeeds(*pip, "--only-binary", ":all:", "--constraint", "constraints.txt"):
        say("The tested versions could not be installed here. Trying others.")
        if not succeeds(*pip, "--prefer-binary"):
            sys.exit("Wahoo could not be installed: see pip's message above. Is the internet connected?")
    stamp.write_text(digest)


def system_browser() -> str:
    found = (shutil.which(os.path.expandvars(name)) for name in BROWSER_COMMANDS + BROWSER_PATHS)
    return next(filter(None, found), "")


def playwright_browser() -> str:
    """Playwright's own Chromium, if it is there and starts."""
    command = [PYTHON, "-X", "utf8", "-c", PRINT_PLAYWRIGHT_BROWSER]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()


def find_or_install_browser() -> str:
    browser = system_browser() or playwright_browser()
    if not browser:
        say("Installing Chromium for the browser tests.")
        succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
        browser = playwright_browser()
    manager = next(filter(shutil.which, BROWSER_INSTALLS), None)
    if not browser and manager:
        say(f"Playwright's Chromium is not to be had. Trying {manager}.")
        as_root = ["sudo"] if os.geteuid() != 0 and shutil.which("sudo") else []
        for command in BROWSER_INSTALLS[manager]:
            succeeds(*as_root, *command.split())
        browser = system_browser()
    return browser or sys.exit("Install Chrome or Chromium, or put its path in WAHOO_CHROMIUM.")


def become(*arguments: str) -> None:
    """Hand over to the environment's Python, which then answers Ctrl-C by itself."""
    command = [PYTHON, "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def main(*arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit(f"Wahoo needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")
    if arguments[:1] == ("test",):
        install("test")
        os.environ["WAHOO_CHROMIUM"] = os.environ.get("WAHOO_CHROMIUM") or find_or_install_browser()
        os.chdir(ROOT)
        become("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:])
    else:
        install()
        become("-m", "wahoo", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as problem:
        sys.exit(f"Wahoo could not be set up in {VENV}: {problem}")

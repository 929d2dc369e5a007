"""Play Wahoo, or run its tests, with nothing installed but Python and pip.

    python run.py [ARGUMENTS]        runs `wahoo ARGUMENTS`
    python run.py test [ARGUMENTS]   runs `pytest ARGUMENTS`
    python run.py site DIR           builds Wahoo from a link, to --serve PORT or --publish

The first run installs the libraries that it needs into .venv, beside this file. Wahoo itself runs from src.
"""

from __future__ import annotations

import hashlib
import json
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

# The headless shell comes first, because it opens a page for a fraction of the work.
BROWSER_COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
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
PRINT_ENVIRONMENT = """
import json, sys, sysconfig
print(json.dumps([sysconfig.get_path("purelib"), sys.implementation.cache_tag, sysconfig.get_platform()]))
"""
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


def environment() -> list[str]:
    """The folder of packages that .venv's Python uses, and its kind. Nothing, if it does not work."""
    try:
        asked = subprocess.run([PYTHON, "-P", "-c", PRINT_ENVIRONMENT], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return []
    found: list[str] = json.loads(asked.stdout)
    # A Python that was upgraded in place looks for its packages in a folder that was never made.
    return found if Path(found[0]).is_dir() and VENV.resolve() in Path(found[0]).resolve().parents else []


def requirements(extra: str) -> list[str]:
    import tomllib  # not before the version of Python is checked

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted: list[str] = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    own = project["name"] + "["
    for other_extra in [each for each in wanted if each.startswith(own)]:
        wanted.remove(other_extra)
        wanted += project["optional-dependencies"][other_extra[len(own) : -1]]
    return wanted


def install(extra: str = "") -> None:
    """Bring .venv up to date, unless its stamp shows that it is."""
    if not (found := environment()):
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
        found = environment() or sys.exit(f"The Python in {VENV} does not start.")
    packages, *kind = found
    wanted = requirements(extra)
    digest = hashlib.sha256(
        repr([kind, wanted, (ROOT / "constraints.txt").read_bytes()]).encode()
    ).hexdigest()
    stamp = Path(packages) / f"wahoo-{extra or 'game'}.stamp"
    if stamp.exists() and stamp.read_bytes() == digest.encode():
        return

    say(f"Installing what Wahoo needs into {VENV}. This happens once, and takes about a minute.")
    pip = [*pip_command(), "install", "--quiet", "--disable-pip-version-check", *wanted]
    if not sys.dont_write_bytecode:
        pip.append("--no-compile")  # Python then compiles only what is used, which is a small part
    if not succeeds(*pip, "--only-binary", ":all:", "--constraint", "constraints.txt"):
        say("The tested versions could not be installed here. Trying others.")
        if not succeeds(*pip, "--prefer-binary"):
            sys.exit("Wahoo could not be installed: see pip's message above. Is the internet connected?")
    stamp.write_bytes(digest.encode())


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
    # Not by a .pth file: Python misreads one that has an accent in its path, and skips one that iCloud hid.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT / "src"), os.getenv("PYTHONPATH")]))
    os.environ["WAHOO_RUN_PY"] = str(ROOT / "run.py")  # for when Wahoo says how to start it again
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
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
        if "--quick" not in arguments:
            os.environ["WAHOO_CHROMIUM"] = os.environ.get("WAHOO_CHROMIUM") or find_or_install_browser()
        os.chdir(ROOT)
        become("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:])
    elif arguments[:1] == ("site",):
        install("site")
        become(str(ROOT / "site"), *arguments[1:])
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

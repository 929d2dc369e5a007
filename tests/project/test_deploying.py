"""The Dockerfile's and the systemd unit's own commands, run in a folder that stands in for their root.

No container engine or systemd takes part. The dependencies are borrowed, so nothing is downloaded.
"""

import configparser
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.web.browsers import PATIENCE_S, seats

ROOT = Path(__file__).parents[2]
ON_A_NETWORK = """
import sys
if "--lan" in sys.argv:
    from wahoo.web.server import ports
    ports.lan_address = lambda: "127.0.0.1"
"""
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Both are for Linux.")


class Image:
    """Follows the Dockerfile. An instruction that it does not know fails the test."""

    def __init__(self, root):
        self.root, self.settings = root, {}
        prefix = root / "opt" / "wahoo"  # where the unit looks
        venv.create(prefix, symlinks=True)
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": prefix}))
        (packages / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\nimport on_a_network")
        (packages / "on_a_network.py").write_text(ON_A_NETWORK)
        offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_COMPILE": "0", "PIP_NO_DEPS": "1"}
        self.variables = offline | {"PATH": f"{prefix / 'bin'}:{os.defpath}", "HOME": str(root / "no home")}
        for line in (ROOT / "Dockerfile").read_text().splitlines():
            if not line.startswith("#"):
                self._follow(*line.split(" ", 1))

    def _follow(self, instruction, rest):
        rest = re.sub(r'(?<![^\s"=])/wahoo', f"{self.root}/wahoo", rest)
        if instruction == "WORKDIR":
            self.folder = Path(rest)
            self.folder.mkdir()
        elif instruction == "COPY":
            *sources, target = rest.split()
            (self.folder / target).mkdir(parents=True)
            for source in sources:
                assert f"!{source}" in (ROOT / ".dockerignore").read_text().split()
                if (ROOT / source).is_dir():
                    caches = shutil.ignore_patterns("__pycache__")
                    shutil.copytree(ROOT / source, self.folder / target, ignore=caches, dirs_exist_ok=True)
                else:
                    shutil.copy(ROOT / source, self.folder / target)
        elif instruction == "RUN":
            assert self.run("sh", "-c", rest) == 0
        elif instruction == "ENV":
            self.variables.update([rest.split("=")])
        else:
            assert instruction in ("FROM", "USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT")
            self.settings[instruction] = rest

    def run(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.variables, timeout=120, check=False
        ).returncode

    @contextmanager
    def serving(self, command):
        """Gives its port, and stops it as Docker and systemd do."""
        options = {"cwd": self.folder, "env": self.variables, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*command, "--port", "0"], **options) as server:
            try:
                invitation = next(line for line in server.stdout if "other devices" in line)
                yield re.search(r"127\.0\.0\.1:(\d+)", invitation)[1]
            finally:
                server.terminate()
                server.wait(PATIENCE_S)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    return Image(tmp_path_factory.mktemp("root"))


def open_a_table(port):
    url = f"http://127.0.0.1:{port}/api/v1/tables"
    httpx.post(
        url, json={"seats": seats(*["open"] * 4)}, trust_env=False, timeout=PATIENCE_S
    ).raise_for_status()


def test_the_dockerfile_makes_a_healthy_server_whose_games_are_in_its_volume(image):
    volume, health_check = Path(image.settings["VOLUME"]), image.settings["HEALTHCHECK"].removeprefix("CMD ")
    assert image.settings["USER"] not in ("0", "root")
    assert volume.stat().st_mode & 0o007 == 0o007
    with image.serving(json.loads(image.settings["ENTRYPOINT"])) as port:
        check = json.loads(health_check.replace(image.settings["EXPOSE"], port))
        open_a_table(port)
        assert image.run(*check) == 0
        assert image.run("wahoo", "backup", "--data", "data", "--out", "data/backup.sqlite") == 0
        (volume / "wahoo.sqlite").unlink()
        assert image.run(*check) == 1
    assert (volume / "backup.sqlite").exists()


def test_the_unit_starts_an_installed_wahoo_in_its_state_folder(image):
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(ROOT / "deploy" / "wahoo.service")
    service, state = unit["Service"], image.root / "state"
    with image.serving(shlex.split(f"{image.root}{service['ExecStart']}".replace("%S", str(state)))) as port:
        open_a_table(port)
    assert {path.name for path in (state / service["StateDirectory"]).iterdir()} == {
        "server.lock",
        "wahoo.sqlite",
    }

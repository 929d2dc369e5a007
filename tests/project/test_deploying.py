"""The commands that the Dockerfile and the systemd unit give. No container engine or systemd takes part."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Server

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
ON_A_NETWORK = "from wahoo.web.server import ports; ports.lan_address = lambda: '127.0.0.1'"


def instruction(name):
    return json.loads(re.search(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)[1])


def flags_of_the_unit():
    unit = (ROOT / "deploy" / "wahoo.service").read_text()
    return shlex.split(re.search(r"^ExecStart=\S+ (.*)", unit, re.MULTILINE)[1])


@pytest.mark.parametrize(
    "flags", [instruction("ENTRYPOINT")[1:], flags_of_the_unit()], ids=["Docker", "systemd"]
)
def test_its_flags_start_a_server_whose_health_check_tells_the_truth(flags, tmp_path):
    def check():
        program = instruction("HEALTHCHECK CMD")[-1].replace("9246", str(server.port))
        return subprocess.run([sys.executable, "-c", program], capture_output=True, check=False).returncode

    with Server(tmp_path, *flags, "--data", tmp_path, prelude=ON_A_NETWORK) as server:
        assert "On other devices" in server.greeting
        assert check() == 0
    assert check() == 1


def test_docker_is_given_every_file_that_it_copies():
    copied = [
        name for line in re.findall(r"^COPY (.*) \S+$", DOCKERFILE, re.MULTILINE) for name in line.split()
    ]
    assert "src" in copied
    for name in copied:
        assert (ROOT / name).exists()
        assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()

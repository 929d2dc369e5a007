"""What `wahoo` says before any of its commands runs."""

import pytest

from tests.cli.command import wahoo
from wahoo import __version__


def test_it_tells_its_version():
    assert wahoo("--version") == (0, f"Wahoo {__version__}\n", "")


def test_its_help_cuts_no_summary_short_and_gives_no_switch_a_value():
    status, text, _ = wahoo("-h")
    assert status == 0
    assert "--lan  " in text
    assert "bool" not in text
    assert "..." not in text.partition("Commands:")[2]


@pytest.mark.parametrize("arguments", [("site", "public", "--source", "x"), ("site", "--help"), ("test",)])
def test_what_only_a_clone_can_do_is_explained(arguments):
    status, _, errors = wahoo(*arguments)
    assert status == 2
    assert f"`python run.py {arguments[0]}" in errors

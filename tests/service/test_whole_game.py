"""The service needs no carrier but an event loop."""

import subprocess
import sys
from pathlib import Path


def test_a_game_is_played_listed_reviewed_and_scored_with_no_http_and_no_threads(tmp_path):
    script = Path(__file__).with_name("without_a_server.py")
    done = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Played, listed, reviewed and scored.\n", "")

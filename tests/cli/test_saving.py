import errno
import os

import pytest

from wahoo import WahooError
from wahoo.cli.saving import save


def test_a_file_is_replaced_and_nothing_else_is_left(tmp_path):
    save(tmp_path / "ours.pdf", b"old")
    save(tmp_path / "ours.pdf", b"new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"ours.pdf": b"new"}


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save(tmp_path / "ours.pdf", b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(WahooError, match=r"Cannot write .*: No space left on device"):
        save(tmp_path / "ours.pdf", b"new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"ours.pdf": b"old"}


def test_a_read_only_file_is_kept(tmp_path, monkeypatch):
    save(tmp_path / "ours.pdf", b"old")
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # chmod would not stop root
    with pytest.raises(WahooError, match="it is read-only"):
        save(tmp_path / "ours.pdf", b"new")
    assert (tmp_path / "ours.pdf").read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "cause"), [("missing/ours.pdf", "there is no folder"), ("", "it is a folder"), ("x" * 300, "")]
)
def test_an_unusable_path_is_explained(tmp_path, name, cause):
    with pytest.raises(WahooError, match=f"Cannot write .*: {cause}"):
        save(tmp_path / name, b"new")
    assert not list(tmp_path.iterdir())

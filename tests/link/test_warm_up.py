"""What is done before the snapshot, and so is the same at every start."""

import gc
import random
import tempfile

from wahoo.web.link.warm_up import rehearse


def generators():
    gc.collect()
    return {each for each in gc.get_objects() if type(each) is random.Random}


def test_the_rehearsal_leaves_no_generator_to_repeat_itself_and_no_game(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    tempfile.TemporaryDirectory().cleanup()  # its names have a generator, and may repeat
    before = generators()
    rehearse()
    assert generators() <= before
    assert not list(tmp_path.iterdir())

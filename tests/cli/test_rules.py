import pytest

from tests.cli.command import wahoo
from tests.paper import reading


@pytest.mark.parametrize(
    ("preset", "said", "unsaid"),
    [
        ("classic", ["You roll one die", "ride the arrows", "Tee Pee", "Forehead"], ["Doubles"]),
        ("Fire Station", ["You roll two dice", "Doubles earn another roll", "gut"], ["arrows"]),
        ("simple", ["Rolling a 6 earns another roll"], ["arrows", "Doubles"]),
    ],
)
def test_a_preset_is_explained(preset, said, unsaid):
    status, out, _ = wahoo("rules", "--rules", preset)
    words = " ".join(out.split())
    assert status == 0
    assert [phrase for phrase in said + unsaid if phrase in words] == said
    assert max(map(len, out.splitlines())) < 80


def test_a_familys_file_is_explained_and_printed(tmp_path):
    title = "[bold]Zoë's[/] <rules>"
    file, sheet = tmp_path / "ours.toml", tmp_path / "Ours.PDF"
    file.write_text(f'name = "{title}"\npreset = "simple"\nbackward_four = true\n', encoding="utf-16")

    _, out, _ = wahoo("rules", "--rules", file)
    assert out.splitlines()[0] == title
    assert "four holes backward" in " ".join(out.split())

    assert wahoo("rules", "--rules", file, "--out", sheet, "--paper", "A4", "--dedication", "For Al")[0] == 0
    (page,) = reading.pages(sheet.read_bytes())
    assert reading.size_in_mm(page) == (210, 297)
    assert title in reading.words(page)
    assert "For Al" in reading.words(page)
    assert "four holes backward" in reading.words(page)


def test_a_title_typed_with_separate_accents_prints(tmp_path):
    wahoo("rules", "--title", "Zoe\u0308 at the lake", "--out", tmp_path / "ours.pdf")
    assert "Zoë at the lake" in reading.words(reading.pages((tmp_path / "ours.pdf").read_bytes())[0])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--rules", "clasic"], "Did you mean 'classic'?"),
        (["--out", "ours.txt"], "must end in .pdf"),
        (["--out", "missing/ours.pdf"], "there is no folder 'missing'"),
        (["--out", "ours.pdf", "--paper", "legal"], "must be letter or a4"),
        (["--out", "ours.pdf", "--title", "Ours 🎲"], "cannot print “🎲”"),
        (["--out", "ours.pdf", "--dedication", "🎲"], "Change the dedication"),
        (["--out", "ours.pdf", "--dedication", "x" * 161], "A dedication has at most 160 characters"),
        (["--out", "ours.pdf", "--title", "x" * 61], "at most 60 characters"),
    ],
)
def test_a_mistake_gets_a_message_and_no_file(flags, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, errors = wahoo("rules", *flags)
    assert (status, out) == (2, "")
    assert message in errors
    assert not list(tmp_path.iterdir())

import pytest

from tests.cli.command import wahoo
from tests.paper import reading


def test_the_defaults_make_the_usual_board(tmp_path):
    status, out, _ = wahoo("template", "--out", tmp_path / "board.svg")
    drawing = (tmp_path / "board.svg").read_text(encoding="utf-8")
    assert status == 0
    assert 'width="457.2mm"' in drawing
    assert drawing.count('<circle class="hole"') == 89
    assert "18 in (457.2 mm) square" in out


def test_a_board_is_made_to_a_width(tmp_path):
    _, out, _ = wahoo("template", "--width", "20in", "--out", tmp_path / "board.svg")
    assert 'width="508mm"' in (tmp_path / "board.svg").read_text(encoding="utf-8")
    assert "1 1/4 in (31.8 mm), center to center" in out


def test_a_familys_board_is_tiled_over_a4(tmp_path):
    rules, pdf = tmp_path / "ours.toml", tmp_path / "board.PDF"
    rules.write_text('preset = "classic"\narms = 6\narm_holes = 12\n', encoding="utf-8")
    sizes = ["--pitch", "2,4 cm", "--marble", "16mm", "--paper", "a4"]
    assert wahoo("template", "--rules", rules, *sizes, "--out", pdf)[0] == 0
    first = reading.pages(pdf.read_bytes())[0]
    assert reading.size_in_mm(first) == (210, 297)
    for fact in ("444 mm (17.48 in) across, round", "121 holes", "Bit 13 mm", "Depth 6 mm"):
        assert fact in reading.words(first)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--out", "board.svg", "--pitch", "28"], "Pitch: '28' is ambiguous"),
        (["--out", "board.svg", "--marble", "big"], "Marble: Cannot read 'big'"),
        (
            ["--out", "board.pdf", "--pitch", "15mm", "--marble", "16mm"],
            "smallest pitch that works is 16.8 mm",
        ),
        (["--out", "board.svg", "--width", "18in", "--pitch", "1in"], "the width or the pitch, and not both"),
        (["--out", "board.dxf"], "must end in .pdf or .svg"),
        (["--out", "missing/board.svg"], "there is no folder 'missing'"),
    ],
)
def test_a_mistake_gets_a_message_and_no_file(flags, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, errors = wahoo("template", *flags)
    assert (status, out) == (2, "")
    assert message in errors
    assert not list(tmp_path.iterdir())

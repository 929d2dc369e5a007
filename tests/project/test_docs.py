"""The manual's examples run, and its facts are the engine's."""

import doctest
import json
import re
from pathlib import Path

import pytest

import wahoo
from wahoo.engine.option_kinds import MOST_FACES, Faces
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import PRESETS
from wahoo.formats.house_rules import read_house_rules

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, languages):
    found = re.findall(rf"^```(?:{languages})\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
    assert found, f"{page} has no example in {languages}"
    return found


def option_table():
    def values(option):
        if isinstance(option, Faces):
            return f"{option.fewest} to {MOST_FACES} die faces: {option.label.lower()}"
        if True in option.sentences and False in option.sentences:
            return option.sentences[True]
        if all(isinstance(value, int) for value in option.sentences) and option.name != "start_after_door":
            return f"{option.label}: {', '.join(map(str, option.sentences))}"
        return "<br>".join(f"`{value}` {words}" for value, words in option.sentences.items())

    classic = PRESETS["classic"].rules
    return "\n".join(
        f"| `{name}={json.dumps(getattr(classic, name), separators=',:')}` | {values(option)} |"
        for name, option in OPTIONS.items()
    )


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/own-bot.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, report = {}, []
    for block in blocks(page, "python|pycon"):
        if ">>>" in block:
            session = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            doctest.DocTestRunner(verbose=False).run(session, out=report.append, clear_globs=False)
            names = session.globs
        else:
            exec(compile(block, page, "exec"), names)
    assert not report, "".join(report)


def test_the_library_page_names_all_that_is_public():
    assert [name for name in wahoo.__all__ if f"`{name}" not in text_of("docs/library.md")] == []


def test_the_option_table_is_the_engines():
    assert option_table() in text_of("docs/house-rules.md"), f"The table should be:\n{option_table()}"


def test_the_example_files_load():
    (house_rules,) = blocks("docs/house-rules.md", "toml")
    assert read_house_rules(house_rules).rules.backward_four
    (record,) = blocks("docs/formats.md", "text")
    assert wahoo.write_record(wahoo.read_record(record)) == record


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_their_headings(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)", prose_of(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of("README.md")] == []

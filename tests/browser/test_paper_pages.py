import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, assert_accessible, page_weight
from tests.paper import reading
from tests.paper.mixes import LONG_DEDICATION, WORDIEST
from tests.web.browsers import PATIENCE_S
from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import write_query

TITLE = '<b>Zoë & "Jo"</b>'


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


@pytest.mark.parametrize(
    ("screen", "address"),
    [
        (PHONE, f"/rules?arms=6&title={'W' * 59}🎲"),
        (LAPTOP, "/rules?preset=simple"),
        (LAPTOP, "/template?arms=6"),
        (PHONE, "/template/tiles?paper=a4"),
    ],
)
def test_a_page_is_accessible_and_light(device, screen, address):
    page = device(screen)
    page.goto(f"{address}&table=abc")
    assert_accessible(page)
    assert page_weight(page) < 200_000


def test_the_rules_page_describes_the_rules_in_play(device):
    page = device(PHONE)
    page.goto(f"/rules?{httpx.QueryParams(preset='fire-station', backward_four=True, title=TITLE)}")
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(page.get_by_role("img", name="The board from Red's seat")).to_contain_text("Diagonal")
    words = page.get_by_role("main").inner_text()
    for phrase in ("You roll two dice", "four holes backward"):
        assert phrase in words
    assert "arrows" not in words
    assert "Also called" not in words

    (sheet,) = reading.pages(downloaded(page, page.get_by_role("link", name="PDF on A4")))
    assert reading.size_in_mm(sheet) == (210, 297)
    assert TITLE in reading.words(sheet)
    assert "four holes backward" in reading.words(sheet)


def test_a_title_that_the_pdf_cannot_print_is_pointed_out_beside_its_field(device):
    page = device()
    page.goto("/rules")
    field, pdf = page.get_by_label("Your family's title"), page.get_by_role("link", name="PDF on Letter")
    field.fill("Ours 🎲")
    pdf.click()
    expect(field).to_have_accessible_description(re.compile("cannot print “🎲”"))
    expect(field).to_be_focused()
    expect(field).to_have_value("Ours 🎲")
    field.fill("Núñez & Sons")
    (sheet,) = reading.pages(downloaded(page, pdf))
    assert "Núñez & Sons" in reading.words(sheet)


def test_the_browser_prints_the_wordiest_rules_on_one_leaf_under_any_title(device):
    page = device()
    page.goto(f"/rules?{write_query(HouseRules('Ours', WORDIEST))}")
    page.evaluate("() => { window.print = () => document.body.dataset.printed = heading.textContent }")
    page.get_by_label("Your family's title").fill("Ours 🎲")
    page.get_by_label("A dedication").fill(LONG_DEDICATION)
    page.get_by_role("button", name="Print").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "Ours 🎲")
    for paper in ("Letter", "A4"):
        (leaf,) = reading.pages(page.pdf(format=paper))
        assert "Partners win together" in reading.words(leaf)
        assert LONG_DEDICATION in reading.words(leaf)
        assert "Drilling" not in reading.words(leaf)


def test_the_rules_begin_with_the_aim_and_lead_to_their_own_lesson(device):
    page = device(PHONE)
    page.goto("/rules?preset=simple&marbles=5")
    expect(page.get_by_text("Race your marbles")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Learn by playing")).to_have_attribute(
        "href", re.compile(r"^/learn\?preset=simple&marbles=5")
    )


def test_the_template_counts_its_sheets_and_takes_a_changed_board_back_to_the_rules(device):
    page = device()
    page.goto("/template")
    expect(page.locator("#facts")).to_contain_text("7 sheets of Letter or A4")
    page.get_by_label("Arms on the board").select_option("6")
    expect(page.locator("#facts")).to_contain_text("13 sheets of Letter or A4")
    assert len(reading.pages(downloaded(page, page.get_by_role("button", name="PDF on A4")))) == 13
    page.get_by_role("link", name="Back to the rules").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Classic with house rules")
    expect(page.get_by_text("The board has six arms")).to_be_visible()


def test_the_dedication_and_the_way_back_to_the_game_survive_a_visit_to_the_template(device):
    page = device()
    page.goto("/rules?preset=simple&table=a-B_9&dedication=For+Al")
    page.get_by_role("link", name="Drilling template").click()
    page.get_by_role("link", name="Back to the rules").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Simple")
    expect(page.get_by_role("link", name="Back to the game")).to_have_attribute("href", "/t/a-B_9")
    (sheet,) = reading.pages(downloaded(page, page.get_by_role("link", name="PDF on A4")))
    assert "For Al" in reading.words(sheet)


def test_the_width_and_the_pitch_follow_whichever_was_typed_last(device):
    page = device(PHONE)
    page.goto("/template")
    width, pitch = page.get_by_label("Board width"), page.get_by_label("Pitch")
    expect(width).to_have_attribute("placeholder", "18 in")
    width.fill("20 in")
    expect(pitch).to_have_attribute("placeholder", "1 1/4 in")
    assert b'width="508mm"' in downloaded(page, page.get_by_role("button", name="SVG"))
    pitch.fill("1 in")
    expect(page.locator("#facts")).to_contain_text("16 in (406.4 mm) square")
    expect(width).to_have_value("")


def test_the_preview_follows_the_form_and_the_downloads_match_it(device):
    page = device(PHONE)
    page.goto("/template")
    facts, pitch = page.locator("#facts"), page.get_by_label("Pitch")
    expect(facts).to_contain_text("18 in (457.2 mm) square")

    pitch.fill("28")
    expect(page.locator("#pitch-problem")).to_contain_text("ambiguous")
    expect(pitch).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)
    page.get_by_role("button", name="SVG").click()
    expect(pitch).to_be_focused()

    pitch.fill("2,8 cm")
    page.get_by_label("Holes on each arm").select_option("12")
    expect(facts).to_contain_text("392 mm")
    expect(page.get_by_role("img", name="4 arms of 12 holes")).to_be_visible()
    expect(page.locator("#pitch-problem")).to_have_text("")

    pitch.fill("30mm")  # and no pause before the download
    assert b'width="420mm"' in downloaded(page, page.get_by_role("button", name="SVG"))
    first = reading.pages(downloaded(page, page.get_by_role("button", name="PDF on A4")))[0]
    assert reading.size_in_mm(first) == (210, 297)
    assert "420 mm" in reading.words(first)
    page.reload()
    expect(pitch).to_have_value("30mm")


def test_a_preview_that_cannot_be_fetched_says_so(device):
    page = device()
    page.goto("/template")
    page.context.set_offline(True)
    page.get_by_label("Pitch").fill("30mm")
    expect(page.get_by_role("alert")).to_contain_text("could not bring this page up to date")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/rules?dice=3", "dice must be 1 or 2"),
        ("/rules.pdf?title=🎲", "game die"),
        ("/rules.pdf?paper=legal", "letter or a4"),
        ("/template.svg?pitch=28", "ambiguous"),
        ("/template.pdf?pitch=16mm&marble=16mm", "smallest pitch that works is 16.8 mm"),
    ],
)
def test_a_bad_address_gets_a_message(server, address, message):
    reply = httpx.get(server.url + address, timeout=PATIENCE_S)
    assert reply.status_code == 422
    assert message in reply.text


def test_what_is_typed_into_an_address_stays_text(server):
    for path in ("/rules", "/template"):
        typed = dict.fromkeys(("title", "table", "dedication"), '"><b>')
        typed |= {"pitch": '"><b>'} if path == "/template" else {}
        reply = httpx.get(server.url + path, params=typed, timeout=PATIENCE_S)
        assert reply.status_code == 200
        assert "<b>" not in reply.text
        assert "/t/" not in reply.text

"""The questions and their summary, answered only with what their pages offer."""

import html
import json
import random
import re
from urllib.parse import urlencode

import pytest

from tests.engine.random_games import random_rules
from tests.engine.test_questionnaire import what_counts
from wahoo import Rules
from wahoo.engine.idle_options import as_played
from wahoo.engine.questionnaire import TICKS, unticked
from wahoo.formats.house_rules import as_parameter


@pytest.fixture
def read(browser, server):
    ann = browser()

    def page_at(address):
        reply = ann.get(server.url + address, follow_redirects=True)
        assert reply.status_code == 200, reply.text
        return reply.text

    return page_at


def data_of(page):
    return json.loads(re.search('id="page-data">(.*?)</script>', page)[1])


def rules_of(page):
    return Rules(**data_of(page)["rules"]["options"])


def address_for(page, value):
    """That of an answer's picture, or else of "Other numbers"."""
    ending = as_parameter(value).replace(" ", "%20")
    if tile := re.search(f'href="([^"]*={ending})" aria-current', page):
        return html.unescape(tile[1])
    assert isinstance(value, tuple)
    return html.unescape(re.search('data-address="(.*?)"', page)[1]) + ending


def ticking(page, theirs):
    fields = re.findall(r'type="(hidden|checkbox)" name="(\w+)" value="(.*?)"', page)
    sent = [(n, value) for kind, n, value in fields if kind == "hidden" or getattr(theirs, n) != unticked(n)]
    return f"/family?{urlencode(sent)}"


@pytest.mark.parametrize("seed", range(20))
def test_a_family_that_answers_truly_ends_with_its_own_game(read, seed):
    theirs, page = random_rules(random.Random(seed)), read("/family")
    while step := data_of(page).get("step"):
        page = read(ticking(page, theirs) if step == TICKS else address_for(page, getattr(theirs, step)))
    assert what_counts(rules_of(page)) == what_counts(theirs)
    assert "Our guess" not in page


@pytest.mark.parametrize("seed", range(6))
def test_the_summary_alone_leads_to_any_game(read, seed):
    theirs, page = random_rules(random.Random(seed)), read("/family/rules?preset=simple")

    def wrong_rows():
        rows = re.findall(r'<li id="(\w+)">\s*<a class="opens" href="(.*?)"', page)
        return [row for row in rows if getattr(rules_of(page), row[0]) != getattr(theirs, row[0])]

    while rows := wrong_rows():
        name, address = rows[0]
        page = read(address_for(read(html.unescape(address)), getattr(theirs, name)))
    assert what_counts(as_played(rules_of(page))) == what_counts(as_played(theirs))


def test_what_a_change_brings_into_play_is_marked_as_a_guess(read):
    page = read("/family/rules?preset=simple&change=partners&to=true")
    assert data_of(page)["address"].endswith("partners=true&guessed=partner_landing")
    assert "We guessed 1 rule." in page


def test_the_summary_promises_no_total_where_dice_are_never_added(read):
    page = read("/family/rules?preset=simple&dice=2&center_from=total")
    assert "Your dice are never added" in page
    assert "Only the total" not in page


def test_a_released_address_keeps_its_answers(read):
    page = read("/family?arms=6&marbles=5&dice=1&start_on=unsure&again_on=6&arrows=off&pass_own=true")
    assert data_of(page)["step"] == "arm_holes"
    assert "marbles=5" in address_for(page, 14)


def test_an_option_with_nothing_to_act_on_is_not_asked(read):
    assert 'class="answers"' not in read("/family/rules?preset=simple&change=arrow_exit")

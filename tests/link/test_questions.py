"""The questions use a redirect, a form, the history and a fetched page, all of which the shell imitates."""

import re

from playwright.sync_api import expect


def test_a_family_ticks_changes_and_plays_its_rules_from_the_link(phone, visited_before):
    first = "arms=4&arm_holes=14&start_after_door=2&dice=1&start_on=6&again_on=6&arrows=off&center_entry=off"
    tab = phone.open(f"/family?{first}")
    tab.page.get_by_label("Move backward with a 4").check()
    tab.page.get_by_role("button", name="That's all").click()
    tab.page.locator("#marbles > a").click()
    tab.page.get_by_role("link", name="Three", exact=True).click()
    tab.shell.wait_for_url(re.compile("marbles=3"))

    tab.shell.go_back()
    expect(tab.page.get_by_label("fewer than four marbles")).to_be_checked()
    tab.page.get_by_role("button", name="That's all").click()
    tab.page.get_by_role("link", name="Play by these rules").click()
    expect(tab.page.locator("#length")).to_contain_text("minutes Our rules, for 2")
    tab.page.locator("#start").click()
    tab.shell.wait_for_url(re.compile("#/t/"))
    options = tab.call("GET", "/family")["rules"]["options"]
    assert (options["marbles"], options["backward_four"]) == (3, True)

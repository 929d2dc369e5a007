import pytest

PAGES = ["/rules", "/template", "/template.svg", "/new", "/learn", "/family", "/family/rules"]


@pytest.mark.parametrize("path", [*PAGES, "/api/v1/rules/export"])
def test_a_link_is_refused_for_a_rule_that_is_not_understood_and_not_for_tracking(browser, server, path):
    ann = browser()
    assert ann.get(f"{server.url}{path}?backward-four=true&fbclid=x").status_code == 200
    refused = ann.get(f"{server.url}{path}?dice=2&jokers=2")
    assert refused.status_code == 422
    assert "jokers" in refused.text

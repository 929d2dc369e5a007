import pytest


@pytest.mark.parametrize(
    ("options", "kept"),
    [({"marbles": 3}, ["Classic with house rules"]), ({"arms": 6, "partners": True}, []), ({}, [])],
)
def test_rules_that_make_way_for_others_are_kept_if_they_were_the_familys_own(browser, options, kept):
    ann = browser()
    for rules in ({"options": options}, {"preset": "simple"}):
        assert ann.post("/family/rules", json=rules).status_code == 200
    assert ann.get("/family").json()["rules"]["title"] == "Simple"
    assert [rules["title"] for rules in ann.get("/house-rules").json()] == kept

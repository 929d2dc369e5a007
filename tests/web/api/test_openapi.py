"""Schemathesis sends what the OpenAPI description allows, and what it does not, to real tables."""

import random
from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.web.browsers import API, game_of_two, new_address

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
COMMANDS = f"POST {API}/tables/{{table_id}}/commands"


def family_of(host):
    """Real values for the paths that name a family, a person or a result."""
    family = host.post("/family/invitation", json={"me": "Ann", "others": ["Bo"]}).raise_for_status().json()
    players = [{"name": "Ann", "wins": 1}, {"name": "Bo"}]
    host.post("/results", json={"kind": "wooden", "id": "1", "players": players}).raise_for_status()
    key = host.get("/family/link").json()["url"].rpartition("/")[2]
    return {"key": key, "person_id": family["people"][-1]["id"], "result_id": "wooden-1"}


def statuses_from(operation, host, examples):
    known = family_of(host)
    rolled = host.do(game_of_two(host, host), "roll", dice=[6])
    tables = [rolled, game_of_two(host, host), host.open_table("person", "open", "open", "empty")]
    luck, statuses = random.Random(1), Counter()

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode))
    def send(case):
        table = luck.choice(tables)
        for name, value in (known | {"table_id": table["id"]}).items():
            if name in (case.path_parameters or {}):
                case.path_parameters[name] = value
        if operation.label == COMMANDS and isinstance(case.body, dict) and luck.random() < 0.9:
            case.body["step"] = host.view(table)["step"]
        headers = host.identity | {"X-Forwarded-For": new_address()}
        reply = case.call(base_url=host.server.url, headers=headers)
        case.validate_response(reply, checks=CHECKS)
        statuses[reply.status_code] += 1

    send()
    return statuses


def test_schemathesis_finds_no_500_and_no_reply_that_is_not_described(browser):
    schema = schemathesis.openapi.from_dict(browser().get("/openapi.json").json())
    statuses = {
        operation.label: statuses_from(operation, browser(), 200 if operation.label == COMMANDS else 20)
        for operation in (result.ok() for result in schema.get_all_operations())
    }
    print(*statuses.items(), sep="\n")
    assert all(statuses[COMMANDS][status] for status in (200, 409, 422))
    for label, seen in statuses.items():
        assert not seen[429] and set(seen) != {404}, label


def test_the_description_keeps_what_generated_clients_rest_on(browser):
    paths = browser().get("/openapi.json").json()["paths"]
    assert "409" in paths[f"{API}/tables/{{table_id}}/commands"]["post"]["responses"]
    for operations in paths.values():
        for operation in operations.values():
            assert list(operation["responses"]["4XX"]["content"]) == ["application/json"]

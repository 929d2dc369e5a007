"""“How does your family play?” Each answer is a link that adds to the address, so Back takes one back."""

from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from wahoo.engine.option_kinds import Option, Value
from wahoo.engine.options import OPTIONS, option_named
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.questionnaire import Answers, settled_rules, worth_asking
from wahoo.engine.rules import HouseRules, default_title
from wahoo.formats.house_rules import untracked
from wahoo.paper.sketches import sketch
from wahoo.paper.svg import inline_svg
from wahoo.service.caller import Caller
from wahoo.service.rules.rule_sets import previewed
from wahoo.web.messages import Query, Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route

_UNSURE = "unsure"


class Line(NamedTuple):
    """One of the family's rules. `change` leads back to its question."""

    label: str
    sentence: str
    picture: Markup
    guessed: bool
    change: str


async def questions_page(caller: Caller, query: Query) -> Reply:
    given = [(option_named(name), text) for name, text in untracked(query)]
    answers = {option.name: None if text == _UNSURE else option.read(text) for option, text in given}
    asked = worth_asking(answers)
    number, option = next(((n, o) for n, o in enumerate(asked) if o.name not in answers), (0, None))
    if not option or not option.question:
        rules = settled_rules(answers)
        return _outcome(caller, HouseRules(default_title(rules), rules), answers)
    choices = []
    for value, words in option.question.answers.items():
        picture = sketch(settled_rules({**answers, option.name: value}), option.question.subject)
        choices.append((words, Markup(inline_svg(picture)), _address({**answers, option.name: value})))
    return render(
        caller,
        "question.html",
        question=option.question.text,
        number=number + 1,
        total=len(asked),
        choices=choices,
        unsure=_address({**answers, option.name: None}),
        back=_address(answers, without=asked[number - 1]) if number else None,
    )


async def shared_rules_page(caller: Caller, house: HouseRules) -> Reply:
    """Where a link to a family's rules leads."""
    return _outcome(caller, house, None)


def _outcome(caller: Caller, house: HouseRules, answers: Answers | None) -> Reply:
    rules, details = house.rules, previewed(house)
    asked = worth_asking(details["options"] if answers is None else answers)
    lines = [
        Line(
            option.label,
            option.sentence(getattr(rules, option.name)),
            Markup(inline_svg(sketch(rules, option.question.subject)) if option.question else ""),
            guessed=answers is not None and answers[option.name] is None,
            change="" if answers is None else _address(answers, without=option),
        )
        for option in asked
    ]
    return render(
        caller,
        "family-rules.html",
        house=house,
        named=house.is_named,
        answered=answers is not None,
        lines=lines,
        small_print=[text for name, text in details["sentences"].items() if OPTIONS[name] not in asked],
        query=details["query"],
        longest_title=LONGEST_TITLE,
        data={"rules": details, "named": house.is_named},
    )


def _address(answers: Answers, without: Option | None = None) -> str:
    kept = {name: _written(value) for name, value in answers.items() if OPTIONS[name] is not without}
    return f"/family?{urlencode(kept)}"


def _written(value: Value | None) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value)) or "none"
    return _UNSURE if value is None else str(value).lower()


ROUTES = [Route("GET", "/family", questions_page), Route("GET", "/family/rules", shared_rules_page)]

"""“How does your family play?”, and the summary of a rule set. The address holds all that has been said."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from wahoo.engine import questionnaire
from wahoo.engine.idle_options import as_played, idle_options
from wahoo.engine.option_kinds import MOST_FACES, Faces, Value
from wahoo.engine.options import OPTIONS, option_named
from wahoo.engine.phrases import counted
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.questionnaire import TICKED, TICKS, UNSURE, Answers, question_of
from wahoo.engine.rules import PRESETS, READY_MADE, HouseRules, Rules, default_title, nearest_preset
from wahoo.engine.words.rulebook import option_sentences
from wahoo.formats.house_rules import as_parameter, untracked, write_query
from wahoo.paper.sketches import sketch
from wahoo.paper.svg import inline_svg
from wahoo.service.caller import Caller
from wahoo.service.rules.rule_sets import previewed
from wahoo.web.messages import Query, Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


class Tile(NamedTuple):
    """An answer to tap. Its `warning` says why it would do nothing."""

    value: str
    words: str
    picture: Markup
    warning: str
    chosen: bool


class Asking(NamedTuple):
    """One option's question. A value is given by adding it to the end of `address`."""

    text: str
    tiles: list[Tile]
    address: str
    faces: tuple[int, ...]
    counts: range | None  # how many die faces it takes, if it takes any


class SummaryRow(NamedTuple):
    option: str
    sentence: str
    picture: Markup
    warning: str
    guessed: bool
    special: bool


async def questions_page(caller: Caller, query: Query) -> Reply:
    """The next question, or with `ask` one that is gone back to."""
    caller.spend("slow requests")
    return await caller.slowly(lambda: _question(caller, query))


def _question(caller: Caller, query: Query) -> Reply:
    given = dict(untracked(query))  # of two the last holds, as a tick does over the blank before it
    wanted = given.pop("ask", None)
    answers = {
        option.name: text if text in (UNSURE, TICKED) else option.read(text)
        for option, text in zip(map(option_named, given), given.values(), strict=True)
    }
    course = questionnaire.course_of(answers)
    step = wanted if wanted in course.steps else course.next_step(answers)
    if step is None:
        rules, guessed = questionnaire.outcome(answers)
        address = _summary_address(HouseRules(default_title(rules), rules), guessed)
        return Reply(303, headers={"Location": address})

    def rules_with(name: str, value: Value) -> Rules:
        return questionnaire.rules_from({**answers, name: value})

    index, total = course.steps.index(step), len(course.first) + 1
    context: dict[str, object] = {"asking": None}
    if step == TICKS:
        context["ticks"] = {name: _tick(name, answers, rules_with) for name in reversed(course.ticks)}
        context["carried"] = _written({**answers, **{n: questionnaire.unticked(n) for n in course.ticks}})
    else:
        others = {name: value for name, value in answers.items() if name != step}
        address = f"/family?{urlencode({**_written(others), step: ''})}"
        context["asking"] = _asking(step, answers.get(step), lambda value: rules_with(step, value), address)
    return render(
        caller,
        "question.html",
        step=step,
        number=min(index + 1, total),
        total=total,
        is_later=step in course.later,
        unsure=step not in course.ticks and UNSURE,  # a guess could undo the tick
        back=index and f"/family?{urlencode({**_written(answers), 'ask': course.steps[index - 1]})}",
        **context,
    )


async def summary_page(
    caller: Caller, house: HouseRules, guessed: str = "", change: str = "", to: str = ""
) -> Reply:
    """Every rule, with the `guessed` options marked. The option to `change` is asked, or set `to` a value."""
    caller.spend("slow requests")
    shared, name = (await caller.homes())[0].family.is_shared, change and option_named(change).name
    return await caller.slowly(lambda: _summary(caller, house, set(guessed.split()), name, to, shared))


def _summary(
    caller: Caller, house: HouseRules, guesses: set[str], change: str, to: str, shared: bool
) -> Reply:
    if change and to:
        before, rules = house.rules, _with(house.rules, change, OPTIONS[change].read(to))
        house = HouseRules(house.title if house.is_named else default_title(rules), rules)
        # Nobody has been asked about what only now applies.
        guesses = (guesses | (option_sentences(rules).keys() - option_sentences(before))) - {change}
    rules, (preset, changes) = house.rules, nearest_preset(house.rules)
    played, warnings = as_played(rules), idle_options(rules)
    rows = [
        SummaryRow(
            name,
            sentence,
            _picture(played, name),
            warnings[name].why if name in warnings else "",
            guessed=name in guesses,
            special=name in changes and name not in guesses,
        )
        for name, sentence in option_sentences(rules).items()
    ]
    address, asking = _summary_address(house, guesses), None
    if not to and any(row.option == change for row in rows):
        chosen = getattr(rules, change)
        asking = _asking(change, chosen, lambda v: _with(rules, change, v), f"{address}&change={change}&to=")
    is_built_in = not house.is_named and rules in [e.rules for e in (*PRESETS.values(), *READY_MADE.values())]
    answers = _written(_answers_for(rules, guesses))
    return render(
        caller,
        "summary.html",
        heading=house.title if house.is_named or is_built_in else "Your family's rules",
        nearest=preset.title,
        guesses=(count := sum(row.guessed for row in rows)) and counted(count, "rule"),
        rows=sorted(rows, key=lambda row: (not row.warning, not row.special, not row.guessed)),
        shared=shared,
        change=change,
        asking=asking,
        longest_title=LONGEST_TITLE,
        data={
            "rules": previewed(house),
            "name": house.title if house.is_named else "",
            "built_in": is_built_in,
            "address": address,
            "questions": f"/family?{urlencode(answers)}",
        },
    )


def _asking(name: str, chosen: Value | None, rules_with: Callable[[Value], Rules], address: str) -> Asking:
    option, question = OPTIONS[name], question_of(OPTIONS[name])
    tiles = []
    for value, words in question.answers.items():
        rules = rules_with(value)
        idle = idle_options(rules).get(name)
        warning = idle.why if idle else ""
        tiles.append(Tile(as_parameter(value), words, _picture(rules, name), warning, value == chosen))
    counts = range(option.fewest, MOST_FACES + 1) if isinstance(option, Faces) else None
    return Asking(question.text, tiles, address, chosen if isinstance(chosen, tuple) else (), counts)


def _tick(name: str, answers: Answers, rules_with: Callable[[str, Value], Rules]) -> Tile:
    question = question_of(OPTIONS[name])
    plain, usual, *_ = question.answers
    is_ticked = answers.get(name, plain) not in (plain, UNSURE)
    value = answers[name] if is_ticked else questionnaire.ticked(name)
    picture = _picture(rules_with(name, usual if value == TICKED else value), name)
    return Tile(as_parameter(value), question.tick, picture, "", is_ticked)


def _answers_for(rules: Rules, guesses: Collection[str]) -> Answers:
    applying = (name for name, option in OPTIONS.items() if option.applies(rules))
    return {name: UNSURE if name in guesses else getattr(rules, name) for name in applying}


def _with(rules: Rules, name: str, value: Any) -> Rules:
    return replace(rules, **{name: value})


def _picture(rules: Rules, name: str) -> Markup:
    return Markup(inline_svg(sketch(rules, name)))


def _written(answers: Answers) -> dict[str, str]:
    return {name: as_parameter(value) for name, value in answers.items()}


def _summary_address(house: HouseRules, guesses: Collection[str]) -> str:
    guessed = "+".join(name for name in OPTIONS if name in guesses)
    return f"/family/rules?{write_query(house)}" + (guessed and f"&guessed={guessed}")


ROUTES = [Route("GET", "/family", questions_page), Route("GET", "/family/rules", summary_page)]

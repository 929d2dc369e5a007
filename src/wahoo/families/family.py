"""A family is the sum of its facts."""

from collections import defaultdict
from functools import lru_cache

from wahoo.engine.players import COLORS, name_key
from wahoo.engine.rules import PRESETS, HouseRules
from wahoo.families import facts
from wahoo.families.facts import FamilyFact, Person, Scored, Scorer
from wahoo.formats.house_rules import read_house_rules

_key = lru_cache(maxsize=1024)(name_key)
_CLASSIC = HouseRules(PRESETS["classic"].title, PRESETS["classic"].rules)


class Family:
    def __init__(self, family_id: str) -> None:
        self.id, self.name = family_id, ""
        self.revision, self.is_shared = 0, False
        self.people: dict[str, Person] = {}
        self.aliases: dict[str, str] = {}  # each leads straight to one of the people
        self.kept: dict[str, HouseRules] = {}
        self.chosen_rules: HouseRules | None = None
        self.set_up: facts.SetUp | None = None
        self.results: dict[str, Scored] = {}
        self.struck: set[str] = set()
        self.games: dict[str, facts.Begun] = {}
        self.news: list[facts.Joined | facts.Invited | facts.Struck] = []
        self._guests = defaultdict[str, set[str]](set)  # by name, the results in which nobody has that name

    @property
    def rules(self) -> HouseRules:
        return self.chosen_rules or _CLASSIC

    @property
    def ids(self) -> list[str]:
        return [*self.people, *self.aliases]

    @property
    def members(self) -> list[Person]:
        return [person for person in self.people.values() if not person.left]

    def person(self, any_id: str | None) -> Person | None:
        return self.people.get(self.aliases.get(any_id or "", any_id or ""))

    def ids_of(self, person: Person) -> list[str]:
        return [person.id, *(alias for alias, each in self.aliases.items() if each == person.id)]

    def named(self, name: str) -> Person | None:
        return next((each for each in self.members if each.name and _key(each.name) == _key(name)), None)

    def recognize(self, name: str, sole_holder: Person | None) -> Person | None:
        """Whose seat has this name. A device's only seat is its person's, unless it has another name."""
        is_theirs = sole_holder and not (is_real_name(name) and sole_holder.name)
        return self.named(name) or (sole_holder if is_theirs else None)

    def add(self, fact: FamilyFact) -> None:
        self.revision += 1
        match fact:
            case facts.Named():
                self.name = fact.name
            case facts.Invited():
                self.news += [fact] * self.is_shared
                self.is_shared = True
            case Person():
                self._add_person(fact)
            case facts.Same():
                self._add_alias(fact)
            case facts.Joined():
                self.news.append(fact)
            case facts.Ruled():
                self._add_rules(fact)
            case facts.LastSetUp():
                self.set_up = fact.set_up
            case Scored():
                self._add_result(fact)
            case facts.Struck():
                (self.struck.add if fact.struck else self.struck.discard)(fact.id)
                self.news.append(fact)
            case facts.Begun() if fact.gone or fact.table not in self.games:
                self.games[fact.table] = fact

    def _add_person(self, person: Person) -> None:
        if person.id in self.aliases:  # changed on one phone while merged on another
            return
        self.people[person.id] = person
        for result in self._guests.pop(_key(person.name), ()):
            self._add_result(self.results[result])

    def _add_alias(self, same: facts.Same) -> None:
        heir, double = self.person(same.person), self.person(same.id)
        old = double.id if double else same.id
        if heir and heir.id != old:
            self.people.pop(old, None)
            self.aliases = {alias: heir.id if each == old else each for alias, each in self.aliases.items()}
            self.aliases[old] = heir.id

    def _add_rules(self, fact: facts.Ruled) -> None:
        house = read_house_rules(fact.file)
        if fact.type == "in-force":
            self.chosen_rules = house
        elif fact.type == "keep":
            self.kept[house.title] = house
        else:
            self.kept.pop(house.title, None)

    def _add_result(self, result: Scored) -> None:
        known = self.results.get(result.id)
        if known and known is not result:
            result = _filled_in(known, result)
        for index, player in enumerate(result.players):
            if player.level or player.person or player.namesake:
                continue
            person = self.named(player.name)
            if not person:
                self._guests[_key(player.name)].add(result.id)
            elif all(self.person(other.person) is not person for other in result.players):
                players = [*result.players]
                players[index] = player.model_copy(update={"person": person.id})
                result = result.model_copy(update={"players": tuple(players)})
        self.results[result.id] = result


def is_real_name(name: str) -> bool:
    """A seat that nobody has named goes by its color."""
    return name.strip() not in ("", *COLORS)


def _filled_in(known: Scored, later: Scored) -> Scored:
    if len(known.players) != len(later.players):
        return known

    def filled(one: Scorer, other: Scorer) -> Scorer:
        changes = {"person": one.person or other.person, "captures": max(one.captures, other.captures)}
        return one.model_copy(update=changes)

    return known.model_copy(
        update={
            "players": tuple(map(filled, known.players, later.players)),
            "course": known.course or later.course,
            "climbers": tuple(dict.fromkeys(known.climbers + later.climbers)),
        }
    )

"""Questions about what happens and how things end up."""

from engine.grammar.happenings import by_player, event
from engine.grammar.references import IT
from engine.model.amounts import CountersOn
from engine.model.conditions import Compare, Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, Among, ControlledBy, HasKeyword, permanent
from engine.model.references import ProtectorOf, Role, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Can, Holds, HowMany, HowOften, Size, Survives, WhatHappens, Where, Whether
from engine.scenario.scenario import Question
from engine.scenario.statements import Happens, Use
from engine.scenario.wording.actions import target
from engine.scenario.wording.timing import by

DOES, BATTLE = "(do|will|would)", permanent("battle")
_SORTS = {
    Kind.DESTROY: permanent(),
    Kind.DAMAGE: permanent(),
    Kind.TAP: permanent(),
    Kind.ATTACK: CREATURE,
    Kind.BLOCK: CREATURE,
    Kind.COUNTER: Filter("spell"),
    Kind.RESOLVE: Filter("spell"),
}
_BEARERS = {"defense": BATTLE, "loyalty": permanent("planeswalker")}


def whether(subject: Ref, happening: Pattern) -> Question | None:
    sort = permanent() if happening.origin is Zone.BATTLEFIELD else _SORTS.get(happening.kind)
    pattern = event(expecting(subject, sort) if sort else subject, happening)
    return pattern and Whether(pattern)


def _counters(kind: str, on: Ref | None) -> CountersOn:
    return CountersOn(kind, expecting(on or IT, _BEARERS.get(kind, permanent())))


def _is(what: Ref, description: Filter) -> Question | None:
    return None if is_player(what) else Holds(Matches(what, description))


def _protects(who: Ref, battle: Ref) -> Question:
    return Holds(Matches(ProtectorOf(expecting(battle, BATTLE)), ANYTHING.that(Among(who))))


def _can_protect(who: Ref, battle: Ref) -> Question:
    return Can(None, (Happens(Pattern(Kind.PROTECT, player=who, subject=expecting(battle, BATTLE))),))


def _entering_counters(kind: str, what: Ref) -> Question:
    return HowOften(
        Pattern(Kind.ADD_COUNTERS, subject=expecting(what, Filter("spell")), detail=kind, tags=("entering",))
    )


phrase("happening", "resolve", Pattern(Kind.RESOLVE))
phrase("happening", "trigger", Pattern(Kind.TRIGGER, lead="source"))
phrase(
    "happening", "go to (the|{possessor}) <graveyard|hand>", lambda _, zone: Pattern(Kind.MOVE, destination=Zone(zone))
)
phrase("happening", "be put into the graveyard", Pattern(Kind.MOVE, destination=Zone.GRAVEYARD))
phrase("happening", "get to cast {object} [transformed]", lambda what: by_player(Kind.CAST, what))
phrase(
    "befallen", "<destroyed|sacrificed|countered|regenerated|discarded>", lambda participle: Pattern(Kind(participle))
)
phrase("befallen", "exiled", Pattern(Kind.MOVE, destination=Zone.EXILE))
phrase("befallen", "put into (the|{possessor}) graveyard", lambda _: Pattern(Kind.MOVE, destination=Zone.GRAVEYARD))

phrase("question", f"{DOES} {{subject}} [still] {{happening}}", whether)
phrase("question", "be {subject} [still] {befallen}", whether)
phrase("question", f"{DOES} {{subject}} get {{befallen}}", whether)
phrase("question", f"{DOES} {{object}} (survive|live)", lambda what: Survives(expecting(what, permanent())))
phrase("question", "be {object} [still] {description}", _is)
phrase(
    "question",
    f"{DOES} {{object}} [still] have {{keyword_name}}",
    lambda what, name: _is(expecting(what, permanent()), ANYTHING.that(HasKeyword(name))),
)
phrase(
    "question",
    f"{DOES} {{object}} [still] have a {{counter}} [on it]",
    lambda what, kind: Holds(Compare(_counters(kind, what), ">=", 1)),
)
phrase(
    "question", f"(be {{player}}|{DOES} {{player}} become) {{owner}} protector", lambda a, b, it: _protects(a or b, it)
)

phrase("question", f"how many {{counter}} {DOES} {{object}} have [on it] [left]", lambda *of: HowMany(_counters(*of)))
phrase("question", "how many {counter} be [left] on {object}", lambda *of: HowMany(_counters(*of)))
phrase("question", "how many {counter} be left", lambda kind: HowMany(_counters(kind, None)))
phrase("question", f"how many {{counter}} {DOES} {{object}} enter with", _entering_counters)
phrase("question", f"how many card {DOES} {{player}} draw", lambda who: HowOften(Pattern(Kind.DRAW, player=who)))
phrase("question", f"how much life {DOES} {{player}} gain", lambda who: HowOften(Pattern(Kind.GAIN_LIFE, player=who)))
phrase("question", f"how much life {DOES} {{player}} lose", lambda who: HowOften(Pattern(Kind.LOSE_LIFE, player=who)))
phrase("question", f"how much damage {DOES} {{object}} deal", lambda what: HowOften(Pattern(Kind.DAMAGE, source=what)))
phrase(
    "question",
    f"how much damage (be dealt to {{object}}|{DOES} {{subject}} take)",
    lambda one, other: HowOften(Pattern(Kind.DAMAGE, subject=expecting(one or other, permanent()))),
)
phrase(
    "question",
    f"how much mana {DOES} {{player}} pay to cast {{object}}",
    lambda who, what: HowOften(by_player(Kind.CAST, what, player=who)),
)
phrase("question", "what be {amount}", HowMany)
phrase("question", "how big be {object}", lambda what: Size(expecting(what, CREATURE)))
phrase("question", "what be {owner} power and toughness", lambda what: Size(expecting(what, CREATURE)))
phrase("question", f"where {DOES} {{object}} (go|end up)", Where)
phrase("question", "what happen [to {object}]", WhatHappens)

phrase("question", "can {player} [still] {moves}", lambda who, moves: Can(who, by(who, moves)))
phrase("question", "can {object} target {object}", lambda what, aim: Can(None, (Use(None, what, target(aim)),)))
phrase("question", "can {player} be {owner} protector", _can_protect)
phrase(
    "question",
    f"{DOES} {{player}} choose a protector for {{object}}",
    lambda who, it: Whether(
        Pattern(Kind.PROTECT, subject=it, provided=Matches(Role("subject"), ANYTHING.that(ControlledBy(who))))
    ),
)

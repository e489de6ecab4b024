"""How other abilities speak of keywords: whether a cost was paid, what has been marked, and what has been done."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.grammar.binding import WAYS, Binder
from engine.grammar.conditions import negated_if
from engine.grammar.happenings import by_player, provided
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.printed import printed
from engine.model.abilities import Keyword, spelled_out
from engine.model.amounts import Arithmetic, Count, History, Stat
from engine.model.casting import (
    AlsoFrom,
    CastSo,
    MusterBonus,
    PaidFor,
    PaidForIt,
    Revocable,
    SpentFrom,
    TimesPaid,
    Unpriced,
)
from engine.model.conditions import Compare, Matches, Not, Paid, TurnOf
from engine.model.continuous import Affects, Grant, While
from engine.model.designations import (
    AsTransformed,
    AsTurnedUp,
    Dawn,
    Designate,
    Holds,
    ItIs,
    PartnerOf,
    Prepare,
    Tied,
    UsedFor,
)
from engine.model.effects.attainments import Attained
from engine.model.effects.flow import NOTHING, sequence
from engine.model.effects.mana import PayMana, PayManaCost
from engine.model.events import LEAVES, ByKeyword, Kind, Pattern
from engine.model.filters import ANYTHING, CARD, Among, HasType, Lacks, OwnedBy, Quality, Satisfies
from engine.model.mana import Mana, mana_value, write_mana
from engine.model.node import substitute, walk
from engine.model.references import CANDIDATE, DOER, SUBJECT, THIS, YOU, All, Both, Examined, Role, Some, Within
from engine.model.replacements import AsEnters, Outcome
from engine.model.rule_changes import AdditionalCost, Allowance, AlternativeCost
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Filter, Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.oracle.costs import Difference, cost_change
from engine.oracle.definitions import BUILDERS, KEYWORDS
from engine.oracle.entering import entering
from engine.oracle.keyword_actions.registry import by_a_player
from engine.oracle.keywords.from_the_hand import plotted

_ITS = "(its|his|her|their|the|~'s|this spell's|this creature's)"
_IT = "(~|it|he|she|this spell|this creature|this permanent|this enchantment|this artifact)"
_THIS = "(~|this creature|this token|this vehicle|it)"


def _acting(name: str) -> Callable[[Ref], Pattern]:
    return lambda what: by_player(Kind.ACT, what, detail=name)


def _escaping(outcomes: tuple[Outcome, ...]) -> Continuous:
    return While(Paid("escape"), entering(THIS, *outcomes))


def _exploiting(victim: Ref) -> Pattern:
    return Pattern(Kind.SACRIFICE, subject=victim, tags=("exploit",), lead="source")


def _each_of_the_pair(parts: tuple[Continuous, ...]) -> Continuous:
    return While(Matches(THIS, ANYTHING.that(Quality("paired"))), Affects(Both((THIS, PartnerOf(THIS))), parts))


def _cast_by(name: str) -> Pattern:
    return Pattern(Kind.CAST, subject=Some(Filter("spell", (PaidFor(name),))))


def _repriced(name: str, who: Ref | None, difference: Difference, each: Amount | None) -> Continuous | None:
    """Only where the keyword's cost is the whole of what is paid."""
    if name in ("equip", "cycling", "unearth", "ninjutsu"):
        return cost_change(Pattern(Kind.ACTIVATE, player=who, detail=name), difference, each)
    is_alternative = name in ("flashback", "dash", "blitz", "escape", "warp")
    return cost_change(_cast_by(name).but(player=who), difference, each) if is_alternative else None


def _outlasts_the_spell(abilities: tuple[Ability, ...]) -> bool:
    """A keyword with a cost is no trouble, for the permanent keeps it if that cost was paid (400.7b)."""
    unpaid = (
        it for it in abilities if not any(isinstance(node, AlternativeCost | AdditionalCost) for node in walk(it))
    )
    return any(getattr(it, "zones", ()) == (Zone.BATTLEFIELD,) for it, _ in spelled_out(unpaid))


def _given_to_spells(casts: Pattern, abilities: tuple[Ability, ...]) -> Continuous | None:
    """It lasts only while they are spells, which would leave half of a keyword like riot undone."""
    if casts.player is None or _outlasts_the_spell(abilities):
        return None
    return Affects(All(Filter("spell", (CastSo(casts),), plural=True)), (Grant(abilities),))


def _priced(text: Effect | Continuous, name: str, extra: Effect | None, less: Mana | None) -> Any:
    """The keyword that was given without a cost gets the card's mana cost."""
    unpriced = Keyword(name, KEYWORDS[name], detail=Unpriced())
    priced = BUILDERS[name](sequence(PayManaCost(THIS, mana_value(less or ())), extra or NOTHING))
    if not priced or unpriced not in walk(text):
        return None
    return substitute(text, unpriced, priced)


def _descents(who: Ref) -> Amount:
    """700.11"""
    card = CARD.that(any_of(*map(HasType, sorted(PERMANENT_TYPES))), OwnedBy(who))
    return History(Pattern(Kind.MOVE, subject=Some(card), destination=Zone.GRAVEYARD))


def _whoever_it_is(binder: Binder, paid: PaidForIt) -> Condition:
    spell = binder.latest(lambda it: it.filter.noun == "spell" and not it.filter.plural and it.ref != THIS)
    own: Condition = Matches(spell, ANYTHING.that(PaidFor(paid.name))) if spell else binder.bind(Paid(paid.name))
    return own


def _as_turned_up(binder: Binder, effect: AsTurnedUp) -> Any:
    binder.mention(THIS, ANYTHING)
    return binder.parts(effect)


WAYS.update({PaidForIt: _whoever_it_is, AsTurnedUp: _as_turned_up})

# Costs.
phrase("fact", "mana from a {nominal} be spent to cast {object}", SpentFrom)
phrase("sentence", "you may pay {mana} to end this effect", lambda mana: Revocable(PayMana(mana)))
phrase("fact", f"{_ITS} {{keyword_name}} cost be [<not>] paid", lambda name, no: negated_if(no, Paid(name)))
phrase("fact", "the {mana} cost be [<not>] paid", lambda mana, no: negated_if(no, Paid(write_mana(mana))))
phrase("fact", f"{_IT} be kicked with its {{mana}} kicker", lambda mana: Paid(write_mana(mana)))
phrase("fact", f"{_IT} be kicked twice", Compare(TimesPaid("kicker"), ">=", 2))
phrase("each", f"time {_IT} be kicked", TimesPaid("kicker"))
phrase("fact", f"{_IT} be [<not>] bargained", lambda no: negated_if(no, Paid("bargain")))
phrase("fact", f"{_IT} be cast using {{keyword_name}}", Paid)
phrase(
    "fact",
    "{object} be cast for its {keyword_name} cost",
    lambda what, name: Matches(what, ANYTHING.that(PaidFor(name))),
)
phrase("fact", "a spell be warped this turn", Compare(History(_cast_by("warp")), ">=", 1))
phrase("fact", f"{_IT} devoured a creature", Compare(Count(UsedFor("devour")), ">=", 1))
phrase(
    "static",
    "you may cast (this card|~) from your graveyard using its {keyword_name} ability",
    partial(AlsoFrom, Zone.GRAVEYARD),
)
phrase("rule_change", "{keyword_name} costs [{player} pay] cost {difference} [for each {each}]", _repriced)
phrase("fact", f"{_IT} escaped", Paid("escape"))
phrase("fact", "the gift be [<not>] promised", lambda no: negated_if(no, Paid("gift")))
phrase("fact", "tribute be not paid", Not(Attained("given tribute")))
phrase("static", f"{_THIS} escape {{entrance}}", _escaping)
phrase("each", f"creature {_IT} devoured", Count(UsedFor("devour")))
phrase("qualifier", f"that convoked {_IT}", (Among(UsedFor("convoke")),))
phrase("qualifier", f"that crewed {_THIS} this turn", (Among(UsedFor("crew", this_turn=True)),), cost=-1)
phrase("qualifier", f"that saddled {_THIS} this turn", (Among(UsedFor("saddle", this_turn=True)),))
phrase("object", f"the exiled (card|cards) used to craft {_THIS}", Within(UsedFor("craft"), Zone.EXILE))

phrase("continuous", "{casts} have {abilities}", _given_to_spells, cost=1)

# A keyword that is given with its cost in the next sentence.
_GIVEN = (
    "<flashback|escape|unearth|scavenge|embalm|eternalize|encore|madness|replicate|blitz|harmonize|warp|mayhem|emerge"
    "|miracle>"
)
phrase("granted", _GIVEN, lambda name: (Keyword(name, KEYWORDS[name], detail=Unpriced()),), cost=3)
for _text in ("instructions", "statics"):
    phrase(
        _text,
        f"{{{_text}}} (the|its) {_GIVEN} cost be equal to (its|that card's|the card's) mana cost "
        "[plus {bidding}|reduced by {mana}] .",
        _priced,
        cost=-1,
    )

# Designations.
phrase("trait", "<monstrous|renowned|suspected|saddled|goaded|suspended|paired|harnessed|prepared>", Quality)
phrase("trait", "foretold", Quality("foretold"))
phrase("trait", "kicked", PaidFor("kicker"), cost=2)
phrase("trait", "bargained", PaidFor("bargain"), cost=2)
phrase("trait", "unpaired", Lacks(Quality("paired")))
phrase(
    "happening",
    "attack while saddled",
    Pattern(Kind.ATTACK, provided=Matches(Role("subject"), ANYTHING.that(Quality("saddled")))),
    cost=-1,
)
phrase("happening", "become <renowned|saddled>", lambda state: Pattern(Kind.ATTAIN, detail=state))
phrase("deed", "become saddled until end of turn", lambda: Designate(DOER, "saddled", KEYWORDS["saddle"]))
phrase("deed", "become plotted", lambda: plotted(DOER))
phrase("deed", "become <prepared|unprepared>", lambda state: Prepare(DOER, state == "prepared"))
phrase("way_in", "prepared", (AsEnters(Prepare(Role("subject"))),))
phrase(
    "static",
    f"as long as {_THIS} be paired with another creature , (both creatures|each of those creatures) {{predicates}}",
    _each_of_the_pair,
)
phrase("object", "the creature (it|~|this card) haunts", Tied("haunt"))
phrase(
    "player_fact",
    "[do <not>] have the city's blessing",
    lambda no: negated_if(no, Holds(Examined(), "city's blessing")),
)
phrase(
    "player_fact", "[do <not>] have a enduring story", lambda no: negated_if(no, Holds(Examined(), "enduring story"))
)
phrase(
    "player_fact",
    "[do <not>] have max speed",
    lambda no: negated_if(no, Compare(Stat("speed", Examined()), "==", 4)),
    cost=-1,
)
phrase("quantity", "{possessor} speed", lambda whose: Stat("speed", whose))
phrase("fact", "you descended this turn", Compare(_descents(YOU), ">=", 1))
phrase("each", "time you descended this turn", _descents(YOU))

phrase("static_sentences", "as (~|this {nominal}) be turned face up , {instructions}", lambda _, it: AsTurnedUp(it))

# Day and night.
phrase("fact", "it be <day|night>", ItIs)
phrase("fact", "it be neither day nor night", ItIs(None))
phrase("clause", "it become <day|night>", Dawn)
phrase("bare_event", "day become night or night become day", Pattern(Kind.ACT, tags=("turning",)))
phrase(
    "static",
    "if it be neither day nor night , it become day as (~|this {nominal}) enter",
    lambda _: While(ItIs(None), entering(THIS, AsEnters(Dawn("day")))),
)

# What keywords do, as events.
phrase("happening", "cycle {subject}", _acting("cycle"))
phrase("shared_verb", "cycle", by_player(Kind.ACT, detail="cycle"))
phrase("happenings", "cycle or discard {subject}", lambda what: (by_player(Kind.DISCARD, what),), cost=-2)
phrase("happening", "foretell {subject}", _acting("foretell"))
phrase("happening", "become plotted", Pattern(Kind.ACT, detail="plotted"))
phrase("happening", "exploit {subject}", _exploiting)
phrase("happening", "mutate", Pattern(Kind.ACT, detail="mutate"))
phrase("each", f"time {_IT} have mutated", History(Pattern(Kind.ACT, subject=THIS, detail="mutate"), "this game"))
phrase("happening", "evolve", Pattern(Kind.ACT, detail="evolve"))
phrase("happening", "become crewed", Pattern(Kind.ACT, detail="become crewed"))
phrase("happening", "<crew|saddle> {subject}", lambda verb, what: Pattern(Kind.ACT, other=what, detail=verb))
by_a_player("give a gift")

phrase("mustering", "crew vehicles", ("crew",))
phrase("mustering", "saddle mounts and crew vehicles", ("saddle", "crew"))
phrase(
    "static",
    f"{_THIS} {{mustering}} as though its power were {{number}} greater",
    lambda verbs, more: MusterBonus(verbs, Arithmetic(Stat("power", THIS), "+", more)),
)
phrase(
    "static",
    f"{_THIS} {{mustering}} using its toughness rather than its power",
    lambda verbs: MusterBonus(verbs, Stat("toughness", THIS)),
)
printed(
    "happening",
    "be championed with {object}",
    lambda by: LEAVES.but(destination=Zone.EXILE, provided=ByKeyword("champion", by)),
)
printed(
    "happening",
    "mentor {subject}",
    lambda whom: Pattern(Kind.ADD_COUNTERS, subject=whom, provided=ByKeyword("mentor"), lead="source"),
)
printed("continuous", "{casts} gain {abilities} as you cast them", _given_to_spells)
printed(
    "predicate",
    "can boast twice during each of your turns rather than once",
    (While(TurnOf(YOU), Allowance(SUBJECT, "boasts", 2)),),
)
printed(
    "further", "that mana from a {nominal} be spent to cast", lambda source: (Satisfies(SpentFrom(source, CANDIDATE)),)
)
printed(
    "occasion",
    "{occasion} using mana produced by {object}",
    lambda casts, by: tuple(provided(it, SpentFrom(ANYTHING.that(Among(by)), Role("subject"))) for it in casts),
)
printed("nominal", "ring-bearers", Filter("permanent", (Quality("ring-bearer"),), plural=True))
printed(
    "each",
    f"{{nominal}} {_IT} devoured",
    lambda noun: Count(All(noun.that(Among(UsedFor("devour"))))),
    cost=2,
)
printed("static_sentences", "as this {nominal} transform into ~ , {instructions}", lambda _, it: AsTransformed(it))

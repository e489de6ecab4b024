"""The keyword actions that hold a permanent back, drive it on or mark it."""

from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.verbs.antecedents import regarding
from engine.model.amounts import History, Stat, times
from engine.model.conditions import Compare, Matches, Not
from engine.model.continuous import FOREVER, Affects, Boost, Duration, Grant, While
from engine.model.designations import AsItAttacks, Designate, Heal
from engine.model.effects.flow import TOPIC, Apply, If, Reflexive, sequence
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, Transform, Untap
from engine.model.effects.zones import EXILE, Move
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, Among, Lacks, Quality
from engine.model.references import CANDIDATE, DOER, SUBJECT, THIS, YOU, OwnerOf, Some, Within
from engine.model.rule_changes import Cant, Dispensation, Must, Permit
from engine.model.terms import Continuous, Effect, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import meaning, written
from engine.oracle.keyword_actions.registry import ACTIONS, PERFORMER, action, by_a_player, declare_action

_GOADED = (
    Must(Pattern(Kind.ATTACK, subject=SUBJECT)),
    Must(Pattern(Kind.ATTACK, subject=SUBJECT, other=Some(PLAYER.that(Lacks(Among(YOU)))))),
    Dispensation(SUBJECT, "goaded"),
)
_DETAINED = (
    *(Cant(Pattern(kind, subject=SUBJECT)) for kind in (Kind.ATTACK, Kind.BLOCK)),
    Cant(Pattern(Kind.ACTIVATE, source=SUBJECT)),
)


def _for_a_round(parts: tuple[Continuous, ...]) -> Effect:
    return Apply(Affects(PERFORMER, parts), meaning("duration", "until your next turn"))


def _suspecting() -> Effect:
    """701.60d"""
    is_suspect = Matches(PERFORMER, ANYTHING.that(Quality("suspected")))
    shifty = Apply(Affects(PERFORMER, (Grant(written("menace\n~ can't block.")),)), Duration(lasting=is_suspect))
    return If(Not(is_suspect), sequence(Designate(PERFORMER, "suspected", ACTIONS["suspect"]), shifty))


def _airbending() -> Effect:
    card = Within(PERFORMER, Zone.EXILE)
    leave = Permit(OwnerOf(card), card, (Pattern(Kind.CAST),), PayMana(("2",)))
    return sequence(Move(PERFORMER, EXILE), Apply(leave, FOREVER))


def _exerted_as_it_attacks(reward: Effect | None) -> Continuous:
    return AsItAttacks(_exert(THIS), reward and Reflexive(reward))


def _tripled(what: Ref, duration: Duration) -> Effect:
    """701.11b"""
    power, toughness = (times(2, Stat(it, CANDIDATE)) for it in ("power", "toughness"))
    return Apply(Affects(what, (Boost(power, toughness),)), duration)


_goad = action("goad", "701.15a", lambda: _for_a_round(_GOADED))
_detain = action("detain", "701.35a", lambda: _for_a_round(_DETAINED))
_exert = action("exert", "701.43a", "$object doesn't untap during your next untap step.")
_suspect = action("suspect", "701.60a", _suspecting)
_airbend = action("airbend", "701.65a", _airbending)
_HARNESS = declare_action("harness", "701.64a")
for _name, _number in (("triple", "701.11a"), ("convert", "701.28a"), ("heal", "701.69a")):
    declare_action(_name, _number)

phrase("action", "goad {objects}", _goad)
phrase(
    "action",
    "<tap|untap> and goad {objects}",
    lambda verb, what: regarding(what, sequence((Tap if verb == "tap" else Untap)(TOPIC), _goad(TOPIC))),
)
phrase("predicate", "be goaded", _GOADED)
phrase("action", "detain {objects}", _detain)
phrase("action", "exert {objects}", _exert)
phrase("static", "you may exert (~|this creature) as (it|he|she) attack", lambda: _exerted_as_it_attacks(None))
phrase(
    "static_sentences",
    "you may exert (~|this creature) as (it|he|she) attack . when you do , {instructions}",
    _exerted_as_it_attacks,
)
phrase("action", "suspect {objects}", _suspect)
phrase("deed", "(be|become) no longer suspected", Designate(DOER, "suspected", ACTIONS["suspect"], on=False))
phrase("action", "airbend {objects}", _airbend)
phrase("action", "harness {objects}", lambda what: Designate(what, "harnessed", _HARNESS))
phrase("action", "convert {objects}", Transform)
phrase("action", "triple {owner} power and toughness {duration}", _tripled)
phrase("action", "(heal|remove) all damage (from|already dealt to|marked on) {objects}", Heal)
phrase("clause", "all damage already dealt to {objects} be healed", Heal)

phrase("happening", "exert {subject}", lambda what: by_player(Kind.ACT, what, detail="exert"))
for _name in ("airbend", "firebend", "waterbend"):
    by_a_player(_name)

printed(
    "static_sentences",
    "if {object} have not been exerted this turn , you may exert it as it attack . when you do , {instructions}",
    lambda what, reward: While(
        Compare(History(Pattern(Kind.ACT, subject=what, detail="exert")), "==", 0), _exerted_as_it_attacks(reward)
    ),
)

"""The keywords that trigger on attacking, blocking and combat damage."""

from engine.grammar.happenings import begins
from engine.model.abilities import Static, Triggered
from engine.model.amounts import Arithmetic, Count, Stat, times
from engine.model.conditions import And, Compare, Matches, Not, exists
from engine.model.continuous import THIS_TURN, Affects, Boost, Duration
from engine.model.designations import AsItAttacks, Designate
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Delay, ForEach, If, May, Reflexive, sequence
from engine.model.effects.keyword_actions import Act, Figure, Procedure
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.effects.tokens import Create
from engine.model.effects.zones import BATTLEFIELD, EXILE, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    PLAYER,
    Among,
    ControlledBy,
    Lacks,
    OpponentOf,
    Quality,
    Related,
    Satisfies,
    permanent,
)
from engine.model.history import Involved
from engine.model.references import CANDIDATE, THIS, YOU, All, Both, DefendingPlayer, Done, Pronoun, Role, Some
from engine.model.rule_changes import Dispensation
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Condition, Effect
from engine.oracle.definitions import KEYWORDS, instructions, keyword, meaning, written

_ATTACKS = "Whenever ~ attacks, "
_CONNECTS = "Whenever ~ deals combat damage to a player, "
_ATTACKING = Pattern(Kind.ATTACK, subject=THIS)
_OPPONENTS = PLAYER.that(OpponentOf(YOU))


def _on_attack(effect: Effect, provided: Condition | None = None) -> tuple[Ability, ...]:
    return (Triggered((_ATTACKING.but(provided=provided),), None, effect),)


def _boost(amount: Amount) -> Effect:
    return Apply(Affects(THIS, (Boost(amount, amount),)), THIS_TURN)


def _grows() -> Effect:
    return AddCounters(1, "+1/+1", THIS)


def _rampage(number: int) -> tuple[Ability, ...]:
    blockers = Count(All(CREATURE.that(Related("blocking", THIS))))
    bonus = If(Compare(blockers, ">", 1), _boost(times(number, Arithmetic(blockers, "-", 1))))
    return (Triggered(meaning("trigger", "Whenever ~ becomes blocked"), None, bonus),)


def _provoke() -> tuple[Ability, ...]:
    offer = "you may have target creature defending player controls block ~ this combat if able"
    return written(f"{_ATTACKS}{offer}. If you do, untap that creature.")


def _dethrone() -> tuple[Ability, ...]:
    most = Stat("life total", All(PLAYER), "greatest")
    is_first = And((Matches(Role("other"), PLAYER), Compare(Stat("life total", Role("other")), "==", most)))
    return _on_attack(_grows(), is_first)


def _renown(number: int) -> tuple[Ability, ...]:
    fame = sequence(AddCounters(number, "+1/+1", THIS), Designate(THIS, "renowned", KEYWORDS["renown"]))
    unknown = Not(Matches(THIS, ANYTHING.that(Quality("renowned"))))
    return (Triggered(meaning("trigger", _CONNECTS.rstrip(", ")), unknown, fame),)


def _myriad() -> tuple[Ability, ...]:

    others = All(_OPPONENTS.that(Lacks(Among(DefendingPlayer()))).but(plural=True))
    theirs = Both((Pronoun(PLAYER), All(permanent("planeswalker").that(ControlledBy(Pronoun(PLAYER))))))
    copy = Create(1, THIS, arrival=BATTLEFIELD.but(tapped=True, attacking=True, against=theirs))
    gone = Delay((begins(Step.END_COMBAT),), Move(Done("created"), EXILE))
    return _on_attack(sequence(ForEach(others, May(copy)), If(Compare(Count(Done("created")), ">", 0), gone)))


def _melee() -> tuple[Ability, ...]:
    attacked = Involved(Pattern(Kind.ATTACK, player=YOU, other=Some(_OPPONENTS)), "this combat", "other")
    return _on_attack(_boost(Count(attacked)))


def _training() -> tuple[Ability, ...]:
    stronger = Satisfies(Compare(Stat("power", CANDIDATE), ">", Stat("power", THIS)))
    return _on_attack(_grows(), exists(CREATURE.that(Quality("attacking"), stronger)))


def _enlist() -> tuple[Ability, ...]:
    ready = (ControlledBy(YOU), *map(Lacks, map(Quality, ("tapped", "attacking", "summoning sick"))))
    bonus = Apply(Affects(THIS, (Boost(Stat("power", Done("tapped")), 0),)), THIS_TURN)
    return (Static(AsItAttacks(Tap(Some(CREATURE.that(*ready))), Reflexive(bonus))),)


def _mobilize(amount: Amount) -> tuple[Ability, ...]:
    muster = instructions(
        "Create $figure 1/1 red Warrior creature tokens that are tapped and attacking.", figure=amount
    )
    return _on_attack(sequence(muster, Delay((begins(Step.END),), Sacrifice(Done("created")))))


def _firebending(amount: Amount) -> tuple[Ability, ...]:
    kept = Apply(Dispensation(YOU, "keeps this mana"), Duration(until=begins(Step.END_COMBAT)))
    return _on_attack(
        Act("firebend", KEYWORDS["firebending"], Procedure(sequence(AddMana((("R",),), Figure()), kept)), None, amount)
    )


keyword("banding", "702.22a")
keyword("rampage", "702.23a", _rampage, "{number}")
keyword(
    "flanking",
    "702.25a",
    "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
)
keyword("provoke", "702.39a", _provoke)
keyword(
    "bushido",
    "702.45a",
    "Whenever ~ blocks or becomes blocked, ~ gets +$figure/+$figure until end of turn.",
    "{figure}",
)
keyword("frenzy", "702.68a", "Whenever ~ attacks and isn't blocked, ~ gets +$number/+0 until end of turn.", "{number}")
keyword("poisonous", "702.70a", f"{_CONNECTS}that player gets $number poison counters.", "{number}")
keyword("exalted", "702.83a", "Whenever a creature you control attacks alone, it gets +1/+1 until end of turn.")
keyword("annihilator", "702.86a", f"{_ATTACKS}defending player sacrifices $figure permanents.", "{figure}")
keyword("battle cry", "702.91a", f"{_ATTACKS}each other attacking creature gets +1/+0 until end of turn.")
keyword("dethrone", "702.105a", _dethrone)
keyword("renown", "702.112a", _renown, "{number}")
keyword("ingest", "702.115a", f"{_CONNECTS}that player exiles the top card of their library.")
keyword("myriad", "702.116a", _myriad)
keyword("melee", "702.121a", _melee)
keyword("afflict", "702.130a", "Whenever ~ becomes blocked, defending player loses $number life.", "{number}")
keyword(
    "mentor", "702.134a", f"{_ATTACKS}put a +1/+1 counter on target attacking creature with power less than ~'s power."
)
keyword("decayed", "702.147a", "~ can't block.\nWhen ~ attacks, sacrifice ~ at end of combat.")
keyword("training", "702.149a", _training)
keyword("enlist", "702.154a", _enlist)
keyword("toxic", "702.164c", form="{number}")
keyword(
    "mobilize",
    "702.181a",
    _mobilize,
    "{figure}",
)
keyword("firebending", "702.189a", _firebending, "{figure}")

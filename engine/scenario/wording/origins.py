"""How a thing came to be as it is: "a Beast from Beast Within", "that exiled my Bears", "that entered this turn"."""

from engine.grammar.tokens import Token
from engine.model.effects.flow import Apply, Delay
from engine.model.effects.permanents import Tap
from engine.model.events import ENTERS
from engine.model.filters import HasKeyword, Lacks, OwnedBy, Quality
from engine.model.node import substitute, walk
from engine.model.references import DOER, THIS, ControllerOf, Pronoun
from engine.model.terms import Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.facts import Bygone, Earlier, Lately, ThisTurn
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Statement
from engine.scenario.statements import Activate, Attack, Block, Play, Timing, TurnLater, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions.casting import as_a_verb
from engine.scenario.wording.actions.observations import suffered
from engine.scenario.wording.particulars import NOT_SICK, described
from engine.scenario.wording.people import opponent

Tests = tuple[Test, ...]

ENTERED = "(entered [the battlefield]|came (in|down|out|into play)|(was|were) (played|cast))"
TURNS_AGO = "((a few|a couple [of]|several|some|two|three) turns ago|earlier (in the|this) game|a while (ago|back))"
_BEFORE_THIS_TURN = f"(last turn|on a (previous|earlier) turn|a turn ago|{TURNS_AGO})"


def _storied(deeds: tuple[Statement, ...]) -> Tests | None:
    """What is in the present, such as "that is attacking", is no story."""
    deeds = tuple(told for it in deeds for told in (it.statements if isinstance(it, Earlier | ThisTurn) else (it,)))
    return (
        None
        if any(isinstance(it, Attack | Block | Timing) and not isinstance(it, TurnLater) for it in deeds)
        else (said.Storied((Bygone(), *substitute(deeds, DOER, said.Antecedent()))),)
    )


def _was_the_aim_of(card: Filter) -> tuple[Statement, ...] | None:
    return (Play(None, Pronoun(card), (Wish("target", DOER),)),) if is_a_spell(Pronoun(card)) else None


def _whose_card_did(card: Filter, deeds: tuple[Statement, ...]) -> Ref | None:
    story = _storied(deeds)
    return ControllerOf(Pronoun(card.that(said.Whose(opponent()), *story))) if story else None


def _just_cast(what: Ref, who: Ref) -> Ref | None:
    """Its casting is played out if that leaves something in force."""
    named = card_in(getattr(what, "filter", Filter()))
    arrivals = (
        (it for it in named.traits.abilities if ENTERS.about(THIS) in getattr(it, "patterns", ())) if named else ()
    )
    is_felt = any(isinstance(node, Apply | Delay) for node in walk(tuple(arrivals)))
    return described(what, _storied((Play(who, DOER), Lately(DOER))) or ()) if is_felt else None


def _done_to_it(who: Ref, deeds: tuple[Statement, ...], means: Use) -> Tests | None:
    told = suffered(deeds, means.but(who=who))
    return _storied(told) if told else None


def _used_on_it(who: Ref | None, means: Use, *when: Statement) -> Tests | None:
    is_cast = is_a_spell(means.what) or "aura" in types_of(getattr(means.what, "filter", Filter()))
    use = Play(None, means.what, means.wishes) if is_cast and type(means) is Use and not means.which else means
    return _storied((use.but(who=who, wishes=(*means.wishes, Wish("target", DOER))), *when))


def _stolen(who: Ref, loser: Ref | None, means: Use, *when: Statement) -> Tests | None:
    told = _used_on_it(who, means, *when)
    return told and (said.Whose(loser or opponent(who)), *told)


_PAST = ("has", "had", "was", "were", "got", "'s", "took", "came", "went", "left", "dealt", "became", "lost", "fought")


def _is_past(token: Token) -> bool:
    return token.word in _PAST or token.word.endswith("ed")


phrase(
    "particulars",
    "[that] {player} (just (cast|played)|(cast|played) [earlier] this turn)",
    lambda who: (said.Whose(who), said.Fresh()),
    cost=4,
)
phrase(
    "particulars",
    "[that] {player} (cast|played) (last turn|on (a|my|their|his|her) (previous|last) turn|a few turns ago)",
    lambda who: (said.Whose(who),),
    cost=4,
)
phrase(
    "backstory",
    f"{ENTERED} [earlier] this turn",
    (said.Fresh(),),
)
phrase("backstory", "just (entered [the battlefield]|came (in|into play|down))", (said.Fresh(),), cost=2)
phrase(
    "backstory",
    f"{ENTERED} (last turn|on a previous turn|a few turns ago)",
    (),
)
phrase(
    "backstory",
    "have been (out|in play|on the battlefield|around|there|under (my|their|his|her) control) {for_long}",
    (),
)
phrase("backstory", "(do not have|be not affected by|be free of) summoning sickness", (NOT_SICK,), cost=6)
phrase("backstory", "can attack", (NOT_SICK, Lacks(HasKeyword("defender"))), cost=6)
phrase(
    "backstory",
    "have [already] been cast {so_many_times} [before|already] [from the command zone] [before|already|this game]",
    lambda times: (said.CastBefore(times),),
    cost=-3,
)
phrase("so_many_times", "<once|twice>", lambda word: 1 if word == "once" else 2)
phrase("so_many_times", "{number} time")
phrase("particulars", "(that|which|who) {past_deeds}", _storied, cost=12)
phrase("past_deeds", "[have] {deeds_told}", opens=_is_past)
phrase(
    "particulars",
    "[that|which] {player} have (had|controlled) [out|in play|continuously] {for_long}",
    lambda who, _: (said.Whose(who),),
    cost=2,
)
phrase(
    "for_long",
    "(since (last turn|{possessor} last turn"
    "|(the (start|beginning) of (the|my|their|his|her)|before this) turn|turn (one|1))"
    "|since (my|their|his|her) (most recent|last) turn began"
    "|for (a while|(a few|several|many) turns)|all game)",
    True,
)
phrase("backstory", "{backstory} and be {standing}", lambda one, other: one + other)
phrase(
    "particulars", "{suffering} (by|with) {means}", lambda *it: (deeds := suffered(*it)) and _storied(deeds), cost=14
)
phrase("particulars", "[that|which] {player} [have|had] {suffering} (with|using) {means}", _done_to_it, cost=12)
phrase(
    "particulars",
    "[that|which] {player} [have|had] (stole|stolen|took|taken|(took|taken|gained) control of)"
    " [from {player}] (with|using|via) {means}",
    _stolen,
    cost=8,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] cast (for|with|using|via) [its|the] {cost_name} [cost]",
    lambda who, cost: (said.Whose(who), said.CastWith(cost)),
    cost=-2,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] {cost_paid} [in|out]",
    lambda who, cost: (said.Whose(who), said.CastWith(cost)),
)
phrase("backstory", "(was|were) {cost_paid}", lambda cost: (said.CastWith(cost),), cost=1)
phrase(
    "backstory", "(was|were) cast (for|with|using) (its|the) {cost_name} [cost]", lambda cost: (said.CastWith(cost),)
)
phrase("cost_name", "{cost_verb}")
phrase("cost_name", "kicker", "kicker")
phrase(
    "backstory",
    "(no longer have|have [already] (lost|used|used up)) (a|any|its|his|her|the) {counter} [on it]",
    lambda kind: (said.Bearing(kind, 0),),
    cost=-4,
)
phrase(
    "backstory",
    "do not have (a|any|its|his|her|the) {counter} [on it] [anymore|any more|left]",
    lambda kind: (said.Bearing(kind, 0),),
    cost=-4,
)
phrase(
    "backstory", "have already (taken|been dealt) {number} [damage] [this turn]", lambda n: (said.Damaged(n),), cost=-2
)
phrase("particulars", "from (last turn|a previous turn|an earlier turn|earlier|before)", ())
phrase("past_deeds", "{past_deeds} (when|as) it (entered [the battlefield]|came (in|into play))", cost=-6)
phrase("past_deeds", "{past_deeds} ([earlier] this turn|earlier [in the turn])", lambda deeds: (*deeds, Lately(DOER)))
phrase("past_deeds", f"{{past_deeds}} {_BEFORE_THIS_TURN}", lambda deeds: (*deeds, TurnLater(passed=True)))
phrase("past_deeds", "(previously|already|just) {past_deeds}")
phrase(
    "particulars",
    "[that|which] {player} [have|had] (cast|used|played|put) {means} on [earlier]",
    _used_on_it,
    cost=6,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had|just] {conjugated_card} [earlier]",
    lambda who, card: (told := as_a_verb(card, said.Antecedent())) and _storied(substitute(told, DOER, who)),
    cost=6,
)
phrase(
    "nominal",
    "unearthed {card}",
    lambda card: card.that(*_storied((Activate(None, DOER, which="unearth"), Lately(DOER))) or ()),
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] (stole|stolen|took|taken|(took|taken|gained) control of) from {player}",
    lambda who, owner: (said.Whose(who), OwnedBy(owner)),
    cost=2,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] (donated|gave|given) to {player}",
    lambda owner, who: (said.Whose(who), OwnedBy(owner)),
    cost=2,
)
phrase(
    "particulars",
    "(affected by|under the (effect|effects|influence) of|hit (by|with)) {means}",
    lambda means: _storied((means.but(who=None, wishes=(Wish("effect", Affect(DOER)),)),)),
    cost=4,
)
phrase(
    "particulars",
    "crewed (by|with) {objects}",
    lambda crew: _storied((Activate(None, DOER, (Wish("payment", Tap(crew)),), "crew"), Lately(DOER))),
)
phrase(
    "backstory",
    "have [already] (become|been made) {adjective}",
    lambda test: (test,) if test in map(Quality, ("monstrous", "renowned", "suspected")) else None,
    cost=-4,
)
phrase("player_word", "(the|a) (player|opponent|guy|person) whose {card} {past_deeds}", _whose_card_did)
phrase(
    "backstory",
    "[have] [already] (<persisted>|(come|came) back [once] (with|from|via|through) <persist|undying>)"
    " [once] [already|before]",
    lambda a, b: (said.Bearing("+1/+1" if b == "undying" else "-1/-1", 1),),
    cost=-4,
)
phrase(
    "object",
    "{object} [,] [that|which] {player} (just (cast|played)|(cast|played) [earlier] this turn)",
    _just_cast,
    cost=-6,
)
phrase(
    "particulars",
    "with {object} [cast] on (it|him|her)",
    lambda spell: _storied((Play(None, spell, (Wish("target", DOER),)),)) if is_a_spell(spell) else None,
    cost=2,
)
phrase("particulars", "on which {player} [have|had] (cast|used) {means}", _used_on_it, cost=6)
phrase("particulars", "(that|which) have had {means} (cast|used) on it", lambda means: _used_on_it(None, means), cost=6)
phrase("bracketed", "‹ cast (for|with|using|via) [its|the] {cost_name} [cost] ›", lambda cost: (said.CastWith(cost),))
phrase("past_deeds", "(got|received|was given) [a] {card}", _was_the_aim_of)
phrase(
    "particulars",
    "[that|which] {player} [have] just (stole|stolen|took|taken|(took|taken|gained) control of)"
    " [from {player}] (with|using|via) {means}",
    lambda who, loser, means: _stolen(who, loser, means, Lately(DOER)),
    cost=4,
)

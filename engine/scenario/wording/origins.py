"""How a thing came to be as it is: "a Beast from Beast Within", "that exiled my Bears", "that entered this turn"."""

from engine.grammar.tokens import Token
from engine.model.abilities import Triggered
from engine.model.effects.zones import Destination
from engine.model.events import ENTERS
from engine.model.node import Node, substitute, walk
from engine.model.references import DOER, THIS, Target
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN, is_permanent, own_counter, token_in, tokens_of
from engine.scenario.scenario import Statement
from engine.scenario.statements import Attack, Block, Has, Play, Timing, Use, Wish
from engine.scenario.wording.actions.observations import suffered
from engine.scenario.wording.particulars import described, is_attachment
from engine.scenario.wording.people import opponent

Tests = tuple[Test, ...]

ENTERED = "(entered [the battlefield]|came (in|down|out|into play)|(was|were) (played|cast))"


def _made_by(card: Filter) -> Tests | None:
    return (TOKEN, said.MadeBy(named)) if (named := card_in(card)) and tokens_of(named) else None


def _a_token_of(noun: Filter, card: Filter) -> Filter | None:
    made = None if card_in(noun) or noun.noun != "permanent" else _made_by(card)
    token = made and noun.that(*(test for test in made if test not in noun.tests))
    return token if token and token_in(token) else None


def _counters_from(marks: Tests, card: Filter) -> Tests | None:
    """Only a spell is sure to be gone, and to matter no more."""
    named, counters = card_in(card), marks[-1] if marks else None
    is_theirs = isinstance(counters, said.Bearing) and counters.kind and own_counter(card) == counters.kind
    return marks if named and is_theirs and not is_permanent(card) else None


def _storied(deeds: tuple[Statement, ...]) -> Tests | None:
    """What is in the present, such as "that is attacking", is no story."""
    return (
        None
        if any(isinstance(it, Attack | Block | Timing) for it in deeds)
        else (said.Storied(substitute(deeds, DOER, said.Antecedent())),)
    )


def _done_to_it(who: Ref, deeds: tuple[Statement, ...], means: Use) -> Tests | None:
    told = suffered(deeds, means.but(who=who))
    return _storied(told) if told else None


def _stolen(who: Ref, means: Use) -> Tests | None:
    told = _storied((means.but(who=who, wishes=(*means.wishes, Wish("target", DOER))),))
    return told and (said.Whose(opponent(who)), *told)


def _exiles(node: Node) -> bool:
    return isinstance(node, Destination) and node.zone is Zone.EXILE or bool(getattr(node, "until", None))


def _held(what: Ref, jail: Ref) -> tuple[Statement, ...] | None:
    """What a permanent exiled as it entered may have a way back, which only playing that out sets up."""
    named = card_in(getattr(jail, "filter", Filter()))
    arrivals = (
        [it for it in named.traits.abilities if isinstance(it, Triggered) and ENTERS.about(THIS) in it.patterns]
        if named
        else []
    )
    exiles = any(isinstance(it, Target) for it in walk(tuple(arrivals))) and any(map(_exiles, walk(tuple(arrivals))))
    jailer = described(jail, (said.Storied((Play(None, said.Antecedent(), (Wish("target", what),)),)),))
    return (Has(None, jailer, Zone.BATTLEFIELD),) if exiles and jailer and not is_attachment(what) else None


def _is_past(token: Token) -> bool:
    return token.word in ("has", "had", "was", "got", "'s") or token.word.endswith("ed")


phrase(
    "particulars",
    "[that] {player} (just (cast|played)|(cast|played) this turn)",
    lambda who: (said.Whose(who), said.Fresh()),
    cost=4,
)
phrase(
    "particulars",
    "[that] {player} (cast|played) (last turn|on a previous turn|a few turns ago)",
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
    "have been (out|in play|on the battlefield|around|there) {for_long}",
    (),
)
phrase("backstory", "(do not have summoning sickness|can attack)", (), cost=6)
phrase(
    "backstory",
    "have been cast {so_many_times} [before|already] [from the command zone] [this game]",
    lambda times: (said.CastBefore(times),),
)
phrase("so_many_times", "<once|twice>", lambda word: 1 if word == "once" else 2)
phrase("so_many_times", "{number} time")
phrase(
    "nominal",
    "{nominal} (from|off [of]|[that was|that were] (made|created) (by|with)) [a|my|their|the] {card}",
    _a_token_of,
    cost=-1,
)
phrase("nominal", "{card} 's {nominal}", lambda card, noun: _a_token_of(noun, card), cost=1)
phrase("mark", "{marks} from [a] {card}", _counters_from)
phrase("particulars", "(that|which|who) {past_deeds}", _storied, cost=12)
phrase("past_deeds", "[have] {deeds_told}", opens=_is_past)
phrase(
    "particulars",
    "[that|which] {player} have (had|controlled) [out|in play] {for_long}",
    lambda who, _: (said.Whose(who),),
    cost=2,
)
phrase(
    "for_long",
    "(since (last turn|{possessor} last turn|the (start|beginning) of the turn)"
    "|for (a while|(a few|several|many) turns)|all game)",
    True,
)
phrase("backstory", "{backstory} and be {standing}", lambda one, other: one + other)
phrase(
    "particulars", "{suffering} (by|with) {means}", lambda *it: (deeds := suffered(*it)) and _storied(deeds), cost=14
)
phrase("particulars", "[that|which] {player} [have|had] {suffering} (with|using) {means}", _done_to_it, cost=12)
phrase("particulars", "[that|which] {player} (stole|took) (with|using) {means}", _stolen, cost=8)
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
phrase("particulars", "from (last turn|a previous turn|an earlier turn)", ())
phrase("told", "{object} be (under|exiled (under|with)) {object}", _held, cost=-9)
phrase(
    "told",
    "{object} (be (exiling|holding) {object}|have {object} (under it|exiled))",
    lambda jail, one, other: _held(one or other, jail),
    cost=-6,
)
phrase(
    "move",
    "have {object} [exiled] under {object}",
    lambda what, jail: (it := described(what, (said.Whose(DOER),))) and _held(it, jail),
    cost=-6,
)
phrase("past_deeds", "{past_deeds} (when|as) it (entered [the battlefield]|came (in|into play))", cost=-6)

"""Asking what can, may or must be done."""

from engine.grammar.references import IT, THEM, THEY
from engine.model.abilities import Keyword, Static
from engine.model.continuous import Boost
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import Apply
from engine.model.effects.life import Lose
from engine.model.effects.permanents import Attach, Tap
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, HasType
from engine.model.node import substitute, walk
from engine.model.references import DOER, Both, Pronoun, Some
from engine.model.rule_changes import Allowance, Permit
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.criteria import one_of
from engine.scenario.deeds import as_events
from engine.scenario.descriptions import Whose, card_in
from engine.scenario.facts import Holding
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.prospects import Achieves, Given, InGeneral, OnceMore
from engine.scenario.questions import (
    Can,
    LegendRule,
    Opposite,
    Reads,
    Sought,
    Through,
    Vulnerable,
    Whether,
)
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import (
    Activate,
    Attack,
    Block,
    Concede,
    Do,
    Happens,
    Has,
    InResponse,
    NothingElse,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.actions.means import by_means_of
from engine.scenario.wording.people import EVERYONE
from engine.scenario.wording.questions.inquiries import OBJECT, PERMANENT, Inquiry, of

Told = tuple[Statement, ...]

_VOLUNTARY = (Kind.SACRIFICE, Kind.TAP, Kind.DISCARD)
_DECLARED = (Kind.ATTACK, Kind.BLOCK, Kind.CAST, Kind.ACTIVATE)


def attempt(moves: Told) -> Inquiry | None:
    moves = _aimed_at_any_one(moves)
    is_play = any(isinstance(it, Use | Attack | Block) for it in moves) or all(isinstance(it, Wish) for it in moves)
    is_a_deed = any(type(it) is Happens and it.pattern.kind in _VOLUNTARY for it in moves)
    is_a_deed |= any(isinstance(node, Wish) and isinstance(node.about, Lose) for node in walk(moves))
    return Inquiry(Can(DOER, moves), PLAYER) if is_play and not is_a_deed and not _is_misaimed(moves) else None


def _aimed_at_any_one(moves: Told) -> Told:
    """Whether "my creatures" can be targeted is whether one of them can."""
    for wish in [it for it in walk(moves) if isinstance(it, Wish) and it.topic == "target"]:
        if isinstance(aim := wish.value, Pronoun) and aim.filter.plural and _is_a_mere_sort(aim.filter):
            moves = substitute(moves, wish, wish.but(value=one_of(aim)))
    return moves


def _is_a_mere_sort(words: Filter) -> bool:
    return {type(it) for it in words.tests} == {HasType, Whose}


def _is_misaimed(moves: Told) -> bool:
    """What only strengthens a creature is not aimed at the one that it is meant to kill."""
    use, hoped = moves[0], [it.pattern for it in moves if isinstance(it, Happens)]
    if not isinstance(use, Use) or not any(it.origin is Zone.BATTLEFIELD for it in hoped) or use.said("target"):
        return False
    nodes = list(walk(text_in(use.what), Keyword))
    is_kind = all(isinstance(it.toughness, int) and it.toughness >= 0 for it in nodes if isinstance(it, Boost))
    return is_kind and {type(it) for it in nodes if isinstance(it, Effect)} == {Apply}


def _any_of_a_kind(verb: str, kind: Filter) -> Inquiry | None:
    """Whether "instants" can be cast is whether one can."""
    is_a_land = HasType("land") in kind.tests
    if not kind.plural or card_in(kind) or is_a_land and verb == "cast":
        return None
    return attempt((Play(DOER, Some(kind.but(plural=False))),))


def _with_deeds(moves: Told) -> Inquiry | None:
    """Which card would do a deed is settled once the story is known."""
    deeds = [it.effect for it in moves if isinstance(it, Do)]
    is_vague = any(isinstance(it, Affect) and not it.changes for it in deeds[:1])
    return Inquiry(Can(DOER, moves), PLAYER) if deeds and not is_vague else None


def _moving(moves: Told) -> Inquiry | None:
    """Where a card is to be moved from, or countered, is known only to a deed and not to a question on events."""
    is_so = all(isinstance(it, Do) and isinstance(it.effect, Move | Counter) for it in moves)
    return _with_deeds(moves) if is_so else None


def _with_itself(move: Told) -> Inquiry | None:
    """What a card can do is what its user can do with it."""
    if not all(isinstance(it, Do | Wish) and it.who == DOER for it in move):
        return None
    if any(isinstance(node, Pronoun) and node.reflexive for node in walk(move)):
        return None
    bearers = [node.on for node in walk(move) if isinstance(node, RemoveCounters)]
    if any(it == DOER or isinstance(it, Pronoun) and not card_in(it.filter) for it in bearers):
        return None
    told = by_means_of(tuple(it.but(who=None) for it in move), Use(None, DOER))
    return Inquiry(Can(None, told)) if told else None


def _deed(moves: Told) -> Inquiry | None:
    shown = as_events(deed) if len(moves) == 1 and isinstance(deed := moves[0], Do) else None
    return Inquiry(shown, PLAYER) if shown else None


def _perhaps_a_play(moves: Told) -> Inquiry | None:
    """To sacrifice a thing or put it on another may turn out to be its own ability, or its casting."""
    is_so = len(moves) == 1 and isinstance(deed := moves[0], Do) and isinstance(deed.effect, Sacrifice | Attach)
    return Inquiry(Can(DOER, moves), PLAYER) if is_so else None


def seeking(inquiry: Inquiry, aim: str = "yes") -> Inquiry | None:
    """Nobody ever has to pay mana, so "must I pay?" asks something else."""
    if any(isinstance(node, Can | Sought | Reads) for node in walk(inquiry)):
        return None
    if aim == "no" and any(isinstance(node, Pattern) and node.kind is Kind.PAY_MANA for node in walk(inquiry)):
        return None
    if any(isinstance(it, Whether) and it.span == "last" and it.pattern.kind in _DECLARED for it in walk(inquiry)):
        return None
    who = DOER if inquiry.sort == PLAYER else None
    return inquiry.but(question=Sought(who, inquiry.question, "yes" if aim == "yes" else "no"))


def _aims(source: Ref, aim: Ref) -> Question:
    return Can(None, (Use(None, source, (Wish("target", aim),)),))


def _attaching(what: Ref) -> Inquiry | None:
    is_equipment = "equipment" in types_of(getattr(what, "filter", Filter()))
    return attempt((Activate(DOER, what, which="to attach"),)) if is_equipment else None


def _picked_for(source: Ref | None) -> Question:
    """A choice for a card that targets is its target."""
    if source and targeting(text_in(source)).topic:
        return _aims(source, DOER)
    return Can(None, (Wish("pick", DOER, source),))


def _manned(verb: str, crew: Ref | None) -> Inquiry:
    paid = (Wish("payment", Tap(crew)),) if crew else ()
    return Inquiry(Can(None, (Activate(None, DOER, paid, "crew" if verb == "crewed" else "saddle"),)), PERMANENT)


def _with_what_there_is(who: Ref | None, spell: Ref) -> Told | None:
    return (NothingElse(EVERYONE), Can(who, (Play(who, spell),))) if is_a_spell(spell) else None


def _comes_to_wear(attachment: Ref) -> Inquiry:
    return Inquiry(InGeneral(_aims(attachment, DOER), False), PERMANENT)


def _given_leave(subject: Ref, feat: Inquiry, is_barred: bool) -> Inquiry | None:
    """ "Does it let me?" and "does it stop me?" ask what I can do with it there."""
    subject = THEY if subject == THEM and feat.sort == PLAYER else subject
    question = _denied(subject, feat) if is_barred else of(subject, feat)
    tried = feat.question.attempt if isinstance(feat.question, Achieves) else feat.question
    is_a_play = isinstance(tried, Can) and not isinstance(tried.attempt[-1], Wish)
    it = expecting(subject, feat.sort or PERMANENT) if subject == IT else None
    return Inquiry(Through(DOER, it, question, "")) if question and is_a_play else None


def _thanks_to(feat: Inquiry, card: Filter) -> Inquiry | None:
    """A permanent that does nothing but allow things is used by being there."""
    text = text_in(card)
    allows = any(isinstance(it, Permit | Allowance) for it in walk(text))
    if not allows or not all(isinstance(it, Static) for it in text) or types_of(card) - {"artifact", "enchantment"}:
        return None
    is_a_play = isinstance(feat.question, Can) and all(isinstance(it, Play) for it in feat.question.attempt)
    held = (Has(DOER, Pronoun(card), Zone.BATTLEFIELD),)
    return feat.but(question=Given(held, feat.question)) if is_a_play and feat.sort == PLAYER else None


def _with_none(asked: Told, lacking: str) -> Told | None:
    who = asked[-1].who if isinstance(asked[-1], Can) else None
    if who is None or len(asked) > 1:
        return None
    return (Holding(who, Zone.HAND, 0, besides=True) if "hand" in lacking else NothingElse(EVERYONE), *asked)


def _keeping_all(who: Ref, what: Ref) -> Told | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    are_named = all(isinstance(it, Some | Pronoun) and card_in(it.filter) and is_permanent(it.filter) for it in parts)
    are_several = parts[1:] or isinstance(what, Some) and what.least != 1
    return (Has(who, what, Zone.BATTLEFIELD), Opposite(LegendRule())) if are_named and are_several else None


def _denied(subject: Ref, feat: Inquiry) -> Question | None:
    question = of(subject, feat)
    return question and Opposite(question)


phrase("feat", "{moves} [again]", attempt)
phrase("feat", "{moves} [again]", _with_deeds, cost=10)
phrase("feat", "{moves}", _moving, cost=2)
phrase("feat", "{inquiry}", seeking, cost=8)
phrase("feat", "({stress}|choose to|elect to|decide to|opt to) {feat}", lambda _, feat: feat)
phrase(
    "feat",
    "(choose not [to]|decline to|refuse to|avoid|not) {inquiry}",
    lambda it: seeking(it.but(question=Opposite(it.question))),
    cost=4,
)
phrase("feat", "target {subject}", lambda aim: Inquiry(_aims(DOER, aim)))
phrase("plight", "a (legal|valid) target (for|of) {object}", lambda source: Inquiry(_aims(source, DOER), None), cost=-3)
phrase("feat", "be targeted (by|with) {object}", lambda source: Inquiry(_aims(source, DOER), None))
phrase("plight", "a (legal|valid) choice for {object}", lambda it: Inquiry(_picked_for(it), None), cost=-3)
phrase("feat", "be chosen [(for|with|by) {object}]", lambda it: Inquiry(_picked_for(it), None))
phrase("feat", "be chosen as {owner} target", lambda it: Inquiry(_aims(it, DOER), None))
phrase("feat", "be turned face up", Inquiry(Can(None, (Activate(None, DOER, which="morph"),)), PERMANENT))
phrase("feat", "be <crewed|saddled> [(by|with) {objects}]", _manned)
phrase("feat", "be (equipped|attached) to {object}", lambda it: Inquiry(_aims(DOER, it), PERMANENT), cost=-4)
phrase("asked", "(be there|do {player} have) (a|any) (legal|valid) target for {object}", _with_what_there_is)

phrase("inquiry", "{move}", _deed, cost=6)
phrase(
    "feat",
    "(respond|react) [to (that|this|it)] [by|with] {moves}",
    lambda moves: attempt((InResponse(), *moves)),
    cost=1,
)
phrase(
    "feat",
    "be <countered|destroyed|sacrificed>",
    lambda how: Inquiry(Vulnerable(DOER, Kind(how)), OBJECT if how == "countered" else PERMANENT),
    cost=-2,
)
phrase("plight", "uncounterable", Inquiry(Opposite(Vulnerable(DOER, Kind.COUNTER))))
phrase("inquiry", "(let|allow|permit|enable) {subject} [to] {feat}", lambda it, feat: _given_leave(it, feat, False))
phrase("inquiry", "(stop|keep|prevent) {subject} from {feat}", lambda it, feat: _given_leave(it, feat, True))
phrase("feat", "be used to {inquiry}", seeking)
phrase("feat", "{move}", _perhaps_a_play)
phrase("lacking", "(without|with no) [a|any] <creature> [in play|on the battlefield|to sacrifice|to sac|to target]")
phrase("lacking", "(without|with no) [a|any] [other] card (in hand|to discard)", "hand")
phrase("asked", "{asked} {lacking}", _with_none, cost=2)
phrase("feat", "{move}", _with_itself, cost=14)
phrase(
    "feat",
    "(use|activate) (its|her|his|their) [{which}] ability",
    lambda which: Inquiry(Can(None, (Activate(None, DOER, which=which),)), PERMANENT),
    cost=1,
)
phrase(
    "asked",
    "can {player} (have|control) {objects} [both] [out|in play|on the battlefield] [at (once|the same time)|together]",
    _keeping_all,
    cost=-2,
)
phrase("feat", "[{stress}] <cast|play> {nominal}", lambda _, verb, kind: _any_of_a_kind(verb, kind), cost=-2)
phrase("inquiry", "(stop|keep|prevent) {subject} {feat_ing}", lambda it, feat: _given_leave(it, feat, True), cost=2)
phrase("feat_ing", "{feat}", opens=is_a_gerund)
phrase("feat", "be (enchanted|equipped) (by|with) {object}", _comes_to_wear, cost=-4)
phrase("feat", "{feat} (with|using|thanks to) {card}", _thanks_to, cost=8)
phrase(
    "polar",
    "can {owner} [activated] abilities be (activated|used)",
    lambda it: Can(None, (Activate(None, it),)),
    cost=-9,
)
phrase("feat", "(do (so|this|that|it) again|do the same again)", Inquiry(OnceMore(DOER), PLAYER), cost=-9)
phrase("feat", "(attach|move) {object}", _attaching)
phrase(
    "feat",
    "(concede|scoop) [the game]",
    Inquiry(Given((Concede(DOER),), Whether(Pattern(Kind.LOSE, player=DOER))), PLAYER),
)

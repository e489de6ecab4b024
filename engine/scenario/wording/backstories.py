"""What a thing did or had done to it, which is played out first: "that exiled my Bears", "that I crewed this turn"."""

from engine.grammar.references import IT
from engine.model.effects.flow import Apply, Delay
from engine.model.effects.permanents import Attach, Tap
from engine.model.events import ENTERS
from engine.model.filters import ANYTHING, AttachedTo
from engine.model.node import substitute, walk
from engine.model.references import DOER, THIS, ControllerOf, Pronoun, Target
from engine.model.terms import Ability, Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.facts import Bygone, Earlier, Lately, ThisTurn
from engine.scenario.language import phrase
from engine.scenario.likeness import raising_of, types_of
from engine.scenario.relatives import GAP, OPENS, is_past
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Statement
from engine.scenario.statements import Activate, Attack, Block, InResponse, Play, Timing, TurnLater, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.casting import as_a_verb
from engine.scenario.wording.actions.observations import by_nobody, suffered
from engine.scenario.wording.origins import BEFORE_THIS_TURN, TOOK, TURNS_AGO
from engine.scenario.wording.particulars import Tests, described
from engine.scenario.wording.people import opponent

Told = tuple[Statement, ...]


class _Gap(Test):
    """Marks the place in a relative clause that its pronoun came from."""


_THE_GAP = Pronoun(ANYTHING.that(_Gap()))
_A_TURN_PASSES = TurnLater(passed=True)
_WHO_DID = "[that|which] {player} [have|had]"


def storied(deeds: Told) -> Tests | None:
    """What is in the present, such as "that is attacking", is no story."""
    deeds = tuple(told for it in deeds for told in (_unwrapped(it) if isinstance(it, Earlier | ThisTurn) else (it,)))
    if any(isinstance(it, Attack | Block | Timing) and not isinstance(it, TurnLater) for it in deeds):
        return None
    if any(isinstance(it, Attach) and it.what == DOER and it.to == IT for it in walk(deeds)):
        return None  # In "with a counter that was put on it", the clause is of the counter.
    return (said.Storied((Bygone(), *substitute(deeds, DOER, said.Antecedent()))),)


def _unwrapped(told: Earlier | ThisTurn) -> Told:
    is_long_ago = any(isinstance(it, TurnLater) for it in told.statements)
    return told.statements if is_long_ago else (*told.statements, Lately(DOER))


def _a_round_ago(deeds: Told, when: Told) -> Tests | None:
    """Of a permanent's own use, "last turn" may as well be its controller's last, and it has untapped since."""
    is_own = when == (_A_TURN_PASSES,) and any(isinstance(it, Use) and it.what == DOER for it in deeds)
    return storied(deeds + when * 2) if is_own else None


def _of_the_gap(told: Told) -> Told | None:
    filled = substitute(told, _THE_GAP, DOER)
    return filled if filled != told and _Gap() not in walk(filled) and DOER not in walk(told) else None


def _by_nobody_said(move: Told) -> Told | None:
    return _of_the_gap(by_nobody(move) or ()) if any(isinstance(it, Use) for it in move) else None


def _under_way(told: Told | None) -> Tests | None:
    return (said.Storied(substitute(told, DOER, said.Antecedent()), is_under_way=True),) if told else None


def _was_the_aim_of(spell: Ref) -> Told | None:
    return (Play(None, spell, (Wish("target", DOER),)),) if is_a_spell(spell) else None


def _whose_card_did(card: Filter, deeds: Told) -> Ref | None:
    story = storied(deeds)
    return ControllerOf(Pronoun(card.that(said.Whose(opponent()), *story))) if story else None


def _just_cast(what: Ref, who: Ref) -> Ref | None:
    """Its casting is played out if that leaves something in force."""
    is_felt = any(isinstance(node, Apply | Delay) for node in walk(_on_entering(what)))
    return described(what, storied((Play(who, DOER), Lately(DOER))) or ()) if is_felt else None


def aimed_as_it_entered(what: Ref, aim: Ref, when: Told = ()) -> Ref | None:
    if not any(isinstance(node, Target) for node in walk(_on_entering(what))):
        return None
    return described(what, storied((Play(None, DOER, (Wish("target", aim),)), *when)) or ())


def _on_entering(what: Ref) -> tuple[Ability, ...]:
    named = card_in(getattr(what, "filter", Filter()))
    abilities = named.traits.abilities if named else ()
    return tuple(it for it in abilities if ENTERS.about(THIS) in getattr(it, "patterns", ()))


def _used_on_it(who: Ref | None, means: Use) -> Told:
    is_cast = is_a_spell(means.what) or "aura" in types_of(getattr(means.what, "filter", Filter()))
    use = Play(None, means.what, means.wishes) if is_cast and type(means) is Use and not means.which else means
    return (use.but(who=who, wishes=(*means.wishes, Wish("target", DOER))),)


def _affected_by(means: Use) -> Told:
    return (means.but(who=None, wishes=(Wish("effect", Affect(DOER)),)),)


def _stolen(who: Ref, loser: Ref | None, means: Use, when: Told | None) -> Tests | None:
    told = storied(_used_on_it(who, means) + (when or ()))
    return told and (said.Whose(loser or opponent(who)), *told)


def _raised(aura: Ref, host: Ref) -> Ref | None:
    """Setting it up plays that out, since nothing else lets it be on the creature."""
    named = card_in(getattr(aura, "filter", Filter()))
    return described(aura, (AttachedTo(host),)) if named and raising_of(named.traits) else None


def _by_its_name(who: Ref, card: Filter) -> Told | None:
    told = as_a_verb(card, said.Antecedent())
    return told and substitute(told, DOER, who)


phrase("back_then", "([earlier] (this|in the|in this) turn|earlier)", (Lately(DOER),))
phrase("back_then", BEFORE_THIS_TURN, (_A_TURN_PASSES,))
phrase("back_then", TURNS_AGO, (_A_TURN_PASSES,) * 2, cost=-1)

phrase("past_deeds", "[have] {deeds_told}", opens=is_past)
phrase("past_deeds", "(previously|already|just) {past_deeds}")
phrase("past_deeds", "have (previously|already|just|since) {past_deeds}", cost=1)
phrase("past_deeds", "[have] [previously|already|just] been {suffering} (by|with) {means}", suffered, cost=1)
phrase("past_deeds", "(was|were) (previously|already) {suffering} (by|with) {means}", suffered)
phrase("past_deeds", "{past_deeds} (when|as) it (entered [the battlefield]|came (in|into play))", cost=-6)
phrase("past_deeds", "{past_deeds} {back_then}", lambda deeds, when: deeds + when)
phrase("past_deeds", "{back_then} {past_deeds}", lambda when, deeds: deeds + when)
phrase("past_deeds", "(got|received|was given) [a] {card}", lambda card: _was_the_aim_of(Pronoun(card)))

phrase("life_story", "(that|which|who) {past_deeds}", cost=12)
phrase("life_story", "{suffering} (by|with) {means}", suffered, cost=14)
phrase(
    "life_story",
    f"{_WHO_DID} {{suffering}} (with|using) {{means}}",
    lambda who, deeds, means: suffered(deeds, means.but(who=who)),
    cost=12,
)
phrase("life_story", f"{_WHO_DID} (cast|used|played|put) {{means}} on", _used_on_it, cost=6)
phrase("life_story", "on which {player} [have|had] (cast|used) {means}", _used_on_it, cost=6)
phrase("life_story", "(that|which) have had {means} (cast|used) on it", lambda means: _used_on_it(None, means), cost=6)
phrase("life_story", "with {object} [cast] on (it|him|her)", _was_the_aim_of, cost=2)
phrase("life_story", "[that|which] {player} [have|had|just] {conjugated_card}", _by_its_name, cost=6)
phrase(
    "life_story",
    "(affected by|under the (effect|effects|influence) of|hit (by|with)) {means}",
    _affected_by,
    cost=4,
)
phrase(
    "life_story",
    "crewed [[earlier] this turn] (by|with) {objects}",
    lambda crew: (Activate(None, DOER, (Wish("payment", Tap(crew)),), "crew"), Lately(DOER)),
)
phrase("object", GAP, _THE_GAP)
phrase("life_story", f"{OPENS} {{told}}", _of_the_gap)
phrase("life_story", f"{OPENS} {{move}}", _by_nobody_said)
phrase("particulars", "{life_story}", storied)
phrase("particulars", "{life_story} {back_then}", lambda deeds, when: storied(deeds + when), cost=-2)
phrase("particulars", "{life_story} {back_then}", _a_round_ago, cost=-2)

phrase(
    "particulars", f"{_WHO_DID} {TOOK} [from {{player}}] (with|using|via) {{means}} [{{back_then}}]", _stolen, cost=8
)
phrase(
    "particulars",
    f"{_WHO_DID} just {TOOK} [from {{player}}] (with|using|via) {{means}}",
    lambda who, loser, means: _stolen(who, loser, means, (Lately(DOER),)),
    cost=4,
)
phrase(
    "particulars",
    "[(that|which) (was|were)] (stolen|taken) from {player} (with|using|via|by) {means} [{back_then}]",
    lambda loser, *theft: _stolen(opponent(loser), loser, *theft),
    cost=8,
)
phrase(
    "nominal",
    "unearthed {card}",
    lambda card: card.that(*storied((Activate(None, DOER, which="unearth"), Lately(DOER))) or ()),
)
phrase("player_word", "(the|a) (player|opponent|guy|person) whose {card} {past_deeds}", _whose_card_did)
phrase(
    "object",
    "{object} [,] [that|which] {player} (just (cast|played)|(cast|played) [earlier] this turn)",
    _just_cast,
    cost=-6,
)
phrase(
    "object",
    "{object} [[,] (that|which) be] (attached to|enchanting) {object}"
    " [that|which] it (returned [to the battlefield]|reanimated|brought back)",
    _raised,
)
phrase(
    "life_story",
    "whose power and toughness (have been|was|were|be) (switched|swapped) (by|with|due to) {means}",
    _affected_by,
)
phrase(
    "particulars",
    "(that|which) be [currently] (being targeted by|the target of) {means}",
    lambda means: _under_way((*_used_on_it(None, means), InResponse())),
)
phrase(
    "particulars",
    "(that|which) be [currently] blocking {object}",
    lambda it: (
        _under_way((Attack(None, it), Block(None, DOER, again(it))))
        if card_in(getattr(it, "filter", ANYTHING))
        else None
    ),
    cost=-4,
)
phrase("its_trigger", "([enters|etb|enter [-] the [-] battlefield] (trigger|triggered ability|ability)|etb)", True)
phrase(
    "object",
    "{object} [,] ((that|which) [have] targeted {objects}"
    " [(when|as) it entered [the battlefield]|with its {its_trigger}]|whose {its_trigger} [have] targeted {objects})"
    " [{back_then}]",
    lambda it, one, _, __, other, when: aimed_as_it_entered(it, one or other, when or ()),
    cost=-8,
)
phrase(
    "object",
    "{object} [,] (that|which) be [currently] ((controlling|locking down) {object}|keeping {object} tapped)",
    lambda it, one, other: aimed_as_it_entered(it, one or other),
    cost=-4,
)
phrase(
    "particulars",
    "(that|which) be being blocked by {objects}",
    lambda blockers: _under_way((Attack(None, DOER), Block(None, blockers, DOER))),
)

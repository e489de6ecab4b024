"""Sentences whose subject is a thing: "it dies", "my Bears get bolted", "Sun Titan brings back Pacifism".

A `deed_told` is such a verb with no subject yet. Its statements have `DOER` in the thing's place.
"""

from engine.grammar.happenings import by_player
from engine.grammar.references import THEM
from engine.grammar.tokens import Token
from engine.model.abilities import Activated
from engine.model.continuous import BecomeCopy
from engine.model.effects.flow import About, Sequence
from engine.model.effects.permanents import Regenerate, Tap, Transform, Untap
from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.filters import permanent
from engine.model.node import substitute, walk
from engine.model.references import DOER, All, Both, Some, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import Transformed, Wearing, card_in
from engine.scenario.developments import Again, JustBefore, KeepsPriority, Later, Slays
from engine.scenario.facts import Earlier
from engine.scenario.language import expecting, phrase
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import (
    Activate,
    After,
    At,
    Attack,
    Before,
    Block,
    Do,
    Expected,
    Happens,
    Has,
    InResponse,
    Is,
    Play,
    Recap,
    Resolving,
    Timing,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, counterparts
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden
from engine.scenario.wording.actions.effects import plain
from engine.scenario.wording.actions.means import by_means_of
from engine.scenario.wording.actions.triggers import BEGINS_RESOLVING, is_an_ability, work_of
from engine.scenario.wording.actions.unnamed_spells import with_its_text
from engine.scenario.wording.joining import AND, beforehand, unsettled

GET = "(be|get|have been|have just been|just get|be just|be then|be also)"


def about(what: Ref, deeds: Told) -> Told | None:
    """The subject goes in the place of `DOER`. After its first statement, it is something that has come up."""
    if is_player(what) or all(isinstance(statement, Is) for statement in deeds):
        return None
    leaves = any(isinstance(node, Pattern) and node.origin for node in walk(deeds))
    if leaves and isinstance(what, Both) and any(map(is_player, what.parts)):
        return None
    if what == THEM and any(map(_is_a_players_too, deeds)):
        return None
    told: list[Statement] = []
    if isinstance(what, Some) and any(isinstance(it, Use) and it.said("times") for it in deeds):
        told, what = [Has(None, what)], again(what)
    for statement in deeds:
        is_of_a_permanent = isinstance(statement, Attack | Block) or getattr(statement, "pattern", ENTERS).origin
        if isinstance(statement, Do) and statement.source == DOER:
            statement = statement.but(effect=substitute(statement.effect, DOER, again(what)))
        if (
            isinstance(statement, Do)
            and isinstance(several := statement.effect, Sequence)
            and DOER in walk(several.steps[0])
        ):
            later = substitute(several.steps[1:], DOER, again(what))
            statement = statement.but(effect=several.but(steps=(several.steps[0], *later)))
        if isinstance(statement, Use) and statement.what == DOER and is_an_ability(what):
            told += work_of(what, statement)
            continue
        filled = substitute(statement, DOER, expecting(what, permanent()) if is_of_a_permanent else what)
        told.append(filled)
        what = again(what) if filled != statement else what
    return tuple(told)


def _is_a_players_too(deed: Statement) -> bool:
    """Then "they" is the player."""
    return isinstance(deed, Slays) or isinstance(deed, Block) and deed.blockers == DOER and deed.attacker is not None


def _happens(pattern: Pattern) -> Told | None:
    is_an_action = pattern.kind in (Kind.ATTACK, Kind.BLOCK, Kind.CAST, Kind.PLAY)
    return None if is_an_action else (Happens(pattern),)


def _befalls(happening: Pattern) -> Told | None:
    return None if happening.lead == "player" else _happens(happening.about(DOER))


def by_nobody(told: Told | None) -> Told | None:
    return told and tuple(it.but(who=None) if isinstance(it, Use | Do | Wish) else it for it in told)


def suffered(deeds: Told, means: Use) -> Told | None:
    use = with_its_text(means, deeds)
    return by_nobody(by_means_of(deeds, use)) if use else None


def _own_doing(move: Told) -> Told | None:
    """The thing does what a player would do with it."""
    if any(isinstance(it, Use | Timing) for it in move):
        return None
    unowned = tuple(it.but(who=None) if isinstance(it, Do | Wish) else it for it in move)
    return by_means_of(unowned, Use(None, DOER))


def _own_deed(deed: Effect) -> Told | None:
    effect = plain(About(DOER, deed))
    return (Do(None, effect),) if effect else None


def kill(victim: Ref) -> tuple[Happens]:
    return (
        Happens(
            by_player(Kind.LOSE, player=victim) if is_player(victim) else DIES.about(expecting(victim, permanent()))
        ),
    )


def _at_the_word_of(deed: Told, means: Use) -> Told | None:
    """ "From" has too many other uses, unless a card that is named can do that."""
    text = text_in(means.what)
    is_able = all(isinstance(it, Do) and counterparts(it.effect, text) for it in deed)
    return suffered(deed, means) if text and is_able else None


def _transforming_into(card: Filter) -> Told | None:
    named = card_in(card)
    return (Do(None, Transform(DOER)), Is(DOER, (named,))) if named and len(named.card.faces) > 1 else None


def _and_later(deeds: Told, deed: Told, timing: Told) -> Told | None:
    """A moment that only the first deed leads up to is said of the second. A turn may be said of both."""
    moment = timing[-1]
    is_within = isinstance(moment, InResponse | After | Before | JustBefore) or isinstance(moment, At) and moment.step
    return deeds + timing + deed if is_within else None


def _striking(spell: Ref, victim: Ref) -> Told | None:
    is_aimed = is_a_spell(spell) and targeting(text_in(spell)).topic
    return (Play(None, spell, (Wish("effect", Affect(victim)),)),) if is_aimed else None


def _copying_by_itself(what: Ref, original: Ref) -> Told | None:
    own = tuple(it for it in text_in(what) if isinstance(it, Activated))
    is_able = any(isinstance(node, BecomeCopy) for node in walk(own))
    return (Activate(None, what, (Wish("target", original),)),) if is_able else None


def _sweeping(spell: Ref) -> Told | None:
    sweeps = is_a_spell(spell) and any(isinstance(node, All) for node in walk(text_in(spell)))
    return (Recap(Play(None, spell)),) if sweeps else None


def _resolving_so(spell: Ref, manner: Told) -> Told | None:
    cast = ridden((Play(None, spell),), manner) if is_a_spell(spell) else None
    return cast and (*cast, After())


def _foreseen(deed: Told) -> Told | None:
    match deed:
        case (Happens(pattern=pattern),):
            return (Expected(pattern),)
        case (After(what=what),):
            return (InResponse(what),)
        case (Use() as use, *results) if all(isinstance(it, Expected) for it in results):
            return (use, KeepsPriority())
    return None


def _is_finite(token: Token) -> bool:
    return token.inflected and not token.word.endswith("ing")


phrase("told", "{objects} [then|also|both|all|each] {deeds_told}", about)
phrase("deeds_told", "{deed_told}")
phrase("deeds_told", "{deed_told} {timing}", lambda deed, timing: timing + deed, cost=1)
phrase("deeds_told", f"{{deeds_told}} {AND} {{deed_told}} {{timing}}", _and_later, cost=1)
phrase(
    "told", "{object} (happen|go off|come down|go through)", lambda it: (Play(None, it),) if is_a_spell(it) else None
)
phrase(
    "deeds_told",
    f"{{deeds_told}} {AND} [{{timing}}] {{deed_told}}",
    lambda deeds, when, deed: deeds + (when or ()) + deed,
    cost=1,
)
phrase("deed_told", "{deed_told} [,] {adjunct}", lambda deed, adjunct: ridden(deed, by_nobody(adjunct) or ()), cost=1)
phrase(
    "deed_told",
    "{deed_told} [,] {manner}",
    lambda deed, manner: ridden(deed, manner) if isinstance(deed[-1], Use) else None,
    cost=1,
)
phrase(
    "deed_told",
    "{deed_told} (once|for the first time)",
    lambda deed: deed if all(isinstance(it, Happens) for it in deed) else None,
)
phrase(
    "deed_told",
    "{deed_told} (again|[for] a second time|for the second time|once more)",
    lambda deed: (Again(it.pattern),) if len(deed) == 1 and type(it := deed[0]) is Happens else None,
)
phrase("deed_told", "be (going to|gonna|about to) {deed_told}", _foreseen)
phrase(
    "deed_told",
    "(have|be|do|will|then|also|now|just|already|end up|wind up|finally) {deed_told}",
    cost=3,
)
phrase("deed_told", "would {deed_told}", unsettled, cost=8)
phrase("deed_told", "had {deed_told}", beforehand, cost=-2)
phrase("deed_told", "(later|eventually) {deed_told}", lambda deed: (Later(), *deed), cost=2)
phrase("deed_told", "{deed_told} (as a result|in the process|successfully|as well|too|instead)", cost=2)
phrase("deed_told", "{deed_told} (with|using|via|thanks to|due to|because of|as a result of) {means}", suffered, cost=3)
phrase("deed_told", "{deed_told} (from|off|off of) {means}", _at_the_word_of, cost=3)

phrase("deed_told", "{happening}", _befalls, cost=3)
phrase("told", "{bare_event}", _happens, cost=3)
phrase("move", "{happening}", lambda it: _happens(it.about(DOER)) if it.lead == "player" else None, cost=6)
phrase("deed_told", "{deed}", _own_deed, cost=4)
phrase("deed_told", "{move}", _own_doing, opens=_is_finite, cost=4)
phrase("deed_told", "untap", (Happens(Pattern(Kind.UNTAP, subject=DOER)),), cost=2)

phrase("deed_told", "(flip|flip over|transform)", (Do(None, Transform(DOER)),), cost=2)
phrase(
    "deed_told", "(get|become) <tapped|untapped>", lambda how: (Do(None, (Tap if how == "tapped" else Untap)(DOER)),)
)
phrase("deed_told", "(resolve|finish resolving)", (After(DOER),))
phrase("deed_told", BEGINS_RESOLVING, (Resolving(DOER, strict=False),))
phrase("deed_told", "(go|be put|be placed|get put) (on|onto) the stack", (KeepsPriority(DOER),))
phrase("deed_told", f"{GET} (revealed|drawn|flipped off the top)", (Wish("next card", DOER),))
phrase("deed_told", f"{GET} milled", (Wish("next card", DOER), Happens(Pattern(Kind.MILL, subject=DOER))))
phrase(
    "deed_told",
    "(flip|reveal|hit|turn over) {object}",
    lambda card: (Use(None, DOER, (Wish("next card", card),)),),
    cost=2,
)
phrase("deed_told", "(flip|transform) back", (Is(DOER, (Transformed(),)), Do(None, Transform(DOER))))
phrase("deed_told", "(flip|transform|turn) [back|over] (into|to) {card}", _transforming_into)
phrase("deed_told", "have {objects} on it", lambda worn: (Is(DOER, (Wearing(worn),)),), cost=2)
phrase("told", "{object} (hit|land on|go off on) {objects}", _striking)
phrase("told", "{object} {manner} (resolve|happen|go off)", _resolving_so, cost=2)
phrase("deed_told", f"(regenerate [itself]|{GET} regenerated)", (Do(None, Regenerate(DOER)),), cost=1)
phrase("deed_told", "cascade into {object}", lambda card: (Wish("next card", card, DOER),))
phrase("told", "{object} (destroy|kill|wipe|exile|clear|hit) (everything|the board|the table)", _sweeping)
phrase("told", "{object} (become|turn into) a copy of {object}", _copying_by_itself, cost=-6)
phrase("gerund_deed", "{deed_told}", opens=is_a_gerund)
phrase("deed_told", "{deed_told} (after|upon) {gerund_deed}", lambda second, first: first + second, cost=1)
phrase(
    "told",
    "(after|upon) {gerund_deed} [,] {objects} {deeds_told}",
    lambda first, what, second: about(what, first + second),
    cost=1,
)
phrase(
    "told",
    "{told} {earlier}",
    lambda told, _: (Earlier(told),) if all(isinstance(it, Do) for it in told) else None,
    cost=3,
)

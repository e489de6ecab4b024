"""The card that a move is made with: "with Shock", "to Viscera Seer", "off its trigger"."""

from typing import TypeGuard

from engine.grammar.references import IT
from engine.model.abilities import Activated, Keyword, Static, Triggered, Unread
from engine.model.casting import Muster
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Search
from engine.model.events import Pattern
from engine.model.filters import Among
from engine.model.node import map_children, substitute, walk
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some, Target, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Called, IsCard, Whose, card_in
from engine.scenario.discourse import is_bare
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_in
from engine.scenario.resolvers.means import only_helps, ways_to_cast
from engine.scenario.resolvers.payments import MANA_SOURCES
from engine.scenario.statements import (
    Activate,
    Do,
    Expected,
    Happens,
    Has,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, counterparts
from engine.scenario.wording.actions import Told, Wishes, again, target
from engine.scenario.wording.actions.adjuncts import other_than_wishes, ridden, timed, wishes_in
from engine.scenario.wording.actions.triggers import is_an_ability
from engine.scenario.wording.actions.unnamed_spells import with_its_text
from engine.scenario.wording.joining import AND, by


def _could_serve(use: Use, wishes: Wishes) -> bool:
    """An Aura or Equipment after "with" may be what something wears, so it must be able to do what is said."""
    text = text_in(use.what)
    if isinstance(use.what, Some) and not text and "creature" in types_of(use.what.filter):
        return False
    if isinstance(use.what, Some) and use.what.filter.plural and "land" in types_of(use.what.filter):
        return False
    is_worn = any(isinstance(it, Keyword) and it.name in ("enchant", "equip") for it in text)
    return not is_worn or all(counterparts(wish.value, text) for wish in wishes if isinstance(wish.value, Effect))


def _is_sure_to_serve(use: Use, move: Told) -> bool:
    """ "For" and "from" have too many other uses to be taken on trust."""
    text, effects = text_in(use.what), [it.effect for it in move if isinstance(it, Do)]
    is_known = bool(text) or isinstance(use.what, Pronoun) and use.what.filter.noun == "anything"
    return is_known and not any(isinstance(it, Search) for it in effects) and not isinstance(move[0], Use)


def _cast_with(play: Play, use: Use) -> Told | None:
    """What a card is cast "with" may let it be cast, pay for it, be one of its targets or be its own trigger."""
    text = text_in(use.what)
    if use.wishes or play.said("cascade") or use.what == IT and use.which not in (None, "triggered", "mana"):
        return None
    if use.which == "triggered" and any(wish.topic == "target" for wish in play.wishes) and not text:
        aims = tuple(it for it in play.wishes if it.topic == "target")
        is_anothers = card_in(getattr(play.what, "filter", Filter())) and not targeting(text_in(play.what)).topic
        is_anothers = is_anothers and not any(isinstance(it, Unread) for it in walk(text_in(play.what)))
        rest = tuple(it for it in play.wishes if it not in aims)
        return (play.but(wishes=rest), use.but(wishes=aims)) if is_anothers else (play,)
    parts = use.what.parts if isinstance(use.what, Both) else (use.what,)
    words = [getattr(it, "filter", Filter()) for it in parts]
    if not play.said("effect") and all(is_bare(it) or MANA_SOURCES & types_of(it) for it in words):
        return ridden((play,), (Wish("through", use.what),))
    if (
        ways_to_cast(text)
        or only_helps(text)
        or any(isinstance(it, AddMana) for it in walk(tuple(map(text_in, parts))))
    ):
        return ridden((play,), (Wish("through", use.what),))
    return ridden((play,), (Wish("fighter", use.what),)) if _has_two_targets(play) else None


def _as_part_of_its_cost(thing: Ref, use: Activate) -> Wish:
    """A land or a Treasure is there for its mana, unless the card could take it as it is."""
    costs = tuple(it.cost for it in walk(text_in(use.what)) if isinstance(it, Activated))
    is_just_mana = costs and not any(isinstance(node, Some | Muster) for node in walk(costs))
    is_a_source = MANA_SOURCES & types_of(getattr(thing, "filter", Filter()))
    return Wish("mana from" if is_just_mana and is_a_source else "untargeted", thing)


def _taps_others(use: Use) -> bool:
    costs = tuple(it.cost for it in text_in(use.what) if isinstance(it, Activated))
    return any(isinstance(it, Tap) and isinstance(it.what, Some) for it in walk(costs))


def by_means_of(move: Told, use: Use) -> Told | None:
    """The card is used so as to do what the move says, and what the move says will happen is expected to."""
    if isinstance(move[0], Activate) and len(move) == 1 and move[0].which != "morph" and not is_a_spell(use.what):
        return None if use.which or use.wishes else ridden(move, (_as_part_of_its_cost(use.what, move[0]),))
    if len(move) == 1 and type(move[0]) is Use and _taps_others(move[0]) and not (use.which or use.wishes):
        return (move[0].but(wishes=(*move[0].wishes, Wish("payment", Tap(use.what)))),)
    if isinstance(move[0], Play) and len(move) == 1:
        return _cast_with(move[0], use)
    if not all(isinstance(it, Do | Wish | Happens) for it in move) or is_player(use.what):
        return None
    if not (known := with_its_text(use, move)):
        return None
    use = known
    happenings = [it.pattern for it in other_than_wishes(move) if isinstance(it, Happens)]
    objects = tuple(Wish("effect", Affect(it.subject)) for it in happenings if it.subject)
    if len(happenings) != len(other_than_wishes(move)) or not _could_serve(use, wishes_in(move)):
        return None
    return (use.but(wishes=use.wishes + wishes_in(move) + objects), *map(_expected, happenings))


def _expected(happening: Pattern) -> Expected:
    """What is killed may go elsewhere than to the graveyard."""
    is_a_death = (happening.origin, happening.destination) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)
    if any(isinstance(it, Among) for it in walk((happening.subject,))):
        happening = happening.but(subject=IT)
    return Expected(happening.but(destination=None) if is_a_death else happening)


def _paid_to(move: Told, use: Use) -> Told | None:
    is_payment = all(isinstance(it, Do) for it in move) and not is_player(use.what)
    return (use.but(wishes=wishes_in(move, "payment") + use.wishes),) if is_payment else None


def _to_itself(move: Told) -> Told | None:
    paid = getattr(getattr(move[0], "effect", None), "what", None)
    return _paid_to(substitute(move, paid, IT.but(reflexive=True)), Use(DOER, paid)) if isinstance(paid, Ref) else None


def _by_its_own_text(move: Told) -> Told | None:
    """ "Sacrifice it to its own trigger": the thing is the cause, and what befalls it befalls "itself"."""
    deed = move[0] if len(move) == 1 else None
    if not isinstance(deed, Do) or not isinstance(what := getattr(deed.effect, "what", None), Ref):
        return None
    return by_means_of((substitute(deed, what, IT.but(reflexive=True)),), Use(DOER, what))


def _between(move: Told, fighters: Ref) -> Told | None:
    """ "I cast Prey Upon with my Giant and their Bears"."""
    is_a_pair = isinstance(fighters, Both) and len(fighters.parts) == 2
    return (
        ridden(move, target(fighters)) if is_a_pair and isinstance(move[0], Use) and _has_two_targets(move[0]) else None
    )


def _has_two_targets(use: Use) -> bool:
    return len({it.label for it in walk(text_in(use.what)) if isinstance(it, Target)}) > 1


def _once_more(move: Told, use: Use) -> Told | None:
    """ "They hit it with Shock and then with Bolt"."""
    first = move[0]
    if len(move) > 1 or type(first) is not Use or [wish.topic for wish in first.wishes] != ["effect"]:
        return None
    (wish,) = first.wishes
    return (first, use.but(wishes=(wish.but(value=map_children(wish.value, again)),)))


def _is_a_means(how: object) -> TypeGuard[Use]:
    return isinstance(how, Use) and not (isinstance(how, Play) and how.what == IT)


def _having_it(source: Ref, move: Told) -> Told | None:
    """ "I have my Sorcerer ping it"."""
    abilities = tuple(it for it in walk(text_in(source)) if isinstance(it, Activated))
    return by_means_of(move, Use(DOER, source)) if abilities and isinstance(move[0], Do | Happens) else None


def _in_the_face_of(move: Told, word: str, obstacle: Ref) -> Told | None:
    """A spell is cast "through" or "into" a permanent that might stop it. One's own card may also be cast next."""
    text = text_in(obstacle)
    is_in_the_way = any(isinstance(it, Static | Triggered) for it in text) and not is_a_spell(obstacle)
    is_theirs = any(isinstance(it, Whose) and it.who != YOU for it in walk(obstacle))
    serves = not is_theirs and (ways_to_cast(text) or any(isinstance(it, AddMana) for it in walk(text)))
    is_a_play = isinstance(move[0], Play | Activate) and (is_theirs or word != "into")
    return (Has(None, obstacle, Zone.BATTLEFIELD), *move) if is_a_play and is_in_the_way and not serves else None


def _known_by_its_effect(spell: Filter, effect: Effect) -> Told | None:
    """ "A spell that deals 3 damage to Nico", where card language would have a target."""
    is_of_this_game = any(isinstance(it, Called | IsCard | Whose | All) for it in walk(effect))
    if not is_of_this_game or any(isinstance(it, Target) for it in walk(effect)) or card_in(spell):
        return None
    use = with_its_text(Play(DOER, Some(spell)), (Do(DOER, effect),))
    return (use.but(wishes=(Wish("effect", effect),)),) if use and text_in(use.what) else None


def _using(what: Ref) -> Use | None:
    return None if is_player(what) or is_an_ability(what) else Use(DOER, what)


phrase("means", "{object}", _using)
phrase("means", "{ability_of}", cost=-2)

phrase(
    "move",
    "{move} (with|using|via|through|off|off of|due to|thanks to|because of|by using) {means}",
    by_means_of,
)
phrase(
    "move",
    "{move} by {move}",
    lambda move, how: by_means_of(move, how[0]) if len(how) == 1 and _is_a_means(how[0]) else None,
    cost=2,
)
phrase("move", "{move} [right|straight] <through|into|past> {object}", _in_the_face_of, cost=-3)
phrase("move", "{move} to {means}", _paid_to, cost=2)
phrase("move", "{move} (and|then|, then|and then|, and then) [again] with {means}", _once_more, cost=1)
phrase(
    "move",
    "{move} (for|from) {means}",
    lambda move, use: by_means_of(move, use) if _is_sure_to_serve(use, move) else None,
    cost=1,
)

phrase(
    "moves",
    "{move} {timing} <through|into|past> {object}",
    lambda move, when, word, it: (
        (told := _in_the_face_of(move, word, it)) and (then := timed(when, move)) and (told[0], *then)
    ),
)
phrase(
    "moves",
    "{move} {timing} (with|using|via|through|thanks to|because of) {means}",
    lambda move, when, use: timed(when, by_means_of(move, use)),
    cost=2,
)
phrase(
    "moves",
    f"{{moves}} {AND} {{move}} {{timing}} (with|using|via) {{means}}",
    lambda moves, move, when, use: (last := timed(when, by_means_of(move, use))) and moves + last,
    cost=3,
)
phrase("bare_move", "{move}", opens=lambda token: not token.inflected)
phrase("move", "(have|make|let) {object} {bare_move}", _having_it, cost=-4)
phrase("move", "{move} (to|for|with) (its own ability|itself)", _to_itself, cost=-3)
phrase("move", "{move} (to|for|with|using) its own [etb] (trigger|triggered ability|effect)", _by_its_own_text, cost=-2)
phrase("move", "{move} (with|using) {objects}", _between)
phrase(
    "told",
    "(with|using|for|via) {means} , {player} {move}",
    lambda use, who, move: (told := by_means_of(move, use)) and by(who, told),
    cost=2,
)
phrase("casting", "a {nominal} (that|which) [would] {effect_told}", _known_by_its_effect, cost=-3)

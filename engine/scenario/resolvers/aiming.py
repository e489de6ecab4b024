"""Tying down the words for what a card is used on, with what its text says of such a thing."""

from typing import Any, TypeGuard

from engine.grammar.references import THEY
from engine.model.abilities import Triggered, Unread
from engine.model.effects.life import Damage
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy
from engine.model.filters import (
    HasType,
    permanent,
)
from engine.model.node import walk
from engine.model.references import (
    Both,
    Pronoun,
    Some,
    is_player,
)
from engine.model.terms import Filter, Ref
from engine.model.types import CREATURE_TYPES
from engine.model.zones import Zone
from engine.scenario.descriptions import From, Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.language import expecting
from engine.scenario.likeness import is_permanent
from engine.scenario.referring import things
from engine.scenario.resolvers.aims import (
    Aim,
    is_a_copy,
    is_a_spell,
    particular,
    text_of,
)
from engine.scenario.scenario import Entity, Latest, Person


def aimed_at(words: Ref, aim: Aim, source: Ref | None, user: Person | None, discourse: Discourse) -> Any:
    """The things that a source is used on. A spell is not used on itself, nor is "it" the source if it can be more."""
    if isinstance(words, Both):
        return discourse.mention(Both(tuple(aimed_at(part, aim, source, user, discourse) for part in words.parts)))
    is_in_play = isinstance(source, Entity) and is_permanent(discourse.items[source.number].description)
    if source and is_in_play and isinstance(words, Pronoun) and words.reflexive and not is_player(words):
        return discourse.mention(source)
    if aim.zone is Zone.STACK and _may_be_the_last_spell(words, source, user, discourse):
        return discourse.last_used and discourse.mention(discourse.last_used)
    if isinstance(words, Latest) and is_a_copy(words) and aim.zone is Zone.STACK and aim.nouns == {"spell"}:
        words = words.but(filter=words.filter.but(noun="spell"))
    if len(nouns := aim.nouns - {"player", "ability"}) == 1 and nouns <= {"permanent", "spell"}:
        words = expecting(words, Filter("spell" if "spell" in nouns else "permanent"))
    if "ability" in aim.nouns and aim.zone is Zone.STACK and _names_its_source(words, aim, discourse):
        owner = things(words, discourse, None, None, ((source,) if source else ()) + _idle(words, discourse))
        return owner if isinstance(owner, Latest) else Latest(Filter("ability", (From(owner),)))
    if isinstance(words, Some) and not card_in(words.filter) and words.filter.tests and not is_player(words):
        words = words.but(filter=words.filter.that(*(it for it in aim.sought if it not in words.filter.tests)))
    if aim.is_single and aim.topic == "target" and _is_a_new_plural(words, discourse):
        words = words.but(filter=words.filter.but(plural=False))
    if "spell" in aim.nouns and not aim.zone and aim.topic == "target" and is_a_spell(words):
        aim = aim._replace(zone=Zone.STACK)
    is_said_whose = any(isinstance(node, Whose) for node in walk(words)) and Zone.BATTLEFIELD in aim.places
    if (
        len(aim.places) > 1
        and not is_said_whose
        and (isinstance(words, Some) or isinstance(words, Pronoun) and not discourse.known(words.filter))
    ):
        aim = aim._replace(zone=discourse.settle(aim.places))
    is_spell = isinstance(source, Entity) and discourse.items[source.number].zone is not Zone.BATTLEFIELD
    is_spell &= not (is_in_play and aim.topic == "untargeted" and aim.zone is None and source in discourse.played)
    others = any(entity != source for ref, _ in discourse.mentioned for entity in entities_in(ref))
    is_named = isinstance(words, Pronoun) and (card_in(words.filter) or words.reflexive)
    unlike: tuple[Ref, ...] = (source,) if source and (is_spell or others and not is_named) else ()
    if aim.types & {"creature", "artifact", "enchantment"} == {"creature"} and not is_named:
        unlike += tuple(it for sort in ("aura", "equipment") for it in discourse.known(permanent(sort)))
    holder = discourse.opponent_of(user) if user and aim.theirs and aim.zone else user if aim.own else None
    is_hostile = any(isinstance(it, Destroy | Damage | Counter) for it in walk(text_of(source, discourse)))
    words = _whoever_has_it(words, user, discourse) if aim.topic == "target" and is_hostile and not aim.own else words
    known = len(discourse.items)
    found = particular(words, discourse, holder, aim.zone, unlike, aim.topic in ("pick", "untargeted", "host"))
    if aim.own and aim.zone is Zone.GRAVEYARD and user:  # Another player's card is not likely to be meant.
        discourse.strain += 2 * any(it.holder not in (None, user) for it in discourse.items[known:])
    return found


def _whoever_has_it(words: Ref, user: Person | None, discourse: Discourse) -> Ref:
    """In "Alice Murders their creature", that may be another player's, if one is known to have such a thing."""
    if not isinstance(words, Pronoun) or card_in(words.filter) or user is None or user == discourse.asker:
        return words
    anyones = words.filter.without(Whose)
    if Whose(THEY) not in words.filter.tests:
        return words
    holders = dict.fromkeys(discourse.items[it.number].holder for it in discourse.known(anyones))
    others = (words.but(filter=anyones.that(Whose(it))) for it in holders if it not in (None, user, discourse.asker))
    meant: Ref = discourse.settle([words, *others])
    return meant


def _may_be_the_last_spell(words: Ref, source: Ref | None, user: Person | None, discourse: Discourse) -> bool:
    """In "he counters my Giant, and I Negate that", the talk is of the Giant, but the counterspell may be meant."""
    last = discourse.last_used
    if not (isinstance(words, Pronoun) and is_bare(words.filter) and isinstance(last, Entity) and last != source):
        return False
    is_a_reply = last in discourse.played and discourse.items[last.number].holder not in (None, user)
    if not is_a_reply or len(discourse.played - {source}) > 1:
        return is_a_reply and bool(discourse.settle([True, False]))
    holders = {it.holder for it in discourse.items if it.zone is Zone.STACK}
    return holders == {user} or bool(holders) and bool(discourse.settle([True, False]))


def _is_a_new_plural(words: Ref, discourse: Discourse) -> TypeGuard[Pronoun]:
    """ "My Bears", as the one target of something, is one creature."""
    if not isinstance(words, Pronoun) or not words.filter.plural or is_bare(words.filter):
        return False
    return any(
        isinstance(it, HasType) and it.word in CREATURE_TYPES for it in words.filter.tests
    ) and not discourse.known(words.filter)


def _names_its_source(words: Ref, aim: Aim, discourse: Discourse) -> bool:
    """ "I Stifle their fetch land" is aimed at its ability."""
    if not isinstance(words, Some | Pronoun) or words.filter.noun in ("ability", "spell", "player"):
        return False
    meant = discourse.known(words.filter) if words.filter.tests else entities_in(discourse.last_used)
    return "spell" not in aim.nouns or any(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in meant)


def _idle(words: Ref, discourse: Discourse) -> tuple[Ref, ...]:
    """The cards that "it" is not, for they have nothing that could be on the stack."""
    if not isinstance(words, Pronoun) or not is_bare(words.filter):
        return ()
    cards = (Entity(at) for at, it in enumerate(discourse.items) if card_in(it.description))
    others = (it for it in cards if it != discourse.last_used and it not in discourse.played)
    return tuple(
        it for it in others if not any(isinstance(node, Triggered | Unread) for node in walk(text_of(it, discourse)))
    )

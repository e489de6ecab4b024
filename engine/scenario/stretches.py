"""What "it", "he" or "they" may be when nothing that has been named suits it."""

import re

from engine.model.filters import (
    ANYTHING,
    CREATURE,
    HasType,
)
from engine.model.node import walk
from engine.model.terms import Filter, Ref
from engine.scenario import descriptions as said
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    Discourse,
    entities_in,
    together,
)
from engine.scenario.likeness import TOKEN, makes
from engine.scenario.recalling import recall
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import Use

_TOKENS = Filter("permanent", (TOKEN,), plural=True)
_PLURAL = re.compile(r"^(?!.*(,| of | the )).*[^sui']s$")


def at_a_stretch(words: Filter, discourse: Discourse, unlike: tuple[Ref, ...]) -> Ref:
    """Something that play has made, a creature that is "he", two things that were named apart, or a player."""
    made = [ref for ref, _ in discourse.mentioned if isinstance(ref, Latest) and ref.filter.plural == words.plural]
    if made and said.Personified() not in words.tests:
        return made[-1]
    if said.Personified() in words.tests and (creature := recall(CREATURE.that(said.Implied()), discourse)):
        discourse.strain += 2 + (creature not in walk(tuple(discourse.story)))
        discourse.personified.update(entities_in(creature))
        return creature
    loosest = Filter() if discourse.is_asking or discourse.fitting(Filter()) else ANYTHING
    if words.noun == "permanent" and not words.plural and (other := recall(loosest, discourse)):
        discourse.strain += 2
        return other
    if words.plural and (named := _named_in_the_plural(words, discourse, unlike)):
        return named
    if words.plural and words.noun == "permanent" and discourse.touched.intersection(makers_of(_TOKENS, discourse)):
        return discourse.mention(Latest(_TOKENS))
    is_a_subject = words.plural and (words.noun == "permanent" or not discourse.subjects) and not discourse.doer
    if is_a_subject and len(pair := discourse.fitting(words.but(noun="permanent"))) == 2:
        discourse.strain += 2
        return discourse.mention(together(pair))
    if words.plural and discourse.subjects and not (discourse.is_asking and words.noun == "permanent"):
        return discourse.they(discourse.doer)
    raise Unresolved('I can\'t tell what "it" or "them" means here.')


def makers_of(words: Filter, discourse: Discourse) -> list[Entity]:
    is_plain = words.noun == "permanent" and discourse.has_begun
    return [Entity(at) for at, item in enumerate(discourse.items) if is_plain and makes(item, words)]


def _named_in_the_plural(words: Filter, discourse: Discourse, unlike: tuple[Ref, ...]) -> Ref | None:
    """One card of Llanowar Elves is "they", unless a player is."""
    cards = [(it, card_in(discourse.items[it.number].description)) for it in discourse.fitting(words, unlike)]
    plural = [it for it, card in cards if card and "creature" in card.traits.types and _PLURAL.search(card.traits.name)]
    is_named_beside = (discourse.named.get(card) == discourse.sentence for it, card in cards if card and it in plural)
    if len(plural) != 1 or discourse.is_asking and any(is_named_beside) and not discourse.touched:
        return None
    holder = discourse.items[plural[0].number].holder
    is_hit = any(isinstance(it, Use) and it.who != holder and plural[0] in walk(it.wishes) for it in discourse.story)
    is_no_player = HasType("creature") in words.tests or discourse.doer not in (None, discourse.asker)
    if not (is_no_player and not discourse.is_asking) and discourse.settle([True, False]):
        return None
    discourse.strain += not (is_hit if discourse.is_asking else is_no_player)
    return discourse.mention(plural[0])

"""Which of the things that have come up some words look back to."""

from collections.abc import Sequence
from itertools import chain

from engine.model.effects.stack import CopySpell, Counter
from engine.model.filters import ANYTHING, HasType, Other
from engine.model.node import walk
from engine.model.references import Both
from engine.model.terms import Filter, Ref
from engine.scenario import descriptions as said
from engine.scenario.clues import ends_its_name, is_named_for, makes_copies, speaks_of_others
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, Mentions, entities_in, is_bare, together
from engine.scenario.likeness import TOKEN, is_permanent, makes, takes_control
from engine.scenario.scenario import Entity, Latest, Person
from engine.scenario.statements import Action, Activate, Use
from engine.scenario.told_effects import Imitate

Recent = list[tuple[Entity, int]]
"""Each mention of an item with the number of its sentence, the latest first."""

NEW_TOKEN = Latest(Filter("permanent", (TOKEN, said.Arrived())))
AS_A_TOKEN = ("embalm", "eternalize", "encore")
_CREATURE = HasType("creature")


def recall(words: Filter, discourse: Discourse, holder: Person | None = None, unlike: Sequence[Ref] = ()) -> Ref | None:
    """What was mentioned last that fits. Of several in one sentence, any might be meant."""
    if words.plural:
        return _them(words, discourse) if is_bare(words) else _all_such(words, discourse)
    fitting = discourse.fitting(words, unlike)
    if said.Original() in words.tests:
        fitting = _acted_on(fitting, discourse)
    if nth := next((test for test in words.tests if isinstance(test, said.Nth)), None):
        return _in_place(nth.place, fitting, discourse)
    mentioned = _in_the_order_said(discourse) if is_bare(words) else discourse.mentioned
    recent = _recent(words, fitting, mentioned)
    likely = _likely(words, recent, holder, discourse)
    if is_bare(words) and recent and (made := _made_since(words, mentioned, recent[0][1], discourse)):
        return discourse.mention(made)
    if is_bare(words) and _is_its_token(words, likely, discourse):
        return discourse.mention(NEW_TOKEN)
    if is_bare(words) and _is_its_copy(words, discourse):
        return discourse.mention(Latest(ANYTHING.that(said.IsCopy())))
    if is_bare(words) and (source := _countered_ability(words, discourse)):
        return discourse.mention(Latest(Filter("ability", (said.From(source),))))
    if not likely:
        return None
    meant = _it(likely, recent, discourse) if is_bare(words) else discourse.settle(discourse.distinct(likely))
    return discourse.mention(meant)


def _acted_on(fitting: list[Entity], discourse: Discourse) -> list[Entity]:
    aims = list(walk(tuple(it.wishes for it in discourse.story if isinstance(it, Use))))
    acted_on = [entity for entity in fitting if entity in discourse.touched and entity != discourse.last_used]
    return [entity for entity in acted_on if entity in aims] or acted_on


def _in_place(place: int, fitting: list[Entity], discourse: Discourse) -> Ref | None:
    """ "The third" counts among those that were listed together, if there are enough. With 0, it is the last listed."""
    lists = [entities_in(ref) for ref, _ in discourse.mentioned if isinstance(ref, Both)]
    listed = [it for it in fitting if any(it in group for group in lists) and it != discourse.last_used]
    is_of_one_sort = len({card_in(discourse.items[it.number].description) for it in fitting}) == 1
    among = listed if not place or place <= len(listed) and not is_of_one_sort else fitting
    return discourse.mention(among[place - 1]) if max(place, 1) <= len(among) else None


def _in_the_order_said(discourse: Discourse) -> Mentions:
    """In "Does it die if Hill Giant blocks?", the Giant is less likely to be "it" than what came up before."""
    if not discourse.said_later:
        return discourse.mentioned
    last = max((at for _, at in discourse.mentioned if at < discourse.sentence), default=discourse.sentence)
    ordered = []
    for place, (ref, at) in enumerate(discourse.mentioned):
        cards = (card_in(discourse.items[it.number].description) for it in entities_in(ref))
        is_late = at == discourse.sentence and not discourse.said_later.isdisjoint({place, *cards})
        ordered.append((ref, last - 1 if is_late else at))
    return ordered


def _recent(words: Filter, fitting: list[Entity], mentioned: Mentions) -> Recent:
    refs = ((ref, at) for ref, at in reversed(mentioned) if isinstance(ref, Entity) or not is_bare(words))
    recent = sorted(((it, at) for ref, at in refs for it in entities_in(ref) if it in fitting), key=lambda it: -it[1])
    return [pair for pair in recent if pair[0] != recent[0][0]] if Other() in words.tests else recent


def _likely(words: Filter, recent: Recent, holder: Person | None, discourse: Discourse) -> list[Entity]:
    """One that was brought in by these very words is likelier than a card that merely fits them."""
    last = [entity for entity, at in recent if at == recent[0][1]]
    likely = list(dict.fromkeys(last if is_bare(words) else (entity for entity, _ in recent)))
    likely = [entity for entity in likely if holder and _may_be_held(entity, holder, discourse)] or likely
    items = {entity: discourse.items[entity.number] for entity in likely}
    kinds = {test for test in words.tests if isinstance(test, HasType | said.Sized)} - {_CREATURE}
    if kinds and not is_bare(words):
        described = [it for it in likely if kinds <= set(items[it].description.tests)]
        return described or [it for it in likely if is_named_for(kinds, items[it])] or likely
    if not is_bare(words) and any(not card_in(it.description) for it in items.values()):
        likely = [it for it in likely if not speaks_of_others(words, items[it])]
    if words.tests == (_CREATURE,) and likely and not card_in(items[likely[0]].description):
        likely = [it for it in likely if not card_in(items[it].description)]
    return likely and _in_focus(likely, last, discourse.last_it)


def _may_be_held(entity: Entity, holder: Person, discourse: Discourse) -> bool:
    takers = (takes_control(discourse.items[it.number].description) for it in discourse.touched)
    return discourse.items[entity.number].holder == holder or entity in discourse.touched and any(takers)


def _in_focus(likely: list[Entity], last: list[Entity], last_it: Entity | None) -> list[Entity]:
    """The one that the `last` sentence speaks of most, if it was "it" there or else was named last."""
    focus = last_it if last_it and last_it in likely else likely[0]
    return [focus] if all(last.count(focus) > last.count(it) > 0 for it in likely if it != focus) else likely


def _it(likely: list[Entity], recent: Recent, discourse: Discourse) -> Entity:
    """At a stretch it is something less prominent, or from the sentence before."""
    sentences = list(dict.fromkeys(at for _, at in recent))[:2]
    before = [entity for entity, at in recent if at in sentences and discourse.looks_far]
    meant: Entity = discourse.settle(discourse.distinct(list(dict.fromkeys([*likely, *before]))))
    is_late = card_in(discourse.items[meant.number].description) in discourse.said_later
    discourse.strain += (meant not in likely) * (1 + is_late)
    discourse.last_it = meant
    discourse.guessed.append(meant)
    return meant


def _made_since(words: Filter, mentioned: Mentions, sentence: int, discourse: Discourse) -> Ref | None:
    """A permanent that play has made, and that was spoken of no earlier than any item."""
    made = [(ref, at) for ref, at in mentioned if isinstance(ref, Latest) and ref.filter.noun == "permanent"]
    if not made or made[-1][0].filter.plural or made[-1][1] < sentence or words.noun == "spell":
        return None
    return made[-1][0] if made[-1][1] > sentence or discourse.settle([True, False]) else None


def _is_its_token(words: Filter, likely: list[Entity], discourse: Discourse) -> bool:
    """After a play that does nothing but make a token, "it" may be that, though nobody has spoken of it."""
    use = next((it for it in reversed(discourse.story) if isinstance(it, Action)), None)
    if not isinstance(use, Use) or not isinstance(use.what, Entity) or words.noun not in ("permanent", "anything"):
        return False
    if use.which in AS_A_TOKEN:
        return _CREATURE in words.tests or bool(discourse.settle([True, False]))
    item = discourse.items[use.what.number]
    if not makes(item, NEW_TOKEN.filter.without(said.Arrived)) or said.Personified() in words.tests:
        return False
    is_a_copy = makes_copies(item) and (isinstance(use, Activate) or not is_permanent(item.description))
    return words.noun == "permanent" and not likely or is_a_copy and bool(discourse.settle([True, False]))


def _is_its_copy(words: Filter, discourse: Discourse) -> bool:
    """The copy of a spell that the last play is said to make."""
    last = next((it for it in reversed(discourse.story) if isinstance(it, Action)), None)
    is_copied = words.noun in ("spell", "anything") and any(isinstance(it, Imitate | CopySpell) for it in walk((last,)))
    return is_copied and bool(discourse.played) and bool(discourse.settle([True, False]))


def _countered_ability(words: Filter, discourse: Discourse) -> Ref | None:
    """After an activation and a Stifle, "does it resolve?" may be asked of the ability. This gives its source."""
    uses = [it for it in discourse.story if isinstance(it, Use)][-2:] if words.noun == "spell" else []
    if len(uses) < 2 or not isinstance(uses[0], Activate) or not isinstance(last := uses[1].what, Entity):
        return None
    named = card_in(discourse.items[last.number].description)
    counters = named and any(isinstance(it, Counter) for it in walk(named.traits.abilities))
    return uses[0].what if counters and discourse.settle([True, False]) else None


def _them(words: Filter, discourse: Discourse) -> Ref | None:
    """Where "they" is often a player, things that the story has left alone are unlikely."""
    spoken_of = (ref for ref, _ in reversed(discourse.mentioned) if isinstance(ref, Both))
    groups, fitting = chain(spoken_of, reversed(discourse.groups)), set(discourse.fitting(words))
    if not (group := next((it for it in groups if fitting.issuperset(entities_in(it))), None)):
        return None
    is_of_a_player = discourse.last_they >= discourse.sentence - 1 or discourse.is_impersonal and discourse.has_begun
    discourse.strain += group in discourse.blocks or is_of_a_player and discourse.touched.isdisjoint(entities_in(group))
    discourse.guessed += entities_in(group)
    return group


def _all_such(words: Filter, discourse: Discourse) -> Ref | None:
    fitting = discourse.fitting(words)
    if Other() in words.tests:
        last = next((ref for ref, _ in reversed(discourse.mentioned) if ref in fitting), None)
        fitting = [entity for entity in fitting if entity != last]
    is_the_only = len(fitting) == 1 and not any(makes(item, words) for item in discourse.items)
    if is_the_only and ends_its_name(words, discourse.items[fitting[0].number]):
        return discourse.mention(fitting[0])
    return discourse.mention(together(fitting)) if len(fitting) > 1 else None

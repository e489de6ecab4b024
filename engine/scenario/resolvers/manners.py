"""Whether a card that is "used" is cast, activated or triggered, and from where."""

from engine.grammar.references import IT
from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread, spelled_out
from engine.model.choices import Name
from engine.model.continuous import BecomeCopy, Grant
from engine.model.events import Kind, Pattern
from engine.model.filters import Quality
from engine.model.node import Node, walk
from engine.model.references import THIS, Pronoun, Some
from engine.model.replacements import EnterAsCopy, Replacement
from engine.model.rule_changes import AdditionalCost, Allow, AlternativeCost
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Chapter, Concerning, From, NthAbility, OfKeyword, SetOffBy, card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.referring import things
from engine.scenario.resolvers.aims import description_of, particular, targeting, text_of
from engine.scenario.resolvers.casts import cast_from
from engine.scenario.samples import sample_of
from engine.scenario.scenario import Entity, Latest, Person
from engine.scenario.statements import Activate, Play, Use, Wish
from engine.scenario.told_effects import counterparts

_FACE_DOWN = Quality("face-down")
_OF_TRIGGERS = (SetOffBy, Chapter, Concerning, OfKeyword)


def use_of(ability: Ref, who: Ref | None) -> Use | None:
    """What is done by "its trigger" is done by the card."""
    if not isinstance(ability, Latest) or ability.filter.noun != "ability":
        return None
    tests = ability.filter.tests
    source = next((test.source for test in tests if isinstance(test, From)), IT)
    place = next((test for test in tests if isinstance(test, NthAbility)), None)
    is_triggered = Quality("triggered") in tests or any(isinstance(test, _OF_TRIGGERS) for test in tests)
    if is_triggered or place and place.only_triggered:
        return Use(who, source, which="triggered")
    return Use(who, source, which=place.place if place else None)


def by_its_source(use: Use, discourse: Discourse) -> Use:
    """An ability that has been activated in the story is under way, as a triggered one is."""
    if _names_a_trigger(use, discourse):
        return Use(use.who, use.what, use.wishes, "triggered")
    if not (own := use_of(use.what, use.who)) or isinstance(use, Play):
        return use
    words = getattr(own.what, "filter", None)
    sources = discourse.known(words) if words else []
    is_under_way = any(isinstance(it, Activate) and it.what in sources for it in discourse.story[-2:])
    return own.but(wishes=use.wishes, which="triggered" if is_under_way else own.which)


def _names_a_trigger(use: Use, discourse: Discourse) -> bool:
    """ "With its first ability", of a card that has triggered abilities only."""
    if not isinstance(use.which, int) or not use.wishes or discourse.is_asking or not isinstance(use.what, Pronoun):
        return False
    card = discourse.last_used if is_bare(use.what.filter) else use.what
    sorts = set(map(type, walk(text_of(card, discourse))))
    return Triggered in sorts and sorts.isdisjoint((Activated, Unread))


def by_its_way_of_casting(use: Use, discourse: Discourse) -> Use:
    """Players "use" or "activate" flashback and the like, which is to cast the card."""
    keywords = (it for it in text_of(use.what, discourse) if isinstance(it, Keyword) and it.name == use.which)
    nodes = list(walk(tuple(keywords)))
    is_a_way = any(isinstance(it, AlternativeCost | AdditionalCost) for it in nodes)
    if (
        not is_a_way
        or use.which in ("morph", "megamorph", "disguise", "suspend", "foretell", "plot")
        or Activated in map(type, nodes)
    ):
        return use
    return Play(use.who, use.what, (Wish("cost", use.which), *use.wishes))


def manner_of(use: Use, discourse: Discourse) -> type[Use] | None:
    """None if the card is under way already, or needs no action from its controller."""
    words = getattr(use.what, "filter", None)
    known = entities_in(use.what) or (discourse.known(words) if isinstance(use.what, Pronoun) and words else [])
    description = discourse.items[known[-1].number].description if known else words
    if not text_of(use.what, discourse) or not description:
        return Activate if not description or is_permanent(description) else Play
    is_played = any(entity in discourse.played for entity in known)
    is_there = is_played or any(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in known)
    suitable = _suitable(use, discourse)
    sorts = {type(it) for it in suitable}
    if (use.which == "triggered" or sorts == {Triggered}) and not is_there and discourse.touched.intersection(known):
        return None
    if _is_cast_or_activated(sorts, discourse) and not (
        use.wishes or use.which or is_there or known and Spell in sorts
    ):
        either: type[Use] = discourse.settle([Play, Activate])
        return either
    if use.wishes and not is_there and _is_for_its_adventure(description, suitable):
        return Play
    if not is_permanent(description) and (Spell in sorts or Activated not in sorts):
        return None if is_played and discourse.last_used in known else Play
    if "aura" in types_of(description) and not is_there and not use.which and Activated not in sorts:
        is_its_trigger = any(isinstance(it.value, Effect) for it in use.wishes) and all(map(_is_ongoing, suitable))
        return None if suitable and is_its_trigger else Play
    arriving = any(_is_on_arrival(it) for it in suitable) and bool(use.wishes)
    is_away = any(discourse.items[it.number].zone in (Zone.GRAVEYARD, Zone.LIBRARY, Zone.EXILE) for it in known)
    if arriving and (discourse.last_used in known and is_played or is_away and discourse.has_begun):
        return None
    if Activated in sorts and not (Keyword in sorts and not is_there):
        return Activate
    if not is_there and (arriving and not any(_is_ongoing(it) for it in suitable) or Keyword in sorts):
        return Play
    return None if suitable and use.wishes or use.which == "triggered" or _only_triggers(use, sorts) else Activate


def _is_cast_or_activated(sorts: set[type[Node]], discourse: Discourse) -> bool:
    """A spell that can be cycled, or a permanent where something may give it flash."""
    texts = (text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    if Activated not in sorts or Spell in sorts:
        return Activated in sorts
    return any(
        isinstance(it, Allow) and it.despite == "timing" and it.pattern.subject != THIS for it in walk(tuple(texts))
    )


def _is_for_its_adventure(card: Filter, suitable: list[Node]) -> bool:
    named = card_in(card)
    could_do_it = any(isinstance(it, Activated) or targeting((it,)).topic for it in suitable)
    is_aimed = named and named.card.layout == "adventure" and targeting(named.but(face=1).traits.abilities).topic
    return bool(is_aimed) and not could_do_it


def by_cycling_it(use: Use, discourse: Discourse) -> Use:
    """What a card does when it is cycled is done "with" it by cycling it."""
    if (
        type(use) is not Use
        or use.which
        or not use.said("effect")
        or discourse.known(description_of(use.what, discourse))
    ):
        return use
    patterns = [_patterns(it) for it in _suitable(use, discourse)]
    is_so = patterns and all(
        each and all(it.detail == "cycle" and it.subject == THIS for it in each) for each in patterns
    )
    return Activate(use.who, use.what, use.wishes, "cycling") if is_so else use


def _suitable(use: Use, discourse: Discourse) -> list[Node]:
    """The abilities of the card that can do all that it is used for."""
    text = text_of(use.what, discourse)
    abilities = [it for it, _ in spelled_out(it for it in text if isinstance(it, Ability))]
    suitable: list[Node] = [it for it in abilities if not isinstance(it, Keyword) or it.name == "enchant"]
    for wish in use.wishes:
        if isinstance(wish.value, Effect):
            suitable = [it for it in suitable if counterparts(wish.value, it)]
        elif wish.topic in ("word", "card name"):
            suitable = [it for it in suitable if any(isinstance(node, Name) for node in walk(it))] or suitable
        elif wish.topic == "target":
            suitable = [it for it in suitable if targeting((it,)).topic]
    return [it for it in suitable if isinstance(it, Triggered) or use.which != "triggered"]


def _only_triggers(use: Use, sorts: set[type[Node]]) -> bool:
    """A land or a copy may have an activated ability that its text does not show."""
    words = getattr(use.what, "filter", Filter())
    return Triggered in sorts and sorts <= {Triggered, Static} and "land" not in types_of(words)


def _patterns(ability: Node) -> tuple[Pattern, ...]:
    replaced = (node.pattern for node in walk(ability) if isinstance(node, Replacement))
    return ability.patterns if isinstance(ability, Triggered) else tuple(replaced)


def _is_on_arrival(ability: Node) -> bool:
    return any(
        it.subject == THIS and (it.destination is Zone.BATTLEFIELD or it.kind is Kind.CAST) for it in _patterns(ability)
    )


def _is_ongoing(ability: Node) -> bool:
    return isinstance(ability, Triggered) and not _is_on_arrival(ability)


def source_used(use: Use, who: Person | None, discourse: Discourse) -> Ref:
    find = things if isinstance(use.what, Some) and use.what.filter.noun == "card" else particular
    touched = set(discourse.touched)
    source: Ref = find(use.what, discourse, who, _used_from(use, discourse), _unable(use, discourse))
    if use.which == "morph" and isinstance(source, Entity) and source not in discourse.played | touched:
        discourse.describe(source, (_FACE_DOWN,))
    return source


def _unable(use: Use, discourse: Discourse) -> tuple[Ref, ...]:
    """In "I target it with its trigger", the one that has such an ability is meant, and not a card that has none."""
    if not isinstance(use.what, Pronoun) or not is_bare(use.what.filter) or discourse.is_asking and not use.wishes:
        return ()
    texts = {Entity(at): text_of(Entity(at), discourse) for at in range(len(discourse.items))}
    sorts = (Triggered,) if use.which == "triggered" else (Activated, Triggered, Spell)
    able = [it for it, text in texts.items() if _could_be_used(use, it, text, sorts, discourse)]
    is_lent = any(isinstance(it, Grant | BecomeCopy | EnterAsCopy) for it in walk(tuple(texts.values())))
    if not able or is_lent and use.which != "triggered":
        return ()
    if use.which == "triggered" and len(able) == 1:
        discourse.mention(able[0])
    return tuple(it for it in texts if it not in able and card_in(discourse.items[it.number].description))


def _could_be_used(
    use: Use, card: Entity, text: tuple[Node, ...], sorts: tuple[type[Node], ...], discourse: Discourse
) -> bool:
    abilities = [it for it in walk(text) if isinstance(it, (*sorts, Unread))]
    if use.said("target"):
        abilities = [it for it in abilities if targeting((it,)).topic or Unread in map(type, walk(it))]
    return bool(abilities) or use.which != "triggered" and "land" in types_of(discourse.items[card.number].description)


def _used_from(use: Use, discourse: Discourse) -> Zone | None:
    """Where the ability works, if that is not the battlefield."""
    if any(wish.topic == "from" and wish.value for wish in use.wishes):
        return cast_from(use, discourse)
    if use.which in ("channel", "bloodrush"):
        return Zone.HAND
    text = (it for it in text_of(use.what, discourse) or sample_of(use.which) if isinstance(it, Ability))
    named = [it for it, keyword in spelled_out(text) if keyword and str(use.which) in keyword.name]
    named = [it for it in named if isinstance(it, Activated)] or named
    sorts = (Activated,) if isinstance(use, Activate) else (Activated, Triggered)
    meant = [it for it in named or _suitable(use, discourse) if isinstance(it, sorts)]
    meant = [it for it in meant if isinstance(it, Activated) and use.which != "triggered"] or meant
    if use.which == -1 or use.which == len(text_of(use.what, discourse)):
        meant = meant[-1:]
    zones = {it.zones[0] for it in meant if isinstance(it, Activated | Triggered)}
    is_away = zones and zones <= {Zone.HAND, Zone.GRAVEYARD, Zone.EXILE}
    is_open = len(zones) == 1 or not use.which and not discourse.known(description_of(use.what, discourse))
    return discourse.settle(sorted(zones)) if is_away and is_open else None

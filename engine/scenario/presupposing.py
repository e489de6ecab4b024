"""The event that a question takes for granted where no story is told: "do tokens trigger it?" has one enter."""

from engine.model.abilities import Activated, Keyword, Triggered, spelled_out
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Destroy, Sacrifice
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import AnyOf, ControlledBy, HasColor, HasType, Lacks, OpponentOf, Quality, Satisfies
from engine.model.node import substitute, walk
from engine.model.references import THIS, YOU, All, Host, Pronoun, Selection, Some
from engine.model.rule_changes import Permit
from engine.model.terms import Ability, Condition, Effect, Filter, Quantity, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Arrived, IsCard, OfKeyword, SetOffBy, Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, holder_in, is_bare
from engine.scenario.likeness import TOKEN, is_permanent
from engine.scenario.questions import Because, HowOften, Multiplied, Opposite, Premise, Returns, Through, Whether
from engine.scenario.referring import resolved
from engine.scenario.resolvers.aims import text_of
from engine.scenario.resolvers.manners import use_of
from engine.scenario.scenario import ASKER, Entity, Latest, Person, Question, Statement
from engine.scenario.statements import Action, Activate, At, Attack, Block, Do, Happens, Play, Use
from engine.scenario.told_effects import Make, sign_of

_TAPPED = Quality("tapped")
Told = tuple[Statement, ...]


class Supposing(Statement):
    """What follows was not told. It is supposed only where nothing has happened of its own accord.

    Unless the card in question `is_plain`, it may do nothing for want of something that was not supposed.
    """

    is_plain: bool = True


def with_its_occasion(statements: Told, discourse: Discourse) -> Told:
    """Each occasion that would do is a reading of its own. So is none, for the board may set things off by itself."""
    at = next(at for at, it in enumerate(statements) if isinstance(it, Question))
    asked = statements[at]
    _suppose_it_tapped(asked, statements[:at], discourse)
    _take_it_for_the_askers(asked, statements[:at], discourse)
    if isinstance(asked, Through) and asked.stance == "for" and _is_cast_in_vain(asked, discourse):
        asked = asked.but(attempt=())
    if any(isinstance(node, Action | Happens | At) for node in walk((*statements[:at], asked))):
        return statements
    if any(isinstance(it, Premise) and isinstance(it.question, Opposite) for it in statements):
        return statements  # What is said not to happen is the occasion.
    core = next((node for node in walk(asked) if isinstance(node, Whether | HowOften | Returns)), None)
    if isinstance(asked, Multiplied) and asked.pattern and asked.pattern.kind is Kind.TRIGGER:
        core = Whether(asked.pattern)
    if core is None or asked is statements[at] and discourse.settle([False, True]):
        return statements
    cards = [node for node in walk(core) if isinstance(node, Entity)] or map(Entity, range(len(discourse.items)))
    if isinstance(core, Returns):
        deeds = _its_death(core.what, discourse)
    elif _is_of_its_return(core.pattern, discourse):
        deeds = _its_death(core.pattern.subject, discourse)
    elif _is_an_arrival(core.pattern):
        asked, deeds = _befalling(asked, core.pattern.subject, ENTERS, None, discourse)
    else:
        asked, deeds = _setting_off(asked, core.pattern, discourse)
    if not deeds:
        raise Unresolved("Nothing happens in what you describe. Say what is done.")
    is_plain = all(_is_plain(it, discourse) for it in {*cards}) and not _may_do_more(deeds[0], discourse)
    if not is_plain and not isinstance(core, Returns) and _is_an_arrival(core.pattern) and len(discourse.items) < 2:
        raise Unresolved("That turns on what else is there. Describe the situation.")
    return (*statements[:at], Supposing(is_plain), *deeds, asked, *statements[at + 1 :])


def _take_it_for_the_askers(asked: Statement, story: Told, discourse: Discourse) -> None:
    """ "Does Lotus Cobra trigger when my opponent plays a land?" can only be a question about the side."""
    if len(story) != 1 or not isinstance(asked, Whether) or asked.pattern.kind is not Kind.TRIGGER:
        return
    deed, watcher = story[0], asked.pattern.source
    if ASKER not in discourse.players or not isinstance(watcher, Entity) or not isinstance(deed, Action):
        return
    others = [it for at, it in enumerate(discourse.items) if at != watcher.number]
    is_bare_deed = watcher not in walk(deed) and not getattr(deed, "wishes", ())
    is_plain = is_bare_deed and not any(card_in(it.description) or len(it.description.tests) > 1 for it in others)
    asker = discourse.person(ASKER)
    if not is_plain or not deed.who or discourse.items[watcher.number].holder:
        return
    watches_others = any(
        isinstance(it, OpponentOf) for ability in _triggers_of(watcher, discourse) for it in walk(ability.patterns)
    )
    if deed.who != asker or watches_others and discourse.settle([True, False]):
        discourse.describe(watcher, (), asker)


def _suppose_it_tapped(asked: Statement, story: Told, discourse: Discourse) -> None:
    """Who asks whether a thing untaps supposes that it is tapped, unless the story is what would tap it."""
    subjects = [it.subject for it in walk(asked) if isinstance(it, Pattern) and it.kind is Kind.UNTAP]
    uses = [it.what if isinstance(it, Use) else it for it in walk(story) if isinstance(it, Use | Attack | Block | Tap)]
    for entity in {it for subject in subjects for it in entities_in(subject)} - {*walk(tuple(uses))}:
        item = discourse.items[entity.number]
        if item.zone is Zone.BATTLEFIELD and Lacks(_TAPPED) not in item.description.tests:
            discourse.describe(entity, [_TAPPED])


def _is_cast_in_vain(asked: Through, discourse: Discourse) -> bool:
    """What is asked about is the work of a trigger that casting the card would not set off."""
    core = asked.question
    if not (asked.attempt and isinstance(asked.source, Entity) and isinstance(core, Whether | HowOften)):
        return False
    waits = _awaited(asked.source, core.pattern, discourse)
    is_so = bool(waits) and all(it.subject == THIS and it.origin is Zone.BATTLEFIELD for it in waits)
    if is_so:
        discourse.place(asked.source, Zone.BATTLEFIELD)
    return is_so


def _is_plain(card: Entity, discourse: Discourse) -> bool:
    """None of its triggers or ways of entering looks at more than the sort and the side of what sets it off."""
    named = card_in(discourse.items[card.number].description)
    abilities = [it for it in named.traits.abilities if not isinstance(it, Keyword | Activated)] if named else []
    waits = tuple(wait for it in abilities if isinstance(it, Triggered) for wait in it.patterns)
    is_choosy = any(isinstance(node, Host | Quantity | Satisfies | Condition) for node in walk(waits))
    is_choosy |= any(isinstance(node, Quality) and node != TOKEN for node in walk(waits))
    is_choosy |= any(isinstance(node, Some) and node.least != 1 for node in walk(waits))
    return not is_choosy and not any(isinstance(node, Condition | Quantity) for node in walk(tuple(abilities)))


def _may_do_more(deed: Statement, discourse: Discourse) -> bool:
    """An ability that is supposed to be used could do other things with other cards about, unless it casts nothing
    and only casting is waited for.
    """
    if not (isinstance(deed, Activate) or isinstance(deed, Happens) and deed.pattern.kind is Kind.TRIGGER):
        return False
    source = deed.what if isinstance(deed, Activate) else deed.pattern.source
    others = (it for it in map(Entity, range(len(discourse.items))) if it != source)
    kinds = {wait.kind for it in others for ability in _triggers_of(it, discourse) for wait in ability.patterns}
    return kinds != {Kind.CAST} or any(isinstance(it, Cast | Permit) for it in walk(text_of(source, discourse)))


def _is_an_arrival(pattern: Pattern) -> bool:
    is_entering = pattern.destination is Zone.BATTLEFIELD and not pattern.within or "entering" in pattern.tags
    return is_entering and pattern.subject is not None


def _triggers_of(what: Ref | None, discourse: Discourse, keyword: str | None = None) -> list[Triggered]:
    named = (card_in(discourse.items[entity.number].description) for entity in entities_in(what))
    abilities = (pair for card in named if card for pair in spelled_out(card.traits.abilities))
    return [
        ability
        for ability, its_keyword in abilities
        if isinstance(ability, Triggered) and keyword in (None, its_keyword and its_keyword.name)
    ]


def _its_death(what: Ref | None, discourse: Discourse) -> Told:
    waits = (wait for ability in _triggers_of(what, discourse) for wait in ability.patterns)
    is_due = any(it.subject == THIS and it.origin is Zone.BATTLEFIELD for it in waits)
    return (Do(None, Destroy(what)),) if what and is_due else ()


def _is_of_its_return(asked: Pattern, discourse: Discourse) -> bool:
    """The counters that a card with persist or undying enters with are those that it comes back with."""
    return "entering" in asked.tags and any(_triggers_of(asked.subject, discourse, it) for it in ("persist", "undying"))


def _arriving(entity: Entity, discourse: Discourse) -> Told:
    item = discourse.items[entity.number]
    named = card_in(item.description)
    if item.zone not in (Zone.HAND, Zone.BATTLEFIELD) or named and "X" in named.traits.mana_cost:
        return ()
    discourse.place(entity, Zone.HAND)
    is_cast = named or not is_permanent(item.description)
    return (Play(item.holder, entity),) if is_cast else (Happens(ENTERS.about(entity)),)


def _setting_off(asked: Statement, pattern: Pattern, discourse: Discourse) -> tuple[Statement, Told]:
    """The card whose work is asked about is cast, or what its trigger waits for is brought about."""
    causes = (node.what for node in walk(pattern) if isinstance(node, Because))
    whose, cause, *_ = *filter(None, (pattern.source, *causes)), None, None
    owner = next((node for node in walk((whose,)) if isinstance(node, Entity)), None)
    doers = [Entity(at) for at in range(len(discourse.items))] * (whose is None and pattern.lead == "player")
    doers = [it for it in doers if any(_could_do(ability, pattern) for ability in _triggers_of(it, discourse))]
    if (owner := doers[0] if len(doers) == 1 else owner) is None:
        return asked, ()
    if isinstance(pattern.player, Person) and pattern.kind is not Kind.LOSE_LIFE:
        discourse.describe(owner, (), pattern.player)
    if not is_permanent(discourse.items[owner.number].description):
        return asked, _arriving(owner, discourse)
    if pattern.kind is Kind.TRIGGER and (used := _ability_used(cause, owner, discourse)):
        return asked, used
    told = [it.event for it in walk(pattern) if isinstance(it, Because) and it.event == Pattern(Kind.SACRIFICE)]
    waits = _awaited(owner, pattern, discourse) or [it for it in told if it and cause]
    if (
        isinstance(cause, Selection)
        and len(cause.filter.tests) == 1
        and isinstance(either := cause.filter.tests[0], AnyOf)
    ):
        one = cause.but(filter=discourse.settle(list(either.filters)))
        asked, cause = substitute(asked, cause, one), one
    if not waits:
        return asked, ()
    wait: Pattern = discourse.settle(waits)
    words = cause or (owner if THIS in walk((wait.subject,)) else wait.subject)
    return _befalling(asked, words, wait, owner, discourse)


def _ability_used(ability: Ref | None, watcher: Entity, discourse: Discourse) -> Told:
    """In "does Viscera Seer's ability trigger it?", that ability is activated, or else it triggers."""
    use = use_of(ability, None) if ability else None
    waits = tuple(wait for it in _triggers_of(watcher, discourse) for wait in it.patterns)
    if not (use and waits and isinstance(source := use.what, Entity)) or source == watcher:
        return ()
    sorts = {type(it) for it, _ in spelled_out(it for it in text_of(source, discourse) if isinstance(it, Ability))}
    holder = discourse.items[source.number].holder or _side(watcher, waits[0], discourse)
    discourse.describe(source, (), holder)
    if Activated in sorts and use.which != "triggered" and (use.which or Triggered not in sorts):
        return (Activate(holder, source, which=use.which),)
    is_triggered = Triggered in sorts and (use.which == "triggered" or Activated not in sorts)
    return (Happens(Pattern(Kind.TRIGGER, source=source, lead="source")),) if is_triggered else ()


def _awaited(owner: Entity, asked: Pattern, discourse: Discourse) -> list[Pattern]:
    """One trigger event of each sort, or none if there is one that can't be supposed."""
    nodes = list(walk(asked))
    keywords = (
        it.keyword if isinstance(it, Because) else it.name for it in nodes if isinstance(it, Because | OfKeyword)
    )
    shapes = [it.event if isinstance(it, Because) else it.pattern for it in nodes if isinstance(it, Because | SetOffBy)]
    abilities = _triggers_of(owner, discourse, next(filter(None, keywords), None))
    abilities = [it for it in abilities if _could_do(it, asked)] or abilities
    waits = [wait for ability in abilities for wait in ability.patterns]
    for shape in filter(None, shapes):
        waits = [it for it in waits if it.kind is shape.kind and bool(it.origin) == bool(shape.origin)]
    if not all(it.kind in (Kind.MOVE, Kind.CAST, Kind.ATTACK, Kind.SACRIFICE) and it.subject for it in waits):
        return []
    return list({(it.kind, it.origin, it.subject): it for it in waits}.values())


def _could_do(ability: Triggered, asked: Pattern) -> bool:
    signs = (sign_of(node, None) for node in walk(ability.effect) if isinstance(node, Effect))
    return any(sign and (sign[0].kind, sign[0].within) == (asked.kind, asked.within) for sign in signs)


def _befalling(
    asked: Statement, words: Ref | None, wait: Pattern, owner: Entity | None, discourse: Discourse
) -> tuple[Statement, Told]:
    """One thing stands for all that the words speak of, and the awaited event befalls it."""
    party = next(iter(entities_in(words)), None)
    if party:
        description, holder = discourse.items[party.number].description, discourse.items[party.number].holder
    elif isinstance(words, Selection) and (sort := _one_of(words, wait)):
        description, holder = sort, holder_in(words.filter) or _side(owner, wait, discourse)
    else:
        return asked, ()
    assert words
    if TOKEN in description.tests and (wait.destination is Zone.BATTLEFIELD or wait.kind is Kind.CAST):
        sort = _one_of(Some(description), wait) or description
        making = Do(holder or _side(owner, wait, discourse), Make(Some(sort)))
        return substitute(asked, words, Latest(sort.that(Arrived()))), (making,)
    party = party or entities_in(discourse.introduce(description, holder, None))[0]
    return substitute(asked, words, party), _deeds(party, wait, discourse)


def _one_of(words: Selection, wait: Pattern) -> Filter | None:
    """What the words leave open is as the trigger needs it. None if they say what a plain stand-in can't be."""
    said = [it for it in words.filter.tests if not isinstance(it, Whose | ControlledBy)]
    tests: list[Test] = [it for it in said if isinstance(it, HasType | HasColor | IsCard) or it == TOKEN]
    if words != wait.subject and tests != said:
        return None
    if not any(isinstance(it, HasType | IsCard) for it in tests):
        wanted = (node for node in walk((wait.subject,)) if isinstance(node, HasType))
        tests.append(next(wanted, HasType("creature")))
    return Filter("spell" if {HasType("instant"), HasType("sorcery")} & set(tests) else "permanent", tuple(tests))


def _side(owner: Entity | None, wait: Pattern, discourse: Discourse) -> Person:
    """That of the trigger's owner, unless it watches the other. If it watches both, either may be meant."""
    own = owner and discourse.items[owner.number].holder
    own = own or discourse.person(discourse.players[0] if discourse.players else ASKER)
    if owner:
        discourse.describe(owner, (), own)
    nodes = list(walk(wait))
    if any(isinstance(node, OpponentOf) for node in nodes):
        return discourse.opponent_of(own)
    return own if YOU in nodes or discourse.settle([True, False]) else discourse.opponent_of(own)


def _deeds(party: Entity, wait: Pattern, discourse: Discourse) -> Told:
    holder = discourse.items[party.number].holder
    if wait.kind is Kind.CAST:
        discourse.place(party, Zone.HAND)
        return (Play(holder, party),)
    if wait.destination is Zone.BATTLEFIELD:
        return _arriving(party, discourse)
    if wait.kind is Kind.ATTACK:
        return (Attack(holder, party),)
    if wait.kind is Kind.SACRIFICE:
        return (Do(holder, Sacrifice(party)),)
    return (Do(None, Destroy(party)),) if wait.origin is Zone.BATTLEFIELD else ()


@resolved.register
def _(cause: Because, discourse: Discourse) -> Because:
    """Before anything is done, "my creatures" are any that may come, and not one that has been named."""
    words = cause.what
    if isinstance(words, Pronoun) and words.filter.plural and not (discourse.has_begun or is_bare(words.filter)):
        return cause.but(what=All(resolved(words.filter, discourse)))
    return cause.but(what=resolved(words, discourse))

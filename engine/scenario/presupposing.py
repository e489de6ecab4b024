"""The event that a question takes for granted where no story is told: "do tokens trigger it?" has one enter."""

from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Destroy
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import Lacks, OpponentOf, Quality, Satisfies
from engine.model.node import walk
from engine.model.references import THIS, All, Host, Pronoun, Some
from engine.model.rule_changes import Permit
from engine.model.terms import Condition, Quantity, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import TOKEN
from engine.scenario.questions import Because, HowOften, Multiplied, Opposite, Premise, Returns, Through, Whether
from engine.scenario.referring import resolved
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import ASKER, Entity, Question, Statement
from engine.scenario.setting_off import Told, awaited, befalling, setting_off, triggers_of
from engine.scenario.statements import Action, Activate, At, Attack, Block, Do, Happens, Use

_TAPPED = Quality("tapped")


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
        asked, deeds = befalling(asked, core.pattern.subject, ENTERS, None, discourse)
    else:
        asked, deeds = setting_off(asked, core.pattern, discourse)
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
        isinstance(it, OpponentOf) for ability in triggers_of(watcher, discourse) for it in walk(ability.patterns)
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
    waits = awaited(asked.source, core.pattern, discourse)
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
    kinds = {wait.kind for it in others for ability in triggers_of(it, discourse) for wait in ability.patterns}
    return kinds != {Kind.CAST} or any(isinstance(it, Cast | Permit) for it in walk(text_of(source, discourse)))


def _is_an_arrival(pattern: Pattern) -> bool:
    is_entering = pattern.destination is Zone.BATTLEFIELD and not pattern.within or "entering" in pattern.tags
    return is_entering and pattern.subject is not None


def _its_death(what: Ref | None, discourse: Discourse) -> Told:
    waits = (wait for ability in triggers_of(what, discourse) for wait in ability.patterns)
    is_due = any(it.subject == THIS and it.origin is Zone.BATTLEFIELD for it in waits)
    return (Do(None, Destroy(what)),) if what and is_due else ()


def _is_of_its_return(asked: Pattern, discourse: Discourse) -> bool:
    """The counters that a card with persist or undying enters with are those that it comes back with."""
    return "entering" in asked.tags and any(triggers_of(asked.subject, discourse, it) for it in ("persist", "undying"))


@resolved.register
def _(cause: Because, discourse: Discourse) -> Because:
    """Before anything is done, "my creatures" are any that may come, and not one that has been named."""
    words = cause.what
    if isinstance(words, Pronoun) and words.filter.plural and not (discourse.has_begun or is_bare(words.filter)):
        return cause.but(what=All(resolved(words.filter, discourse)))
    return cause.but(what=resolved(words, discourse))

"""Whether the players of a reading do what makes sense for them. If not, "they" may be another player."""

from collections.abc import Iterator

from engine.model.continuous import SetController
from engine.model.effects.flow import As, Unless
from engine.model.effects.life import GainLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import ExchangeControl
from engine.model.effects.stack import Counter
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Draw, Sacrifice, Search
from engine.model.events import Kind, Pattern
from engine.model.filters import OwnedBy
from engine.model.node import walk
from engine.model.references import ControllerOf, Target
from engine.model.replacements import UnderControl
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.questions import Can
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Action, Activate, Attack, Block, Do, Play, Use, Wish

Told = tuple[Statement, ...]

_DEEDS = {Kind.SEARCH: Search, Kind.PAY_MANA: PayMana, Kind.DRAW: Draw, Kind.GAIN_LIFE: GainLife, Kind.CREATE: Create}


def miscasting(story: Told, discourse: Discourse) -> int:
    """How much the parts that it gives its players strain a reading."""
    usurped = set(_victims_parts(story, discourse))
    is_absurd = PayMana in usurped or _is_miscast(story, discourse) or _aims_at_a_player_in_vain(story, discourse)
    return 2 if is_absurd else int(_tries_anothers(story, discourse) or bool(usurped))


def _is_miscast(story: Told, discourse: Discourse) -> bool:
    """Whether a player whom only "they" stood for blocks their own attack, or handles what is another's."""
    if not discourse.pronominal:
        return False
    if any(it in discourse.pronominal for it in _opposing_themselves(story, discourse)):
        return True
    strangers = (
        who for who, what in _handled(story) if who in discourse.pronominal and _is_anothers(what, who, discourse)
    )
    return any(strangers) and not _may_change_hands(story, discourse)


def _tries_anothers(story: Told, discourse: Discourse) -> bool:
    """Whether it is asked if "they" can use what is another's, which may be the very point, or a misreading."""
    attempts = (it.attempt for it in walk(story, Filter) if isinstance(it, Can)) if discourse.pronominal else ()
    return any(_is_miscast((*(it for it in story if isinstance(it, Action)), *told), discourse) for told in attempts)


def _victims_parts(story: Told, discourse: Discourse) -> Iterator[type]:
    """What is asked of a caster whom "they" stood for, though the spell has its target's controller do it.

    After Path to Exile, "Can they search?" may be asked of either. After Mana Leak, only one would pay.
    """
    patterns = (it for it in walk(story, Filter) if isinstance(it, Pattern) and it.player in discourse.pronominal)
    asked = {(it.player, _DEEDS[it.kind]) for it in patterns if it.kind in _DEEDS}
    for use in (it for it in story if asked and isinstance(it, Use)):
        texts = walk(text_of(use.what, discourse))
        parts = (it for it in texts if isinstance(it, As | Unless) and isinstance(it.who, ControllerOf))
        holders = {discourse.items[it.number].holder for it in use.said("target") if isinstance(it, Entity)}
        if holders - {None, use.who}:
            yield from (type(it) for it in walk(tuple(parts)) if (use.who, type(it)) in asked)


def _aims_at_a_player_in_vain(story: Told, discourse: Discourse) -> bool:
    """ "Giant Growth on them" is on the Elves, and not on their controller."""
    uses = (it for it in walk(story, Filter) if isinstance(it, Use))
    aimed = (use for use in uses if any(isinstance(it, Person) for it in use.said("target")))
    sorts = ({it.filter.noun for it in walk(text_of(use.what, discourse)) if isinstance(it, Target)} for use in aimed)
    return any(it == {"permanent"} for it in sorts)


def _opposing_themselves(story: Told, discourse: Discourse) -> Iterator[Ref | None]:
    attacker = None
    for statement in story:
        attacker = statement.who if isinstance(statement, Attack) else attacker
        if isinstance(statement, Block) and statement.who == attacker:
            yield attacker
        if isinstance(statement, Do) and isinstance(statement.effect, Counter):
            spells = entities_in(statement.effect.what)
            yield from (
                it.who for it in story if isinstance(it, Play) and it.what in spells and it.who == statement.who
            )


def _handled(story: Told) -> Iterator[tuple[Ref | None, Ref | None]]:
    """Each player with what must be theirs. What goes to "their" hand or graveyard is."""
    for statement in story:
        match statement:
            case Activate(what=what) | Attack(attackers=what) | Block(blockers=what) | Do(effect=Sacrifice(what=what)):
                yield statement.who, what
    moves = (it for it in walk(story, Filter) if isinstance(it, Pattern) and it.kind is Kind.MOVE and it.provided)
    yield from ((it.who, move.subject) for move in moves for it in walk(move.provided) if isinstance(it, OwnedBy))


def _is_anothers(what: Ref | None, who: Ref | None, discourse: Discourse) -> bool:
    """What is not on the battlefield yet may enter under anybody's control."""
    present = (
        it for it in entities_in(what) if it in discourse.played or discourse.items[it.number].zone is Zone.BATTLEFIELD
    )
    items = [discourse.items[entity.number] for entity in present]
    texts = (card.card.faces[card.face].text for it in items if (card := card_in(it.description)))
    is_shared = any("may activate" in (text or "") for text in texts)
    is_lent = any(isinstance(test, OwnedBy) for it in items for test in it.description.tests)
    return any(it.holder not in (None, who) for it in items) and not (is_shared or is_lent)


def _may_change_hands(story: Told, discourse: Discourse) -> bool:
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    return any(isinstance(it, SetController | ExchangeControl | UnderControl) for it in walk((story, texts)))


def aims_twice(story: Told) -> bool:
    """Whether a target is chosen for a card's ability after one has been told of."""
    aimed = [it.what for it in story if isinstance(it, Use) and it.said("target")]
    return any(isinstance(it, Wish) and it.topic == "target" and it.source in aimed for it in walk(story, Use))

"""The situation that a question takes for granted, where it names two cards and tells no story."""

from itertools import chain, product

from engine.model.abilities import Activated, Keyword, Static, spelled_out
from engine.model.conditions import And
from engine.model.events import Kind, Pattern
from engine.model.filters import OpponentOf
from engine.model.node import substitute, walk
from engine.model.references import Pronoun, Some, Target, is_player
from engine.model.terms import Ability, Filter, Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.prospects import Achieves
from engine.scenario.questions import AsCast, Because, Can, Influences, Opposite, Through
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import targeting, text_in
from engine.scenario.scenario import ASKER, Entity, Person, Question, Statement
from engine.scenario.statements import Activate, Attack, Block, Play, Use, Wish

Told = tuple[Statement, ...]

_HARMS = (Kind.DISCARD, Kind.SACRIFICE, Kind.LOSE_LIFE, Kind.MILL, Kind.DAMAGE)


@resolved.register
def _(question: Through, discourse: Discourse) -> Question:
    if question.aim and isinstance(rescue := question.question, Achieves) and isinstance(rescue.attempt, Can):
        question = substitute(question, question.aim, _rescued(question.aim, rescue.attempt.who, discourse))
    question = _by_name(question, discourse)
    if fight := _in_combat(question, discourse):
        return fight
    use = _use_of(question.source, question.stance, discourse)
    if use and question.stance == "against" and (victim := _said_holder(question.aim, discourse)):
        use = use.but(who=_said_holder(use.what, discourse) or discourse.opponent_of(victim))
    elif use and not use.who and (harmed := _harmed_by(use, question.question, discourse)):
        use = use.but(who=_said_holder(use.what, discourse) or discourse.opponent_of(harmed))
    if isinstance(use, Play) and isinstance(question.question, Can | Opposite) and _is_equipment(use.what):
        raise Unresolved("Say what it is attached to, and ask what can be done.")
    source, aim, attempt = _staged(question, use, discourse)
    asked = substitute(question.question, question.source, source)
    if not question.stance and any(isinstance(it, Static) for it in _printed(source, discourse)):
        asked = _untraced(asked, source)
    if aim and question.aim:
        asked = substitute(asked, question.aim, aim)
    if aim and attempt:
        is_friendly = question.stance == "for" or question.stance == "" and not watches_opponents(aim, discourse)
        take_sides(source, aim, is_friendly, discourse)
    return Through(source, aim if use else None, resolved(asked, discourse), question.stance, attempt)


def _by_name(question: Through, discourse: Discourse) -> Through:
    """Before anything is done, whether "it" has to be used turns on which card it is."""
    source = question.source
    if discourse.has_begun or not isinstance(source, Pronoun) or not is_bare(source.filter) or not discourse.items:
        return question
    found = things(source, discourse)
    named = card_in(discourse.items[found.number].description) if isinstance(found, Entity) else None
    is_apart = named and source != question.aim
    return substitute(question, source, Pronoun(Filter("permanent", (named,)))) if named and is_apart else question


def _in_combat(question: Through, discourse: Discourse) -> Question | None:
    """All that a creature with nothing but keywords can do to another permanent is in combat."""
    words, aim = question.source, question.aim
    named = card_in(words.filter) if isinstance(words, Pronoun | Some) else None
    if not named or not aim or discourse.has_begun or question.stance != "against" or is_player(aim):
        return None
    if "creature" not in named.traits.types or not all(isinstance(it, Keyword) for it in named.traits.abilities):
        return None
    source = things(words, discourse)
    foe = things(aim, discourse, unlike=(source,))
    kinds = types_of(discourse.items[foe.number].description) if isinstance(foe, Entity) else frozenset()
    is_attacked = not kinds.isdisjoint(("battle", "planeswalker"))
    take_sides(source, foe, "battle" in kinds, discourse)
    fight = (Attack(None, source, foe),) if is_attacked else (Attack(None, source), Block(None, foe, source))
    attempt = resolved_all(fight, discourse)
    asked = substitute(substitute(question.question, words, source), aim, foe)
    return Through(source, None, resolved(asked, discourse), "against", attempt)


def _rescued(what: Ref, rescuer: Ref | None, discourse: Discourse) -> Ref:
    """What a player tries to save is that player's own, unless it is said to be another's."""
    who = subject(rescuer, discourse)
    saved: Ref = things(what, discourse, who)
    for entity in entities_in(saved):
        discourse.describe(entity, (), who)
    return saved


def _harmed_by(use: Use, asked: Question, discourse: Discourse) -> Person | None:
    """Who asks whether a card that is aimed at players does some harm to one supposes that it is an opponent's."""
    text = text_in(use.what)
    is_aimed = "player" in targeting(text).nouns or any(isinstance(node, OpponentOf) for node in walk(text))
    patterns = (node for node in walk(asked) if isinstance(node, Pattern) and node.kind in _HARMS)
    victims = [it for pattern in patterns for it in (pattern.player, pattern.subject) if it and is_player(it)]
    victim = resolved(victims[0], discourse) if is_aimed and victims else None
    return victim if isinstance(victim, Person) else None


def _is_equipment(what: Ref) -> bool:
    return isinstance(what, Pronoun | Some) and "equipment" in types_of(what.filter)


def _printed(what: Ref, discourse: Discourse) -> tuple[Ability, ...]:
    named = card_in(discourse.items[what.number].description) if isinstance(what, Entity) else None
    return named.traits.abilities if named and named.traits.types & PERMANENT_TYPES else ()


def _untraced(asked: Question, source: Ref) -> Question:
    """A static ability makes things happen by changing them, so no event can be traced to it."""
    for pattern in [it for it in walk(asked) if isinstance(it, Pattern) and it.kind is not Kind.TRIGGER]:
        if pattern.provided == Because(source):
            asked = substitute(asked, pattern, pattern.but(provided=None))
        elif isinstance(both := pattern.provided, And):
            asked = substitute(asked, both, And(tuple(it for it in both.parts if it != Because(source))))
    return asked


def _staged(question: Through, use: Use | None, discourse: Discourse) -> tuple[Ref, Ref | None, Told]:
    """The source, the aim, and what must be done first. A target is found wherever the source looks for one."""
    aim, meant = question.aim, question.stance and not isinstance(question.question, Influences)
    if aim and Kind.COUNTER in _kinds(question) and not discourse.has_begun and not (use and _has_targets(use)):
        (cast,) = resolved_all((Play(None, aim),), discourse)[-1:]
        return things(question.source, discourse), getattr(cast, "what", None), (cast,)
    if use and aim and meant and _has_targets(use):
        attempt = resolved_all((use.but(wishes=(*use.wishes, Wish("target", aim))),), discourse)
        done = next(it for it in reversed(attempt) if isinstance(it, Use))
        return done.what, [it.value for it in done.wishes if isinstance(it.value, Ref)][-1], attempt
    if use:
        aim = aim and things(aim, discourse)
        attempt = resolved_all((use,), discourse)
        return next(it.what for it in reversed(attempt) if isinstance(it, Use)), aim, attempt
    source = things(question.source, discourse)
    return source, things(aim, discourse, unlike=(source,)) if isinstance(aim, Pronoun) else None, ()


def _said_holder(what: Ref | None, discourse: Discourse) -> Person | None:
    """Whose the words say that it is, or the story has."""
    if isinstance(what, Entity):
        return discourse.items[what.number].holder
    if not isinstance(what, Pronoun | Some) or is_player(what):
        return None
    said = (resolved(test.who, discourse) for test in what.filter.tests if isinstance(test, Whose))
    known = (item.holder for item in discourse.items if card_in(item.description) == card_in(what.filter) is not None)
    return next((who for who in chain(said, known) if isinstance(who, Person)), None)


def _kinds(question: Question) -> set[Kind]:
    return {node.kind for node in walk(question) if isinstance(node, Pattern)}


def _has_targets(use: Use) -> bool:
    """Objects, that is."""
    named = card_in(use.what.filter) if isinstance(use.what, Pronoun | Some) else None
    slots = (node for node in walk(named.traits.abilities if named else ()) if isinstance(node, Target))
    return Wish("cost", "overload") not in use.wishes and any(slot.filter.noun != "player" for slot in slots)


def _use_of(source: Ref, stance: str, discourse: Discourse) -> Use | None:
    """A spell that nobody has cast is cast. So is a permanent, or its ability is activated, if nothing else is done."""
    if isinstance(source, AsCast):
        return source.play
    if not isinstance(source, Pronoun | Some) or source.filter.plural or source.filter.noun in ("ability", "anything"):
        return None
    named = card_in(source.filter)
    if not named and isinstance(source, Pronoun):
        return None
    known = [at for at, it in enumerate(discourse.items) if named and card_in(it.description) == named]
    if discourse.played.intersection(map(Entity, known)):
        return None
    if not is_permanent(source.filter):
        return Play(None, source) if named or source.filter.tests and not discourse.has_begun else None
    if discourse.has_begun or not named:
        return None
    if stance and any(isinstance(it, Activated) for it, _ in spelled_out(named.traits.abilities)):
        return Activate(None, source)
    return None if any(discourse.items[at].zone is Zone.BATTLEFIELD for at in known) else Play(None, source)


def abilities_of(what: Ref, discourse: Discourse) -> list[Ability]:
    named = (card_in(discourse.items[entity.number].description) for entity in entities_in(what))
    return [ability for card in named if card for ability, _ in spelled_out(card.traits.abilities)]


def watches_opponents(what: Ref, discourse: Discourse) -> bool:
    triggers = tuple(node for node in walk(tuple(abilities_of(what, discourse))) if isinstance(node, Pattern))
    return any(isinstance(node, OpponentOf) for node in walk(triggers))


def take_sides(one: Ref, other: Ref, together: bool, discourse: Discourse) -> None:
    """Whose each is follows from whose the other is. If nobody said, the first is the asker's."""
    for first, second in product(entities_in(one), entities_in(other)):
        if not discourse.items[second.number].holder:
            discourse.describe(first, (), discourse.person(discourse.players[0] if discourse.players else ASKER))
        for known, unknown in ((first, second), (second, first)):
            holder = discourse.items[known.number].holder
            if holder and not discourse.items[unknown.number].holder:
                discourse.describe(unknown, (), holder if together else discourse.opponent_of(holder))

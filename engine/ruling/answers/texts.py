"""Questions on a card's text, which its compiled abilities answer with no game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.game.ability_sorts import is_loyalty_ability, is_mana_ability
from engine.game.context import Context
from engine.game.meanings import fits
from engine.game.objects import GameObject
from engine.game.reading.slots import targets_of
from engine.game.stops import CannotRead
from engine.game.trace import capitalised
from engine.game.triggers import ability_object
from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread, spelled_out
from engine.model.citation import Citation
from engine.model.continuous import Together
from engine.model.effects.flow import Delay, May, Modal, Unless
from engine.model.effects.life import Damage, DivideDamage, PayLife
from engine.model.effects.mana import AddMana
from engine.model.effects.modes import Menu
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Discard, Sacrifice, Search
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS, Some, Target
from engine.model.replacements import Replacement
from engine.model.rule_changes import AdditionalCost, Allow, Cant, Quota
from engine.model.rules import Rule
from engine.model.terms import Ability, Filter, Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.ruling.acts.abilities import abilities_meant
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.moments import the_one
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import From, Whose
from engine.scenario.prospects import Defines, Elective, ReadsOne
from engine.scenario.questions import Reads
from engine.scenario.resolvers.aims import targeting
from engine.scenario.scenario import Latest
from engine.scenario.statements import Wish
from engine.scenario.told_effects import counterparts

_OF_AN_AURA = ("targeted", "targeted as a spell", "aimed at a permanent", "in need of a target")
_OF_TARGETS = (*_OF_AN_AURA, "aimed at a player")
_A_MERE_NAME = Static(Together(()))
"""A keyword that the rules ask after by name, such as lifelink, is a static ability."""
SAME_MODE = Citation("700.2d", "same mode more than once")
SOURCE_OF_DAMAGE = Citation("120.3", "source")
REDUNDANT = Citation("113.2c", "multiple instances")


def _makes_mana(ability: Ability) -> bool:
    if isinstance(ability, Activated):
        return is_mana_ability(ability)
    from_mana = isinstance(ability, Triggered) and all(it.kind is Kind.ADD_MANA for it in ability.patterns)
    return from_mana and _has(ability, AddMana) and not _has(ability, Target)


def _has(ability: Ability, sort: type) -> bool:
    return any(isinstance(node, sort) for node in walk(ability, Ability))


def _aims_at(ability: Ability, noun: str) -> bool:
    slots = tuple(node for node in walk(ability, Ability) if isinstance(node, Target))
    return noun in targeting(slots).nouns


def _needs_a_target(sort: type, ability: Ability) -> bool:
    slots = [node for node in walk(ability, Ability) if isinstance(node, Target) and isinstance(ability, sort)]
    if slots and (_has(ability, Modal) or not all(isinstance(it.least, int) for it in slots)):
        raise Contradiction("That depends on how it is cast. Say how, and ask whether it can be.")
    return any(slot.least for slot in slots)


def _deals_damage(ability: Ability) -> bool:
    return any(isinstance(node, Damage | DivideDamage) and node.source == THIS for node in walk(ability, Ability))


def _repeats_modes(ability: Ability) -> bool:
    return any(isinstance(node, Menu) and node.repeats for node in walk(ability, Ability))


def _is_compulsory(ability: Ability) -> bool:
    if any(isinstance(it, Target | Some) and not it.least or isinstance(it, Unless) for it in walk(ability, Ability)):
        raise Contradiction("Describe it being used, and ask whether that has to be done.")
    return isinstance(ability, Triggered) and not _has(ability, May)


def _costs(ability: Ability, sort: type) -> bool:
    costs = (node.cost for node in walk(ability, Ability) if isinstance(node, Activated | AdditionalCost))
    return any(isinstance(node, sort) for node in walk(tuple(costs)))


_SORTS: dict[str, tuple[Callable[[Ability], bool], str, Citation]] = {
    "targeted": (lambda it: _has(it, Target), "has a target", Rule.TARGETED),
    "targeted as a spell": (
        lambda it: isinstance(it, Spell) and _has(it, Target),
        "targets as it is cast",
        Rule.TARGETED,
    ),
    "aimed at a permanent": (lambda it: _aims_at(it, "permanent"), "targets a permanent", Rule.TARGETED),
    "aimed at a player": (lambda it: _aims_at(it, "player"), "targets a player", Rule.TARGETED),
    "aimed at an ability": (lambda it: _aims_at(it, "ability"), "targets an ability", Rule.TARGETED),
    "in need of a target": (partial(_needs_a_target, Spell), "needs a target as it is cast", Rule.LEGAL_TARGET),
    "in need of a target to activate": (partial(_needs_a_target, Activated), "needs a target", Rule.LEGAL_TARGET),
    "repeating": (_repeats_modes, "lets a mode be chosen more than once", SAME_MODE),
    "damaging": (_deals_damage, "has the creature itself deal damage", SOURCE_OF_DAMAGE),
    "mana": (_makes_mana, "is a mana ability", Rule.MANA_ABILITIES),
    "triggered": (lambda it: isinstance(it, Triggered), "is a triggered ability", Rule.TRIGGERED_ABILITY),
    "activated": (lambda it: isinstance(it, Activated), "is an activated ability", Rule.ACTIVATED_ABILITY),
    "static": (lambda it: isinstance(it, Static), "is a static ability", Rule.STATIC_ABILITY),
    "loyalty": (
        lambda it: isinstance(it, Activated) and is_loyalty_ability(it),
        "is a loyalty ability",
        Rule.LOYALTY_TIMING,
    ),
    "optional": (lambda it: _has(it, May), 'says "may"', Rule.OPTIONAL_EFFECT),
    "compulsory": (_is_compulsory, "leaves no choice of whether to carry it out", Rule.OPTIONAL_EFFECT),
    "sacrifice": (lambda it: _costs(it, Sacrifice), "has a sacrifice in its cost", Rule.COST),
    "discard": (lambda it: _costs(it, Discard), "has a discard in its cost", Rule.COST),
    "life": (lambda it: _costs(it, PayLife), "has a payment of life in its cost", Rule.COST),
    "tap": (lambda it: _costs(it, Tap), "has tapping in its cost", Rule.COST),
    "replacement": (lambda it: _has(it, Replacement), "makes a replacement effect", Rule.REPLACEMENT),
    "stacked": (lambda it: not isinstance(it, Static) and not _makes_mana(it), "uses the stack", Rule.STACK),
}


def _functions_in(zone: Zone, ability: Ability) -> bool:
    """One that speaks of cards may be asked about for what it does to those that are there."""
    so = isinstance(ability, Activated | Triggered | Static) and zone in ability.zones
    if not so and any(isinstance(node, Filter) and node.noun in ("card", "anything") for node in walk(ability)):
        raise Contradiction("Describe a situation, and ask what happens to a card there.")
    return so


_SORTS |= {
    zone: (
        partial(_functions_in, zone),
        f"functions in {'exile' if zone is Zone.EXILE else f'the {zone}'}",
        Rule.WHERE_ABILITIES_FUNCTION,
    )
    for zone in Zone
}


@answer.register
def _(question: Reads, director: Director) -> Answer:
    director.finish()
    test, words, rule = _SORTS[question.sort]
    source, abilities = _abilities_meant(question.what, director)
    if isinstance(question.what, Latest):
        abilities = _narrowed(source, abilities, question.what, director)
    fitting = [ability for ability in abilities if test(ability)]
    if fitting and question.sort in _OF_TARGETS and (aimless := _cast_with_no_target(source, director)):
        return aimless
    if question.sort in _OF_AN_AURA and source.is_a("aura") and not isinstance(question.what, Latest):
        if any(it.result is source and it.enters and it.origin is not Zone.STACK for it in director.game.log):
            director.game.note(f"{source} was not cast, so it did not target.", Rule.AURA_TARGETS, about=[source])
            return Answer("no", director.game.trace[-1].text, (director.game.trace[-1],), (source,))
        director.game.note(f"As a spell, {source} targets what it will enchant.", Rule.AURA_TARGETS, about=[source])
        return Answer("yes", director.game.trace[-1].text, (director.game.trace[-1],), (source,))
    is_of_one = isinstance(question.what, Latest) or question.sort in tuple(Zone)
    if is_of_one and fitting and len(fitting) < len(abilities):
        raise Contradiction(f"{source} has several abilities, and they differ in that. Say which you mean.")
    text = f"{_line_of(fitting[0], source)} {words}." if fitting else _denial(abilities, source, words)
    director.game.note(text, rule, about=[source])
    return Answer(yes_or_no(fitting), capitalised(text), (director.game.trace[-1],), (source,))


def _cast_with_no_target(card: GameObject, director: Director) -> Answer | None:
    """Which targets a spell has turns on its modes and on the costs that are paid (601.2c)."""
    game = director.game
    spell = next((it.object for it in game.log if it.kind is Kind.CAST and it.object.identity == card.identity), None)
    if not spell or PERMANENT_TYPES & spell.traits.types or targets_of(spell):
        return None
    if not any(isinstance(it, Wish) and it.topic in ("cost", "mode") for it in walk(director.scenario.statements)):
        return None
    game.note(f"As it is cast, {spell} has no target.", Rule.TARGETED, about=[spell])
    return Answer("no", game.trace[-1].text, (game.trace[-1],), (card,))


@answer.register
def _(question: ReadsOne, director: Director) -> Answer:
    director.finish()
    test, words, rule = _SORTS[question.sort]
    source, _ = _abilities_meant(question.use.what, director)
    meant = [ability for ability, _ in abilities_meant(question.use, source)]
    if len(set(map(test, meant))) != 1:
        raise Contradiction(f"{source} has several abilities like that, and they differ. Say which you mean.")
    text = f"{_line_of(meant[0], source)} {words if test(meant[0]) else _denied(words)}."
    director.game.note(text, rule, about=[source])
    return Answer(yes_or_no(test(meant[0])), capitalised(text), (director.game.trace[-1],), (source,))


@answer.register
def _(question: Defines, director: Director) -> Answer:
    keyword = _sample(question.keyword)
    if question.sort == "cumulative":
        return _adds_up(keyword, director)
    test, words, rule = _SORTS[question.sort]
    abilities = [it for it, _ in spelled_out(keyword.abilities) if not isinstance(it, Keyword)]
    verdicts = set(map(test, abilities or [_A_MERE_NAME]))
    if question.sort == "triggered" and any(isinstance(node, Replacement | Delay) for node in walk(keyword)):
        verdicts.add(True)
    if len(verdicts) != 1 or question.sort in ("stacked", "replacement") and Static in map(type, abilities):
        raise Contradiction(f"See the rule for {question.keyword}, or name a card that has it.")
    text = f"{question.keyword} {words if True in verdicts else _denied(words)}."
    director.game.note(text, keyword.rule, rule)
    return Answer(yes_or_no(verdicts.pop()), capitalised(text), (director.game.trace[-1],))


def _adds_up(keyword: Keyword, director: Director) -> Answer:
    """Each instance of a triggered ability triggers. One that only forbids or allows, or is only a name, is enough."""
    effects = [it.effect for it in keyword.abilities if isinstance(it, Static)]
    is_a_flag = keyword.detail is None and len(effects) == len(keyword.abilities)
    if keyword.abilities and all(isinstance(it, Triggered) for it in keyword.abilities):
        so, text = True, f"Each instance of {keyword.name} triggers separately."
    elif is_a_flag and all(isinstance(it, Cant | Allow | Quota) for it in effects):
        so, text = False, f"A second instance of {keyword.name} on one object adds nothing."
    else:
        raise Contradiction(f"See the rule for {keyword.name}, or describe a situation.")
    director.game.note(text, keyword.rule, REDUNDANT)
    return Answer(yes_or_no(so), text, (director.game.trace[-1],))


@answer.register
def _(question: Elective, director: Director) -> Answer:
    source, abilities = _abilities_meant(question.source, director)
    doing = [it for it in abilities if not isinstance(it, Static) and counterparts(question.effect, it)]
    offers = [node.effect for node in walk(tuple(doing)) if isinstance(node, May)]
    so = bool(counterparts(question.effect, tuple(offers)))
    is_avoidable = isinstance(question.effect, Search) or any(_has(it, Unless) or _has(it, Modal) for it in doing)
    if len(doing) != 1 or not so and (offers or is_avoidable or isinstance(doing[0], Activated)):
        raise Contradiction("Describe it being used, and ask whether that has to be done.")
    text = f'{_line_of(doing[0], source)} {"says" if so else "does not say"} "may".'
    director.game.note(text, Rule.OPTIONAL_EFFECT, about=[source])
    return Answer(yes_or_no(so), capitalised(text), (director.game.trace[-1],), (source,))


def _sample(name: str) -> Keyword:
    """The keyword as some card might have it."""
    for words in (name, f"{name} {{1}}", f"{name} 1"):
        with suppress(ValueError):
            keyword: Keyword = meaning("keyword", words)
            return keyword
    raise Contradiction(f"Name a card that has {name}.")


def _abilities_meant(what: Ref, director: Director) -> tuple[GameObject, list[Ability]]:
    """Of "its ability", those that are written out; of the card itself, its keywords' too."""
    is_ability = isinstance(what, Latest) and what.filter.noun == "ability"
    owner = next((node for node in walk(what) if isinstance(node, Ref) and node != what), what) if is_ability else what
    source = the_one(owner, director)
    if source.ability and source.context:
        return source.context.source, [source.ability]
    if not source.card:
        raise Contradiction("Name the card that you ask about.")
    pairs = [(it, keyword) for it, keyword in spelled_out(source.traits.abilities) if not isinstance(it, Keyword)]
    for node in walk(source.traits.abilities):
        if isinstance(node, Unread):
            raise CannotRead(node, str(source))
    written = [it for it, keyword in pairs if keyword is None] if is_ability else []
    return source, written or [it for it, _ in pairs]


def _narrowed(source: GameObject, abilities: list[Ability], what: Latest, director: Director) -> list[Ability]:
    """Those that fit what was said of it, such as "its second ability"."""
    said = what.filter.but(tests=tuple(test for test in what.filter.tests if not isinstance(test, From | Whose)))
    pairs = spelled_out(source.traits.abilities)
    items = (
        ability_object(it, Context.of(source, it, keyword))
        for it, keyword in pairs
        if isinstance(it, Activated | Triggered)
    )
    meant = [item.ability for item in items if item.ability and fits(said, item, director.context)]
    if said.tests and not meant:
        raise Contradiction(f"I can't tell which ability of {source} you mean.")
    return meant if said.tests else abilities


def _denial(abilities: list[Ability], source: GameObject, words: str) -> str:
    if len(abilities) != 1:
        return f"Nothing in the text of {source} {words}."
    return f"{_line_of(abilities[0], source)} {_denied(words)}."


def _denied(words: str) -> str:
    verb, rest = words.split(" ", 1)
    denied = {"is": "is not", "has": "does not have"}.get(verb, f"does not {verb[:-1]}")
    return f"{denied} {rest}"


def _line_of(ability: Ability, source: GameObject) -> str:
    lines = (line for face in source.card.lines for line in face) if source.card else ()
    text = next((line.text for line in lines if ability in dict(spelled_out(line.abilities))), None)
    return f'"{text.rstrip(".")}"' if text and not isinstance(ability, Spell) else str(source)

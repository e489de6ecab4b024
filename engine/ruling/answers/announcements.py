"""What is settled as a spell is announced stays so, for it and for its copies (601.2, 707.10)."""

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.game.reading.slots import slots
from engine.game.trace import counted
from engine.model.abilities import Spell, Unread
from engine.model.casting import CastACopy
from engine.model.citation import Citation
from engine.model.effects.modes import Menu
from engine.model.effects.stack import Cast, ChangeTargets, CopySpell
from engine.model.events import Kind
from engine.model.node import Node, walk
from engine.model.rule_changes import AdditionalCost, CostChange
from engine.model.rules import Rule
from engine.model.terms import Amount
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.announcements import NeedsSoMany, OwesMore, Revises

COPIED_CHOICES = Citation("707.10", "all decisions made for it")
ADDITIONAL_COST = Citation("118.8", "Some spells and abilities have additional costs")

_ASPECTS = {"mode": "modes", "x": "value of X", "target": "targets", "cost": "costs that were paid"}


def _said(so: object, text: str, rule: Citation, item: GameObject) -> Answer:
    item.game.note(text, rule, about=[item])
    return Answer(yes_or_no(so), item.game.trace[-1].text, (item.game.trace[-1],), (item,))


def _played(director: Director) -> list[GameObject]:
    director.holding = False
    director.finish()
    events = (it for it in director.game.log if it.kind in (Kind.CAST, Kind.ACTIVATE) and "mana" not in it.tags)
    return [it.object for it in events]


@answer.register
def _(question: Revises, director: Director) -> Answer:
    played, aspect = _played(director), _ASPECTS.get(question.aspect, question.aspect)
    copies = [it.object for it in director.game.log if it.kind is Kind.COPY]
    if question.of_the_copy:
        if not copies or any(it.copy for it in played) or _some_card_has(director, Cast, CastACopy):
            raise Contradiction("Ask that of a copy that is put onto the stack without being cast.")
        text = f"A copy has the same {aspect} as the original: they were settled as that was cast or activated."
        return _said(False, text, COPIED_CHOICES, copies[-1])
    could_change = (Unread, CopySpell, Cast, CastACopy, *[ChangeTargets] * (question.aspect == "target"))
    subjects = [it for it in played if _has_such(question.aspect, it)]
    if not subjects or _may_come_again(subjects[0], played) or _some_card_has(director, *could_change):
        raise Contradiction("Say which spell that is, and which card would change it.")
    text = (
        f"The choice of the {aspect} of {subjects[0]} is made as it is put on the stack, and nothing here changes it."
    )
    return _said(False, text, Rule.CHOOSE_TARGETS if "target" in aspect else Rule.CHOOSE_MODES, subjects[0])


def _some_card_has(director: Director, *kinds: type[Node]) -> bool:
    return any(isinstance(it, kinds) for it in walk(tuple(it.base.abilities for it in director.game.objects)))


def _may_come_again(item: GameObject, played: list[GameObject]) -> bool:
    """After a later play of the same player's, the choice that is asked of may be that of another use."""
    return any(it.controller is item.controller for it in played[played.index(item) + 1 :])


def _has_such(aspect: str, item: GameObject) -> bool:
    if aspect == "mode":
        return any(isinstance(it, Menu) for it in walk((item.ability or item.base.abilities,)))
    return bool(item.context and item.context.x) if aspect == "x" else bool(slots(item.effect))


@answer.register
def _(question: OwesMore, director: Director) -> Answer:
    casters = {it.controller for it in _played(director)}
    is_plain = len(casters) < 2 and not _some_card_has(director, Unread, CostChange, CopySpell)
    for card in objects(question.spell, director.context)[:1] if is_plain else ():
        costs = [it for it in walk(card.base.abilities) if isinstance(it, AdditionalCost)]
        others = (it.base.abilities for it in director.game.objects if it.identity != card.identity)
        if len(costs) == 1 and not any(isinstance(it, AdditionalCost) for it in walk(tuple(others))):
            is_owed = not costs[0].optional
            how = "must be paid, even if its mana cost is not" if is_owed else "is optional"
            return _said(is_owed, f"The additional cost of {card} {how}.", ADDITIONAL_COST, card)
    raise Contradiction("Say which additional cost you mean.")


@answer.register
def _(question: NeedsSoMany, director: Director) -> Answer:
    played = _played(director)
    least = _fewest(question.unit, played[0]) if len(played) == 1 else None
    if (
        least is None
        or least > question.number
        or (question.unit == "mode" and _some_card_has(director, AdditionalCost))
    ):
        raise Contradiction(f"Say which spell those {question.unit}s are of.")
    rule = Rule.CHOOSE_MODES if question.unit == "mode" else Rule.CHOOSE_TARGETS
    text = f"{played[0]} needs {f'at least {counted(least, question.unit)}' if least else f'no {question.unit}s'}."
    return _said(least >= question.number, text, rule, played[0])


def _fewest(unit: str, item: GameObject) -> int | None:
    """None if that hangs on something else."""
    text = item.ability or tuple(it for it in item.base.abilities if isinstance(it, Spell))
    menus = [it for it in walk((text,)) if isinstance(it, Menu)]
    bounds: list[Amount | None]
    if unit == "mode":
        bounds = [None if it.instead else it.least for it in menus]
    else:
        bounds = [None] if menus else [it.least for it in slots(item.effect)]
    numbers = [it for it in bounds if isinstance(it, int)]
    return sum(numbers) if numbers and numbers == bounds else None

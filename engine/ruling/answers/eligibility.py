"""Questions on which things can attack, be attacked, block or be targeted. Each is tested by itself."""

from collections.abc import Callable, Sequence

from engine.game.combat import insist_can_attack, insist_can_block
from engine.game.combatants import attackable, attackers
from engine.game.meanings import fits, includes
from engine.game.objects import GameObject, Thing
from engine.game.reading.slots import slots
from engine.game.stops import Illegal, NotSimulated
from engine.game.targets import objection
from engine.game.trace import capitalised, listed
from engine.game.turns import coming_step
from engine.model.citation import Citation
from engine.model.node import walk
from engine.model.rule_changes import Quota
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.trials import try_out
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.prospects import Eligible


@answer.register
def _(question: Eligible, director: Director) -> Answer:
    if question.deed == "be targeted":
        return _targets(question, director)
    game = director.game
    if any(isinstance(node, Quota) for it in game.battlefield for node in walk(it.traits.abilities)):
        raise NotSimulated("Some rule here is about several creatures at once. Ask about one attack or block.")
    creatures = [it for it in game.battlefield if it.is_a("creature") and fits(question.sort, it, director.context)]
    return (_blockers if question.deed == "block" else _attackers)(question, creatures, director)


def _attackers(question: Eligible, creatures: list[GameObject], director: Director) -> Answer:
    game, sides = director.game, {it.controller for it in creatures}
    if len(sides) != 1 or attackers(game):
        raise Contradiction("Say whose creatures you ask about, before any attack.")
    director.advance_to_just_before(Step.ATTACKERS, sides.pop())
    foes = _meant(question, attackable(game, game.active), director)
    return _sorted_out(creatures, foes, insist_can_attack, "attack", Rule.DECLARE_ATTACKERS, director)


def _blockers(question: Eligible, creatures: list[GameObject], director: Director) -> Answer:
    game = director.game
    director.begin_action()
    foes = _meant(question, attackers(game), director)
    if not foes or coming_step(game) is not Step.BLOCKERS:
        raise Contradiction("Say what is attacking, and ask before any block.")
    defenders = [it for it in creatures if it.controller is not game.active]
    return _sorted_out(defenders, foes, insist_can_block, "block", Rule.DECLARE_BLOCKERS, director)


def _meant(question: Eligible, things: Sequence[Thing], director: Director) -> list[Thing]:
    return [it for it in things if not question.other or includes(question.other, it, director.context)]


def _targets(question: Eligible, director: Director) -> Answer:
    """It is used once, on anything, and every other permanent is held against the same requirement."""
    game, board = director.game, [it for it in director.game.battlefield if fits(question.sort, it, director.context)]
    try_out(question.attempt, director)
    item = director.last_played
    wanted = slots(item.effect) if item in game.stack and item else []
    if not item or len(wanted) != 1 or wanted[0].filter.noun != "permanent":
        raise Contradiction("Name one of them, and ask whether it can be targeted.")

    def insist(thing: GameObject, _: object) -> None:
        if refusal := objection(item, wanted[0], thing):
            raise refusal

    return _sorted_out(board, [item], insist, "be targeted", Rule.LEGAL_TARGET, director)


def _sorted_out(
    things: list[GameObject],
    others: Sequence[Thing],
    insist: Callable[..., object],
    deed: str,
    rule: Citation,
    director: Director,
) -> Answer:
    if not things or not others:
        raise Contradiction("Say what there is to choose from.")
    game, start = director.game, len(director.game.trace)
    able = [it for it in things if not _is_refused(it, others, insist)]
    game.note(capitalised(f"{listed(able)} can {deed}."), rule, about=able)
    notes = [game.trace[-1], *game.trace[start:-1]]
    return Answer(None, " ".join(dict.fromkeys(it.text for it in notes)), tuple(notes), tuple(things))


def _is_refused(thing: GameObject, others: Sequence[Thing], insist: Callable[..., object]) -> bool:
    refusals = []
    for other in others:
        try:
            insist(thing, other)
        except Illegal as refusal:
            refusals.append(refusal)
    for why in refusals:
        thing.game.note(capitalised(why.reason), *why.rules, about=[thing])
    return len(refusals) == len(others)

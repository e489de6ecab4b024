"""The words for what is done, and when."""

from engine.model.effects.zones import Destroy, Sacrifice
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.descriptions import card_in
from engine.scenario.facts import IsByNow
from engine.scenario.scenario import Entity, Statement
from engine.scenario.told_effects import Affect
from engine.scenario.writing.board import standing
from engine.scenario.writing.events import doing, happening
from engine.scenario.writing.names import ORDINALS, Speaker, Unsayable, joined, only

_BEFORE = {Step.ATTACKERS: "attackers", Step.BLOCKERS: "blockers", Step.FIRST_STRIKE: "damage"}


def when(timing: told.Timing, say: Speaker) -> str:
    match timing:
        case told.InResponse(to=to):
            return f"in response to {say(to)}" if to else "in response"
        case told.Then():
            return "then"
        case told.TurnLater(passed=passed):
            return "after the turn ends" if passed else "next turn"
        case told.Now():
            return "now"
        case told.Afterwards():
            return "afterwards"
        case told.After(what=what):
            return f"after {say(what) if what else 'that'} resolves"
        case told.Resolving(what=what, strict=strict):
            return f"{'as' if strict else 'when'} {say(what) if what else 'it'} resolves"
        case told.Before() if timing.step in _BEFORE:
            return f"before {_BEFORE[timing.step]}"
        case told.At():
            return _at(timing, say)
    raise Unsayable


def _at(timing: told.At, say: Speaker) -> str:
    if timing == told.At(None):
        return "later that turn"
    whose = f"{say.whose(timing.whose) if timing.whose else 'the'}{' next' * timing.later}"
    period = "turn" if not timing.step else "combat phase" if Step.DAMAGE in timing.also else timing.step
    if timing.also and period != "combat phase":
        period = "main phase"
    return f"during {whose} {period}".replace("beginning of combat", "beginning of combat step")


def deed(action: told.Action, say: Speaker) -> tuple[Ref, str]:
    """An action as a subject and a predicate."""
    who = action.who
    match action:
        case told.Use(what=what):
            if not who:
                verb = "be cast" if isinstance(action, told.Play) else "be activated"
                return what, verb + _manner(action, say)
            return who, _use(action, say) + _manner(action, say)
        case told.Attack(attackers=attackers, target=target):
            attack = f"attack {say(target)}" if target else "attack"
            return (who, f"{attack} with {say(attackers)}") if who else (attackers, attack)
        case told.Block(blockers=None, attacker=attacker):
            if attacker and not who:
                return attacker, "be unblocked"
            if who and not attacker:
                return who, "do not block"
        case told.Block(blockers=Ref() as blockers, attacker=attacker):
            block = f"block {say(attacker)}" if attacker else "block"
            return (who, f"{block} with {say(blockers)}") if who else (blockers, block)
        case told.HoldBack(creatures=creatures):
            return (who, f"do not attack with {say(creatures)}") if who else (creatures, "do not attack")
        case told.Unlock(room=room) if who:
            return who, f"unlock {say(room)}"
        case told.Concede() if who:
            return who, "concede"
        case told.Do(effect=Destroy(what=what), source=None) if not who:
            return what, "be destroyed"
        case told.Do() if who:
            return who, doing(action.effect, say) + (f" with {say(action.source)}" if action.source else "")
    raise Unsayable


def _use(action: told.Use, say: Speaker) -> str:
    which = action.which
    named = isinstance(action.what, Entity) and card_in(say.scenario.items[action.what.number].description)
    if isinstance(action, told.Play) and which is None:
        return f"{'play' if named and 'land' in named.traits.types else 'cast'} {say(action.what)}"
    if not isinstance(action, told.Activate):
        raise Unsayable
    if isinstance(which, int):
        which = "last" if which < 0 else ORDINALS[which - 1]
    return f"activate {say.whose(action.what)} {which} ability" if which else f"activate {say(action.what)}"


def _manner(action: told.Use, say: Speaker) -> str:
    words, wishes = "", list(action.wishes)
    while wishes:
        wish = wishes.pop(0)
        only(wish, "topic", "value")
        if isinstance(wish.value, Affect):
            words += "" if told.Wish("target", wish.value.what) in wishes else f" on {say(wish.value.what)}"
        elif wish.topic == "effect":
            # The thing that the effect names is picked or targeted by the same words.
            wishes = [it for it in wishes if it.value != getattr(wish.value, "what", None)]
            deed = doing(wish.value, say)
            words += f", sacrificing {deed.partition(' ')[2]}," if isinstance(wish.value, Sacrifice) else f" to {deed}"
        else:
            words += f" {_chosen(wish, action, say)}"
    return words.removesuffix(",")


def _chosen(wish: told.Wish, action: told.Use, say: Speaker) -> str:
    match wish.topic, wish.value:
        case "target", what:
            return f"targeting {say(what)}"
        case "pick", what:
            return f"choosing {say(what)}"
        case "new target", what:
            return f"choosing {say(what)} as the new target"
        case "from", Zone() as zone:
            return "from exile" if zone is Zone.EXILE else f"from the {zone}"
        case "payments", int(times):
            return f"{times} times"
        case "x", x:
            return f"with X={x}"
        case "spent", int(mana):
            return f"for {mana} mana"
        case "word" | "card name", word:
            return f"naming {word}"
        case "cost", str(name) if name != told.ANY_COST:
            return f"for its {name} cost" if name else "for its normal cost"
        case "cost", told.ANY_COST:
            return "for its alternative cost"
        case "mode", told.EVERY_MODE:
            return "choosing all modes"
        case "mode", int(place):
            return f"choosing the {'last' if place < 0 else ORDINALS[place - 1]} mode"
        case "face", int(face) if isinstance(action.what, Entity):
            if (named := card_in(say.scenario.items[action.what.number].description)) and face < len(named.card.faces):
                return f"as {named.card.faces[face].name}"
    raise Unsayable


def sentence(statement: Statement, say: Speaker) -> str:
    match statement:
        case told.Block(who=None, blockers=None, attacker=None):
            return "there are no blocks"
        case told.Action():
            return say.does(*deed(statement, say))
        case told.Happens() if type(statement) is told.Happens:
            return say.does(*happening(statement.pattern, say))
        case IsByNow():
            return joined(say.does(statement.what, standing(test, say)) for test in statement.tests)
        case told.Wish():
            return _wish(statement, say)
    raise Unsayable


def _wish(wish: told.Wish, say: Speaker) -> str:
    who, source = wish.who, wish.source
    match wish.topic, wish.value:
        case "target", what if source:
            return (
                say.does(who, f"target {say(what)} with {say(source)}")
                if who
                else say.does(source, f"target {say(what)}")
            )
        case "pick", what if who:
            return say.does(who, f"choose {say(what)}" + (f" for {say(source)}" if source else ""))
        case "word" | "card name", word if who and not source:
            return say.does(who, f"name {word}")
        case "may", taken if who and wish.about and not source:
            return say.does(who, f"choose {'' if taken else 'not '}to {doing(wish.about, say)}")
        case "command zone", True if who and source:
            return say.does(who, f"put {say(source)} into the command zone")
    raise Unsayable

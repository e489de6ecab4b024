"""The words for what is done, and when."""

from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Pattern
from engine.model.mana import write_mana
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.descriptions import card_in
from engine.scenario.developments import (
    FirstChance,
    InEndStep,
    InFight,
    Inflicted,
    KeepsPriority,
    Later,
    Lethal,
    OnTurn,
    Reaches,
)
from engine.scenario.facts import IsByNow
from engine.scenario.scenario import ASKER, Entity, Latest, Statement
from engine.scenario.told_effects import Affect
from engine.scenario.writing.board import standing
from engine.scenario.writing.events import doing, happening, undergoing
from engine.scenario.writing.names import Speaker, Unsayable, joined, only, ordinal, participle

_SAID_ELSEWHERE = ("top cards", "flashed", "cascade", "in part", "spending", "as a spell")
_BEFORE = {Step.ATTACKERS: "attackers", Step.BLOCKERS: "blockers", Step.FIRST_STRIKE: "damage"}


def when(timing: told.Timing, say: Speaker) -> str:
    match timing:
        case FirstChance():
            return "before anything resolves"
        case Later(sure=True):
            return "later"
        case OnTurn():
            return f"on turn {timing.number}"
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
    if timing.step is Step.END and not isinstance(timing, InEndStep):
        return f"at the beginning of {whose} end step"
    if timing.also and period != "combat phase":
        period = "main phase"
    return f"during {whose} {period}".replace("beginning of combat", "beginning of combat step")


def deed(action: told.Action, say: Speaker) -> tuple[Ref, str]:
    """An action as a subject and a predicate."""
    who = action.who
    match action:
        case told.Use(what=what):
            if not who and (effects := action.said("effect")) and not isinstance(effects[0], Affect):
                return what, doing(effects[0], say)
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
        case told.Do(source=None) if not who:
            return undergoing(action.effect, say)
        case told.Do(source=Ref() as source) if not who:
            return source, doing(action.effect, say)
        case told.Do() if who:
            return who, doing(action.effect, say) + (f" with {say(action.source)}" if action.source else "")
    raise Unsayable


def paying(action: told.Action, say: Speaker) -> tuple[Ref, str] | None:
    """A play that is told by its cost alone: "sacrifice it to the Altar"."""
    if not (isinstance(action, told.Use) and action.who and action.which is None):
        return None
    if {wish.topic for wish in action.wishes} != {"effect", "untargeted"} or len(action.wishes) > 2:
        return None
    verb = "cast " if isinstance(action, told.Play) else "activate "
    return action.who, f"{doing(action.said('effect')[0], say)} to {verb}{say(action.what)}"


def _use(action: told.Use, say: Speaker) -> str:
    which = action.which
    named = isinstance(action.what, Entity) and card_in(say.scenario.items[action.what.number].description)
    if isinstance(action, told.Play) and which is None:
        if action.said("flashed") or action.said("cascade"):
            return f"{'flash in' if action.said('flashed') else 'cascade into'} {say(action.what)}"
        if isinstance(action.what, Latest) and action.what.filter.noun == "ability":
            return f"use {say(action.what)}"
        is_a_land = named and "land" in named.traits.types and not action.said("as a spell")
        return f"{'play' if is_a_land else 'cast'} {say(action.what)}"
    if not isinstance(action, told.Activate):
        raise Unsayable
    if which == "mana" and action.said("mana"):
        return f"tap {say(action.what)}"
    if isinstance(which, int):
        which = ordinal(which)
    if which and which.startswith("to "):
        return f"use {say(action.what)} {which}"
    return f"activate {say.whose(action.what)} {which} ability" if which else f"activate {say(action.what)}"


def _manner(action: told.Use, say: Speaker) -> str:
    words, wishes = "", [wish for wish in action.wishes if wish.topic not in _SAID_ELSEWHERE]
    sources = [wish.value.what for wish in wishes if wish.topic == "mana ability" and isinstance(wish.value, told.Use)]
    wishes = [wish for wish in wishes if wish.topic != "mana ability"]
    while wishes:
        wish = wishes.pop(0)
        only(wish, "topic", "value")
        if isinstance(wish.value, Affect) and not wish.value.changes:
            words += "" if told.Wish("target", wish.value.what) in wishes else f" on {say(wish.value.what)}"
        elif wish.topic == "effect":
            # The thing that the effect names is picked or targeted by the same words.
            named = list(walk(wish.value))
            is_a_cost = any(it.topic == "untargeted" for it in wishes) and isinstance(wish.value, Move | Discard)
            wishes = [it for it in wishes if it.topic == "effect" or it.value not in named]
            verb, _, rest = doing(wish.value, say).partition(" ")
            is_a_cost |= isinstance(wish.value, Sacrifice)
            words += f", {participle(verb)} {rest}," if is_a_cost else f" to {verb} {rest}".rstrip()
        else:
            is_implied = wish.value in ("alternative", "additional") and action.said("untargeted")
            words += "" if is_implied else f" {_chosen(wish, action, say)}"
    return words.removesuffix(",") + (
        f" using {'mana from ' * bool(action.said('in part'))}{joined(map(say, sources))}" if sources else ""
    )


def _chosen(wish: told.Wish, action: told.Use, say: Speaker) -> str:
    match wish.topic, wish.value:
        case "target", what:
            return f"targeting {say(what)}"
        case "pick", what:
            return f"choosing {say(what)}"
        case "keep", what:
            return f"keeping {say(what)}"
        case "new target", what:
            return f"choosing {say(what)} as the new target"
        case "from", Zone() as zone:
            return "from exile" if zone is Zone.EXILE else f"from the {zone}"
        case "payments" | "times", int(times):
            return f"{times} times"
        case "mana", tuple(mana):
            return f"for {write_mana(mana)}"
        case "place", str(place):
            return place
        case "life for mana", True:
            return "paying life"
        case "colors", tuple(mana):
            return f"with {write_mana(mana)}"
        case "cost", Entity() as permit:
            return f"using {say(permit)}"
        case "floating", True:
            return "with that mana"
        case "free", True:
            return "for free"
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
        case "mode", str(word):
            return f"choosing the {word} mode"
        case "mode", int(place):
            return f"choosing the {ordinal(place)} mode"
        case "face", int(face) if isinstance(action.what, Entity):
            if (named := card_in(say.scenario.items[action.what.number].description)) and face < len(named.card.faces):
                return f"as {named.card.faces[face].name}"
    raise Unsayable


def sentence(statement: Statement, say: Speaker) -> str:
    match statement:
        case told.Block(who=None, blockers=None, attacker=None):
            return "there are no blocks"
        case KeepsPriority(to=Ref() as what):
            return say.does(what, "be put on the stack")
        case told.At(step=None, whose=Ref() as who):
            return say.does(who, "pass the turn")
        case told.Action():
            return say.does(*deed(statement, say))
        case InFight():
            return say.does(*happening(statement.pattern, say)) + (
                " to first strike" if statement.first_strike else " in combat"
            )
        case Inflicted(who=Ref() as who, pattern=Pattern(destination=Zone.GRAVEYARD)):
            return say.does(who, f"kill {say(statement.pattern.subject)}")
        case Lethal(pattern=Pattern(source=None, subject=victim)):
            return say.does(victim, "be dealt lethal damage")
        case told.Happens():
            return say.does(*happening(statement.pattern, say))
        case IsByNow():
            return joined(say.does(statement.what, standing(test, say)) for test in statement.tests)
        case told.Wish(topic="next card", who=Ref() as who, source=None):
            return f"the next card {say.does(who, 'draw')} is {say(statement.value)}"
        case told.Wish(topic="next card", source=Ref() as source):
            return say.does(source, f"reveal {say(statement.value)}")
        case told.Wish(topic="number of flips won", who=None):
            return f"{ASKER} {'win' if statement.value else 'lose'} the flip"
        case Reaches(kind=None):
            return say.does(statement.what, f"go to {statement.number} life")
        case told.Wish():
            return say.does(*choosing(statement, say))
    raise Unsayable


def choosing(wish: told.Wish, say: Speaker) -> tuple[Ref, str]:
    """A choice as a subject and a predicate."""
    who, source = wish.who, wish.source
    match wish.topic, wish.value:
        case "target", what if who:
            return who, f"target {say(what)}" + (f" with {say(source)}" if source else "")
        case "target", what if source:
            return source, f"target {say(what)}"
        case "effect", effect if doer := who or source:
            return doer, doing(effect, say) + (f" with {say(source)}" if who and source else "")
        case "pay", bool(pays) if who:
            return who, f"{'pay' if pays else 'do not pay'}{f' for {say(source)}' if source else ''}"
        case "host", what if who:
            return who, f"attach {say(source) if source else 'it'} to {say(what)}"
        case "keep", what if who:
            return who, f"keep {say(what)}"
        case "new target", what if who:
            return who, f"choose {say(what)} as the new target"
        case "every target", what if source:
            return source, f"target {say(what)} each time"
        case "same target", _ if who:
            return who, "keep the target"
        case "pick", what if who:
            return who, f"choose {say(what)}" + (f" for {say(source)}" if source else "")
        case "word" | "card name", word if who and not source:
            return who, f"name {word}"
        case "may", taken if who and wish.about and not source:
            return who, f"choose {'' if taken else 'not '}to {doing(wish.about, say)}"
        case "command zone", True if who and source:
            return who, f"put {say(source)} into the command zone"
    raise Unsayable

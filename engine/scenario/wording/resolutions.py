"""When things are done, against the stack: "in response", "as it resolves", "once the stack is empty"."""

from engine.model.events import LEAVES
from engine.model.filters import Quality
from engine.model.references import Pronoun, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import From
from engine.scenario.developments import Aftermath, AfterTriggers, FirstChance, KeepsPriority
from engine.scenario.language import phrase
from engine.scenario.questions import Fizzles
from engine.scenario.scenario import Latest
from engine.scenario.statements import (
    Activate,
    After,
    Afterwards,
    Do,
    Happens,
    InResponse,
    Resolving,
    Still,
    Timing,
    Use,
)
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.triggers import BEGINS_RESOLVING, RESOLVES, is_an_ability
from engine.scenario.wording.joining import of_a_mere_effect, recapped, within
from engine.scenario.wording.timing import AFTER, BEFORE, GETS_TO

_WAITS = "([be|remain] [still] on the stack|[be] [still] (waiting [to resolve]|pending|unresolved))"
_RESOLVING = "(resolving|finishing resolving)"
_THINGS = "(triggers|[triggered] abilities|spells [and (abilities|triggers)])"
_EMPTY = "([have] (be empty|be emptied|be cleared|clear|empty) [again])"
_AS_USUAL = "(normally|in (order|turn)|one (at a time|by one))"
_TRIGGER = Latest(Filter("ability", (Quality("triggered"),)))
_PRIORITY = "[next] (get|have|receive|gain) priority"


def _item(what: Ref) -> Ref | None:
    """A bare "it" is whatever is on the stack."""
    return None if isinstance(what, Pronoun) and what.filter.noun == "anything" and not what.filter.tests else what


def _before(item: tuple[Ref | None]) -> Told:
    return (InResponse(*item),)


def _as(item: tuple[Ref | None]) -> Told:
    return (Resolving(*item),)


def _when(item: tuple[Ref | None]) -> Told:
    return (Resolving(*item, strict=False),)


def _after(item: tuple[Ref | None]) -> Told:
    return (After(*item),)


def _amid_an_ability(item: tuple[Ref | None]) -> Told | None:
    return _when(item) if item[0] and is_an_ability(item[0]) else None


def _all_before(timing: Told, first: Told, second: Told) -> Told | None:
    """What is "then" done may be a response too."""
    is_open = isinstance(timing[-1], InResponse) and not any(isinstance(it, Timing) for it in (*first, *second))
    return (
        (*within(timing, first), Still(), *within((InResponse(),), second)[1:])
        if is_open and isinstance(second[0], Use | Do)
        else None
    )


def _meanwhile(item: tuple[Ref | None], told: Told) -> Told | None:
    return of_a_mere_effect(told) and (InResponse(*item), *told)


def _under_way(use: Use) -> tuple[Ref] | None:
    """The ability that such a use has put on the stack. A permanent uses only one loyalty ability in a turn."""
    is_plain = use.which in (None, "triggered", "loyalty") or str(use.which)[0] in "+-"
    sorts = (Quality("activated"),) if isinstance(use, Activate) else (Quality("triggered"),) * bool(use.which)
    return (Latest(Filter("ability", (*sorts, From(use.what)))),) if is_plain and not use.wishes else None


def _with_its_trigger(what: Ref, trigger: Ref) -> bool | None:
    return is_an_ability(trigger) and not is_player(what) or None


phrase("stack_item", "(it|that|this|that one|they|those)", (None,), cost=-1)
phrase("stack_item", "the ability", (Latest(Filter("ability")),), cost=-2)
phrase("stack_item", "{object}", lambda what: (_item(what),))
phrase("stack_item", "{ability_of}", _under_way, cost=4)
phrase("resolution", "({owner} resolution|the resolution of {object})", lambda one, other: (_item(one or other),))
phrase("resolution", "resolution", (None,))
phrase("resolution", f"{_RESOLVING} {{stack_item}}")
phrase("resolution", "(letting|allowing) {stack_item} [to] resolve")
phrase("resolution", "{stack_item} resolving")

phrase("timing", "(in response|in respone|as a response|in reaction|[while] holding priority)", (InResponse(),))
phrase("timing", "(in response|as a response|responding) to {stack_item}", _before)
phrase("timing", f"{BEFORE} {{stack_item}} ({RESOLVES}|{BEGINS_RESOLVING}|do|{GETS_TO} resolve)", _before, cost=-1)
phrase("timing", f"({BEFORE}|without) {{resolution}}", _before, cost=-1)
phrase("timing", f"{BEFORE} {{player}} [{GETS_TO}] resolve {{stack_item}}", lambda _, item: _before(item))
phrase("timing", f"(with|while|when) {{stack_item}} {_WAITS}", _before, cost=-1)
phrase("timing", f"{AFTER} {{stack_item}} (be|go|be put) on the stack", _before, cost=-1)
phrase("timing", f"{BEFORE} (anything|(any|either) [of the] (spell|ability)) [else] [can] resolve", (FirstChance(),))
phrase("timing", f"{BEFORE} (any|either) [of the] (trigger|triggered ability) [can] resolve", _before((_TRIGGER,)))
phrase("move", "(hold|retain|keep) priority", (KeepsPriority(),))
phrase(
    "told",
    "{stack_item} ((be|remain) still on the stack|be [still] waiting to resolve|have not [yet] resolved [yet])",
    lambda item: (KeepsPriority(*item),),
    cost=2,
)
phrase(
    "story",
    "{stack_item} be [still] on the stack (when|as) {story}",
    lambda item, story: within(_before(item), story),
    cost=-2,
)
phrase(
    "first_chance",
    "at ({possessor}|the) (first|earliest|next) [possible|available] (opportunity|chance|moment) [to do so]",
    lambda _: True,
)
phrase("first_chance", f"(as soon as|when|the next time) {{player}} {_PRIORITY}", lambda _: True)
phrase("timing", "{first_chance}", lambda _: (FirstChance(),))
phrase("timing", "{first_chance} after {told}", lambda _, told: (*recapped(told), FirstChance()), cost=-2)

phrase(
    "timing",
    f"(as|while) {{stack_item}} (resolve|be resolving|continue (resolving|to resolve)|{BEGINS_RESOLVING})",
    _as,
    cost=-1,
)
phrase(
    "timing",
    "(while resolving|when resolving|during the resolution of|(as part|in the middle) of resolving) {stack_item}",
    _as,
)
phrase("timing", "(during|as part of) {owner} resolution", lambda what: _as((_item(what),)), cost=1)
phrase("timing", "((on|upon|during|at) [its] resolution|as it enter [the battlefield])", (Resolving(),))
phrase("timing", f"(when|at the time [that]) {{stack_item}} (resolve|{BEGINS_RESOLVING})", _when, cost=-1)
phrase("told", f"{{stack_item}} {BEGINS_RESOLVING}", _when, cost=6)
phrase("story", f"by the time {{stack_item}} ([would] resolve|{BEGINS_RESOLVING}) [,] {{told}}", _meanwhile)
phrase(
    "told",
    "{objects} be (gone|no longer there) (when|by the time) {stack_item} [try to|go to|would] resolve",
    lambda what, item: (InResponse(*item), Happens(LEAVES.about(what))),
)
phrase(
    "story",
    "{object} fizzle [,] (because|since|as) {told}",
    lambda spell, told: (ahead := _meanwhile((spell,), told)) and (*ahead, Aftermath(Fizzles(spell))),
)

phrase("timing", f"{AFTER} {{stack_item}} {RESOLVES}", _after, cost=-1)
phrase("timing", f"({AFTER}|following|upon) {{resolution}}", _after, cost=2)
phrase("told", f"{{stack_item}} {RESOLVES}", _after, cost=6)
phrase("move", "((allow|let) {stack_item} to resolve|finish resolving {stack_item})", lambda a, b: _after(a or b))

phrase("whole_stack", "(everything [on the stack]|it all|all [of] (that|this|it)|the [whole|entire] stack)", True)
phrase("whole_stack", f"(both [of (them|those|these)]|they (both|all)|both [of the] {_THINGS})", True)
phrase("whole_stack", f"(all [of] [the]|the) [resulting|remaining] {_THINGS} [on the stack]", True)
phrase("whole_stack", "(each|every) (trigger|triggered ability)", True)
phrase("whole_stack", "{object} and {object}", _with_its_trigger)
phrase("all_is_done", f"{{whole_stack}} ([both|all] {RESOLVES}|have (both|all) resolved|be [all] (done|complete))")
phrase("all_is_done", f"(the stack {_EMPTY}|it be all (done|resolved)|that be complete)", True)
phrase("timing", f"({AFTER}|when) {{all_is_done}}", lambda _: (Afterwards(),), cost=-2)
phrase("timing", f"{AFTER} resolving {{whole_stack}}", lambda _: (Afterwards(),), cost=-2)
phrase("timing", "with (the stack empty|a empty stack|nothing [else|left] on the stack)", (Afterwards(),))
phrase("told", f"{{all_is_done}} [{_AS_USUAL}]", lambda _: (Afterwards(),), cost=-2)
phrase("move", f"(resolve {{whole_stack}}|let {{whole_stack}} resolve) [{_AS_USUAL}]", lambda *_: (Afterwards(),))
phrase("told", "(nothing else happen|state [-] based actions [have] be (checked|performed))", (Afterwards(),), cost=-2)

phrase(
    "nth_trigger",
    "the {ordinal} (trigger|triggered ability|of (the|those) triggers)",
    lambda it: it if it > 0 else None,
)
phrase("nth_trigger", "one (trigger|of (the|those) triggers)", 1)
phrase("timing", f"{AFTER} {{nth_trigger}} {RESOLVES}", lambda place: (AfterTriggers(place),), cost=-2)
phrase("timing", f"{BEFORE} {{nth_trigger}} {RESOLVES}", lambda place: (AfterTriggers(place - 1),), cost=-2)
phrase(
    "timing", "(when|as) {nth_trigger} resolve", lambda it: (AfterTriggers(it - 1), Resolving(strict=False)), cost=-2
)
phrase("told", f"{{nth_trigger}} {RESOLVES}", lambda place: (AfterTriggers(place, False), KeepsPriority()), cost=-2)
phrase("timing", "[in] between the [two] triggers [resolving]", (AfterTriggers(1),))
phrase("timing", "with (one|the (last|other)) trigger [still|left] on the stack", (AfterTriggers(None),), cost=-2)
phrase("move", "be [currently] [in the (middle|process) of] resolving {stack_item}", _amid_an_ability, cost=-2)
phrase("story", "{timing} [,] {story} [,] [and] then {story}", _all_before, cost=2)
phrase(
    "timing", f"(with|while) (both|all [of] the|the) (triggers|abilities) {_WAITS}", (InResponse(_TRIGGER),), cost=-2
)
phrase("timing", "[in] between {stack_item} (triggering|being (cast|activated)) and [it] resolving", _before)
phrase(
    "story",
    "{story} , leaving {object} on the stack",
    lambda story, it: within(_before((it,)), story) if is_an_ability(it) else None,
)

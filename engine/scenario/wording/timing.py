"""When things are done: against the stack, and against what else happens."""

from engine.model.effects.flow import Simultaneously
from engine.model.effects.zones import GRAVEYARD, Move
from engine.model.events import DIES, LEAVES, Kind, Pattern
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.scenario.developments import (
    Aftermath,
    AfterTriggers,
    Forthwith,
    JustBefore,
    KeepsPriority,
    Later,
    Meanwhile,
)
from engine.scenario.language import phrase
from engine.scenario.questions import Fizzles
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.statements import (
    After,
    Afterwards,
    At,
    Attack,
    Before,
    Block,
    Do,
    Expected,
    Happens,
    InResponse,
    Life,
    Now,
    Resolving,
    Use,
)
from engine.scenario.told_effects import sign_of
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.actions.triggers import BEGINS_RESOLVING, RESOLVES
from engine.scenario.wording.joining import AND, Told, by, of_a_mere_effect, recapped, within

AFTER = "(after|once|right after|just after|immediately after|as soon as)"
BEFORE = "(before|right before|just before|prior to)"
_AT_ONCE = "(at the same time|simultaneously|at once|together)"
_GETS_TO = "(can|could|would|get to|be able to|(have|get) (a|the) chance to)"


def _item(what: Ref) -> Ref | None:
    """A bare "it" is whatever is on the stack."""
    return None if isinstance(what, Pronoun) and what.filter.noun == "anything" and not what.filter.tests else what


def _just_before(told: Told) -> Told | None:
    match told:
        case (Happens(pattern=pattern),):
            return (JustBefore(pattern),)
        case (Use() as use, Expected(pattern=pattern)):
            return (*recapped((use,)), JustBefore(pattern))
        case (Do(effect=effect, who=who),) if sign := sign_of(effect, who):
            return (JustBefore(sign[0]),)
        case (Attack(attackers=attackers, target=None, who=None),):
            return (JustBefore(Pattern(Kind.ATTACK, subject=attackers)),)
        case (Attack(target=None, who=who, attackers=attackers),) if attackers == UNSAID:
            return (At(Step.BEGIN_COMBAT, who),)
        case (Block(attacker=None, blockers=blockers),) if blockers == UNSAID or isinstance(blockers, Pronoun):
            return (Before(Step.BLOCKERS),)
    return None


def _of_several(told: Told) -> Told | None:
    """Said of one thing, the words would tie it to some other statement."""
    is_plural = any(
        isinstance(it, Both | All) or isinstance(it, Pronoun | Some) and it.filter.plural for it in walk(told)
    )
    return told if len(told) == 1 and is_plural and not isinstance(told[0], Use) else None


def _as_one(first: Told, second: Told) -> Told | None:
    match first, second:
        case (Happens(pattern=one),), (Happens(pattern=other),) if one.but(subject=None) == other.but(subject=None):
            return (
                (Happens(one.but(subject=Both((one.subject, other.subject)))),)
                if one.subject and other.subject
                else None
            )
    deeds = list(filter(None, map(_as_a_deed, (first, second))))
    doers = {deed.who for deed in deeds} - {None}
    if len(deeds) < 2 or len(doers) > 1:
        return None
    return (Do(next(iter(doers), None), Simultaneously(tuple(deed.effect for deed in deeds))),)


def _as_a_deed(told: Told) -> Do | None:
    match told:
        case (Do(source=None) as deed,):
            return deed
        case (Happens(pattern=pattern),) if pattern.subject and pattern.but(subject=None) == DIES:
            return Do(None, Move(pattern.subject, GRAVEYARD))
    return None


def _meanwhile(item: tuple[Ref | None], told: Told) -> Told | None:
    return of_a_mere_effect(told) and (InResponse(*item), *told)


def _in_the_midst(told: Told) -> Told | None:
    """ "While it is attacking" and "as it attacks"."""
    is_combat = len(told) == 1 and isinstance(told[0], Attack | Block)
    return (*recapped(told), Meanwhile()) if is_combat else None


phrase("stack_item", "(it|that|this|that one|they|those)", (None,), cost=-1)
phrase("stack_item", "{object}", lambda what: (_item(what),))
phrase(
    "timing",
    "(in response|in respone|as a response|in reaction|holding priority|while holding priority)",
    (InResponse(),),
)
phrase("timing", "(in response|responding) to {stack_item}", lambda item: (InResponse(*item),))
phrase(
    "timing",
    f"{BEFORE} {{stack_item}} ({RESOLVES}|{BEGINS_RESOLVING}|do|{_GETS_TO} resolve)",
    lambda item: (InResponse(*item),),
    cost=-1,
)
phrase(
    "timing",
    "(with|while) {stack_item} [be] [still] (on the stack|waiting [to resolve])",
    lambda item: (InResponse(*item),),
    cost=-1,
)
phrase("timing", "in response to {told}", lambda story: (*recapped(story), InResponse()), cost=3)
phrase("move", "(hold|retain|keep) priority", (KeepsPriority(),))
phrase("timing", f"{AFTER} {{stack_item}} {RESOLVES}", lambda item: (After(*item),), cost=-1)
phrase(
    "timing",
    f"(as|while) {{stack_item}} (resolve|be resolving|continue resolving|continue to resolve|{BEGINS_RESOLVING})",
    lambda item: (Resolving(*item),),
    cost=-1,
)
phrase(
    "timing",
    "(while resolving|when resolving|during the resolution of|(as part|in the middle) of resolving) {stack_item}",
    lambda item: (Resolving(*item),),
)
phrase("timing", "((on|upon|during|at) [its] resolution|as it enter [the battlefield])", (Resolving(),))
phrase(
    "timing",
    f"(when|at the time [that]) {{stack_item}} (resolve|{BEGINS_RESOLVING})",
    lambda item: (Resolving(item[0], strict=False),),
    cost=-1,
)
phrase("timing", f"{BEFORE} [its] resolution", (InResponse(),))
phrase("timing", f"{BEFORE} ({{owner}} resolution|the resolution of {{object}})", lambda a, b: (InResponse(a or b),))
phrase(
    "timing", f"({AFTER}|following) ({{owner}} resolution|the resolution of {{object}})", lambda a, b: (After(a or b),)
)
phrase("timing", f"{BEFORE} (any|either) of the (triggers|[triggered] abilities|spells) resolve", (InResponse(),))
_FIRST_CHANCE = "at ({possessor}|the) (first|earliest|next) (opportunity|chance)"
phrase("timing", _FIRST_CHANCE, lambda _: (InResponse(),))
phrase("timing", f"{_FIRST_CHANCE} after {{told}}", lambda _, told: (*recapped(told), InResponse()), cost=-2)
phrase(
    "timing",
    "in response to {someone} {gerund_moves}",
    lambda who, moves: (*recapped(by(who, moves)), InResponse()),
    cost=2,
)

phrase(
    "timing",
    f"({AFTER}|when) (everything|it all|all of (that|this|it)|both|they both|the stack|all [the] triggers|it be all)"
    " (resolve|have resolved|be resolved|resolved|be empty|clear|be done)",
    (Afterwards(),),
    cost=-2,
)
phrase(
    "timing",
    "(after [all] (that|this)|after all of (that|this)|following (that|this)|in the end|when the dust settle)",
    (Afterwards(),),
    cost=-1,
)
phrase(
    "timing",
    "(now|right now|right away|immediately|right then|at (that|this) point|straight away)",
    (Now(),),
)
phrase("timing", "later [[in|on] (that|this|the) [same] turn|on]", (Later(), At(None)))
phrase("timing", "{timing} [,] (but|and) {timing}", lambda first, second: first + second, cost=1)
phrase("timing", f"({AFTER}|when|whenever) {{story}}", recapped, cost=2)
phrase("timing", f"({AFTER}|upon) {{gerund_moves}}", lambda moves: by(YOU, moves), cost=8)
phrase("gerund_moves", "{moves}", opens=is_a_gerund)
phrase("timing", "[on|in] the [same] turn [that] {story}", lambda story: (*story, At(None)), cost=2)
phrase("timing", "(right|just|immediately) (after|afterwards|after that)", (Afterwards(),))

phrase("told", f"{{told}} {_AT_ONCE}", _of_several)
phrase("move", f"{{move}} {_AT_ONCE}", _of_several, cost=1)
phrase(
    "story",
    "{stack_item} be [still] on the stack (when|as) {story}",
    lambda item, story: within((InResponse(*item),), story),
    cost=-2,
)
phrase(
    "story",
    f"{{told}} {AND} ({{told}} {_AT_ONCE}|{_AT_ONCE} [,] {{told}})",
    lambda one, *other: _as_one(one, other[0] or other[1]),
)
phrase("story", "{told} at the same time [as|that] {told}", _as_one)
phrase("timing", f"{BEFORE} {{told}}", _just_before, cost=3)
phrase(
    "timing",
    f"{BEFORE} {{objects}} {_GETS_TO} {{deed_told}}",
    lambda what, deed: (told := about(what, deed)) and _just_before(told),
    cost=3,
)
phrase("timing", f"{BEFORE} {{player}} {_GETS_TO} {{move}}", lambda who, move: _just_before(by(who, move)), cost=3)
phrase("timing", "(while|as) {told}", _in_the_midst, cost=3)
phrase(
    "told",
    f"((everything|it all|the [whole] stack|all [of] [the] triggers|both triggers|the triggers [all]) {RESOLVES}"
    "|the stack (be empty|clear|empty)|nothing else happen|state [-] based actions [have] be (checked|performed))",
    (Afterwards(),),
    cost=-2,
)
phrase(
    "told",
    "{objects} be (gone|no longer there) (when|by the time) {stack_item} [try to|go to|would] resolve",
    lambda what, item: (InResponse(*item), Happens(LEAVES.about(what))),
)
phrase("story", f"by the time {{stack_item}} ([would] resolve|{BEGINS_RESOLVING}) [,] {{told}}", _meanwhile)
phrase("move", "{move} while (at|on) {number} [life]", lambda move, life: (Life(DOER, life), *move))
phrase("timing", f"{AFTER} {{stack_item}} (be|go|be put) on the stack", lambda item: (InResponse(*item),), cost=-1)
phrase(
    "story",
    "{object} fizzle [,] (because|since|as) {told}",
    lambda spell, told: (ahead := _meanwhile((spell,), told)) and (*ahead, Aftermath(Fizzles(spell))),
)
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
phrase(
    "told",
    "{stack_item} (be still on the stack|have not [yet] resolved [yet]|be [still] waiting to resolve)",
    lambda item: (KeepsPriority(*item),),
    cost=2,
)
phrase("timing", "(afterwards|afterward)", (Later(sure=False),), cost=-1)


def _on_its_casting(asked: Told, told: Told) -> Told | None:
    is_a_play = len(told) == 1 and isinstance(told[0], Use) and len(asked) == 1
    return (*recapped(told), Forthwith(), *asked) if is_a_play else None


phrase("asked", "{asked} (as soon as|the moment) {told}", _on_its_casting, cost=-3)
phrase("told", "{player} , {timing} , {moves}", lambda who, timing, moves: by(who, within(timing, moves)), cost=1)

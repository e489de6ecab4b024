"""The words for what is asked."""

from engine.model.amounts import Count, CountersOn, Stat
from engine.model.conditions import Compare, Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import Among, ControlledBy
from engine.model.references import All, ProtectorOf, Some
from engine.model.terms import Condition, Filter
from engine.scenario import questions as asked
from engine.scenario import statements as told
from engine.scenario.scenario import Question, Statement
from engine.scenario.writing.board import standing
from engine.scenario.writing.events import happening
from engine.scenario.writing.names import Speaker, Unsayable, is_naming, noun_for, only, plural, with_article
from engine.scenario.writing.story import deed, when

_SPANS = {"": "", "all": " in total", "last": " again"}
_MEASURES = {
    Kind.GAIN_LIFE: ("much life", "gain"),
    Kind.LOSE_LIFE: ("much life", "lose"),
    Kind.DRAW: ("many cards", "draw"),
}


def question(it: Question, say: Speaker) -> str:
    match it:
        case asked.Whether():
            return say.asks(*happening(it.pattern, say, it.number)) + _SPANS[it.span]
        case asked.HowOften():
            return _how_often(it, say) + _SPANS[it.span]
        case asked.Holds():
            return _whether_so(it.condition, say)
        case asked.HowMany(amount=CountersOn(kind=kind, on=what)):
            return f"how many {f'{kind} ' if kind else ''}counters {say.asks(what, 'have')}"
        case asked.HowMany(amount=Stat(name=name, of=what, how="total")):
            return f"what is {say.whose(what)} {name}"
        case asked.Survives():
            return say.asks(it.what, "survive")
        case asked.Fizzles():
            return say.asks(it.what, "fizzle")
        case asked.Returns(to=None):
            return say.asks(it.what, "come back")
        case asked.Size():
            return f"what are {say.whose(it.what)} power and toughness"
        case asked.Where():
            return f"where {say.asks(it.what, 'end up')}"
        case asked.Describe(aspect="controller"):
            return f"who controls {say(it.what)}"
        case asked.Describe(aspect="mana"):
            return f"what mana can {say(it.what)} make"
        case asked.Describe():
            return f"what {'is' if it.aspect == 'name' else 'are'} {say.whose(it.what)} {it.aspect}"
        case asked.WhatHappens():
            return f"what happens to {say(it.what)}" if it.what else "what happens"
        case asked.Legal():
            return "is that legal"
        case asked.Can():
            return _can(it, say)
        case asked.Sought(question=asked.Whether(span="") as inner, aim="yes" | "no"):
            subject, predicate = happening(inner.pattern, say, inner.number)
            if inner.pattern.kind is Kind.CAST and it.aim == "yes":
                return say.asks(subject, f"get to {predicate}")
            return f"{'can' if it.aim == 'yes' else 'must'} {say(subject)} {predicate}"
        case asked.Several(joint="which"):
            return ", or ".join(question(each, say) for each in it.questions)
        case asked.Price(attempt=() | (told.Play(who=None, wishes=()),)):
            return f"how much {say.asks(it.what, 'cost')}"
        case asked.Reprices(price=asked.Price(what=what, attempt=(told.Play(who=None, wishes=()),))):
            return say.asks(
                it.source, f"make {say(what)} cost {it.way}" if it.way else f"change the cost of {say(what)}"
            )
        case asked.HowMany(amount=Count(what=All(filter=Filter(tests=(*tests, ControlledBy(who=who))) as counted))) if (
            all(map(is_naming, tests))
        ):
            return f"how many {plural(noun_for(counted))} {say.asks(who, 'control')}"
        case asked.Interaction():
            return f"how do {say(it.first)} and {say(it.second)} interact"
        case asked.Through(aim=None):
            return question(it.question, say)
        case asked.IfSo(statements=(Question() as inner,)):
            return f"if {'so' if it.short == 'yes' else 'not'}, {question(inner, say)}"
    raise Unsayable


def _how_often(it: asked.HowOften, say: Speaker) -> str:
    pattern = it.pattern
    if it.times:
        return f"how many times {say.asks(*happening(pattern, say))}"
    match pattern:
        case Pattern(kind=Kind.DAMAGE, source=source, subject=subject):
            only(pattern, "kind", "source", "subject", "lead", "together")
            if source:
                return f"how much damage {say.asks(source, f'deal to {say(subject)}' if subject else 'deal')}"
            return f"how much damage is dealt{f' to {say(subject)}' if subject else ''}"
        case Pattern(kind=Kind.ADD_COUNTERS, detail=kind, tags=() | ("entering",)):
            only(pattern, "kind", "subject", "detail", "tags")
            verb = "enter with" if pattern.tags else "get"
            return f"how many {f'{kind} ' if kind else ''}counters {say.asks(pattern.subject, verb)}"
        case Pattern(kind=Kind.CAST):
            only(pattern, "kind", "player", "subject", "lead")
            return f"how much mana {say.asks(pattern.player, f'pay to cast {say(pattern.subject)}')}"
        case Pattern(within=Kind.CREATE, subject=Some(filter=made), provided=None) if all(map(is_naming, made.tests)):
            return f"how many {plural(noun_for(made))} {say.asks(pattern.player, 'create')}"
        case Pattern() if pattern.kind in _MEASURES:
            only(pattern, "kind", "player", "lead")
            measure, verb = _MEASURES[pattern.kind]
            return f"how {measure} {say.asks(pattern.player, verb)}"
    raise Unsayable


def _whether_so(condition: Condition, say: Speaker) -> str:
    match condition:
        case Matches(what=ProtectorOf(what=battle), filter=Filter(tests=(Among(what=who),))):
            return say.asks(who, f"be {say.whose(battle)} protector")
        case Matches(what=what, filter=Filter(noun="anything", tests=(test,))):
            return say.asks(what, standing(test, say))
        case Compare(left=CountersOn(kind=str(kind), on=what), operator=">=", right=1):
            return say.asks(what, f"have {with_article(kind)} counter")
    raise Unsayable


def _can(it: asked.Can, say: Speaker) -> str:
    attempt: list[Statement] = [each for each in it.attempt if not isinstance(each, told.Meant)]
    match attempt:
        case [told.Happens(pattern=Pattern(kind=Kind.PROTECT, player=who, subject=battle))]:
            return f"can {say(who)} be {say.whose(battle)} protector"
        case [told.Use(who=None, what=what, wishes=(told.Wish(topic="target", value=aim),), which=None)]:
            return f"can {say(what)} target {say(aim)}"
    timings = [when(each, say) for each in attempt if isinstance(each, told.Timing)]
    actions = [each for each in attempt if isinstance(each, told.Action)]
    if not actions or attempt[len(timings) :] != actions or len({action.who for action in actions}) > 1:
        raise Unsayable
    deeds = [deed(action, say) for action in actions]
    return " ".join([f"can {say(deeds[0][0])} {' and '.join(predicate for _, predicate in deeds)}", *timings])

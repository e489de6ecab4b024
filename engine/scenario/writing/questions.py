"""The words for what is asked."""

from itertools import dropwhile, zip_longest

from engine.model.amounts import Count, CountersOn, Stat
from engine.model.conditions import Compare, Matches
from engine.model.english import plural, with_article
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import Among, ControlledBy, InZone, OwnedBy
from engine.model.mana import write_mana
from engine.model.references import All, ProtectorOf, Some
from engine.model.terms import Condition, Filter, Ref
from engine.model.zones import Zone
from engine.scenario import questions as asked
from engine.scenario import statements as told
from engine.scenario.meetings import Bears
from engine.scenario.prospects import Achieves, Given
from engine.scenario.questions import Because
from engine.scenario.scenario import Question, Statement
from engine.scenario.unanswered import Unanswered
from engine.scenario.writing.board import standing
from engine.scenario.writing.events import counters, happening
from engine.scenario.writing.names import Speaker, Unsayable, is_naming, noun_for, only, participle
from engine.scenario.writing.story import deed, paying, when

_BEARINGS = {"affects": "affect", "stops": "stop", "works": "work with"}
_SPANS = {"": "", "all": " in total", "last": " again"}
_MEASURES = {
    Kind.GAIN_LIFE: ("much life", "gain"),
    Kind.LOSE_LIFE: ("much life", "lose"),
    Kind.DRAW: ("many cards", "draw"),
}


def question(it: Question, say: Speaker) -> str:
    match it:
        case asked.Whether():
            return say.asks(*_told(it, say)) + _SPANS[it.span]
        case asked.HowOften():
            return _how_often(it, say) + _SPANS[it.span]
        case asked.Holds():
            return _whether_so(it.condition, say)
        case asked.HowMany(amount=CountersOn(kind=kind, on=what)):
            return f"how many {f'{kind} ' if kind else ''}counters {say.asks(what, 'have')}"
        case asked.HowMany(amount=Stat(name="damage", of=what)):
            return f"how much damage is marked on {say(what)}"
        case asked.HowMany(amount=Stat(name=name, of=what, how="total")):
            return f"what is {say.whose(what)} {name}"
        case asked.Survives():
            return say.asks(it.what, "stay on the battlefield" if it.stays else "survive")
        case asked.Fizzles():
            return say.asks(it.what, "fizzle")
        case asked.Returns(to=who):
            return say.asks(who, f"get {say(it.what)} back") if who else say.asks(it.what, "come back")
        case asked.Opposite(question=asked.Survives(what=what)):
            return say.asks(what, "be dead")
        case asked.Equals(question=asked.HowOften(times=True, pattern=pattern)):
            return f"{say.asks(*happening(pattern, say))} {it.short} times"
        case asked.Equals(question=asked.Size(what=what)):
            return say.asks(what, f"be {with_article(it.short)}")
        case asked.Equals(question=asked.HowMany(amount=Stat(name=name, of=what))):
            return f"is {say.whose(what)} {name} {it.short}"
        case Unanswered():
            return it.words
        case Given():
            return question(it.question, say)
        case Bears(manner="meets"):
            return f"how {say.asks(it.what, f'interact with {say(it.source)}')}"
        case Bears():
            return say.asks(it.source, f"{_BEARINGS[it.manner]} {say(it.what)}")
        case Achieves(attempt=asked.Can() as attempt):
            return f"{_can(attempt, say)} to {_aim(it.goal, say)}"
        case asked.Vulnerable():
            return f"can {say(it.what)} be {it.kind}"
        case asked.ValueOfX():
            return "what is the value of X"
        case asked.First(pattern=Pattern(subject=None), before=None):
            return "in what order does everything resolve"
        case asked.Reads(sort="targeted"):
            return say.asks(it.what, "target")
        case asked.Reads(sort="mana" | "triggered" | "activated" | "static" | "loyalty"):
            return say.asks(it.what, f"be {with_article(it.sort)} ability")
        case asked.Influences():
            return say.asks(it.source, f"{'stop' if it.stops else 'affect'} {say(it.what)}")
        case asked.Sought(question=asked.Several(questions=(asked.Whether(pattern=Pattern(kind=Kind.SEARCH)), found))):
            sought = found.pattern.subject if isinstance(found, asked.Whether) else None
            return f"can {say(it.who)} search for {say(sought)}"
        case asked.Several(questions=(asked.Whether(pattern=fate), *_), joint="any") if fate.but(subject=None) == DIES:
            return say.asks(fate.subject, "be killed")
        case asked.Several(questions=(asked.Makes() | asked.Sought(question=asked.Makes()) as made, asked.Can())):
            return question(made, say)
        case asked.Several(joint="all" | "any"):
            return _together(it, say)
        case asked.Size():
            return f"what are {say.whose(it.what)} power and toughness"
        case asked.Where():
            return f"where {say.asks(it.what, 'end up' if it.at_last else 'go')}"
        case asked.Describe(aspect="controller"):
            return f"who controls {say(it.what)}"
        case asked.Describe(aspect="protector"):
            return f"who protects {say(it.what)}"
        case asked.Describe(aspect="mana"):
            return f"what mana can {say(it.what)} make"
        case asked.Describe():
            return f"what {'are' if it.aspect.endswith('s') else 'is'} the {it.aspect} of {say(it.what)}"
        case asked.WhatHappens():
            return f"what happens to {say(it.what)}" if it.what else "what happens"
        case asked.Legal():
            return "is that legal"
        case asked.Can():
            return _can(it, say)
        case asked.Sought(question=asked.Whether(span="") as inner, aim="yes" | "no"):
            subject, predicate = _told(inner, say)
            if inner.pattern.kind is Kind.CAST and it.aim == "yes":
                return say.asks(subject, f"get to {predicate}")
            if it.who and it.who != subject and it.aim == "yes":
                return f"can {say(it.who)} have {say(subject)} {predicate}"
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
            return f"how many {plural(noun_for(counted))} {say.asks(who, 'control')}{' in total' * it.total}"
        case asked.Interaction():
            return f"how do {say(it.first)} and {say(it.second)} interact"
        case asked.Through(aim=None, question=asked.Whether(pattern=Pattern(kind=Kind.TRIGGER, source=Ref() as own))):
            return say.asks(it.source, f"trigger {say(own)}")
        case asked.Through(question=asked.Whether(pattern=Pattern(kind=Kind.DESTROY, subject=victim))):
            return say.asks(it.source, f"destroy {say(victim)}")
        case asked.Through(question=asked.Several(questions=(asked.Whether(pattern=fate), *_))) if fate == DIES.about(
            it.aim or it.source
        ):
            return say.asks(it.source, f"kill {say(it.aim)}")
        case asked.Through(question=asked.Whether(pattern=Pattern(origin=Zone.BATTLEFIELD, destination=Zone.HAND))):
            return say.asks(it.source, f"bounce {say(it.aim)}")
        case asked.Through():
            return question(it.question, say)
        case asked.Sought(question=asked.Makes() as inner):
            return question(inner, say)
        case asked.Makes(symbols=symbols):
            return f"can {say(it.what)} tap for {write_mana(symbols) if symbols else 'mana'}"
        case asked.Sought(question=asked.HowOften() as inner, aim="most" | "least"):
            say.modal = "can" if it.aim == "most" else "must"
            words = _how_often(inner.but(times=False), say)
            say.modal = ""
            return words
        case asked.Sought(aim="yes" | "no"):
            say.modal = "can" if it.aim == "yes" else "must"
            words = question(it.question, say)
            say.modal = ""
            return words
        case asked.Opposite(question=asked.Whether(pattern=Pattern(kind=Kind.LOSE, player=who))):
            return say.asks(who, "survive")
        case asked.IfSo(statements=(Question() as inner,)):
            return f"if {'so' if it.short == 'yes' else 'not'}, {question(inner, say)}"
    raise Unsayable


def _told(it: asked.Whether, say: Speaker) -> tuple[Ref, str]:
    if not (it.number is None or isinstance(it.number, int)):
        raise Unsayable
    pattern = it.pattern
    if pattern.provided != asked.Loosely():
        return happening(pattern, say, it.number)
    subject, predicate = happening(pattern.but(provided=None), say, it.number)
    return subject, predicate.replace("draw", "get", 1).removesuffix(" damage")


def _aim(goal: Question, say: Speaker) -> str:
    match goal:
        case asked.Survives():
            return f"save {say(goal.what)}"
        case asked.Whether(pattern=Pattern(lead="player")):
            return _told(goal, say)[1]
        case asked.Whether(pattern=Pattern(kind=Kind.TRIGGER, source=Ref() as source)):
            return f"trigger {say(source)}"
        case asked.Opposite(question=asked.Whether(pattern=pattern)):
            subject, predicate = happening(pattern, say)
            return f"stop {say(subject)} from {participle(predicate)}"
    raise Unsayable


def _together(it: asked.Several, say: Speaker) -> str:
    """Each part after the first is without the words that it shares with the first."""
    first, *others = (question(each, say).split() for each in it.questions)
    parted = (dropwhile(lambda pair: pair[0] == pair[1], zip_longest(other, first, fillvalue="")) for other in others)
    rests = (" ".join(word for word, _ in pairs if word) for pairs in parted)
    return f" {'and' if it.joint == 'all' else 'or'} ".join([" ".join(first), *rests])


def _how_often(it: asked.HowOften, say: Speaker) -> str:
    pattern = it.pattern
    if it.times:
        return f"how many times {say.asks(*happening(pattern, say))}"
    match pattern:
        case Pattern(provided=Because(what=Ref() as cause, event=None, keyword=None)):
            return f"{_how_often(it.but(pattern=pattern.but(provided=None)), say)} from {say(cause)}"
        case Pattern(kind=Kind.DAMAGE, source=None, provided=asked.Loosely()):
            return f"how much {say.asks(pattern.subject, 'take')}"
        case Pattern(kind=Kind.DRAW, provided=asked.Loosely()):
            return f"how many cards {say.asks(pattern.player, 'get')}"
        case Pattern(kind=Kind.LOSE_LIFE, tags=("paid",)):
            return f"how much life {say.asks(pattern.player, 'pay')}"
        case Pattern(kind=Kind.ADD_MANA, player=who, source=None):
            return f"how much mana {say.asks(who, 'get') if who else 'is produced'}"
        case Pattern(kind=Kind.REMOVE_COUNTERS):
            return f"how many {counters(pattern.detail)}s {say.asks(pattern.subject, 'lose')}"
        case Pattern(kind=Kind.SACRIFICE | Kind.DISCARD, subject=Some(filter=sort), player=Ref() as who):
            verb = "sacrifice" if pattern.kind is Kind.SACRIFICE else "discard"
            return f"how many {say.sort(sort, many=True)} {say.asks(who, verb)}"
        case Pattern(kind=Kind.DAMAGE, source=source, subject=subject):
            only(pattern, "kind", "source", "subject", "lead", "together")
            if source:
                return f"how much damage {say.asks(source, f'deal to {say(subject)}' if subject else 'deal')}"
            if subject and pattern.lead == "subject":
                return f"how much damage {say.asks(subject, 'take')}"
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
        case Matches(what=what, filter=Filter(tests=(InZone(zone=zone), OwnedBy(who=who)))):
            return say.asks(what, f"be in {say.whose(who)} {zone}")
        case Matches(what=what, filter=description):
            return say.asks(what, f"be {with_article(say.sort(description.but(noun='permanent')))}")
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
    is_meant = len(attempt) < len(it.attempt)
    deeds = [not is_meant and paying(action, say) or deed(action, say) for action in actions]
    return " ".join([f"can {say(deeds[0][0])} {' and '.join(predicate for _, predicate in deeds)}", *timings])

"""Triggered abilities that are set off, put on the stack, resolved or used."""

from engine.model.events import Kind, Pattern
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.references import DOER, Both, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import Chapter, From, OfKeyword, SetOffBy
from engine.scenario.developments import AfterTriggers, Ensuing, KeepsPriority, PutOff
from engine.scenario.language import phrase
from engine.scenario.scenario import Latest
from engine.scenario.statements import After, Do, Happens, Resolving, Use, Wish
from engine.scenario.wording.actions import Told

RESOLVES = "([have] [fully|successfully] resolve|be resolved|[have] finish resolving|be done resolving)"
BEGINS_RESOLVING = "((begin|start|try|attempt|go) to resolve|(begin|start) resolving)"
IS_STACKED = "((go|(be|get) (put|placed)) (on|onto)|be added to) the stack"
_TOGETHER = (AfterTriggers(0, holds=False), KeepsPriority())


def is_an_ability(what: Ref) -> bool:
    return isinstance(what, Latest) and what.filter.noun == "ability"


def work_of(ability: Ref, use: Use) -> Told:
    """An ability with no source named is known by what it does."""
    if any(isinstance(node, From) for node in walk(ability)):
        return (use.but(what=ability),)
    deeds = (Do(None, it.value) if isinstance(it.value, Effect) else it for it in use.wishes)
    return (Resolving(ability, strict=False), *deeds)


def ordered(ability: Ref, resolves_first: bool) -> Told | None:
    source = next((node.source for node in walk(ability) if isinstance(node, From)), None)
    topic = "order" if resolves_first else "order last"
    return (Wish(topic, source),) if source and is_an_ability(ability) else None


def _ahead_of(one: Ref, other: Ref) -> Told | None:
    return ordered(one, True) if is_an_ability(other) else None


def _by_a_keyword(deed: Told, name: str) -> Told | None:
    """ "It gets +1/+1 from prowess": that trigger resolves, and must do so."""
    trigger = Latest(Filter("ability", (OfKeyword(name),)))
    return (Resolving(trigger), *deed) if all(isinstance(it, Do) for it in deed) else None


def _triggering(source: Ref) -> Told | None:
    if isinstance(source, Both):
        each = [_triggering(part) for part in source.parts]
        return tuple(it for told in each for it in told or ()) if all(each) else None
    if is_an_ability(source):
        return (KeepsPriority(source),)
    return None if is_player(source) else (Happens(Pattern(Kind.TRIGGER, source=source, lead="source")),)


phrase("object", "the resulting (trigger|triggered ability)", Latest(Filter("ability", (Quality("triggered"),))))
phrase("move", "resolve {object}", lambda what: (After(what),) if is_an_ability(what) else None)
phrase("move", "(put|place) {object} (on|onto) the stack", lambda it: _triggering(it) if is_an_ability(it) else None)
phrase("move", "(trigger|set off) [both] {objects}", _triggering)
phrase("told", "(this|that|which) (trigger|set off) [both] {objects}", _triggering)
phrase("deed_told", "(trigger|go off|fire)", _triggering(DOER), cost=2)
phrase(
    "keyword_trigger", "{owner} {keyword_name}", lambda it, name: Latest(Filter("ability", (From(it), OfKeyword(name))))
)
phrase(
    "keyword_trigger",
    "{keyword_name} on {object}",
    lambda name, it: Latest(Filter("ability", (From(it), OfKeyword(name)))),
)
phrase("keyword_trigger", "{keyword_name}", lambda name: Latest(Filter("ability", (OfKeyword(name),))))
phrase("move", "(trigger|set off) {keyword_trigger}", _triggering, cost=1)
phrase("told", "(this|that|which) (trigger|set off) {keyword_trigger}", _triggering, cost=1)
phrase("told", "{keyword_trigger} (trigger|go off)", _triggering, cost=3)
phrase(
    "sequel_told",
    "(trigger|set off) ([both] {objects}|{keyword_trigger})",
    lambda one, other: _triggering(one or other),
)
phrase("ability_kind", "delayed [sacrifice|return|end step] (trigger|triggered ability|ability)", PutOff())
phrase("ability_kind", "(reflexive|when you do) (trigger|triggered ability|ability)", Ensuing())
for _category in ("deed_told", "move"):
    phrase(
        _category,
        f"{{{_category}}} (from|off|to|for|due to|because of|thanks to) {{keyword_name}}",
        _by_a_keyword,
        cost=2,
    )
phrase(
    "deed_told",
    "(reach|hit|go to|get to|move to) chapter {chapter_number}",
    lambda number: (KeepsPriority(Latest(Filter("ability", (From(DOER), Chapter(number))))),),
    cost=-2,
)

phrase(
    "several_triggers",
    "(both [of (the|their|those)]|all [of] (the|their)|the|two) (triggers|[triggered] abilities)",
    True,
)
phrase("told", f"{{several_triggers}} (trigger|{IS_STACKED})", lambda _: _TOGETHER, cost=-3)
phrase(
    "told",
    "(this|that|which) (cause {several_triggers} to trigger|trigger {several_triggers})",
    lambda *_: _TOGETHER,
    cost=-3,
)
phrase("move", "(put|place) {several_triggers} (on|onto) the stack", lambda _: _TOGETHER)
phrase("told", "{object} be added to the stack", lambda it: _triggering(it) if is_an_ability(it) else None)
phrase("told", f"{{object}} {IS_STACKED} <first|last>", lambda it, end: ordered(it, end == "last"))
phrase("told", "{object} resolve [first] [,] (followed by|[and] then) {object}", _ahead_of)
phrase(
    "ability_kind",
    "(turned|turn) [-] face [-] up (trigger|[triggered] ability)",
    SetOffBy(Pattern(Kind.ACT, detail="face up")),
)

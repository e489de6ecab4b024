"""Triggered abilities that are set off, put on the stack, resolved or used."""

from engine.grammar.references import IT
from engine.model.events import Kind, Pattern
from engine.model.filters import Quality
from engine.model.references import DOER, Both, is_player
from engine.model.terms import Effect, Filter, Ref, Test
from engine.scenario.descriptions import Chapter, From, NthAbility, OfKeyword, SetOffBy
from engine.scenario.developments import KeepsPriority, PutOff
from engine.scenario.language import phrase
from engine.scenario.scenario import Latest
from engine.scenario.statements import Activate, After, Do, Happens, Resolving, Use
from engine.scenario.wording.actions import Told

RESOLVES = "([fully|successfully] resolve|have resolved|be resolved|finish resolving|be done resolving)"
BEGINS_RESOLVING = "((begin|start|try|attempt|go) to resolve|(begin|start) resolving)"


def is_an_ability(what: Ref) -> bool:
    return isinstance(what, Latest) and what.filter.noun == "ability"


def _is_of_a_trigger(test: Test) -> bool:
    is_numbered = isinstance(test, NthAbility) and test.only_triggered
    return is_numbered or test == Quality("triggered") or isinstance(test, SetOffBy | Chapter)


def _as_a_means(what: Ref) -> Use | None:
    """To do something "with its trigger" is to use the card."""
    tests = what.filter.tests if isinstance(what, Latest) else ()
    if not any(map(_is_of_a_trigger, tests)):
        return None
    return Use(DOER, next((test.source for test in tests if isinstance(test, From)), IT), which="triggered")


def work_of(ability: Ref, use: Use) -> Told:
    """What an ability is said to do, its source does. One with no source named is known by what it does."""
    tests = ability.filter.tests if isinstance(ability, Latest) else ()
    source = next((test.source for test in tests if isinstance(test, From)), None)
    if source:
        place = next((test.place for test in tests if isinstance(test, NthAbility) and not test.only_triggered), None)
        return (Use(None, source, use.wishes, "triggered" if _as_a_means(ability) else place),)
    deeds = (Do(None, it.value) if isinstance(it.value, Effect) else it for it in use.wishes)
    return (Resolving(ability, strict=False), *deeds)


def _under_way(use: Use) -> tuple[Ref] | None:
    """The ability that such a use has put on the stack. A permanent uses only one loyalty ability in a turn."""
    is_plain = use.which in (None, "triggered", "loyalty") or str(use.which)[0] in "+-"
    sorts = (Quality("activated"),) if isinstance(use, Activate) else (Quality("triggered"),) * bool(use.which)
    return (Latest(Filter("ability", (*sorts, From(use.what)))),) if is_plain and not use.wishes else None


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


phrase("ability_of", "{object}", _as_a_means)
phrase("stack_item", "{ability_of}", _under_way, cost=4)
phrase("told", f"{{stack_item}} {RESOLVES}", lambda item: (After(*item),), cost=6)
phrase("told", f"{{stack_item}} {BEGINS_RESOLVING}", lambda item: (Resolving(*item, strict=False),), cost=6)
phrase("object", "the resulting (trigger|triggered ability)", Latest(Filter("ability", (Quality("triggered"),))))
phrase("move", "(allow|let) {stack_item} to resolve", lambda item: (After(*item),))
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
for _category in ("deed_told", "move"):
    phrase(_category, f"{{{_category}}} (from|off|due to|because of|thanks to) {{keyword_name}}", _by_a_keyword, cost=2)
phrase(
    "deed_told",
    "(reach|hit|go to|get to|move to) chapter {chapter_number}",
    lambda number: (KeepsPriority(Latest(Filter("ability", (From(DOER), Chapter(number))))),),
    cost=-2,
)

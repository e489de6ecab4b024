"""Telling one ability of a card from its others, as players do."""

from engine.game.context import Context
from engine.game.meanings import passes
from engine.game.objects import GameObject, Thing
from engine.model.abilities import Keyword, Triggered, spelled_out
from engine.model.effects.flow import NOTHING
from engine.model.events import Kind
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import Chapter, Concerning, NthAbility, OfKeyword, SetOffBy
from engine.scenario.modes import speaks_of

_AWAITED = {
    "draw": Kind.DRAW,
    "discard": Kind.DISCARD,
    "sacrifice": Kind.SACRIFICE,
    "sac": Kind.SACRIFICE,
    "lifegain": Kind.GAIN_LIFE,
}


@passes.register
def _(test: NthAbility, thing: Thing, context: Context) -> bool:
    """Players differ on whether a line of keywords counts, so either count may be meant."""
    if not (isinstance(thing, GameObject) and thing.ability and thing.context):
        return False
    source = thing.context.source
    if not source.card:
        raise Contradiction(f"I can't tell in what order {source} has its abilities.")
    lines = [line for line in source.card.lines[source.face] if line.abilities]
    if test.only_triggered:
        lines = [line for line in lines if any(isinstance(it, Triggered) for it, _ in spelled_out(line.abilities))]
        if len(lines) < 2:
            raise Contradiction(f"{source} has just one triggered ability. Say which time that it triggers is meant.")
    written = [line for line in lines if not all(isinstance(it, Keyword) for it in line.abilities)]
    if 0 < test.place <= len(written) < len(lines):
        lines = context.game.guess(source.base.name, "is counted without its keywords", (lines, written))
    meant = lines[test.place - 1 : test.place] if test.place > 0 else lines[-1:]
    return any(thing.ability in dict(spelled_out(line.abilities)) for line in meant)


@passes.register
def _(test: OfKeyword, thing: Thing, context: Context) -> bool:
    keyword = thing.context.keyword if isinstance(thing, GameObject) and thing.ability and thing.context else None
    return keyword is not None and keyword.name == test.name


@passes.register
def _(test: SetOffBy, thing: Thing, context: Context) -> bool:
    ability, sort = getattr(thing, "ability", None), test.pattern
    return isinstance(ability, Triggered) and any(
        all(getattr(sort, part) in (None, getattr(it, part)) for part in ("kind", "origin", "destination", "detail"))
        for it in ability.patterns
    )


@passes.register
def _(test: Chapter, thing: Thing, context: Context) -> bool:
    ability = getattr(thing, "ability", None)
    if not (isinstance(ability, Triggered) and ability.chapter and isinstance(thing, GameObject) and thing.context):
        return False
    chapters = (
        it.chapter or 0 for it, _ in spelled_out(thing.context.source.base.abilities) if isinstance(it, Triggered)
    )
    return ability.chapter == (test.number if test.number > 0 else max(chapters))


@passes.register
def _(test: Concerning, thing: Thing, context: Context) -> bool:
    """ "A draw trigger" may be one that draws, or one that waits for a draw."""
    if not (isinstance(thing, GameObject) and thing.ability and thing.context):
        return False
    source, ability = thing.context.source, thing.ability
    lines = source.card.lines[source.face] if source.card else ()
    labelled = (line for line in lines if line.text.lower().startswith(f"{test.word} —"))
    awaited = (it.kind for it in getattr(ability, "patterns", ()))
    return (
        any(ability in dict(spelled_out(line.abilities)) for line in labelled)
        or _AWAITED.get(test.word) in awaited
        or speaks_of(test.word, getattr(ability, "effect", NOTHING))
    )

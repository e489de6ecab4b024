"""Telling one ability of a card from its others, as players do."""

from engine.game.context import Context
from engine.game.meanings import passes
from engine.game.objects import GameObject, Thing
from engine.model.abilities import Keyword, Triggered, spelled_out
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import Chapter, NthAbility, OfKeyword, SetOffBy


@passes.register
def _(test: NthAbility, thing: Thing, context: Context) -> bool:
    """Players differ on whether a line of keywords counts, so either count may be meant."""
    if not (isinstance(thing, GameObject) and thing.ability and thing.context):
        return False
    source = thing.context.source
    if not source.card:
        raise Contradiction(f"I can't tell in what order {source} has its abilities.")
    lines = [line for line in source.card.lines[source.face] if line.abilities]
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
    return isinstance(ability, Triggered) and ability.chapter == test.number

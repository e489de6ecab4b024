"""What a step of a ruling speaks of: its own words, the types of its cards, and the notion behind each rule."""

from dataclasses import replace

from bot.reference.matter import Matter, without_names
from bot.reference.prose import Prose, Reader
from engine.model.rules import Rule
from engine.ruling.ruling import Step

NOTIONS = {
    Rule.ANY_TARGET: "any-target",
    Rule.ATTACKING_A_BATTLE: "attack",
    Rule.CANT_REGENERATE: "regenerate",
    Rule.COUNTER: "countered",
    Rule.DEATHTOUCH_DAMAGE: "deathtouch",
    Rule.DEFENSE_REMOVED: "battle-damage",
    Rule.ENTERS_AS_COPY: "enters-as-copy",
    Rule.ILLEGAL_TARGET: "illegal-target",
    Rule.INDESTRUCTIBLE: "indestructible",
    Rule.LAST_KNOWN: "leaves",
    Rule.LEAVES_GAME: "leaves-game",
    Rule.LEGEND_RULE: "legend-rule",
    Rule.LETHAL_DAMAGE: "lethal",
    Rule.NO_PROTECTOR: "leaves-game",
    Rule.PROTECTOR_BLOCKS: "block",
    Rule.REMOVED_FROM_COMBAT: "out-of-combat",
    Rule.SACRIFICE: "sacrifice",
    Rule.SHIELD_COUNTER: "shield",
    Rule.SIEGE_DEFEATED: "last-counter",
    Rule.SIEGE_NO_DEFENSE: "no-counters",
    Rule.SIEGE_PROTECTOR: "first-protector",
    Rule.STARTING_DEFENSE: "starting-defense",
    Rule.UNPREVENTABLE_DAMAGE: "unpreventable",
    Rule.WITHOUT_PAYING: "alternative-cost",
    Rule.WRONG_PROTECTOR: "control-change",
}


def read_steps(steps: list[Step], matter: Matter, reader: Reader) -> list[Prose]:
    by_number = {reader.library.rules.cite(rule): notion for rule, notion in NOTIONS.items()}
    told = []
    for step in steps:
        prose = reader.printed(without_names(step.text, list(matter.cards)))
        named = [face for card in matter.cards for face in card.faces if face.name in step.text]
        types = {notion for face in named for notion in reader.printed(face.type_line).notions}
        cited = {by_number[number] for number in step.rules if number in by_number}
        told.append(replace(prose, notions=prose.notions | types | cited))
    return told

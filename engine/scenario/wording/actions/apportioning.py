"""In what order things resolve or apply, and how damage is shared out."""

from engine.model.references import Both
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import THE_REST, Wish
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.choosing import wishing


def _split(first: int, second: int, among: Ref | None = None) -> Told | None:
    if first == second:
        return (Wish("assign", first, about=among),)
    is_a_pair = isinstance(among, Both) and len(among.parts) == 2
    shares = zip((first, second), among.parts, strict=True) if isinstance(among, Both) and is_a_pair else ()
    return tuple(Wish("assign", amount, about=part) for amount, part in shares) or None


phrase("move", "(have|let) {means} resolve first", lambda use: wishing("order", use.what))
phrase("move", "resolve {means} first", lambda use: wishing("order", use.what), cost=-1)
phrase(
    "move",
    "(stack|order) (the|my|their) triggers so [that] {means} resolve first",
    lambda use: wishing("order", use.what),
)
phrase("move", "put {means} on the stack last", lambda use: wishing("order", use.what))
phrase("move", "put {means} on the stack first", lambda use: wishing("order last", use.what))
phrase("move", "apply {means} first", lambda use: wishing("replacement", use.what))

phrase("share", "{number} [damage] (to|on|at) {object}", lambda amount, to: wishing("assign", amount, to))
phrase(
    "share",
    "(the rest|the remainder|the excess) [of it|of the damage|damage] (to|on|at) {object}",
    lambda to: wishing("assign", THE_REST, to),
)
phrase(
    "share",
    "the (other|remaining) {number} [damage] (to|on|at) {object}",
    lambda amount, to: wishing("assign", amount, to),
)
phrase("shares", "{share}")
phrase("shares", "{shares} (,|and|, and) {share}", lambda some, more: some + more)
phrase("move", "(assign|distribute|(divide|split) (it|(the|its) damage) [as|:]) {shares}")
phrase(
    "manner",
    "[split|divided|dealing|for|with|putting|sending] {several_shares}",
    cost=-2,
)
phrase("manner", "(split|divided) {number} (and|/|-) {number} (between|among|across|on|at) {objects}", _split)
phrase(
    "manner", "(split|divide) [it|the damage] (between|among|across) {objects}", lambda among: (Wish("target", among),)
)
phrase(
    "even_share",
    "{number} [damage] (each|apiece|to each [of them|one|target])",
    lambda each: _split(each, each),
)
phrase("even_share", "{number} [damage] (to|on|at) each of {objects}", lambda each, among: _split(each, each, among))
phrase("manner", "(with|for|dealing) {even_share}", cost=-1)
phrase("move", "(assign|distribute) {even_share}")
phrase("adjunct", "(dealing|choosing to deal) ({even_share}|{several_shares})", lambda a, b: a or b, cost=-4)
phrase("several_shares", "{share} (,|and|, and) {shares}", lambda some, more: some + more)
phrase("aimed_share", "{object} for {number} [damage]", lambda to, amount: wishing("assign", amount, to))
phrase("aimed_shares", "({aimed_share}|{aimed_shares}) (,|and|, and) {aimed_share}", lambda a, b, more: (a or b) + more)
phrase("move", "target {aimed_shares}", cost=-2)
phrase(
    "move",
    "(assign|put|deal) all [of] [the|its|{number}] [damage] (to|on) {object}",
    lambda amount, to: wishing("assign", amount, to),
)
phrase(
    "counter_share",
    "{number} [{counter}|counter] (on|onto|to) {object}",
    lambda number, _, to: wishing("assign", number, to),
)
phrase("counter_shares", "{counter_share}")
phrase("counter_shares", "{counter_shares} (,|and|, and) {counter_share}", lambda some, more: some + more)
phrase("move", "distribute {counter_shares}", cost=-2)
phrase("move", "(put|place) all {counter_share}", cost=-2)
phrase(
    "move", "(split|divide) (it|(the|its) damage) (between|among|across) {objects}", lambda it: wishing("target", it)
)

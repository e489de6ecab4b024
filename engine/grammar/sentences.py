"""How verbs join into instructions.

An `action` is a verb whose subject is a player ("draw a card"), and a `deed` one whose subject is an object ("deals 2
damage to any target"). A `clause` has its subject, a `sentence` its conditions, and `instructions` their full stops.
"""

from collections.abc import Callable

from engine.grammar.joining import at_the_end, conditional, declined, followed, in_one_breath, otherwise
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import THEY
from engine.grammar.tokens import Token
from engine.grammar.verbs.antecedents import Rest
from engine.grammar.verbs.stack import of_the_spell_to_be
from engine.model.amounts import History, X
from engine.model.conditions import Compare, Did, Not, Quantified, exists
from engine.model.effects.flow import (
    COMPLIED,
    About,
    AnyMay,
    As,
    Choose,
    Delay,
    Either,
    ForEach,
    If,
    May,
    Reflexive,
    Sequence,
    Simultaneously,
    Unless,
    Where,
    sequence,
    steps_of,
)
from engine.model.effects.mana import AnyAmount
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Destroy, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, Among, ControlledBy, Lacks, OpponentOf, PickedBy, Related, Satisfies
from engine.model.history import Involved
from engine.model.node import substitute, walk
from engine.model.references import (
    CANDIDATE,
    YOU,
    ActivePlayer,
    All,
    EnchantedPlayer,
    Examined,
    Pronoun,
    Selection,
    Target,
    You,
    is_player,
)
from engine.model.rule_changes import Permit
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Filter, Quantity, Ref

THEN = "(and|, and|, then|then|, and then|and then)"
_SEARCHERS = Among(Involved(Pattern(Kind.SEARCH), "this way", "player"))
_SEARCHED = Compare(History(Pattern(Kind.SEARCH), "this way"), ">=", 1)


def _plain(token: Token) -> bool:
    return not token.inflected


def _inflected(token: Token) -> bool:
    return token.inflected or token.word == "may"


def done_by(who: Ref, effect: Effect) -> Effect:
    return effect if who == YOU else As(who, effect)


def _joined(first: Effect, second: Effect) -> Effect | None:
    """What follows "may" in the same breath is part of the offer, so it is read there and not here."""
    return None if isinstance(steps_of(first)[-1], May) else sequence(first, second)


def _offered(effect: Effect) -> Effect:
    """In "you may put one into your hand and the rest on the bottom", the rest go there in any case."""
    *earlier, last = steps_of(effect) or (effect,)
    is_tidying = earlier and isinstance(last, Move) and isinstance(last.what, Rest)
    return sequence(May(sequence(*earlier)), last) if is_tidying else May(effect)


def _either(first: Effect, second: Effect) -> Effect | None:
    return None if isinstance(first, May) else Either((first, second))


def _where(body: Effect, amount: Amount) -> Effect | None:
    """X is defined inside any condition or trigger that the sentence opens with."""
    opens = isinstance(body, Reflexive) or isinstance(body, If | Delay) and not body.trailing
    return None if opens else defining_x(body, amount)


def defining_x(body: Effect | Continuous, amount: Amount) -> Where | None:
    """X is defined once, and not by itself."""
    return None if isinstance(body, Where) or X() in walk(amount) else Where(body, amount)


def _continuing(first: Effect, amount: Amount, rest: Effect) -> Effect:
    """What comes after the definition of X has the same subject, and is part of the same offer."""

    def extended(effect: Effect) -> Effect:
        *earlier, last = steps_of(effect)
        return sequence(
            *earlier, last.but(effect=extended(last.effect)) if isinstance(last, As | May) else sequence(last, rest)
        )

    return Where(extended(first), amount)


def is_many(ref: object) -> bool:
    return isinstance(ref, Selection | Pronoun) and ref.filter.plural


def _speaks_of_one(words: object) -> bool:
    return any(isinstance(node, Pronoun) and not node.filter.plural for node in walk(words, Ability))


def _qualified(effect: Effect, words: object, qualify: Callable[[Effect], Effect]) -> Effect | None:
    """A trailing "if" or "unless" that says "they" or "it" of each of many is decided for each on its own."""
    if not _speaks_of_one(words) or steps_of(effect)[1:]:
        return at_the_end(effect, qualify)
    if isinstance(effect, As) and is_many(effect.who):
        return effect.but(effect=qualify(effect.effect))
    many = [node for node in walk(effect, (Ref, Quantity, Ability)) if isinstance(node, All)]
    if len(many) == 1 and isinstance(effect, About | Destroy | Move | Sacrifice | Tap):
        each = Pronoun(many[0].filter.but(tests=(), plural=False))
        return ForEach(many[0], qualify(substitute(effect, many[0], each)))
    return qualify(effect)


def _only_if(effect: Effect, condition: Condition) -> Effect | None:
    if any(isinstance(node, Cast | Permit) for node in walk(effect, Ability)):
        condition = of_the_spell_to_be(condition)
    return _qualified(effect, condition, lambda it: If(condition, it, trailing=True))


def _unless(effect: Effect, who: Ref, cost: Effect) -> Effect | None:
    return _qualified(effect, who, lambda it: Unless(it, who, cost))


def _those_who(players: Filter, negation: str | None) -> Filter:
    complied = Among(COMPLIED)
    return players.that(Lacks(complied) if negation else complied)


def _likewise_by(before: Effect, attackers: Filter) -> Effect | None:
    """A player is attacking another if a creature of theirs is (508.6)."""
    if isinstance(before, Sequence) or any(isinstance(it, Selection | You) for it in walk(before, Ability)):
        return None
    theirs = CREATURE.that(ControlledBy(Examined()), Related("attacking", EnchantedPlayer()))
    such = attackers.that(Satisfies(Quantified(CANDIDATE, exists(theirs))))
    return sequence(before, As(All(such.but(plural=True)), before))


def _rival_of_theirs(such: Filter) -> Effect:
    """In each player's upkeep, that player is the active one."""
    active = ActivePlayer()
    return Choose(Target(substitute(such, THEY, active).that(OpponentOf(active), PickedBy(active))))


# In "target player draws a card and loses 1 life", only the verb's ending says who loses it.
for _form, _agrees in (("bidding", _plain), ("telling", _inflected)):
    phrase(_form, "{action}", opens=_agrees)
    phrase(f"{_form}_list", f"{{{_form}}}")
    phrase(f"{_form}_list", f"{{{_form}_list}} , {{{_form}}}", _joined)
    phrase(f"{_form}s", f"{{{_form}}}")
    phrase(f"{_form}s", f"{{{_form}_list}} {THEN} {{{_form}s}}", _joined)
    phrase(f"{_form}s", f"{{{_form}}} or {{{_form}}}", _either, cost=1)
phrase("action", "may [also] {biddings}", _offered)
phrase("clause", "also {biddings}")
phrase("action", "choose {objects}", lambda what: Choose(what, remembered=True))

phrase("deeds", "{deed}")
phrase("deeds", f"{{deed}} ({THEN}|,) {{deeds}}", in_one_breath, cost=1)

phrase("clause", "{biddings}")
phrase("clause", "{player} [also] {tellings}", done_by)
phrase("clause", "you {biddings}", opens=_plain)
phrase("clause", "they {biddings}", lambda effect: As(THEY, effect))
phrase("clause", "{players} each {biddings}", As)
phrase("clause", "{players} {biddings}", lambda who, effect: As(who, effect) if is_many(who) else None, cost=1)
phrase("clause", "{objects} [each|also] {deeds}", About)
phrase("clause", "any {any_player} may {biddings}", lambda noun, effect: AnyMay(All(noun), effect))
phrase("clause", "each of them {tellings}", lambda effect: As(Pronoun(PLAYER.but(plural=True)), effect))
phrase("players", "{objects}", lambda who: who if is_player(who) else None)
phrase("any_player", "player", PLAYER)
phrase("any_player", "opponent", PLAYER.that(OpponentOf(YOU)))
phrase("action", "have {objects} {deeds}", About)
phrase("action", "have {player} {biddings}", As)

phrase("clauses", "{clause}")
phrase("clauses", f"{{clause}} ({THEN}|,) {{clauses}}", in_one_breath, cost=2)

phrase("statement", "{clauses}")
phrase("sentence", "{statement}")
phrase("sentence", "then {sentence}")
phrase("sentence", "if {condition} , {sentence}", conditional)
phrase("sentence", "if {outcome} , {sentence}", If)
phrase("statement", "{clause} if {condition}", _only_if)
phrase("statement", "{clause} unless {condition}", lambda effect, condition: _only_if(effect, Not(condition)))
phrase("statement", "{clauses} unless {player} {price_paid}", _unless)
phrase("statement", "{clauses} unless any {any_player} {price_paid}", lambda it, who, cost: Unless(it, All(who), cost))
phrase("sentence", "{clauses} , (then|and) {hedged}", sequence, cost=4)
phrase("sentence", "{sentence} , where x be {amount}", _where, cost=1)
phrase("sentence", "{clauses} , where x be {amount} , [and|then] {biddings}", _continuing, cost=2)
phrase(
    "sentence", "{clause} , where x be less than or equal to {amount}", lambda it, most: Where(it, AnyAmount(0, most))
)
phrase("hedged", "if {condition} , {clauses}", If)
phrase("price_paid", "{action}")
phrase("price_paid", "{action} or {action}", lambda *options: Either(options), cost=1)
phrase("price_paid", "{action} and {action}", sequence, cost=3)

phrase("outcome", "{complier} do [<not>]", lambda _, no: Not(Did()) if no else Did())
phrase("outcome", "{complier} can not", lambda _: Not(Did()))
phrase("outcome", "(you|they|that player) search (your|their|a) library this way", _SEARCHED, cost=-1)
phrase("outcome", "no (one|player|opponent) do", Not(Did()))
phrase("complier", "(you|they|that player|the player|a player|any player|a opponent)", True)
phrase("filter", "{any_player} who (do [<not>]|can <not>)", lambda noun, a, b: _those_who(noun, a or b))
phrase("filter", "{any_player} who search (their|a) library this way", lambda noun: noun.that(_SEARCHERS), cost=-1)

phrase("instructions", "{sentence} .")
phrase("instructions", "{instructions} {sentence} .", followed)
phrase("instructions", "{instructions} if (you|they) do not {action} , {sentence} .", declined, cost=2)
phrase("instructions", "{instructions} otherwise , {sentence} .", otherwise)
printed("instructions", "{instructions} each {any_player} attacking that player do the same .", _likewise_by)
printed("outcome", "you pay", Did())
printed("outcome", "you do not or can not make a exchange", Not(Did()))
printed(
    "clause",
    "{player} simultaneously {telling} and {telling}",
    lambda who, *parts: done_by(who, Simultaneously(parts)),
)
printed(
    "instructions",
    "{instructions} if it do not , {sentence} .",
    lambda before, effect: otherwise(before, effect) if getattr(steps_of(before)[-1], "trailing", False) else None,
)
printed("clause", "that player choose target {filter} and be their opponent", _rival_of_theirs)
printed("player_word", "the first player", ActivePlayer())
printed("player_word", "the second player", Pronoun(PLAYER.that(OpponentOf(YOU))))
printed("complier", "the first player", True)
printed(
    "sentence",
    "{sentence} , where x be {amount} at that time",
    lambda later, amount: defining_x(later, amount) if isinstance(later, Delay) else None,
)

"""Effects on the game's own rules: hand size, untapping, triggering, the legend rule and what players can see."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.abilities import Static
from engine.model.amounts import Arithmetic, ThatMuch
from engine.model.continuous import FOREVER, THIS_TURN, Together, While
from engine.model.effects.flow import Apply, sequence
from engine.model.effects.libraries import Intercept
from engine.model.effects.zones import EXILE, FOUND, Move
from engine.model.events import ByKeyword, Kind, Pattern
from engine.model.filters import CARD, PLAYER, InZone, OwnedBy
from engine.model.references import SUBJECT, THIS, YOU, All, TopCards
from engine.model.rule_changes import (
    CONTROLLED_WHILE_SEARCHING,
    Allowance,
    Cant,
    CostFloor,
    DealtAsIf,
    Dispensation,
    Permit,
    StopsTriggers,
    TriggersAgain,
    Visible,
)
from engine.model.terms import Amount, Continuous, Filter, Ref
from engine.model.zones import EVERYWHERE, Zone

_EVERYONE = All(PLAYER.but(plural=True))


def _hand_size(whose: Ref, way: str | None, amount: Amount) -> Continuous:
    changed = Arithmetic(ThatMuch(), "+" if way == "increased" else "-", amount) if way else amount
    return Allowance(whose, "hand size", changed)


def _triggers(of: Ref | None) -> Pattern:
    return Pattern(Kind.TRIGGER, source=of)


def _frozen_life(whose: Ref) -> Continuous:
    """119.7, 119.8"""
    return Together(
        tuple(Cant(Pattern(kind, player=whose, lead="player")) for kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE))
    )


def _hand(whose: Ref) -> Ref:
    return All(CARD.that(InZone(Zone.HAND), OwnedBy(whose)))


def _taking_their_finds(who: Ref) -> Continuous:
    playing = Permit(YOU, FOUND, (Pattern(Kind.PLAY), Pattern(Kind.CAST)), any_mana=True)
    return Intercept(Pattern(Kind.SEARCH, player=who), sequence(Move(FOUND, EXILE), Apply(playing, FOREVER)))


phrase("predicate", "have no maximum hand size", (Allowance(SUBJECT, "hand size", None),))
phrase("rule_change", "{possessor} maximum hand size be [<reduced|increased> by] {numeral}", _hand_size)
phrase("rule_change", "{possessor} maximum hand size be equal to {amount}", lambda whose, n: _hand_size(whose, None, n))
phrase("rule_change", "{possessor} life total can not change", _frozen_life)
phrase("predicate", "do not lose the game for having 0 or less life", (Dispensation(SUBJECT, "survives at no life"),))
phrase(
    "rule_change",
    'the " legend rule . " do not apply [to {objects}]',
    lambda what: Dispensation(what or All(Filter()), "legend rule"),
)
phrase(
    "predicate",
    "do not lose unspent [{color}] mana as steps [and phases] end",
    lambda color: (Dispensation(SUBJECT, f"keeps {color or 'all'} mana"),),
)

phrase(
    "continuous",
    "you may choose not to untap {object} during your untap step",
    lambda what: Dispensation(what, "may stay tapped"),
)
phrase(
    "continuous",
    "untap {objects} during each other player's untap step",
    lambda what: Dispensation(what, "untaps in every turn"),
)
phrase(
    "rule_change",
    "each spell that would cost less than {number} mana to cast cost {number} mana to cast",
    lambda below, least: CostFloor(Pattern(Kind.CAST), least) if below == least else None,
)

phrase(
    "rule_change",
    "if {events} cause a triggered ability of {objects} to trigger , that ability trigger a additional time",
    lambda causes, of: TriggersAgain(_triggers(of), causes),
)
phrase(
    "rule_change",
    "if a [triggered] ability of {subject} trigger , (that ability|it) trigger a additional time",
    lambda of: TriggersAgain(_triggers(of)),
)
phrase(
    "rule_change",
    "{events} do not cause abilities [of {objects}] to trigger",
    lambda causes, of: StopsTriggers(_triggers(of), causes),
)

phrase("rule_change", "you may look at {objects} [any time]", lambda cards: Visible(cards, YOU))
phrase("continuous", "play with the top card of your library revealed", Visible(TopCards(CARD, of=YOU), _EVERYONE))
phrase("continuous", "play with your hand revealed", Visible(_hand(YOU), _EVERYONE))
phrase("predicate", "play with their hand revealed", (Visible(_hand(SUBJECT), _EVERYONE),))
phrase(
    "predicate",
    "play with the top card of their library revealed",
    (Visible(TopCards(CARD, of=SUBJECT), _EVERYONE),),
)
phrase("predicate", "do not lose this mana as steps [and phases] end", (Dispensation(SUBJECT, "keeps this mana"),))
phrase(
    "rule_change",
    "damage be not removed from {objects} during cleanup steps",
    lambda what: Dispensation(what, "keeps its damage"),
)
phrase(
    "rule_change",
    "all damage be dealt [to {objects}] as though its source have <wither|infect>",
    lambda to, keyword: DealtAsIf(Pattern(Kind.DAMAGE, subject=to), keyword),
)
phrase(
    "ability",
    "counters remain on ~ as it move to any zone other than a player's hand or library .",
    (Static(Dispensation(THIS, "keeps its counters"), EVERYWHERE),),
)
phrase(
    "rule_change",
    "if you would lose unspent mana , that mana become ({color}|colorless) instead",
    lambda color: Dispensation(YOU, f"keeps mana as {color or 'colorless'}"),
)
printed(
    "rule_change",
    "lethal damage dealt to {objects} be determined by their power rather than their toughness",
    lambda what: Dispensation(what, "lethal by power"),
)
printed(
    "rule_change",
    "for each {B} in a cost , you may pay 2 life rather than pay that mana",
    Dispensation(YOU, "pays life for black"),
)
printed(
    "rule_change",
    "damage do not cause {player} to lose life",
    lambda who: Cant(Pattern(Kind.LOSE_LIFE, player=who, within=Kind.DAMAGE)),
)
printed(
    "rule_change",
    "{keyword_name} abilities of {objects} do not trigger",
    lambda name, of: Cant(_triggers(of).but(provided=ByKeyword(name))),
)
printed(
    "rule_change",
    "if a triggered ability of {subject} trigger while {condition} , that ability trigger a additional time",
    lambda of, condition: While(condition, TriggersAgain(_triggers(of))),
)
printed(
    "rule_change",
    "if {player} would search a library , that player search the top {number} cards of that library instead",
    lambda who, depth: Allowance(who, "cards searched", depth),
)
printed(
    "rule_change",
    "you may activate the loyalty abilities of {objects} twice each turn rather than only once",
    lambda of: Allowance(of, "loyalty abilities", 2),
)
printed(
    "clause",
    "you may activate loyalty abilities of {objects} twice this turn rather than only once",
    lambda of: Apply(Allowance(of, "loyalty abilities", 2), THIS_TURN),
)
printed(
    "sentence",
    "for each {filter} , you may activate one of its loyalty abilities once this turn as though none of its loyalty "
    "abilities have been activated this turn",
    lambda noun: Apply(Allowance(All(noun), "further loyalty abilities", Arithmetic(ThatMuch(), "+", 1)), THIS_TURN),
)
printed(
    "static",
    "you control {players} while they be searching their libraries",
    lambda who: Dispensation(who, CONTROLLED_WHILE_SEARCHING),
)
printed(
    "statics",
    "while {player} be searching their library , they exile each card they find . you may play those cards for as "
    "long as they remain exiled , and you may spend mana as though it be mana of any color to cast them .",
    _taking_their_finds,
)

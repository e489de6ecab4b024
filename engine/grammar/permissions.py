"""What a player may do that the rules would not let them: play from other zones, at other times, or more lands."""

from typing import Any

from engine.grammar.durations import timed
from engine.grammar.happenings import by_player, casting
from engine.grammar.matcher import phrase
from engine.grammar.predicates import lasting
from engine.grammar.printed import printed
from engine.grammar.references import both
from engine.model.amounts import Arithmetic, Count, Stat, ThatMuch
from engine.model.conditions import Compare, TurnOf
from engine.model.continuous import FOREVER, Duration, Together, While, granting
from engine.model.effects.flow import NOTHING, Apply
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.zones import EXILE
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, PLAYER, HasType, InZone
from engine.model.history import Involved
from engine.model.node import map_children, walk
from engine.model.references import (
    ACTOR,
    SUBJECT,
    THIS,
    YOU,
    All,
    Both,
    Role,
    Selection,
    Some,
    TopCards,
    Within,
    is_player,
)
from engine.model.replacements import Divert, Outcome, Replacement
from engine.model.rule_changes import Allow, Allowance, Cant, Permit, UponNextSpell
from engine.model.terms import Ability, Amount, Continuous, Effect, Filter, Ref, Test
from engine.model.types import LAND_TYPES, PERMANENT_TYPES
from engine.model.zones import Zone

Terms = tuple[tuple[str, object], ...]
"""Fields of a `Permit`, with their values."""

_THE_SPELL = Role("subject")
_THIS_WAY = "if you (cast a spell this way|cast this card this way)"
_WAYS = {"play": (Kind.PLAY, Kind.CAST), "cast": (Kind.CAST,)}
_THOSE_SPELLS = "(it|them|that spell|those spells|that card|spells this way)"
_ANY_MANA = (
    "(mana of any (type|color) can be spent|(you|they) may spend mana as though it be mana of any (color|type)) "
    f"to cast {_THOSE_SPELLS}"
)


def _uses(ref: Ref | None) -> int | None:
    return ref.most if isinstance(ref, Some) and isinstance(ref.most, int) else None


def _of_cards(verb: str, cards: Ref) -> Permit | None:
    """ "Cast that card". A description of spells says what may be cast but not from where, so it is read apart."""
    is_description = isinstance(cards, Selection) and cards.filter.noun in ("spell", "permanent")
    if is_player(cards) or is_description or cards == THIS or isinstance(cards, Some) and not _uses(cards):
        return None
    return Permit(YOU, cards, tuple(map(Pattern, _WAYS[verb])), uses=_uses(cards))


def _play(verb: str, what: Ref) -> Pattern | None:
    descriptions = [node for node in walk(what, Selection) if isinstance(node, Selection)]
    if not descriptions or any(isinstance(test, InZone) for test in walk(what)):
        return None
    if verb == "play":
        is_land = any(isinstance(test, HasType) and test.word in {"land", *LAND_TYPES} for test in walk(what))
        return casting(what, Kind.PLAY) if is_land else None
    return Pattern(Kind.CAST, subject=what) if all(it.filter.noun == "spell" for it in descriptions) else None


def _from(plays: tuple[Pattern, ...], cards: Ref) -> Permit | None:
    limits = {_uses(play.subject) for play in plays}
    return Permit(YOU, cards, plays, uses=limits.pop()) if len(limits) == 1 else None


def _own_card(cards: Ref) -> Permit | None:
    zones = [test.zone for test in walk(cards) if isinstance(test, InZone)]
    return _of_cards("cast", both(*(Within(THIS, zone) for zone in zones))) if zones else None


def _from_there(verb: str, card: Ref, place: tuple[Test, ...]) -> Permit | None:
    zones = [test.zone for test in place if isinstance(test, InZone)]
    return _of_cards(verb, Within(card, zones[0])) if zones else None


def _granted(who: Ref, permit: Permit, terms: Terms | None = None) -> Permit:
    return permit.but(who=who, **dict(terms or ()))


def _for_a_while(who: Ref, permit: Permit, duration: Duration, terms: Terms | None) -> Effect:
    return Apply(_granted(who, permit, terms), duration)


def _on_terms(tree: Any, terms: Terms) -> Any:
    """The tree with further terms on its permission, if it has just one."""

    def amended(part: Any) -> Any:
        if isinstance(part, Permit):
            return part.but(**dict(terms))
        return part if isinstance(part, Ability) else map_children(part, amended)

    return amended(tree) if sum(isinstance(node, Permit) for node in walk(tree, Ability)) == 1 else None


def _once_a_turn(when: str, permit: Continuous) -> Continuous | None:
    if not isinstance(permit, Permit):
        return None
    return While(TurnOf(YOU), permit.but(uses=1)) if "your" in when else permit.but(uses=1)


def _one_of_each_type(cards: Ref) -> Continuous:
    plays = (
        Pattern(Kind.PLAY if word == "land" else Kind.CAST, subject=Some(ANYTHING.that(HasType(word))))
        for word in sorted(PERMANENT_TYPES)
    )
    return Together(tuple(Permit(YOU, cards, (play,), uses=1) for play in plays))


def _replacing_its_move(to: Zone, outcomes: tuple[Outcome, ...]) -> Terms:
    move = Pattern(Kind.MOVE, subject=_THE_SPELL, destination=to)
    return (("rider", Apply(Together(tuple(Replacement(move, outcome) for outcome in outcomes)), FOREVER)),)


def _yours(spell: Filter) -> Pattern:
    return by_player(Kind.CAST, Some(spell), player=YOU)


def _more_lands(who: Ref, more: Amount | None) -> Continuous:
    return Allowance(who, "land plays", None if more is None else Arithmetic(ThatMuch(), "+", more))


def _in_turns_of_attack(attackers: Ref, permit: Continuous) -> Effect | None:
    attacked = Involved(by_player(Kind.ATTACK, attackers, player=YOU), "this turn")
    enough = Compare(Count(attacked), ">=", getattr(attackers, "least", 1))
    return Apply(While(enough, permit), FOREVER) if isinstance(permit, Permit) else None


def _only_from_there(permit: Continuous) -> Continuous | None:
    if not (isinstance(permit, Permit) and isinstance(permit.cards, Both) and len(permit.cards.parts) == 1):
        return None
    own = permit.cards.parts[0]
    elsewhere = Pattern(Kind.CAST, subject=THIS, unless=Pattern(Kind.CAST, origin=getattr(own, "zone", None)))
    return Together((permit, Cant(elsewhere))) if isinstance(own, Within) else None


phrase("permitted", "{player}")
phrase("permitted", "any player", All(PLAYER.but(plural=True)))
phrase("playing", "[look at and] <play|cast> {objects}", _of_cards)
phrase("play", "<play|cast> {objects}", _play)
phrase("plays", "{play}", lambda play: (play,))
phrase("plays", "{play} (and|or) {play}", lambda *plays: plays)
phrase("plays", "play cards", (Pattern(Kind.PLAY), Pattern(Kind.CAST)))
phrase("playing", "{plays} from {supply}", _from)
phrase(
    "continuous",
    "you may play a land and cast a permanent spell of each permanent type from {supply}",
    _one_of_each_type,
)
phrase("supply", "{place}", lambda place: All(CARD.that(*place).but(plural=True)))
phrase("supply", "the top of {possessor} library", lambda whose: TopCards(CARD, of=whose))
phrase("supply", "among {objects}")
phrase("supply", "{supply} or [from] {supply}", both)
phrase("playing", "cast (~|this card) from {supply}", _own_card, cost=-1)
printed("playing", "<play|cast> {pronoun} from {place}", _from_there, cost=2)

phrase("term", "without paying (its|their) mana cost", (("cost", NOTHING),))
phrase("term", "by {biddings_in_ing} in addition to paying (its|their) other costs", lambda it: (("surcharge", it),))
phrase("term", f"[,] and {_ANY_MANA}", (("any_mana", True),))
phrase("terms", "{term}")
phrase("terms", "{terms} {term}", lambda first, second: first + second)
phrase("biddings_in_ing", "{action}", opens=lambda token: token.word.endswith("ing"))
phrase("later_term", f"[{_THIS_WAY} ,] {_ANY_MANA}", (("any_mana", True),))
phrase(
    "later_term",
    "if you cast a spell this way , pay life equal to its mana value rather than pay its mana cost",
    (("cost", PayLife(Stat("mana value", SUBJECT))),),
)
phrase(
    "later_term",
    "(if a [instant or sorcery] spell cast this way|if you cast this card this way and it) would be put into "
    "(a|your) graveyard , exile it instead",
    _replacing_its_move(Zone.GRAVEYARD, (Divert(EXILE),)),
)
phrase(
    "later_term",
    f"({_THIS_WAY}|if you do) , (it|~|that creature|that artifact) enter {{entrance}}",
    lambda outcomes: _replacing_its_move(Zone.BATTLEFIELD, outcomes),
)
phrase(
    "later_term",
    "if you cast a spell this way , it gain {abilities} [{duration}]",
    lambda abilities, duration: (("rider", lasting(_THE_SPELL, (granting(abilities),), duration)),),
)

phrase("rule_change", "{permitted} may {playing} [{terms}]", _granted)
phrase("clause", "{permitted} may {playing} {duration} {terms}", _for_a_while)
phrase("instructions", "{instructions} {later_term} .", _on_terms, cost=-3)
phrase("statics", "{statics} {later_term} .", _on_terms, cost=-3)
phrase("continuous", "once <each turn|during each of your turns> , {rule_change}", _once_a_turn)

timed(
    "rule_change",
    "{permitted} may cast {objects} @ as though (it|they) have flash",
    lambda who, what: Allow(by_player(Kind.CAST, what, player=who), "timing"),
)
phrase(
    "rule_change",
    "{permitted} may activate abilities of {objects} as though those creatures have haste",
    lambda who, of: Allow(by_player(Kind.ACTIVATE, player=who, source=of), "summoning sickness"),
)
phrase(
    "rule_change",
    "{permitted} may spend mana as though it be mana of any color",
    lambda who: Allow(by_player(Kind.PAY_MANA, player=who), "color"),
)

phrase(
    "rule_change",
    "{permitted} may spend mana as though it be mana of any color to activate abilities of {objects}",
    lambda who, of: Allow(by_player(Kind.ACTIVATE, player=who, source=of), "color"),
)
phrase(
    "rule_change",
    "you (may spend mana as though it be mana of any color|can spend mana of any type) to cast {objects}",
    lambda spells: Allow(casting(spells).about(YOU), "color") if isinstance(spells, All) else None,
)
_AT_WILL = "[on any player's turn] any time you could cast a instant"
phrase(
    "rule_change",
    f"you may activate {{keyword_name}} abilities {_AT_WILL}",
    lambda name: Allow(by_player(Kind.ACTIVATE, player=YOU, detail=name), "timing"),
)
phrase(
    "rule_change",
    f"you may activate ({{owner}} loyalty abilities|loyalty abilities of {{objects}}) {_AT_WILL}",
    lambda a, b: Allow(by_player(Kind.ACTIVATE, player=YOU, source=a or b, tags=("loyalty",)), "timing"),
)
timed(
    "predicate",
    "can be the targets of spells and abilities [{player} control] @ as though (it|they) do not have <hexproof|shroud>",
    lambda who, keyword: (Allow(Pattern(Kind.TARGET, subject=SUBJECT, player=who), keyword),),
)

phrase("more_lands", "[up to] {count} additional land")
phrase("rule_change", "{permitted} may play {more_lands} (on|during) each of (your|their) turns", _more_lands)
phrase(
    "rule_change", "{permitted} may play any number of lands on each of your turns", lambda who: _more_lands(who, None)
)
phrase("action", "may play {more_lands} this turn", lambda more: Apply(_more_lands(ACTOR, more), Duration("this")))

phrase(
    "clause",
    "the next {filter} you cast this turn can be cast as though it have flash",
    lambda spell: Apply(Allow(_yours(spell), "timing"), Duration("this", until=_yours(spell))),
)
phrase("clause", "the next {filter} you cast this turn {predicates}", UponNextSpell, cost=1)
printed("later_term", "a spell cast this way cost {mana} more to cast", lambda mana: (("surcharge", PayMana(mana)),))
printed("later_term", "mana of any type can be spent to cast a spell this way", (("any_mana", True),))
printed("static", "{rule_change} , but not from anywhere else", _only_from_there)
printed(
    "clause",
    "during any turn you attacked with {object} , {rule_change}",
    _in_turns_of_attack,
)
printed("later_term", "if you cast a spell this way , you may cast it as though it have flash", (("flash", True),))

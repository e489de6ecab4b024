"""Attempts that turn out, in the light of the story, to be other questions."""

from itertools import takewhile

from engine.grammar.happenings import provided
from engine.grammar.references import IT
from engine.model.effects.stack import ChangeTargets, Counter
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD
from engine.model.node import walk
from engine.model.references import Both, Pronoun, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.criteria import Nameable
from engine.scenario.decks import Belongs, Deck
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.language import expecting
from engine.scenario.likeness import COMMANDER, types_of
from engine.scenario.prospects import (
    Given,
)
from engine.scenario.questions import (
    Because,
    Can,
    Whether,
)
from engine.scenario.referring import things
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity, Person, Question, Statement
from engine.scenario.statements import (
    Action,
    Attack,
    Block,
    Do,
    Happens,
    Meant,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import counterparts

Told = tuple[Statement, ...]


def as_equipping(told: Told, discourse: Discourse) -> Question | None:
    """What an Aura is put on is a choice as it enters, but an Equipment is attached by some effect."""
    match told:
        case (Wish(topic="host", value=Ref() as host, source=None),):
            worn = [it for it in discourse.items if types_of(it.description) & {"aura", "equipment"}]
            gear = [Entity(discourse.items.index(it)) for it in worn if "equipment" in types_of(it.description)]
            is_meant = len(gear) == 1 and all(
                it.zone is Zone.BATTLEFIELD for it in worn if "aura" in types_of(it.description)
            )
            return Whether(Pattern(Kind.ATTACH, subject=gear[0], other=things(host, discourse))) if is_meant else None
    return None


def as_a_naming(told: Told, attempt: Told, discourse: Discourse) -> Question | None:
    """Play takes any name on trust, so whether one may be chosen is asked of the card that has it."""
    named = [it for it in walk(told) if isinstance(it, IsCard)]
    match attempt:
        case (Wish(topic="card name", value=name),) if discourse.last_used:
            cards = [it for it in named if it.traits.name == name]
            if cards:
                return Nameable(discourse.introduce(CARD.that(cards[0]), None, Zone.LIBRARY), discourse.last_used)
    return None


def battle_to_protect(attempt: Told) -> Ref | None:
    """A protector is chosen as the battle enters."""
    match attempt:
        case (Happens(pattern=Pattern(kind=Kind.PROTECT, subject=Pronoun() as battle)),):
            return battle
    return None


def countered_by_any_means(attempt: Told, discourse: Discourse) -> Ref | None:
    deed = attempt[-1]
    if not isinstance(deed, Do) or not isinstance(deed.effect, Counter) or deed.source or attempt[1:]:
        return None
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    if counterparts(deed.effect, texts):
        return None
    is_it = isinstance(words := deed.effect.what, Pronoun) and is_bare(words.filter)
    what: Ref = things(
        IT if is_it and not discourse.played else expecting(words, Filter("spell")), discourse, None, Zone.HAND
    )
    return what


def costs_of_the_last_cast(attempt: Told, discourse: Discourse) -> Told:
    """In "if I cast it for free, can I kick it?" there is one casting, of which the cost is a further choice."""
    last = discourse.last_used
    if len(attempt) != 1 or not isinstance(play := attempt[0], Play) or not isinstance(play.what, Pronoun):
        return ()
    ways = [it for it in walk(text_of(last, discourse)) if isinstance(it, AlternativeCost | AdditionalCost)]
    names = {it.name for it in ways if not getattr(it, "zone", None)}
    is_a_cost = play.wishes and all(wish.topic == "cost" and wish.value in names for wish in play.wishes)
    is_the_same = last in discourse.played and last in discourse.known(play.what.filter)
    return tuple(wish.but(source=last) for wish in play.wishes) if is_a_cost and is_the_same else ()


def offering(attempt: Told) -> Question | None:
    """Madness is offered only as the card is discarded, and miracle as it is drawn, so that is supposed first."""
    play = attempt[-1] if attempt else None
    if not isinstance(play, Play) or not (costs := {"madness", "miracle"}.intersection(play.said("cost"))):
        return None
    if any(isinstance(it, Action) for it in attempt[:-1]):
        return None
    if "miracle" in costs or not isinstance(play.who, Person):
        raise Unresolved("Tell of the card being drawn or discarded, and ask again.")
    return Given((*attempt[:-1], Do(play.who, Discard(play.what))), Can(play.who, (play,)))


def as_a_redirection(told: Told, who: Person | None, discourse: Discourse) -> Told:
    """Once a spell that changes targets has been cast, what another is made to target is a choice for that one."""
    match told:
        case (Do(effect=ChangeTargets(what=what, to=Ref() as to), source=None),):
            pass
        case (Wish(topic="target", value=Ref() as to, source=Ref() as what),):
            pass
        case _:
            return ()
    turner = discourse.last_used
    if not any(isinstance(it, ChangeTargets) and not it.to for it in walk(text_of(turner, discourse))):
        return ()
    spells = [it for it in discourse.played if it != turner]
    spells = [it for it in spells if _is_aimed_at(it, turner, discourse)] or spells
    is_it = isinstance(what, Pronoun) and is_bare(what.filter) and len(spells) == 1
    turned = spells[0] if is_it else things(what, discourse)
    if turned == turner or turned not in discourse.played:
        return ()
    aim = turned if isinstance(to, Pronoun) and to.reflexive and not is_player(to) else things(to, discourse)
    shown = provided(Pattern(Kind.TARGET, subject=aim), Because(turned))
    return (Wish("new target", aim, who=who), Meant(shown))


def _is_aimed_at(spell: Ref, source: Ref | None, discourse: Discourse) -> bool:
    return any(spell in it.said("target") for it in discourse.story if isinstance(it, Use) and it.what == source)


def with_one_declaration(statements: Told) -> Told:
    """508.1, 509.1: a further attacker or blocker that is asked about is declared together with those told of."""
    asked = statements[-1]
    more = asked.attempt[0] if isinstance(asked, Can) and len(asked.attempt) == 1 else None
    if not isinstance(asked, Can) or not isinstance(more, Attack | Block):
        return statements
    told = tuple(takewhile(lambda it: _goes_with(it, more), reversed(statements[:-1])))[::-1]
    return (*statements[: -len(told) - 1], asked.but(attempt=(*told, more)))


def _goes_with(told: Statement, more: Attack | Block) -> bool:
    if isinstance(told, Block) and isinstance(more, Block):
        return (
            bool(told.blockers)
            and isinstance(more.blockers, Entity | Both)
            and told.but(who=None) != more.but(who=None)
        )
    if isinstance(told, Attack) and isinstance(more, Attack) and more.who in (told.who, None):
        return isinstance(more.attackers, Entity) and more.attackers not in walk((told.attackers,))
    return False


def as_deck_building(told: Told, discourse: Discourse) -> Question | None:
    """Where nothing is told but who the commander is, a card of another color is asked about for the deck."""
    own = (it.description for it in discourse.items if it.holder == Person(0) and COMMANDER in it.description.tests)
    leaders = tuple(filter(None, map(card_in, own)))
    match told:
        case (Play(what=Pronoun() as what, wishes=()),) if 0 < len(leaders) == len(discourse.items):
            card, colors = card_in(what.filter), {color for it in leaders for color in it.card.color_identity}
            if card and not discourse.story and not colors.issuperset(card.card.color_identity):
                return Belongs(card, Deck(leaders))
    return None


def with_its_payment(told: Told) -> Told:
    """In "exile five cards and pay the rest to cast it", the first deed is part of the cost."""
    match told:
        case (Do(effect=Move() | Sacrifice() | Discard() as deed, source=None), Play() as play) if play.said("spent"):
            return (play.but(wishes=(Wish("payment", deed), *play.wishes)),)
    return told

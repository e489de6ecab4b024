"""Signs that a question was not meant as it was read, which make another reading the likelier."""

from engine.game.events import Event
from engine.game.meanings import find, holds, includes
from engine.game.objects import GameObject, Player, Thing
from engine.game.patterns import matches
from engine.model.amounts import CountersOn
from engine.model.effects.life import Fight
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, AttachedTo, ControlledBy
from engine.model.node import substitute, walk
from engine.model.references import Both, Some
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, is_a_twist
from engine.ruling.answers.makers import makers
from engine.ruling.answers.moments import events_that_fit, members, named, the_one, things_in
from engine.ruling.answers.obstacles import near_misses
from engine.ruling.director import Director, enact
from engine.ruling.references import every_object, identity
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import UnderRule
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import entities_in
from engine.scenario.presupposing import Supposing
from engine.scenario.questions import Because
from engine.scenario.scenario import ASKER, OPPONENT, Entity, Latest, Person, Question
from engine.scenario.statements import Action, Fact, Happens

_PUT_ON_THE_STACK = (Kind.CAST, Kind.COPY, Kind.ACTIVATE, Kind.TRIGGER)
_USUAL_COUNTERS = ("loyalty", "defense", "poison", "shield", "lore")


def doubt_the_reading(pattern: Pattern, director: Director) -> None:
    """The event does not happen. That may be because the words were tied to the wrong things."""
    if any(isinstance(node, Latest) and not find(node, director.context) for node in walk(pattern, Latest)):
        raise NoGrounds("There is no such thing at that point.")
    if pattern.but(subject=None) == DIES and any(map(_is_worn, things_in(pattern.subject, director))):
        raise NoGrounds("Ask whether it stays on the battlefield.")
    alike = events_that_fit(pattern.but(subject=None), director)
    if pattern.subject and not entities_in(pattern.subject) and any(map(_is_unseen, alike)):
        raise NoGrounds("Name the ones that you ask about.")
    _insist_on_the_term(pattern, director)
    _insist_on_the_blows(pattern, director)
    _insist_on_a_board(pattern, director)
    _insist_on_a_stake(pattern, director)
    _insist_on_the_sides(pattern, director)
    _insist_on_a_part(pattern, director)
    insist_on_the_original(pattern, director)
    if pattern.kind in (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS):
        insist_on_the_kind(pattern.detail, director)
        if pattern.player and pattern.subject and events_that_fit(pattern.but(player=None), director):
            raise NoGrounds("That is another player's doing. Ask whether it gets or loses the counters.")
    subjects = things_in(pattern.subject, director)
    if pattern.kind is Kind.DAMAGE and subjects and not any(map(_can_be_hurt, subjects)):
        director.strain += not director.wishes.turnings
        if (
            pattern.source
            and not any(makers(pattern, director))
            and not any(it.kind is Kind.DAMAGE for it in director.game.log)
        ):
            raise NoGrounds("Nothing there deals damage. Ask what it does.")


def insist_on_the_cause(pattern: Pattern, director: Director) -> None:
    """What befell the work of another card is no reason why this one did not do it."""
    causes = [node.what for node in walk(pattern) if isinstance(node, Because) and node.what]
    if any(isinstance(it, Person) for it in causes):
        raise Contradiction("Say which card would do that.")
    misses = [it.missed for it in near_misses(pattern, director) if it.missed and it.missed.kind is pattern.within]
    is_its_own = any(holds(pattern.provided, director.context.but(causes=(it,))) for it in misses if pattern.provided)
    if causes and misses and not is_its_own:
        raise NoGrounds("That is not the work of that card. Ask what it all comes to.")


def prefer_the_player(pattern: Pattern, director: Director) -> None:
    """ "They" is hardly two cards that it never befalls, where it does befall a player."""
    director.finish()
    several = pattern.subject
    if isinstance(several, Both) and entities_in(several) and not events_that_fit(pattern, director):
        director.strain += bool(events_that_fit(pattern.but(subject=Some(PLAYER)), director))


def insist_on_the_kind(kind: str | None, director: Director) -> None:
    """Any word before "counter" is read as a kind of counter, though it may be none."""
    if kind is None or kind in _USUAL_COUNTERS or not kind.isalpha():
        return
    things = every_object(director.context)
    texts = (getattr(node, "kind", None) for it in things for node in walk(it.base.abilities))
    if kind not in (*texts, *(it.detail for it in director.game.log), *(its for it in things for its in it.counters)):
        raise NoGrounds(f"Nothing in what you describe has to do with {kind} counters.")


def prefer_the_wearer(question: Question, found: list[GameObject], director: Director) -> None:
    """Who asks what "it" is like means the creature, and not the Aura or Equipment on it."""
    is_of_control = any(isinstance(it, ControlledBy | AttachedTo | CountersOn) for it in walk(question))
    is_of_control |= getattr(question, "aspect", "") in ("controller", "owner")
    is_worn = len(found) == 1 and found[0].card and found[0].base.types & {"aura", "equipment"}
    director.strain += (
        bool(is_worn) and "creature" not in found[0].base.types and not (is_of_control or director.trying)
    )


def prefer_a_meeting(director: Director) -> None:
    """A permanent that nobody said was whose is on the side where it matters, if there is one."""
    game, turnings = director.game, director.wishes.turnings
    if not turnings or any(it.choice.topic != "owner" for it in turnings):
        return
    parties = [it for note in game.trace if is_a_twist(note) for it in note.things]
    parties += [it.source for it in game.log if it.kind is Kind.TRIGGER and it.source]
    involved = identities([*parties, *(row.source for row in game.view.rows)])
    for number, item in enumerate(director.scenario.items):
        if item.holder is None and item.zone is Zone.BATTLEFIELD and card_in(item.description):
            director.strain += identity(Entity(number)) not in involved


@enact.register
def _(statement: Supposing, director: Director) -> None:
    if director.game.log:
        raise Contradiction("That does not happen in what you describe.")
    director.game.assume("what the question takes for granted happens, as the first step shows.")


def _can_be_hurt(thing: Thing) -> bool:
    return isinstance(thing, Player) or not thing.base.types.isdisjoint(("creature", "planeswalker", "battle"))


def _insist_on_a_part(pattern: Pattern, director: Director) -> None:
    """Where "it" could be several things, it is hardly one that the event could not well have befallen."""
    game = director.game
    if not isinstance(pattern.subject, Entity):
        return
    events = [*game.log, *(note.missed for note in game.trace if note.missed)]
    befallen = [it for event in events if event.kind is not Kind.TAP for it in (event.subject, event.other) if it]
    found = the_one(pattern.subject, director)
    is_idle = not any(isinstance(it, GameObject) and it.identity == found.identity for it in befallen)
    deeds = (it for it in game.log if it.context and it.context.source.identity == found.identity)
    is_the_doer = any(matches(pattern.but(subject=None), it, director.context) for it in deeds)
    is_diverted = any(it.missed and it.missed.destination is Zone.GRAVEYARD for it in game.trace)
    if is_the_doer and not is_diverted and not found.base.types.isdisjoint(("instant", "sorcery")):
        raise NoGrounds(f"{found} does that to something else. Name the one that you ask about.")
    is_unlikely = (is_idle or is_the_doer) and "creature" not in found.base.types
    if not director.wishes.turnings:
        director.strain += is_unlikely or is_idle and pattern.destination is Zone.BATTLEFIELD


def insist_on_the_original(pattern: Pattern, director: Director) -> None:
    """A card's name may be used of a copy of it, where that is what has the ability in question."""
    doers = (pattern.source, *(node.what for node in walk(pattern) if isinstance(node, Because)))
    for doer in (it for it in doers if isinstance(it, Entity)):
        original = the_one(doer, director)
        copies = [
            it
            for it in members(ANYTHING, director)
            if it.traits.name == original.base.name and it.identity != original.identity
        ]
        copies = [it for it in copies if it.token or it.card != original.card]
        if any(events_that_fit(substitute(pattern, doer, named(it, director)), director) for it in copies):
            raise NoGrounds(f"That is so of a copy of {original}, and not of the original. Say which you ask about.")


def _insist_on_a_stake(pattern: Pattern, director: Director) -> None:
    """Who asks "do I draw?" of a card that nobody said was whose has that card. So has who sets it off."""
    sources = [source for source, *_ in makers(pattern, director)]
    asker = director.player(pattern.player) if isinstance(pattern.player, Person) else None
    if pattern.kind is Kind.TRIGGER and asker is None:
        doers = {director.player(it.who) for it in director.scenario.statements if isinstance(it, Action)}
        asker = doers.pop() if len(doers) == 1 and str(next(iter(doers))) == ASKER else None
    guessed = {turning.choice.about for turning in director.wishes.turnings if turning.choice.topic == "owner"}
    strays = [
        it for it in sources if it.owner is not asker and any(f"({-1 - it.identity})" in name for name in guessed)
    ]
    if asker and sources and strays == sources:
        director.strain += 1


def _insist_on_the_term(pattern: Pattern, director: Director) -> None:
    """Players say that a replacement effect "triggers", that a spell "deals" what it has a creature deal, and that
    an ability with no target is "countered".
    """
    trace = director.game.trace
    if pattern.kind is Kind.TRIGGER and pattern.source and not near_misses(pattern, director):
        marks = identities(things_in(pattern.source, director))
        own = [it.missed for it in trace if Rule.REPLACEMENT in it.rules and marks & identities(it.things[-1:])]
        if any(it and not marks & identities(it.parties) for it in own) and not any(
            isinstance(it, Because) for it in walk(pattern)
        ):
            raise NoGrounds("It does not trigger, but its replacement effect applies. Ask what happens.")
    if pattern.kind in (Kind.COUNTER, Kind.RESOLVE) and (asked := things_in(pattern.subject, director)):
        plays = (it.object for it in director.game.log if it.kind in _PUT_ON_THE_STACK)
        if identities(asked).isdisjoint(identities(list(plays))) and not near_misses(pattern, director):
            raise NoGrounds(f"{asked[0]} is never on the stack in what you describe.")
    if pattern.kind is Kind.DAMAGE and isinstance(pattern.source, Entity) and not near_misses(pattern, director):
        bidden = events_that_fit(pattern.but(source=None), director)
        if any(it.context and includes(pattern.source, it.context.source, director.context) for it in bidden):
            raise NoGrounds("It has something else deal that damage. Ask how much is dealt, or by what.")
    removed = (it.missed for it in trace if Rule.TRIGGER_TARGETS in it.rules and it.missed)
    if pattern.kind is Kind.COUNTER and any(matches(pattern.but(kind=it.kind), it, director.context) for it in removed):
        raise NoGrounds("It is removed from the stack, though it is not countered. Ask whether it resolves.")


def _insist_on_the_blows(pattern: Pattern, director: Director) -> None:
    """A fight is known by its damage, but there may be one without any."""
    game = director.game
    if UnderRule((Rule.FIGHT,)) not in walk(pattern) or any(
        Rule.FIGHT in it.rules and not it.missed for it in game.trace
    ):
        return
    if any(isinstance(node, Fight) for it in game.log if it.kind is Kind.RESOLVE for node in walk((it.object.effect,))):
        raise NoGrounds("No damage is dealt, though there may be a fight. Ask what happens.")


def _insist_on_a_board(pattern: Pattern, director: Director) -> None:
    """Where the story is of our own making, so is the bare board that leaves a card's condition unmet."""
    statements, items = director.scenario.statements, director.scenario.items
    misses = [Rule.INTERVENING_IF in note.rules for note in director.game.trace if note.missed]
    is_storyless = not any(isinstance(it, Action | Happens | Fact) for it in statements)
    is_bare = all(len(it.description.tests) == 1 for it in items) and len(items) < 3
    is_supposed = Supposing(is_plain=False) in statements and not pattern.tags
    if all(misses) and (is_supposed or misses and is_storyless and is_bare):
        raise NoGrounds("That turns on what else is there. Describe the situation.")


def _insist_on_the_sides(pattern: Pattern, director: Director) -> None:
    """It befalls another player. That is no answer if whose card did it was only supposed, or who is who."""
    role = "subject" if pattern.kind is Kind.DAMAGE else "player"
    who, game = getattr(pattern, role), director.game
    others = events_that_fit(pattern.but(**{role: None}), director) if isinstance(who, Person) else []
    others = [it for it in others if it.party(role) is not game.players[who.seat]]
    if not others or any(note.missed for note in game.trace):
        return
    player, items = game.players[who.seat], director.scenario.items
    unowned = {identity(Entity(at)) for at, item in enumerate(items) if item.holder is None}
    doers = {it.context.source.identity for it in others if it.context and it.kind is not Kind.DAMAGE} & unowned
    story = tuple(it for it in director.scenario.statements if not isinstance(it, Question))
    is_a_stranger = player.name not in (ASKER, OPPONENT) and who not in walk((story, items))
    if is_a_stranger or doers and not any(it.choice.topic == "owner" for it in director.wishes.turnings):
        raise NoGrounds("That befalls another player, as I read it. Say who controls which card.")


def _is_worn(thing: Thing) -> bool:
    """An "it" that dies is hardly the Aura or Equipment on the creature."""
    return isinstance(thing, GameObject) and not thing.traits.types.isdisjoint(("aura", "equipment"))


def _is_unseen(event: Event) -> bool:
    return isinstance(event.subject, GameObject) and "types" in event.subject.base.unknown

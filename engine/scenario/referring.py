"""Tying words to the people and things of the scenario."""

from functools import singledispatch
from typing import Any

from engine.model.continuous import SetSize
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    AttachedTo,
    HasType,
    OwnedBy,
)
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import (
    YOU,
    ActivePlayer,
    All,
    Both,
    ControllerOf,
    DefendingPlayer,
    OwnerOf,
    Pronoun,
    ProtectorOf,
    Some,
    Target,
)
from engine.model.terms import Ability, Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario import statements as told
from engine.scenario.antecedents import (
    commander_now_named,
    definite,
    indefinite,
    named_afterwards,
    named_ahead,
    of_the_other_player,
)
from engine.scenario.aptness import is_far_fetched, is_in_doubt, misfit
from engine.scenario.clues import is_named_for
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    Discourse,
    entities_in,
    is_bare,
)
from engine.scenario.facts import Topic
from engine.scenario.learning import learn
from engine.scenario.likeness import COMMANDER, TOKEN, is_permanent, makes, types_of
from engine.scenario.lots import name_one_of_a_lot
from engine.scenario.scenario import ACTIVE, ASKER, NONACTIVE, Entity, Item, Latest, Person, Question, Statement
from engine.scenario.told_effects import Make


class WithItsPast(Ref):
    """Words that have a `Storied` among them, with whose the sentence says that the thing is."""

    what: Some | Pronoun
    holder: Person | None


@singledispatch
def resolved(tree: Any, discourse: Discourse) -> Any:
    """The tree with its references tied down. A statement that only describes the items comes to None."""
    if isinstance(tree, Ability | said.Does) or not isinstance(tree, Node | tuple):
        return tree
    return map_children(tree, lambda part: resolved(part, discourse))


def resolved_all(statements: tuple[Statement, ...], discourse: Discourse) -> tuple[Statement, ...]:
    """A statement may come to several, and what its descriptions imply goes before it."""
    done: list[Statement] = []
    for statement in statements:
        discourse.doer = None
        if isinstance(statement, Question):
            discourse.ahead = []
        if isinstance(statement, Topic):
            discourse.bring_up(statement.card.filter)
        result = _aptly(statement, discourse) or ()
        results = (*discourse.implied, *(result if isinstance(result, tuple) else (result,)))
        discourse.implied.clear()
        for each in results:
            _take_note(each, discourse)
        done += results
    return tuple(done)


def _aptly(statement: Statement, discourse: Discourse) -> Any:
    """A reading is strained if its question makes no sense of what "it" is."""
    outer = discourse.is_asking, discourse.guessed
    discourse.is_asking, discourse.guessed = isinstance(statement, Question), []
    discourse.strain += 3 * is_far_fetched(statement, discourse)
    known = _known_to_be_so(statement, discourse)
    result = resolved(statement, discourse)
    discourse.strain += bool(known and discourse.guessed) and known.isdisjoint(discourse.guessed)
    if discourse.guessed:
        parts = result if isinstance(result, tuple) else (result,)
        worst = max((misfit(it, part, discourse) for it in discourse.guessed for part in parts), default=0)
        if outer[0] and any(is_in_doubt(part, discourse) for part in parts):
            worst = min(worst, 1)
        discourse.strain += worst
        discourse.is_awkward |= worst > 0
    discourse.is_asking, discourse.guessed = outer
    return result


def _known_to_be_so(statement: Statement, discourse: Discourse) -> set[Entity]:
    """ "It has a shield counter" is likely said again of what is known to have one."""
    tests = set(statement.tests) if isinstance(statement, told.Is) else None
    return {Entity(at) for at, item in enumerate(discourse.items) if tests and tests <= set(item.description.tests)}


def _take_note(statement: Statement, discourse: Discourse) -> None:
    discourse.story += [statement] * (not isinstance(statement, Question))
    for entity in discourse.unplaced.intersection(walk(statement)):
        is_cast = isinstance(statement, told.Play) and statement.what == entity
        discourse.place(entity, Zone.COMMAND if is_cast else Zone.BATTLEFIELD)
    if not isinstance(statement, told.Action | told.Happens | told.Wish):
        return
    discourse.has_begun |= not isinstance(statement, told.Wish)
    discourse.has_attack |= isinstance(statement, told.Attack)
    if not isinstance(statement, told.Attack | told.Block):
        discourse.touched.update(node for node in walk(statement) if isinstance(node, Entity))
    if isinstance(made := getattr(statement, "effect", None), Make):
        discourse.mention(Latest(made.tokens.filter.that(TOKEN)))
    if isinstance(statement, told.Attack):
        discourse.attackers = statement.attackers
    if (
        isinstance(statement, told.Block)
        and statement.blockers
        and (blocked := statement.attacker or discourse.attackers)
    ):
        if discourse.is_passive:
            discourse.put_aside(statement.blockers)
        is_a_pair = isinstance(blocked, Entity) and isinstance(statement.blockers, Entity)
        discourse.blocks |= {discourse.mention(Both((blocked, statement.blockers)))} if is_a_pair else set()
    aims = [node.value for node in walk(statement) if isinstance(node, told.Wish)]
    if len(aimed := list(dict.fromkeys(it for it in aims if isinstance(it, Entity)))) > 1:
        discourse.groups.append(Both(tuple(aimed)))
    aims += [statement.target] if isinstance(statement, told.Attack) else []
    discourse.addressed = next((it for it in aims if isinstance(it, Person)), discourse.addressed)


def subject(who: Ref | None, discourse: Discourse) -> Person | None:
    person = resolved(who, discourse)
    if isinstance(person, DefendingPlayer) and len(discourse.players) < 3 and discourse.seats < 3:
        attacking = [discourse.items[it.number].holder for it in entities_in(discourse.attackers)]
        person = discourse.opponent_of(attacking[0]) if attacking and attacking[0] else person
    if isinstance(person, ActivePlayer) and (not discourse.subjects or ACTIVE in discourse.players):
        person = discourse.person(ACTIVE)
    if isinstance(person, Person) and discourse.players[person.seat] in (ACTIVE, NONACTIVE) and not discourse.subjects:
        discourse.implied.append(told.At(None, discourse.person(ACTIVE)))
    if isinstance(person, ControllerOf | OwnerOf) and isinstance(thing := person.what, Entity):
        person = None if thing in discourse.touched - discourse.played else discourse.items[thing.number].holder
    if person == Some(PLAYER) and ASKER not in discourse.players and not discourse.subjects:
        person = discourse.opponent_of(discourse.person(ASKER))
    elif person == Some(PLAYER) and len(discourse.players) < 3 and discourse.seats < 3 and ASKER in discourse.players:
        person = discourse.settle([discourse.opponent_of(asker := discourse.person(ASKER)), asker])
    if isinstance(person, ProtectorOf) and isinstance(battle := person.what, Entity):
        person = _protector(discourse.items[battle.number], discourse)
    if who is not None and not isinstance(person, Person):
        raise Unresolved("I can't tell which one player does that.")
    if person:
        discourse.subjects.append(person)
        discourse.doer, discourse.addressed = person, None
    return person  # type: ignore[no-any-return]


def _protector(battle: Item, discourse: Discourse) -> Ref | None:
    """With two players, a Siege's is its controller's opponent."""
    stated = next((test.who for test in battle.description.tests if isinstance(test, said.ProtectedBy)), None)
    if stated or max(len(discourse.players), discourse.seats) > 2:
        return stated
    return discourse.opponent_of(battle.holder or discourse.person(ASKER))


def things(
    ref: Ref, discourse: Discourse, holder: Person | None = None, zone: Zone | None = None, unlike: tuple[Ref, ...] = ()
) -> Any:
    """Particular things: "a creature" may bring one in, and a name does if it has not come up before."""
    if isinstance(ref, Both):
        parts: list[Ref] = []
        for part in ref.parts:
            parts.append(things(part, discourse, holder, zone, (*unlike, *entities_in(Both(tuple(parts))))))
        return discourse.mention(Both(tuple(parts)))
    if not isinstance(ref, Some | Pronoun) or ref.filter.noun == "player":
        return resolved(ref, discourse)
    if any(isinstance(test, said.Storied) for test in ref.filter.tests):
        return resolved(WithItsPast(ref, holder), discourse)
    if any(isinstance(test, said.Granted) for test in ref.filter.tests):
        whose = [test for test in ref.filter.tests if isinstance(test, said.Whose)]
        holder = resolved(whose[0].who if whose else holder or YOU, discourse)
        grant(ref.filter, holder or YOU, discourse)
        return things(ref.but(filter=ref.filter.without(said.Granted)), discourse, holder, zone, unlike)
    if isinstance(ref, Pronoun) and ref.reflexive and (own := discourse.itself()):
        return own
    words: Filter = resolved(_of_a_legend(ref.filter, discourse), discourse)
    if (meant := named_afterwards(ref.but(filter=words), discourse, unlike)) is not None:
        return things(meant, discourse, holder, zone, unlike)
    if not is_bare(words) and (counted := name_one_of_a_lot(words, discourse, holder, zone)):
        learn(counted, words, holder, discourse)
        return discourse.mention(counted)
    if commander := commander_now_named(words, discourse, holder, zone):
        return commander
    if isinstance(ref, Some):
        return indefinite(words, number_of(ref, discourse), discourse, holder, zone, unlike)
    if is_bare(words) and (meant := named_ahead(words, discourse, unlike)):
        ahead, discourse.ahead = discourse.ahead, [it for it in discourse.ahead if it != meant]  # It may say "its".
        found, discourse.ahead = things(meant, discourse, holder, zone, unlike), ahead
        discourse.guessed += entities_in(found)
        return found
    if _is_made_so_big(words, discourse):
        return discourse.mention(Latest(words))
    words = _by_part_of_its_name(words, discourse)
    is_theirs = any(isinstance(it, said.Whose) and isinstance(it.who, Pronoun) for it in ref.filter.tests)
    if is_theirs and not discourse.fitting(words, unlike):
        words = of_the_other_player(words, discourse, unlike)
    return definite(words, discourse, holder, zone, unlike)


def _by_part_of_its_name(words: Filter, discourse: Discourse) -> Filter:
    """ "The Mystic" is Elvish Mystic, though that has no such type, unless something has or may come to."""
    kinds = [test for test in words.tests if isinstance(test, HasType)]
    if len(kinds) != 1 or card_in(words) or TOKEN in words.tests or discourse.fitting(words):
        return words
    named = (it.description for it in discourse.items if is_named_for(kinds, it))
    cards = list(dict.fromkeys(map(card_in, filter(is_permanent, named))))
    if len(cards) != 1 or not cards[0] or any(makes(it, words) for it in discourse.items):
        return words
    return Filter("permanent", (cards[0], *words.without(HasType).tests), plural=words.plural)


def _is_made_so_big(words: Filter, discourse: Discourse) -> bool:
    """ "The 5/5" is what an Aura that has come up makes a 5/5, if nothing else is one."""
    sizes = [SetSize(test.power, test.toughness) for test in words.tests if isinstance(test, said.Sized)]
    if not sizes or card_in(words) or words.plural or discourse.fitting(words):
        return False
    auras = (card_in(it.description) for it in discourse.items if "aura" in types_of(it.description))
    return any(sizes[0] in walk(aura.traits.abilities) for aura in auras if aura)


def _of_a_legend(words: Filter, discourse: Discourse) -> Filter:
    """ "His trigger" may be that of a legend, unless a player has been "he"."""
    his = [
        test
        for test in words.tests
        if isinstance(test, said.Whose) and any(isinstance(it, said.Gendered) for it in walk(test))
    ]
    legend = ANYTHING.that(said.Personified())
    if words.noun != "ability" or not his or discourse.pronouns or not discourse.fitting(legend):
        return words
    return discourse.settle([words, words.without(said.Whose).that(said.From(Pronoun(legend)))])  # type: ignore[no-any-return]


def grant(words: Filter, who: Ref, discourse: Discourse) -> None:
    """Take in what the words say in passing of how things stand. That makes nobody the subject."""
    facts: Any = tuple(fact for test in words.tests if isinstance(test, said.Granted) for fact in test.facts)
    outer = discourse.implied.copy(), discourse.doer, discourse.subjects.copy()
    discourse.implied.clear()
    told = resolved_all(substitute(facts, said.Antecedent(), who), discourse)
    discourse.implied, discourse.doer, discourse.subjects = outer
    discourse.implied += told


def number_of(ref: Some, discourse: Discourse) -> int:
    """Where the words give only bounds, the answer must be the same for the least and for more."""
    if not isinstance(ref.least, int) or not ref.least or not isinstance(ref.most, int | None):
        raise Unresolved("Say exactly how many there are.")
    return ref.least if ref.most == ref.least else int(discourse.settle([ref.least, ref.most or ref.least + 3]))


@resolved.register
def _(ref: All, discourse: Discourse) -> Any:
    """Cards say "your commander" of every one, and a player of the one."""
    if COMMANDER in ref.filter.tests and not ref.filter.plural:
        whose = (said.Whose(test.who) if isinstance(test, OwnedBy) else test for test in ref.filter.tests)
        return things(Pronoun(Filter("permanent", tuple(whose))), discourse)
    return ref.but(filter=resolved(ref.filter, discourse))


@resolved.register
def _(ref: Target, discourse: Discourse) -> Ref:
    raise Unresolved("Say what is targeted.")


@resolved.register(said.Wearing)
@resolved.register(said.ExiledBy)
def _(test: said.Wearing | said.ExiledBy, discourse: Discourse) -> Test:
    return test.but(what=in_passing(test.what, discourse))


@resolved.register
def _(test: AttachedTo, discourse: Discourse) -> Test:
    return AttachedTo(things(test.what, discourse, None, Zone.BATTLEFIELD))


@resolved.register
def _(test: said.Exiling, discourse: Discourse) -> Test:
    return said.Exiling(in_passing(test.what, discourse, Zone.EXILE))


def in_passing(ref: Ref, discourse: Discourse, zone: Zone = Zone.BATTLEFIELD) -> Ref:
    """Something that a later "it" is not about."""
    found: Ref = things(ref, discourse, None, zone)
    discourse.put_aside(found)
    return found


@resolved.register
def _(test: said.Copying, discourse: Discourse) -> Test:
    """To name what something is a copy of does not put a second one on the battlefield."""
    if not isinstance(test.what, Ref):
        return test
    words = getattr(test.what, "filter", Filter())
    if (named := card_in(words)) and words.tests == (named,):
        return said.Copying(named)
    return said.Copying(in_passing(test.what, discourse))

"""Questions on who gets to act, and when (117)."""

from itertools import chain

from engine.game.ability_sorts import is_mana_ability
from engine.game.combatants import attackers
from engine.game.events import Event
from engine.game.meanings import includes
from engine.game.objects import GameObject
from engine.game.priority import resolve_next
from engine.game.special_actions import SPECIAL_ACTION
from engine.game.stops import Illegal
from engine.game.turns import next_step
from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.citation import Citation
from engine.model.effects.stack import Counter
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.replacements import AsEnters, EnterAsCopy
from engine.model.rule_changes import Cant
from engine.model.rules import Rule
from engine.model.steps import COMBAT
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, identities, in_words
from engine.ruling.answers.moments import events_that_fit, the_one, things_in
from engine.ruling.answers.seeking import seek
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.prospects import BeforeItsChoice, BeforePriority
from engine.scenario.questions import InTime, Preempts, Responds
from engine.scenario.resolvers.aims import targeting
from engine.scenario.statements import After, Attack, InResponse, Use

ACTIVE_PLAYER_FIRST = Citation("117.3b", "active player spell")
CHOSEN_FIRST = Citation("614.12a", "choice is made before")
RESPONSE = Citation("117.7", "player priority casts")


def _last_play(director: Director) -> GameObject:
    """It is on the stack, or has only just left it."""
    game, last = director.game, director.last_played
    was_for_mana = last and isinstance(last.ability, Activated) and is_mana_ability(last.ability)
    is_fresh = game.stack or isinstance(director.timing, After) or was_for_mana
    if not is_fresh or not last:
        raise NoGrounds("Say what has just been cast or activated.")
    return last


@answer.register
def _(question: BeforeItsChoice, director: Director) -> Answer:
    game, card = director.game, _last_play(director)
    uses = [it for it in question.attempt.attempt if isinstance(it, Use)]
    means = tuple(the_one(it.what, director).base.abilities for it in uses)
    is_at_it = card.identity in identities(things_in(question.attempt, director))
    is_at_it &= "spell" not in targeting(tuple(chain(*means))).nouns and Counter not in map(type, walk(question))
    nodes = set(map(type, walk(card.base.abilities, Keyword)))
    if card not in game.stack or Triggered in nodes or nodes.isdisjoint((AsEnters, EnterAsCopy)):
        raise NoGrounds("Say whether that is done in response to the spell, or once it has resolved.")
    if not is_at_it:
        game.note(f"Nothing is chosen for {card} until it resolves.", CHOSEN_FIRST, RESPONSE, about=[card])
        return _prefaced(
            answer(question.attempt.but(attempt=(InResponse(), *question.attempt.attempt)), director), director
        )
    game.note(f"That is chosen before {card} enters, and nobody can act in between.", CHOSEN_FIRST, about=[card])
    return Answer("no", game.trace[-1].text, (game.trace[-1],), (card,))


@answer.register
def _(question: Preempts, director: Director) -> Answer:
    """Once the last play has resolved, the active player may act first, unless a trigger holds that play up."""
    game, rival = director.game, director.player(question.rival.who)
    last = _last_play(director)
    while any(item.identity == last.identity for item in game.stack):
        resolve_next(game)
    director.holding = director.pinned = True
    if rival is not game.active:
        text = f"{game.active.does('get')} priority first, as the active player."
        game.note(text, ACTIVE_PLAYER_FIRST)
        return _prefaced(answer(question.attempt, director), director)
    if all(isinstance(it, Attack) for it in question.rival.attempt) and not attackers(game):
        game.note("Each player gets priority before attackers are declared.", RESPONSE)
        return _prefaced(answer(question.attempt, director), director)
    if not any(isinstance(it, Use) for it in question.rival.attempt):
        raise NoGrounds("Say which card or ability that would be done with.")
    is_held_up = bool(game.stack)
    try:
        director.attempt(question.rival.attempt)
    except Illegal as refusal:
        if Rule.SUMMONING_SICKNESS in refusal.rules:
            game.note(refusal.reason, *refusal.rules, RESPONSE)
            return _prefaced(answer(question.attempt, director), director)
        if not is_held_up:
            raise Contradiction(f"That could not be done first anyway. {refusal.reason}") from refusal
        director.holding = director.pinned = True
        game.note(f"{refusal.reason} {game.stack[-1]} is on the stack first.", *refusal.rules, RESPONSE)
        return _prefaced(answer(question.attempt, director), director)
    text = (
        f"{game.active.does('get')} priority first, as the active player, and can do that before anyone else can act."
    )
    game.note(text, ACTIVE_PLAYER_FIRST)
    return Answer("no", game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: BeforePriority, director: Director) -> Answer:
    """117.3c: who makes a play keeps priority. Players also speak so of the moment just after it has resolved."""
    game, who = director.game, director.player(question.attempt.who)
    last, rival = _last_play(director), director.player(question.rival)
    seek(question.attempt.who, director)
    is_held = last in game.stack and last.controller is who and game.choose(who, "moment", (True, False))
    while not is_held and any(item.identity == last.identity for item in game.stack):
        resolve_next(game)
    director.holding = director.pinned = True
    if rival is game.active and not is_held:
        game.note(f"{game.active.does('get')} priority first, as the active player.", ACTIVE_PLAYER_FIRST)
        director.merits.append(0)
        return Answer("no", game.trace[-1].text, (game.trace[-1],))
    if not is_held:
        game.assume(f"that is asked of the moment after {last} has resolved.")
    return answer(question.attempt, director)


@answer.register
def _(question: InTime, director: Director) -> Answer:
    """Each moment at which players have priority is tried, until it has happened."""
    game, who = director.game, director.player(question.attempt.who) or director.game.active
    director.wishes.searching.add(who)
    while not (events := events_that_fit(question.deadline, director)):
        if not game.stack and not (attackers(game) and game.step in COMBAT):
            raise Contradiction("That does not happen in what you describe, or not before the stack is empty.")
        if game.choose(who, "moment", (True, False)):
            director.holding = director.pinned = True
            return answer(question.attempt, director)
        (resolve_next if game.stack else next_step)(game)
    notes = account(events[:1], game)
    game.note("Nobody gets priority in between.", Rule.STATE_BASED)
    director.merits.append(0)
    return Answer("no", in_words([*notes, game.trace[-1]]), (game.trace[-1], *notes))


def _prefaced(found: Answer, director: Director) -> Answer:
    why = next(note for note in reversed(director.game.trace) if {ACTIVE_PLAYER_FIRST, RESPONSE} & set(note.rules))
    return found._replace(reason=f"{why.text} {found.reason}", grounds=(why, *found.grounds))


@answer.register
def _(question: Responds, director: Director) -> Answer:
    game, what = director.game, question.what
    plays = [it for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.PLAY) or _is_special(it)]
    if what and director.play_until(lambda: any(includes(what, it, director.context) for it in game.stack), False):
        item = next(it for it in game.stack if includes(what, it, director.context))
    elif what or not plays or game.stack and plays[-1].subject not in game.stack:
        raise NoGrounds("Say which spell or ability would be responded to.")
    elif (item := plays[-1].object) not in game.stack:
        return _off_the_stack(plays[-1], director)
    locks = [keyword for it in game.stack for keyword in it.keywords("split second")]
    rules = walk(tuple(it.traits.abilities for it in game.battlefield), Keyword)
    if not locks and any(isinstance(it, Cant) and it.pattern.kind is Kind.CAST for it in rules):
        raise NoGrounds("Each player gets priority, but something limits what can be cast. Say what the response is.")
    if locks:
        game.note("Split second lets nobody cast a spell or activate anything but a mana ability.", locks[0].rule)
    else:
        game.note(f"{item} is on the stack, and each player gets priority before it resolves.", RESPONSE, about=[item])
    return Answer(yes_or_no(not locks), game.trace[-1].text, (game.trace[-1],))


def _is_special(event: Event) -> bool:
    return "special action" in event.tags and event.subject is not None


def _off_the_stack(play: Event, director: Director) -> Answer:
    game = director.game
    if "mana" in play.tags:
        game.note("A mana ability does not use the stack.", Rule.MANA_ABILITY)
    elif play.kind is Kind.PLAY or _is_special(play):
        game.note("That is a special action, which does not use the stack.", SPECIAL_ACTION)
    else:
        raise NoGrounds(f"{play.subject} has left the stack by then.")
    return Answer("no", game.trace[-1].text, (game.trace[-1],))

"""Questions on whether a thing does its job, or could be interfered with."""

from engine.game.ability_sorts import is_mana_ability, is_summoning_sick
from engine.game.activation import activated_abilities
from engine.game.events import Event, tagged
from engine.game.objects import GameObject, Player
from engine.game.rule_changes import prohibition
from engine.game.stops import Illegal
from engine.game.trace import capitalised
from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.citation import Citation
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.events import Kind
from engine.model.mana import read_mana, write_mana
from engine.model.node import walk
from engine.model.references import Done, Some
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, decisive_first, in_words
from engine.ruling.answers.characteristics import aspect_of, mana_of, shaping
from engine.ruling.answers.logic import plain
from engine.ruling.answers.makers import stopped
from engine.ruling.answers.moments import asked_about, the_one
from engine.ruling.answers.refusals import refused
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.prospects import Affords, Counterable
from engine.scenario.questions import LegendRule, Makes, Vulnerable, Whether, Works
from engine.scenario.scenario import Entity, Question
from engine.scenario.statements import Action, Meant, Play

ONLY_ON_THE_STACK = Citation("701.6a", "To counter a spell")


@answer.register
def _(question: Works, director: Director) -> Answer:
    """Of a longer story, only a stated purpose tells what it would be for that to work."""
    game, statements = director.game, director.scenario.statements
    director.finish()
    if purposes := [it for it in statements if isinstance(it, Meant)]:
        return plain(Whether(purposes[-1].pattern, span="all"), director)
    plays = [it.object for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE)]
    if len(plays) != 1 or sum(isinstance(it, Action) for it in statements) > 1 or not plays[0].context:
        raise NoGrounds("Say what it is meant to do, or ask what happens.")
    memory = plays[0].context.memory
    done = [it for it in game.log if it.context and it.context.memory is memory and not it.context.paying]
    missed = [it for it in game.trace if it.missed and it.missed.context and it.missed.context.memory is memory]
    if failed := stopped(plays[0], game) or missed * (not done):
        return Answer("no", in_words(failed), decisive_first(failed))
    is_aimed = any(it.kind is Kind.TARGET for it in game.log)
    if missed or not done or not (is_aimed or question.on) or any(it.missed for it in game.trace):
        raise NoGrounds("Say what it is meant to do, or ask what happens.")
    notes = account(done[-1:], game)
    return Answer("yes", in_words(notes), decisive_first(notes))


@answer.register
def _(question: Vulnerable, director: Director) -> Answer:
    game = director.game
    if question.kind is not Kind.COUNTER:
        asked_about(question, director)
    elif the_one(question.what, director).zone is Zone.HAND:
        try:
            director.attempt([Play(None, question.what)])
        except Illegal as refusal:
            return refused(refusal, question, director)
    found = the_one(question.what, director)
    if found.zone is not (Zone.STACK if question.kind is Kind.COUNTER else Zone.BATTLEFIELD):
        raise NoGrounds(f"{found} is not there by then.")
    if forbidding := prohibition(game, Event(question.kind, found, context=director.context)):
        text, rules = f"{found} can't be {question.kind}, because of {forbidding}.", forbidding.rules
    else:
        text, rules = f"Nothing says that {found} can't be {question.kind}.", ()
    game.note(text, *rules, Rule.CANT_BEATS_CAN, about=[found])
    return Answer(yes_or_no(not forbidding), capitalised(text), (game.trace[-1],), (found,))


@answer.register
def _(question: Makes, director: Director) -> Answer:
    sources = asked_about(question, director)
    able = {bool({write_mana((it,)) for it in question.symbols} <= set(_symbols(source))) for source in sources}
    if len(able) != 1 or any(it.zone is not Zone.BATTLEFIELD for it in sources):
        raise NoGrounds("Ask that of one permanent at a time.")
    for source in sources:
        if forbidding := prohibition(director.game, _tapping(source)):
            return refused(
                Illegal(f"{source}'s ability can't be activated, because of {forbidding}.", Rule.CANT_ACTIVATE),
                question,
                director,
            )
    if (False in able or not mana_of(sources[0])) and (helper := _other_maker(sources, director)):
        raise NoGrounds(f"{helper} could make mana of it too. Say that it is tapped, and ask what mana is added.")
    parts = set(map(type, walk(sources[0].traits.abilities)))
    is_untold = Done in parts or all(isinstance(it, Question) for it in director.scenario.statements)
    if not mana_of(sources[0]) and AddMana in parts and is_untold:
        raise NoGrounds(f"What {sources[0]} makes turns on something that you did not say.")
    if True in able and (hindrance := next(filter(None, map(_unready, sources)), None)):
        return refused(hindrance, question, director)
    reason = f"{aspect_of(sources[0], 'mana')} {shaping(sources[0], 'mana')}".strip()
    return Answer(yes_or_no(able.pop() and mana_of(sources[0])), reason, (), tuple(sources), layers=True)


def _other_maker(sources: list[GameObject], director: Director) -> GameObject | None:
    """A permanent that adds mana when another is tapped, or by tapping another."""
    for found in (it for it in director.game.battlefield if it not in sources):
        for ability, _ in spelled_out(found.traits.abilities):
            is_by_another = isinstance(ability, Activated) and any(isinstance(it, Some) for it in walk(ability.cost))
            if (is_by_another or isinstance(ability, Triggered)) and AddMana in map(type, walk(ability)):
                return found
    return None


def _unready(source: GameObject) -> Illegal | None:
    """What it could make may be the point of a question on a permanent that has been changed, or has entered tapped."""
    is_as_printed = source.traits.abilities == source.base.abilities
    mana_costs = tuple(it.cost for it, _ in activated_abilities(source) if is_mana_ability(it))
    if not all(any(isinstance(node, Tap) and node.symbol for node in walk(cost)) for cost in mana_costs):
        return None
    if source.tapped and not source.game.log and is_as_printed:
        return Illegal(f"{source} is tapped already.", Rule.CANT_PAY)
    if not is_summoning_sick(_tapping(source), source):
        return None
    if not is_as_printed:
        raise NoGrounds(
            f"{source} is summoning sick by then. Ask what mana it can make, or whether it can be tapped now."
        )
    return Illegal(
        f"{source} has not been under its controller's control since their turn began.", Rule.SUMMONING_SICKNESS
    )


def _symbols(source: GameObject) -> list[str]:
    return [f"{{{symbol}}}" for mana in mana_of(source) for symbol in read_mana(mana)]


def _tapping(source: GameObject) -> Event:
    return Event(Kind.ACTIVATE, source, source.controller, source, tags=tagged("mana"))


@answer.register
def _(question: LegendRule, director: Director) -> Answer:
    game = director.game
    director.finish()
    if applied := [note for note in game.trace if Rule.LEGEND_RULE in note.rules and note.event]:
        return Answer("yes", applied[-1].text, (applied[-1],))
    names = [found.traits.name for found in game.battlefield]
    twins = [found for found in game.battlefield if found.traits.name and names.count(found.traits.name) > 1]
    legends = [found for found in game.battlefield if found.is_a("legendary") and found.card]
    if not twins and legends[1:]:
        game.note("The legend rule applies only to permanents with the same name.", Rule.LEGEND_RULE, about=legends)
        return Answer("no", game.trace[-1].text, (game.trace[-1],), tuple(legends))
    if not twins:
        raise NoGrounds("No two permanents have the same name in what you describe.")
    text = f"No player has two legendary permanents named {twins[0].traits.name} that it applies to."
    game.note(text, Rule.LEGEND_RULE, about=twins)
    return Answer("no", text, (game.trace[-1],), tuple(twins), layers=True)


@answer.register
def _(question: Affords, director: Director) -> Answer:
    """A yes needs one such permanent. A no needs all that the player has to have been told of."""
    director.finish()
    game, player = director.game, director.player(question.who)
    own = [at for at in range(len(director.scenario.items)) if _is_held_by(Entity(at), player, director)]
    answers = [answer(Makes(Entity(at), (question.symbol,)), director) for at in own]
    if found := next((it for it in answers if it.short == "yes"), None):
        return found
    if not answers or player not in game.closed:
        raise NoGrounds("Ask that of one permanent.")
    return answers[-1]._replace(reason=" ".join(dict.fromkeys(it.reason for it in answers)))


def _is_held_by(what: Entity, player: Player | None, director: Director) -> bool:
    found = the_one(what, director)
    return found.zone is Zone.BATTLEFIELD and found.controller is player and bool(mana_of(found))


@answer.register
def _(question: Counterable, director: Director) -> Answer:
    game, found = director.game, the_one(question.what, director)
    if found.ability:
        raise NoGrounds("Say which card would counter that ability.")
    if found.zone in (Zone.STACK, Zone.HAND) and not game.log:
        game.assume("there is a counterspell at hand that can target it.")
        return answer(Vulnerable(question.what, Kind.COUNTER), director)
    director.finish()
    found = found.latest
    arrivals = [it for it in game.log if it.enters and it.result is found]
    if not arrivals or any(it.kind is Kind.CAST and it.object.identity == found.identity for it in game.log):
        raise NoGrounds(f"{found} is not on the stack by then. Say when it would be countered.")
    game.note(f"{found} enters without being cast, so it is never a spell.", ONLY_ON_THE_STACK, about=[found])
    return Answer("no", capitalised(game.trace[-1].text), (game.trace[-1],), (found,))

"""Damage and its results (120), life (119), and winning and losing (104)."""

from engine.game.events import Event, tagged
from engine.game.kinds import commits, unfolds
from engine.game.leaving import leave_the_game
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.rule_changes import bearing_on
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.rule_changes import DealtAsIf
from engine.model.rules import Rule
from engine.model.zones import Zone


@unfolds(Kind.DAMAGE)
def _(game: Game, events: list[Event]) -> list[Event]:
    """120.3: each source's lifelink is one gain of life, however many things it damages (702.15e)."""
    for event in events:
        if isinstance(event.subject, GameObject):
            event.before = event.subject.damage, event.subject.counters.copy(), event.subject.traits
    results = _with_withering_joined([result for event in events for result in _results(event)])
    for source in dict.fromkeys(event.source for event in events):
        if source and source.has("lifelink"):
            own = [event for event in events if event.source is source]
            gain = Event(Kind.GAIN_LIFE, None, source.controller, source, amount=sum(it.amount for it in own))
            results.append(
                gain.but(parent=own[0], why=f"{source} has lifelink", rules=(Rule.LIFELINK, Rule.LIFELINK_DAMAGE))
            )
    return results


def _with_withering_joined(results: list[Event]) -> list[Event]:
    """A player puts the -1/-1 counters for all their sources on a creature at once (120.4c)."""
    joined: dict[object, Event] = {}
    for result in results:
        first = joined.setdefault((result.subject, result.player) if result.detail == "-1/-1" else result, result)
        first.amount += 0 if first is result else result.amount
    return list(joined.values())


def _results(event: Event) -> list[Event]:
    source, subject = event.source, event.subject
    assert source and subject
    result = Event(Kind.ADD_COUNTERS, subject, source.controller, amount=event.amount, parent=event)
    results = []
    if isinstance(subject, Player):
        if _is_dealt_with(event, "infect"):
            results.append(result.but(detail="poison", rules=(Rule.INFECT_PLAYER,)))
        else:
            results.append(
                result.but(kind=Kind.LOSE_LIFE, subject=None, player=subject, rules=(Rule.DAMAGE_TO_PLAYER,))
            )
        toxic = sum(keyword.detail for keyword in source.keywords("toxic") if isinstance(keyword.detail, int))
        if toxic and "combat" in event.tags:
            results.append(result.but(detail="poison", amount=toxic, rules=(Rule.TOXIC_DAMAGE,)))
        return results
    if subject.is_a("creature") and _withers(event):
        results.append(result.but(detail="-1/-1", rules=(Rule.WITHER_DAMAGE,)))
    if subject.is_a("planeswalker"):
        results.append(result.but(kind=Kind.REMOVE_COUNTERS, detail="loyalty", rules=(Rule.DAMAGE_TO_PLANESWALKER,)))
    if subject.is_a("battle"):
        rules = (Rule.DEFENSE_REMOVED, Rule.DAMAGE_TO_BATTLE)
        results.append(result.but(kind=Kind.REMOVE_COUNTERS, detail="defense", rules=rules, tags=tagged()))
    return results


def _is_dealt_with(event: Event, keyword: str) -> bool:
    assert event.source
    as_if = bearing_on(event.source.game, DealtAsIf, event)
    return event.source.has(keyword) or any(effect.change.keyword == keyword for effect in as_if)


def _withers(event: Event) -> bool:
    return _is_dealt_with(event, "wither") or _is_dealt_with(event, "infect")


@commits(Kind.DAMAGE)
def _(game: Game, event: Event) -> None:
    source, subject, rules = event.source, event.subject, []
    assert source
    if isinstance(subject, GameObject) and subject.is_a("creature"):
        subject.deathtouched |= source.has("deathtouch")
        if not _withers(event):
            subject.damage += event.amount
            rules.append(Rule.DAMAGE_TO_CREATURE)
    sort = "combat damage" if "combat" in event.tags else "damage"
    game.tell(event, f"{source} deals {event.amount} {sort} to {subject}.", *rules or [Rule.DAMAGE])


@commits(Kind.GAIN_LIFE, Kind.LOSE_LIFE)
def _(game: Game, event: Event) -> None:
    player, gains = event.agent, event.kind is Kind.GAIN_LIFE
    for sharer in player.team:
        sharer.life += event.amount if gains else -event.amount
    if player.teammate:
        event.rules += (Rule.TEAM_LIFE,)
    verb = "gain" if gains else "pay" if "paid" in event.tags else "lose"
    text = f"{event.why + ', so ' if event.why else ''}{player.does(verb)} {event.amount} life, going to {player.life}."
    game.tell(event, text, *([] if event.rules else [Rule.PAY_LIFE if verb == "pay" else Rule.LIFE_CHANGE]))


@unfolds(Kind.LOSE)
def _(game: Game, events: list[Event]) -> list[Event]:
    """603.6c: if the game goes on, what leaves it with its owner has left the battlefield."""
    losers = {player for event in events for player in event.agent.team}
    if not any(set(game.opponents(it)) - losers for it in game.in_turn_order if it not in losers):
        return []
    return [move(found, Zone.OUTSIDE, parent=events[0]) for found in game.battlefield if found.owner in losers]


@commits(Kind.LOSE)
def _(game: Game, event: Event) -> None:
    text = f"{event.why + ', so ' if event.why else ''}{event.agent.does('lose')} the game."
    game.tell(event, text, *([] if event.rules else [Rule.EFFECT_LOSES]))
    leave_the_game(game, event.agent)


@commits(Kind.WIN)
def _(game: Game, event: Event) -> None:
    game.tell(event, f"{event.agent.does('win')} the game.", *([] if event.rules else [Rule.EFFECT_WINS]))
    for other in game.opponents(event.agent):
        other.in_game = False
        game.record(Event(Kind.LOSE, player=other))
    game.over = True

"""Things and amounts picked out by what has happened: "each card exiled this way", "the life you gained this turn"."""

from engine.grammar.conditions import EXAMINED, such_that
from engine.grammar.happenings import by_player, damage, event
from engine.grammar.history import cast_before, total_of
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.participles import EXILED, LIFE
from engine.grammar.printed import printed
from engine.model.amounts import Count, CountersOn, History, ThatMuch
from engine.model.conditions import Compare
from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.filters import ANY_TARGET, ANYTHING, PLAYER, Among, ControlledBy, InZone, Lacks, Quality
from engine.model.history import (
    BroughtBy,
    CauseAmount,
    ExiledWith,
    Involved,
    Period,
    Resolutions,
    Underwent,
    WornBy,
)
from engine.model.references import THIS, YOU, All, Done, Pronoun, Some, Target, is_player
from engine.model.terms import Amount, Filter, Ref
from engine.model.zones import Zone

_COMMANDER = Some(ANYTHING.that(Quality("commander")))


def _that(noun: Filter, happenings: tuple[Pattern, ...], period: Period) -> Filter | None:
    """What was done "this way" is described as it was then; anything else is looked for where its noun implies."""
    filled = [event(Some(noun), it) for it in happenings]
    if not all(filled):
        return None
    # The noun stays outside the pattern, so what `event` moved into it, such as whose graveyard, is put back.
    patterns = [
        it.but(**{it.lead: None}, together=False, provided=said.provided)
        for it, said in zip(filled, happenings, strict=True)
        if it
    ]
    if period == "this way":
        return noun.that(Among(Involved(patterns[0], period, patterns[0].lead))) if len(patterns) == 1 else None
    tests = [Underwent(pattern, period) for pattern in patterns]
    return noun.that(tests[0] if len(tests) == 1 else any_of(*tests))


def _that_did_not(noun: Filter, happenings: tuple[Pattern, ...], period: Period) -> Filter | None:
    such = _that(noun, happenings, period)
    return such and noun.that(Lacks(such.tests[-1]))


def _whose_controller(noun: Filter, happenings: tuple[Pattern, ...], period: Period) -> Filter | None:
    player = _that(PLAYER, happenings, period)
    return noun.that(ControlledBy(Some(player))) if player and noun.noun == "permanent" else None


def _counted_as_it_was(noun: Filter) -> Amount | None:
    """608.2i: "for each creature that died this turn" needs none of them to be there still."""
    last = noun.tests[-1] if noun.tests else None
    if not isinstance(last, Underwent):
        return None
    pattern, earlier = last.pattern, noun.but(tests=noun.tests[:-1])
    stays = pattern.kind is not Kind.MOVE or pattern.destination is Zone.BATTLEFIELD
    held = any(isinstance(test, InZone) or isinstance(test, ControlledBy) and stays for test in earlier.tests)
    return None if held else Count(Involved(pattern.about(Some(earlier)), last.period, pattern.lead))


def _the(pattern: Pattern, noun: Filter) -> Ref | None:
    """ "The sacrificed creature". What is "exiled" may have been exiled by a linked ability."""
    if pattern == EXILED and noun.noun == "spell" and noun.tests:
        return None
    if pattern == EXILED:
        return All(noun.that(Among(Done("exiled"))))
    others = (Lacks(Among(THIS)),) if pattern.kind in (Kind.SACRIFICE, Kind.DISCARD, Kind.TAP) else ()
    return All(noun.that(Among(Involved(pattern, "this way")), *others))


def _the_one_that(noun: Filter) -> Ref | None:
    looks_back = any(isinstance(it, Among) and isinstance(it.what, Involved | ExiledWith | Done) for it in noun.tests)
    return All(noun) if looks_back else None


phrase("filter", "{narrowed} (that|who) {pasts} {when}", _that)
phrase("filter", "{narrowed} (that|who) (do|have) not {pasts} {when}", _that_did_not)
phrase("filter", "{narrowed} {participle} {when}", lambda noun, pattern, period: _that(noun, (pattern,), period))
phrase(
    "filter",
    "{narrowed} [that be] not {participle} {when}",
    lambda noun, it, period: _that_did_not(noun, (it,), period),
)
phrase(
    "filter",
    "{narrowed} [that] {player} [have] {transitive} {when}",
    lambda noun, who, verb, period: _that(noun, (verb.but(player=who),), period),
)
phrase(
    "filter",
    "{narrowed} who [have] {record} {when}",
    lambda noun, record, period: such_that(noun, Compare(History(record[0].about(EXAMINED), period, True), *record[1])),
    cost=-1,
)
phrase(
    "filter",
    "{narrowed} {player} put {put_where} this way",
    lambda noun, who, to: _that(noun, (to.but(player=who),), "this way"),
)
phrase(
    "filter",
    "{narrowed} dealt [<combat|noncombat>] damage {when} by {subject}",
    lambda noun, combat, period, by: _that(noun, (damage(combat, source=by),), period),
)
phrase("filter", "{narrowed} whose controller {pasts} {when}", _whose_controller)
phrase("qualifier", "exiled with {object}", lambda what: (Among(ExiledWith(what)),))
phrase("qualifier", "(created|put onto the battlefield) with {object}", lambda what: (Among(BroughtBy(what)),))
phrase("description", "exiled with {object}", lambda what: ANYTHING.that(Among(ExiledWith(what))))
phrase("description", "put onto the battlefield with this ability", ANYTHING.that(Among(BroughtBy(THIS))))
phrase("object", "(the|those) {participle} {nominal}", _the, cost=1)
phrase("object", "the {filter}", _the_one_that, cost=1)

phrase("each", "{filter}", _counted_as_it_was, cost=-1)
phrase(
    "each",
    "({counter}|counter) removed this way",
    lambda kind: History(Pattern(Kind.REMOVE_COUNTERS, detail=kind), "this way", True),
)
phrase(
    "each",
    "time {object} {pasts} {when}",
    lambda what, it, period: (
        (p := event(what, it[0])) and History(p.but(together=False), period)
        if len(it) == 1 and it[0].kind in (Kind.ATTACK, Kind.CAST)
        else None
    ),
)
phrase(
    "each",
    "time {player} have cast (your|a) commander from the command zone this game",
    lambda who: History(by_player(Kind.CAST, _COMMANDER, player=who, origin=Zone.COMMAND), "this game"),
    cost=-2,
)
phrase("each", "1 {sum}")
phrase("each", "time this ability have resolved this turn", Resolutions())
phrase("each", "{filter} you have cast before {object} this turn", lambda noun, it: cast_before(noun, it, "this turn"))
phrase("quantity", "the [total] [amount of] {sum}")
phrase("quantity", "the [amount of] damage dealt", History(damage(None), "this way", True))
phrase(
    "sum",
    "life {player} [have] <gain|lose> {when}",
    lambda who, verb, period: total_of(who, by_player(LIFE[verb]), period),
)
phrase("sum", "life <gained|lost> this way", lambda verb: History(by_player(LIFE[verb]), "this way", True))
phrase("sum", "life paid this way", History(by_player(Kind.LOSE_LIFE, tags=("paid",)), "this way", True))
phrase("sum", "life lost by {objects} {when}", lambda who, period: total_of(who, by_player(Kind.LOSE_LIFE), period))
phrase(
    "sum",
    "mana [{player}] paid this way",
    lambda who: History(by_player(Kind.PAY_MANA, player=who, without=("cost",)), "this way", True),
)
phrase(
    "sum",
    "[<combat|noncombat>] damage [already] dealt [to {objects}] {when}",
    lambda combat, to, period: History(damage(combat, subject=to), period, True),
)
phrase("sum", "life {player} <gained|lost>", lambda _, verb: CauseAmount(LIFE[verb]))
phrase(
    "sum", "damage ({object} dealt|dealt) [to {pronoun}|to that player]", lambda *_: CauseAmount(Kind.DAMAGE), cost=1
)
printed(
    "object", "that {participle} {nominal}", lambda it, noun: Pronoun(noun) if it == EXILED else _the(it, noun), cost=2
)
printed("object", "any target that {pasts} {when}", lambda *words: (such := _that(ANY_TARGET, *words)) and Target(such))
printed("each", "({counter}|counter) {pronoun} had on it", CountersOn)
printed(
    "filter",
    "{narrowed} {object} attacked this turn",
    lambda noun, by: (
        noun.that(Among(Involved(Pattern(Kind.ATTACK, subject=by), "this turn", "other")))
        if noun.noun == "player" and not is_player(by)
        else None
    ),
)
printed("each", "player who have lost the game", History(Pattern(Kind.LOSE), "this game"), cost=-1)
printed(
    "each",
    "{nominal} you had enter the battlefield under your control this turn",
    lambda noun: History(ENTERS.about(Some(noun.that(ControlledBy(YOU))))),
)
printed("qualifier", "that (was|were) attached to {object}", lambda host: (Among(WornBy(host)),), cost=-2)
printed("quantity", "that damage", CauseAmount(Kind.DAMAGE))
printed("count", "that amount of", ThatMuch())
# It is said of an effect that lasts this turn.
printed(
    "would",
    "a {nominal} dealt damage by ~ would die",
    lambda noun: (such := _that(noun, (damage(None, source=THIS),), "this turn")) and DIES.about(Some(such)),
)

"""Where something is put, and how it arrives."""

from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.ways.references import is_each
from engine.model.amounts import times
from engine.model.effects.flow import Whether
from engine.model.effects.zones import BATTLEFIELD, EXILE, Destination, Move
from engine.model.filters import ControlledBy, permanent
from engine.model.references import CANDIDATE, All, Both, OwnerOf
from engine.model.terms import Amount, Condition, Effect, Ref
from engine.model.zones import Zone

TOP, BOTTOM = Destination(Zone.LIBRARY), Destination(Zone.LIBRARY, depth=-1)


def _entering_with(before: Effect, condition: Condition | None, lots: tuple[tuple[Amount, str], ...]) -> Effect | None:
    def with_counters(move: Move) -> Effect | None:
        more = tuple((times(count, Whether(condition)) if condition else count, kind) for count, kind in lots)
        return move.but(to=move.to.but(counters=move.to.counters + more)) if move.to.zone is Zone.BATTLEFIELD else None

    return amended(before, Move, with_counters)


def _or_their_planeswalkers(player: Ref) -> Ref:
    return Both((player, All(permanent("planeswalker").that(ControlledBy(player)))))


# 400.3: whoever is named, a card can only go to its owner's hand, graveyard or library.
phrase("owners", "(its owner's|their owner's|their owners'|your|their|his owner's|her owner's|that player's)", True)
phrase("that_library", "({owners} library|that library)", lambda _: True)
phrase("destination", "(to|into) {owners} <hand|graveyard>", lambda _, zone: Destination(Zone(zone)))
phrase("destination", "(to|into) the command zone", Destination(Zone.COMMAND))
phrase("destination", "into exile", EXILE)
phrase("destination", "[into {owners} library] {ordinal} from the top", lambda _, n: Destination(Zone.LIBRARY, n - 1))
phrase("destination", "{library_end} [in any order]")
phrase("destination", "{library_end} in a random order", lambda to: to.but(random_order=True))
phrase("destination", "{arrival}")
phrase("library_end", "[back] on top [of {that_library}]", lambda _: TOP)
phrase("library_end", "on the bottom [of {that_library}]", lambda _: BOTTOM)

phrase("arrival", "(to|onto) the battlefield", BATTLEFIELD)
phrase("arrival", "{arrival} [and] <tapped|attacking|transformed>", lambda to, how: to.but(**{how: True}))
phrase("arrival", "{arrival} converted", lambda to: to.but(transformed=True))
phrase("arrival", "{arrival} face down", lambda to: to.but(face_down=True))
phrase("arrival", "{arrival} under {possessor} control", lambda to, who: to.but(controller=who))
phrase(
    "arrival",
    "{arrival} under (its|their|his|her) owner's control",
    lambda to: to.but(controller=OwnerOf(CANDIDATE)),
    cost=-1,
)
phrase(
    "arrival", "{arrival} attached to {object}", lambda to, host: None if is_each(host) else to.but(attached_to=host)
)
phrase(
    "arrival", "{arrival} [and] with {lots} on (it|them|him|her)", lambda to, lots: to.but(counters=to.counters + lots)
)

phrase("exiled_how", "face down", EXILE.but(face_down=True))
phrase("exiled_how", "with {lots} on (it|them|him|her)", lambda lots: EXILE.but(counters=lots))

phrase("attacked", "{player}")
phrase("attacked", "{player} or a planeswalker they control", _or_their_planeswalkers)
phrase("arrival", "{arrival} [and] attacking {attacked}", lambda to, whom: to.but(attacking=True, against=whom))

phrase("entrants", "(it|they|each of them|that (creature|permanent|card)|those (creatures|permanents))", True)
phrase("more_counters", "{entrants} enter [the battlefield] with {lots} on (it|them)", lambda _, lots: lots)
phrase("instructions", "{instructions} [if {condition} ,] {more_counters} .", _entering_with, cost=-1)
phrase("arrival", "{arrival} blocking {object}", lambda to, whom: to.but(blocking=whom))
phrase("counted_on", "with a number of {counter} on it equal to {amount}", lambda kind, amount: ((amount, kind),))
phrase("arrival", "{arrival} {counted_on}", lambda to, lots: to.but(counters=to.counters + lots))
phrase("exiled_how", "{counted_on}", lambda lots: EXILE.but(counters=lots))

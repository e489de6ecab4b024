"""Asking how far a choice can go: "how many can they exile?", "what is the largest X?", "how few blockers will do?"."""

from functools import partial
from typing import Literal, NamedTuple

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.model.abilities import Keyword
from engine.model.amounts import X
from engine.model.effects.life import PayLife
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, HasType
from engine.model.node import walk
from engine.model.references import Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import Capacity, FewestBlockers, Given, Greatest
from engine.scenario.questions import Can, HowOften, Sought
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Play, Use, Wish
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.amounts import MANY
from engine.scenario.wording.questions.inquiries import DOES, SPELL
from engine.scenario.wording.questions.limits import MOST
from engine.scenario.wording.questions.prices import price_of_moves

Told = tuple[Statement, ...]
Aim = Literal["most", "least"]

_DONE_TO = {
    "(find|search for|fetch|tutor for)": Pattern(Kind.MOVE, origin=Zone.LIBRARY, lead="player"),
    "exile": by_player(Kind.MOVE, destination=Zone.EXILE),
    "return": Pattern(Kind.MOVE, origin=Zone.GRAVEYARD, lead="player"),
    "put (onto the battlefield|into play)": ENTERS.but(lead="player"),
    "(sacrifice|sac)": by_player(Kind.SACRIFICE),
    "discard": by_player(Kind.DISCARD),
    "tap": by_player(Kind.TAP),
    "untap": by_player(Kind.UNTAP),
    "block with": by_player(Kind.BLOCK),
}
_IN_KIND = {Kind.TAP: ("convoke", "improvise"), Kind.MOVE: ("delve",)}
_FREE = (Kind.BLOCK, Kind.SACRIFICE, Kind.TAP, Kind.DISCARD)
"""What a player may do again and again has no most, but for some one purpose."""


class _Lead(NamedTuple):
    """The opening of such a question, up to its verb."""

    aim: Aim
    sort: Filter
    who: Ref


def _how_many(lead: _Lead, done: Pattern, purpose: Told | None) -> Question | None:
    if lead.aim == "most" and done.kind in _FREE and purpose is None or _is_of_lands(lead.sort, done):
        return None
    is_a_card = done.origin in (Zone.LIBRARY, Zone.GRAVEYARD) or done.kind is Kind.DISCARD
    counted = Some(lead.sort.but(plural=False, noun="card" if is_a_card else lead.sort.noun))
    doer = None if done.origin is Zone.GRAVEYARD else lead.who
    total = HowOften(done.but(subject=counted, player=doer), True)
    return Sought(lead.who, Given(by(lead.who, _paid_so(purpose, done)), total) if purpose else total, lead.aim)


def _is_of_lands(sort: Filter, done: Pattern) -> bool:
    return done.kind is Kind.TAP and sort.tests == (HasType("land"),)


def _paid_so(purpose: Told, done: Pattern) -> Told:
    """Cards that are exiled to pay for a spell with delve are delved."""
    play = purpose[-1]
    keywords = [it.name for it in text_in(play.what) if isinstance(it, Keyword)] if isinstance(play, Play) else []
    ways = [Wish("cost", it) for it in _IN_KIND.get(done.kind, ()) if it in keywords]
    return (*purpose[:-1], play.but(wishes=(*play.wishes, *ways))) if ways and isinstance(play, Play) else purpose


def _for_a_play(moves: Told) -> Told | None:
    return moves if any(isinstance(it, Use) for it in moves) else None


def _lands_to_tap(lead: _Lead, moves: Told) -> Question | None:
    return price_of_moves(lead.who, moves) if lead.aim == "least" and lead.sort.tests == (HasType("land"),) else None


def _blockers_needed(attacker: Ref) -> Question:
    return FewestBlockers(expecting(attacker, CREATURE))


def _greatest(topic: str, who: Ref | None, what: Ref | None) -> Question:
    what = what or expecting(IT, SPELL)
    return Greatest(Can(who, (Use(who, what),)), topic)


for _verb, _done in _DONE_TO.items():
    phrase("done_to", _verb, _done)

phrase("free_to", "(can|could|may) {player}")
phrase("free_to", f"(be {{player}}|{DOES} {{player}} be) (able|allowed) to", lambda a, b: a or b)
phrase("bound_to", f"({DOES} {{player}} (have|need) to|must {{player}})", lambda a, b: a or b)
phrase("bound_to", "be {player} (required|forced) to")
phrase("who_can", "[that] {player} (can|could|may|must|(have|need) to|(be|will be|would be) able to)")
phrase("counted_sort", "{nominal}")
phrase("counted_sort", "of (them|those|these)", ANYTHING)
phrase("how_many_they", f"{MANY} {{counted_sort}} {{free_to}}", partial(_Lead, "most"))
phrase("how_many_they", f"{MANY} {{counted_sort}} {{bound_to}}", partial(_Lead, "least"))
phrase("how_many_they", "{extreme} {counted_sort} {who_can}", _Lead)

phrase("given_up_for", "[in order] to {moves}", _for_a_play)
phrase("given_up_for", "(to|for) [help] (pay for|(convoke|delve|improvise) [for|on]) {object}", playing, cost=-2)
phrase("given_up_for", "(to|for) (devour|convoke|delve|improvise|amplify|exploit)", ())
phrase("question", "{how_many_they} {done_to} [{given_up_for}]", _how_many, cost=-1)
phrase("question", "{how_many_they} tap [in order] to {moves}", _lands_to_tap)
phrase(
    "question",
    "{extreme} (creatures|blockers) [that be] (needed|required) to block {object}",
    lambda aim, it: _blockers_needed(it) if aim == "least" else None,
)
phrase(
    "question",
    f"{MANY} (creatures|blockers) (be (needed|required)|{DOES} ({{player}} need|it take)) "
    "[in order] to block {object}",
    lambda _, it: _blockers_needed(it),
)

phrase("greatest_x", "{extreme} [legal] [value (of|for)] x [value]", lambda aim: aim == "most" or None)
phrase(
    "question",
    "{greatest_x} [{who_can} (choose|pick|declare|pay)] [(for|with|of) {object}]",
    lambda _, who, it: _greatest("x", who, it),
)
phrase(
    "question", "{greatest_x} {who_can} (cast|activate) {object} (for|with)", lambda _, who, it: _greatest("x", who, it)
)
phrase(
    "question",
    "{extreme} (value|number) {who_can} (choose|pick|declare) (for|as) x",
    lambda aim, who: _greatest("x", who, None) if aim == "most" else None,
)
phrase("question", "how (many time|often) {free_to} (kick|multikick) {object}", partial(_greatest, "payments"))
phrase("question", "how (many time|often) can {object} be kicked", partial(_greatest, "payments", None))
phrase(
    "question",
    "{extreme} life {who_can} pay (for|to cast|to activate) {object}",
    lambda aim, who, it: _greatest("x", who, it) if aim == "most" and PayLife(X()) in walk(text_in(it)) else None,
)
phrase("target_or_mode", "<target|mode>")
phrase(
    "question",
    f"({MANY} {{target_or_mode}} {{free_to}}|{MOST} {{target_or_mode}} {{who_can}}) "
    "(choose|pick|have) [(for|with|on) {object}]",
    lambda a, _, b, __, it: Capacity(it or expecting(IT, SPELL), a or b),
)
phrase(
    "question",
    f"({MANY} {{target_or_mode}} can {{object}}|{MOST} {{target_or_mode}} [that] {{object}} can) have",
    lambda a, one, b, other: Capacity(one or other, a or b),
)

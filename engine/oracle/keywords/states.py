"""The keywords that say what an object is, or that keep track of the state of a player or of the game."""

from typing import Literal

from engine.grammar.forms import EVERY_CREATURE_TYPE
from engine.grammar.matcher import phrase
from engine.model.abilities import Keyword, Static
from engine.model.amounts import Count, Stat
from engine.model.casting import Prelude
from engine.model.citation import Citation
from engine.model.conditions import And, Compare, Matches, Not, exists
from engine.model.continuous import Affects, Change, SetColors, While
from engine.model.designations import AnyTime, Confer, Dawn, GainSpeed, Holds, ItIs
from engine.model.effects.attainments import Attained
from engine.model.effects.flow import If
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, ControlledBy, HasKeyword, HasName, Quality
from engine.model.references import THIS, YOU, All, Some
from engine.model.replacements import EnterTransformed
from engine.model.rule_changes import Cant
from engine.model.terms import Ability, Condition, Filter
from engine.model.zones import Zone
from engine.oracle.bands import Band
from engine.oracle.definitions import KEYWORDS, declare, keyword, variant, written
from engine.oracle.intrinsic import on_entering

_OWN = Filter("permanent", (ControlledBy(YOU),))
_FRONT_FACE_UP = Matches(THIS, ANYTHING.that(Quality("front face up")))


def _always(change: Change) -> tuple[Ability, ...]:
    return (Static(Affects(THIS, (change,)), tuple(Zone), defining=True),)


def _earned(name: str, rule: Citation, things: Filter, number: int) -> AnyTime:
    enough = And((Not(Holds(YOU, name)), Compare(Count(All(things)), ">=", number)))
    return AnyTime(enough, Confer(name, rule))


def _ascend() -> tuple[Ability, ...]:
    """702.131a: on an instant or sorcery, it is checked as the spell resolves."""
    blessing = _earned("city's blessing", KEYWORDS["ascend"], _OWN, 10)
    return Static(blessing), Prelude(If(blessing.condition, blessing.effect))


def _storied() -> tuple[Ability, ...]:
    return (Static(_earned("enduring story", KEYWORDS["storied"], _OWN.that(Quality("historic")), 3)),)


def _bound_to(time: Literal["day", "night"], other: Literal["day", "night"], first: Condition) -> tuple[Ability, ...]:
    """702.145: `first` is what must be so for it to start the day or the night."""
    shows_this_face = _FRONT_FACE_UP if time == "day" else Not(_FRONT_FACE_UP)
    can_turn = And((shows_this_face, Matches(THIS, ANYTHING.that(Quality("double-faced")))))
    return (
        Static(Cant(Pattern(Kind.TRANSFORM, subject=THIS, without=("by daylight",)))),
        Static(AnyTime(And((ItIs(None), first)), Dawn(time))),
        Static(AnyTime(And((ItIs(other), can_turn)), Dawn(other))),
    )


def _daybound() -> tuple[Ability, ...]:
    at_night = Static(While(ItIs("night"), on_entering(EnterTransformed()).effect))
    return at_night, *_bound_to("day", "night", And(()))


def _while(name: str, rule: Citation | str, so: Condition) -> None:
    """702.178b: it functions where the ability that it gives does."""

    def build(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        zones = tuple(dict.fromkeys(zone for it in abilities for zone in getattr(it, "zones", (Zone.BATTLEFIELD,))))
        return (Band(so).granting(abilities).but(zones=zones),)

    declare(name, rule)
    phrase("ability", f"{name} — ({{ability}}|{{keywords}})", lambda one, other: build(one or other))


def _partner_with(name: str) -> tuple[Ability, ...]:
    """702.124j. The rest of what the partner abilities do is done before the game."""
    text = "When ~ enters, target player may search their library for $object, "
    text += "reveal it, put it into their hand, then shuffle."
    return written(text, object=Some(CARD.that(HasName(name))))


keyword("phasing", "702.26a")
keyword("changeling", "702.73a", lambda: _always(EVERY_CREATURE_TYPE))
keyword("devoid", "702.114a", lambda: _always(SetColors(())))
keyword("partner", "702.124a", form="[— (character select|father & son|friends forever|survivors)]")
variant("partner", "partner with {name}", _partner_with)
for _pairing in ("choose a background", "doctor's companion"):
    phrase("keyword", _pairing, Keyword(_pairing, KEYWORDS["partner"]))
keyword("ascend", "702.131a", _ascend)
keyword("daybound", Citation("702.145b", "daybound and nightbound"), _daybound)
keyword(
    "nightbound",
    Citation("702.145e", "daybound and nightbound"),
    lambda: _bound_to("night", "day", Not(exists(Filter("permanent", (HasKeyword("daybound"),))))),
)
keyword("living metal", "702.161a", "During your turn, ~ is an artifact creature in addition to its other types.")
declare("solved", "702.169a")
_while("max speed", "702.178a", Compare(Stat("speed", YOU), "==", 4))
keyword(
    "start your engines!",
    "702.179a",
    lambda: (Static(AnyTime(Compare(Stat("speed", YOU), "==", 0), GainSpeed(), state_based=True)),),
)
_while("∞", Citation("702.186b", "infinity"), Attained("harnessed"))
keyword("storied", "702.195a", _storied)

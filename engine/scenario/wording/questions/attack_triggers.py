"""Whether a creature whose ability triggers on an attack has to be one of the attackers."""

from engine.model.abilities import Triggered
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, ControlledBy, Other
from engine.model.node import walk
from engine.model.references import THIS, YOU, Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.developments import SoleAttack
from engine.scenario.language import phrase
from engine.scenario.prospects import Given
from engine.scenario.questions import Opposite, Whether
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question
from engine.scenario.statements import Has
from engine.scenario.wording.actions import again

_ANY_OF_YOURS = {*CREATURE.tests, ControlledBy(YOU), Other()}
_ITS_TRIGGER = "(its|their|his|her|the) [attack] (trigger|[triggered] ability)"
_TO_TRIGGER = f"(to trigger [it|{_ITS_TRIGGER}]|for (it|{_ITS_TRIGGER}) to trigger)"


def _is_plain(wait: Pattern) -> bool:
    """One plain creature's attack settles whether it triggers."""
    who = wait.subject
    is_anyones = who is None or isinstance(who, Some) and who.least == 1 and {*who.filter.tests} <= _ANY_OF_YOURS
    return wait.kind is Kind.ATTACK and (who == THIS or is_anyones) and not (wait.provided or wait.other)


def _must_join(creature: Ref) -> Question | None:
    abilities = [
        it for it in text_in(creature) if isinstance(it, Triggered) and Kind.ATTACK in {w.kind for w in it.patterns}
    ]
    waits = [it for it in walk(tuple(it.patterns for it in abilities), Pattern) if isinstance(it, Pattern)]
    if len(abilities) != 1 or abilities[0].condition or not all(map(_is_plain, waits)):
        return None
    story = (Has(YOU, creature, Zone.BATTLEFIELD), SoleAttack(YOU, Some(CREATURE.that(Other()))))
    return Given(story, Opposite(Whether(Pattern(Kind.TRIGGER, source=again(creature), lead="source"))))


phrase(
    "polar",
    f"do i (have|need) to attack with {{object}} [itself] [in order] (to get {_ITS_TRIGGER}|{_TO_TRIGGER})",
    _must_join,
    cost=-3,
)
phrase(
    "polar",
    f"do {{object}} [itself] (have|need) to (attack|be attacking) [itself] [in order] {_TO_TRIGGER}",
    _must_join,
    cost=-3,
)

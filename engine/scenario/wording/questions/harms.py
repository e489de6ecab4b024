"""Asking about a sort of harm, or of counter, with no card named: "does it stop exile?", "does it double them?"."""

from functools import partial

from engine.grammar.binding import bind
from engine.model.abilities import Spell
from engine.model.effects.counters import AddCounters
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, OpponentOf
from engine.model.node import walk
from engine.model.references import THIS, YOU, Some
from engine.model.replacements import Replacement
from engine.model.terms import Filter, Ref
from engine.oracle.definitions import meaning
from engine.scenario.descriptions import Does, Sized, Whose
from engine.scenario.language import phrase
from engine.scenario.prospects import Given
from engine.scenario.questions import Equals, HowOften, Opposite, Whether
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question
from engine.scenario.statements import Afterwards, Do, Has
from engine.scenario.wording.actions import again
from engine.scenario.wording.questions.inquiries import Inquiry
from engine.scenario.wording.questions.possibilities import seeking

_HARMS = {
    "(exile|being exiled) [effect]": ("Exile target creature.", "Exile all creatures."),
    "(destruction|destroy effect|being destroyed)": ("Destroy target creature.", "Destroy all creatures."),
    "(sacrifice|sac|being sacrificed) [effect]": ("Each player sacrifices a creature of their choice.",),
    "-1/-1 counter": (
        "Put thirteen -1/-1 counters on target creature.",
        "Put thirteen -1/-1 counters on each creature.",
    ),
}
"""Each is tried with a target and without, so that what guards against only one of those is no answer."""

_ON_CREATURES = ("shield", "stun", "+1/+1", "-1/-1")
_SHIELD_IS_USED = Whether(Pattern(Kind.REMOVE_COUNTERS, detail="shield"))
_SHIELD = "(the|its|my|their) shield [counter]"


def _harm(texts: tuple[str, ...]) -> Ref:
    effects = tuple(bind(Spell(meaning("body", text))).effect for text in texts)
    return Some(Filter("spell", (Does("spell", effects),)))


def _on_counters(source: Ref, verb: str, kind: str) -> Question | None:
    """Two counters are put on a creature. That shows all that a card which changes that can do."""
    changes = [it.pattern for it in walk(text_in(source)) if isinstance(it, Replacement)]
    own = [it for it in changes if it.kind is Kind.ADD_COUNTERS]
    if not own or THIS in walk(tuple(own)) or OpponentOf in map(type, walk(tuple(own))) or kind not in _ON_CREATURES:
        return None
    bearer = Some(CREATURE.that(Sized(2, 2), Whose(YOU)))
    given = Pattern(Kind.ADD_COUNTERS, subject=again(bearer), detail=kind)
    story = (Has(YOU, source), Has(YOU, bearer), Afterwards(), Do(YOU, AddCounters(2, kind, again(bearer))))
    total = HowOften(given)
    return Given(story, Equals(total, "4") if verb == "double" else Opposite(Equals(total, "2")))


for _words, _texts in _HARMS.items():
    phrase("any_such_spell", _words, partial(_harm, _texts), cost=1)

phrase("polar", "(do|will|would) {object} <double|affect|apply to|work with|work on> {counter}", _on_counters, cost=-2)
phrase(
    "feat",
    f"((choose not to|decline to) (use|remove|spend) {_SHIELD}|(save|keep) {_SHIELD} for later)",
    lambda: seeking(Inquiry(Opposite(_SHIELD_IS_USED), PLAYER)),
    cost=-4,
)
phrase(
    "inquiry",
    f"(have|need) to (use|remove|spend|lose) {_SHIELD}",
    lambda: seeking(Inquiry(_SHIELD_IS_USED, PLAYER), "no"),
    cost=-4,
)

"""Asking what it has among its characteristics: "any creature types", "its activated ability", "flying twice"."""

from functools import partial

from engine.model.filters import Shares
from engine.model.references import DOER, Pronoun
from engine.model.terms import Ref
from engine.scenario.comparisons import HasAny, Inherits, Instances
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Equals
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of
from engine.scenario.wording.questions.states import being


def _inheriting(donor: Ref | None, sort: str | None) -> Inquiry:
    return Inquiry(Inherits(DOER, donor).but(sort=sort or ""), PERMANENT)


def _sharing(aspect: str, other: Ref) -> Inquiry:
    return being(Shares(aspect, other))


def _in_common(one: Ref, other: Ref, _: object, aspect: str) -> Question | None:
    return of(one, _sharing(aspect, other))


_SORT = "<activated|triggered|static|mana>"

phrase("asked_trait", "name", "name")
phrase("asked_trait", "(color|colour)", "colors")
phrase("asked_trait", "<creature|land> (type|subtype)", lambda sort: f"{sort} types")
phrase("inquiry", "have (a|any) {asked_trait}", lambda aspect: Inquiry(HasAny(DOER, aspect), PERMANENT))
phrase("inquiry", "have no {asked_trait}", lambda aspect: opposite(Inquiry(HasAny(DOER, aspect), PERMANENT)))
phrase("printed_abilities", f"(its|their) [own|printed] {_SORT} ability", lambda sort: _inheriting(None, sort))
phrase("printed_abilities", f"{{card}} 's [{_SORT}] ability", lambda card, sort: _inheriting(Pronoun(card), sort))
phrase(
    "printed_abilities",
    f"[all [of]] the [{_SORT}] ability of {{card}}",
    lambda sort, card: _inheriting(Pronoun(card), sort),
)
phrase("inquiry", "(have|gain|get|keep|retain) {printed_abilities}", cost=6)
phrase("inquiry", "lose {printed_abilities}", opposite, cost=6)
phrase(
    "inquiry",
    "have {number} instance of {keyword_name}",
    lambda number, name: Inquiry(Equals(Instances(DOER, name), str(number)), None),
)
phrase(
    "question",
    f"how many instance of {{keyword_name}} {DOES} {{object}} have",
    lambda name, it: Instances(expecting(it, PERMANENT), name),
)
phrase(
    "inquiry", "((have|keep|retain|regain) (its|their) ability|get (its|their) ability back)", _inheriting(None, None)
)
phrase("inquiry", "lose [all [of]] (its|their) ability", opposite(_inheriting(None, None)))
phrase("asked_trait", "mana cost", "mana cost")
phrase("every_type", "(all|every) creature type", "every creature type")
phrase("every_type", "(all|every) [five] basic land type", "every basic land type")
phrase("inquiry", "(have|gain|keep) {every_type}", lambda aspect: Inquiry(HasAny(DOER, aspect), PERMANENT), cost=-1)
phrase("plight", "[of] {every_type}", lambda aspect: Inquiry(HasAny(DOER, aspect), PERMANENT), cost=-1)
phrase("inquiry", "share a {aspect} with {object}", _sharing)
phrase("inquiry", "have the same name as {object}", partial(_sharing, "name"))
phrase("polar", f"{DOES} {{object}} and {{object}} [{{stress}}] share a {{aspect}}", _in_common)
phrase("polar", f"{DOES} {{object}} and {{object}} [{{stress}}] have the same <name>", _in_common)

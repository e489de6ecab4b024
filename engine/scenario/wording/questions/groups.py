"""Asking the same of each of a group: "how many of my creatures survive?", "does either one die?"."""

from functools import partial
from typing import Literal

from engine.grammar.happenings import provided
from engine.grammar.references import THEM
from engine.model.conditions import Matches
from engine.model.events import DIES, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, PLAYER, Among, ControlledBy
from engine.model.node import walk
from engine.model.references import DOER, YOU, Pronoun, Role, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import MEMBER, Mutual, OfEach, Solely
from engine.scenario.descriptions import Whose
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Can, Describe, Equals, Opposite, Several, Sought, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import KILLED, SURVIVES, opposite
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, whether


def _of_each(joint: Literal["all", "any", "how many", "which"], group: Filter, inquiry: Inquiry) -> Question | None:
    """A card that is used on the group is used once, and not on each in turn."""
    asked = of(MEMBER, inquiry)
    if isinstance(asked, Through) and not asked.attempt and MEMBER not in walk((asked.source,)):
        inner = _of_each(joint, group, inquiry.but(question=asked.question))
        return asked.but(aim=None, question=inner) if inner else None
    if asked is None or any(isinstance(node, Through | Can | Sought) for node in walk(asked)):
        return None
    return OfEach(group.but(plural=False), asked, joint)


def _group(whose: Ref | None, noun: Filter) -> Filter | None:
    return (noun.that(Whose(whose)) if whose else noun) if noun.noun == "permanent" else None


def _is_of_a_state(inquiry: Inquiry) -> bool:
    """Or of how much befalls each, which the log does not show at one look."""
    return not isinstance(inquiry.question, Whether) or inquiry.question.number is not None


def _of_none(group: Filter, inquiry: Inquiry) -> Question | None:
    return (asked := _of_each("any", group, inquiry)) and Opposite(asked)


def _of_all(*listed: Ref | Inquiry | None) -> Question | None:
    """ "Do the Giant and the Wurm die?" asks it of each."""
    inquiry = next(it for it in listed if isinstance(it, Inquiry))
    each = [of(it, inquiry) for it in listed if isinstance(it, Ref)]
    is_joint = any(isinstance(node, Through | Mutual) for node in walk(inquiry))
    return Several(tuple(filter(None, each)), "all") if all(each) and not is_joint else None


def _of_one_and_not_the_other(one: Ref, inquiry: Inquiry, other: Ref) -> Question | None:
    """With a second thing in what is asked, the words might be set against that."""
    first, second = of(one, inquiry), of(other, inquiry)
    is_plain = isinstance(inquiry.question, Whether) and not any(isinstance(it, Pronoun | Some) for it in walk(inquiry))
    return Several((first, Opposite(second)), "all") if first and second and is_plain else None


def _of_it_alone(what: Ref, inquiry: Inquiry) -> Question | None:
    is_a_number = isinstance(what, Some)
    return Solely(asked) if not is_a_number and (asked := of(what, inquiry)) else None


def _of_just_so_many(number: int, group: Filter, inquiry: Inquiry) -> Question | None:
    return (asked := _of_each("how many", group, inquiry)) and Equals(asked, str(number))


def _done_to_it_alone(fate: Inquiry | None, other: Inquiry | None, what: Ref) -> Inquiry | None:
    asked = _of_it_alone(what, next(filter(None, (fate, other))))
    return Inquiry(Through(DOER, what, asked)) if asked else None


def _loses_it_alone(what: Ref) -> Inquiry | None:
    theirs = Matches(Role("subject"), ANYTHING.that(ControlledBy(DOER)))
    asked = Whether(provided(LEAVES.about(expecting(what, PERMANENT)), theirs))
    return None if isinstance(what, Some) or is_player(what) else Inquiry(Solely(asked), PLAYER)


phrase("asked_group", "(the|those|these|{possessor}) {nominal}", _group)
phrase("asked_group", "(them|those|these|the two)", ANYTHING.that(Among(THEM)))
phrase("among", "of {asked_group}")
phrase("among", "{nominal}", lambda noun: _group(None, noun), cost=1)
phrase("among", "(one|ones)", CREATURE, cost=2)
phrase("befalling", "[will|would] {inquiry}")
phrase("befalling", "be [{stress}] {plight}", lambda _, plight: plight)
phrase("befalling", "(be|will be) (left|left alive|left standing|still (there|around))", SURVIVES)
phrase("polar", f"{DOES} (any|either|[at least] one) {{among}} {{inquiry}}", partial(_of_each, "any"), cost=-2)
phrase("polar", "be (any|either|one) {among} {plight}", partial(_of_each, "any"), cost=-2)
phrase("polar", f"{DOES} (none|neither) {{among}} {{inquiry}}", _of_none)
phrase("claim", "(none|neither) {among} {befalling}", _of_none)
phrase("claim", "nothing {befalling}", partial(_of_none, PERMANENT))
phrase(
    "polar",
    f"{DOES} anything {{inquiry}}",
    lambda it: _of_each("any", PERMANENT, it) if _is_of_a_state(it) else None,
    cost=-1,
)
phrase("question", "how many of {asked_group} {befalling}", partial(_of_each, "how many"))
phrase("question", "which of {asked_group} {befalling}", partial(_of_each, "which"))
phrase(
    "question",
    "<how many|which|what> {among} {befalling}",
    lambda word, group, it: (
        _of_each("how many" if word == "how many" else "which", group, it) if _is_of_a_state(it) else None
    ),
    cost=2,
)
phrase("question", "(who|what|which) (survive|live|be left standing)", _of_each("which", CREATURE, SURVIVES))
phrase(
    "question",
    f"how many of {{asked_group}} {DOES} {{player}} <keep|lose>",
    lambda group, _, verb: _of_each("how many", group, SURVIVES if verb == "keep" else opposite(SURVIVES)),
)
phrase("polar", f"{DOES} either {{inquiry}}", partial(_of_each, "any", ANYTHING.that(Among(THEM))))
phrase("polar", f"{DOES} neither {{inquiry}}", partial(_of_none, ANYTHING.that(Among(THEM))))
phrase("asked_group", "mine", CREATURE.that(Whose(YOU)))
phrase("polar", f"{DOES} (both|all) of mine {{inquiry}}", partial(_of_each, "all", CREATURE.that(Whose(YOU))))
_LISTED = "[both] {subject} [, {subject} [,]] and {subject}"
phrase("polar", f"{DOES} {_LISTED} {{inquiry}}", _of_all, cost=2)
phrase("polar", f"be {_LISTED} [both|all|still] {{plight}}", _of_all, cost=2)
phrase("polar", f"{DOES} (only|just) {{subject}} {{inquiry}}", _of_it_alone, cost=-8)
phrase("polar", "be (only|just) {subject} {plight}", _of_it_alone, cost=-8)
phrase("polar", f"{DOES} (only|just|exactly) {{number}} {{among}} {{inquiry}}", _of_just_so_many, cost=-12)
phrase("sole_fate", "{fate_verb}", lambda fate: whether(DIES) if fate == KILLED else fate)
phrase("sole_fate", "(hit|damage|deal [its] damage to)", whether(Pattern(Kind.DAMAGE)))
phrase("inquiry", "({sole_fate} (only|just)|(only|just) {sole_fate}) {object}", _done_to_it_alone, cost=-8)
phrase("inquiry", "lose (only|just) {object}", _loses_it_alone, cost=-8)
phrase(
    "inquiry",
    "have (only|just) {keywords_asked}",
    lambda _: Inquiry(Describe(DOER, "abilities"), PERMANENT),
    cost=-8,
)
phrase("polar", "be {subject} {plight} (instead of|rather than) {subject}", _of_one_and_not_the_other, cost=3)
phrase(
    "polar", f"{DOES} {{subject}} {{inquiry}} (instead of|rather than) {{subject}}", _of_one_and_not_the_other, cost=5
)

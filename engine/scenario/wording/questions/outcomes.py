"""Questions with no short answer: what happens, what something is like, where it goes, who, and in what order."""

from engine.grammar.references import IT
from engine.model.events import DIES
from engine.model.filters import PLAYER
from engine.model.node import substitute
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Describe, First, Interaction, NextTurn, Sought, WhatHappens, Where, Whether, Who
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import RESOLVES
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry

_WHAT_IS = "(what be|whats)"


def _describe(aspect: str, *what: Ref | None) -> Question | None:
    thing = next(filter(None, what))
    return (
        None
        if is_player(thing)
        else Describe(thing if aspect == "color identity" else expecting(thing, PERMANENT), aspect)
    )


def _who(noun: Filter | None, inquiry: Inquiry) -> Question | None:
    asked = inquiry.question.question if isinstance(inquiry.question, Sought) else inquiry.question
    if not isinstance(asked, Whether):
        return None
    noun = noun or PLAYER
    if asked.number or inquiry.sort and (inquiry.sort == PLAYER) != (noun.noun == "player"):
        return None
    return Who(substitute(asked.pattern, DOER, Some(noun.but(plural=False))), asked.pattern.lead)


def _interaction(first: Ref, second: Ref) -> Question | None:
    are_named = all(isinstance(it, Pronoun) and card_in(it.filter) for it in (first, second))
    return Interaction(first, second) if are_named else None


def _where(*what: Ref | None) -> Question | None:
    card = next(filter(None, what))
    return None if is_player(card) else Where(card)


phrase(
    "question",
    "what [exactly|actually|else] [will|would|should|be going to] happen [next] [(to|with) {objects}]",
    WhatHappens,
)
phrase("question", "what (become|will become) of {objects}", WhatHappens)
phrase("question", f"({_WHAT_IS} the (result|outcome|end result|ruling)|what now|now what|then what)", WhatHappens())
phrase(
    "question",
    f"how {DOES} (this|that|it|it all|all this|everything) (work|resolve|play out|work out|go|end|shake out)",
    WhatHappens(),
)
phrase(
    "question", f"what {DOES} (the|{{possessor}}) (board|battlefield|board state) look like", lambda _: WhatHappens()
)
phrase("question", f"how {DOES} {{object}} (resolve|enter [the battlefield])", WhatHappens, cost=2)

phrase("question", f"where {DOES} {{objects}} (go|be|move|land) [to]", _where)
phrase(
    "question", f"where {DOES} {{objects}} (end|wind) up", lambda it: None if is_player(it) else Where(it, at_last=True)
)
phrase("question", "where be {objects} [put]", _where)
phrase(
    "question",
    f"[in|to] (what|which) zone (be {{objects}} [put]|{DOES} {{objects}} (be [put]|go|end up)) [in|to|into]",
    _where,
)

phrase("facet", "(characteristics|copiable values)", "characteristics")
phrase("facet", "(color|colour)", "colors")
phrase("facet", "(color|colour) identity", "color identity")
phrase("facet", "([card|creature|land] type|subtype|type line|types and subtypes)", "types")
phrase("facet", "(ability|keyword)", "abilities")
phrase("facet", "<name|mana cost|controller|owner>")
phrase("question", f"{_WHAT_IS} the {{facet}} of {{objects}}", _describe)
phrase("question", f"{_WHAT_IS} {{owner}} {{facet}}", lambda what, aspect: _describe(aspect, what))
phrase(
    "question",
    f"what {DOES} (the {{facet}} of {{objects}}|{{owner}} {{facet}}) be",
    lambda a, one, other, b: _describe(a or b, one, other),
)
phrase("question", f"(what|which) {{facet}} (be {{objects}}|{DOES} {{objects}} (have|be))", _describe)
phrase("question", f"what {DOES} {{objects}} (look like|be|become)", lambda what: _describe("characteristics", what))
phrase("question", f"{_WHAT_IS} {{object}}", lambda what: _describe("characteristics", what), cost=4)
phrase(
    "question",
    "(who|which player) [will|would] <control|own> {objects}",
    lambda verb, what: _describe({"control": "controller", "own": "owner"}[verb], what),
)
phrase(
    "question",
    "who (get|keep|end up with|will get) [control of] {object}",
    lambda what: _describe("controller", what),
    cost=3,
)
phrase("question", "who be {owner} <controller|owner|protector>", lambda what, aspect: _describe(aspect, what))
phrase("question", "who protect {object}", lambda what: _describe("protector", what))
phrase("mana_sort", "((color|colour|type|kind) [of mana]|mana)", True)
phrase(
    "question",
    f"(what|which) [{{mana_sort}}] (can|{DOES}) {{objects}} (tap for|produce|be tapped for)",
    lambda _, what: _describe("mana", what),
)
phrase(
    "question",
    f"(what|which) {{mana_sort}} (can|{DOES}) {{objects}} (make|add)",
    lambda _, what: _describe("mana", what),
)

phrase("question", "who [will|would] {inquiry}", lambda inquiry: _who(None, inquiry))
phrase("question", "(which|what) {nominal} [will|would] {inquiry}", _who)
phrase("question", "(what|which|which one) [will|would] {inquiry}", lambda it: _who(Filter("anything"), it), cost=2)

_ITEMS = "([etb|enters [-] the [-] battlefield|upkeep|attack|death] trigger|ability|one|spell|effect)"
phrase("question", f"(which [{_ITEMS}]|what|whose {_ITEMS}) [will] (resolve|happen|go) first", First(RESOLVES), cost=-1)
phrase(
    "question",
    f"[in] (what|which) order {DOES} (they|these|everything|things|(the|these) {_ITEMS}) (resolve|happen) [in]",
    First(RESOLVES),
)
phrase("question", f"{_WHAT_IS} the order [of resolution]", First(RESOLVES))


_MEET = "(interact|work|combo|play|stack) [together|with each other|with one another]"
phrase("question", f"how [exactly] {DOES} {{object}} (and|&|+) {{object}} {_MEET}", _interaction, cost=-2)
phrase("question", f"how [exactly] {DOES} {{object}} ({_MEET} (with|against|under)|affect) {{object}}", _interaction)
phrase("question", f"[{_WHAT_IS} the] interaction (between|of|with) {{object}} (and|&|+) {{object}}", _interaction)
phrase("question", "{object} (and|&|+|with|vs|versus) {object} interaction", _interaction)
phrase("question", "what happen (with|between) {object} (and|&|+) {object}", _interaction, cost=-3)
phrase("question", "who (take|get|will take|have) the next turn", NextTurn())
phrase(
    "question",
    f"what {DOES} {{objects}} (enter [the battlefield]|come back|return) as",
    lambda it: _describe("characteristics", it),
)
phrase("question", "who [will|would] die", Who(DIES.about(Some(PERMANENT))), cost=-1)
phrase(
    "question",
    f"(whose|which player's) (graveyard|hand|library) {DOES} {{object}} (go|return|be put) (to|into)",
    _where,
)
phrase(
    "question",
    f"what {DOES} {{objects}} (end up as|turn into|end up being)",
    lambda what: _describe("characteristics", what),
)
phrase("question", f"{_WHAT_IS} left [on (the|my) (board|battlefield|side)]", WhatHappens(), cost=-3)
phrase("question", f"what {DOES} {{player}} (have left|end up with|get)", lambda _: WhatHappens())
phrase("facet", "(color|colour) or (colors|colours)", "colors")
phrase("facet", "supertype", "types")
phrase("facet", "({facet}|{stat}|{stats}) (,|and|, and) ({facet}|{stat}|{stats})", lambda *_: "characteristics", cost=2)
phrase("question", f"(what|which) [of its] {{facet}} [, if any ,] {DOES} {{objects}} have", _describe, cost=1)
phrase("question", "what be {object} a copy of", lambda it: _describe("name", it))
phrase(
    "question",
    f"(which|what) (face|side) (be up|{DOES} {{object}} {{arrive}} (with|on) [up])",
    lambda it, _: _describe("name", it or IT),
)
phrase(
    "question",
    f"(under whose control {DOES} {{object}} {{arrive}}|whose control {DOES} {{object}} {{arrive}} under)",
    lambda a, _, b, __: _describe("controller", a, b),
)
phrase("question", "(whose turn be (it next|next)|who (go|be) next)", NextTurn())
phrase(
    "question",
    f"({_WHAT_IS} the (result|outcome) of|how {DOES}) [the] (combat|game|fight) [play out|go|end]",
    WhatHappens(),
)
phrase(
    "question",
    "who (become|will be|end up as) {owner} <controller|protector>",
    lambda it, aspect: _describe(aspect, it),
)

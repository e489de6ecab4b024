"""Things that are copies from the start: "a token copy of Hill Giant", "a Clone that came in as my Angel"."""

from engine.grammar.references import both
from engine.model.continuous import BecomeCopy
from engine.model.filters import ANYTHING, HasType, Lacks
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.facts import Owing
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN
from engine.scenario.statements import Use
from engine.scenario.wording.actions import again


def _copies(original: Ref, *tests: Test, number: int = 1) -> Ref | None:
    copying = _copying(original)
    return Some(Filter("permanent", (*tests, *copying), plural=number > 1), 0, number, number) if copying else None


def _copying(original: Ref) -> tuple[Test, ...] | None:
    """In "a copy of Aether Vial with three counters", a bare name is only a name, and the copy has them."""
    tests = original.filter.tests if isinstance(original, Pronoun) else ()
    is_dressed = any(isinstance(it, said.Bearing | said.Wearing | said.Damaged) for it in tests)
    is_a_name = card_in(getattr(original, "filter", ANYTHING)) and not any(isinstance(it, said.Whose) for it in tests)
    return None if is_player(original) or is_dressed and is_a_name else (said.Copying(original),)


def _by(original: Ref, causes: tuple[Use, ...]) -> Owing | None:
    tests = _copying(original)
    return Owing(DOER, tests, causes) if tests else None


def _in_disguise(original: Ref, card: Ref) -> Ref | None:
    """ "A Hill Giant that is really a Clone"."""
    looks, named = (card_in(getattr(it, "filter", ANYTHING)) for it in (original, card))
    if not (looks and named and isinstance(original, Some | Pronoun) and original.filter.tests == (looks,)):
        return None
    can_copy = any(isinstance(node, EnterAsCopy | BecomeCopy) for node in walk(named.traits.abilities))
    return (
        original.but(filter=Filter("permanent", (named, said.Copying(Pronoun(original.filter))))) if can_copy else None
    )


def _with_its_tokens(original: Ref, number: int) -> Ref | None:
    copies = _copies(again(original), TOKEN, number=number)
    return copies and both(original, copies)


phrase("object", "a copy of {object}", _copies, cost=2)
phrase("object", "a token copy of {object}", lambda it: _copies(it, TOKEN), cost=2)
phrase("object", "a token (copying|(that|which) be a copy of) {object}", lambda it: _copies(it, TOKEN), cost=-2)
phrase("object", "{number} token copies of {object}", lambda number, it: _copies(it, TOKEN, number=number))
phrase(
    "object",
    "{number} tokens (that|which) be copies of {object}",
    lambda number, it: _copies(it, TOKEN, number=number),
    cost=-2,
)
phrase(
    "object", "a non [-] legendary [token] copy of {object}", lambda it: _copies(it, TOKEN, Lacks(HasType("legendary")))
)
phrase("object", "a {card} copy of {object}", lambda card, it: _copies(it, *card.tests))
phrase("objects", "{object} and its {number} token copies", _with_its_tokens)
phrase(
    "backstory",
    "[have] (came in|entered [the battlefield]) (as [a copy of]|copying) {object}",
    lambda it: (said.Copying(it),) if card_in(getattr(it, "filter", ANYTHING)) else None,
    cost=1,
)
phrase("posture", "(a copy of|copying) {object}", _copying, cost=3)
phrase("posture", "(copying nothing|not copying anything|not a copy of anything)", (said.Uncopied(),))
phrase(
    "object",
    "{possessor} token (copy of|(that|which) be a copy of) {object}",
    lambda who, it: None if is_player(it) else Pronoun(Filter("permanent", (TOKEN, said.Copying(it), said.Whose(who)))),
    cost=-2,
)
phrase("particulars", "(that|which) {copied}", _copying, cost=-2)
phrase("copied", "[have] (became|become|turned into|been turned into|been made) a copy of {object}")
phrase("state_owed", "[have] ((became|become) a copy of|copied) {object} (with|using|due to|because of) {causes}", _by)
phrase("object", "{object} (that|which) be [actually|really] {object}", _in_disguise, cost=-2)
phrase("ongoing", "(copying|as a copy of) {object}", _copying)
phrase(
    "particulars",
    "(that|which) (came in|entered [the battlefield]) (as [a copy of]|copying) {object} [earlier] this turn",
    lambda it: (copying := _copying(it)) and (*copying, said.Fresh()),
    cost=-6,
)

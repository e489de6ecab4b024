"""A question in its sentence: with the story and the moment that it supposes, or put as a claim."""

from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import Pronoun
from engine.scenario.asking import Conditional, DoesIt, plainly
from engine.scenario.language import phrase
from engine.scenario.paraphrases import CLAIMED
from engine.scenario.questions import (
    Claim,
    Describe,
    IfSo,
    IsItSo,
    Opposite,
    Premise,
    Price,
    Several,
    Sought,
    WhatHappens,
    Who,
)
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Afterwards, Attack, Block, Do, InResponse, Then
from engine.scenario.wording.joining import AND, is_a_state
from engine.scenario.wording.questions.inquiries import spanning

Told = tuple[Statement, ...]


def _prices_many(claim: Question) -> bool:
    """ "My instants are cheaper" is said in general, and not of any spells in the story."""
    priced = (it.what for it in walk(claim) if isinstance(it, Price))
    return any(isinstance(it, Pronoun) and it.filter.plural for it in priced)


_SUPPOSING = "[,] (if|even if|even though|although|though|since|because|now that|given that|assuming [that]|while)"
_RIGHT = (
    "[,] (right|correct|yeah|yes|no|true|eh|i take it|be (that|this) [not] (right|correct|true)|be i (right|correct)"
    "|(be i understanding|do i understand|do i have) (that|this|it) (right|correctly))"
)
_SAFE_TO_SAY = (
    "(would you (say|agree)|do you (think|agree)|be it (safe|fair|correct|right) to (say|assume)"
    "|be (he|she|they|my (opponent|friend)) (right|correct) (that|in saying|to say)"
    "|be i (right|correct|safe) to (say|assume|think)|(can|may|should) i [safely] assume)"
)
_IF_SO = "if (so|yes|it do|it be|{player} (do|can|can do) [so|that|this])"
_OR_ELSE = (
    "(be {player} [just] (out of luck|wrong|mistaken|missing something|too late|stuck)|be it [already] too late"
    "|do (it|that) not work (that way|like that)|be (that|this) (wrong|not how it works|not allowed|illegal))"
)
_IS_THAT_SO = (
    "be (that|this) [actually|really] (how (it|that|this) work|accurate|so)"
    "|be {player} (right|correct) about (that|this)"
    "|do (it|that) [actually|really] work (that way|this way|like (that|this))"
    "|(do i have|have i got) (that|this|it) right"
    "|be my (assumption|understanding|reasoning|thinking) (right|correct)|can you confirm [that|this]"
    "|did (i|we) (do|play|resolve|rule|handle|get) (that|this|it) (right|correctly|properly)"
)
_IN_DOUBT = "([i be] (not sure|unsure|confused) [about|as to]|i (do not know|can not (tell|remember|figure out)))"
_WONDERING = (
    "(i [be] [just|still] (wonder|curious|trying to (figure|work) out) [about|as to]"
    "|i [just] (want|would like|need|would love) to (know|check|ask|confirm)|(just|i be) (checking|asking)"
    "|[just] (wondering|curious)|(can|could) (you|someone|anyone) (tell me|confirm|explain|clarify)"
    "|do (you|anyone|anybody) know|anyone know|(my|the) question be"
    "|(what|the thing) i (do not know|want to know|be not sure about|can not figure out) be"
    "|(my|a) (friend|buddy|son|daughter|kid|wife|husband|opponent) (want to know|be asking|be wondering))"
)
_THINKS = (
    "[always|still|just|keep] (say|think|claim|insist|argue|believe|reckon|assume|figure|swear|swore|tell me|told me"
    "|rule|decide|agree|play it (as (if|though)|like)"
    "|said|thought|heard|know|hope|guess|feel like|convinced|read [somewhere])"
)


def _supposing(*parts: Told) -> Told:
    return sum(parts, ())


def _conceding(story: Told, asked: Told) -> Told | None:
    """What is conceded of a card in general does not put one anywhere."""
    return None if all(isinstance(it, Premise) or isinstance(it, Do) and not it.who for it in story) else story + asked


def _inserted(asked: Told, told: Told) -> Told:
    """What is supposed comes before the moment that is asked about."""
    return (*told, *asked)


def _timed(asked: Told, timing: Told) -> Told | None:
    """In "can it attack and then block on their turn?", the moment is that of the last play alone."""
    sorts = {node.kind if isinstance(node, Pattern) else type(node) for node in walk(asked[-1])}
    if Then in sorts or sorts & {Attack, Kind.ATTACK} and sorts & {Block, Kind.BLOCK}:
        return None
    return (*asked[:-1], *timing, asked[-1])


def _after_a_story(story: Told, asked: Told) -> Told | None:
    """In "on Alice, who controls it" and "Shock, which kills it", nothing is asked."""
    last = asked[-1]
    is_relative = isinstance(last, Who) or isinstance(last, Describe) and last.aspect in ("controller", "owner")
    return None if is_relative else story + asked


def _in_total(asked: Told, _: object) -> Told | None:
    *told, last = asked
    return (*told, spanning(last, "all")) if isinstance(last, Question) else None


def _with_its_upshot(belief: Told, upshot: Question) -> Told | None:
    *told, last = belief
    return (*told, Claim(Several((last.question, upshot), "all"))) if isinstance(last, Claim) else None


def _on_condition(belief: Told, story: Told) -> Told | None:
    *told, last = belief
    return (*story, *told, Conditional(last.question)) if isinstance(last, Claim) else None


def _supposed(_: object, story: Told, claim: Question) -> Told:
    return (*story, Conditional(claim))


def _believed(_: object, asked: Told) -> Told | None:
    *told, last = asked
    return (*told, Claim(last)) if told and isinstance(last, Question) else None


def _lone(asked: Told) -> Statement | None:
    return asked[0] if len(asked) == 1 else None


def _known(told: Told) -> Told | None:
    """What the asker knows of how things stand is a fact."""
    return told if is_a_state(told) else None


def _claims(claim: Question) -> Told:
    return (Claim(claim),)


phrase("asked", "{question}", lambda question: (question,))
phrase("asked", f"{{claim}} {_RIGHT}", lambda claim: (claim,), cost=1)
phrase("asked", "{asked} [,] {timing}", _timed, cost=1)
phrase("asked", f"{{asked}} {_SUPPOSING} {{story}}", _inserted, cost=1)
phrase("asked", "{asked} {aside}", lambda asked, _: asked, cost=2)
phrase("asked", "{asked} {altogether}", _in_total, cost=2)
phrase("asked", "{asked} {in_the_end}", _timed, cost=3)
phrase("asked", "{asked} [,] (if (any|anything|at all)|and why|why or why not|and if not , why [not])", cost=1)
phrase("in_the_end", "(after|at the end [of it all]|when all be said and done)", (Afterwards(),))
phrase("in_the_end", "once (its|it be) all (resolved|done|over)", (Afterwards(),))

phrase("asked", "what (if|happen if|about if) {story}", lambda story: (*story, WhatHappens()), cost=2)
phrase("asked", "(so|and|but|then|also|now) [,] {asked}", cost=1)
phrase("asked", f"[and] {_IF_SO} [,] {{asked}}", lambda _, asked: (IfSo("yes", asked),))
phrase("asked", "[and] if (not|no) [,] {asked}", lambda asked: (IfSo("no", asked),))
phrase("asked", "{asked} [,] and {question}", lambda asked, question: (*asked, question), cost=3)
phrase("asked", f"{{asked}} [,] and {_IF_SO} [,] {{asked}}", lambda first, _, then: (*first, IfSo("yes", then)), cost=3)

phrase("utterance", "{asked}")
phrase("utterance", "{story} [,|;|-|—|:] {asked}", _after_a_story, cost=2)
phrase(
    "utterance",
    "(if|since|because|given that|assuming [that]|now that) {story} [,] {asked}",
    _supposing,
    cost=2,
)
phrase("utterance", "while {story} , {utterance}", lambda state, told: _known(state) and state + told, cost=3)
phrase("utterance", f"{{story}} {AND} {_WONDERING} [,|:] if {{story}} , {{asked}}", _supposing, cost=3)
phrase("utterance", f"{_WONDERING} [,|:] if {{story}} , {{asked}}", _supposing, cost=3)
phrase("utterance", "{timing} [,|;|-|—|:] {asked}", lambda timing, asked: timing + asked, cost=2)
phrase("utterance", "{story} [,] {timing} [,] {asked}", lambda story, timing, asked: story + timing + asked, cost=4)

phrase("belief", f"{{player}} [be] {_THINKS} [that] {{claim}}", lambda _, claim: _claims(claim))
phrase("belief", "(i be (pretty sure|sure|told|under the impression)|my understanding be) [that] {claim}", _claims)
phrase("belief", "{player} do not (think|believe) [that] {claim}", lambda _, claim: _claims(Opposite(claim)))
phrase("belief", "i have [always] (been told|heard|read|thought|assumed) [that] {claim}", _claims)
phrase("told", "{belief}", cost=4)
phrase(
    "story",
    "{story} [,] (and|but) (say|claim|insist|argue|think|tell me) [that] {claim}",
    lambda told, it: told + _claims(it),
    cost=4,
)
phrase("asked", "(that|this) (can not be|be not) (right|correct|true) , (can|be) it", (IsItSo(),))
phrase("told", "{claim}", lambda claim: None if _prices_many(claim) else (Premise(claim),), cost=25)
phrase(
    "asked",
    "be (that|this|it|{player}) [actually|really] (right|correct|true|the case|wrong|mistaken)",
    lambda _: (IsItSo(),),
)
phrase("asked", f"({_IS_THAT_SO})", lambda _: (IsItSo(),))
phrase("asked", "{asked} [while] on the stack", lambda asked: _timed(asked, (InResponse(),)), cost=2)
phrase("asked", f"{_WONDERING} [,|:] (if|whether) [or not] {{claim}} [or not]", lambda claim: (claim,), cost=2)
phrase("asked", f"{_WONDERING} [,|:|—] {{asked}}", cost=1)
phrase("asked", "(i want to|just to|can (you|someone)) (confirm|make sure) [that|:] {claim}", lambda it: (it,), cost=3)
phrase("belief", "(that|this|which) means [that] {claim}", _claims, cost=4)
phrase("asked", "{asked} [,] or (no|what|not really|do (it|i|he|she|they) not|be (it|i) not|can (it|i) not)", cost=2)
phrase("asked", "{asked} [,] (despite|in spite of|regardless of) {known_already}", lambda asked, _: asked, cost=3)
phrase("known_already", "(the|its) (damage|ability|effect|trigger)", True)
phrase("known_already", "(that|this|all (that|this)|everything)", True)
phrase("belief", "{claim} [,] i (think|guess|assume|believe|hope)", _claims)
phrase("belief", "(pretty sure|presumably|surely|apparently|it (seem|look) like) {claim}", _claims)
phrase("told", "i know [that] {told}", _known, cost=3)
phrase("utterance", "{belief} [,|—] (be (that|this|{player})) (right|correct|true)", lambda it, _: (*it, IsItSo()))
phrase("asked", "who be [actually] (right|correct) [here|about (this|that)]", (IsItSo(),))
phrase("asked", "which [one] [of us] be (right|correct) [here]", (IsItSo(),))
phrase("asked", "[so|but|well] (do|will|would|be) (it|i|he|she|they|that)", (DoesIt(),), cost=9)
phrase("claim", f"{CLAIMED} {{polar}}", cost=2)
phrase("claim", f"{CLAIMED} not {{polar}}", Opposite, cost=2)
phrase("belief", "{belief} [,] (so|and so|which means|meaning|therefore) [that] {claim}", _with_its_upshot, cost=-1)
phrase("belief", "{belief} [,] (if|when) {story}", _on_condition, cost=2)
phrase("belief", f"{{player}} [be] {_THINKS} [that] (if|when) {{story}} [,] [then] {{claim}}", _supposed, cost=2)
phrase("asked", "{claim} , (be|do|will|would|can|should) [not] (it|i|he|she|they)", lambda it: (plainly(it),), cost=1)
phrase("asked", f"{{claim}} {_SUPPOSING} {{story}} {_RIGHT}", lambda claim, story: (*story, claim), cost=2)
phrase("belief", "according to {player} [,] {claim}", lambda _, claim: _claims(claim))
phrase("claim", f"{CLAIMED} {{asked}}", _lone, cost=5)
phrase("utterance", "{belief} , (be|do|will|would|can) [not] (it|i|he|she|they)", lambda it: (*it, DoesIt()), cost=1)
phrase("asked", f"{_SAFE_TO_SAY} [that] {{claim}}", lambda claim: (claim,), cost=2)
phrase("asked", "true or false [:|,] {claim}", lambda claim: (claim,))
phrase("asked", f"({_SAFE_TO_SAY}|be it true) [that] {CLAIMED} {{asked}}", cost=5)
phrase("belief", f"{{player}} [be] {_THINKS} [that] {CLAIMED} {{asked}}", _believed, cost=5)
phrase("asked", f"{CLAIMED} {{asked}} {_RIGHT}", cost=6)
phrase("belief", f"{_IN_DOUBT} (if|whether) [or not] {{claim}} [or not]", _claims)
phrase("asked", f"{_IN_DOUBT} [,|:|—] {{asked}}", cost=1)
phrase("asked", f"{{asked}} [,] or {_OR_ELSE}", lambda asked, _: asked)
phrase("polar", "be there (a|any) (chance|possibility|way) [that] {claim}", lambda it: Sought(None, it), cost=6)
phrase("utterance", "(even (if|though)|although|though) {story} [,] {asked}", _conceding, cost=2)
phrase("closer", f"(so|and|but) {_IN_DOUBT} what (happen|will happen|to do) [next|now|here]", (), cost=-5)
phrase("story", "{story} [,] (but|and) {player} (disagree|do not (agree|think so))", lambda told, _: told)
phrase("utterance", "had {told} , {asked}", _supposing)

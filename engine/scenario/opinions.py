"""What somebody thinks of a situation, and why. It is no fact, but a fact may be told in passing within it."""

import re
from collections.abc import Iterable, Sequence

from engine.grammar.tokens import Token, tokenize
from engine.model.card import Card
from engine.model.types import CARD_TYPES, SUPERTYPES
from engine.oracle.definitions import KEYWORDS

_COMPANY = (
    r"(friends?|buddy|opponents?|opp|brother|sister|wife|husband|cousin|roommate|nephew|niece|kid|son|daughter|dad|mom"
    r"|gf|girlfriend|boyfriend|coworker|mate|pod|table|group|playgroup|judge|guy|player)"
)
_SPEAKER = (
    rf"(he|she|they|(my|the|our|a|one) (\w+ )?{_COMPANY}( (at|in|from) (my|the|our) \w+)?"
    r"|someone|somebody|everyone|everybody|people|opp|opponent|<name>)( online| on \w+)?"
)
_HEDGE = (
    r"((always|just|still|also|really|kind of|first|originally|initially|have|had|would|do|am|was|is|'s|are|were) )*"
)
_DOUBTS = r"(doubt|unsure|can not (tell|remember|figure out)|not (know|get|see|think|believe|sure|certain))"
_I_THINK = (
    r"(think|thought|thinking|figured?|assumed?|assuming|feel like|felt like|hoped?|hoping|guess|guessing|believed?"
    r"|suspect|know|knew|realize|realise|understand|understood|get that|heard|read|say|said|argued?|reckon|presume"
    r"|imagine|expect(ed)?|noticed?|(been )?(told|taught)( him| her| them)?|count|remember|recall|swear|convinced"
    r"|(only |just )*found out|used to|(pretty |fairly |almost |\d+ % )?(sure|certain|positive)|under the impression"
    rf"|{_DOUBTS})( somewhere| online)?"
)
_THEY_SAY = (
    r"(says?|said|saying|thinks?|thought|claims?|claimed|claiming|insists?|insisted|insisting|counts?|argues?|argued"
    r"|arguing|swears? up and down|swears?|swore|believes?|reckons?|convinced|positive|sure|certain"
    r"|(tells?|told|telling) (me|us)|(keeps?|kept) (saying|insisting|telling me))"
)
_IMPERSONAL = (
    r"my (understanding|guess|gut|assumption|thinking|instinct|reasoning|thought) (is|was|says)"
    r"|it (seems|looks|sounds|feels) (like|to me)|seems like|not sure|pretty sure|presumably|apparently|surely"
    r"|hoping|thinking|figuring|forgetting|(not )?(realizing|realising|knowing)|says|claims|insists|thinks"
    r"|(the way|as) i (understand|see|read) it|from what i (know|read)|trying to (figure|work) out"
    r"|(according to|per) (the |my )?\w+( text)?|correct me if i am wrong"
)
_OPINION = re.compile(
    rf"((i|we) {_HEDGE}{_I_THINK}|{_SPEAKER} {_HEDGE}{_THEY_SAY}|{_IMPERSONAL})( that| if| whether)? "
)
_AFTERTHOUGHT = re.compile(r".* (i (think|guess|assume|believe|hope|thought)|as far as i know) $")
_PLAYER = r"(i|we|you|he|she|they|(my |the )?(opponent|opp|friend)|<name>)"
_DEED = re.compile(
    rf"(^| (if|when|after|that|once) ){_PLAYER} (?!(still |only |just |also |never |then )*"
    r"(can|could|should|would|must|may|might|(do|does|did|will) (not )?(still |even )?(get|have to|need|take|lose|gain"
    r"|draw|win|die)|gets?|(have|has) to|needs?|takes?|loses?|gains?|draws?|wins?|dies?|survives?|keeps?"
    r"|(am|is|are|'s|was|were) (not |still )?(dead|out|able|allowed|supposed|wrong|right|safe|fine)) )"
)
_OF_ANOTHER = re.compile(
    rf"{_SPEAKER} {_HEDGE}\w+ (me )?(that )?i (?!(am|was|had|control|cast|did|\w+ed|already|only|just) |have (?!to ))"
)
_KNOWN_TO_BE_THERE = re.compile(
    r"(i|we) (know|knew|noticed?|realize) (that )?(there (is|are|'s) (?!an? rule)|.*\b(top|bottom|next) card|.* left )"
)
_RULES_TALK = re.compile(
    r"(?!(before|after|while|when|once|if|in response) )(?!.*\b(is|are|was|'s) (still )?on the stack)"
    r"(\S+ ){1,5}?("
    r"(says?|reads|means|states?|mentions?|specif(y|ies)|cares?|counts? as|should|supposed to|is worded)"
    r"|(do|does|did|would) not (\w+ly |even )?(say|work|apply|count|care|matter|mention|specify|require|check|stop|help"
    r"|save|affect|use the stack|target (anything )?$)"
    r"|can not be (countered|blocked|regenerated|prevented|targeted|destroyed)"
    r"|(is|(?<!> )'s|are) (not )?(just |only )?(an? )?((replacement|static|triggered|activated|mana|state - based)"
    r" (effect|ability|abilities|action)s?|special action|(part of (the|a) )?cost|optional|mandatory"
    r"|may( ability| trigger)?)"
    r"|(is|'s|are) not (being )?(combat damage|damage|destroy|destruction|targeting|casting|a draw|life loss)"
    r") "
)
_STATES = """
    already attached attacking big bigger black blocked blocking blue buffed colorless commander copy counter damaged
    earlier empty enchanted equipped face flipped green hand huge hurt kicked library low monarch new phased poison
    pumped red regeneration response shield sick sickness sideways small tapped token top transformed trick turn
    unblocked untapped white yet
"""
_OUTCOMES = """
    's <card> a ability actually all along and any anymore anything around as at battlefield be both by card cast come
    creature damage dead deal destroy die do double down effect enter even ever exist fizzle for from gain get go gone
    graveyard happen have her his illegal in instead into it its itself leave left legal life longer lose loss never no
    not nothing of off on only play prevent really reduce remove replace resolve sacrifice same simultaneously source
    spell still take target technically that the their them there they time to too trigger up well when will with would
"""
_OUTCOME_WORDS = frozenset(_OUTCOMES.split())
_KEYWORD_WORDS = frozenset(name.split()[-1] for name in KEYWORDS)
_FACTS = (frozenset(_STATES.split()) | _KEYWORD_WORDS | CARD_TYPES | SUPERTYPES) - {"creature"}
_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


def opinion_at(words: str) -> int:
    """How many of the words go to say whose opinion follows, as "my friend insists that" does."""
    return found[0].count(" ") if (found := _OPINION.match(words)) else 0


def is_a_verdict(words: str) -> bool:
    """ "Dave says no"."""
    found = _OPINION.match(words)
    return found is not None and words[found.end() :] in ("no ", "yes ", "otherwise ", "so ", "not ")


def is_a_doubt(words: str) -> bool:
    return bool(re.search(_DOUBTS, words))


def is_an_afterthought(words: str) -> bool:
    return bool(_AFTERTHOUGHT.match(words))


def tells_of_a_player(words: str, opinion: str = "") -> bool:
    """ "He says he blocks" and "I know he has none" are no mere opinions, as "he says he can't" is.

    Nobody declares another's play, so "he says I owe 2" is a whole `opinion` too.
    """
    if _KNOWN_TO_BE_THERE.match(opinion):
        return True
    if _OF_ANOTHER.match(opinion) and not re.search(r"\b(if|when|after|once) ", words):
        return False
    return bool(_DEED.search(words))


def is_rules_talk(words: str) -> bool:
    """It says how a card or a rule works, which the ruling finds out for itself."""
    return bool(_RULES_TALK.match(words)) and not re.match(f"({_PLAYER}|there) ", words)


def is_news(tokens: Sequence[Token], known: frozenset[str]) -> bool:
    """Whether it speaks of a state, a type or an ability that neither the rest of the text nor its cards do."""
    terms = ({key for key, _ in token.keys} for token in tokens)
    return any(keys & _FACTS and not keys & _FACTS & known for keys in terms)


def is_an_outcome(tokens: Sequence[Token], story: Sequence[Token]) -> bool:
    """ "It is no longer there" is in no words but the story's own and those for what play does to things."""
    known = _OUTCOME_WORDS | {key for token in story for key, _ in token.keys if not key.isdecimal()}
    return all(any(key in known for key, _ in token.keys) for token in tokens)


def words_on(cards: Iterable[Card]) -> frozenset[str]:
    faces = [face for card in cards for face in card.faces]
    colors = {color for face in faces for symbol, color in _COLORS.items() if symbol in face.mana_cost}
    tokens = tokenize(" ".join(f"{face.type_line} {face.text}" for face in faces))
    return frozenset(key for token in tokens for key, _ in token.keys) | colors

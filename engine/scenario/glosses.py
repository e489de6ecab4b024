"""A clause that says in a player's own words what a card is good for: "Goblin Electromancer, so my spells are cheaper".

If the card leaves nothing to choose and turns on nothing, that can be no news, whatever the words are.
"""

import re

from engine.grammar.tokens import Token, tokenize
from engine.model.card import Face
from engine.model.types import SUBTYPES
from engine.scenario.clauses import Setting, opens_a_question
from engine.scenario.opinions import tells_of_a_player
from engine.scenario.small_talk import has_any

_AT_REST = re.compile(r"<card> ((in play|out|on the (battlefield|field|board)) )?(?=[,‹] |(which|so) )")
_WORKING = "(let|allow|giv|grant|prevent|stop|keep|reduc|increas|shut|turn|doubl|tripl|gain|mak)"
_STATIVE = "(can|costs?|is|are|has|have|gets?|not|never|nothing|no)"
_OPENING = re.compile(
    rf"([,‹] )?((which |(thereby |effectively )?){_WORKING}(e?s|[tp]?ing)(?! (my opponent|him|her) (?!'s))"
    rf"|(so( that)?|meaning|which (means|says))(?= ([^ ,]+ ){{0,5}}{_STATIVE} )) "
)
_CLOSING = re.compile(r"› |, |(and|but) (i|my|he|she|they|<name>|then|an?|<card>) ")
_TURNS_ON_SOMETHING = re.compile(
    r"(?i)\b(target|choose|chooses|chosen|enchant|equip|as long as|if (?!an? .{0,60} would)|unless|exiled|copy"
    r"|sacrifices?|discards?|search|return|up to|X|for each|number of|level"
    r"|may (?!cast|play|look|spend|activate))\b|[•:—]"
)
_WAITS = re.compile(r"\b(Whenever|At the|When (?!.{0,40} enters))")
_IN_GENERAL = frozenset(["when", "whenever", "each", "every"])
_OF_THE_STORY = frozenset(
    "<card> during upkeep now currently already last was were had did then after before again it them this that".split()
)
_REMINDER = re.compile(r"\(.*?\)")


def without_a_gloss(tokens: list[Token], setting: Setting) -> list[Token]:
    words = setting.spelt(tokens)
    for found in _AT_REST.finditer(words):
        card, start = (words[:at].count(" ") for at in found.span())
        if not (opening := _OPENING.match(words, found.end())) or not (face := setting.face_of(tokens[card])):
            continue
        body = words[: opening.end()].count(" ")
        ends = (at for at in range(body + 1, len(tokens)) if _closes(setting.spelt(tokens[at : at + 3])))
        end = next(ends, len(tokens))
        if _only_explains(tokens[body:end], face, setting):
            return tokens[:start] + tokens[end + (tokens[start].word == "‹") :]
    return tokens


def _closes(words: str) -> bool:
    return bool(_CLOSING.match(words)) or opens_a_question(words) and not words.startswith(("are ", "is "))


def _only_explains(gloss: list[Token], face: Face, setting: Setting) -> bool:
    """What a trigger does may be told as an event, unless it is said of every occasion."""
    text, words = _REMINDER.sub("", face.text or ""), {token.word for token in gloss}
    if not gloss or _TURNS_ON_SOMETHING.search(text) or _WAITS.search(text) and words.isdisjoint(_IN_GENERAL):
        return False
    printed = {key for token in tokenize(text) for key, _ in token.keys}
    foreign = [token for token in gloss if printed.isdisjoint(key for key, _ in token.keys)]
    is_particular = any(it.word.isdecimal() or it.word.endswith("ed") or has_any(it, SUBTYPES) for it in foreign)
    is_a_deed = tells_of_a_player(setting.spelt(gloss)) and words.isdisjoint(_IN_GENERAL)
    return words.isdisjoint(_OF_THE_STORY) and not (is_particular or is_a_deed or setting.is_news(gloss))

"""Telling talk about the question from talk about the game, by the words that it is made of."""

from collections.abc import Sequence
from itertools import pairwise

from engine.grammar.tokens import Token
from engine.scenario.spelling import is_known

BREAKS = (",", ":", ";", "—", "‹", "›")

_CUES = """
    absurd adamant advice agree annoy annoying anyhow apologies apologise apologize apology appreciate arena argue
    argument awesome awful awkward baffle basics beginner bet bizarre blank boring bother brain brew broken bug bulk
    bummer casual casually channel chaos cheesy clarification clarify clueless complain complicate confirm confirmation
    confuse confusion consensus controversy convince cool crazy curious debate dinner disagree disagreement discord
    discuss discussion dispute doubt draft dumb edit embarrass explain explanation facepalm fair fnm forum frustrate fun
    funny furious gatherer glad goodness google grateful greatly gross guidance happy hate headache heated hilarious
    hobby humor humour hypothetical idea insane insight insist interesting internet intuitive joke kitchen laugh learn
    legacy legit lgs love luck lucky mad math meme misclick misread misunderstand modern mtg mtgo nasty nerd newb newbie
    nice nightmare nonsense noob novice obvious oof overthink pauper pedantic pioneer playgroup precon prerelease puzzle
    question rage reddit refresher ridiculous rookie rude rulebook rusty sad salt salty sanity scratch sealed settle
    shop silly skeptical sorry spelltable starter store strange stumble stump stupid subreddit suck surprise suspicious
    terrible thank thread tilt tournament tricky unclear understand unfair unhappy unintuitive unsure upset video
    vintage weekend weird whine whoops wiki wild wonder wording worry wrong wtf yikes youtube
"""
_CUE_PHRASES = """
    new to, came up, comes up, not sure, new player, returning player, years ago, a while, keeps saying, make sure,
    making sure, be sure, double check, to check, just checking, last night, game night, other night, other day,
    last week, pretty new, am new, are new, still new, very new, fairly new, quick one, easy one, simple one, this one,
    what happened, sound right, sounds right, seem right, seems right, feel right, feels right, seems off, feels off,
    seems illegal, too good, too strong, makes sense, make sense, missing something, miss something, not know,
    been asked, gets asked, asked before, is split, was split, were split, are split, were playing, was playing,
    started playing, last played, getting back, got back, read the, straight answer, an answer, the answer, please help,
    any help, some help, need help, help me, help us, pretty basic, i know, who knows, all the time, bear with,
    it works, that works, this works, says no, says yes, said no, said yes, says otherwise, or what, how come, who 's,
    who is, rules say, a ruling, the ruling, the rule, what rule, which rule, long story, real quick, my head, no clue
"""
_SMALL_TALK = """
    's - a about after ago all almost already also always am an and answer any anybody anyone anything anywhere around
    as ask at back bad basic be bear because before believe best better big bit both brother buddy but by call can card
    case change chat check clear come context correct could couple course cousin crowd dad daughter day deck different
    do easy edh either else enough even evening ever everybody everyone everything exactly fact fairly feel few figure
    find fine first folks for forever friend from game get gf girlfriend give go good great group guy half happen hard
    have he head hear hello help her here hey hi him his hope hour how however husband i if illegal in interaction into
    it its judge just keep kid kind know last late lately least like line little long look lot magic make many matter
    may maybe me mean might mind mine miss mom month morning most much my myself need never new night no nobody nor not
    nothing now number odd of off often oh ok okay old on once one online only opp opponent or other otherwise our out
    over part people person place play player please pod point post pretty probably quick quite rather read real really
    recent recently return right roommate rule ruling said say scenario search see seem sense she should simple since
    sister situation so some somebody someone something son sort sound split spot start still story straight strong
    stuff such sure table talk tell text than that the their them there these they thing think this those though thought
    time to today together told too true try up us usually very wait want way we week well what when where whether which
    while who whole why wife will with word work would yeah year yes yesterday yet you your
"""
_CUE_WORDS, _SMALL_WORDS = frozenset(_CUES.split()), frozenset(_SMALL_TALK.split())
_CUED = tuple(f" {cue.strip()} " for cue in _CUE_PHRASES.split(","))
_DECK_WORDS = frozenset("deck run build built pull bought buy interaction interact list include add upgrade".split())
_OBJECTS = frozenset(["it", "them", "me", "my", "his", "her", "their", "him", "mine"])
_DEEDS = frozenset(["play", "get", "give", "return", "search", "find", "keep", "make", "call", "change", "split"])
_TELLING = frozenset("i my he she they their opponent opp if is has have in on".split())
_LONGEST_HEADING = 10


def has_any(token: Token, words: frozenset[str]) -> bool:
    return any(key in words for key, _ in token.keys)


def is_chat(tokens: Sequence[Token]) -> bool:
    """It has words that mark it as talk about the question, and none that could tell of the game."""
    return _is_cued(tokens) and is_empty_talk(tokens)


def is_empty_talk(tokens: Sequence[Token]) -> bool:
    """It has no card, amount or word of the game, and nothing is done to anything in words that may be slang."""
    is_a_deed = any(
        after.word in _OBJECTS and (has_any(verb, _DEEDS) and not _is_in_vain(tokens) or not _is_small(verb))
        for verb, after in pairwise(tokens)
    )
    return not is_a_deed and not any(map(_bears_on_the_game, tokens))


def is_a_heading(tokens: Sequence[Token]) -> bool:
    """It is short, and has no subject or number that could make it tell of anything."""
    return len(tokens) <= _LONGEST_HEADING and not any(it.word in _TELLING or it.word.isdecimal() for it in tokens)


def is_talk_of_cards(tokens: Sequence[Token]) -> bool:
    """ "I'm building a deck around it", "a question about it"."""
    rest = [token for token in tokens if token.word != "<card>"]
    plain = [token for token in rest if not has_any(token, _DECK_WORDS)]
    is_placed = any(token.word in ("out", "table") for token in plain)
    return (plain != rest or _is_cued(rest)) and not is_placed and not any(map(_bears_on_the_game, plain))


def _is_cued(tokens: Sequence[Token]) -> bool:
    words = f" {' '.join(token.word for token in tokens)} "
    return any(has_any(token, _CUE_WORDS) for token in tokens) or any(cue in words for cue in _CUED)


def _is_in_vain(tokens: Sequence[Token]) -> bool:
    """ "I don't get it", "couldn't find it anywhere"."""
    return any(it.word == "not" and after.word in ("get", "find") for it, after in pairwise(tokens))


def _is_small(token: Token) -> bool:
    return token.word in BREAKS or has_any(token, _SMALL_WORDS) or has_any(token, _CUE_WORDS)


def _bears_on_the_game(token: Token) -> bool:
    is_a_year = token.word.isdecimal() and 1993 <= int(token.word[:5]) < 2100
    return not (_is_small(token) or is_a_year) and (not token.word.isalpha() or is_known(token))

"""Telling talk about the question from talk about the game, by the words that it is made of."""

from collections.abc import Sequence
from itertools import pairwise

from engine.grammar.tokens import Token
from engine.scenario.spelling import is_known

BREAKS = (",", ":", ";", "—", "‹", "›")

_CUES = """
    absurd adamant advice agree annoy annoying anyhow apologies apologise apologize apology appreciate arena argue
    argument awesome awful awkward baffle basics beginner bet bizarre blame blank boring bother bought brain brew
    brewing broken bug bulk bummer buy casual casually champ channel chaos cheapskate cheesy clarification clarify
    clueless complain complicate confident confirm confirmation confuse confusion consensus controversy convince cool
    crazy curiosity curious debate dinner disagree disagreement discord discuss discussion dispute doubt draft drunk
    dumb edit embarrass embarrassing explain explanation facepalm fair feedback fnm forget forgive forgot forum
    frustrate fun funny furious gatherer glad goldfish goodness google grateful greatly greedy gross guidance happy hate
    headache heated hilarious hobby honest humor humour hypothetical idea insane insight insist interaction interesting
    internet intuitive joke kitchen laugh lawyer learn legacy legit lgs love luck lucky lurker mad math meme messy
    misclick misread mistake misunderstand modern mtg mtgo nasty nerd newb newbie nice nightmare nonsense noob noobie
    novice obvious oof overreact overthink panic pauper pedantic phone pioneer pizza playgroup precon prerelease puzzle
    question rage realise realize recall reddit refresher remember ridiculous rookie rude rulebook rusty sad salt salty
    sanity scared scratch sealed settle shop shrug silly skeptical sorry spam spelltable starter store strange stubborn
    stumble stump stupid subreddit suck surprise suspicious terrible thank thread tilt tired tournament tricky unclear
    understand unfair unhappy unintuitive unlucky unsure upset video vintage weekend weird welcome whine whoops wiki
    wild wonder wording worry worst wrong wtf yikes youtube
"""
_CUE_PHRASES = """
    a bunch, a champ, a ruling, a while, all about, all the time, am new, an answer, any help, any thoughts, are new,
    are split, as usual, asked before, asking here, be sure, bear with, been asked, came up, catch it, comes up,
    correct me, counting on, crazy going, deck is, double check, easy one, either way, fairly new, feel bad, feel right,
    feels bad, feels off, feels right, fingers crossed, first language, first time here, for a friend, for ages,
    game night, gets asked, getting back, getting into, go easy, go figure, got back, got into, hear me, help me,
    help us, hope springs, how come, i know, in advance, in the day, is split, it works, just checking, just me,
    keeps saying, last night, last one, last played, last week, like an idiot, long story, make sense, make sure,
    makes sense, making sure, miss something, missing something, my bad, my hair, my head, my lovely, my phone,
    need help, new player, new to, next time, no clue, no idea, not know, not mistaken, not sure, of text, oh well,
    or what, other day, other night, please help, pretty basic, pretty new, quick one, read the, reading it,
    reading this, real life, real quick, remember correctly, returning player, rules say, say anything, says otherwise,
    seem right, seems illegal, seems off, seems right, simple one, sleeve it, some help, sound right, sounds right,
    started playing, still new, straight answer, that works, the answer, the finals, the future, the rule, the ruling,
    the world, the worst, this is new, this one, this works, to ask, to check, to know, too good, too strong, very new,
    was playing, was split, were playing, were split, what gives, what happened, what rule, which rule, who 's,
    who cares, who is, who knows, why is, why not, why would, years ago, you are all
"""
_SMALL_TALK = """
    's - a able about accomplish account across actual actually after afterward afterwards against ago ahead all allow
    almost alone along already alright also although altogether always am an and answer any anybody anymore anyone
    anything anyway anyways anywhere apparently around as ask assume assuming at attempt back bad basic basically be
    bear because been before begin being believe below best better between beyond big bit both boyfriend brother btw
    buddy bunch but by call came can card case catch cause chance change chat cheap check cheers choice claim clear come
    considered context correct correctly could count couple course cousin coworker crowd current currently cute dad
    daughter day dear decide deck definitely despite did difference different differently directly do does doing done
    dude during each earlier early easy edh eh either else end english enough entire especially even evening event
    eventually ever every everybody everyone everything exactly example except exist expect expensive experience eye
    fact fail fairly far fast father feel few figure final finally find fine finish first fix folks follow for forever
    fresh friend from front fully future game general get gf girlfriend give given go going gone gonna good got great
    greetings group guess guy hair half happen hard have he head hear hello help her here hero herself hey hi him
    himself his hmm home hope hour how howdy however huge husband i if illegal imagine immediately impression in indeed
    infinite interaction into it its judge just kid kind know language large last late lately later latest least legal
    less lets like likely line little live long longest look lord lot lots lovely magic make man manage many massive
    mate matter may maybe me mean meet merely middle might mind mine miss mom month more morning most mother much
    multiple must my myself name namely near necessarily need neither never new newer night no nobody none nor normal
    normally not nothing now number obviously odd of off often oh ok okay old older on once one online only oops opp
    opponent opportunity option or other otherwise ouch our ourselves out outcome over overall pal part past people
    person place plain plan play player please plenty pls plz pod point poor possible post prefer presumably pretend
    pretty previous price probably promise pull quick quite random rather read ready real really reason recent recently
    reckon regardless regular remember require rest result return right room roommate round rule ruling run said say
    scenario search see seem seen sense set setup several shall she should show similar simple simply since single
    sister sit sitting situation small so some somebody someone something somewhere son soon sort sound speak special
    specifically split spot spring start still stop story straight strong stuff such suppose sure surely swear swore
    synergize table talk team technically tell text than that the their them themselves then there therefore these they
    thing think this those though thought through thus thx tia till time tired to today together told ton tonight too
    totally tough toward trouble true truly try ty ugh uh ultimately um unless until up us usual usually valid versus
    very wait walk want was waste watch way we week well were what whatever when whenever where whether which whichever
    while who whole whose why wife will wish with within without word work world worse worst would write yeah year yes
    yesterday yet yo you young younger your yourself
"""
_CUE_WORDS, _SMALL_WORDS = frozenset(_CUES.split()), frozenset(_SMALL_TALK.split())
_IDIOMS = frozenset(cue.strip() for cue in _CUE_PHRASES.split(","))
_DECK_WORDS = frozenset("deck run build built pull bought buy interaction interact list include add upgrade".split())
_OBJECTS = frozenset(["it", "them", "me", "my", "his", "her", "their", "him", "mine"])
_DEEDS = frozenset("play get give return search find keep make call change split stop run pull end count".split())
_PLAYERS = frozenset("he she they it opponent opp that this everyone nobody both mine his theirs".split())
_PROFORMS = frozenset("again same another more too also back twice both all everything one ones them not no".split())
_DECK_TALK = frozenset(
    "token commander creature mana land spell artifact enchantment combo dead counter engine aristocrats aggro control"
    " midrange burn ramp mill stax lifegain voltron tribal mono".split()
)
_UNITS = frozenset("minute min hour day week month year am pm % dollar buck decade".split())
_TELLING = frozenset("i my he she they their opponent opp if has have".split())
_LONGEST_HEADING = 10


def has_any(token: Token, words: frozenset[str]) -> bool:
    return any(key in words for key, _ in token.keys)


def is_chat(tokens: Sequence[Token]) -> bool:
    """It has words that mark it as talk about the question, and none that could tell of the game."""
    return _is_cued(tokens) and is_empty_talk(tokens)


def is_beside_the_point(tokens: Sequence[Token]) -> bool:
    """A sentence with nothing to mark it as chat, but whose every word is of something other than the game.

    What another player or "it" does may be slang for a play, as may whatever points back to one.
    """
    words = [token.word for token in tokens if token.word not in BREAKS]
    is_of_the_table = not _PLAYERS.isdisjoint(words) or not _PROFORMS.isdisjoint(words[1:])
    is_a_deed = any(has_any(token, _DEEDS) or token.word in ("do", "did", "does") for token in tokens)
    return len(words) > 2 and not is_of_the_table and not is_a_deed and is_empty_talk(tokens)


def is_empty_talk(tokens: Sequence[Token]) -> bool:
    """It has no card, amount or word of the game, and nothing is done to anything in words that may be slang."""
    is_a_deed = any(
        after.word in _OBJECTS and (has_any(verb, _DEEDS) and not _is_in_vain(tokens) or not _is_small(verb))
        for verb, after in pairwise(tokens)
    )
    is_repeated = any(it.word in ("again", "same", "twice") for it in tokens) and not _is_in_vain(tokens)
    dated = {it for pair in pairwise(tokens) if pair[0].word.isdecimal() and has_any(pair[1], _UNITS) for it in pair}
    topical = _DECK_TALK if _is_of_decks(tokens) else frozenset()
    idioms = _idioms_in(tokens)
    rest = (token for token in tokens if token not in dated and token not in idioms and not has_any(token, topical))
    return not (is_a_deed or is_repeated) and not any(map(_bears_on_the_game, rest))


def is_a_heading(tokens: Sequence[Token]) -> bool:
    """It is short, and has no subject or number that could make it tell of anything."""
    return len(tokens) <= _LONGEST_HEADING and not any(it.word in _TELLING or it.word.isdecimal() for it in tokens)


def is_talk_of_cards(tokens: Sequence[Token]) -> bool:
    """ "I'm building a deck around it", "a question about it"."""
    rest = [token for token in tokens if token.word != "<card>"]
    plain = [token for token in rest if not has_any(token, _DECK_WORDS)]
    is_handled = any(not _is_small(it) and it in plain and after.word == "<card>" for it, after in pairwise(tokens))
    is_placed = any(token.word in ("out", "table") for token in plain)
    return (plain != rest or _is_cued(rest)) and not is_placed and is_empty_talk(plain) and not is_handled


def _is_cued(tokens: Sequence[Token]) -> bool:
    return any(has_any(token, _CUE_WORDS) for token in tokens) or bool(_idioms_in(tokens))


def _idioms_in(tokens: Sequence[Token]) -> set[Token]:
    runs = (tokens[at : at + length] for at in range(len(tokens)) for length in (2, 3))
    return {token for run in runs if " ".join(it.word for it in run) in _IDIOMS for token in run}


def _is_of_decks(tokens: Sequence[Token]) -> bool:
    """ "My deck is all about tokens", "at commander night"."""
    words = " ".join(token.word for token in tokens)
    return any(
        it in words
        for it in ("deck is", "deck around", "commander night", "into commander", "to commander", "building", "brewing")
    )


def _is_in_vain(tokens: Sequence[Token]) -> bool:
    """ "I don't get it", "couldn't find it anywhere"."""
    return any(it.word == "not" and after.word in ("get", "find") for it, after in pairwise(tokens))


def _is_small(token: Token) -> bool:
    return token.word in BREAKS or has_any(token, _SMALL_WORDS) or has_any(token, _CUE_WORDS)


def _bears_on_the_game(token: Token) -> bool:
    is_a_year = token.word.isdecimal() and 1993 <= int(token.word[:5]) < 2100
    return not (_is_small(token) or is_a_year) and (not token.word.isalpha() or is_known(token))

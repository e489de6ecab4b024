"""The words by which talk about a question is told from talk about the game."""

from engine.model.types import CARD_TYPES, SUPERTYPES
from engine.oracle.definitions import KEYWORDS

_CUES = """
    absurd adamant advice agree annoy annoying anyhow apologies apologise apologize apology appreciate arena argue
    argument awesome awful awkward baffle basics beginner bet bitter bizarre blame blank boring bother bought brain brew
    brewing broken bug bulk bummer buy casual casually champ channel chaos cheapskate cheesy clarification clarify
    clueless column complain complicate confident confirm confirmation confuse confusion consensus controversy convince
    cool crazy curiosity curious debate dinner disagree disagreement discord discuss discussion dispute doubt draft
    drunk dumb edit embarrass embarrassing explain explanation facepalm fair feedback feud fishy fnm forget forgive
    forgot forum frustrate fun funny furious gatherer glad goldfish goodness google grateful greatly greedy gross
    guidance happy hate headache hearthstone heated hilarious hobby honest humor humour hype hypothetical idea insane
    insight insist interaction interesting internet intuitive jerk joke kitchen laugh lawyer learn legacy legit lgs love
    luck lucky lurker mad matchup math meme messy misclick misread mistake misunderstand modern mtg mtgo nasty nerd newb
    newbie nice nightmare nonsense noob noobie novice obvious oof overreact overthink pain panic pauper pedantic phone
    pioneer pizza playgroup pokemon precon prerelease proud proxy puzzle question rage rcq realise realize recall reddit
    refresher remember ridiculous rookie rude rulebook rusty sad salt salty sanity scared scratch sealed settle shop
    shrug silly skeptical sorry spam spelltable starter store strange stubborn stumble stump stupid subreddit suck
    surprise suspicious teach terrible thank thread tilt tired tournament tricky unclear understand unfair unhappy
    unintuitive unlucky unsure upset video vintage weekend weird welcome whine whoops wiki wild wonder wording worry
    worst wrong wtf yikes youtube yugioh
"""
_CUE_PHRASES = """
    's relevant, a bunch, a champ, a feeling, a pain, a ruling, a while, all about, all night, all the time, am new,
    angle shoot, any help, any thoughts, are new, are split, as usual, asked before, asking here, at each other,
    be outdone, be sure, bear with, been asked, believe me, bulk bin, came up, catch it, comes up, correct me,
    counting on, crazy going, deck is, double check, easy one, either way, fairly new, feel bad, feel right, feels bad,
    feels off, feels right, final round, fingers crossed, first game, first language, first time here, for a friend,
    for ages, for an answer, game ever, game night, gets asked, getting back, getting into, go easy, go figure,
    got back, got blown out, got into, hear me, help me, help us, hope springs, how come, i know, i see why, in advance,
    in the day, is relevant, is split, it matters, it works, it wrong, just checking, just me, keeps saying, last night,
    last one, last played, last week, like an idiot, long story, make sense, make sure, makes sense, making sure,
    me through, miss something, missing something, my bad, my day, my hair, my head, my lovely, my pet deck, my phone,
    need help, new player, new to, next time, no clue, no idea, not know, not mistaken, not sure, not thinking, of text,
    oh well, or what, other day, other night, paying attention, please help, pretty basic, pretty new, quick one,
    read the, reading it, reading this, real life, real quick, remember correctly, returning player, rules say,
    running feud, say anything, says otherwise, see why, seem right, seems illegal, seems off, seems right, simple one,
    sleeve it, smells fishy, so far, some help, sound right, sounds right, stared at, started playing, still new,
    straight answer, taught me, that works, the answer, the finals, the future, the line, the one who, the rule,
    the ruling, the world, the worst, this is new, this one, this works, this wrong, to ask, to check, to know,
    too good, too strong, top 8, top eight, two for one, used to play, very new, walk me, want a source, want it gone,
    wanted to do, was playing, was split, were playing, were split, what gives, what happened, what rule, which rule,
    who 's, who cares, who does not, who is, who knows, who would not, whole time, why is, why not, why would,
    without thinking, years ago, you are all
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
_GAME = """
    ability accept activate activation active alive animate archenemy attach attack attacker aura battlefield bin bite
    black blessing blink block blocker blue board bolt bounce brawl buff burn cast chapter chump cmc color colorless
    combat command commander concede connect control controller copy cost counter crack damage dead deal death decline
    defeat defend defender defense delirium descend destroy devotion die discard domain drain draw drop dungeon edict
    effect eight eliminate emblem empty enchant energy enter equip equipment etb exert exile face facedown ferocious
    fetch field fight five fizzle flicker flier flip float fly flyer fog foretold four goad grave graveyard green hand
    headed hellbent hg hit initiative kick kill landfall leave lethal library life loot loyalty mana meld metalcraft
    mill mode monarch monstrous morbid mulligan multiplayer negate nine none oathbreaker opponents pass pay permanent
    phase pile ping pitch planechase players poison power prevent priority protect protector pump rad raid reanimate
    recast red refuse regenerate regeneration removal remove resolve respond response reveal revolt sac sack sacrifice
    scoop scry seven shield shrink shuffle sick sickness side six skip source speed spell spend stack steal step storm
    strike summon survive suspect swing tap target tax team teammate tempt ten three threshold token topdeck toughness
    trade transform treasure trigger tuck turn tutor twice two ult ultimate unblocked untap upkeep white wipe wrath yard
    zero zone
"""
CUES, SMALL_WORDS = frozenset(_CUES.split()), frozenset(_SMALL_TALK.split())
"""A cue marks words as chat. Small words are plain English, whether or not the grammar has a use for them."""

IDIOMS = frozenset(cue.strip() for cue in _CUE_PHRASES.split(","))
"""Cues of several words, whose parts mean nothing by themselves."""

_TERMS = {word for name in KEYWORDS for word in name.split()[-1:]} | CARD_TYPES | SUPERTYPES
GAME_WORDS = frozenset(_GAME.split()) | (_TERMS - SMALL_WORDS - CUES)
"""Nothing can be told of a game without one of these, a name, a number, or a pronoun that stands for one."""

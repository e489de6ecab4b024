"""What players say around a question that has no bearing on it: greetings, thanks, and "let's say"."""

from engine.scenario.language import phrase

_HELLO = "(hey|hi|hello|yo|howdy|greetings|dear|good (morning|evening))"
_AUDIENCE = "(there|all|guys|folks|everyone|judge|judges|bot|chat|friends|team)"
_MODEST = "[quick|dumb|stupid|noob|newbie|new player|simple|silly|rules]"
_STRATEGY = "(aggro|control|midrange|combo|burn|ramp|mill|stax|tempo|lifegain|aristocrats|voltron|tron|tribal)"
_ARCHETYPE = f"(mono [-] (white|blue|black|red|green) [{_STRATEGY}]|{_STRATEGY}) [deck|player]"
_CAME_UPON = (
    "(imagine|consider|picture|take|[i be] in|there be"
    "|(i|we) [just|recently] (have|ran into|came across|encountered|hit))"
)
_POINTING_OUT = (
    "([please] note|(keep|bear) in mind|[i] (forgot|should|need|failed) [to] (mention|add|say|note|point out)|remember"
    "|[it be] worth (noting|mentioning)|fyi|for (the record|context|reference)|importantly|notably|crucially)"
)
_OCCASION = "(situation|scenario|game|case|spot|point|moment|instance|interaction|board state)"
_LATELY = "(last night|yesterday|today|last week|the other day|the other night|recently)"
_SO_PLACED = "(under (these|those) circumstances|with (this|that) in mind|that being (so|the case)|as things stand)"
_FACTORS = "(cards|effects|permanents|abilities|things|factors)"
_AT_WORK = "(involved|going on|at work|that matter|to consider)"
_QUESTION = f"[[i] (have|got)] [a|another|one|one more] {_MODEST} question [here|for you]"

phrase("opener", f"{_HELLO} [{_AUDIENCE}]", ())
phrase(
    "opener",
    "(ok|okay|alright|all right|well|anyway|anyways|so|judge|btw|also|wait|hmm|oh|um|uh|sorry|help|please)",
    (),
    cost=1,
)
phrase("opener", _QUESTION, ())
phrase(
    "opener",
    "(tl [;] dr|tldr|edit|ps|p s|q|question|in short|long story short|bottom line|correct me if i be wrong)",
    (),
)
phrase("opener", "[just] to be ({number} %|totally|completely|perfectly) (clear|sure)", lambda _: ())
phrase("opener", "(game|round) {number} [of (the|a|my|our) (finals|match|tournament|league|night)]", lambda _: ())
phrase("opener", f"[i be] [playing] (against|vs|versus) [a|{{possessor}}] {_ARCHETYPE}", lambda _: ())
phrase("opener", f"{{player}} be (on|playing|running) [a] {_ARCHETYPE}", lambda _: ())
phrase(
    "opener",
    "(for example|for instance|for context|e g|example|scenario|situation|in this (case|scenario|situation|example))",
    (),
)
phrase(
    "opener",
    "[just] (out of curiosity|curious|to (be sure|be clear|confirm|clarify|check|double [-] check|make sure))",
    (),
)
phrase("opener", "(here be|this be) (the|my|a) (situation|scenario|question|setup|board state|thing)", ())
phrase("opener", "(the|my) (question|situation|scenario) be [this|as follows]", ())
phrase(
    "opener",
    "(last night|yesterday|the other day|today|last week"
    "|in a recent game|in (a|my last) game [last night|yesterday|today]|at (fnm|my lgs))",
    (),
    cost=1,
)
phrase("opener", "[i have] never (played|used|seen) [with|against] {filter} before", lambda _: ())
phrase(
    "closer",
    "((thanks|thank you|thx|ty|tia|cheers) [in advance|a lot|so much|all|for (the|any|your) help]"
    "|please|pls|plz|rip|oops|ugh|ouch)",
    (),
)
phrase("closer", "(any (ideas|thoughts|help [be appreciated])|thoughts|[does] anyone know)", ())

phrase("utterance", "({opener}|{closer})", (), cost=2)
phrase("utterance", "{opener} [,|:|-|—] {utterance}", lambda _, told: told)
phrase("utterance", "{utterance} [,] {closer}", lambda told, _: told, cost=1)
phrase(
    "story",
    "([let 's|lets|let us] (say|suppose|assume|imagine|pretend)|assuming|supposing|given) [that|,] {story}",
    cost=1,
)
phrase("closer", "[and|but|if so|if not|either way] [,] (why [not|be that]|how (so|come)|why or why not)", (), cost=2)
phrase("opener", "(context|background|setup|fine|whatever|cool|great|nice|bro|dude|welp|oh well)", (), cost=1)

phrase("framing", "(the|my) (problem|thing|issue|catch|deal|situation|scenario|twist) [here] be [that|,]", ())
phrase("framing", "(what happened (be|was)|[it] turns out|as it turns out|it so happens) [that|,]", ())
phrase(
    "framing", f"{_CAME_UPON} (a|this|the following) [weird|interesting|funny] {_OCCASION} (where|in which|when)", ()
)
phrase("framing", "{player} do this thing where", lambda _: ())
phrase("framing", "(at (one|some) point|at some stage) [in (the|a|our|my) game] [,]", ())
phrase("framing", "(late|early|midway) in (the|a|our|my) game [,]", ())
phrase("framing", f"(during|in) (a|my|our|one|the) [last|recent|casual|friendly] (game|match) [{_LATELY}] [,]", ())
phrase("story", "{framing} {story}", lambda _, story: story, cost=2)

phrase("opener", "(yes or no|true or false|rules [-] wise|(under|by|per) the [current] rules)", ())
phrase("closer", "(y / n|yes or no|true or false|(according to|under|per) the [current] rules|xd|lmk)", (), cost=1)
phrase("defaults", "(all else being equal|(ignoring|ignore|never mind) (everything|anything) else|in a vacuum)", ())
phrase("defaults", "[assume|assuming] mana be (not a|no) (issue|problem|concern|factor|object)", ())
phrase("defaults", f"[assume|assuming] [there be] no other [relevant] {_FACTORS} [or {_FACTORS}] [be] {_AT_WORK}", ())
phrase("defaults", f"[assume|assuming] there be no other relevant {_FACTORS} [or {_FACTORS}]", ())
phrase(
    "defaults", "[assume|assuming] [there be] nothing else [relevant|of note|important] [be] (going on|involved)", ()
)
phrase("defaults", "nothing else (relevant|of note|important) [on [the] (board|battlefield|table)|in play|out]", ())
phrase("defaults", "{player} have no way to (stop|prevent) (it|that|this)", lambda _: ())
phrase("defaults", "there be nothing {player} can do [about (it|that|this)]", lambda _: ())
phrase("opener", "{defaults}")
phrase("closer", "[and] {defaults}")
phrase("framing", f"[oh|and|also|oh and] [,] {_POINTING_OUT} [that|,|:]", ())
phrase("framing", "([much] to (my|his|her|their) (surprise|horror|dismay|delight|annoyance|relief)|oh and) [,]", ())
phrase("closer", "(if|in case) (that|it|this) (matter|help|change anything|make (a|any) difference|be relevant)", ())
phrase("aside", "(as a result of|because of|thanks to|for|off|off of) (that|this)", True, cost=-3)
phrase("opener", f"((given|considering|knowing|in light of) [all [of]] (this|that)|{_SO_PLACED}|ultimately)", ())
phrase("defaults", "ignoring (all|any) other (effects|cards|abilities|permanents|factors)", ())
phrase("defaults", "with no (further|other) (actions|plays|responses) [(from|by) (either|any) player]", ())
phrase("aside", f"((as a result of|in|from) this interaction|{_SO_PLACED})", True)

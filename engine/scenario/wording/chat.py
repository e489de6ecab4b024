"""What players say around a question that has no bearing on it: greetings, thanks, and "let's say"."""

from engine.scenario.language import phrase

_HELLO = "(hey|hi|hello|yo|howdy|greetings|dear|good (morning|evening))"
_AUDIENCE = "(there|all|guys|folks|everyone|judge|judges|bot|chat|friends|team)"
_MODEST = "[quick|dumb|stupid|noob|newbie|new player|simple|silly|rules]"
_STRATEGY = "(aggro|control|midrange|combo|burn|ramp|mill|stax|tempo|lifegain|aristocrats|voltron|tron|tribal)"
_ARCHETYPE = f"(mono [-] (white|blue|black|red|green) [{_STRATEGY}]|{_STRATEGY}) [deck|player]"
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

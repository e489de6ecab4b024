"""Words that can be put otherwise, or left out, with no change in what is told or asked.

Each is tried only on a sentence that can't be read as it stands. The templates match words as typed:

    (a|b c)  [a|b]     alternatives, and optional ones
    (a)*               as few of them as will do
    {x: a b}           what the replacement keeps as $x
    =(a)  !(a)         what must, or must not, come next
    _   ...   *ing     any word, any words short of a comma, a word with this ending
    <card> <name> <mana>   a card's name, a player's, and a mana symbol
    ^   $              the start and the end of the sentence
"""

from engine.scenario.colloquialisms import COLLOQUIALISMS
from engine.scenario.loose_nouns import LOOSE_NOUNS
from engine.scenario.modal_idioms import MODAL_IDIOMS
from engine.scenario.question_frames import QUESTION_FRAMES
from engine.scenario.question_idioms import QUESTION_IDIOMS
from engine.scenario.rearrangements import REARRANGEMENTS
from engine.scenario.word_classes import ASKING, AUXILIARY, DOES, IS, PLAYER, SHORT, SUBJECT, WHOSE

CLAIMED = "⊢"
"""Goes before a claim that has been put as a question, so that whatever can be asked can be claimed."""

_AMOUNT = "(a|an|one|two|three|four|five|<card>|1|2|3|4|5|6|7|8|9)"
_NOW = "(now|at the moment|at this point|at that point|at this time|at that time|by now)"
_UNLESS_CAN = "(!(can|could|able|allowed|may|possible) _)*"
_MOST = "(most|max|maximum|greatest|highest|largest) [possible]"
_LEAST = "(least|min|minimum|fewest|lowest|smallest) [possible]"
_OF_WHAT = "[(number|amount) of] {n: _ [_] [_]}"

_IDLE = [
    (f"just !({_AMOUNT}|{WHOSE}|the|that|it|me|him|once|for|on|*ed|cast|came|got|put|been|drew|did|had)", ""),
    ("(also|really|totally|definitely|clearly|promptly|somehow|happily|too|simply|merely|indeed|certainly)", ""),
    ("(still|exactly|specifically|naturally|suddenly|finally|successfully|apparently)", ""),
    ("(accidentally|foolishly|stupidly|cleverly|quickly|casually|gladly|sneakily|outright)", ""),
    ("(legally|automatically|properly|correctly|straight up|flat out|pretty much|for sure)", ""),
    ("(of course|in fact|by the way|for some reason|for whatever reason)", ""),
    (f"{{x: after|once}} all [of] =(({WHOSE}|the) ... (triggers|abilities))", "$x"),
    ("(after all|at all) =(,|$)", ""),
    ("{x: i|it|he|she|they|is|am|are|'s|was} (kind|sort) of", "$x"),
    ("[,] (however|though|regardless|non etheless|nevertheless|meanwhile|as well|either) =(,|$|right)", ""),
    ("(anyway|anyways|either way|once and for all|of all things|out of nowhere)", ""),
    ("^ (however|anyway|like|well|plus|additionally|specifically|alright|right|yeah|dude|bro) [,]", ""),
    ("^ (meanwhile|separately|in addition|on top of that|to be fair|to start|to begin with|as it happens) [,]", ""),
    (f"{{x: {SUBJECT}|not|can}} even !(if|though|when|mana|number|cost|{_AMOUNT}|,|$)", "$x"),
    (f"^ {{x: {_UNLESS_CAN}}} {_NOW}", "$x"),
    ("[,] (in this case|in that case|in this situation|in this scenario|in this instance|this time)", ""),
    ("[,] (for the sake of argument|for simplicity|for example|for instance|e g|for the record|for reference) [,]", ""),
    ("[,] (like|as) (normal|usual|always|expected) =(,|$)", ""),
    ("(for fun|for the lulz|out of spite|by accident|by mistake|on purpose|like an idiot|for value)", ""),
    (f"{{x: {WHOSE}}} [very] own", "$x"),
    ("{x: <card>|it|dies|enters|attacks} itself", "$x"),
    ("(go ahead and|goes ahead and|went ahead and|proceed to|proceeds to)", ""),
    ("(happen|happens|happened) to =(have|be|control|draw|hold)", ""),
    ("(manage to|manages to|managed to|go on to|goes on to|decide to|decides to|decided to|opt to|opts to)", ""),
    ("(end|ends|ended|wind|winds) up =(*ing)", ""),
    ("both =(a|an|<card>|my|the)", ""),
    ("[very|really] (cute|annoying|stupid|dumb|beloved|precious|favorite|pesky|scary|sweet|shiny|damn)", ""),
    ("{x: a|an|my|his|her|their|the} (big|huge|giant|massive|tiny|small|puny|measly|lowly|humble) =(_ /)", "$x"),
    ("{x: so|and|but|,} like !(a|an|<card>|the|my)", "$x"),
    ("right =(, (and|so|then))", ""),
    ("(i am|i was) like", ""),
    ("at least $", ""),
    ("at least =(attack|block|tap|get|draw|use|cast|keep)", ""),
    ("(foil|foiled|proxy|proxied|borderless|alt art|full art|signed|altered) =(<card>)", ""),
    ("in a (moment|fit|flash|stroke) of _", ""),
    ("temporarily =(... (with|using) <card>)", ""),
    ("{x: would} (normally|otherwise|ordinarily|usually)", "$x"),
    ("{x: which|that|this|and} in turn", "$x"),
    (", (including (me|myself)|(me|myself) included) ,", ""),
    ("(out of (the deal|all this|all of this)|for (my|their) (trouble|efforts)) =(,|$)", ""),
    ("(good old|good ol|plain old|big ol|big old)", ""),
    ("{x: if} , =(_)", "$x"),
]
_SLIPS = [
    ("its", "it 's"),
    ("it 's", "its"),
    ("{x: <card>} '", "$x 's"),
    ("{x: <card>} =([_] (ability|abilities|effect|etb|ultimate))", "$x 's"),
    ("u", "you"),
    ("r", "are"),
    ("n", "and"),
    ("w / o", "without"),
    ("w", "with"),
    ("b / c", "because"),
    ("cause", "because"),
    ("your =(a|an|at|not|*ing|dead)", "you are"),
    ("you =(hand|library|graveyard|turn|upkeep|opponent|creature|creatures|commander|life total)", "your"),
    ("{x: !(is|are|was|were|and|if|but|,) _} there !(is|are|'s)", "$x their"),
    ("their =(is|are)", "there"),
    ("(loose|looses)", "lose"),
    ("loosing", "losing"),
    ("chose", "choose"),
    ("payed", "paid"),
    ("casted", "cast"),
    ("{x: more|less|greater|fewer|rather|other} then", "$x than"),
    ("{x: and|,} than", "$x then"),
    ("(effect|effects) =(my|it|the|his|their|<card>)", "affect"),
    ("effected", "affected"),
    *((f"{word} {word}", word) for word in ("the", "to", "my", "i", "is", "and", "it")),
    ("{x: a|an} (a|an)", "$x"),
    ("{x: could|would|should} of", "$x have"),
    ("on to", "onto"),
    ("in to", "into"),
    ("{x: go|goes} =((the|my|their) graveyard)", "$x to"),
    ("{x: choose|chooses} not !(to)", "$x not to"),
    ("{x: would like|want|wants} =(cast|tap|activate|attack|use|play|sacrifice)", "$x to"),
    *((f"{it}s =(ability|effect|power|trigger|controller)", f"{it} 's") for it in ("creature", "token", "spell")),
    (", =(and|but|or|then|so|with|which|that|to|targeting|while|when|if)", ""),
]
_SYNONYMS = [
    ("the (field|board|table)", "the battlefield"),
    ("{x: my|their|his|her} (field|battlefield|board)", "$x side"),
    ("(receive|receives|obtain|obtains|earn|earns)", "get"),
    ("(as soon as|the moment)", "when"),
    ("whilst", "while"),
    ("(so long as|as long as|provided that|provided|providing|in the event that|assuming [that]|supposing)", "if"),
    ("(seeing as|seeing that|considering that|considering|being that|due to the fact that|given [that])", "since"),
    ("(despite the fact that|although)", "even though"),
    ("(thanks to|due to|as a result of|courtesy of|owing to)", "because of"),
    ("(via|using|by using|by means of|by way of|with the help of)", "with"),
    ("prior to", "before"),
    ("for [the] (purposes|purpose) of", "for"),
    ("doing (so|this|that)", "that"),
    ("(some time|sometime|a (while|bit|little)|a little while|moments|a moment) later", "later"),
    ("towards", "toward"),
    ("(in order to|so as to)", "to"),
    ("so that", "so"),
    ("off [of]", "from"),
    ("(upon|onto)", "on"),
    ("{x: !(,|so|and|but|then) _} (which|who) !(one|ones|of)", "$x that"),
    ("(as well as|along with|together with|alongside|in addition to|plus) =(a|an|<card>|my|two|three)", "and"),
    ("(every single|each and every)", "each"),
    ("(at once|at the exact same time|all at once|simultaneously)", "at the same time"),
    ("(instantly|straight away|straightaway|right off the bat|on the spot)", "immediately"),
    ("(afterward|following that)", "afterwards"),
    ("(perish|perishes|bite the dust|bites the dust|kick the bucket|croak|croaks)", "die"),
    ("(go off|goes off|fire|fires|proc|procs) =($|,|for|when|if|twice|again|off|from|on)", "trigger"),
    ("(occur|occurs|take place|takes place)", "happen"),
    ("(utilize|utilizes|employ|employs|make use of|makes use of)", "use"),
    ("(select|selects|pick|picks)", "choose"),
    ("(retain|retains|hold on to|hang on to)", "keep"),
    ("(remain|remains)", "stay"),
    ("(generate|generates|produce|produces|spawn|spawns)", "make"),
    ("(possess|possesses|(have|has|'s) got)", "have"),
    ("(come|comes|came) (in|down|into play|onto the battlefield|on to the battlefield)", "enter"),
    ("(hit|hits) the battlefield", "enter"),
    ("(grave|yard|gy|bin|discard pile)", "graveyard"),
    (f"^ {{x: {_UNLESS_CAN} (my|their|his|her)}} deck", "$x library"),
    ("(health|hp|hit points|life points|points of life)", "life"),
    ("(points|point) of damage", "damage"),
    ("dino", "dinosaur"),
    ("(go after|goes after)", "target"),
    ("(monster|minion)", "creature"),
    ("(monsters|minions)", "creatures"),
    ("(the end of the turn|the end of turn|end of the turn)", "end of turn"),
    ("{x: at the} start of", "$x beginning of"),
    (f"(during|in) =({WHOSE} [next] turn)", "on"),
    (f"(on|in|at) =({WHOSE} [next] (upkeep|end step|draw step|main phase))", "during"),
    ("(does not have any|do not have any)", "have no"),
    ("(zero|0) =(*s)", "no"),
]
_MOODS = [
    (f"{{x: (if|say|suppose) {SHORT}}} (were|was) to", "$x"),
    (f"^ were {{x: {PLAYER}}} to", "if $x"),
    (f"is there (anything|something) [that] {{x: {PLAYER}}} (can|could) do to", "can $x"),
    (f"^ (had|should|were) {{x: {SUBJECT} ...}} , =({ASKING})", "if $x ,"),
    (
        f"(would|should|will) {{x: {SHORT}}} have =(*ed|drawn|dealt|lost|taken|got|gotten|been|come|gone|won|had)",
        "does $x",
    ),
    (f"could {{x: {SHORT}}} have =(*ed|cast|drawn|dealt|paid|put|taken|kept|chosen)", "can $x"),
    (f"is there (a|any) way [that] {{x: {PLAYER}}} (get|gets) to", "can $x"),
    ("{x: i|it|he|she|they} (do|does) =(get|have|draw|gain|take|lose|die|trigger|keep)", "$x"),
    (f"(will|would|is|are|am) {{x: {SHORT}}} [still] [be] (able|allowed|permitted|free) to", "can $x"),
    (f"({IS}|will be|would be) (able|allowed|permitted|free) to", "can"),
    (f"({IS}|will be|would be) (unable|not able|not allowed) to", "can not"),
    (f"(will|would|is|are|am) {{x: {SHORT}}} [be] (forced|required|obligated|obliged) to", "do $x have to"),
    (f"{IS} (forced|required|obligated|obliged) to", "have to"),
    (f"must {{x: {PLAYER}|it|<card>}}", "do $x have to"),
    (f"{{x: {DOES} {SHORT}}} need to", "$x have to"),
    (f"^ {{x: {PLAYER}}} (need|needs) to", "$x want to"),
    (f"(is|are|am) {{x: {SHORT}}} going to", "will $x"),
    (f"{IS} going to", "will"),
    (f"{DOES} {{x: {SHORT}}} get to", "can $x"),
    ("(would|will) it be", "is it"),
    ("{x: what} (does|would|will|should) happen", "$x happens"),
    ("(have|has|had) been", "was"),
    ("(get|gets|got) !(tapped|untapped|equipped|enchanted|attached|transformed) =(*ed|dealt|hit|put|sent)", "is"),
]
_ASKING_FORMS = [
    (f"[and|so|but] (what|how) about {{x: {SHORT}}} , {{y: {AUXILIARY}}} (it|he|she|they)", "$y $x"),
    (f"{{x: how (many|much) [_] [_]}} =(({PLAYER}|it) !(control|controls))", "$x do"),
    ("(that|it) (is|'s) {x: how (much|many) [_]} $", "$x is that"),
    (f"what {IS} the {_MOST} {_OF_WHAT} [that] {{s: {SHORT}}} (can|could)", "at most , how many $n does $s"),
    (f"what {IS} the {_LEAST} {_OF_WHAT} [that] {{s: {SHORT}}} (can|could|must)", "at least , how many $n does $s"),
    ("{h: how (many|much) [_] [_] [_]} (can|could)", "at most , $h does"),
    ("^ speaking of {x: <card>} , {y: (does|do|can|is|will)} it", "$y $x"),
    ("(- >|/|= >) =(" + ASKING + ")", ","),
    ("^ [so] any {x: *s} $", "do i get any $x"),
    ("= =(how|what)", ","),
]
_IDIOMS = [
    ("(the|my|their) [whole] board (gets|is|got) wiped !(by|with)", "a board wipe is cast"),
    ("{x: gets|is|got} edicted", "$x hit by an edict"),
    ("once {x: untapped|tapped} ,", "once it is $x ,"),
    ("{x: has|have|controls|control} one (too|as well|also|of (his|her|their|my) own)", "$x another one"),
    ("after resolution", "afterwards"),
    (", (in fact|of course|you know|like|say|well|i mean|however|then|though) ,", ""),
    (f"{IS} (foolish|silly|dumb|brave|kind|nice|lucky|unlucky) enough to", ""),
    ("(live|lives) to (tell the tale|fight another day|see another day)", "survive"),
    ("let 's further", "let 's"),
    (f"down to {WHOSE} last {{x: _ life}}", "at $x"),
    ("only to have {x: it|them}", "and $x is"),
    ("(instead of blocking|rather than (block|blocking)) ,", "before blocks ,"),
    (f"{{s: {PLAYER}}} (wait|waits) (until|till) {{t: ...}} (to|[,] and [then]|, then)", "during $t , $s"),
]
_BEFORE_A_CLAIM = (
    "(that|think|thinks|thought|say|says|said|claim|claims|insists|told me|sure|whether|mean|means|assume)"
)
_WORD = f"!({AUXILIARY}|not|,|and|but|if|when|since|because) _"
_TAGGED = "=((_)* (right|correct|yeah|no|true) $)"
_CLAIM_STARTS = (
    f"{_BEFORE_A_CLAIM}|(wondering|know|sure|curious|tell) if",
    "^ so [,]",
    f"(^|,|so|then|and|but) {_TAGGED}",
)
_CLAIMS = [
    (f"{{a: {start}}} =({SUBJECT}) {middle} {{r: (_)*}} $", f"$a {CLAIMED} {inverted} $r")
    for start in _CLAIM_STARTS
    for middle, inverted in ((f"{{s: ({_WORD})*}} {{v: {AUXILIARY}}} {{n: [not]}}", "$n $v $s"), ("", "does"))
]
PARAPHRASES = [
    *_IDLE,
    *_SLIPS,
    *_SYNONYMS,
    *QUESTION_IDIOMS,
    *MODAL_IDIOMS,
    *QUESTION_FRAMES,
    *_IDIOMS,
    *_ASKING_FORMS,
    *_MOODS,
    *COLLOQUIALISMS,
    *LOOSE_NOUNS,
    *REARRANGEMENTS,
    *_CLAIMS,
]

"""Words that can be put otherwise, or left out, with no change in what is told or asked.

Each is tried only on a sentence that can't be read as it stands. The templates match words as typed:

    (a|b c)  [a|b]     alternatives, and optional ones
    (a)*               as few of them as will do
    {x: a b}           what the replacement keeps as $x
    =(a)  !(a)         what must, or must not, come next
    _   ...   *ing     any word, any words short of a comma, a word with this ending
    ^   $              the start and the end of the sentence
"""

from engine.scenario.question_frames import QUESTION_FRAMES
from engine.scenario.question_idioms import QUESTION_IDIOMS

CLAIMED = "⊢"
"""Goes before a claim that has been put as a question, so that whatever can be asked can be claimed."""

_AMOUNT = "(a|an|one|two|three|four|five|<card>|1|2|3|4|5|6|7|8|9)"
_DOES = "(do|does|did|will|would)"
_IS = "(is|are|am|'s|was|were)"
_AUXILIARY = f"({_DOES}|can|could|is|are|am|should)"
_WHOSE = "(my|his|her|their|its|your|<name> 's)"
_PLAYER = "(i|you|he|she|they|we|<name>|[my|the|their] (opponent|opp))"
_SUBJECT = f"({_PLAYER}|it|{_WHOSE}|the|that|this|<card>)"
_ASKING = f"({_AUXILIARY} {_SUBJECT}|how|what|who|where)"
_NOW = "(now|at the moment|at this point|at that point|at this time|at that time|by now)"
_UNLESS_CAN = "(!(can|could|able|allowed|may|possible) _)*"
_SHORT = "_ [_] [_] [_] [_]"
_MOST = "(most|max|maximum|greatest|highest|largest) [possible]"
_LEAST = "(least|min|minimum|fewest|lowest|smallest) [possible]"
_LATER = "(later|next turn|afterwards|after that|a turn later)"
_OF_WHAT = "[(number|amount) of] {n: _ [_] [_]}"

_IDLE = [
    (f"just !({_AMOUNT}|{_WHOSE}|the|that|it|me|him|once|for|on|*ed|cast|came|got|put|been|drew|did|had)", ""),
    ("(also|really|totally|definitely|clearly|promptly|somehow|happily|too|simply|merely|indeed|certainly)", ""),
    ("(still|exactly|specifically|naturally|suddenly|finally|successfully|apparently)", ""),
    ("(accidentally|foolishly|stupidly|cleverly|quickly|casually|gladly|sneakily|outright)", ""),
    ("(legally|automatically|properly|correctly|straight up|flat out|pretty much|for sure)", ""),
    ("(of course|in fact|by the way|for some reason|for whatever reason)", ""),
    (f"{{x: after|once}} all [of] =(({_WHOSE}|the) ... (triggers|abilities))", "$x"),
    ("(after all|at all) =(,|$)", ""),
    ("{x: i|it|he|she|they|is|am|are|'s|was} (kind|sort) of", "$x"),
    ("[,] (however|though|regardless|non etheless|nevertheless|meanwhile|as well|either) =(,|$|right)", ""),
    ("(anyway|anyways|either way|once and for all|of all things|out of nowhere)", ""),
    ("^ (however|anyway|like|well|plus|additionally|specifically|alright|right|yeah|dude|bro) [,]", ""),
    ("^ (meanwhile|separately|in addition|on top of that|to be fair|to start|to begin with|as it happens) [,]", ""),
    (f"{{x: {_SUBJECT}|not|can}} even !(if|though|when|mana|number|cost|{_AMOUNT}|,|$)", "$x"),
    (f"^ {{x: {_UNLESS_CAN}}} {_NOW}", "$x"),
    ("[,] (in this case|in that case|in this situation|in this scenario|in this instance|this time)", ""),
    ("[,] (for the sake of argument|for simplicity|for example|for instance|e g|for the record|for reference) [,]", ""),
    ("[,] (like|as) (normal|usual|always|expected) =(,|$)", ""),
    ("(for fun|for the lulz|out of spite|by accident|by mistake|on purpose|like an idiot|for value)", ""),
    (f"{{x: {_WHOSE}}} [very] own", "$x"),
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
    (f"(during|in) =({_WHOSE} [next] turn)", "on"),
    (f"(on|in|at) =({_WHOSE} [next] (upkeep|end step|draw step|main phase))", "during"),
    ("(does not have any|do not have any)", "have no"),
    ("(zero|0) =(*s)", "no"),
]
_MOODS = [
    (f"{{x: (if|say|suppose) {_SHORT}}} (were|was) to", "$x"),
    (f"^ were {{x: {_PLAYER}}} to", "if $x"),
    (f"is there (anything|something) [that] {{x: {_PLAYER}}} (can|could) do to", "can $x"),
    (f"^ (had|should|were) {{x: {_SUBJECT} ...}} , =({_ASKING})", "if $x ,"),
    (
        f"(would|should|will) {{x: {_SHORT}}} have =(*ed|drawn|dealt|lost|taken|got|gotten|been|come|gone|won|had)",
        "does $x",
    ),
    (f"could {{x: {_SHORT}}} have =(*ed|cast|drawn|dealt|paid|put|taken|kept|chosen)", "can $x"),
    (f"is there (a|any) way [that] {{x: {_PLAYER}}} (get|gets) to", "can $x"),
    ("{x: i|it|he|she|they} (do|does) =(get|have|draw|gain|take|lose|die|trigger|keep)", "$x"),
    (f"(will|would|is|are|am) {{x: {_SHORT}}} [still] [be] (able|allowed|permitted|free) to", "can $x"),
    (f"({_IS}|will be|would be) (able|allowed|permitted|free) to", "can"),
    (f"({_IS}|will be|would be) (unable|not able|not allowed) to", "can not"),
    (f"(will|would|is|are|am) {{x: {_SHORT}}} [be] (forced|required|obligated|obliged) to", "do $x have to"),
    (f"{_IS} (forced|required|obligated|obliged) to", "have to"),
    (f"must {{x: {_PLAYER}|it|<card>}}", "do $x have to"),
    (f"{{x: {_DOES} {_SHORT}}} need to", "$x have to"),
    (f"^ {{x: {_PLAYER}}} (need|needs) to", "$x want to"),
    (f"(is|are|am) {{x: {_SHORT}}} going to", "will $x"),
    (f"{_IS} going to", "will"),
    (f"{_DOES} {{x: {_SHORT}}} get to", "can $x"),
    ("(would|will) it be", "is it"),
    ("{x: what} (does|would|will|should) happen", "$x happens"),
    ("(have|has|had) been", "was"),
    ("(get|gets|got) !(tapped|untapped|equipped|enchanted|attached|transformed) =(*ed|dealt|hit|put|sent)", "is"),
]
_ASKING_FORMS = [
    (f"[and|so|but] (what|how) about {{x: {_SHORT}}} , {{y: {_AUXILIARY}}} (it|he|she|they)", "$y $x"),
    (f"{{x: how (many|much) [_] [_]}} =(({_PLAYER}|it) !(control|controls))", "$x do"),
    ("(that|it) (is|'s) {x: how (much|many) [_]} $", "$x is that"),
    (f"what {_IS} the {_MOST} {_OF_WHAT} [that] {{s: {_SHORT}}} (can|could)", "at most , how many $n does $s"),
    (f"what {_IS} the {_LEAST} {_OF_WHAT} [that] {{s: {_SHORT}}} (can|could|must)", "at least , how many $n does $s"),
    ("{h: how (many|much) [_] [_] [_]} (can|could)", "at most , $h does"),
    ("^ speaking of {x: <card>} , {y: (does|do|can|is|will)} it", "$y $x"),
    ("(- >|/|= >) =(" + _ASKING + ")", ","),
    ("^ [so] any {x: *s} $", "do i get any $x"),
    ("= =(how|what)", ","),
]
_WORD_ORDER = [
    (f"all {{x: {_PLAYER}}} [have|has|'s] (got|have|has|control|controls) (is|are)", "$x only have"),
    (f"^ not only (do|does) {{x: {_PLAYER} ...}} , [but]", "$x , and"),
    (f"^ what {{x: {_PLAYER}}} (do|does|did) (is|was)", "$x"),
    (f"^ it {_IS} {{o: {_SHORT}}} that {{x: {_PLAYER} _}} $", "$x $o"),
    (f"^ the (creature|card|one|thing) [that] {{x: {_PLAYER} _}} {_IS} {{o: ...}} $", "$x $o"),
    (f"^ {{s: {_PLAYER}}} , {{t: in response|in turn|before damage|after blocks}} ,", "$t , $s"),
    (f"{{x: {_PLAYER} (have|has) ...}} , {{s: {_PLAYER}}} =([a|an] <card> $)", "$x , $s has"),
    (f"{{x: {_PLAYER} {{v: cast|casts|play|plays}} [a|an] <card> [,] and {_LATER}}} =([a|an] <card> ($|,))", "$x $v"),
    (f"^ {{s: {_PLAYER}}} (can|could) {{x: ...}} [,] but (does|do|did) not $", "$s does not $x"),
    (f"^ {{x: {_PLAYER}}} , !(and|but|who)", "$x"),
    ("^ {a: [if]} {x: _ (_)*} {g: in (a|an|our|this) [_] [_] [_] (game|pod)} =(,|$)", "$g , $a $x"),
    ("(that|which) (is|are|'s) =(*ed|*ing|in|on)", ""),
    (f"{{x: <card>|creature|token}} , (which|who) =({_IS}|has)", "$x , and it"),
    (f"{{x: ...}} , (if|since|because) {{y: ...}} , =({_ASKING})", "$x and $y ,"),
    (f"^ {{x: (when|after|once|while|before|during) ...}} , {{y: {_ASKING} ...}} $", "$y $x"),
    (f"^ {{y: {_ASKING} ...}} [,] {{x: (when|after|once|while|before|during) ...}} $", "$x , $y"),
    (f"^ !(can|could) {{y: {_ASKING} ...}} [,] when {{x: {_PLAYER} ...}} $", "after $x , $y"),
    (f"^ {{x: {_SUBJECT} ...}} , {{y: and|but|then}} {{z: (before|after|in response|during|on) ...}} ,", "$x $y $z"),
]
_IDIOMS = [
    ("(the|my|their) [whole] board (gets|is|got) wiped !(by|with)", "a board wipe is cast"),
    ("{x: gets|is|got} edicted", "$x hit by an edict"),
    ("once {x: untapped|tapped} ,", "once it is $x ,"),
    ("{x: has|have|controls|control} one (too|as well|also|of (his|her|their|my) own)", "$x another one"),
    ("after resolution", "afterwards"),
    (", (in fact|of course|you know|like|say|well|i mean|however|then|though) ,", ""),
    (f"{_IS} (foolish|silly|dumb|brave|kind|nice|lucky|unlucky) enough to", ""),
    ("(live|lives) to (tell the tale|fight another day|see another day)", "survive"),
    ("let 's further", "let 's"),
    (f"down to {_WHOSE} last {{x: _ life}}", "at $x"),
    ("only to have {x: it|them}", "and $x is"),
    ("(instead of blocking|rather than (block|blocking)) ,", "before blocks ,"),
    (f"{{s: {_PLAYER}}} (wait|waits) (until|till|for) {{t: ...}} (to|[,] and [then]|, then)", "during $t , $s"),
]
_GOES_ON = (
    "[then|later|also|promptly|immediately] !(control|controls|own|owns|have|has|had|is|am|are|*ed|can|then|later) _"
)
_HAS_OR_CASTS = "control|controls|cast|casts|play|plays"
_PAIR = f"{{a: {_PLAYER}}} and {{b: {_PLAYER}}} {{v: _ [at]}}"
_JOINING = [
    (f"[,] which {{x: {_PLAYER} {_GOES_ON}}}", ", and $x it"),
    (f"[,] which {{x: {_PLAYER} {_GOES_ON} (to|with)}}", ", and $x it"),
    (f"{{x: {_PLAYER}}} , who =({_GOES_ON})", "$x , and $x"),
    (f"{{x: {_PLAYER}}} , whose", "$x , and $x 's"),
    ("{x: <card>} , whose", "$x , and its"),
    (f"{_PAIR} {{x: ...}} and {{y: ...}} [,] respectively", "$a $v $x and $b $v $y"),
    (f"{_PAIR} {{x: _}} and {{y: _}} {{n: life|cards in hand}} [,] respectively", "$a $v $x $n and $b $v $y $n"),
    (
        f"{{x: {_PLAYER} {{v: {_HAS_OR_CASTS}}} ...}} [,] and {{s: {_PLAYER}}} =([a|an] <card> ($|,))",
        "$x , and $s $v",
    ),
]
_BEFORE_A_CLAIM = (
    "(that|think|thinks|thought|say|says|said|claim|claims|insists|told me|sure|whether|mean|means|assume)"
)
_WORD = f"!({_AUXILIARY}|not|,|and|but|if|when|since|because) _"
_TAGGED = "=((_)* (right|correct|yeah|no|true) $)"
_CLAIM_STARTS = (
    f"{_BEFORE_A_CLAIM}|(wondering|know|sure|curious|tell) if",
    "^ so [,]",
    f"(^|,|so|then|and|but) {_TAGGED}",
)
_CLAIMS = [
    (f"{{a: {start}}} =({_SUBJECT}) {middle} {{r: (_)*}} $", f"$a {CLAIMED} {inverted} $r")
    for start in _CLAIM_STARTS
    for middle, inverted in ((f"{{s: ({_WORD})*}} {{v: {_AUXILIARY}}} {{n: [not]}}", "$n $v $s"), ("", "does"))
]
PARAPHRASES = [
    *_IDLE,
    *_SLIPS,
    *_SYNONYMS,
    *QUESTION_IDIOMS,
    *QUESTION_FRAMES,
    *_IDIOMS,
    *_ASKING_FORMS,
    *_MOODS,
    *_WORD_ORDER,
    *_JOINING,
    *_CLAIMS,
]

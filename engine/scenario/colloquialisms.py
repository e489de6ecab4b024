"""The roundabout ways of a player who is chatting, each in plain words. The notation is that of `paraphrases`."""

from engine.scenario.word_classes import ASKING, AUXILIARY, DOES, IS, PLAYER, SHORT, WHOSE

_ME = "(me|him|her|them|<name>|my opponent)"
_END = "=($|,|if|when|since|because|even|or)"
_KEYWORD = "(flying|lifelink|deathtouch|trample|haste|vigilance|menace|reach|hexproof|indestructible|_ strike)"
_USUALLY = "(normally|usually|ordinarily|always|otherwise)"
_CHANCE = "([enough] time|a (window|moment|chance|opportunity)|an (opening|opportunity))"

_MAY_I = [
    (f"{DOES} {{x: {PLAYER}}} {{s: [still]}} (have|get) {_CHANCE} to", "can $x $s"),
    (f"is there [still] {_CHANCE} for {{x: {_ME}}} to", "can $x"),
    (f"(is it|would it be) an option for {{x: {_ME}}} to", "can $x"),
    (f"{DOES} (the rules|the game) (let|allow|permit) {{x: {_ME}}} [to]", "can $x"),
    (f"{IS} {{x: {PLAYER}}} (within {WHOSE} rights|entitled) to !(a|an|the)", "can $x"),
    ("is {x: *ing ...} (an option|possible|allowed|legal|ok|okay) $", "can i $x"),
    (f"{DOES} {{x: {SHORT}}} have the (ability|option|power) to", "can $x"),
    (f"{{x: can {PLAYER}}} (get away with|count on|go so far as to)", "$x"),
    (f"{{x: can {PLAYER}}} (wait|hold off) and [then] =(... (after|later|in response|next|during|when))", "$x"),
    (f"{{x: can {PLAYER}}} (squeeze|slip|fit) in", "$x cast"),
    (f"can {{x: {PLAYER}}} make it so [that] {{c: ...}} by {{m: *ing ...}} $", "can $x $m so that $c"),
    (f"^ (with|using) {{c: [my|a|an] <card>}} , {{x: can {PLAYER} ...}} $", "$x with $c"),
    (f"^ (with|using) {{c: [my|a|an] <card>}} , {{x: can {PLAYER}}}", "$x use $c to"),
    ("can {x: [my|the] <card>|it} {s: [still]} tap to", "can i $s tap $x to"),
]
_DO_I = [
    (f"{IS} {{x: {SHORT}}} the (one|player) (who|that)", "does $x"),
    (f"is it {{x: {_ME}}} (who|that)", "does $x"),
    (f"{{x: {DOES} {PLAYER} [still]}} (end|wind) up with =(a|an)", "$x get"),
    (f"(should|can) {{x: {PLAYER}}} expect to", "will $x"),
    (f"{IS} {{x: {PLAYER}}} (entitled to|due|owed) =(a|an|the|any)", "does $x get"),
    (f"{{x: {DOES} (it|[my|the|their] <card>)}} _ ... in time to", "$x"),
    (f"{{x: {DOES} {SHORT}}} have to =(go|die|enter|stay|come)", "$x"),
    ("{x: draw|gain} {p: me|them|him|her} {n: (a|any|_) (card|cards|life)}", "make $p $x $n"),
    ("(go|goes) =(find|get|fetch|search|grab)", ""),
    ("(include|includes) =(itself|himself|herself)", "count"),
    (f"{{x: {DOES} {SHORT}}} get =({_KEYWORD} {_END[1:]})", "$x have"),
    (f"{{x: {DOES} {SHORT}}} cascade {_END}", "$x have cascade"),
    (f"{{x: {DOES} {SHORT}}} (stay|remain) {{z: in exile|in (my|the|their) (graveyard|hand)}} {_END}", "$x end up $z"),
    (f"for (this|that) (attack|combat) {_END}", "during combat"),
    ("(sufficient|good enough) =(to|for)", "enough"),
    ("(notice|notices) =(it|that|the|my|their|<card>)", "see"),
    ("do the trick and", ""),
    (f"(is|are) {{x: {SHORT}}} (toast|doomed|done for|a goner|goners|history) {_END}", "does $x die"),
    (f"is (that|this) the end (of|for) {{x: {SHORT}}} {_END}", "does $x die"),
    ("(would|will) i be (correct|right) (in (assuming|thinking|saying)|to (assume|think|say))", "is it true"),
    ("^ [please] tell me (whether|if)", "i wonder if"),
    ("^ what i am (asking|wondering) is", "my question is"),
]
_AS_EVER = [
    (f"[,] (like|as|the way|the same way) (it|they|i|he|she) [{_USUALLY}] {AUXILIARY} [{_USUALLY}] {_END}", ""),
    (f"(just the same|all the same|like any other (time|turn)) {_END}", ""),
    ("[,] (regardless of|no matter) who (controls|owns|cast) (it|them|[the] <card>) =($|,)", ""),
    (f"[,] (despite|in spite of) {{x: {SHORT}}} not being", "even though $x is not"),
    (f"[,] (despite|in spite of) {{x: !(not|*ing) {SHORT}}} =(*ing)", "even though $x"),
    ("[,] (despite|in spite of) (its|it having|having)", "even though it has"),
    ("[,] (despite|in spite of) being", "even though it is"),
    (f"{{x: {ASKING} ...}} instead {_END}", "$x"),
    ("(that|the) [very] same =(<card>)", "that"),
    ("(also still|still also)", "still"),
    ("{x: as|is|'s} (just|merely|simply) =(a|an)", "$x"),
    ("{x: as (its|the)} (only|sole|lone) =(target)", "$x"),
    ("{x: stay|stays|remain|remains} on $", "$x attached"),
]
_FLOURISHES = [
    ("^ (more importantly|most importantly|sure enough|needless to say|naturally enough) [,]", ""),
    (f"^ [unfortunately|fortunately|luckily|sadly] for {_ME} ,", ""),
    ("^ (seeing (an|their|my) (opportunity|opening|chance)|if (everything|all) goes (according to plan|well)) ,", ""),
    (f", for {WHOSE} part ,", ""),
    ("[,] (for good measure|just to be (safe|sure)|as one does|just in case|just because) =(,|$)", ""),
    ("(mistakenly|rudely|wisely|unwisely|smugly|gleefully|reluctantly|begrudgingly|eagerly|boldly|bravely|calmly)", ""),
    ("(effectively|essentially|basically|obviously|presumably|purposely|deliberately)", ""),
    ("(trusty|poor|lovely|mighty|well - timed|timely|handy|innocent|dreaded|nasty) =(<card>)", ""),
    ("(has|have) the (nerve|audacity|gall|foresight) to", ""),
    ("(take|takes|seize|seizes) the (opportunity|chance) to", ""),
    ("((waste|wastes) no time|(see|sees) (this|that|it) coming|(has|have) other plans) [,] (and|so)", ""),
    (f"{{x: {PLAYER}}} (do|does) not like (that|this) [,] (so|and) [{PLAYER}]", "$x"),
    ("i am (facing|up against|staring down) =([a|an] <card>)", "my opponent has"),
    ("only for {x: it|them} to be", "and $x is"),
    ("(think|thinks) for a (bit|moment|while|second) [,] and [then]", ""),
    ("(retaliate|retaliates|answer back|answers back) with", "then cast"),
    ("(follow|follows) (it|that|this|them) up with", "then cast"),
    ("(finish|finishes) {x: it|them|[the|my|their] <card>} off with {c: [a|an|my] <card>}", "hit $x with $c"),
    ("{x: <card>} (out|in play|on the battlefield) , =(each|both|one|all)", "$x ,"),
]
COLLOQUIALISMS = [*_MAY_I, *_DO_I, *_AS_EVER, *_FLOURISHES]

"""Clauses in another order, or with what they leave out put in. The notation is that of `paraphrases`."""

from engine.scenario.word_classes import ASKING, IS, PLAYER, SHORT, SUBJECT

_LATER = "(later|next turn|afterwards|after that|a turn later)"
_GOES_ON = (
    "[then|later|also|promptly|immediately] !(control|controls|own|owns|have|has|had|is|am|are|*ed|can|then|later) _"
)
_HAS_OR_CASTS = "control|controls|cast|casts|play|plays"
_PAIR = f"{{a: {PLAYER}}} and {{b: {PLAYER}}} {{v: _ [at]}}"

_WORD_ORDER = [
    (f"all {{x: {PLAYER}}} [have|has|'s] (got|have|has|control|controls) (is|are)", "$x only have"),
    (f"^ not only (do|does) {{x: {PLAYER} ...}} , [but]", "$x , and"),
    (f"^ what {{x: {PLAYER}}} (do|does|did) (is|was)", "$x"),
    (f"^ it {IS} {{o: {SHORT}}} that {{x: {PLAYER} _}} $", "$x $o"),
    (f"^ the (creature|card|one|thing) [that] {{x: {PLAYER} _}} {IS} {{o: ...}} $", "$x $o"),
    (f"^ {{s: {PLAYER}}} , {{t: in response|in turn|before damage|after blocks}} ,", "$t , $s"),
    (f"{{x: {PLAYER} (have|has) ...}} , {{s: {PLAYER}}} =([a|an] <card> $)", "$x , $s has"),
    (f"{{x: {PLAYER} {{v: cast|casts|play|plays}} [a|an] <card> [,] and {_LATER}}} =([a|an] <card> ($|,))", "$x $v"),
    (f"^ {{s: {PLAYER}}} (can|could) {{x: ...}} [,] but (does|do|did) not $", "$s does not $x"),
    (f"^ {{x: {PLAYER}}} , !(and|but|who)", "$x"),
    ("^ {a: [if]} {x: _ (_)*} {g: in (a|an|our|this) [_] [_] [_] (game|pod)} =(,|$)", "$g , $a $x"),
    ("(that|which) (is|are|'s) =(*ed|*ing|in|on)", ""),
    (f"{{x: <card>|creature|token}} , (which|who) =({IS}|has)", "$x , and it"),
    (f"{{x: ...}} , (if|since|because) {{y: ...}} , =({ASKING})", "$x and $y ,"),
    (f"^ {{x: (when|after|once|while|before|during) ...}} , {{y: {ASKING} ...}} $", "$y $x"),
    (f"^ {{y: {ASKING} ...}} [,] {{x: (when|after|once|while|before|during) ...}} $", "$x , $y"),
    (f"^ !(can|could) {{y: {ASKING} ...}} [,] when {{x: {PLAYER} ...}} $", "after $x , $y"),
    (f"^ {{x: {SUBJECT} ...}} , {{y: and|but|then}} {{z: (before|after|in response|during|on) ...}} ,", "$x $y $z"),
]
_JOINING = [
    ("^ {x: <name>} , [who is] the active player ,", "on $x 's turn , $x"),
    ("the following [cards|permanents|creatures] [:|,] =([a|an] <card>)", ""),
    (f"[,] which {{x: {PLAYER} {_GOES_ON}}}", ", and $x it"),
    (f"[,] which {{x: {PLAYER} {_GOES_ON} (to|with)}}", ", and $x it"),
    (f"{{x: {PLAYER}}} , who =({_GOES_ON})", "$x , and $x"),
    (f"{{x: {PLAYER}}} , whose", "$x , and $x 's"),
    ("{x: <card>} , whose", "$x , and its"),
    (f"{_PAIR} {{x: ...}} and {{y: ...}} [,] respectively", "$a $v $x and $b $v $y"),
    (f"{_PAIR} {{x: _}} and {{y: _}} {{n: life|cards in hand}} [,] respectively", "$a $v $x $n and $b $v $y $n"),
    (
        f"{{x: {PLAYER} {{v: {_HAS_OR_CASTS}}} ...}} [,] and {{s: {PLAYER}}} =([a|an] <card> ($|,))",
        "$x , and $s $v",
    ),
]
REARRANGEMENTS = [*_WORD_ORDER, *_JOINING]

"""Ways of asking what comes of something, each with plainer words for it. The notation is that of `paraphrases`."""

_ME = "(me|him|her|them|us|my opponent|my opp|opp|the opponent|each opponent)"
_ASKS = "{q: (do|does|did|will|would|is|are|am|how|what) ...}"
_END = "($|,|if|when|since|because|even|or|and)"
_NUMBER = "(one|two|three|four|five|six|seven|1|2|3|4|5|6|7|8|9|10)"

QUESTION_IDIOMS = [
    ("(right|straight) =(back|to|into|in)", ""),
    (f"(right there|right then and there|then and there|there and then|on the spot) =({_END})", ""),
    (f"(directly|in the process|for sure|in the first place|to begin with|all the same) =({_END})", ""),
    ("(when|once|after) (i am|i 'm|we are|it is|it 's|that is|that 's) [all] (done|finished|over)", "afterwards"),
    ("(is|are|'s) (done|finished|over) [resolving]", "resolves"),
    ("(wind|winds|wound) up", "end up"),
    (f"{_ASKS} (net|nets|earn|earns|score|scores|buy|buys|grant|grants|yield|yields) =({_ME})", "$q give"),
    (f"{_ASKS} {{v: win|lose|mill|scry}} {{p: {_ME}}}", "$q make $p $v"),
    (f"{_ASKS} (force|forces|require|requires|get|gets|lead|leads) {{p: {_ME}|it|<card>}} to", "$q make $p"),
    (f"{_ASKS} (result in|lead to|mean) {{p: {_ME}|it|<card>}} =(*ing)", "$q make $p"),
    (f"{_ASKS} (net|score|pick up|come away with|walk away with|cash in on)", "$q get"),
    (f"{_ASKS} (put out|pump out|spit out|churn out|pop out|crank out|summon)", "$q make"),
    (f"{_ASKS} (dish out|inflict)", "$q deal"),
    (f"{_ASKS} (sustain)", "$q take"),
    (f"{_ASKS} (remember|hold onto|hang onto) =(its|the|their|any)", "$q keep"),
    (f"{_ASKS} (forget|drop|shed) =(its|the|their|all)", "$q lose"),
    (f"{_ASKS} (regain|recover|heal for|get back) =({_NUMBER}|any|the|life)", "$q gain"),
    (f"{_ASKS} (get|is|are|be) (caught|swept up|caught up) (in|by)", "$q get hit by"),
    (f"{_ASKS} (get|is|are|be) (wiped|wiped out|swept|swept away|blown up|nuked|taken out) !(by)", "$q die"),
    (
        f"{_ASKS} (activate|kick in|pop|pop off|set off|do its thing|happen) =({_END}|twice|again|for|off|from)",
        "$q trigger",
    ),
    (f"{_ASKS} (benefit|profit) from", "$q get the bonus from"),
    ("(does|would|will) {x: that|this|it} (work out to|come out to|come to|add up to|amount to|total) [be]", "is $x"),
    ("(sitting|standing|resting) (at|on)", "at"),
    ("{x: life|life total|power|toughness|loyalty} (become|come to|end up at|end up being|go to|drop to) $", "$x be"),
    ("{x: how (much|many) [_] (do|does|will|would) ...} get back", "$x gain"),
    (f"{_ASKS} {{v: get|have|gain|lose|make|create|keep|draw}} {{x: ...}} {{y: and|or}} !(get|have)", "$q $v $x $y $v"),
    ("{x: how (much|many)} total {y: ...} =($|,|if|when|after)", "$x $y in total"),
    (f"{_ASKS} (pitch|toss|ditch) =({_END}|{_NUMBER}|a|any|down)", "$q discard"),
    (f"{_ASKS} (go|move) up {{n: a|{_NUMBER}}} life", "$q gain $n life"),
    (f"{_ASKS} (go|move) down {{n: a|{_NUMBER}}} life", "$q lose $n life"),
    (f"{_ASKS} (split into|break into|break up into)", "$q leave behind"),
    (f"{_ASKS} make it through =({_END})", "$q survive"),
    (f"{_ASKS} (get|be) drained", "$q lose life"),
    ("{x: how much (do|does|will|would) ...} (get|be) drained [for]", "$x lose"),
    (f"{{x: (am|is|are) (i|we|he|she|they|my opponent)}} (done|done for|finished|toast) =({_END})", "$x dead"),
    (f"is {{x: that|this|it}} (the end|game over|gg) =({_END})", "is $x game"),
    (f"is (that|this|it) (a|the) win =({_END})", "do i win"),
    ("what {x: (do|does|will|would) (that|this|it) leave (me|them|him|her|my opponent)} with $", "what $x at"),
    ("how (huge|strong|beefy)", "how big"),
    ("{x: is (that|it|this) ...} for me $", "$x"),
    ("(start|starts|start out|begin) with =(twice|double|a|an|any|extra|more)", "enter with"),
    ("(live|last|survive|stay around|stick around) long enough to", "get to"),
]

"""The voices and word orders of a question of fact, each put more plainly. The notation is that of `paraphrases`."""

_DONE = "(*ed|cast|dealt|drawn|given|lost|made|paid|put|sent|taken)"
_IS = "(is|are)"
_WILL = "(will|would)"
_DOES = "(do|does|will|would)"
_BE = "(is|are|get|gets|will be|would be|will get)"
_THING = "_ [_] [_] [_] [_]"
_ONE = "(<card>|it|them|[the|their|my|its] [<card> 's] [_] (_|token)|_ 's <card>)"
_HOW_MANY = "how (many|much) [+ _ / + _|- _ / - _|_ / _] [_] [_] [_] [_]"
_WHICH = "(what|which|whose) _ [_]"
_END = "=($|,|if|when|after|in total)"
_IDLE_VERBS = "(continue to|continues to|go on to)"
_A_TYPE = "[creature|land|card] (type|subtype|supertype)"
_GOES_ON = "(continue|keep|keep on|carry on)"
_GETS = "get|create|make|gain|have"
_TAIL = "(triggering|killing|destroying|causing|making|forcing|giving|dealing|drawing|creating|letting|gaining)"

_VOICES = [
    (f"{{q: {_DOES} {_THING}}} have {{c: ... (counter|counters)}} (put|placed) on it", "$q get $c"),
    ("{q: are|will} =([_|_ _ / _ _] counters [be] (put|placed|added|removed))", "$q any"),
    (f"{{h: {_HOW_MANY}}} {_BE} {{v: {_DONE}}} by {{w: {_ONE}}} {_END}", "$h does $w $v"),
    (f"{{h: {_HOW_MANY}}} {_BE} (created|made) for {{w: _}}", "$h does $w create"),
    (f"{{h: {_HOW_MANY}}} {_BE} (added|produced) to {{w: _}} 's [mana] pool", "$h does $w add"),
    (f"{_IS} {{o: {_THING}}} {{v: {_DONE}}} {{r: (_)*}} by {{w: {_ONE}}} {_END}", "does $w $v $o $r"),
    (f"{_WILL} {{o: {_THING}}} be {{v: {_DONE}}} {{r: (_)*}} by {{w: {_ONE}}} {_END}", "does $w $v $o $r"),
    (f"{_IS} {{s: {_THING}}} =({_DONE})", "will $s be"),
    (f"{_DOES} {{s: {_THING}}} get =({_DONE})", "will $s be"),
    (f"{{h: {_HOW_MANY}|{_WHICH}}} (is|are|get|gets) =({_DONE})", "$h will be"),
    (f"{{q: {_DOES} {_THING}}} {_IDLE_VERBS} !(attack|block)", "$q still"),
    (f"{{q: {_DOES} {_THING}}} {_GOES_ON} =(attacking|blocking)", "$q still be"),
    (f"{{q: {_DOES} {_THING}}} {_GOES_ON} !(attacking|blocking) =(*ing)", "$q still"),
]
_QUANTITIES = [
    ("{h: how (many|much) [_] [_]} , (in total|altogether) , {r: (_)*} $", "$h $r in total"),
    ("how much of (the|that) damage", "how much damage"),
    (f"{{h: {_HOW_MANY}}} (should|must) be", "$h will be"),
    ("how many (new|separate) =(_)", "how many"),
    ("{q: what (is|will be)} the [final|resulting] life total of {w: _}", "$q $w 's life total"),
    (f"{{h: {_HOW_MANY}}} , if any ,", "$h"),
    ("what (is|will be) the [total] (amount|number) of {n: _ [_] [_]} [that] (is|are|will be) =(_)", "how many $n is"),
    (f"what (is|will be) the [total] (amount|number) of {{n: _ [_] [_]}} =({_DONE})", "how many $n is"),
    ("what (is|will be) the [total] (amount|number) of {n: _ [_] [_]} [that] {s: _} {v: *s}", "how many $n does $s $v"),
    (f"what (is|will be) the total {{n: damage|life}} =({_DONE})", "how much $n is"),
    ("{h: how (many|much) ... add} [to|in] (my|their|his|her) [mana] pool", "$h"),
    ("{x: 's|its|the} (final|resulting|new) =(power|toughness|loyalty|characteristics|types|colors|life)", "$x"),
    ("{h: how many} (token copies|copy tokens) of", "$h copies of"),
]
_RESULTS = [
    ("{x: <card>} 's (effect|(replacement|prevention|static|continuous) (effect|ability))", "$x"),
    (f"{{q: {_DOES} ...}} , (allowing|permitting) {{w: _ [_]}} to", "$q and let $w"),
    (f"{{q: {_DOES} ...}} , =({_TAIL})", "$q and"),
    (f"{{q: {_DOES} {_THING}}} (give|grant) {{g: _ [_] [_]}} to {{o: {_ONE}}} {_END}", "$q give $o $g"),
    (f"{{q: {_DOES} {_THING}}} turn {{o: {_ONE}}} into", "$q make $o become"),
    (f"{{q: {_DOES} {_THING}}} make {{o: {_ONE}}} =(a|an|legendary|indestructible|colorless)", "$q make $o become"),
    (f"{{q: {_DOES} {_THING}}} (remove|take away) {{g: _ [_]}} from {{o: {_ONE}}}", "$q make $o lose $g"),
    (f"{{q: {_DOES} ...}} have both =(_ [_] and)", "$q have"),
    (
        f"{{q: {_DOES} {_THING}}} {{v: {_GETS}}} {{x: ...}} (in addition to|as well as|on top of) =(the)",
        "$q $v $x and $v",
    ),
    (f"{{q: {_DOES} {_THING}}} {{v: {_GETS}}} {{x: ...}} (instead of|rather than) =(the|a|an)", "$q $v $x and not $v"),
    (
        f"{{q: {_DOES} {_THING}}} trigger for {{x: itself|<card>}} (as well as|in addition to)",
        "$q trigger for $x and trigger for",
    ),
    (f"{{q: {_DOES}}} the effect (of|from) {{s: <card>}} [still] apply to", "$q $s affect"),
    (f"{{q: {_DOES}}} (any|either|one) of {{x: <card> 's [triggered]}} abilities", "$q $x ability"),
    (f"{{q: {_DOES} ...}} {{w: after|upon}} (resolving|resolution) $", "$q after it resolves"),
    (f"{{q: {_DOES} ...}} (despite|in spite of) being", "$q even though it is"),
    (f"{{q: {_DOES} ...}} (despite|in spite of) having", "$q even though it has"),
    (f"{{q: {_DOES} ...}} (despite|in spite of) {{s: {_ONE}}} =(*ing)", "$q even though $s"),
    (f"{{q: {_DOES} {_THING} (sacrifice|discard|exile|mill|destroy|return|tap|untap|counter)}} any", "$q a"),
    (f"is it (just|only) {{s: {_ONE}}} (that|who)", "does only $s"),
]
_TYPES = [
    (f"{{q: {_DOES} {_THING}}} {verbs} the {words} {_END}", f"$q {plainly} $t")
    for verbs, ways in (("(have|gain|get|keep)", ("be a", "be")), ("lose", ("stop being a", "stop being")))
    for words in (f"{_A_TYPE} {{t: _}}", f"{{t: _}} {_A_TYPE}")
    for plainly in ways
]
QUESTION_FRAMES = [*_VOICES, *_QUANTITIES, *_RESULTS, *_TYPES]

"""Loose ways to speak of a thing or an amount, each in plainer words. The notation is that of `paraphrases`."""

from engine.scenario.word_classes import ASKING, DOES, PLAYER, WHOSE

_NUMBER = "(two|three|four|five|six|seven|eight|nine|ten|2|3|4|5|6|7|8|9|10)"
_MADE = "[_] [_] (token|tokens|copy|copies)"
_MAKER = "[the|my|their] (<card>|it) ['s [_] (ability|trigger)]"
_MAKES = "(make|makes|made|create|creates|created)"
_BENEFIT = "(life|life gain|counter|counters|bonus|boost|buff|pump|protection|toughness|+ _ / + _ [counter|bonus])"
_END = "=($|,)"

_PRODUCTS = [
    (f"the {{n: {_MADE}}} [that|which] {{m: {_MAKER}}} {_MAKES} [of itself]", "the $n from $m"),
    (f"the {{n: {_MADE}}} [(that|which) (is|are|was|were)] (made|created) (by|with) {{m: {_MAKER}}}", "the $n from $m"),
    (f"{{x: the {_MADE}}} from (it|populate|myriad|storm|embalm|eternalize|offspring|encore|casualty)", "$x"),
    ("{x: the} (myriad|storm|replicate|casualty|populated|encore|offspring) =(token|tokens|copy|copies)", "$x"),
    ("token {x: copy|copies} !(of)", "$x"),
    ("token copy", "token"),
    ("token copies", "tokens"),
]
_PARTS = [
    (f"{{x: {WHOSE}|the}} very =(first|last|next)", "$x"),
    (f"{{q: {DOES}}} the [extra] {_BENEFIT} (from|of) {{c: ...}} =(save|keep|stop|prevent|protect|let|kill)", "$q $c"),
    (f"{{x: (mill|mills|discard|discards|exile|exiles|reveal|reveals) {WHOSE}}} (entire|whole)", "$x"),
    (f"all {{n: {_NUMBER}}} =([_] [_] [_] [_] [_] counters)", "$n"),
    (f"(the|{WHOSE}) (last|only|remaining) {{n: {_NUMBER} cards}} (in|from) {WHOSE} hand", "$n"),
    (f"{{n: {_NUMBER}}} (different|separate) =(players|opponents|creatures)", "$n"),
    (f"(a|an) =({_NUMBER} <card>)", ""),
    ("each one !(of)", "each"),
    ("any of (the|those) =(<card>|tokens|attackers)", "one of the"),
    ("(a|an) (normal|regular|plain|ordinary) =(<card>)", "a"),
    ("(a|an) {n: _} of (theirs|his|hers|their own)", "their $n"),
    ("(a|an) {n: _} of (mine|my own)", "my $n"),
    ("{n: *s} [that] i (cast|play) !(a|an|the|my|it|<card>)", "my $n"),
    ("the (opponent|player) [that|who|whom] i (attacked|targeted|hit|chose)", "that player"),
    ("the now [-] (dead|exiled|destroyed|sacrificed) =(<card>)", "the"),
    ("{x: damage} to (a target|some target)", "$x"),
    ("(a|an) =(<mana>)", ""),
    ("{x: pay} [the] {c: <card>} ['s] (tax|toll)", "$x for $c"),
    ("{x: pay} (the|its) {k: ward|echo} cost", "$x for $k"),
    ("""{x: its|'s} ["] (when|whenever) (_)* [.] ["] (ability|trigger)""", "$x triggered ability"),
]
_CIRCUMSTANCES = [
    ("(have|has) not {x: gained|lost|drawn|cast|played} any", "has $x no"),
    (f"(made|used) {WHOSE} land (drop|play) [for (the|this) turn]", "played a land this turn"),
    ("(has run|have run|ran|is|are) out of {x: [_ _ _ _ _] counters|cards in hand}", "has no $x"),
    ("(there are not|there is not) any {x: _ [_]} [around] [to _]", "there are no $x"),
    ("{x: no _ [_]} around", "$x"),
    ("(but|and) it (is|'s) [still|only|kept] alive (because of|thanks to|by) [my]", "and i control"),
    ("{x: has|have} {c: [a|an|my] <card>} equipped !(to|with)", "is equipped with $c"),
    ("(wielding|carrying) =([a|an|my] <card>)", "equipped with"),
    ("(curse|curses|cursed) {x: _ [_]} with", "enchants $x with"),
    ("^ thanks to my {c: <card>} ,", "i control $c , and"),
    ("{x: turn _} of (a|the) game", "$x"),
    (f"for (a bunch|a lot|lots|a ton) of (cards|value|mana|life) {_END}", ""),
    (f"{{x: {ASKING} ...}} to do (so|that|this) $", "$x"),
    ("at that time $", "now"),
    (f"{{x: *ed with it}} (before|previously) {_END}", "$x"),
    (f"{{x: still ...}} while under {WHOSE} control $", "$x"),
    ("on our {x: last|next} turn", "$x turn"),
    (f"with {{x: {PLAYER}}} (having|controlling)", "and $x has"),
    ("already =(be|have been)", ""),
    (f"[,] (but|and) (we are|{PLAYER} (am|is|are)) not (playing|in) [a] (planechase|archenemy) [game]", ""),
    ("in time (not to|to not|to avoid)", "to not"),
]
LOOSE_NOUNS = [*_PRODUCTS, *_PARTS, *_CIRCUMSTANCES]

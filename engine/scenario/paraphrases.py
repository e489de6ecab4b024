"""Words that can be put otherwise, or left out, with no change in what is told or asked.

Each is tried only on a sentence that can't be read as it stands. The templates match words as typed:

    (a|b c)  [a|b]     alternatives, and optional ones
    {x: ...}           what the replacement keeps as $x
    =(a)  !(a)         what must, or must not, come next
    _   ...   *ing     any word, any words up to a comma, a word with this ending
    (a)*               any number of them
    ^   $              the start and the end of the sentence
"""

_AMOUNT = "(a|an|one|two|three|four|five|<card>|1|2|3|4|5|6|7|8|9)"
_AUXILIARY = "(do|does|did|can|could|will|would|is|are|am|should)"
_SUBJECT = "(i|you|he|she|they|it|we|my|his|her|their|the|that|this|<card>|opp|opponent)"
_ASKING = f"({_AUXILIARY} {_SUBJECT}|how|what|who|which|where)"
_NOW = "(now|right now|at the moment|at this point|at that point|at this time|at that time|by now)"
_UNLESS_CAN = "(!(can|could|able|allowed|may|possible) _)*"

_IDLE = [
    (f"just !({_AMOUNT})", ""),
    ("(also|really|totally|definitely|clearly|promptly|somehow|happily|too|simply|merely|indeed|certainly)", ""),
    ("(still|exactly|specifically|naturally|suddenly|finally|eventually|successfully|apparently)", ""),
    ("(accidentally|foolishly|stupidly|cleverly|quickly|casually|gladly|sneakily|completely|entirely|outright)", ""),
    ("(kind of|sort of|of course|in fact|after all|by the way|at all|for some reason|for whatever reason)", ""),
    ("[,] (however|though|anyway|anyways|regardless|nonetheless|nevertheless|meanwhile) (,|$)", ""),
    ("^ (however|anyway|meanwhile|like|well|plus|additionally|similarly|likewise|specifically|alright|right) [,]", ""),
    (f"even !(if|though|when|mana|number|cost|{_AMOUNT})", ""),
    (f"^ {{x: {_UNLESS_CAN}}} {_NOW}", "$x"),
    ("[,] (in this case|in that case|in this situation|in this scenario|in this instance)", ""),
    ("[,] (for the sake of argument|for simplicity|for example|for instance) [,]", ""),
    ("{x: my|his|her|their|its|your} [very] own", "$x"),
    ("(go ahead and|goes ahead and|went ahead and|proceed to|proceeds to|happen to|happens to)", ""),
    ("both =(a|an|<card>|my|the)", ""),
]
_SLIPS = [
    ("its", "it 's"),
    ("u", "you"),
    ("r", "are"),
    ("w / o", "without"),
    ("w", "with"),
    ("b / c", "because"),
    ("it 's", "its"),
    ("your =(a|an|at|not|*ing|dead)", "you are"),
    ("{x: !(is|are|was|were|and|if|but|,) _} there !(is|are|'s)", "$x their"),
    ("their =(is|are)", "there"),
    ("(loose|looses)", "lose"),
    ("loosing", "losing"),
    ("chose", "choose"),
    ("{x: more|less|greater|fewer|rather|other} then", "$x than"),
    ("than", "then"),
    ("(effect|effects) =(my|it|the|his|their|<card>)", "affect"),
    ("effected", "affected"),
    *((f"{word} {word}", word) for word in ("the", "to", "my", "i", "is", "and")),
    ("{x: a|an} (a|an)", "$x"),
    ("{x: could|would|should} of", "$x have"),
    (", =(and|but|or|then|so|with|which|that|to|targeting|while|when|if)", ""),
]
_SYNONYMS = [
    ("the (field|board)", "the battlefield"),
    ("{x: my|their|his|her} (field|battlefield|board)", "$x side"),
    ("(receive|receives|obtain|obtains)", "get"),
    ("(whenever|as soon as)", "when"),
    ("(whilst)", "while"),
    ("(so long as|as long as|provided that|provided|providing|in the event that)", "if"),
    ("(seeing as|seeing that|considering that|considering|being that|due to the fact that)", "since"),
    ("(despite the fact that|although)", "even though"),
    ("(thanks to|due to|as a result of|courtesy of)", "because of"),
    ("(via|using|by using|by means of|by way of)", "with"),
    ("(prior to)", "before"),
    ("(towards)", "toward"),
    ("(in order to|so as to)", "to"),
    ("so that", "so"),
    ("(off of)", "from"),
    ("(upon|onto)", "on"),
    ("{x: !(,|so|and|but|then) _} which !(one|ones|of)", "$x that"),
]
PARAPHRASES = [*_IDLE, *_SLIPS, *_SYNONYMS]

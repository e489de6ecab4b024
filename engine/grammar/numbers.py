"""Numerals, sizes, mana symbols and kinds of counter."""

from engine.grammar.matcher import lexeme, phrase
from engine.grammar.printed import printed
from engine.grammar.tokens import Keys
from engine.model.amounts import X, times

_SPELT = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
_NUMBERS = {word: value for value, word in enumerate(_SPELT.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ORDINALS = {word: place for place, word in enumerate(_PLACES.split(), 1)}
_LONGEST_NUMERAL = 30
_GRAMMAR_WORDS = """
    a additional all an and another any can each fewer had has have her his instead it its many may more much my no
    not of on or other removed same that the their them then these this those to what which will with would x you
    your
"""
_NOT_A_KIND = frozenset(_GRAMMAR_WORDS.split())


def _number(keys: Keys) -> int | None:
    word = keys[0][0]
    return int(word) if word.isdecimal() and len(word) <= _LONGEST_NUMERAL else _NUMBERS.get(word)


def _symbol(keys: Keys) -> str | None:
    word = keys[0][0].upper()
    halves = word[1:-1].split("/")
    is_mana = word.startswith("{") and all(half.isdecimal() or half in list("WUBRGCSXP") for half in halves)
    return word[1:-1] if is_mana and word != "{P}" and len(word) < _LONGEST_NUMERAL else None


def _name(keys: Keys) -> str | None:
    """A name that the text gives is one token, between guillemets."""
    word = keys[0][0]
    return word[1:-1] if word.startswith("«") and len(word) > 2 else None


def _counter_name(keys: Keys) -> str | None:
    """Counters are named freely (122.1), so any word that is not a piece of grammar may name one."""
    word = keys[0][0]
    return word if word.isalpha() and word not in _NOT_A_KIND and word not in _NUMBERS else None


lexeme("number", _number)
lexeme("ordinal", lambda keys: _ORDINALS.get(keys[0][0]))
lexeme("symbol", _symbol)
lexeme("name", _name)
lexeme("counter_name", _counter_name)

phrase("numeral", "{number}")
phrase("numeral", "x", X())
phrase("signed", "+ {numeral}")
phrase("signed", "- {numeral}", lambda amount: times(-1, amount))
phrase("size", "{numeral} / {numeral}", lambda power, toughness: (power, toughness))
phrase("boost", "{signed} / {signed}", lambda power, toughness: (power, toughness))

phrase("mana", "{symbol}", lambda symbol: (symbol,))
phrase("mana", "{mana} {symbol}", lambda mana, symbol: (*mana, symbol))

phrase("counter", "{counter_name} counter")
phrase("counter", "<first strike|double strike> counter")
phrase("counter", "<+|-> {number} / <+|-> {number} counter", lambda *parts: "{}{}/{}{}".format(*parts))
printed("boost", "twice {boost}", lambda boost: (times(2, boost[0]), times(2, boost[1])))
printed("number", "one hundred", 100)
printed("number", "{number} , 000", lambda thousands: thousands * 1000)

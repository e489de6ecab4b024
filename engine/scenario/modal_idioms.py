"""Ways of asking what can be done, each with plainer words for it. The notation is that of `paraphrases`."""

SOMEONE = "∃"
"""The player whom a passive leaves out."""

_CAN = "(can|could|may)"
_DONE = "{v: *ed|cast|chosen|put|spent|paid|found|dealt|drawn|given|taken|made}"
_THING = "{x: (!(,|be) _)*}"
_BY = "by {p: <name>|me|him|her|them|my opponent}"

MODAL_IDIOMS = [
    (f"{_CAN} {_THING} [still] be {_DONE} {{r: (_)*}} {_BY}", "can $p $v $x $r"),
    (f"{_CAN} {_THING} [still] be {_DONE} by", f"can {SOMEONE} $v $x with"),
    (f"{_CAN} {_THING} [still] be {_DONE}", f"can {SOMEONE} $v $x"),
    (f"(is|are) {_THING} [still] (able|allowed) to be {_DONE}", f"can {SOMEONE} $v $x"),
    (f"{_CAN} (either player|any player|anyone|anybody)", f"can {SOMEONE}"),
]

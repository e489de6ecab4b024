"""Asking about a spell as it is cast in some way: "does an overloaded Cyclonic Rift bounce it?"."""

from engine.model.node import substitute
from engine.model.references import DOER
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.questions import AsCast, Price
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Statement
from engine.scenario.statements import Play, Wish
from engine.scenario.wording.questions.agency import AFFECTS, STOPS, influences
from engine.scenario.wording.questions.discounts import REPRICING, reprices
from engine.scenario.wording.questions.inquiries import DOES, of


def _as_cast(casting: tuple[Statement, ...], manner: tuple[Statement, ...] | None) -> Ref | None:
    play, *others = substitute(casting, DOER, None)
    ways = tuple(it for it in manner or () if isinstance(it, Wish) and it.topic != "target")
    if others or not isinstance(play, Play) or len(ways) < len(manner or ()) or not (play.wishes or ways):
        return None
    return AsCast(play.but(wishes=play.wishes + ways)) if play.wishes or is_a_spell(play.what) else None


phrase("cast_so", "{casting} [{manner}]", _as_cast)
phrase("polar", f"({DOES}|can) {{cast_so}} {{inquiry}}", of)
phrase("inquiry", f"{AFFECTS} {{cast_so}}", lambda spell: influences(spell, "affects"))
phrase("inquiry", f"{STOPS} {{cast_so}}", lambda spell: influences(spell, "stops"))
phrase("inquiry", f"make {{cast_so}} {REPRICING}", reprices)
phrase("question", f"(how much [mana]|what) ({DOES} {{cast_so}} cost [me]|be {{cast_so}})", lambda a, b: Price(a or b))

"""A play that is made "to save" something, and so in response to whatever threatens it."""

from engine.grammar.references import IT, THEM
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import IsCard, Whose, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.language import phrase
from engine.scenario.referring import resolved, resolved_all
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import InResponse, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.joining import Told, by
from engine.scenario.wording.people import opponent
from engine.scenario.wording.retorts import is_fast

Rescue = tuple[Ref, Ref | None]
"""What is saved, and from what."""

_TO = "(to|in order to|to try (to|and)|(trying|hoping) to|in an attempt to)"


class Threat(Statement):
    """A use that the story may have told of already."""

    use: Use
    card: IsCard


@resolved.register
def _(threat: Threat, discourse: Discourse) -> Told:
    is_told = not discourse.played.isdisjoint(discourse.known(Filter("permanent", (threat.card,))))
    return () if is_told else resolved_all((threat.use,), discourse)


def _rescuing(move: Told, rescue: Rescue) -> Told | None:
    """The threat is used first, by an opponent, unless the story has told of that."""
    (saved, threat), use = rescue, move[0]
    if not isinstance(use, Use) or move[1:] or is_player(saved) or threat and not is_a_spell(threat):
        return None
    if not is_fast(use):
        return None
    aims = [it for it in walk(use.wishes, Ref) if isinstance(it, Pronoun | Some) and not is_player(it)]
    is_aimed = len(aims) == 1 and saved in (IT, THEM)
    is_for_it = not aims and targeting(text_in(use.what)).nouns != {"spell"}
    told = ridden(move, (Wish("effect", Affect(saved)),)) if is_for_it else move
    if not told or not threat:
        return told and (InResponse(), *told)
    card = card_in(getattr(threat, "filter", Filter()))
    who = next((it.who for it in walk(threat) if isinstance(it, Whose)), opponent(DOER))
    menace = Use(who, threat, (Wish("effect", Affect(again(aims[0]) if is_aimed else saved)),))
    return (Threat(menace, card), InResponse(), *told) if card else None


def _to_that_end(rescue: Rescue, who: Ref, move: Told) -> Told | None:
    return (told := _rescuing(move, rescue)) and by(who, told)


phrase("rescue", "(save|protect|rescue) {object} [from {object}]", lambda saved, threat: (saved, threat))
phrase("rescue", "keep {object} (alive|safe|around|from dying)", lambda saved: (saved, None))
phrase("rescue", "(dodge|avoid|get around|blank) {object}", lambda threat: (IT, threat))
phrase("told", f"{{player}} {{move}} [,] {_TO} {{rescue}}", lambda who, move, it: _to_that_end(it, who, move), cost=-3)
phrase("told", f"{_TO} {{rescue}} , {{player}} {{move}}", _to_that_end)
phrase(
    "told",
    "(not wanting|unwilling) to lose {object} , {player} {move}",
    lambda saved, who, move: _to_that_end((saved, None), who, move),
)

"""Setting up what was settled as a permanent entered: what it copies, what was chosen for it, and its X."""

from engine.game.context import Context, These
from engine.game.copy_effects import copied
from engine.game.meanings import find, perform
from engine.game.objects import Casting, GameObject
from engine.game.stops import NotSimulated
from engine.model import filters
from engine.model.characteristics import Traits
from engine.model.choices import Name
from engine.model.continuous import Affects, BecomeCopy
from engine.model.effects.attainments import Attain
from engine.model.effects.flow import Apply, Choose
from engine.model.node import walk
from engine.model.references import THIS, is_player
from engine.model.replacements import EnterAsCopy
from engine.model.types import SUBTYPES
from engine.model.zones import Zone
from engine.oracle.compiler import CompiledCard, compile_card
from engine.ruling.particulars import establish
from engine.ruling.references import laid_out, originals_of
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions as said


@establish.register
def _(test: said.Copying, found: GameObject, context: Context) -> None:
    """It keeps the exceptions of its own copy effect."""
    copying = next((node for node in walk(found.base.abilities) if isinstance(node, EnterAsCopy)), None)
    originals = originals_of(test, context)
    if len(originals) != 1:
        raise NotSimulated(f"Tell how {found} came to be a copy, and I will play that out.")
    if not copying and _becomes_a_copy(found, originals[0]):
        return
    if not copying and found.card and not found.token:
        found.memory["became a copy"] = found.base
    exceptions = copying.exceptions if copying else ()
    found.base = copied(originals[0], exceptions, Context.of(found), found.base)
    found.memory["copy of"] = originals[0].name
    if not found.card and found.token and (faces := _faces_of(test, context)):
        found.card, found.face = faces
    found.memory["entered with"] = copying.extras if copying else ()


def _faces_of(test: said.Copying, context: Context) -> tuple[CompiledCard, int] | None:
    """707.8a: a token that is a copy of a double-faced permanent is double-faced too."""
    if isinstance(test.what, said.IsCard):
        card, face = compile_card(test.what.card), test.what.face
    else:
        original = laid_out(test.what, context)
        if not original.card or original.face_down or "copy of" in original.memory:
            return None
        card, face = original.card, original.face
    return (card, face) if card.card.layout in ("transform", "modal_dfc") else None


def _becomes_a_copy(found: GameObject, original: Traits) -> bool:
    """If it has just one ability that makes it a copy, that did, and lasts as long as it says."""
    ways = [
        (ability, effect)
        for ability in found.base.abilities
        for effect in walk(ability)
        if isinstance(effect, Apply) and getattr(effect.effect, "what", None) == THIS and _copying_in(effect)
    ]
    if len(ways) == 1:
        _make_a_copy(found, original, ways[0][1], Context.of(found, ways[0][0]))
    return len(ways) == 1


def _copying_in(effect: Apply) -> BecomeCopy | None:
    return next((part for part in getattr(effect.effect, "parts", ()) if isinstance(part, BecomeCopy)), None)


def _make_a_copy(found: GameObject, original: Traits, effect: Apply, context: Context) -> None:
    copying = _copying_in(effect)
    assert copying
    found.memory["became a copy"] = found.base
    model = found.game.make(original, found.holder, Zone.BATTLEFIELD, last_known=original)
    perform(effect.but(effect=Affects(These((found,)), (copying.but(of=These((model,))),))), context)


@establish.register
def _(test: said.Uncopied, found: GameObject, context: Context) -> None:
    found.memory["copy of"] = None


@establish.register
def _(test: said.Chose, found: GameObject, context: Context) -> None:
    anchors = [
        it.state for it in walk(found.base.abilities) if isinstance(it, Attain) and it.state.lower() == test.word
    ]
    if anchors:
        found.memory[f"attained {anchors[0]}"] = -1
        return
    namings = [node for node in walk(found.base.abilities) if isinstance(node, Name)]
    if len(namings) != 1 or not _could_be_named(test.word, namings[0]):
        raise Contradiction(f"{found} has no choice like that to make.")
    found.memory[namings[0].fills] = test.word


def _could_be_named(word: str, naming: Name) -> bool:
    if naming.options:
        return word in naming.options
    return {"number": word.isdecimal(), "card name": not word.islower()}.get(naming.sort, word in SUBTYPES)


@establish.register
def _(test: said.ChosePlayer, found: GameObject, context: Context) -> None:
    if not any(isinstance(it, Choose) and is_player(it.what) for it in walk(found.base.abilities)):
        raise Contradiction(f"{found} has no choice like that to make.")
    found.memory["chosen"] = find(test.who, context)


@establish.register
def _(test: said.CastFor, found: GameObject, context: Context) -> None:
    if "X" not in found.base.mana_cost:
        raise Contradiction(f"{found} has no X in its cost.")
    found.casting = Casting(Zone.HAND, test.x)


@establish.register
def _(test: filters.Lacks, found: GameObject, context: Context) -> None:
    """A copy is not legendary by an exception of whatever made it."""
    if test.test == filters.HasType("legendary") and "copy of" in found.memory:
        found.base = found.base.but(types=found.base.types - {"legendary"})


@establish.register
def _(test: said.MadeACopy, found: GameObject, context: Context) -> None:
    game, text, originals = context.game, test.maker.traits, originals_of(test.original, context)
    abilities = text.abilities if test.place is None else text.abilities[test.place - (test.place > 0) :][:1]
    ways = [(own, it) for own in abilities for it in walk(own) if isinstance(it, Apply) and _copying_in(it)]
    if len(ways) != 1 or len(originals) != 1:
        raise NotSimulated(f"Tell how {found} came to be a copy, and I will play that out.")
    ability, effect = ways[0]
    if found.base.name == text.name and getattr(effect.effect, "what", None) == THIS:
        _make_a_copy(found, originals[0], effect, Context.of(found, ability))
    else:
        maker = game.make(text, found.holder, Zone.COMMAND, last_known=text)
        _make_a_copy(found, originals[0], effect, Context(game, maker, found.holder, found.holder))

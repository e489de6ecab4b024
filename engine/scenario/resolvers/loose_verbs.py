"""What a card is loosely said to do, put as its text has it: to "play" a creature with Aether Vial."""

from engine.model.effects.libraries import Dig
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Attach
from engine.model.effects.stack import CopySpell
from engine.model.effects.tokens import Create
from engine.model.effects.zones import BATTLEFIELD, EXILE, Move, Reveal, Search
from engine.model.node import Node, walk
from engine.model.references import ACTOR, Pronoun, TopCards
from engine.model.terms import Effect, Ref
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.resolvers.aims import text_of
from engine.scenario.resolvers.means import ways_to_cast
from engine.scenario.statements import Play, Use, Wish
from engine.scenario.told_effects import Imitate, counterparts


def as_printed(use: Use, discourse: Discourse) -> Use:
    use = _put_in(use, discourse) or use
    text = _text_meant(use.what, discourse)
    return use.but(wishes=tuple(_in_its_words(wish, text) for wish in use.wishes))


def _text_meant(card: Ref, discourse: Discourse) -> tuple[Node, ...]:
    """A bare "it" has the text of the only card that there is with any."""
    if not isinstance(card, Pronoun) or not is_bare(card.filter):
        return text_of(card, discourse)
    texts = [text for it in discourse.known(card.filter) if (text := text_of(it, discourse))]
    return texts[0] if len(texts) == 1 else ()


def _put_in(play: Use, discourse: Discourse) -> Use | None:
    """A card is "played" by means of one that only puts it onto the battlefield."""
    if not isinstance(play, Play) or [it.topic for it in play.wishes] != ["through"]:
        return None
    (means,) = play.said("through")
    use = means if isinstance(means, Use) else Use(play.who, means) if isinstance(means, Ref) else None
    text, arrival = _text_meant(use.what, discourse) if use else (), Move(play.what, BATTLEFIELD)
    has_another_use = ways_to_cast(text) or any(isinstance(it, AddMana | Search) for it in walk(text))
    if not use or use.wishes or has_another_use or not counterparts(arrival, text):
        return None
    return use.but(wishes=(Wish("effect", arrival),))


def _in_its_words(wish: Wish, text: tuple[Node, ...]) -> Wish:
    told = wish.value
    if wish.topic != "effect" or not isinstance(told, Effect) or not text or counterparts(told, text):
        return wish
    return wish.but(value=next((it for it in _near_meanings(told, text) if counterparts(it, text)), told))


def _near_meanings(told: Effect, text: tuple[Node, ...]) -> tuple[Effect, ...]:
    match told:
        case Attach():
            return (Move(told.what, BATTLEFIELD.but(attached_to=told.to)),)
        case CopySpell() if any(isinstance(it, Create) for it in walk(text)):
            return (Imitate(told.what),)
        case Reveal() if any(isinstance(it, TopCards | Dig) for it in walk(text)):
            return (Move(told.what, EXILE),)
        case Reveal():
            return (Search(ACTOR, told.what),)
    return ()

"""Activating abilities: "I crack it", "she uses its second ability", "I equip the Sword to it"."""

from engine.grammar.references import IT
from engine.grammar.tokens import Keys
from engine.model.abilities import Activated
from engine.model.effects.flow import May, Unless
from engine.model.effects.life import GainLife
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Attach, Tap
from engine.model.effects.zones import Destroy, Discard, Draw, Move, Sacrifice, Search
from engine.model.filters import CREATURE, AttachedTo, Quality, permanent
from engine.model.mana import Mana
from engine.model.node import substitute, walk
from engine.model.references import ACTOR, DOER, YOU, All, Pronoun, Some, is_player
from engine.model.terms import Ref
from engine.scenario.descriptions import Whose
from engine.scenario.language import expecting, lexeme, phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import SEVERAL, Activate, After, Do, Has, Is, Use, Wish
from engine.scenario.told_effects import counterparts
from engine.scenario.wording.actions import SYMBOLS, Told, again, target
from engine.scenario.wording.actions.adjuncts import by_its_own_ability, ridden
from engine.scenario.wording.actions.triggers import is_an_ability

Which = str | int | None
WALKER, EQUIPMENT = permanent("planeswalker"), permanent("equipment")
_KEYWORDS_AS_VERBS = {
    "cycle": "cycling", "landcycle": "cycling", "unearth": "unearth", "embalm": "embalm", "ninjutsu": "ninjutsu",
    "eternalize": "eternalize", "channel": "channel", "transmute": "transmute", "suspend": "suspend", "plot": "plot",
    "foretell": "foretell", "foretold": "foretell", "scavenge": "scavenge", "encore": "encore", "outlast": "outlast",
    "reconfigure": "reconfigure", "bloodrush": "bloodrush", "forecast": "forecast", "crew": "crew", "saddle": "saddle",
    "station": "station", "unmorph": "morph", "boast": "boast", "exhaust": "exhaust", "craft": "craft",
}  # fmt: skip
_MOST_ABILITIES = 4
_TYPECYCLING = [f"{sort}cycle" for sort in ("plains", "island", "swamp", "mountain", "forest", "wizard", "sliver")]


def ability(source: Ref, which: Which = None) -> Use | None:
    if is_player(source):
        return None
    is_loyalty = isinstance(which, str) and (which == "loyalty" or which[0] in "+-")
    source = expecting(source, WALKER) if is_loyalty else source
    if which in (None, "triggered"):
        return Use(DOER, source, which=which)
    return Activate(DOER, source, which=_sort(which))


def activating(what: Ref, which: Which = None, *wishes: Wish) -> Told | None:
    if is_player(what) or isinstance(what, All) or is_an_ability(what):
        return None
    return (Activate(DOER, what if which else expecting(what, permanent()), wishes, which),)


def by_keyword(name: str, card: Ref) -> Activate | None:
    """The use of a keyword that is no way of casting."""
    is_activated = name in (*_KEYWORDS_AS_VERBS.values(), "equip", "level up", "fortify") or name.endswith("cycling")
    return Activate(DOER, card, which=name) if is_activated and not is_player(card) else None


def _through_a_keyword(move: Told, name: str) -> Told | None:
    """ "I exile it with suspend"."""
    effect = move[0].effect if len(move) == 1 and isinstance(move[0], Do) else None
    use = by_keyword(name, effect.what) if isinstance(effect, Move | Discard | Attach) else None
    if use and isinstance(effect, Attach):
        return (use.but(wishes=target(effect.to)),)
    return (use,) if use and name not in ("crew", "saddle", "station", "craft", "ninjutsu") else None


def _keyword_verb(keys: Keys) -> str | None:
    names = (_KEYWORDS_AS_VERBS.get(key) or ("cycling" if key in _TYPECYCLING else None) for key, _ in keys)
    return next(filter(None, names), None)


def _sort(which: Which) -> Which:
    return None if which == "activated" else which


def _of_an_ability(use: Use) -> Told | None:
    return None if use.which == "triggered" else activating(use.what, use.which, *use.wishes)


def _paying_for(use: Use) -> Told | None:
    """An ability that is not activated asks for its payment as it resolves."""
    nodes = list(walk(text_in(use.what)))
    asks = any(isinstance(it, May | Unless) for it in nodes) and not any(isinstance(it, Activated) for it in nodes)
    if use.which == "triggered" or asks and not use.which:
        return (use.but(wishes=(Wish("pay", True),), which="triggered"),)
    return _of_an_ability(use)


def _is_equipment(what: Ref) -> bool:
    return isinstance(what, Some | Pronoun) and "equipment" in types_of(what.filter)


def _equip(equipment: Ref, creature: Ref | None) -> Told | None:
    aim = target(expecting(creature, CREATURE)) if creature else ()
    return activating(expecting(equipment, EQUIPMENT), "equip", *aim)


def _equip_one(what: Ref) -> Told | None:
    return _equip(what, None) if _is_equipment(what) else _equip(IT, what)


def _for_mana(verb: str | None, what: Ref, mana: Mana) -> Told | None:
    """The verb tells what is done with it, if it turns out to pay for the mana ability of another."""
    given_up = [Wish("given up", Tap(IT) if verb == "tap" else Sacrifice(IT))] if verb else []
    return activating(what, "mana", *given_up, *([Wish("mana", mana)] if mana else []))


def _in_turn(source: Ref, number: int) -> Told | None:
    uses = (Activate(DOER, again(source) if at else source, which=at + 1) for at in range(number))
    return tuple(uses) if 1 < number <= _MOST_ABILITIES else None


def _for_a_level(move: Told, level: int) -> Told | None:
    use = move[-1]
    return (*move[:-1], use.but(which=f"to level {level}")) if isinstance(use, Activate) and not use.which else None


def _and_another(move: Told, use: Use) -> Told | None:
    more = _of_an_ability(use) if isinstance(move[-1], Activate) and use.which else None
    return more and move + more


def _making(mana: Mana, source: Ref) -> Told | None:
    abilities = tuple(it for it in walk(text_in(source)) if isinstance(it, Activated))
    return _for_mana(None, source, mana) if any(isinstance(it, AddMana) for it in walk(abilities)) else None


def _by_paying(verb: str, what: Ref) -> Told | None:
    cost = Tap(again(what)) if verb == "tap" else Sacrifice(again(what))
    return activating(what, None, Wish("payment", cost))


def _cracking_for(land: Ref, found: Ref) -> Told | None:
    if not counterparts(search := Search(ACTOR, found), text_in(land) or search):
        return None
    return activating(land, None, Wish("payment", Sacrifice(again(land))), Wish("effect", search))


def _tapping(what: Ref, purpose: Told) -> Told | None:
    is_effect = all(isinstance(it, Do | Wish) for it in purpose)
    return ridden((Activate(DOER, expecting(what, permanent()), which="tap"),), purpose) if is_effect else None


def _crewed_by(crew: Ref, vehicle: Ref, verb: str = "crew") -> Told | None:
    use = Activate(None, expecting(vehicle, permanent("vehicle" if verb == "crew" else "mount")), which=verb)
    return None if is_player(crew) else (use.but(wishes=(Wish("payment", Tap(expecting(crew, CREATURE))),)),)


def _refraining(move: Told) -> Told | None:
    """Nothing is activated unless the story says so, and all that this adds is the card."""
    return (
        (Has(None, move[0].what),) if len(move) == 1 and isinstance(move[0], Activate) and not move[0].wishes else None
    )


def _likewise(move: Told, what: Ref) -> Told | None:
    """ "I crack a Clue and then a Food"."""
    use = move[-1]
    is_plain = isinstance(use, Activate) and all(it.topic == "payment" for it in use.wishes)
    return (
        (*move, substitute(use, use.what, what))
        if isinstance(use, Activate) and is_plain and not is_player(what)
        else None
    )


def _setting_off(what: Ref) -> Told | None:
    """To blow up a Disk is to use it, unless it is said to be another's."""
    abilities = [it for it in walk(text_in(what)) if isinstance(it, Activated)]
    sweeps = any(isinstance(it, Destroy) and isinstance(it.what, All) for it in walk(tuple(abilities)))
    is_own = all(it.who == YOU for it in walk(what) if isinstance(it, Whose))
    return activating(what, "to destroy") if sweeps and is_own else None


def _moving_over(equipment: Ref, wearer: Ref, creature: Ref) -> Told | None:
    move = _equip(again(equipment), creature) if _is_equipment(equipment) else None
    return move and (Has(DOER, wearer), Is(equipment, (AttachedTo(again(wearer)),)), *move)


def _for_its_yield(move: Told, life: int | None) -> Told | None:
    """ "I crack it for a card"."""
    use, gain = by_its_own_ability(move[-1]), GainLife(life) if life else Draw()
    is_given_up = isinstance(use, Activate) and not any(isinstance(it.value, type(gain)) for it in use.wishes)
    return ridden((*move[:-1], use), (Do(DOER, gain),)) if is_given_up and len(move) == 1 else None


def _feeding(food: Ref, use: Use) -> Told:
    return (use.but(wishes=(Wish("payment", Sacrifice(food)), *use.wishes)),)


def _letters(word: str) -> Mana | None:
    """Mana without braces, as in "GGG". Too many short words are made of these letters to allow a mixture."""
    return tuple(word.upper()) if len(set(word)) == 1 and word[0] in "wubrgc" else None


lexeme("keyword_verb", _keyword_verb)
lexeme("letters", lambda keys: _letters(keys[0][0]))


phrase("stack_item", "the (equip|activation|ability)", (None,), cost=-1)

phrase("activation_told", "{objects}", activating)
phrase("activation_told", "{ability_of}", _of_an_ability, cost=-2)
phrase("move", "(activate|fire up) {activation_told}", cost=-1)
phrase("move", "activate and [then] resolve {activation_told}", lambda move: (*move, After()))
phrase("move", "pay for {ability_of}", _paying_for)
phrase("move", "use {means}", lambda use: (use,))
phrase("move", "(crack|pop|eat) {objects}", lambda what: _by_paying("sacrifice", what))
phrase(
    "move", "<tap|sacrifice> {object} (to activate|to use|for) (it|its [own] ability|its effect)", _by_paying, cost=-2
)
phrase("move", "tap {object} {adjunct}", _tapping)
phrase("move", "tap {object} to {move}", _tapping, cost=1)
phrase("move", "(do not|never|have not|have never|not) {move}", _refraining, cost=2)
phrase("move", "(crack|pop|sacrifice|sac) {object} for {objects}", _cracking_for, cost=1)

phrase("move", "{keyword_verb} {objects}", lambda name, what: activating(what, name))
phrase("move", "(level up {object}|level {object} up)", lambda one, other: activating(one or other, "level up"))
phrase("move", "(ninjutsu {object} in|ninjutsu in {object})", lambda one, other: activating(one or other, "ninjutsu"))
phrase(
    "move",
    "<crew|saddle|station> {object} (with|using|by tapping) {objects}",
    lambda verb, it, crew: activating(it, verb, Wish("payment", Tap(crew))),
    cost=-1,
)
phrase("told", "{objects} <crew|saddle> {object}", lambda crew, verb, it: _crewed_by(crew, it, verb))
phrase("told", "{object} (be|get|become) crewed by {objects}", lambda it, crew: _crewed_by(crew, it))

phrase("move", "(equip|re - equip|reequip) {object} (to|onto|on) {object}", _equip, cost=-1)
phrase("move", "(equip|suit up) {object} with {object}", lambda creature, it: _equip(it, creature), cost=-1)
phrase("move", "equip {object}", _equip_one)
phrase("move", "equip (to|onto) {object}", lambda creature: _equip(IT, creature))
phrase(
    "move",
    "(move|swap|switch|shift) {object} [over] (to|onto) {object}",
    lambda it, to: _equip(it, to) if _is_equipment(it) else None,
)
phrase("move", "pay (the|its) equip cost", _equip(IT, None), cost=-1)

phrase("mana_made", "[a|one|1|some] mana", ())
phrase("mana_made", "{mana}")
phrase("mana_made", "{letters}")
phrase("mana_made", "[a|one] {color} [mana]", lambda color: (SYMBOLS[color],))
phrase("mana_made", "{symbols_spent} [mana]", lambda mana: mana if all(it.isalpha() for it in mana) else None, cost=1)
phrase("mana_made", "[a|one] colorless [mana]", ("C",))
phrase(
    "move",
    "(<tap|sacrifice|sac>|crack|exile|pitch|use|activate) {objects} (for|to add|to make|to produce|to get) {mana_made}",
    _for_mana,
    cost=-2,
)
phrase("move", "(float|add|make) {symbols_spent} [mana]", lambda mana: (Do(DOER, AddMana((mana,))),), cost=3)

phrase(
    "manner",
    "[a total of] {how_often} [in a row|in total]",
    lambda times: (Wish("times", times),) if isinstance(times, int) else None,
)
phrase("manner", "{number} more times", lambda times: (Wish("times", times),))
phrase("manner", "(a bunch of|a few|a couple [of]|several|multiple|many|a lot of) times", (Wish("times", SEVERAL),))
phrase("manner", "(again|a second time|one more time|once more)", (Wish("times", 1),))
phrase("move", "firebreathe [with] {object}", lambda it: activating(it, "to pump"))
phrase("move", "{move} [,] (then|and then|followed by) {object}", _likewise, cost=4)
phrase("move", "feed {objects} (to|into) {means}", _feeding)
phrase("move", "(blow up|blow|fire off|set off|detonate) {object}", _setting_off, cost=-1)
phrase("move", "(re - equip|reequip|move|swap|switch) {object} from {object} (to|onto) {object}", _moving_over, cost=-1)
phrase("move", "(turn on|wake up|wake|power up) {object}", lambda it: activating(it, "to animate"))
phrase("move", "(spin|cash in) {object}", activating)
phrase("move", "(megamorph|turn up) {object}", lambda it: activating(it, "morph"))
phrase("move", "{move} for (a card|{number} life)", _for_its_yield, cost=1)
phrase("move", "play {ability_of}", _of_an_ability, cost=2)
phrase("ability_kind", "activation", Quality("activated"), cost=1)
phrase("move", "{move} (with|using|via) [its] {keyword_name} [ability]", _through_a_keyword, cost=-4)
phrase("move", "float {mana_made} (with|from|using|off) {objects}", lambda mana, it: _for_mana(None, it, mana))
phrase("move", "(add|make|produce) {mana_made} (with|from|using) {objects}", _making, cost=-2)
phrase("move", "(activate|use) {owner} first {number} [activated] abilities [in order]", _in_turn)
phrase(
    "move",
    "(activate|use) all {number} of {owner} [activated] abilities in order",
    lambda number, it: _in_turn(it, number),
)
phrase("move", "{move} to (gain|reach|get to) level {number}", _for_a_level)
phrase("move", "level {object} [up] to level 2", lambda it: activating(it, "to level 2"))
phrase("move", "{move} [,] (then|and then|and|followed by) {ability_of}", _and_another, cost=3)

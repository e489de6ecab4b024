"""Tying down the use of a card: which card it is, where, and whether it is cast, activated or triggered."""

from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread, spelled_out
from engine.model.choices import Name
from engine.model.effects.flow import As
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.node import Node, substitute, walk
from engine.model.references import ACTOR, THIS, YOU, Both, Pronoun, Some, is_player
from engine.model.replacements import Replacement
from engine.model.rule_changes import AlternativeCost, Permit
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Chose, Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import description_of, is_a_spell, particular, targeting, text_of
from engine.scenario.resolvers.choices import guided, settled
from engine.scenario.resolvers.order import in_printed_order
from engine.scenario.resolvers.payments import in_its_own_terms, paid_for, preparations, tapped_together
from engine.scenario.samples import sample_of
from engine.scenario.scenario import ASKER, Entity, Latest, Person, Statement
from engine.scenario.statements import MOST_REPEATS, Activate, Do, Expected, Happens, Meant, Play, Use, Wish
from engine.scenario.told_effects import Affect, counterparts, parts_of, sign_of

Told = tuple[Statement, ...]

_OUT_OF_REACH = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE)
_TOLD_AFTERWARDS = ("kicker", "buyback", "overload", "entwine", "bargain")
_CARD_ZONES = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND)


@resolved.register
def _(use: Use, discourse: Discourse) -> Told:
    use, who = _by_its_holder(use, subject(use.who, discourse), discourse)
    spell = _cast_already(use, discourse)
    use = paid_for(_as_often_as_told(use.but(who=who), discourse), discourse)
    before, use = preparations(in_its_own_terms(use, discourse), discourse)
    if spell and isinstance(use, Play) and not before:
        discourse.last_used = spell
        return tuple(it.but(source=spell) for wish in use.wishes for it in settled(wish, spell, who, discourse))
    if _is_brought_in_already(use, discourse):
        return resolved_all((Wish("host", use.wishes[0].value, who=who),), discourse)
    sort = type(use) if type(use) is not Use else _manner(use, discourse)
    if sort is Play:
        use = _with_its_choices_told(use)
        what = things(
            _another_copy(use, discourse) or _castable(use.what, who, discourse, bool(use.said("from"))),
            discourse,
            who,
            _cast_from(use, discourse),
            _not_to_be_cast(use, discourse),
        )
    else:
        is_any_card = isinstance(use.what, Some) and use.what.filter.noun == "card"
        what = (things if is_any_card else particular)(
            use.what, discourse, who if sort else None, _used_from(use, discourse)
        )
    if isinstance(what, Both) and any(isinstance(part, Both) for part in what.parts):
        what = Both(tuple(it for it in walk(what, Latest) if isinstance(it, Entity | Latest)))
    if not all(isinstance(it, Entity | Latest) for it in (what.parts if isinstance(what, Both) else [what])):
        raise Unresolved("I can't tell which card is used.")
    if isinstance(use.what, Both) and use.wishes and use.which != "mana":
        raise Unresolved("Tell me of one card at a time being played.")
    if type(use) is Use and not text_of(use.what, discourse):
        sort = _manner(use.but(what=what), discourse)
    if use.which == "mana" and isinstance(what, Both):
        use, what = tapped_together(use, what, discourse)
    each = what.parts if isinstance(what, Both) else (what,)
    return before + tuple(told for one in each for told in _one_use(use, sort, one, who, discourse))


def _with_its_choices_told(use: Use) -> Use:
    """ "Naming Elf" describes a permanent, but of a card that is played it tells a choice."""
    if not isinstance(use.what, Some | Pronoun):
        return use
    words = tuple(Wish("word", test.word) for test in use.what.filter.tests if isinstance(test, Chose))
    return use.but(what=use.what.but(filter=use.what.filter.without(Chose)), wishes=use.wishes + words)


def _is_brought_in_already(use: Use, discourse: Discourse) -> bool:
    """303.4f: an Aura that an effect puts onto the battlefield is not cast, and what it is put on is no target."""
    words = description_of(use.what, discourse)
    if type(use) is not Use or [it.topic for it in use.wishes] != ["target"] or "aura" not in types_of(words):
        return False
    moved = (it for it in discourse.known(words) if it in discourse.touched - discourse.played)
    return any(discourse.items[it.number].zone in _OUT_OF_REACH for it in moved)


def _cast_already(use: Use, discourse: Discourse) -> Ref | None:
    """The spell, where how it is paid for is told after its casting."""
    if not isinstance(use.what, Pronoun):
        return None
    is_a_cost = len(use.wishes) == 1 and use.wishes[0].value in _TOLD_AFTERWARDS and is_bare(use.what.filter)
    if not (type(use) is Use and use.said("pay") or isinstance(use, Play) and is_a_cost):
        return None
    spell = discourse.last_used
    return spell if spell in discourse.played and spell in discourse.known(use.what.filter) else None


def _one_use(use: Use, sort: type[Use] | None, what: Ref, who: Person | None, discourse: Discourse) -> Told:
    times = next((wish.value for wish in use.wishes if wish.topic == "times"), 1)
    if not isinstance(times, int) or not 0 < times <= MOST_REPEATS or times > 1 and sort is not Activate:
        raise Unresolved("Tell me of each of those in turn.")
    who = who or _likely_user(use, sort, what, discourse)
    user = who or (discourse.items[what.number].holder if isinstance(what, Entity) else None)
    results = [wish for wish in use.wishes if _is_a_further_result(wish, use, what, discourse)]
    said = [
        wish
        for wish in in_printed_order(use.wishes, text_of(what, discourse))
        if wish != Wish("times", 1) and wish not in results
    ]
    wishes = tuple(it for wish in said for it in settled(wish, what, user, discourse, use.said("mode")))
    is_single = targeting(text_of(what, discourse)).is_single and not use.said("mode")
    once = ("cost", "x", *["target"] * is_single)
    wishes = tuple(it for at, it in enumerate(wishes) if it.topic not in once or it not in wishes[:at])
    effects = [wish.value for wish in wishes if isinstance(wish.value, Effect) and wish.topic == "effect"]
    discourse.last_used = what
    is_a_mere_means = (
        not use.who or any(isinstance(wish.value, Affect) for wish in said) or type(use) is Use and effects
    )
    if is_a_mere_means and sort is Play:  # In "my Angel gets Unsummoned", the talk is of the Angel.
        for wish in wishes:
            if wish.topic == "target" and isinstance(wish.value, Entity):
                discourse.mention(discourse.mention(wish.value))
    if sort is None:
        choices = tuple(wish.but(source=what) for wish in wishes)
        outcomes = tuple(Do(who, effect, what) for effect in effects)
        return choices + outcomes if outcomes else (*_its_triggering(what, discourse), *choices)
    if sort is Play and isinstance(what, Entity):
        discourse.played.add(what)
        if use.said("cascade"):  # The talk is now of what was cascaded into.
            discourse.mention(discourse.mention(what))
        named = card_in(use.what.filter) if isinstance(use.what, Pronoun) else None
        if named and named != card_in(discourse.items[what.number].description):
            wishes += (Wish("face", named.face),)
    signs = (sign_of(part, doer) for effect in effects[-1:] for doer, part in parts_of(effect, who))
    purposes = [Meant(sign[0]) for sign in signs if sign and any(wish.topic == "effect" for wish in said)]
    return (
        sort(who, what, wishes, None if sort is Play else use.which),
        *purposes[-1:],
        *_expectations(results, who, discourse),
    )


def _is_a_further_result(wish: Wish, use: Use, what: Ref, discourse: Discourse) -> bool:
    """What a spell is said to do, but its text does not, may come of some other card."""
    text = text_of(what, discourse)
    is_told = wish.topic == "effect" and isinstance(use, Play) and bool(text)
    return is_told and isinstance(wish.value, Effect) and not counterparts(wish.value, text)


def _expectations(results: list[Wish], who: Person | None, discourse: Discourse) -> list[Statement]:
    effects = [guided(wish.value, None, who, discourse)[0] for wish in results if isinstance(wish.value, Effect)]
    signs = [sign_of(part, doer) for effect in effects for doer, part in parts_of(effect, who)]
    if not all(signs):
        raise Unresolved("I can't see how that card does what you say that it does.")
    return [Expected(sign[0]) for sign in signs if sign]


def _by_its_holder(use: Use, who: Person | None, discourse: Discourse) -> tuple[Use, Person | None]:
    """In "I discard it to their Mind Rot", it is they who use the card, and I who discard."""
    whose = next((test.who for test in getattr(use.what, "filter", Filter()).tests if isinstance(test, Whose)), None)
    effects = [wish.value for wish in use.wishes if isinstance(wish.value, Effect)]
    if type(use) is not Use or not (whose and who and effects) or not is_a_spell(use.what):
        return use, who
    holder = resolved(whose, discourse)
    if holder == who or not isinstance(holder, Person):
        return use, who
    wishes = (
        it.but(value=As(who, substitute(it.value, ACTOR, who))) if it.value in effects else it for it in use.wishes
    )
    return use.but(wishes=tuple(wishes)), holder


def _as_often_as_told(use: Use, discourse: Discourse) -> Use:
    """To cast a card twice is to cast two copies, and to kick it twice is to pay twice."""
    if any(wish.topic == "cost" and wish.value in ("kicker", "replicate", "squad") for wish in use.wishes):
        return use.but(wishes=tuple(it.but(topic="payments") if it.topic == "times" else it for it in use.wishes))
    times = next((wish for wish in use.wishes if wish.topic == "times" and wish.value != 1), None)
    if not (times and isinstance(times.value, int) and isinstance(use, Play) and isinstance(use.what, Pronoun)):
        return use
    copies = Some(use.what.filter, 0, times.value, times.value)
    is_new = card_in(copies.filter) and not discourse.known(copies.filter)
    return use.but(what=copies, wishes=tuple(it for it in use.wishes if it != times)) if is_new else use


def _likely_user(use: Use, sort: type[Use] | None, what: Ref, discourse: Discourse) -> Person | None:
    """A card that is used by nobody in particular is the asker's, unless it is aimed at the asker's side."""
    if not isinstance(what, Entity) or discourse.items[what.number].holder or ASKER not in discourse.players:
        return None
    aims = tuple(wish.value for wish in use.wishes if wish.topic in ("target", "effect", "assign"))
    is_for_its_user = YOU in walk(aims) and targeting(text_of(what, discourse)).own
    if (
        sort
        and not is_for_its_user
        and (YOU in walk(aims) or not aims and all(it.topic == "cost" for it in use.wishes) or _is_at_a_pronoun(aims))
    ):
        return None
    discourse.describe(what, (), asker := discourse.person(ASKER))
    return asker if sort else None


def _is_at_a_pronoun(aims: tuple[object, ...]) -> bool:
    """Whether what is aimed at is not said to be anybody's."""
    return bool(aims) and not any(is_player(node) for node in walk(aims) if isinstance(node, Ref))


def _its_triggering(source: Ref, discourse: Discourse) -> list[Statement]:
    triggers = any(isinstance(node, Triggered) for node in walk(text_of(source, discourse)))
    return [Happens(Pattern(Kind.TRIGGER, source=source, lead="source"))] if triggers else []


def _suitable(use: Use, discourse: Discourse) -> list[Node]:
    """The abilities of the card that can do all that it is used for."""
    text = text_of(use.what, discourse)
    abilities = [it for it, _ in spelled_out(it for it in text if isinstance(it, Ability))]
    suitable: list[Node] = [it for it in abilities if not isinstance(it, Keyword) or it.name == "enchant"]
    for wish in use.wishes:
        if isinstance(wish.value, Effect):
            suitable = [it for it in suitable if counterparts(wish.value, it)]
        elif wish.topic in ("word", "card name"):
            suitable = [it for it in suitable if any(isinstance(node, Name) for node in walk(it))] or suitable
        elif wish.topic == "target":
            suitable = [it for it in suitable if targeting((it,)).topic]
    return [it for it in suitable if isinstance(it, Triggered) or use.which != "triggered"]


def _manner(use: Use, discourse: Discourse) -> type[Use] | None:
    """None if the card is under way already, or needs no action from its controller."""
    words = getattr(use.what, "filter", None)
    known = entities_in(use.what) or (discourse.known(words) if isinstance(use.what, Pronoun) and words else [])
    description = discourse.items[known[-1].number].description if known else words
    if not text_of(use.what, discourse) or not description:
        return Activate if not description or is_permanent(description) else Play
    is_played = any(entity in discourse.played for entity in known)
    is_there = is_played or any(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in known)
    suitable = _suitable(use, discourse)
    sorts = {type(it) for it in suitable}
    if (use.which == "triggered" or sorts == {Triggered}) and not is_there and discourse.touched.intersection(known):
        return None
    if not is_permanent(description) and (Spell in sorts or Activated not in sorts):
        return None if is_played and discourse.last_used in known else Play
    if "aura" in types_of(description) and not is_there and not use.which and Activated not in sorts:
        return Play
    arriving = any(_is_on_arrival(it) for it in suitable) and bool(use.wishes)
    if arriving and discourse.last_used in known and is_played:
        return None
    if Activated in sorts and not (Keyword in sorts and not is_there):
        return Activate
    if not is_there and (arriving and not any(_is_ongoing(it) for it in suitable) or Keyword in sorts):
        return Play
    return None if suitable and use.wishes or use.which == "triggered" or _only_triggers(use, sorts) else Activate


def _only_triggers(use: Use, sorts: set[type[Node]]) -> bool:
    """A land or a copy may have an activated ability that its text does not show."""
    words = getattr(use.what, "filter", Filter())
    return Triggered in sorts and sorts <= {Triggered, Static} and "land" not in types_of(words)


def _patterns(ability: Node) -> tuple[Pattern, ...]:
    replaced = (node.pattern for node in walk(ability) if isinstance(node, Replacement))
    return ability.patterns if isinstance(ability, Triggered) else tuple(replaced)


def _is_on_arrival(ability: Node) -> bool:
    return any(
        it.subject == THIS and (it.destination is Zone.BATTLEFIELD or it.kind is Kind.CAST) for it in _patterns(ability)
    )


def _is_ongoing(ability: Node) -> bool:
    return isinstance(ability, Triggered) and not _is_on_arrival(ability)


def _cast_from(use: Use, discourse: Discourse) -> Zone:
    if zone := next((wish.value for wish in use.wishes if wish.topic == "from" and isinstance(wish.value, Zone)), None):
        return zone
    costs = {wish.value for wish in use.wishes if wish.topic == "cost"}
    ways = (it for it in walk(text_of(use.what, discourse)) if isinstance(it, AlternativeCost) and it.name in costs)
    return next((way.zone for way in ways if way.zone), Zone.GRAVEYARD if "flashback" in costs else Zone.HAND)


def _used_from(use: Use, discourse: Discourse) -> Zone | None:
    """Where the ability works, if that is not the battlefield."""
    if any(wish.topic == "from" and wish.value for wish in use.wishes):
        return _cast_from(use, discourse)
    text = (it for it in text_of(use.what, discourse) or sample_of(use.which) if isinstance(it, Ability))
    named = [it for it, keyword in spelled_out(text) if keyword and str(use.which) in keyword.name]
    zones = {it.zones[0] for it in named or _suitable(use, discourse) if isinstance(it, Activated | Triggered)}
    return zones.pop() if len(zones) == 1 and zones <= {Zone.HAND, Zone.GRAVEYARD, Zone.EXILE} else None


def _not_to_be_cast(use: Use, discourse: Discourse) -> tuple[Ref, ...]:
    """In "I exile Shock with it and cast it", the card that was just got at is meant, and not what got at it."""
    if not isinstance(use.what, Pronoun) or not is_bare(use.what.filter) or use.said("times"):
        return ()
    paying = tuple(it.what for it in use.said("mana ability") if isinstance(it, Use))
    recent = [it for ref, at in discourse.mentioned if at >= discourse.sentence - 1 for it in entities_in(ref)]
    waiting = [
        it
        for it in recent
        if it in discourse.touched - discourse.played and discourse.items[it.number].zone in _OUT_OF_REACH
    ]
    is_again = "flashback" in use.said("cost") and discourse.last_used in discourse.played
    return (*paying, *(it for it in recent if waiting and not is_again and it == discourse.last_used))


def _another_copy(use: Use, discourse: Discourse) -> Ref | None:
    """A spell that is named and aimed once more is a new card, if nothing in the story could bring the old one back."""
    if not isinstance(use.what, Pronoun) or not card_in(words := use.what.filter) or is_permanent(words):
        return None
    known = discourse.known(words)
    if not known or not discourse.played.issuperset(known) or any(wish.topic != "target" for wish in use.wishes):
        return None
    texts = tuple(text_of(Entity(number), discourse) for number in range(len(discourse.items)))
    could_return = any(
        isinstance(node, Move | Permit | Cast | Keyword | Unread | AlternativeCost) for node in walk(texts)
    )
    return Some(words) if use.wishes and not could_return else None


def _castable(what: Ref, who: Person | None, discourse: Discourse, is_from_elsewhere: bool = False) -> Ref:
    """A name that is cast is another copy if the one that came up before is in play, or is left to someone else."""
    if isinstance(what, Both):
        return Both(tuple(_castable(part, who, discourse) for part in what.parts))
    if not isinstance(what, Pronoun) or not card_in(what.filter):
        return what
    for entity in discourse.known(what.filter, who):
        zone, is_played = discourse.items[entity.number].zone, entity in discourse.played
        if zone is not Zone.BATTLEFIELD and not is_played or discourse.has_begun:
            is_other_face = card_in(what.filter) != card_in(discourse.items[entity.number].description)
            is_open = zone is Zone.HAND and is_played and not (is_from_elsewhere or is_other_face)
            return discourse.settle([what, Some(what.filter)]) if is_open else what
    elsewhere = {
        it: discourse.items[it.number].zone for it in discourse.known(what.filter) if it not in discourse.played
    }
    is_taken = any(
        zone is Zone.EXILE or zone in _CARD_ZONES and it in discourse.touched for it, zone in elsewhere.items()
    )
    return what if is_taken else Some(what.filter)

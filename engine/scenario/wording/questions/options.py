"""Asking what a card leaves to its user: "do I have to draw?", "do I need a target?", "the same mode twice"."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword, Triggered
from engine.model.conditions import Matches
from engine.model.effects.life import GainLife
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Discard, Draw, Sacrifice, Search
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, CREATURE, PLAYER, InZone, Quality, permanent
from engine.model.node import walk
from engine.model.references import ACTOR, DOER, YOU, Both, Pronoun, Some, Target
from engine.model.rule_changes import AdditionalCost
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.language import expecting, phrase
from engine.scenario.pointers import From
from engine.scenario.prospects import Achieves, Dredges, Elective, Given, InGeneral
from engine.scenario.questions import Because, Can, Holds, Opposite, Reads, Whether
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.scenario import Latest, Question, Statement
from engine.scenario.statements import Activate, Attack, Block, NothingElse, Play, Use, Wish
from engine.scenario.wording.actions import again
from engine.scenario.wording.people import EVERYONE
from engine.scenario.wording.questions.inquiries import DOES, SPELL, Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt, seeking

Told = tuple[Statement, ...]

_NEEDS = f"{DOES} {{player}} [still] (need|have to have|need to have|(need|have) to control)"
_BY = "(with|off|off of|from|for)"


def _elective(who: Ref | None, effect: Effect, source: Ref) -> Question | None:
    return Elective(who, effect, source) if text_in(source) else None


def _may_decline(effect: Effect, use: Use) -> Inquiry | None:
    question = _elective(DOER, effect, use.what)
    return Inquiry(question, PLAYER) if question else None


def _has_to(who: Ref, effect: Effect, use: Use) -> Question | None:
    question = _elective(who, effect, use.what)
    return question and Opposite(question)


def _needs_a_creature(who: Ref, feat: Inquiry) -> Told | None:
    tried = of(who, feat)
    return (NothingElse(EVERYONE), Opposite(tried)) if isinstance(tried, Can) else None


def _needs_a_target(_: Ref, feat: Inquiry) -> Question | None:
    attempt = feat.question.attempt if isinstance(feat.question, Can) else ()
    if len(attempt) != 1 or not isinstance(use := attempt[0], Play | Activate) or use.wishes or use.which:
        return None
    return Reads(use.what, "in need of a target" if isinstance(use, Play) else "in need of a target to activate")


def _must_use(_: Ref, source: Ref) -> Question | None:
    if source == IT:
        return Reads(Latest(Filter("ability", (From(IT),))), "compulsory")
    own = [it for it in text_in(source) if not isinstance(it, Keyword)]
    is_plain = (
        len(own) == 1
        and isinstance(own[0], Triggered)
        and not any(isinstance(it, Target) and not it.least for it in walk(own[0]))
    )
    return Opposite(Reads(source, "optional")) if is_plain else None


def _spreads(spell: Ref, aims: Ref) -> Inquiry | None:
    return attempt((Play(DOER, spell, (Wish("target", aims),)),)) if is_a_spell(spell) else None


def _crews(verb: str, what: Ref) -> Inquiry:
    manned = expecting(what, permanent("vehicle" if verb == "crew" else "mount"))
    return Inquiry(Can(None, (Activate(None, manned, (Wish("payment", Tap(DOER)),), verb),)), CREATURE)


def _must_pay_extra(who: Ref, name: str, spell: Ref) -> Question | None:
    costs = [it for it in walk(text_in(spell)) if isinstance(it, AdditionalCost) and it.name == name]
    return Opposite(Can(who, (Play(who, spell, (Wish("not cost", name),)),))) if costs else None


def _taps_to(who: Ref, what: Ref, verb: str) -> Question:
    what = expecting(what, CREATURE)
    move = Attack(who, what) if verb == "attack" else Block(who, what)
    return InGeneral(Given((move,), Whether(Pattern(Kind.TAP, subject=again(what)))))


def _dredges(card: Ref | None) -> Inquiry:
    return Inquiry(Dredges(DOER, card or Pronoun(CARD.that(InZone(Zone.GRAVEYARD)))), PLAYER)


def _uses_its_action(name: str) -> Inquiry:
    """The ability can always be activated. What is asked is whether it then does anything."""
    grows = Whether(Pattern(Kind.ADD_COUNTERS, subject=DOER, detail="+1/+1", provided=Because(DOER)), span="last")
    return Inquiry(Achieves(Can(None, (Activate(None, DOER, which=f"to {name}"),)), grows), CREATURE)


def _pairs(one: Ref, other: Ref) -> Inquiry | None:
    """Soulbond pairs only creatures that are unpaired, so two that it leaves paired are paired together."""
    paired = Holds(Matches(Both((one, other)), ANYTHING.that(Quality("paired"))))
    return seeking(Inquiry(paired, PLAYER))


phrase("deed_asked", "{effect_told}")
phrase("deed_asked", "{deed_named}", cost=1)
phrase("deed_named", "[card] draw", Draw())
phrase("deed_named", "(search|tutor)", Search(ACTOR, Some(CARD)))
phrase("deed_named", "(life gain|lifegain|gain life|gain the life)", GainLife(1))
phrase("deed_named", "discard", Discard(Some(CARD)))
phrase("deed_named", "sacrifice", Sacrifice(Some(CARD)))
phrase(
    "feat", f"(choose not to|choose to not|decline to|refuse to) {{deed_asked}} {_BY} {{means}}", _may_decline, cost=-6
)
phrase("polar", f"{DOES} {{player}} (have|need) to {{deed_asked}} {_BY} {{means}}", _has_to, cost=-1)
phrase("polar", "be {owner} {deed_named} optional", lambda source, effect: _elective(None, effect, source))
phrase(
    "polar",
    "be {owner} {deed_named} (mandatory|compulsory)",
    lambda source, effect: (question := _elective(None, effect, source)) and Opposite(question),
)

phrase("asked", f"{_NEEDS} a creature [in play|on the battlefield] [in order] to {{feat}}", _needs_a_creature)
phrase("polar", f"{_NEEDS} a [legal|valid] target [in order] to {{feat}}", _needs_a_target, cost=-2)
phrase(
    "feat",
    "(choose|pick|use) the same mode (twice|more than once|multiple times) [(on|for|with|of) {object}]",
    lambda spell: Inquiry(Reads(spell or expecting(IT, SPELL), "repeating"), PLAYER),
)
phrase("feat", "dredge [back] [{object}] [instead [of drawing]]", _dredges, cost=-2)
phrase("feat", "(pair|soulbond) {object} (with|to|and) {object}", _pairs, cost=-2)
phrase("polar", f"{DOES} {{player}} (have|need) to (use|resolve) {{owner}} (trigger|[triggered] ability)", _must_use)
phrase("feat", "make x [be|=|equal] {number}", lambda x: attempt((Wish("x", x, who=DOER),)))
phrase("polar", "(can|could|may) x be {number}", lambda x: Can(YOU, (Wish("x", x, who=YOU),)))
phrase("feat", "(split|divide|spread) {owner} damage (among|between|across|over) {objects}", _spreads)
phrase(
    "feat",
    "(split|divide|spread) {owner} damage (among|between|across|over) {number} [different] target",
    lambda spell, number: _spreads(spell, Some(CREATURE.but(plural=True), least=number, most=number)),
)
phrase("feat", "[be (used|tapped) to] <crew|saddle> {object}", _crews, cost=-2)
phrase(
    "polar",
    f"{DOES} {{player}} (have|need) to pay [the] {{keyword_name}} [cost] (for|on|of|to cast) {{object}}",
    _must_pay_extra,
)
phrase(
    "polar",
    f"{DOES} {{player}} (have|need) to kick {{object}}",
    lambda who, it: _must_pay_extra(who, "kicker", it),
    cost=-4,
)
phrase("polar", f"{DOES} {{player}} (have|need) to tap {{object}} [in order] to <attack|block> [with it]", _taps_to)
phrase("feat", "<adapt|monstrosity> [again]", _uses_its_action, cost=-2)
phrase("feat", "become monstrous [again]", _uses_its_action("monstrosity"), cost=-2)

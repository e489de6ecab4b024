"""Asking whether a keyword or a counter is any help: "does hexproof stop Wrath of God?"."""

from engine.grammar.binding import bind
from engine.grammar.references import THEY
from engine.model.effects.life import Fight
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, HasKeyword, HasType
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU, Pronoun, Some, is_player
from engine.model.terms import Ref, Test
from engine.oracle.definitions import written
from engine.scenario.criteria import one_of
from engine.scenario.descriptions import Able, Bearing, Fresh, Sized, Whose
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import Achieves, Given, InGeneral
from engine.scenario.questions import Can, Opposite, Sought, Survives, Through, Whether
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate, Attack, Block, Do
from engine.scenario.wording.actions import again
from engine.scenario.wording.questions.agency import through
from engine.scenario.wording.questions.events import SURVIVES, opposite
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry, of

_GUARDS_AGAINST = "(stop|(protect|save) [{object}] (from|against)|(work|help) against)"
_DOES = "(do|will|would|can) {defence} [{stress}]"


def _guarded(what: Ref | None, defence: Test) -> Ref:
    """With nothing named, it is a creature that has the defence. A thing in the story has what the story gives it."""
    if what is None:
        return Pronoun(CREATURE.that(defence))
    is_described = isinstance(what, Pronoun) and what.filter.noun == "permanent"
    return what.but(filter=what.filter.that(defence)) if isinstance(what, Pronoun) and is_described else what


def _saves(defence: Test, _: object, what: Ref | None, source: Ref | None) -> Question | None:
    if what and is_player(what):
        return None
    if source:
        return through(one_of(source), _guarded(what, defence), SURVIVES)
    return of(what, SURVIVES) if what else None


def _stops(defence: Test, _: object, source: Ref, harm: Inquiry, what: Ref) -> Question | None:
    return through(source, expecting(_guarded(what, defence), PERMANENT), opposite(harm))


def _in_a_fight(defence: Test, _: object, what: Ref | None, keyword: str) -> Question | None:
    """A foe with deathtouch is too small to kill it by damage alone. Indestructible saves it, but stops no damage."""
    if keyword == "combat damage" and defence != Bearing("shield", 1):
        return None
    size = Sized(1, 1) if keyword == "deathtouch" else Sized(13, 13)
    foe = Some(CREATURE.that(size) if keyword == "combat damage" else CREATURE.that(size, HasKeyword(keyword)))
    guarded = Some(CREATURE.that(Sized(2, 2), defence)) if what is None else _guarded(what, defence)
    return Given((Attack(None, foe), Block(None, guarded, again(foe))), Survives(again(guarded)))


def _hampers(defence: Test, _: object, who: Ref, feat: Inquiry) -> Question | None:
    """The creature that has it is the one that would act, or else the one that a player would act on."""
    if not is_player(who):
        question = of(who.but(filter=who.filter.that(defence)), feat) if isinstance(who, Some | Pronoun) else None
        return Opposite(question) if isinstance(question, Can | Sought) else None
    tried = of(who, feat)
    unnamed = [it for it in walk((tried,)) if isinstance(it, Some | Pronoun) and HasType("creature") in it.filter.tests]
    if not isinstance(tried, Can) or len(set(unnamed)) != 1:
        return None
    return Opposite(substitute(tried, unnamed[0], unnamed[0].but(filter=unnamed[0].filter.that(defence))))


def _blocks(own: str, other: str) -> Question:
    blocker, attacker = (Some(CREATURE.that(HasKeyword(it))) for it in (own, other))
    return InGeneral(Can(None, (Block(None, blocker, attacker),)))


def _in_a_brawl(keyword: str) -> Question:
    """The creature that has it fights one against which it would make the difference, if it counted."""
    own, other = (Sized(1, 1), Sized(5, 5)) if keyword == "deathtouch" else (Sized(2, 2), Sized(2, 2))
    mine = Some(CREATURE.that(own, HasKeyword(keyword), Whose(YOU)))
    foe = Some(CREATURE.that(other, Whose(THEY)))
    shown: dict[str, Question] = {
        "deathtouch": Opposite(Survives(again(foe))),
        "lifelink": Whether(Pattern(Kind.GAIN_LIFE, player=YOU)),
        "first strike": Survives(again(mine)),
    }
    return InGeneral(Given((Do(None, Fight(mine, foe)),), shown[keyword]))


def _regenerates(source: Ref) -> Inquiry | None:
    """With nothing named, it is a creature that can regenerate itself."""
    able = Able(tuple(map(bind, written("{1}: Regenerate ~."))))
    what = Pronoun(CREATURE.that(Sized(2, 2), able))
    saving = Achieves(Can(None, (Activate(None, what),)), Survives(what))
    return Inquiry(InGeneral(Through(source, what, saving)), PLAYER) if is_a_spell(source) else None


def _gets_around(defence: Test) -> Inquiry | None:
    question = through(DOER, _guarded(None, defence), opposite(SURVIVES))
    return Inquiry(question) if question else None


phrase("defence", "{marks}", lambda marks: marks[0] if len(marks) == 1 and isinstance(marks[0], Able) else None, cost=1)
phrase("defence", "[its|the|having] {keyword_name}", HasKeyword)
phrase("defence", "(a|the|its) {counter}", lambda kind: Bearing(kind, 1))
phrase("defence", "(the|its) shield", Bearing("shield", 1))

phrase("polar", f"{_DOES} (save|protect) {{object}} [(from|against) {{object}}]", _saves, cost=-2)
phrase(
    "polar",
    f"{_DOES} (stop|(protect|save|work|help) (from|against)) {{object}}",
    lambda defence, _, source: _saves(defence, _, None, source),
    cost=-2,
)
phrase("polar", f"{_DOES} (stop|keep|prevent) {{object}} from {{fate_verb}} {{object}}", _stops, cost=-2)
phrase("inquiry", "(get (around|past|through)|ignore|bypass|beat|go through) {defence}", _gets_around)
phrase("polar", f"{_DOES} (save|protect) {{object}} (from|against) {{cast_so}}", _saves, cost=-2)
phrase(
    "polar",
    f"{_DOES} {_GUARDS_AGAINST} <deathtouch|infect|wither|combat damage>",
    _in_a_fight,
    cost=-3,
)
phrase("hindrance", "{defence}")
phrase("hindrance", "summoning sickness", Fresh())
phrase("polar", "(do|will|would) {hindrance} [{stress}] (stop|keep|prevent) {subject} from {feat}", _hampers, cost=-3)
phrase(
    "polar",
    f"{_DOES} {_GUARDS_AGAINST} {{any_such_spell}}",
    _saves,
    cost=-2,
)
phrase("polar", "(can|do) {keyword_name} block {keyword_name}", _blocks)
phrase("polar", "can {keyword_name} be blocked by {keyword_name}", lambda other, own: _blocks(own, other))
phrase("feat", "regenerate (from|through) {object}", _regenerates)
phrase(
    "polar",
    "do <deathtouch|lifelink|first strike> [still] (work|apply|count|matter) "
    "((with|in|during|on) [a] fight [spell|effect]|(when|while|with) fighting)",
    _in_a_brawl,
    cost=-4,
)

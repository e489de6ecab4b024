"""What keywords have made of a thing: "a cloaked Hill Giant", "paired with my Bears", "on an adventure"."""

from engine.model.filters import HasType, InZone, Lacks, Quality, permanent
from engine.model.references import DOER, Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.facts import Tempted
from engine.scenario.language import phrase
from engine.scenario.statements import Activate, Afterwards, Is
from engine.scenario.wording.origins import BEFORE_THIS_TURN
from engine.scenario.wording.particulars import described

Tests = tuple[Test, ...]

_FACE_DOWN, _BEARER, _IN_EXILE = Quality("face-down"), Quality("ring-bearer"), InZone(Zone.EXILE)
_VEILS = {"manifested": "manifest", "cloaked": "cloak", "disguised": "disguise", "morphed": "morph"}
_ACTIONS = {"foretold": "foretell", "plotted": "plot", "suspended": "suspend"}
_DONE_TO_IT = (said.Merged, said.PairedWith, said.GoadedBy, said.Attained)


def _veiled(word: str) -> Tests:
    return _FACE_DOWN, said.Veiled(_VEILS[word])


def _before(tests: Tests, noun: Filter) -> Filter | None:
    return None if noun.noun == "player" else noun.but(tests=(*tests, *noun.tests))


def _unveiled(creature: Ref, card: Ref) -> Ref | None:
    """ "A face-down creature that is really a Hill Giant" is that card, face down."""
    if not (isinstance(creature, Some | Pronoun) and isinstance(card, Some | Pronoun) and card_in(card.filter)):
        return None
    if _FACE_DOWN not in creature.filter.tests or card_in(creature.filter):
        return None
    return creature.but(filter=card.filter.that(*creature.filter.without(HasType).tests))


def _just_set_aside(who: Ref, state: str) -> Tests:
    """The turn on which that is done is one on which it can't be cast, so it is played out."""
    action = Activate(who, said.Antecedent(), which=_ACTIONS[state])
    return (said.Storied((action, Afterwards()), is_under_way=True),)


def _paired(two: Ref) -> Ref | None:
    is_a_pair = isinstance(two, Both) and len(two.parts) == 2
    return described(two.parts[1], (said.PairedWith(two.parts[0]),)) if isinstance(two, Both) and is_a_pair else None


def _set_aside(state: str) -> Tests:
    return _IN_EXILE, said.SetAside(state) if state in ("plotted", "adventure") else Quality(state)


phrase("veil", f"<{'|'.join(_VEILS)}>", _veiled)
phrase("nominal", "{veil} {nominal}", _before, cost=-1)
phrase("standing", "{veil}")
phrase("standing", "(face - down|face down) (due to|because of|from) (being|having been) {veil}")
phrase(
    "standing",
    "(face - down|face down) (as|with|via) a <morph|manifest|disguise|cloak>",
    lambda way: (_FACE_DOWN, said.Veiled(way)),
)
phrase("posture", "(face down|face - down)", (_FACE_DOWN,), cost=3)
phrase("posture", "{veil}", cost=3)

phrase("set_aside", "<suspended|foretold|plotted>", _set_aside)
phrase("set_aside", "(exiled on|on|[off] in exile on) (a|its) adventure", _set_aside("adventure"))
phrase(
    "nominal",
    "<suspended|foretold|plotted> {nominal}",
    lambda state, noun: card_in(noun) and _before(_set_aside(state), noun),
    cost=-1,
)
phrase("standing", "{set_aside} [in exile]", cost=-1)
phrase("posture", "{set_aside} [in exile]", cost=1)

phrase("posture", "(paired|soulbonded|bonded) (with|to) {object}", lambda other: (said.PairedWith(other),), cost=-1)
phrase("posture", "goaded by {player}", lambda who: (said.GoadedBy(who),))
phrase("standing", "a suspect", (Quality("suspected"),))
phrase("adjective", "solved", said.Solved())
phrase("mark", "{object} (encoded|ciphered) (on|onto) (it|him|her)", lambda card: (said.Encoded(card),))
phrase("posture", "(encoded|ciphered) with {object}", lambda card: (said.Encoded(card),))

phrase("posture", "[fully] (leveled|levelled) [up] to level {number}", lambda level: (said.Attained(level),))
phrase("adjective", "(fully (leveled|levelled) [up]|max [-] level|maxed out)", said.Attained(None))
phrase("posture", "(at|on) max level", (said.Attained(None),))

phrase("nominal", "(ring [-] bearer|ringbearer)", permanent("creature").that(_BEARER))
phrase("standing", "[also] {possessor} (ring [-] bearer|ringbearer)", lambda who: (_BEARER, said.Whose(who)), cost=-1)
phrase("posture", "as {possessor} (ring [-] bearer|ringbearer)", lambda who: (_BEARER, said.Whose(who)))
phrase(
    "told",
    "the ring have [already] tempted {player} {so_many_times} [already|so far|this game]",
    lambda who, n: (Tempted(who, n),),
    cost=-2,
)
phrase(
    "move",
    "have [already] been tempted [by the ring] {so_many_times} [already|so far|this game]",
    lambda n: (Tempted(DOER, n),),
    cost=-2,
)
phrase("object", "{object} (, |‹ )[(that|which) be] [really] {object} [underneath] [›]", _unveiled, cost=-4)
phrase("object", "{object} (that|which) be [really] {object} [underneath]", _unveiled, cost=-4)
phrase(
    "backstory",
    "(have been|was|were|got) {posture}",
    lambda tests: tests if all(isinstance(it, _DONE_TO_IT) for it in tests) else None,
    cost=-6,
)
phrase("adjective", "(uncrewed|un - crewed|unanimated)", Lacks(said.Animated()))
phrase("adjective", "(unflipped|untransformed)", Lacks(Quality("transformed")))
phrase("adjective", "unsolved", Lacks(said.Solved()))
phrase("standing", "(face up|face - up)", (Lacks(_FACE_DOWN),))
phrase(
    "told",
    "{objects} be (paired|soulbonded) [with each other|together]",
    lambda two: (it := _paired(two)) and (Is(it, ()),),
    cost=-4,
)
phrase("objects", "{objects} [,] [(that|which) be] (paired|soulbonded) [with each other|together]", _paired, cost=-2)
phrase("put_aside", "[that|which] {player} [have|had] <foretold|plotted|suspended>", lambda *told: told)
phrase(
    "particulars",
    f"{{put_aside}} [{BEFORE_THIS_TURN}]",
    lambda told: (said.Whose(told[0]), *_set_aside(told[1])),
    cost=-2,
)
phrase("particulars", "{put_aside} [earlier] this turn", lambda told: _just_set_aside(*told), cost=-10)
phrase(
    "particulars",
    f"(that|which) (went|have gone) on (a|its) adventure [earlier|{BEFORE_THIS_TURN}]",
    _set_aside("adventure"),
)
phrase("particulars", "[that|which] {player} [have|had] {veil}", lambda who, veil: (said.Whose(who), *veil))

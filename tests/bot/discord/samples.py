"""Prepared rulings, so that the bot's tests do not depend on what the engine can play."""

from engine.ruling.ruling import Ambiguity, Board, Branch, LayerRow, Piece, Quote, Ruling, Seat, Step, Unread

QUESTION = "I have a Grizzly Bears with a shield counter. They Lightning Bolt it. Does it die?"
HOSTILE = "@everyone <@1> <@&2> **b** [click](https://example.com) ||spoiler|| `code` <t:1:R>\n# big\n> quote\n1. one"

_BEARS = Piece(name="Grizzly Bears", type_line="Creature — Bear", colors=["G"], size="2/2")
_OTHERS = [
    Piece(name="Invasion of Zendikar", type_line="Battle — Siege", colors=["G"], counters={"defense": 3}),
    Piece(name="Soldier", type_line="Creature — Soldier", colors=["W"], size="1/1", token=True, tapped=True),
    Piece(name="Soldier", type_line="Creature — Soldier", colors=["W"], size="1/1", token=True, tapped=True),
    Piece(name="Rancor", type_line="Enchantment — Aura", colors=["G"], attached_to="Grizzly Bears"),
]
_WALL = Piece(name="Lim-Dûl’s Wall", type_line="Creature — Wall", colors=["U", "B"], size="0/4", damage=2)
_STEPS = [
    Step(text="Lightning Bolt resolves and would deal 3 damage to Grizzly Bears.", rules=["608.2c"]),
    Step(text="The shield counter prevents that damage, and is removed.", rules=["122.1c", "615.1"]),
    Step(text="Grizzly Bears has no damage marked on it, so it is not destroyed.", rules=["704.5g"]),
]

RULED = Ruling(
    status="ruled",
    verdict="No. Grizzly Bears survives: its shield counter prevents the damage.",
    answer="no",
    reading="You control Grizzly Bears with a shield counter on it.\n"
    "Your opponent casts Lightning Bolt targeting Grizzly Bears.\nDoes Grizzly Bears die?",
    situation="bears-shield-bolt",
    assumptions=["nobody responds"],
    steps=_STEPS,
    trace=[Step(text="Your opponent casts Lightning Bolt.", rules=["601.2"]), *_STEPS],
    layers=[LayerRow(effect="Rancor gives +2/+0", layer="7c", why="the only effect in its layer", result="4/2")],
    rules=["122.1c", "704.5g"],
    rulings=[
        Quote(
            card="Disciplined Duelist",
            published_at="2022-04-29",
            comment="One counter stops all the damage of one event, however much there is.",
            step=1,
            summary=True,
        )
    ],
    cards=["Grizzly Bears", "Lightning Bolt"],
    before=Board(
        seats=[
            Seat(name="You", life=20, permanents=[_BEARS.model_copy(update={"counters": {"shield": 1}}), *_OTHERS]),
            Seat(name="Your opponent", life=17, counters={"poison": 2}, permanents=[_WALL]),
        ],
        stack=["Lightning Bolt, targeting Grizzly Bears"],
    ),
    after=Board(
        seats=[
            Seat(name="You", life=20, permanents=[_BEARS, *_OTHERS]),
            Seat(
                name="Your opponent", life=17, counters={"poison": 2}, permanents=[_WALL], graveyard=["Lightning Bolt"]
            ),
        ]
    ),
)

DEPENDS = RULED.model_copy(
    update={
        "status": "depends",
        "verdict": "It depends on which effect you apply first.",
        "answer": None,
        "branches": [
            Branch(
                chooser="you", choice="to apply the shield first", answer="no", verdict="No. It lives.", steps=_STEPS
            ),
            Branch(chooser="you", choice="to double first", answer="yes", verdict="Yes. It dies.", steps=_STEPS[:1]),
        ],
    }
)

DECLINED = Ruling(
    status="not_simulated",
    verdict="I couldn't read “wearing a hat”.",
    unread=[
        Unread(words="wearing a hat", line="My Grizzly Bears is wearing a hat when they Bolt it.", start=20, end=33)
    ],
    cards=["Grizzly Bears"],
    rules=["704.5g"],
    topics=["damage"],
    rulings=[RULED.rulings[0].model_copy(update={"step": None})],
)

AMBIGUOUS_QUESTION = "I control Teysa. Does she trigger?"
AMBIGUOUS = Ruling(
    status="unclear",
    verdict="“Teysa” could be several cards.",
    ambiguities=[Ambiguity(typed="Teysa", start=10, end=15, candidates=["Teysa Karlov", "Teysa, Orzhov Scion"])],
)


def ruling_full_of(text, times=1, status="ruled"):
    """A ruling with `text` wherever text can stand, and `times` of all that there can be several of."""
    piece = Piece(name=text, type_line=text, size=text, counters={text: 10**30}, attached_to=text, note=text)
    pieces = [piece.model_copy(update={"damage": damage}) for damage in range(times)]
    board = Board(seats=[Seat(name=text, life=-1, permanents=pieces, exile=[text])] * times, stack=[text] * times)
    return Ruling(
        status=status,
        verdict=text,
        reading=text,
        suggestion=text,
        assumptions=[text] * times,
        notes=[text],
        topics=[text],
        cards=[text],
        steps=[Step(text=text, rules=["122.1c"])] * times,
        layers=[LayerRow(effect=text, layer=text, why=text, result=text)],
        rulings=[Quote(card=text, published_at=text, comment=text, step=0)],
        branches=[Branch(chooser=text, choice=text, answer=text, verdict=text)] * times,
        unread=[Unread(words=text, line=text * 3, start=len(text), end=2 * len(text), card=text)],
        ambiguities=[Ambiguity(typed=text, start=0, end=1, candidates=[text] * times)] * times,
        before=board,
        after=board.model_copy(update={"stack": []}),
    )

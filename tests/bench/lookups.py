"""Look-ups and autocomplete, on seeded samples of what people type: from one letter to a whole name."""

import random
from functools import partial

from bot.library.library import Library
from tests.bench.figures import Figure, milliseconds, percentile

SAMPLE = 500


def measure(inputs):
    library, chance = Library.open(inputs.settings), random.Random(0)
    names = chance.sample([card.name for card in library.pool()], SAMPLE)
    rules = chance.sample(library.rules.everything(), SAMPLE)
    phrases = [" ".join(rule.text.split()[: chance.randint(1, 12)]) for rule in rules]

    def begun(texts):
        return [text[: chance.randint(1, len(text))] for text in texts]

    trials = {
        "A name with a typo": (library.find, [_with_typo(name, chance) for name in names]),
        "Rules search": (library.rules.look_up, phrases),
        "Autocomplete, cards": (library.names.complete, begun(names)),
        "Autocomplete, rules": (library.rules.complete, begun([*phrases, *(rule.number for rule in rules)])),
    }
    for document in ("mtr", "ipg"):
        titles = begun(section.title for section in library.policy.sections(document) * 5)
        trials[f"Autocomplete, {document.upper()}"] = (partial(library.policy.complete, document), titles)
    for what, (look_up, queries) in trials.items():
        look_up("warming up")
        times = [milliseconds(look_up, query) for query in queries]
        yield Figure(f"{what}, 99th percentile", percentile(times, 99), "ms", 10)


def _with_typo(name, chance):
    place = chance.randrange(len(name))
    return name[:place] + chance.choice(["", "e", name[place] * 2]) + name[place + 1 :]

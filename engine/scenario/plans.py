"""A play that is only planned comes after those that are then told as made."""

import re

from engine.model.node import walk
from engine.scenario.meanings import asks
from engine.scenario.parsing import Told
from engine.scenario.sentences import Sentence
from engine.scenario.statements import Action, InResponse, Use

_PLANS = re.compile(r"(\S+ ){1,2}(plans?|intends?|(is|am|are) (about|going|planning)) to (?!.*\b(but|so|when) )")


def with_plans_put_off(parts: list[Told], sentences: list[Sentence]) -> list[Told]:
    """`parts` are what each sentence came to. A plan that is responded to, or spoken of again, is under way."""
    end = next((at for at, part in enumerate(parts) if asks(part)), len(parts))
    for at, (plan, sentence) in enumerate(zip(parts[: end - 1], sentences, strict=False)):
        deeds, later = [it for it in plan if isinstance(it, Action)], list(walk(tuple(parts[at + 1 : end])))
        if len(deeds) != 1 or not isinstance(use := deeds[0], Use) or not _PLANS.match(sentence.spelt(sentence.tokens)):
            continue
        is_under_way = any(isinstance(it, InResponse) or it == use.what for it in later)
        if not is_under_way and any(isinstance(it, Use) for it in later):
            return [*parts[:at], *parts[at + 1 : end], plan, *parts[end:]]
    return parts

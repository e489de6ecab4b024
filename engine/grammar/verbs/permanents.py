"""Verbs that change the state of permanents."""

from engine.grammar.matcher import phrase
from engine.model.effects.permanents import Attach, Regenerate, Tap, Transform, Untap

phrase("action", "tap {objects}", Tap)
phrase("action", "untap {objects}", Untap)
phrase("action", "attach {objects} to {object}", Attach)
phrase("action", "transform {objects}", Transform)
phrase("action", "regenerate {objects}", Regenerate)

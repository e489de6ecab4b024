"""What Auras and Equipment can be attached to (301.5, 303.4)."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import fits
from engine.game.objects import GameObject, Player, Thing
from engine.game.reading.references import candidates
from engine.game.rule_changes import prohibition
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.terms import Filter
from engine.model.zones import Zone


def enchant_filters(aura: GameObject) -> list[Filter]:
    return [keyword.detail for keyword in aura.keywords("enchant") if isinstance(keyword.detail, Filter)]


def can_attach(attachment: GameObject, host: Thing, as_if_a_creature: bool = False) -> bool:
    if host is attachment or not (host.in_game if isinstance(host, Player) else host.exists):
        return False
    if attachment.is_a("creature") and not attachment.has("reconfigure") or attachment.is_a("battle"):
        return False
    if attachment.is_a("aura"):
        # 303.4c: one that has lost its enchant ability stays where it is.
        wanted, is_excused = enchant_filters(attachment), attachment.base.unknown or attachment.attached_to is host
        suits = all(fits(it, host, Context.of(attachment)) for it in wanted) and bool(wanted or is_excused)
    else:
        kind = "creature" if attachment.is_a("equipment") else "land" if attachment.is_a("fortification") else None
        suits = bool(
            kind
            and isinstance(host, GameObject)
            and host.zone is Zone.BATTLEFIELD
            and (as_if_a_creature or host.is_a(kind))
        )
    return suits and not prohibition(attachment.game, Event(Kind.ATTACH, attachment, other=host))


def why_it_falls_off(attachment: GameObject) -> tuple[str, tuple[Citation, ...]]:
    """What is wrong with where it is attached, and the rule of any keyword that is to blame."""
    host = attachment.attached_to
    if host is None:
        return f"{attachment} is attached to nothing", ()
    if not (host.in_game if isinstance(host, Player) else host.exists):
        return f"{attachment} was attached to {host}, which is gone", ()
    if barring := prohibition(attachment.game, Event(Kind.ATTACH, attachment, other=host)):
        return f"{attachment} can't be attached to {host}, because of {barring}", barring.rules
    if attachment.is_a("creature") and not attachment.has("reconfigure"):
        return f"{attachment} is a creature now, and so can't be attached to anything", ()
    verb = "enchant" if attachment.is_a("aura") else "be attached to"
    return f"{attachment} is on {host}, which is no longer something that it can {verb}", ()


def choose_host(entering: Event) -> bool:
    """303.4f, 303.4g: an Aura that enters uncast is attached without targeting. False if it can't enter at all."""
    aura = entering.result
    assert aura
    game = aura.game
    if "aura" not in aura.traits.types or not (wanted := enchant_filters(aura)):
        return True
    context = Context.of(aura)
    said = aura.attached_to
    hosts = [host for host in ([said] if said else candidates(wanted[0], context)) if can_attach(aura, host)]
    if not hosts:
        game.miss(entering.but(), f"{aura} has nothing that it can enchant, so it does not enter.", Rule.AURA_STAYS)
        return False
    if not said:
        aura.attached_to = host = game.pick(context, hosts)[0]
        game.note(
            f"{aura} was not cast, so it is put on {host} without targeting.", Rule.AURA_ENTERS, about=[aura, host]
        )
    return True

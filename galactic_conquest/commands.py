"""All that an empire can say. Each of the five actions takes one order."""

from typing import TypeAlias

from msgspec import Struct

from galactic_conquest.galaxy import Galaxy, Hex


class Expand(Struct, frozen=True, tag=True, gc=False):
    """Claim an empty hex next to one of mine."""

    target: Hex


class Reinforce(Struct, frozen=True, tag=True, gc=False):
    """Buy strength for a hex of mine."""

    target: Hex
    squadrons: int = 1


class Fortify(Struct, frozen=True, tag=True, gc=False):
    """Build a starbase on a hex of mine."""

    target: Hex


class Attack(Struct, frozen=True, tag=True, gc=False):
    """Send my fleet on `source`, or half of it, against the enemy hex next to it."""

    source: Hex
    target: Hex
    half: bool = False


class Move(Struct, frozen=True, tag=True, gc=False):
    """Send my fleet on `source`, or half of it, through my own space."""

    source: Hex
    target: Hex
    half: bool = False


class EndTurn(Struct, frozen=True, tag=True, gc=False):
    """In turns, gives up the orders that are left. In real time it does nothing: they keep."""


class Undo(Struct, frozen=True, tag=True, gc=False):
    """In turns, takes back a person's last order, unless it rolled dice or lifted fog."""


Action: TypeAlias = Expand | Reinforce | Fortify | Attack | Move
Command: TypeAlias = Action | EndTurn | Undo


def source_of(action: Action) -> Hex | None:
    return action.source if isinstance(action, Attack | Move) else None


def caption(galaxy: Galaxy, command: Command) -> str:
    """A command in a few words, such as "Attack C4 from C3"."""
    match command:
        case Expand(target):
            return f"Expand to {galaxy.name(target)}"
        case Reinforce(target, squadrons):
            return f"Reinforce {galaxy.name(target)}" + (f" ×{squadrons}" if squadrons > 1 else "")
        case Fortify(target):
            return f"Build a starbase on {galaxy.name(target)}"
        case Attack(source, target, half):
            return f"Attack {galaxy.name(target)} {'with half of' if half else 'from'} {galaxy.name(source)}"
        case Move(source, target, half):
            return f"Move {'half of ' * half}{galaxy.name(source)} to {galaxy.name(target)}"
    return "End the turn" if isinstance(command, EndTurn) else "Undo"

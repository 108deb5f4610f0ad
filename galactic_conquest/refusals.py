"""Why an action is not allowed. No reason depends on anything that the empire cannot see."""

from galactic_conquest.combat import fleet
from galactic_conquest.commands import Action, Attack, Expand, Fortify, Move, Reinforce
from galactic_conquest.galaxy import SHIPYARDS, Hex
from galactic_conquest.position import MAX_STRENGTH, NOBODY, Position
from galactic_conquest.routes import length, reach, route

TOO_FULL = f"A hex holds at most {MAX_STRENGTH} strength."
CUT_OFF = "That hex is cut off from your HQ, so nothing can be built there."


def price(position: Position, action: Action) -> int:
    """The energy that an action costs."""
    if isinstance(action, Expand):
        return position.options.expand_cost
    if isinstance(action, Fortify):
        return position.options.starbase_cost
    return position.options.reinforce_cost * action.squadrons if isinstance(action, Reinforce) else 0


def can_build(position: Position, here: Hex) -> bool:
    return not position.options.shipyards or position.galaxy.sectors[here] in SHIPYARDS


def refusal(position: Position, seat: int, action: Action) -> str | None:
    """The reason in a sentence, or None if the action is legal."""
    empire, galaxy = position.empires[seat], position.galaxy
    if not empire.alive:
        return "Your empire is out of the match."
    if empire.orders < 1:
        return "You have no orders left."
    if action.target not in galaxy.hexes:
        return "That hex is off the map."
    if galaxy.sectors[action.target] == "black_hole":
        return "Nothing can enter a black hole."
    match action:
        case Expand():
            reason = _against_expanding(position, seat, action)
        case Reinforce():
            reason = _against_reinforcing(position, seat, action)
        case Fortify():
            reason = _against_fortifying(position, seat, action)
        case Attack():
            reason = _against_fleet(position, seat, action) or _against_attacking(position, seat, action)
        case Move():
            reason = _against_fleet(position, seat, action) or _against_moving(position, seat, action)
    if reason is None and (cost := price(position, action)) > empire.energy:
        return f"That costs {cost} energy, and you have {empire.energy}."
    return reason


def _against_expanding(position: Position, seat: int, action: Expand) -> str | None:
    if position.owner[action.target] == seat:
        return "That hex is already yours."
    beside = [here for here in position.galaxy.neighbours[action.target] if position.owner[here] == seat]
    if not beside:
        return "You can expand only next to a hex of yours."
    if position.cut_off(seat).issuperset(beside):
        return "You cannot expand from hexes that are cut off from your HQ."
    return None if position.owner[action.target] == NOBODY else "An enemy holds that hex. Attack it."


def _against_reinforcing(position: Position, seat: int, action: Reinforce) -> str | None:
    options = position.options
    if position.owner[action.target] != seat:
        return "You can reinforce only a hex of yours."
    if not can_build(position, action.target):
        return "Fleets are built only at an HQ or a planet."
    if position.is_cut_off(action.target):
        return CUT_OFF
    if not 1 <= action.squadrons <= options.squadrons:
        return f"One order buys at least 1 squadron and at most {options.squadrons}."
    added = action.squadrons * options.reinforce_strength
    return TOO_FULL if position.strength[action.target] + added > MAX_STRENGTH else None


def _against_fortifying(position: Position, seat: int, action: Fortify) -> str | None:
    if not position.options.starbase_defence:
        return "Under these rules there are no starbases."
    if position.owner[action.target] != seat:
        return "You can build a starbase only on a hex of yours."
    if position.galaxy.sectors[action.target] in SHIPYARDS:
        return "A starbase cannot be built on an HQ or a planet."
    if position.is_guarded(action.target):
        return "A starbase of yours guards that hex already."
    return CUT_OFF if position.is_cut_off(action.target) else None


def _against_fleet(position: Position, seat: int, action: Attack | Move) -> str | None:
    if action.source not in position.galaxy.hexes or position.owner[action.source] != seat:
        return "A fleet sets out from a hex of yours."
    if not position.strength[action.source]:
        return "There is no fleet on that hex."
    return None if fleet(position, action) else "A fleet of 1 cannot be split."


def _against_attacking(position: Position, seat: int, action: Attack) -> str | None:
    if action.half and not position.options.fleets_leave:
        return "Under these rules the whole fleet attacks."
    if action.target not in position.galaxy.neighbours[action.source]:
        return "A fleet can attack only a hex next to it."
    if not position.is_enemy(seat, action.target):
        return "No enemy holds that hex."
    if action.source in position.blockaded(seat) and action.target not in position.starbases:
        return "An enemy starbase next to this fleet stops it passing. Attack the starbase first."
    return None


def _against_moving(position: Position, seat: int, action: Move) -> str | None:
    if not position.options.move_range:
        return "Under these rules fleets do not move."
    if action.target == action.source:
        return "The fleet is already there."
    if position.owner[action.target] != seat:
        return "A fleet can move only to a hex of yours."
    if action.target not in reach(position, action.source):
        path = route(position, action.source, action.target)
        if not path:
            return "No way leads there through your own space" + (
                ", clear of enemy starbases." if position.blockaded(seat) else "."
            )
        needed = length(position.galaxy, path)
        return f"That takes {needed} range, and a fleet has {position.options.move_range}."
    return TOO_FULL if position.strength[action.target] + fleet(position, action) > MAX_STRENGTH else None

"""An action on a position gives a new position and a response, or a refusal with its reason.

Nothing here knows of time. `__init__.py` runs these rules in real time or in turns.
"""

from typing import Any

from msgspec import Struct

from common.sim.dice import Dice
from galactic_conquest import combat
from galactic_conquest.commands import Action, Attack, Expand, Move, Reinforce, source_of
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import NOBODY, Empire, Position
from galactic_conquest.refusals import price, refusal
from galactic_conquest.reports import Report
from galactic_conquest.routes import route


class Refusal(Struct, frozen=True):
    reason: str


def act(position: Position, seat: int, action: Action, dice: Dice) -> tuple[Position, list[Report]] | Refusal:
    """Only a legal attack draws from `dice`."""
    if reason := refusal(position, seat, action):
        return Refusal(reason)
    roll, won = None, True
    if isinstance(action, Attack):
        roll = combat.roll_dice(dice)
        won = combat.wins(combat.lead(position, seat, combat.fleet(position, action), action.target), roll)
    after = result(position, seat, action, won)
    return after, _response(position, after, seat, action, roll)


def result(position: Position, seat: int, action: Action, won: bool = True) -> Position:
    """The position after a legal action. A search calls it once for each way that the dice can fall."""
    options, target = position.options, action.target
    owner, strength, empires = bytearray(position.owner), bytearray(position.strength), list(position.empires)
    me = empires[seat]
    empires[seat] = Empire(me.energy - price(position, action), me.orders - 1, me.handicap)
    if isinstance(action, Expand):
        owner[target], strength[target] = seat, 1
    elif isinstance(action, Reinforce):
        strength[target] += action.squadrons * options.reinforce_strength
    elif isinstance(action, Move):
        fleet = combat.fleet(position, action)
        strength[action.source] -= fleet
        strength[target] += fleet
    elif not won:
        strength[action.source] = max(1, strength[action.source] - 1)
    else:
        fleet = combat.fleet(position, action)
        if combat.is_capital(position, target):
            loser = owner[target]
            empires[loser] = Empire(0, 0, empires[loser].handicap, alive=False)
            for here in position.hexes_of(loser):
                owner[here], strength[here] = NOBODY, 0
        owner[target], strength[target] = seat, combat.survivors(position, fleet, target)
        if options.fleets_leave:
            strength[action.source] -= fleet
    return Position(position.galaxy, options, bytes(owner), bytes(strength), tuple(empires))


def income(position: Position, seat: int) -> int:
    return combat.boosted(position.economy(seat), position.empires[seat].handicap.income_bonus)


def paid(position: Position, seat: int) -> Position:
    """The position after an empire's income arrives."""
    energy = position.empires[seat].energy + income(position, seat)
    return position.with_empire(seat, energy=min(energy, position.options.energy_cap))


def _response(
    before: Position, after: Position, seat: int, action: Action, roll: combat.Roll | None
) -> list[Report]:
    seats, target = range(len(before.empires)), action.target

    def witnesses(here: Hex | None) -> tuple[int, ...]:
        return tuple(other for other in seats if here in before.visible_to(other))

    source, centre = source_of(action), before.galaxy.centre(target)
    ends: dict[str, Any] = {"sees_source": witnesses(source), "sees_target": witnesses(target)}
    ends |= {"source": source, "target": target}
    match action:
        case Expand():
            return [Report("expand", seat, *centre, **ends)]
        case Reinforce():
            return [
                Report("reinforce", seat, *centre, after.strength[target] - before.strength[target], **ends)
            ]
        case Move():
            path = route(before, action.source, target)
            return [Report("move", seat, *centre, combat.fleet(before, action), path=path, **ends)]
    defender = before.owner[target]
    battle = Report(
        "capture" if after.owner[target] == seat else "repelled",
        seat,
        *centre,
        combat.fleet(before, action),
        defender=defender,
        defence=combat.defence(before, target),
        flank=combat.flank(before, seat, target),
        combat_bonus=before.empires[seat].handicap.combat_bonus,
        roll=roll,
        odds=combat.odds(before, seat, action),
        **ends,
    )
    if after.empires[defender].alive:
        return [battle]
    return [
        battle,
        Report("knockout", seat, *centre, target=target, defender=defender, sees_target=(*seats,)),
    ]

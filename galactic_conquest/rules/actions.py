"""An action on a position gives a new position and a response, or a refusal with its reason.

Nothing here knows of time. `__init__.py` runs these rules in real time or in turns.
"""

from typing import Any

from msgspec import Struct, structs

from common.sim.dice import Dice
from galactic_conquest import combat
from galactic_conquest.commands import Action, Attack, Expand, Fortify, Move, Reinforce, source_of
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
        won = combat.wins(combat.lead_of(position, seat, action), roll)
    after = result(position, seat, action, won)
    return after, _response(position, after, seat, action, roll)


def result(position: Position, seat: int, action: Action, won: bool = True) -> Position:
    """The position after a legal action. A search calls it once for each way that the dice can fall."""
    options, target = position.options, action.target
    owner, strength, empires = bytearray(position.owner), bytearray(position.strength), list(position.empires)
    me, starbases = empires[seat], position.starbases
    empires[seat] = Empire(me.energy - price(position, action), me.orders - 1, me.handicap)
    if isinstance(action, Expand):
        owner[target], strength[target] = seat, 1
    elif isinstance(action, Reinforce):
        strength[target] += action.squadrons * options.reinforce_strength
    elif isinstance(action, Fortify):
        starbases = tuple(sorted((*starbases, target)))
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
        if escape := combat.retreat(position, action):
            refuge, arriving = escape
            strength[refuge] += arriving
        owner[target], strength[target] = seat, combat.survivors(position, fleet, target)
        # A starbase is destroyed when its hex changes hands.
        starbases = tuple([base for base in starbases if owner[base] == position.owner[base]])
        if options.fleets_leave:
            strength[action.source] -= fleet
    return Position(position.galaxy, options, bytes(owner), bytes(strength), tuple(empires), starbases)


def income(position: Position, seat: int) -> int:
    return combat.boosted(position.economy(seat), position.empires[seat].handicap.income_bonus)


def paid(position: Position, seat: int) -> Position:
    """The position after an empire's income arrives."""
    energy = position.empires[seat].energy + income(position, seat)
    return position.with_empire(seat, energy=min(energy, position.options.energy_cap))


def withering(position: Position, here: Hex) -> int:
    """What the fleet on a hex loses in a round, if it is cut off."""
    return combat.boosted(position.strength[here], position.options.withering)


def withered(position: Position, seat: int) -> tuple[Position, list[Report]]:
    """Once a round each fleet that is cut off shrinks, and the farthest such hex with no fleet is lost."""
    galaxy, cut_off = position.galaxy, sorted(position.cut_off(seat))
    owner, strength = bytearray(position.owner), bytearray(position.strength)

    def report(kind: str, here: Hex, amount: int = 0) -> Report:
        return Report(
            kind, seat, *galaxy.centre(here), amount, target=here, sees_target=_witnesses(position, here)
        )

    reports = []
    if empty := [here for here in cut_off if not strength[here]]:
        farthest = max(empty, key=lambda here: galaxy.distance(here, galaxy.hqs[seat]))
        owner[farthest] = NOBODY
        reports.append(report("abandon", farthest))
    for here in cut_off:
        if loss := withering(position, here):
            strength[here] -= loss
            reports.append(report("wither", here, loss))
    starbases = tuple([base for base in position.starbases if owner[base] != NOBODY])
    after = structs.replace(position, owner=bytes(owner), strength=bytes(strength), starbases=starbases)
    return after, reports


def _witnesses(position: Position, here: Hex | None) -> tuple[int, ...]:
    return tuple(seat for seat in range(len(position.empires)) if here in position.visible_to(seat))


def _response(
    before: Position, after: Position, seat: int, action: Action, roll: combat.Roll | None
) -> list[Report]:
    seats, target = range(len(before.empires)), action.target
    source, centre = source_of(action), before.galaxy.centre(target)
    ends: dict[str, Any] = {
        "sees_source": _witnesses(before, source),
        "sees_target": _witnesses(before, target),
    }
    ends |= {"source": source, "target": target}
    match action:
        case Expand():
            return [Report("expand", seat, *centre, **ends)]
        case Reinforce():
            return [
                Report("reinforce", seat, *centre, after.strength[target] - before.strength[target], **ends)
            ]
        case Fortify():
            return [Report("fortify", seat, *centre, target=target, sees_target=(*seats,))]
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
        supply=before.options.cut_off_attack if before.is_cut_off(action.source) else 1.0,
        roll=roll,
        odds=combat.odds(before, seat, action),
        **ends,
    )
    if battle.kind == "repelled":
        return [battle]
    if not after.empires[defender].alive:
        knockout = Report("knockout", seat, *centre, target=target, defender=defender, sees_target=(*seats,))
        return [battle, knockout]
    return [battle, *_aftermath(before, after, seat, action)]


def _aftermath(before: Position, after: Position, seat: int, attack: Attack) -> list[Report]:
    """What a capture does to the loser: its fleet falls back, and hexes behind may be cut off."""
    galaxy, target = before.galaxy, attack.target
    loser = before.owner[target]
    reports = []
    if escape := combat.retreat(before, attack):
        refuge, arriving = escape
        ends: dict[str, Any] = {"source": target, "target": refuge}
        ends |= {"sees_source": _witnesses(before, target), "sees_target": _witnesses(before, refuge)}
        reports.append(Report("retreat", loser, *galaxy.centre(refuge), arriving, **ends))
    if newly_cut_off := after.cut_off(loser) - before.cut_off(loser):
        # How much lies behind is the loser's secret, unless there is no fog.
        told = (loser,) if before.options.fog else tuple(range(len(before.empires)))
        centre, hexes = galaxy.centre(target), len(newly_cut_off)
        reports.append(Report("cut", seat, *centre, hexes, target=target, defender=loser, sees_target=told))
    return reports

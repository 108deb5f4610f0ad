"""The guided first match. Each step follows from the match so far, so it survives an undo or a rewind."""

from typing import NamedTuple

from galactic_conquest import combat, legal
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position
from galactic_conquest.state import State
from galactic_conquest.ui.pilot import Pilot

FIRST_CLAIMS = 2


class Step(NamedTuple):
    title: str
    words: str
    at: Hex | None = None
    """The hex to point at."""


def step_for(pilot: Pilot, state: State) -> Step:
    seat, view = pilot.seat, pilot.view(state)
    tally, options = state.tallies[seat], view.options
    if state.turn == seat and not view.empires[seat].orders:
        return Step(
            "End your turn", "Your orders are spent. Press End turn, or Undo to take the last one back."
        )
    if tally.expansions < FIRST_CLAIMS and (claim := _richest_claim(view, seat)) is not None:
        if tally.expansions:
            return Step(
                "Grow your income", "Each yellow pip pays 1 energy a round. Claim another hex.", claim
            )
        return Step(
            "Claim a sector",
            "Click the ringed hex, or steer to it and press Enter. "
            f"It costs {options.expand_cost} energy and one order.",
            claim,
        )
    if not tally.reinforcements:
        return _build(pilot, view)
    if not tally.attacks and (attacks := legal.attacks(view, seat)):
        best = max(attacks, key=lambda attack: combat.odds(view, seat, attack))
        if pilot.picked == best.source:
            return Step(
                "Attack",
                "Each enemy in reach shows your exact odds. Click one to roll the dice.",
                best.target,
            )
        return Step("Attack", "An enemy is next to one of your fleets. Click that fleet.", best.source)
    if options.move_range and not tally.moves and (fleets := view.fleets_of(seat)):
        largest = max(fleets, key=view.strength.__getitem__)
        if pilot.picked == largest:
            return Step("Move a fleet", "It can fly to any hex that is lit. Click one nearer the enemy.")
        return Step("Move a fleet", "Fleets fly through your own space. Click your largest.", largest)
    goal = view.galaxy.hqs[view.rivals(seat)[0]] if view.rivals(seat) else None
    if not tally.attacks:
        return Step(
            "Find the enemy", "Claim hexes toward the ringed HQ, and keep your fleets at the front.", goal
        )
    flank = "Two of your hexes beside a target add 1. " * options.flanking
    return Step("Take their HQ", f"{flank}Build one strong fleet, and guard your own HQ.", goal)


def _richest_claim(view: Position, seat: int) -> Hex | None:
    targets = [claim.target for claim in legal.expansions(view, seat)]
    return max(targets, key=view.galaxy.energy.__getitem__, default=None)


def _build(pilot: Pilot, view: Position) -> Step:
    hq, cost = view.galaxy.hqs[pilot.seat], view.options.reinforce_cost
    if view.empires[pilot.seat].energy < cost:
        return Step(
            "Save for a fleet", f"A squadron costs {cost} energy. Your income arrives with each new round."
        )
    if pilot.picked == hq:
        return Step("Build a fleet", "Click it again to build there. The label shows the price.", hq)
    where = "at your HQ and your planets" if view.options.shipyards else "on any hex of yours"
    return Step("Build a fleet", f"Fleets are built {where}. Click your HQ.", hq)

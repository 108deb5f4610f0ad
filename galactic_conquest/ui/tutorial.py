"""The guide to a first plain match. Each step follows from the match so far, so it survives a rewind."""

from functools import lru_cache
from typing import NamedTuple

from common.ui.input.keymap import BINDINGS
from galactic_conquest import combat, legal
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.commands import Attack
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position
from galactic_conquest.state import State, Tally
from galactic_conquest.ui.controls import Controls

FIRST_CLAIMS = 2
FIRST_FLEET = 8
"""In squadrons."""
LAST_ATTACK = 4
"""After this many attacks the tutorial has nothing more to say."""


class Step(NamedTuple):
    title: str
    words: str
    at: Hex | None = None
    """The hex to point at."""


def is_waiting(controls: Controls, state: State) -> bool:
    """In real time the clock stands until a newcomer's first order, so that they can read in peace."""
    untouched = state.tallies[controls.seat] == Tally() and not any(state.queued)
    return state.turn is None and untouched and bool(legal.actions(controls.view(state), controls.seat))


def step_for(controls: Controls, state: State) -> Step | None:
    seat, view = controls.seat, controls.view(state)
    tally, options = state.tallies[seat], view.options
    if controls.threat is not None and (state.turn != seat or view.empires[seat].orders):
        return _defend(controls, view, controls.threat)
    if tally.attacks >= LAST_ATTACK:
        return None
    if state.turn == seat and not view.empires[seat].orders:
        return Step(
            "End your turn", "Your orders are spent. End the turn, and your income arrives with the next."
        )
    if _should_grow(view, seat, tally) and (claim := richest_claim(view, seat)) is not None:
        return claim_step(controls, state, claim)
    if not tally.attacks and (attacks := legal.attacks(view, seat)):
        return attack_step(controls, max(attacks, key=lambda attack: combat.odds(view, seat, attack)))
    if not tally.reinforcements:
        return _build(controls, view)
    if options.move_range and not tally.moves and (fleets := view.fleets_of(seat)):
        return _move(controls, max(fleets, key=view.strength.__getitem__))
    goal = next((view.galaxy.hqs[rival] for rival in view.rivals(seat)), None)
    if not tally.attacks:
        return Step(
            "Find the enemy", "Claim hexes toward the ringed HQ, and keep a fleet at the front.", goal
        )
    armour = f"An HQ adds {options.hq_defence} to its defender. " * bool(options.hq_defence)
    return Step("Take their HQ", f"{armour}Build one strong fleet, and guard your own HQ.", goal)


def claim_step(controls: Controls, state: State, claim: Hex) -> Step:
    view = controls.view(state)
    pays = view.galaxy.energy[claim]
    worth = (
        f"It pays {pays} a round: one for each yellow pip."
        if pays
        else "It pays nothing, but opens the way to one that does."
    )
    if state.tallies[controls.seat].expansions:
        refill = " Orders refill one by one, at the top." * (state.turn is None)
        return Step("Grow your income", f"Claim the ringed hex. {worth}{refill}", claim)
    how = (
        "Steer to the ringed hex and press [pad A]"
        if controls.on_pad
        else "Click the ringed hex, or use [arrows] and [Enter]"
    )
    wait = " The clock waits for you." * is_waiting(controls, state)
    price = f"It costs {view.options.expand_cost} energy and one order."
    return Step("Claim a sector", f"{BINDINGS.hint(how)}. {price} {worth}{wait}", claim)


def _should_grow(view: Position, seat: int, tally: Tally) -> bool:
    """Income comes before fleets, until a rival is in sight or there is more energy than claims can use."""
    is_rich = view.empires[seat].energy >= FIRST_FLEET * view.options.reinforce_cost
    at_peace = not (view.options.fog and view.enemies_of(seat)) and not legal.attacks(view, seat)
    return tally.expansions < FIRST_CLAIMS or (at_peace and not is_rich and not tally.reinforcements)


def _defend(controls: Controls, view: Position, threat: Hex) -> Step:
    hq = view.galaxy.hqs[controls.seat]
    danger = f"The fleet of {view.strength[threat]} on {view.galaxy.name(threat)} could beat its defence"
    return Step("Defend your HQ", f"{danger} of {combat.defence(view, hq)}. Pick the HQ twice to build.", hq)


def attack_step(controls: Controls, best: Attack) -> Step:
    if controls.picked == best.source:
        return Step(
            "Attack", "Each enemy in reach shows your exact odds. Pick one to roll the dice.", best.target
        )
    return Step("Attack", "An enemy is next to one of your fleets. Pick that fleet.", best.source)


def _move(controls: Controls, largest: Hex) -> Step:
    if controls.picked == largest:
        return Step("Move a fleet", "It can fly to any hex of yours that is lit. Pick one nearer the enemy.")
    return Step("Move a fleet", "Fleets fly through your own space. Pick your largest.", largest)


@lru_cache(maxsize=2)
def richest_claim(view: Position, seat: int) -> Hex | None:
    """The hex that pays most or, of equals, the one with the most energy near it."""
    galaxy = view.galaxy

    def promise(here: Hex) -> tuple[float, float]:
        steps = steps_from(galaxy, here)
        unclaimed = [there for there in galaxy.hexes if there != here and view.looks_empty(there)]
        return galaxy.energy[here], max(
            (galaxy.energy[there] / steps[there] for there in unclaimed), default=0
        )

    return max((claim.target for claim in legal.expansions(view, seat)), key=promise, default=None)


def _build(controls: Controls, view: Position) -> Step:
    hq, cost = view.galaxy.hqs[controls.seat], view.options.reinforce_cost
    if view.empires[controls.seat].energy < cost:
        return Step(
            "Save for a fleet", f"A squadron costs {cost} energy. Your income arrives with each new round."
        )
    if controls.picked == hq:
        return Step("Build a fleet", "Pick it again to build there. The label shows the price.", hq)
    where = "at your HQ and your planets" if view.options.shipyards else "on any hex of yours"
    return Step("Build a fleet", f"Fleets are built {where}. Pick your HQ.", hq)

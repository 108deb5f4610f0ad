"""Lesson 12: add a rung to the ladder, give it a personality, and teach it about fog.

Watch it:  glassbox play galactic lesson12.py tactician:easy --xray
Check it:  glassbox check 12 lesson12.py
"""

from typing import Literal

from common.ai.clusters import k_means
from common.ai.ladder import first_that_applies
from common.ai.steering import distance
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Command, EndTurn
from galactic_conquest.position import NOBODY
from galactic_conquest.view import View

Personality = Literal["aggressive", "defensive", "adaptive"]  # the Tune panel offers these words


def decide(view: View, why: Why, personality: Personality = "adaptive") -> Command:
    """Goes down a ladder of behaviours, and does the first that applies.

    personality: Its temper.
    """
    # Step 2: put "defend" on the ladder. A lambda waits, so a rung runs only when its turn comes.
    ladder = {
        "attack": lambda: attack(view, personality),
        "expand": lambda: expand(view),
        "build": lambda: build(view),
        "march": lambda: march(view, why),
    }
    action = first_that_applies(ladder, why)
    if action is None:
        why.say("No behaviour applies.")
        return EndTurn()
    why.say(f"{label(view, action)}.")
    return action


def defend(view: View) -> Action | None:
    """Reinforces the HQ while it is in danger."""
    position = view.position
    # Step 1: it is in danger only if one of position.enemies_of(view.seat) is within 2 hexes of the HQ,
    # by position.galaxy.distance(enemy, view.hq), and has more position.strength than the HQ.
    in_danger = True
    for order in legal.reinforcements(position, view.seat):
        if in_danger and order.target == view.hq:
            return order
    return None


def attack(view: View, personality: Personality) -> Action | None:
    """Makes the first attack whose odds are good enough."""
    # Step 3: aggressive takes odds of 0.5, and defensive only 1.
    # Adaptive is defensive until view.attacked is True, and then aggressive.
    least_odds = 1.0
    for order in legal.attacks(view.position, view.seat, halves=False):
        if odds(view.position, view.seat, order) >= least_odds:
            return order
    return None


def expand(view: View) -> Action | None:
    """Takes the richest free sector."""
    energy = view.position.galaxy.energy
    orders = legal.expansions(view.position, view.seat)
    return max(orders, key=lambda order: energy[order.target], default=None)


def build(view: View) -> Action | None:
    """Reinforces, once it can pay for three squadrons."""
    for order in legal.reinforcements(view.position, view.seat):
        if order.squadrons >= 3:
            return order
    return None


def march(view: View, why: Why) -> Action | None:
    """Moves the largest fleet toward the nearest cluster of enemies."""
    position = view.position
    centre = position.galaxy.centre
    # Step 4: a hex under the fog has the owner HIDDEN, which is neither me nor NOBODY.
    places = [here for here in position.galaxy.hexes if position.owner[here] not in (view.seat, NOBODY)]
    groups = k_means(places, 3, centre, why=why)
    fleets = position.fleets_of(view.seat)
    if not fleets or not groups:
        return None
    fleet = max(fleets, key=lambda here: position.strength[here])
    nearest = min(groups, key=lambda group: distance(group.centre, centre(fleet)))

    def gap(here: int) -> float:
        return distance(centre(here), nearest.centre)

    moves = legal.moves(position, fleet, halves=False)
    nearer = [move for move in moves if gap(move.target) < gap(fleet)]
    return min(nearer, key=lambda move: gap(move.target), default=None)


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=12)

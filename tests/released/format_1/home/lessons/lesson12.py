"""Lesson 12: add a rung to the ladder, give it a personality, and teach it about fog.

Watch it:  glassbox play galactic lesson12.py tactician:easy --xray
Check it:  glassbox check 12 lesson12.py
"""

from typing import Annotated, Literal

from common.ai.clusters import k_means
from common.ai.ladder import first_that_applies
from common.ai.steering import distance
from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Command, EndTurn
from galactic_conquest.position import NOBODY
from galactic_conquest.view import View


class MyParams(Params, frozen=True):
    personality: Annotated[Literal["aggressive", "defensive", "adaptive"], Param("Its temper.")] = "adaptive"


class MyBrain(Brain[View, Command]):
    """Goes down a ladder of behaviours, and does the first that applies."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view, self.position, self.me, self.why = view, view.position, view.seat, why
        # Step 2: put "defend" on the ladder.
        ladder = {"defend": self.defend, "attack": self.attack, "expand": self.expand, "build": self.build, "march": self.march}
        action = first_that_applies(ladder, why)
        if why:
            why.say(f"{label(view, action)}." if action else "No behaviour applies.")
        return [action or EndTurn()]

    def defend(self) -> Action | None:
        position, hq = self.position, self.view.hq
        rescue = next(
            (order for order in legal.reinforcements(position, self.me) if order.target == hq), None
        )
        # Step 1: it is in danger only if one of position.enemies_of(self.me) is within 2 hexes of the HQ,
        # by position.galaxy.distance(enemy, hq), and has more position.strength than the HQ.
        in_danger = False
        for enemy in position.enemies_of(self.me):
            if position.galaxy.distance(enemy, hq) <= 2 and position.strength[enemy] > position.strength[hq]:
                in_danger = True
        return rescue if in_danger else None

    def attack(self) -> Action | None:
        # Step 3: aggressive takes odds of 0.5, and defensive only 1. Adaptive is defensive until
        # self.view.attacked is True, and then aggressive. The choice is in self.params.personality.
        temper = self.params.personality
        least_odds = 0.5 if temper == "aggressive" or (temper == "adaptive" and self.view.attacked) else 1.0
        attacks = legal.attacks(self.position, self.me, halves=False)
        return next(
            (attack for attack in attacks if odds(self.position, self.me, attack) >= least_odds), None
        )

    def expand(self) -> Action | None:
        energy = self.position.galaxy.energy
        return max(legal.expansions(self.position, self.me), key=lambda o: energy[o.target], default=None)

    def build(self) -> Action | None:
        return next((o for o in legal.reinforcements(self.position, self.me) if o.squadrons >= 3), None)

    def march(self) -> Action | None:
        """Moves the largest fleet toward the nearest cluster of enemies."""
        position, centre = self.position, self.position.galaxy.centre
        # Step 4: a hex under the fog has the owner HIDDEN, which is neither me nor NOBODY.
        places = position.enemies_of(self.me)
        groups = k_means(places, 3, centre, why=self.why)
        fleet = max(position.fleets_of(self.me), key=lambda here: position.strength[here], default=None)
        if fleet is None or not groups:
            return None
        goal = min((group.centre for group in groups), key=lambda point: distance(point, centre(fleet)))

        def gap(here: int) -> float:
            return distance(centre(here), goal)

        nearer = [
            move for move in legal.moves(position, fleet, halves=False) if gap(move.target) < gap(fleet)
        ]
        return min(nearer, key=lambda move: gap(move.target), default=None)

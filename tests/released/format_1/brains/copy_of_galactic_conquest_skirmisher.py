"""Utility and an influence map: every fleet goes for the best fight that it can find."""

from typing import Annotated

from common.ai.influence import linear
from common.sim.brain import Brain
from common.sim.params import Limits, Param
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick, show_map
from galactic_conquest.ai.terrain import enemy_hqs, steps_from_nearest, steps_to_enemy_hq
from galactic_conquest.combat import defence, fleet, is_capital, lead, odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Move, Reinforce
from galactic_conquest.view import View

AT_AN_ENEMY = 100.0


class SkirmisherParams(Limits, frozen=True, kw_only=True):
    noise: Annotated[float, Param("Up to this much is added to each utility at random.", 0, 2, telling=True)]
    attack: Annotated[float, Param("The utility of an attack.", 0, 2, telling=True)]
    approach: Annotated[float, Param("The utility of a move that allows an attack next.", 0, 2)]
    move: Annotated[float, Param("The utility of any other move.", 0, 2)]
    expand: Annotated[float, Param("The utility of an expansion.", 0, 2, telling=True)]
    reinforce: Annotated[float, Param("The utility of each energy spent on a reinforcement.", 0, 0.2)]
    hurt: Annotated[float, Param("Added for a target that is weak beside its attacker.", 0, 2)]
    dangerous: Annotated[float, Param("Added for each strength of a target that it can beat.", 0, 0.5)]
    risk: Annotated[float, Param("Taken off an attack, times its chance of failing.", 0, 5)]
    riches: Annotated[float, Param("Added for each energy that the target sector pays.", 0, 1)]
    hq: Annotated[float, Param("Added for an attack on an HQ, times its odds.", 0, 10, label="HQ")]
    drive: Annotated[float, Param("Added for each strength that gets a step nearer a rival's HQ.", 0, 0.2)]
    pull: Annotated[float, Param("Added for a climb from the foot of the influence map to its top.", 0, 2)]
    reach: Annotated[
        int, Param("An enemy's influence falls to 0 this far away.", 1, 30, "hexes", telling=True)
    ]


class Skirmisher(Brain[View, Command]):
    """Picks the best fight for each fleet, and follows an influence map to the enemy when there is none."""

    params: SkirmisherParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, seat = view.position, view.seat
        self.view, self.influence = view, enemy_influence(view, self.params.reach)
        self.to_hq = steps_to_enemy_hq(position, seat)
        options: list[Action] = [
            *(
                attack
                for attack in legal.attacks(position, seat, halves=False)
                if odds(position, seat, attack)
            ),
            *legal.expansions(position, seat),
            *legal.reinforcements(position, seat),
            *self.advances(),
        ]
        best = pick(view, options, self.utility, self.params.noise, self.dice, why)
        if why:
            why.say(
                f"{label(view, best)} has the highest utility." if best else "No fleet has anything to do."
            )
            show_map(why, "Influence", position.galaxy, dict(enumerate(self.influence)))
        return [best or EndTurn()]

    def advances(self) -> list[Move]:
        """Each fleet with no fight at hand may move to one, or else uphill."""
        position, seat, influence = self.view.position, self.view.seat, self.influence
        return [
            move
            for source in position.fleets_of(seat)
            if not self.has_fight(source, position.strength[source])
            for move in legal.moves(position, source, halves=False)
            if influence[move.target] > influence[source] or self.allows_attack(move)
        ]

    def has_fight(self, here: int, strength: int) -> bool:
        """Whether a fleet here would be at least level with an enemy next to it."""
        position, seat = self.view.position, self.view.seat
        return any(
            lead(position, seat, strength, there) >= 0 for there in position.enemies_next_to(seat, here)
        )

    def allows_attack(self, move: Move) -> bool:
        strength = self.view.position.strength
        return self.has_fight(move.target, strength[move.source] + strength[move.target])

    def utility(self, action: Action) -> dict[str, float]:
        params, position, target = self.params, self.view.position, action.target
        riches = params.riches * position.galaxy.energy[target]
        height = params.pull * self.influence[target] / AT_AN_ENEMY
        match action:
            case Expand():
                return {"expand": params.expand, "riches": riches, "influence": height}
            case Reinforce(_, squadrons):
                spent = squadrons * position.options.reinforce_cost
                return {"reinforce": params.reinforce * spent, "influence": height}
        strength = fleet(position, action)
        drive = params.drive * strength * (self.to_hq[action.source] - self.to_hq[target])
        if isinstance(action, Attack):
            win = odds(position, self.view.seat, action)
            return {
                "attack": params.attack,
                "hurt target": params.hurt * max(0.0, 1 - defence(position, target) / strength),
                "dangerous target": params.dangerous * position.strength[target] * win,
                "risk": -params.risk * (1 - win),
                "riches": riches + params.hq * win * is_capital(position, target),
                "drive": drive,
            }
        kind = {"allows an attack": params.approach} if self.allows_attack(action) else {"move": params.move}
        climb = height - params.pull * self.influence[action.source] / AT_AN_ENEMY
        return kind | {"influence": climb, "drive": drive}


def enemy_influence(view: View, reach: int) -> list[float]:
    """100 on each enemy hex in sight and on each rival's HQ, falling to 0 with the steps from the nearest."""
    position, seat = view.position, view.seat
    nearest = steps_from_nearest(position.galaxy, (*position.enemies_of(seat), *enemy_hqs(position, seat)))
    return [AT_AN_ENEMY * linear(min(steps, reach), reach) for steps in nearest]

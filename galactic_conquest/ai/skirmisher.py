"""Utility and an influence map: every fleet goes for the best fight that it can find."""

from typing import Annotated

from common.ai.influence import linear
from common.sim.brain import Brain
from common.sim.params import Limits, Param
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.logistics import Sites, supply_swing
from galactic_conquest.ai.picking import label, pick, show_map
from galactic_conquest.ai.terrain import enemy_hqs, steps_from_nearest
from galactic_conquest.combat import defence, escaping, fleet, in_battle, is_capital, lead, odds, shelter
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Fortify, Move, Reinforce
from galactic_conquest.view import View

AT_AN_ENEMY = 100.0
TERMS = {
    "attack": "What any attack is worth.",
    "allows an attack": "What a move is worth if the fleet can fight from there.",
    "move": "What any other move is worth.",
    "expand": "What any expansion is worth.",
    "reinforce": "The energy that a reinforcement turns into strength.",
    "riches": "What the sector pays each round. An HQ is worth far more.",
    "influence": "How high the hex is on the influence map, or how far a move climbs it.",
    "drive": "The strength that gets nearer to a rival's HQ, or farther from it.",
    "hurt target": "How weak the target is beside its attacker.",
    "dangerous target": "The enemy strength that would be destroyed. What can retreat does not count.",
    "risk": "The chance that the attack fails.",
    "supply": "The income and strength that it would cut off, or bring back into supply.",
    "shelter": "The defence that the fleet gains or gives up by moving.",
    "starbase": "The riches that a starbase would guard, and the invader that it would stop.",
}
NOTHING_TO_DO = "I wait: no fleet can win a fight or get nearer to one, and I can pay for nothing."


class SkirmisherParams(Limits, frozen=True, kw_only=True):
    noise: Annotated[
        float, Param("Up to this much is added to each utility at random.", low=0, high=2, telling=True)
    ]
    attack: Annotated[float, Param("The utility of an attack.", low=0, high=2, telling=True)]
    approach: Annotated[float, Param("The utility of a move that allows an attack next.", low=0, high=2)]
    move: Annotated[float, Param("The utility of any other move.", low=0, high=2)]
    expand: Annotated[float, Param("The utility of an expansion.", low=0, high=2, telling=True)]
    reinforce: Annotated[
        float, Param("The utility of each energy spent on a reinforcement.", low=0, high=0.2)
    ]
    hurt: Annotated[float, Param("Added for a target that is weak beside its attacker.", low=0, high=2)]
    dangerous: Annotated[
        float, Param("Added for each strength of a target that it can beat.", low=0, high=0.5)
    ]
    risk: Annotated[float, Param("Taken off an attack, times its chance of failing.", low=0, high=5)]
    riches: Annotated[float, Param("Added for each energy that the target sector pays.", low=0, high=1)]
    hq: Annotated[float, Param("Added for an attack on an HQ, times its odds.", low=0, high=10, label="HQ")]
    drive: Annotated[
        float, Param("Added for each strength that gets a step nearer a rival's HQ.", low=0, high=0.2)
    ]
    pull: Annotated[
        float, Param("Added for a climb from the foot of the influence map to its top.", low=0, high=2)
    ]
    supply: Annotated[
        float, Param("Added for each income and strength that it cuts off or rejoins.", low=0, high=0.5)
    ]
    shelter: Annotated[float, Param("Added for each defence that a move gains by shelter.", low=0, high=0.5)]
    starbase: Annotated[
        float,
        Param("A starbase's utility for each of the riches and invaders that it holds.", low=0, high=0.5),
    ]
    reach: Annotated[
        int,
        Param("An enemy's influence falls to 0 this far away.", low=1, high=30, unit="hexes", telling=True),
    ]


class Skirmisher(Brain[View, Command]):
    """Picks the best fight for each fleet, and follows an influence map to the enemy when there is none."""

    params: SkirmisherParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, seat = view.position, view.seat
        self.view = view

        # 1. Two maps: a hill whose top is the enemy, and the steps to what wins the match.
        self.influence = enemy_influence(view, self.params.reach)
        self.to_goal = steps_from_nearest(position.galaxy, goals(view))

        # 2. The orders that make any sense.
        attacks = legal.attacks(position, seat, halves=False)
        options: list[Action] = [attack for attack in attacks if odds(position, seat, attack) > 0]
        options += legal.expansions(position, seat)
        options += legal.reinforcements(position, seat)
        options += self.advances()
        if self.params.starbase > 0:
            self.sites = Sites(position, seat)
            options += self.sites.best(count=1)

        # 3. Each gets a utility, a number for how useful it is, and the highest wins.
        best = pick(
            view,
            options,
            terms=self.utility,
            noise=self.params.noise,
            dice=self.dice,
            why=why,
            meanings=TERMS,
        )
        if why:
            why.say(f"{label(view, best)}: {why.because}." if best else NOTHING_TO_DO)
            show_map(why, "Influence", position.galaxy, dict(enumerate(self.influence)))
        return [best or EndTurn()]

    def advances(self) -> list[Move]:
        """Each fleet with no fight at hand may move to one, or else uphill."""
        position, seat, influence = self.view.position, self.view.seat, self.influence
        found = []
        for source in position.fleets_of(seat):
            if self.has_fight(source, position.strength[source]):
                continue
            for move in legal.moves(position, source, halves=False):
                uphill = influence[move.target] > influence[source]
                if uphill or self.allows_attack(move):
                    found.append(move)
        return found

    def has_fight(self, here: int, strength: int) -> bool:
        """Whether a fleet here would be at least level with an enemy next to it."""
        position, seat = self.view.position, self.view.seat
        power = in_battle(position, here, strength)
        return any(lead(position, seat, power, there) >= 0 for there in legal.targets(position, seat, here))

    def allows_attack(self, move: Move) -> bool:
        strength = self.view.position.strength
        return self.has_fight(move.target, strength[move.source] + strength[move.target])

    def utility(self, action: Action) -> dict[str, float]:
        """The parts that add up to an order's utility."""
        params, position = self.params, self.view.position
        if isinstance(action, Attack):
            return self.attack_utility(action)
        if isinstance(action, Move):
            return self.move_utility(action)
        if isinstance(action, Fortify):
            return {"starbase": params.starbase * self.sites.usefulness(action.target)}
        height = self.height(action.target)
        if isinstance(action, Reinforce):
            spent = action.squadrons * position.options.reinforce_cost
            return {"reinforce": params.reinforce * spent, "influence": height}
        # All that is left is an expansion.
        riches = params.riches * position.galaxy.energy[action.target]
        return {
            "expand": params.expand,
            "riches": riches,
            "influence": height,
            "supply": self.supply(action.target),
        }

    def attack_utility(self, attack: Attack) -> dict[str, float]:
        params, position, target = self.params, self.view.position, attack.target
        win = odds(position, self.view.seat, attack)
        weakness = max(0.0, 1 - defence(position, target) / fleet(position, attack))
        riches = params.riches * position.galaxy.energy[target]
        if is_capital(position, target) or target == self.view.flag:
            riches += params.hq * win
        destroyed = position.strength[target] - escaping(position, attack)
        return {
            "attack": params.attack,
            "hurt target": params.hurt * weakness,
            "dangerous target": params.dangerous * destroyed * win,
            "risk": -params.risk * (1 - win),
            "riches": riches,
            "drive": self.drive(attack),
            "supply": self.supply(target) * win,
        }

    def move_utility(self, move: Move) -> dict[str, float]:
        if self.allows_attack(move):
            terms = {"allows an attack": self.params.approach}
        else:
            terms = {"move": self.params.move}
        terms["influence"] = self.height(move.target) - self.height(move.source)
        terms["drive"] = self.drive(move)
        position = self.view.position
        strength = fleet(position, move)
        gained = shelter(position, move.target, strength) - shelter(position, move.source, strength)
        terms["shelter"] = self.params.shelter * gained
        return terms

    def supply(self, target: int) -> float:
        cut, rejoined = supply_swing(self.view.position, self.view.seat, target)
        return self.params.supply * (cut + rejoined)

    def height(self, here: int) -> float:
        """The utility of being here on the influence map: from 0 at its foot to `pull` at its top."""
        return self.params.pull * self.influence[here] / AT_AN_ENEMY

    def drive(self, order: Attack | Move) -> float:
        """Only taking an HQ ends the war, so large fleets are drawn toward one."""
        steps_nearer = self.to_goal[order.source] - self.to_goal[order.target]
        return self.params.drive * fleet(self.view.position, order) * steps_nearer


def goals(view: View) -> tuple[int, ...]:
    """My rivals' HQs or, in a mission, the flag until it is mine."""
    if view.flag is not None and view.position.owner[view.flag] != view.seat:
        return (view.flag,)
    return enemy_hqs(view.position, view.seat)


def enemy_influence(view: View, reach: int) -> list[float]:
    """100 on each enemy hex in sight and on each goal, falling to 0 with the steps from the nearest."""
    position, seat = view.position, view.seat
    nearest = steps_from_nearest(position.galaxy, (*position.enemies_of(seat), *goals(view)))
    return [AT_AN_ENEMY * linear(min(steps, reach), reach) for steps in nearest]

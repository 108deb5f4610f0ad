"""The classic opponent. It looks no further than one order, and Hard is hard only through handicaps."""

from typing import Annotated

from common.sim.brain import Brain
from common.sim.params import Param
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.logistics import invader_at, supply_swing
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.ai.terrain import steps_to_enemy_hq
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Fortify, Move, Reinforce
from galactic_conquest.options import EmpireLimits
from galactic_conquest.refusals import can_build
from galactic_conquest.view import View

TERMS = {
    "sector energy": "What the sector pays each round.",
    "defender": "The defender's strength, times the strength weight.",
    "base": "What any attack scores, just for being an attack.",
    "expand base": "What any expansion scores.",
    "weak hex": "What it scores for reinforcing a hex with a small fleet.",
    "idle fleet": "A fleet with no enemy next to it is wasted, and the larger it is the more so.",
    "push": "It holds most of the map, so it presses its attacks.",
    "supply": "The income and strength that the attack would cut off, or bring back into supply.",
    "invader": "The strength of the enemy fleet that a starbase here would stand in the way of.",
}
NO_CANDIDATES = "I wait: I can win no attack, pay for nothing that I want, and have no fleet to move up."


class GreedyParams(EmpireLimits, frozen=True, kw_only=True):
    noise: Annotated[
        float, Param("Up to this much is added to each score at random.", low=0, high=10, telling=True)
    ]
    strength_weight: Annotated[
        float,
        Param(
            "Times the defender's strength, in an attack's score. The classic value is +1.",
            low=-3,
            high=3,
            telling=True,
        ),
    ]
    attack_base: Annotated[
        float, Param("Added to the score of every attack.", low=-10, high=20, telling=True)
    ]
    raid_base: Annotated[
        float,
        Param("Added to that base where fleets leave their hex, as under conquest rules.", low=-10, high=99),
    ]
    expand_base: Annotated[
        float, Param("Added to a sector's energy, in an expansion's score.", low=-10, high=20)
    ]
    reinforce_score: Annotated[float, Param("The score for reinforcing a weak hex.", low=-10, high=20)]
    reinforce_below: Annotated[int, Param("A hex is weak under this strength.", low=0, high=99)]
    hq_guard: Annotated[
        int,
        Param(
            "With an enemy next to it, an HQ under this strength comes first.",
            low=0,
            high=99,
            label="HQ guard",
        ),
    ]
    push_above: Annotated[
        float, Param("It pushes once it holds more than this share of the map.", low=0, high=1)
    ]
    push: Annotated[
        float, Param("Multiplies positive attack scores while it pushes.", low=1, high=5, unit="×")
    ]
    move_weight: Annotated[
        float, Param("Times its largest idle fleet: the score for moving it up.", low=0, high=5)
    ]
    refill: Annotated[
        int,
        Param(
            "A fleet leaves a shipyard only with this much saved for the next.", low=0, high=99, unit="energy"
        ),
    ]
    supply_weight: Annotated[
        float, Param("Times the income and strength that an attack cuts off or rejoins.", low=0, high=5)
    ]
    starbase_weight: Annotated[
        float, Param("Times an invader's strength: the score for a starbase in its way.", low=0, high=5)
    ]


class Greedy(Brain[View, Command]):
    """Scores every order by what it gains at once, and takes the best. The only mind with handicaps."""

    params: GreedyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view = view
        position = view.position

        # 1. One rule comes before any score: losing the HQ loses the match.
        rescue = self.rescue_of_hq(why)
        if rescue:
            return [rescue]

        # 2. Once I hold most of the map, my attacks score more.
        share = position.owner.count(view.seat) / position.galaxy.open_hexes
        self.pushing = share > self.params.push_above

        # 3. Score every order that is worth a thought, and give the best.
        best = pick(
            view,
            self.candidates(),
            terms=self.terms,
            noise=self.params.noise,
            dice=self.dice,
            why=why,
            meanings=TERMS,
        )
        if why:
            why.say(f"{label(view, best)}: {why.because}." if best else NO_CANDIDATES)
            why.note("Share of the map", f"{share:.0%}, so I push" if self.pushing else f"{share:.0%}")
        return [best or EndTurn()]

    def rescue_of_hq(self, why: Why | None) -> Reinforce | None:
        """A reinforcement for my HQ, if it is weak, an enemy is next to it, and I can pay."""
        view = self.view
        guard = view.position.strength[view.hq]
        if guard >= self.params.hq_guard or not view.position.enemies_next_to(view.seat, view.hq):
            return None
        for rescue in legal.reinforcements(view.position, view.seat):
            if rescue.target == view.hq:
                if why:
                    danger = f"an enemy is next to my HQ, and its {guard} is under {self.params.hq_guard}"
                    why.say(f"{label(view, rescue)}, before any scoring: {danger}.")
                return rescue
        return None

    def candidates(self) -> list[Action]:
        """The orders that are worth scoring."""
        view, params = self.view, self.params
        position, seat = view.position, view.seat
        found: list[Action] = []
        found += strongest_attacks(view)
        found += legal.expansions(position, seat)
        for order in legal.reinforcements(position, seat):
            if position.strength[order.target] < params.reinforce_below:
                found.append(order)
        found += move_to_front(view, refill=params.refill)
        for base in legal.starbases(position, seat):
            if params.starbase_weight * invader_at(position, seat, base.target) > 0:
                found.append(base)
        return found

    def terms(self, action: Action) -> dict[str, float]:
        """The parts that add up to an order's score."""
        params, position = self.params, self.view.position
        energy = position.galaxy.energy[action.target]
        if isinstance(action, Expand):
            return {"sector energy": energy, "expand base": params.expand_base}
        if isinstance(action, Reinforce):
            return {"weak hex": params.reinforce_score}
        if isinstance(action, Fortify):
            return {"invader": params.starbase_weight * invader_at(position, self.view.seat, action.target)}
        if isinstance(action, Move):
            return {"idle fleet": params.move_weight * position.strength[action.source]}

        # All that is left is an attack.
        base = params.attack_base
        if position.options.fleets_leave:
            base += params.raid_base
        defender = params.strength_weight * position.strength[action.target]
        terms = {"sector energy": energy, "defender": defender, "base": base}
        score = energy + defender + base
        if self.pushing and score > 0:
            terms["push"] = score * (params.push - 1)  # which makes the total `push` times the score
        if position.options.supply:
            cut, rejoined = supply_swing(position, self.view.seat, action.target)
            terms["supply"] = params.supply_weight * (cut + rejoined)
        return terms


def strongest_attacks(view: View) -> list[Attack]:
    """One for each enemy hex in reach, by the strongest fleet next to it."""
    position, seat = view.position, view.seat
    every = legal.attacks(position, seat, halves=False)
    attack_on = {}
    for attack in sorted(every, key=lambda attack: position.strength[attack.source]):
        attack_on[attack.target] = attack  # a stronger fleet comes later, and replaces it
    attacks = list(attack_on.values())
    if position.options.fleets_leave:  # or it would batter at an HQ's defences all match long
        return [attack for attack in attacks if odds(position, seat, attack) > 0]
    return attacks


def move_to_front(view: View, refill: int) -> list[Move]:
    """The move of its largest fleet with no enemy next to it: to meet one, or else toward a rival's HQ."""
    position, seat = view.position, view.seat
    if position.options.move_range == 0:
        return []
    steps = steps_to_enemy_hq(position, seat)

    def is_idle(here: int) -> bool:
        return not position.enemies_next_to(seat, here)

    def how_far_back(here: int) -> tuple[bool, int]:
        """Any hex next to an enemy comes before all idle ones. The steps to an HQ break a tie."""
        return is_idle(here), steps[here]

    idle = [here for here in position.fleets_of(seat) if is_idle(here)]
    if view.me.energy < refill:  # an empty shipyard would be "weak", and soak up every energy as it came
        idle = [here for here in idle if not can_build(position, here)]
    largest_first = sorted(idle, key=lambda here: position.strength[here], reverse=True)
    for source in largest_first:
        moves = legal.moves(position, source, halves=False)
        best = min(moves, key=lambda move: how_far_back(move.target), default=None)
        if best and how_far_back(best.target) < how_far_back(source):
            return [best]
    return []

"""The classic opponent. It looks no further than one order, and Hard is hard only through handicaps."""

from typing import Annotated

from common.sim.brain import Brain
from common.sim.params import Param
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.ai.terrain import steps_to_enemy_hq
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Move, Reinforce
from galactic_conquest.options import EmpireLimits
from galactic_conquest.refusals import can_build
from galactic_conquest.view import View


class GreedyParams(EmpireLimits, frozen=True, kw_only=True):
    noise: Annotated[float, Param("Up to this much is added to each score at random.", 0, 10, telling=True)]
    strength_weight: Annotated[
        float,
        Param(
            "Times the defender's strength, in an attack's score. The textbook has +1.", -3, 3, telling=True
        ),
    ]
    attack_base: Annotated[float, Param("Added to the score of every attack.", -10, 20, telling=True)]
    raid_base: Annotated[
        float, Param("Added to that base where fleets leave their hex, as under conquest rules.", -10, 99)
    ]
    expand_base: Annotated[float, Param("Added to a sector's energy, in an expansion's score.", -10, 20)]
    reinforce_score: Annotated[float, Param("The score for reinforcing a weak hex.", -10, 20)]
    reinforce_below: Annotated[int, Param("A hex is weak under this strength.", 0, 99)]
    hq_guard: Annotated[
        int,
        Param("With an enemy next to it, an HQ under this strength comes first.", 0, 99, label="HQ guard"),
    ]
    push_above: Annotated[float, Param("It pushes once it holds more than this share of the map.", 0, 1)]
    push: Annotated[float, Param("Multiplies positive attack scores while it pushes.", 1, 5, "×")]
    move_weight: Annotated[float, Param("Times its largest idle fleet: the score for moving it up.", 0, 5)]
    refill: Annotated[
        int, Param("A fleet leaves a shipyard only with this much saved for the next.", 0, 99, "energy")
    ]


class Greedy(Brain[View, Command]):
    """Scores every order by what it gains at once, and takes the best. The only mind with handicaps."""

    params: GreedyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        params, position, seat = self.params, view.position, view.seat
        energy, strength = position.galaxy.energy, position.strength
        reinforcements = legal.reinforcements(position, seat)

        if strength[view.hq] < params.hq_guard and position.enemies_next_to(seat, view.hq):
            for rescue in reinforcements:
                if rescue.target == view.hq:
                    if why:
                        why.say(
                            f"An enemy is next to my HQ, which has only {strength[view.hq]}: I reinforce it."
                        )
                    return [rescue]

        share = position.owner.count(seat) / position.galaxy.open_hexes
        base = params.attack_base + params.raid_base * position.options.fleets_leave

        def terms(action: Action) -> dict[str, float]:
            match action:
                case Expand(target):
                    return {"sector energy": energy[target], "expand base": params.expand_base}
                case Reinforce():
                    return {"weak hex": params.reinforce_score}
                case Move(source):
                    return {"idle fleet": params.move_weight * strength[source]}
            defender = params.strength_weight * strength[action.target]
            parts = {"sector energy": energy[action.target], "defender": defender, "base": base}
            score = energy[action.target] + defender + base
            return (
                parts | {"push": score * (params.push - 1)}
                if share > params.push_above and score > 0
                else parts
            )

        weak = [order for order in reinforcements if strength[order.target] < params.reinforce_below]
        candidates: list[Action] = [*strongest_attacks(view), *legal.expansions(position, seat), *weak]
        best = pick(
            view, candidates + move_to_front(view, params.refill), terms, params.noise, self.dice, why
        )
        if why:
            why.say(f"{label(view, best)} scores highest." if best else "I have no order worth giving.")
            why.note("Share of the map", f"{share:.0%}" + ", so I push" * (share > params.push_above))
        return [best or EndTurn()]


def strongest_attacks(view: View) -> list[Attack]:
    """One for each enemy hex in reach, by the strongest fleet next to it."""
    position, seat = view.position, view.seat
    weakest_first = sorted(position.fleets_of(seat), key=position.strength.__getitem__)
    sources = {
        target: source for source in weakest_first for target in position.enemies_next_to(seat, source)
    }
    attacks = [Attack(source, target) for target, source in sources.items()]
    if position.options.fleets_leave:  # or it would batter at an HQ's defences all match long
        return [attack for attack in attacks if odds(position, seat, attack)]
    return attacks


def move_to_front(view: View, refill: int) -> list[Move]:
    """The move of its largest fleet with no enemy next to it: to meet one, or else toward a rival's HQ."""
    position, seat = view.position, view.seat
    if not position.options.move_range:
        return []
    steps = steps_to_enemy_hq(position, seat)

    def rear(here: int) -> tuple[bool, int]:
        return not position.enemies_next_to(seat, here), steps[here]

    idle = [here for here in position.fleets_of(seat) if not position.enemies_next_to(seat, here)]
    if view.me.energy < refill:  # an empty shipyard would be "weak", and soak up every energy as it came
        idle = [here for here in idle if not can_build(position, here)]
    for source in sorted(idle, key=position.strength.__getitem__, reverse=True):
        whole = legal.moves(position, source, halves=False)
        best = min(whole, key=lambda move: rear(move.target), default=None)
        if best and rear(best.target) < rear(source):
            return [best]
    return []

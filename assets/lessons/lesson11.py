"""Lesson 11: build an influence map, and climb it.

Watch it:  glassbox play galactic lesson11.py skirmisher:easy --rule fog=false --xray
Check it:  glassbox check 11 lesson11.py
"""

from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick, show_map
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Move
from galactic_conquest.position import Position
from galactic_conquest.view import View


def influence_map(position: Position, me: int) -> list[float]:
    """A number for each hex: 100 on an enemy, 10 less for each step from the nearest, never under 0."""
    galaxy = position.galaxy
    influence = [0.0 for _ in galaxy.hexes]
    for enemy in position.enemies_of(me):
        steps = steps_from(galaxy, enemy)  # steps[here] is how many steps a hex is from this enemy
        for here in galaxy.hexes:
            # Step 1: this marks only the enemy's own hex. Let it spread.
            if steps[here] == 0:
                influence[here] = 100
    return influence


def decide(view: View, why: Why) -> Command:
    """Does whatever has the highest utility."""
    position = view.position
    me = view.seat
    influence = influence_map(position, me)
    show_map(why, "Influence", position.galaxy, dict(enumerate(influence)))

    def utility(action: Action) -> dict[str, float]:
        if isinstance(action, Attack):
            return {"attack": 0.6}
        if not isinstance(action, Move):
            return {"buy": 0.45, "riches": 0.01 * position.galaxy.energy[action.target]}
        # Step 2: add a term "climb", from influence[action.target] - influence[action.source].
        kind = 0.4 if position.enemies_next_to(me, action.target) else 0.2
        return {"move": kind}

    options: list[Action] = []
    for attack in legal.attacks(position, me):
        if odds(position, me, attack) > 0.8:
            options.append(attack)
    options += legal.expansions(position, me) or legal.reinforcements(position, me)
    for fleet in position.fleets_of(me):
        if not position.enemies_next_to(me, fleet):
            options += legal.moves(position, fleet, halves=False)

    best = pick(view, options, utility, why=why)
    if best is None:
        why.say("I have nothing to do.")
        return EndTurn()
    why.say(f"{label(view, best)} has the highest utility.")
    return best


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=11)

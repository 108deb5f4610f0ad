"""Lesson 9: give this brain skill, since it gets no handicap.

Watch it:  glassbox play galactic lesson09.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 9 lesson09.py
"""

from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.greedy import strongest_attacks
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Reinforce
from galactic_conquest.view import View


def decide(view: View, why: Why) -> Command:
    """Expands anywhere, attacks the weak, and forgets its HQ."""
    position = view.position
    me = view.seat

    # Step 2: before any scoring, return Reinforce(view.hq) if the HQ needs it. You have:
    #   position.strength[view.hq]              the fleet on my HQ
    #   position.enemies_next_to(me, view.hq)   a list of hexes
    #   view.me.energy                          a reinforcement costs 5

    share = len(position.hexes_of(me)) / position.galaxy.open_hexes
    why.note("Share of the map", f"{share:.0%}")

    def terms(action: Action) -> dict[str, float]:
        energy = position.galaxy.energy[action.target]
        if isinstance(action, Attack):
            score = energy - position.strength[action.target] + 4
            # Step 3: if share is over 0.6, double a positive score.
            return {"attack": score}
        if isinstance(action, Expand):
            # Step 1: score the sector's energy + 0.5.
            return {"expand": 1.5}
        return {"weak hex": 2}

    def is_weak(order: Reinforce) -> bool:
        return position.strength[order.target] < 3

    candidates: list[Action] = []
    candidates += strongest_attacks(view)
    candidates += legal.expansions(position, me)
    for order in legal.reinforcements(position, me):
        if is_weak(order):
            candidates.append(order)

    best = pick(view, candidates, terms, why=why)
    if best is None:
        why.say("I have no order to give.")
        return EndTurn()
    why.say(f"{label(view, best)} scores highest.")
    return best


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=9)

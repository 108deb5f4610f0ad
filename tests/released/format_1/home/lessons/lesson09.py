"""Lesson 9: give this brain skill, since it gets no handicap.

Watch it:  glassbox play galactic lesson09.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 9 lesson09.py
"""

from common.sim.brain import Brain
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.greedy import strongest_attacks
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Reinforce
from galactic_conquest.view import View


class MyBrain(Brain[View, Command]):
    """Expands anywhere, attacks the weak, and forgets its HQ."""

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, me = view.position, view.seat

        # Step 2: before any scoring, return [Reinforce(view.hq)] if the HQ needs it. You have:
        #   position.strength[view.hq]              the fleet on my HQ
        #   position.enemies_next_to(me, view.hq)   a list of hexes
        #   view.me.energy                          a reinforcement costs 5

        if position.strength[view.hq] < 4 and position.enemies_next_to(me, view.hq) and view.me.energy >= 5:
            return [Reinforce(view.hq)]
        share = len(position.hexes_of(me)) / position.galaxy.open_hexes

        def terms(action: Action) -> dict[str, float]:
            energy = position.galaxy.energy[action.target]
            if isinstance(action, Attack):
                score = energy - position.strength[action.target] + 4
                # Step 3: if share is over 0.6, double a positive score.
                return {"attack": 2 * score if share > 0.6 and score > 0 else score}
            if isinstance(action, Expand):
                # Step 1: score the sector's energy + 0.5.
                return {"expand": energy + 0.5}
            return {"weak hex": 2}

        weak = [order for order in legal.reinforcements(position, me) if is_weak(view, order)]
        candidates: list[Action] = [*strongest_attacks(view), *legal.expansions(position, me), *weak]
        best = pick(view, candidates, terms, noise=0, dice=self.dice, why=why)
        if why:
            why.say(f"{label(view, best)} scores highest." if best else "I have no order to give.")
            why.note("Share of the map", f"{share:.0%}")
        return [best or EndTurn()]


def is_weak(view: View, order: Reinforce) -> bool:
    return view.position.strength[order.target] < 3

"""Lesson 7: this brain picks the wrong fights. Find out why.

Watch it:  glassbox play galactic lesson07.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 7 lesson07.py
"""

from common.sim.brain import Brain
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.greedy import strongest_attacks
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand
from galactic_conquest.view import View


class MyBrain(Brain[View, Command]):
    """Lists every order that it could give, and takes the one that scores highest."""

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, me = view.position, view.seat

        def terms(action: Action) -> dict[str, float]:
            energy, defender = position.galaxy.energy[action.target], position.strength[action.target]
            if isinstance(action, Attack):
                return {"sector energy": energy, "defender": -defender, "attack base": 3.5}
            if isinstance(action, Expand):
                return {"sector energy": energy, "expand base": 0.5}
            return {"weak hex": 2}

        weak = [order for order in legal.reinforcements(position, me) if position.strength[order.target] < 3]
        candidates: list[Action] = [*strongest_attacks(view), *legal.expansions(position, me), *weak]
        best = pick(view, candidates, terms, noise=0, dice=self.dice, why=why)
        if why:
            why.say(f"{label(view, best)} scores highest." if best else "I have no order to give.")
        return [best or EndTurn()]

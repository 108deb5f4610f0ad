"""Lesson 7: this brain picks the wrong fights. Find out why.

Watch it:  glassbox play galactic lesson07.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 7 lesson07.py
"""

from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.greedy import strongest_attacks
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand
from galactic_conquest.view import View


def decide(view: View, why: Why) -> Command:
    """Lists every order that it could give, and takes the one that scores highest."""
    position = view.position
    me = view.seat

    def terms(action: Action) -> dict[str, float]:
        energy = position.galaxy.energy[action.target]
        defender = position.strength[action.target]
        if isinstance(action, Attack):
            return {"sector energy": energy, "defender": defender}
        if isinstance(action, Expand):
            return {"sector energy": energy, "expand base": 0.5}
        return {"weak hex": 2}

    candidates: list[Action] = []
    candidates += strongest_attacks(view)
    candidates += legal.expansions(position, me)
    for order in legal.reinforcements(position, me):
        if position.strength[order.target] < 3:
            candidates.append(order)

    best = pick(view, candidates, terms, why=why)
    if best is None:
        why.say("I have no order to give.")
        return EndTurn()
    why.say(f"{label(view, best)} scores highest.")
    return best


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=7)

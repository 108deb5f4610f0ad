"""My empire. All that it can see is in galactic_conquest/view.py, and legal.py lists what it can do."""

from typing import Annotated

from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand
from galactic_conquest.view import View


class MyParams(Params, frozen=True):
    # Each of these gets a slider in the Tune panel, and works as mine.py,daring=20.
    daring: Annotated[float, Param("What a sure win adds to an attack's score.", 0, 30)] = 10.0


class MyBrain(Brain[View, Command]):
    """Takes rich sectors, attacks when the odds are good, and otherwise builds up its border."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, me = view.position, view.seat

        def terms(action: Action) -> dict[str, float]:
            energy = position.galaxy.energy[action.target]
            if isinstance(action, Attack):
                return {"energy": energy, "odds": self.params.daring * (2 * odds(position, me, action) - 1)}
            enemies = len(position.enemies_next_to(me, action.target))
            return {"energy": energy} if isinstance(action, Expand) else {"enemies next to it": enemies}

        # Try this: fleets in the rear do nothing. Add legal.moves(position, source), and score them.
        buys: list[Action] = [*legal.expansions(position, me), *legal.reinforcements(position, me)]
        best = pick(view, legal.attacks(position, me) + buys, terms, noise=0.5, dice=self.dice, why=why)
        if why:  # None unless the X-ray (Tab) is open
            why.say(f"{label(view, best)} scores highest." if best else "I can do nothing now.")
        return [best or EndTurn()]

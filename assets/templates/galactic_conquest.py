"""My empire. To list all that it can see and do: glassbox info galactic_conquest --api"""

from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand
from galactic_conquest.view import View


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, least_odds: float = 0.6) -> Command:
    """Takes rich sectors, attacks when the odds are good, and otherwise builds up its border.

    least_odds: The lowest chance of winning at which it attacks.
    """
    position = view.position
    me = view.seat

    def terms(action: Action) -> dict[str, float]:
        # The X-ray (Tab) shows each term.
        energy = position.galaxy.energy[action.target]
        if isinstance(action, Attack):
            return {"energy": energy, "odds": 10 * odds(position, me, action)}
        if isinstance(action, Expand):
            return {"energy": energy}
        enemies = position.enemies_next_to(me, action.target)
        return {"enemies next to it": len(enemies)}

    # Try this: fleets in the rear do nothing. Add legal.moves(position, source), and score them.
    actions: list[Action] = []
    for attack in legal.attacks(position, me):
        if odds(position, me, attack) >= least_odds:
            actions.append(attack)
    actions += legal.expansions(position, me)
    actions += legal.reinforcements(position, me)

    best = pick(view, actions, terms, why=why)
    if best is None:
        why.say("I can do nothing now.")
        return EndTurn()
    why.say(f"{label(view, best)} scores highest.")
    return best


if __name__ == "__main__":  # the Run button of your editor plays it
    from common.cli.editor import play

    play(__file__, "galactic_conquest")

"""Lesson 8: work out the odds of an attack.

Watch it:  glassbox play galactic lesson08.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 8 lesson08.py
"""

from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.picking import label, pick
from galactic_conquest.commands import Action, Attack, Command, EndTurn
from galactic_conquest.position import Position
from galactic_conquest.view import View

LEAST_ODDS = 0.8


def win_chance(attacker: int, bonus: float, flank: int, defender: int) -> float:
    """The chance, from 0 to 1, that  attacker × bonus + d3 + flank > defender + d2."""
    # Step 1: this ignores the dice, the bonus and the flank. Count the rolls that win.
    return 1.0 if attacker >= defender else 0.0


def flank_on(position: Position, me: int, target: int) -> int:
    """1 if two or more of my hexes touch the target, and otherwise 0."""
    # Step 2: position.galaxy.neighbours[target] lists the hexes that touch it,
    # and position.owner[here] == me says whether one is mine.
    return 0


def decide(view: View, why: Why) -> Command:
    """Attacks when the odds are good. Otherwise it expands, or builds up its border."""
    position = view.position
    me = view.seat

    def odds(attack: Attack) -> float:
        attacker = position.strength[attack.source]
        defender = position.strength[attack.target]
        flank = flank_on(position, me, attack.target)
        return win_chance(attacker, view.me.handicap.combat_bonus, flank, defender)

    def terms(action: Action) -> dict[str, float]:
        if isinstance(action, Attack):
            return {"my odds": 10 * odds(action)}
        enemies = position.enemies_next_to(me, action.target)
        return {"energy": position.galaxy.energy[action.target], "enemies next to it": len(enemies)}

    candidates: list[Action] = []
    for attack in legal.attacks(position, me):
        if odds(attack) >= LEAST_ODDS:
            candidates.append(attack)
    candidates += legal.expansions(position, me) or legal.reinforcements(position, me)

    best = pick(view, candidates, terms, why=why)
    if best is None:
        why.say("No attack is safe enough.")
        return EndTurn()
    why.say(f"{label(view, best)} scores highest.")
    return best


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=8)

"""Lesson 8: work out the odds of an attack.

Watch it:  glassbox play galactic lesson08.py easy --rule rules=classic --rule pace=turns --xray
Check it:  glassbox check 8 lesson08.py
"""

from common.sim.brain import Brain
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
    wins = 0
    for mine in (1, 2, 3):
        for theirs in (1, 2):
            if attacker * bonus + mine + flank > defender + theirs:
                wins += 1
    return wins / 6


def flank_on(position: Position, me: int, target: int) -> int:
    """1 if two or more of my hexes touch the target, and otherwise 0."""
    # Step 2: position.galaxy.neighbours[target] lists the hexes that touch it,
    # and position.owner[here] == me says whether one is mine.
    return int([position.owner[here] for here in position.galaxy.neighbours[target]].count(me) >= 2)


class MyBrain(Brain[View, Command]):
    """Attacks when the odds are good. Otherwise it expands, or builds up its border."""

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, me = view.position, view.seat

        def odds(attack: Attack) -> float:
            attacker, defender = position.strength[attack.source], position.strength[attack.target]
            flank = flank_on(position, me, attack.target)
            return win_chance(attacker, view.me.handicap.combat_bonus, flank, defender)

        def terms(action: Action) -> dict[str, float]:
            if isinstance(action, Attack):
                return {"my odds": 10 * odds(action)}
            enemies = len(position.enemies_next_to(me, action.target))
            return {"energy": position.galaxy.energy[action.target], "enemies next to it": enemies}

        attacks = [attack for attack in legal.attacks(position, me) if odds(attack) >= LEAST_ODDS]
        purchases = legal.expansions(position, me) or legal.reinforcements(position, me)
        candidates: list[Action] = [*attacks, *purchases]
        best = pick(view, candidates, terms, noise=0, dice=self.dice, why=why)
        if why:
            why.say(f"{label(view, best)} scores highest." if best else "No attack is safe enough.")
        return [best or EndTurn()]

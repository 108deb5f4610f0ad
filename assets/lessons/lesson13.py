"""Lesson 13: turn wishful thinking into minimax, and then prune it.

Watch it:  glassbox play galactic lesson13.py skirmisher:easy --rule fog=false --rule pace=turns --xray
Check it:  glassbox check 13 lesson13.py
"""

from math import inf
from typing import Any

from common.ai.scoring import choose
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.commands import Action, Command, EndTurn, caption
from galactic_conquest.lessons.duel import Duel, Game, Order, Turn
from galactic_conquest.view import View


def value(game: Game, state: Any, depth: int, alpha: float, beta: float) -> float:
    """How good `state` is for me, looking `depth` moves ahead.

    I can already get `alpha` elsewhere, and my rival can already hold me to `beta`.
    """
    moves = game.moves(state)
    if depth <= 0 or not moves:
        return game.evaluate(state)
    # Step 1: this supposes that every move is chosen to help me. Ask game.is_my_move(state).
    best = -inf
    for move in moves:
        result = value(game, game.after(state, move), depth - 1, alpha, beta)
        best = max(best, result)
        # Step 2: raise alpha on my moves, lower beta on my rival's, and stop once alpha >= beta.
    return best


def decide(view: View, why: Why, depth: int = 2) -> Command:
    """Searches its attacks. If none is better than waiting, it expands or builds.

    depth: How many orders it looks ahead. Each one more takes several times as long.
    """
    position = view.position
    me = view.seat
    game = Duel(me, position.rivals(me)[0])
    now = Turn(position, me, view.me.orders)

    def terms(order: Order) -> dict[str, float]:
        outlook = value(game, game.after(now, order), depth - 1, -inf, inf)
        return {"outlook": outlook - game.evaluate(now)}

    best = choose(game.moves(now), terms, why=why, label=lambda order: caption(position.galaxy, order))
    choice: Command = best or EndTurn()
    if isinstance(best, EndTurn):
        purchases: list[Action] = []
        purchases += legal.expansions(position, me)
        purchases += legal.reinforcements(position, me)
        if purchases:
            choice = max(purchases, key=lambda order: position.galaxy.energy[order.target])
    why.say(f"Looking {depth} ahead: {caption(position.galaxy, choice)}.")
    return choice


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=13)

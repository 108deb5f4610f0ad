"""Lesson 13: turn wishful thinking into minimax, and then prune it.

Watch it:  glassbox play galactic lesson13.py skirmisher:easy --rule fog=false --rule pace=turns --xray
Check it:  glassbox check 13 lesson13.py
"""

from math import inf
from typing import Annotated, Any

from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param, Params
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
    if depth == 0 or not moves:
        return game.evaluate(state)
    # Step 1: this supposes that every move is chosen to help me. Ask game.is_my_move(state).
    mine = game.is_my_move(state)
    best = -inf if mine else inf
    for move in moves:
        result = value(game, game.after(state, move), depth - 1, alpha, beta)
        if mine:
            best = max(best, result)
            alpha = max(alpha, best)
        else:
            best = min(best, result)
            beta = min(beta, best)
        if alpha >= beta:
            break
        # Step 2: raise alpha on my moves, lower beta on my rival's, and stop once alpha >= beta.
    return best


class MyParams(Params, frozen=True):
    depth: Annotated[int, Param("How many orders it looks ahead.", 1, 5, "orders")] = 2


class MyBrain(Brain[View, Command]):
    """Searches its attacks. If none is better than waiting, it expands or builds."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        position, me = view.position, view.seat
        game, now = Duel(me, position.rivals(me)[0]), Turn(position, me, view.me.orders)

        def terms(order: Order) -> dict[str, float]:
            outlook = value(game, game.after(now, order), self.params.depth - 1, -inf, inf)
            return {"outlook": outlook - game.evaluate(now)}

        best = choose(game.moves(now), terms, why=why, label=lambda order: caption(position.galaxy, order))
        purchases: list[Action] = [*legal.expansions(position, me), *legal.reinforcements(position, me)]
        richest = max(purchases, key=lambda order: position.galaxy.energy[order.target], default=None)
        order = (richest if isinstance(best, EndTurn) else best) or EndTurn()
        if why:
            why.say(f"Looking {self.params.depth} ahead: {caption(position.galaxy, order)}.")
        return [order]

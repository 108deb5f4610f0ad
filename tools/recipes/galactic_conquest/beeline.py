"""Ignores the economy: claims a straight road to the HQ, and sends down it all that it can buy."""

from galactic_conquest import legal
from galactic_conquest.ai.terrain import steps_to_enemy_hq
from galactic_conquest.combat import odds


def decide(view):
    position, me = view.position, view.seat
    steps, strength = steps_to_enemy_hq(position, me), position.strength
    front = min(steps[here] for here in position.hexes_of(me))
    big = max(position.hexes_of(me), key=lambda here: (strength[here], -steps[here]))
    attacks = [order for order in legal.attacks(position, me, False) if odds(position, me, order) > 0.8]
    onward = [order for order in attacks + legal.expansions(position, me) if steps[order.target] < front]
    if onward:
        return max(onward, key=lambda order: position.galaxy.energy[order.target])
    buys = legal.reinforcements(position, me)
    if buys and view.me.energy >= 20:
        return min(buys, key=lambda order: steps[order.target])
    for source in sorted(position.fleets_of(me), key=lambda here: (here == big, -strength[here])):
        move = min(legal.moves(position, source, False), key=lambda order: steps[order.target], default=None)
        if move and strength[source] > 2 and steps[move.target] < steps[source]:
            return move
    return None

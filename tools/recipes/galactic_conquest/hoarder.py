"""Claims all that it can, takes what is free, heaps its fleets on the HQ, and waits for the round limit."""

from galactic_conquest import legal
from galactic_conquest.combat import odds


def decide(view):
    position, me = view.position, view.seat
    pays, neighbours = position.galaxy.energy, position.galaxy.neighbours
    buys = legal.reinforcements(position, me)
    if buys and view.me.energy >= 48:
        return max(buys, key=lambda order: (order.target == view.hq, position.strength[order.target]))
    free = [order for order in legal.attacks(position, me, False) if odds(position, me, order) > 0.8]
    free = [order for order in free if order.source != view.hq]

    def promise(order):
        beyond = [pays[here] for here in neighbours[order.target] if position.owner[here] != me]
        return pays[order.target] + 0.3 * max(beyond, default=0)

    return max(free + legal.expansions(position, me), key=promise, default=None)

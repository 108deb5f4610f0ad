"""Grows for some rounds, puts everything into one fleet, and marches on the HQ without looking home."""

from galactic_conquest import legal
from galactic_conquest.ai.terrain import steps_to_enemy_hq
from galactic_conquest.combat import odds


def decide(view, grow=5, size=40):
    position, me = view.position, view.seat
    steps, pays, strength = steps_to_enemy_hq(position, me), position.galaxy.energy, position.strength
    big = max(position.hexes_of(me), key=lambda here: (strength[here], -steps[here]))
    claims = legal.expansions(position, me)
    attacks = [order for order in legal.attacks(position, me, False) if odds(position, me, order) > 0.8]
    if strength[big] >= size or (strength[big] > 12 and steps[big] < 6):
        onward = legal.moves(position, big, False) + [order for order in attacks if order.source == big]
        onward += [claim for claim in claims if claim.target in position.galaxy.neighbours[big]]
        best = min(onward, key=lambda order: steps[order.target], default=None)
        if best and steps[best.target] < steps[big]:
            return best
    buys = legal.reinforcements(position, me)
    if buys and view.round > grow and view.me.energy >= 36:
        return max(buys, key=lambda order: (max(strength[order.target], 5), -steps[order.target]))

    def promise(order):
        beyond = [
            pays[here] for here in position.galaxy.neighbours[order.target] if position.owner[here] != me
        ]
        return pays[order.target] + 0.3 * max(beyond, default=0) - 0.05 * steps[order.target]

    return max(attacks + claims, key=promise, default=None)

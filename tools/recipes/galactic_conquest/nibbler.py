"""Never moves a fleet: it builds near the enemy's largest, and takes whatever lies next door."""

from galactic_conquest import legal
from galactic_conquest.ai.logistics import rejoined_by
from galactic_conquest.ai.terrain import steps_to_enemy_hq
from galactic_conquest.combat import odds


def decide(view):
    position, me, scores = view.position, view.seat, {}
    galaxy, strength, steps = position.galaxy, position.strength, steps_to_enemy_hq(position, me)
    worst = max(position.enemies_of(me), key=strength.__getitem__, default=None)

    def prize(here):
        return 1.4 * galaxy.energy[here] + 7 * bool(rejoined_by(position, me, here))

    for attack in legal.attacks(position, me, False):
        source, target, chance = attack.source, attack.target, odds(position, me, attack)
        onward = 2 * (steps[source] - steps[target]) * (strength[source] > 6) + 99 * (target in galaxy.hqs)
        if chance > 0.53:
            scores[attack] = chance * (3.5 + prize(target) + 0.45 * strength[target] + onward)
    for claim in legal.expansions(position, me):
        beyond = [here for here in galaxy.neighbours[claim.target] if position.looks_empty(here)]
        promise = 0.4 * sum(galaxy.energy[here] for here in beyond)
        scores[claim] = prize(claim.target) + promise - 0.07 * steps[claim.target]
    for buy in legal.reinforcements(position, me) if view.me.energy >= 36 else ():
        way = steps[buy.target] if worst is None else galaxy.distance(buy.target, worst)
        if strength[buy.target] < 88:
            scores[buy] = 1.5 + view.me.energy / 20 + 0.02 * strength[buy.target] - 0.28 * way
    if worst is not None and strength[worst] > 5:
        for base in legal.starbases(position, me):
            scores[base] = 4 + 0.2 * galaxy.energy[base.target] - galaxy.distance(base.target, worst)
    return max(scores, key=scores.get, default=None)

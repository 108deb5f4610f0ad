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
        return 1.5 * galaxy.energy[here] + 8 * bool(rejoined_by(position, me, here))

    for attack in legal.attacks(position, me, False):
        source, target, chance = attack.source, attack.target, odds(position, me, attack)
        onward = 2 * (steps[source] - steps[target]) * (strength[source] > 10) + 99 * (target in galaxy.hqs)
        if chance > 0.6:
            scores[attack] = chance * (2 + prize(target) + 0.3 * strength[target] + onward)
    for claim in legal.expansions(position, me):
        beyond = [here for here in galaxy.neighbours[claim.target] if position.looks_empty(here)]
        promise = 0.3 * sum(galaxy.energy[here] for here in beyond)
        scores[claim] = prize(claim.target) + promise - 0.05 * steps[claim.target]
    for buy in legal.reinforcements(position, me) if view.me.energy >= 40 else ():
        way = steps[buy.target] if worst is None else galaxy.distance(buy.target, worst)
        if strength[buy.target] < 88:
            scores[buy] = 3 + view.me.energy / 20 + 0.03 * strength[buy.target] - 0.25 * way
    if worst is not None and strength[worst] > 8:
        for base in legal.starbases(position, me):
            scores[base] = 5 + 0.2 * galaxy.energy[base.target] - galaxy.distance(base.target, worst)
    return max(scores, key=scores.get, default=None)

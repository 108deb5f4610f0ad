"""What the tactician makes of the map before it asks its ladder: dangers, prizes, and its main chance."""

from functools import cached_property

from galactic_conquest.ai.logistics import Sites, supply_swing
from galactic_conquest.ai.temperament import TacticianParams
from galactic_conquest.ai.terrain import enemy_hqs, steps_from, steps_to_enemy_hq
from galactic_conquest.combat import (
    boosted,
    chance,
    defence,
    escaping,
    fleet,
    guard,
    in_battle,
    is_capital,
    odds,
    shelter,
    survivors,
    toll,
)
from galactic_conquest.commands import Attack, Expand, Fortify, Reinforce
from galactic_conquest.galaxy import Hex
from galactic_conquest.view import View

TERMS = {
    "sector": "What the hex is worth to hold, times its personality's boldness or growth.",
    "fleet destroyed": "The enemy strength that would be lost. What can retreat does not count.",
    "threat removed": "A share of what that fleet could take from me.",
    "march on the HQ": "The strength of my storming fleet that gets a step nearer to a rival's HQ.",
    "supply": "The income and strength that it would cut off, or bring back into supply.",
    "losses": "The strength that the battle would cost me.",
    "counter-attack": "The strength that I could lose straight afterwards, times its personality's caution.",
    "the order": "An order is worth something, so a small gain is not worth one.",
    "opens the way": "A share of the best empty hex behind this one.",
    "fleet that it makes": "The strength on the hex afterwards.",
    "near the enemy": "How many steps nearer than my HQ it is to a rival's.",
    "lost at once": "The strength that an enemy next to it could destroy.",
    "strength added": "What it adds to the defence of my HQ.",
    "riches guarded": "The income and strength in danger that a starbase would guard.",
    "invader stopped": "The enemy strength that a starbase would stand in the way of.",
}


class Situation:
    def __init__(self, view: View, params: TacticianParams) -> None:
        position, seat = view.position, view.seat
        self.view = view
        self.position = position
        self.seat = seat
        self.params = params
        self.mood = params.mood(view.attacked)
        self.to_home = steps_from(position.galaxy, view.hq)
        self.to_enemy = steps_to_enemy_hq(position, seat)
        self.raiders = [enemy for enemy in position.enemies_of(seat) if self._is_raider(enemy)]
        """The enemy fleets that could fight their way to my HQ and take it."""
        self.fleets = sorted(position.fleets_of(seat), key=lambda here: position.strength[here], reverse=True)
        """Mine, the largest first."""
        largest = self.fleets[: view.me.handicap.orders]
        self.armies = [here for here in largest if position.strength[here] >= params.least_fleet]
        """The fleets that are worth an order to move."""
        self.storming: Hex | None = None
        """My largest fleet, if it is strong enough to march on an HQ."""
        if self.fleets and self._can_storm(self.fleets[0]):
            self.storming = self.fleets[0]

    def needs_its_garrison(self) -> bool:
        """Whether there would be a raider if the fleet on my HQ left it."""
        garrison = self.position.strength[self.view.hq]
        return any(self._is_raider(enemy, without=garrison) for enemy in self.position.enemies_of(self.seat))

    def _is_raider(self, enemy: Hex, without: int = 0) -> bool:
        steps = self.to_home[enemy]
        if steps > self.params.alarm:
            return False
        lost_on_the_way = steps - 1  # each hex that it takes costs a fleet at least 1
        at_home = defence(self.position, self.view.hq) - without
        return self.menace(enemy, against=at_home + lost_on_the_way) > 0

    def _can_storm(self, here: Hex) -> bool:
        position, options = self.position, self.position.options
        steps = steps_from(position.galaxy, here)
        goal = min(enemy_hqs(position, self.seat), key=lambda hq: steps[hq])
        garrison = max(position.strength[goal], options.hq_strength)  # the fog may hide it
        on_arrival = position.strength[here] - self.to_enemy[here]
        spare = on_arrival - garrison - options.hq_defence
        return spare * self.mood.boldness >= self.params.storm_margin

    def menace(self, enemy: Hex, against: int) -> float:
        """The odds that an enemy fleet beats a defence."""
        strength, owner = self.position.strength[enemy], self.position.owner[enemy]
        bonus = self.position.empires[owner].handicap.combat_bonus
        power = boosted(in_battle(self.position, enemy, strength), bonus)
        return chance(power - against) if strength else 0.0

    def danger(self, here: Hex, strength: int) -> float:
        """The odds that a fleet here is beaten by its worst neighbour."""
        enemies = self.position.enemies_next_to(self.seat, here)
        against = strength + shelter(self.position, here, strength)
        if self.position.owner[here] == self.seat:
            against += guard(self.position, here)
        return max((self.menace(enemy, against) for enemy in enemies), default=0.0)

    def worth(self, here: Hex) -> float:
        sector = self.params.territory + self.params.income * self.position.galaxy.energy[here]
        wins_the_match = is_capital(self.position, here) or here == self.view.flag
        return sector + self.params.hq * wins_the_match

    def threatened_by(self, enemy: Hex) -> float:
        """The most that an enemy fleet could take from me with one order."""
        position = self.position
        mine = [here for here in position.galaxy.neighbours[enemy] if position.owner[here] == self.seat]
        return max(
            (self.worth(here) * self.menace(enemy, defence(position, here)) for here in mine), default=0.0
        )

    def is_on_the_march(self, source: Hex, target: Hex) -> bool:
        return source == self.storming and self.to_enemy[target] < self.to_enemy[source]

    def weigh_attack(self, attack: Attack) -> dict[str, float]:
        """Gains above 0 and costs below, so that an attack is worth making if they add up to more than 0."""
        position, params, mood, target = self.position, self.params, self.mood, attack.target
        win, strength = odds(position, self.seat, attack), fleet(position, attack)
        left = survivors(position, strength, target)
        exposed = 0.0 if is_capital(position, target) else self.danger(target, left)
        marching = self.is_on_the_march(attack.source, target) and not attack.half
        return {
            "sector": mood.boldness * win * self.worth(target),
            "fleet destroyed": mood.boldness * win * (position.strength[target] - escaping(position, attack)),
            "threat removed": params.protection * win * self.threatened_by(target),
            "march on the HQ": mood.boldness * win * left if marching else 0.0,
            "supply": win * self.supply_gain(target),
            "losses": -win * toll(position, target) - (1 - win),  # a failed attack costs 1
            "counter-attack": -mood.caution * win * exposed * left,
            "the order": -params.order_cost,
        }

    def weigh_expansion(self, order: Expand) -> dict[str, float]:
        position, growth, target = self.position, self.mood.growth, order.target
        beyond = [self.worth(there) for there in position.galaxy.neighbours[target] if self._is_new(there)]
        return {
            "sector": growth * self.worth(target),
            "opens the way": growth * self.params.foresight * max(beyond, default=0.0),
            "supply": self.supply_gain(target),
            "the order": -self.params.order_cost,
        }

    def supply_gain(self, target: Hex) -> float:
        cut, rejoined = supply_swing(self.position, self.seat, target)
        return self.params.supply * (cut + rejoined)

    def weigh_starbase(self, order: Fortify) -> dict[str, float]:
        weight = self.mood.caution * self.params.starbase
        return {
            "riches guarded": weight * self.sites.protects(order.target),
            "invader stopped": weight * self.sites.blocks(order.target),
            "the order": -self.params.order_cost,
        }

    @cached_property
    def sites(self) -> Sites:
        """Worked out only if the ladder gets as far as asking."""
        return Sites(self.position, self.seat)

    def weigh_reinforcement(self, order: Reinforce) -> dict[str, float]:
        """Best where there is a fleet to build on, near the enemy, and out of harm's way."""
        bought = order.squadrons * self.position.options.reinforce_strength
        total = self.position.strength[order.target] + bought
        return {
            "fleet that it makes": total,
            "near the enemy": max(self.to_enemy[self.view.hq] - self.to_enemy[order.target], 0),
            "lost at once": -self.mood.caution * total * self.danger(order.target, total),
        }

    def _is_new(self, here: Hex) -> bool:
        """Empty, and not yet next to a hex of mine."""
        position = self.position
        touches_mine = any(position.owner[there] == self.seat for there in position.galaxy.neighbours[here])
        return position.looks_empty(here) and not touches_mine

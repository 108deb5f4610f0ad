"""How the strategist judges a position. It cannot search far, so this has to carry the future."""

from collections.abc import Sequence
from itertools import accumulate, compress
from math import fsum
from operator import mul
from typing import TypeAlias

from msgspec import Struct

from galactic_conquest.ai.terrain import enemy_hqs, orders_to, rings, steps_from
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.combat import ATTACK_DIE, DEFENCE_DIE, boosted, chance
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import NOBODY, ONLY, Position
from galactic_conquest.refusals import can_build

SURE, HOPELESS = DEFENCE_DIE, 1 - ATTACK_DIE
"""A fleet that is this far ahead before the dice always wins, or never does."""


Target: TypeAlias = tuple[Hex, int, int, float, float]
"""A hex, how many hexes lie between it and a fleet, its HQ bonus, its faded share, and its worth."""


class Side(Struct, frozen=True, gc=False):
    """What one side holds: mine, or all my rivals'. Most positions of a search have the same borders."""

    holds: bytes
    hexes: list[Hex]
    worth: float
    near: dict[Hex, list[Target]]
    """For each enemy fleet asked about so far, those of `hexes` within its horizon, nearest first."""


class Judge:
    """Judges the positions of one search for one seat. What they all share is worked out once, here."""

    def __init__(self, start: Position, seat: int, weights: StrategistParams) -> None:
        galaxy = start.galaxy
        self.seat, self.weights, self.rivals = seat, weights, start.rivals(seat)
        self.rings = rings(galaxy, weights.horizon)
        self.shares = list(accumulate([weights.fade] * weights.horizon, mul, initial=1.0))
        self.worth = [
            weights.territory + weights.income * energy + weights.shipyard * can_build(start, here)
            for here, energy in enumerate(galaxy.energy)
        ]
        self.prize, self.walls = list(self.worth), [0] * len(self.worth)
        for other in (seat, *self.rivals):
            self.prize[galaxy.hqs[other]] += weights.hq
            self.walls[galaxy.hqs[other]] = start.options.hq_defence

        self.home = galaxy.hqs[seat]
        from_home = steps_from(galaxy, self.home)
        spear = max(start.hexes_of(seat), key=lambda here: (start.strength[here], from_home[here]))
        self.goal = min(enemy_hqs(start, seat), key=steps_from(galaxy, spear).__getitem__)
        self.steps = {self.home: from_home, self.goal: steps_from(galaxy, self.goal)}
        self.whole_way = from_home[self.goal]
        self.progress = [1 - orders / self.whole_way for orders in orders_to(start, seat, self.goal)]
        """For each hex: 1 at the HQ that I am after, and less for each order that it takes to get there."""

        self.my_worth = list(self.worth)
        self._add_promise(start)
        self._add_bridge(start, spear)
        self._enemies = bytes(seat != owner < NOBODY for owner in range(256))
        self._sides: dict[bytes, Side] = {}

    def _add_promise(self, start: Position) -> None:
        """An empty hex that I can claim is also worth a share of the best one that it brings nearer."""
        owner, weights = start.owner, self.weights
        border = {there for here in start.hexes_of(self.seat) for there in start.galaxy.neighbours[here]}
        for here in border:
            if owner[here] == NOBODY:
                beyond = [
                    share * self.worth[there]
                    for share, ring in zip(self.shares, self.rings[here], strict=False)
                    for there in ring
                    if owner[there] >= NOBODY and there not in border
                ]
                self.my_worth[here] += weights.promise * max(beyond, default=0.0)
                self.my_worth[here] += weights.advance * self.progress[here]

    def _add_bridge(self, start: Position, spear: Hex) -> None:
        """No fleet can cross an empty hex, so those on my largest fleet's way are worth more."""
        here = spear
        while here != self.goal:
            here = max(start.galaxy.neighbours[here], key=self.progress.__getitem__)
            if start.owner[here] == NOBODY:
                self.my_worth[here] += self.weights.bridge * start.strength[spear] / self.whole_way

    def terms(self, position: Position) -> dict[str, float]:
        """They add up to the value of the position."""
        weights, me, strength = self.weights, position.empires[self.seat], list(position.strength)
        mine, theirs = self.sides(position)
        my_fleets, their_fleets = self.largest(strength, mine), self.largest(strength, theirs)
        spear = my_fleets[0]
        fleets = sum(compress(strength, mine.holds)) - sum(compress(strength, theirs.holds))
        return {
            "territory and income": mine.worth - theirs.worth,
            "fleets": weights.fleets * fleets,
            "energy and orders": weights.savings * me.energy + weights.patience * me.orders,
            "spearhead": strength[spear] * (weights.spearhead + weights.advance * self.progress[spear]),
            "threat": -weights.threat * fsum(self.at_stake(position, their_fleets, mine).values()),
            "opportunity": weights.opportunity * fsum(self.at_stake(position, my_fleets, theirs).values()),
            "siege": weights.siege * self.siege(position, spear, self.goal, their_fleets),
            "guard": -weights.guard * self.siege(position, their_fleets[0], self.home, my_fleets),
        }

    def siege(self, position: Position, spear: Hex, hq: Hex, defenders: list[Hex]) -> float:
        """An HQ's worth, by how near a fleet is and how far it outweighs what stands in its way."""
        strength, steps = position.strength, self.steps[hq]
        against = strength[hq] + self.walls[hq]
        for here in defenders:
            if 0 < steps[here] <= steps[spear]:
                against += strength[here]
                break
        bonus = position.empires[position.owner[spear]].handicap.combat_bonus
        spare = (strength[spear] - steps[spear]) * bonus - against
        near = 1 - steps[spear] / self.whole_way
        likelihood = (1 + spare / (abs(spare) + self.weights.doubt)) / 2
        return self.weights.hq * near * near * likelihood if near > 0 else 0.0

    def sides(self, position: Position) -> tuple[Side, Side]:
        owner = position.owner
        mine = self._side(owner.translate(ONLY[self.seat]), self.my_worth)
        return mine, self._side(owner.translate(self._enemies), self.worth)

    def _side(self, holds: bytes, worth: list[float]) -> Side:
        if holds not in self._sides:
            # The foremost first, so that a tie between fleets goes the same way from every corner.
            steps = self.steps[self.home if holds[self.home] else self.goal].__getitem__
            hexes = sorted(compress(range(len(holds)), holds), key=steps, reverse=True)
            self._sides[holds] = Side(holds, hexes, fsum(compress(worth, holds)), {})
        return self._sides[holds]

    def largest(self, strength: Sequence[int], side: Side) -> list[Hex]:
        """The hexes with a side's largest fleets, the largest first."""
        return sorted(side.hexes, key=strength.__getitem__, reverse=True)[: self.weights.watched_fleets]

    def at_stake(self, position: Position, fleets: list[Hex], prey: Side) -> dict[Hex, float]:
        """For each hex of `prey` that one of `fleets` could take: what is on it, times the odds, faded."""
        strength, fleet_worth = position.strength, self.weights.fleets
        stakes: dict[Hex, float] = {}
        for source in fleets:
            if source not in prey.near:
                prey.near[source] = self._targets(source, prey.holds)
            fleet, targets = strength[source], prey.near[source]
            if not targets:
                continue
            power = boosted(fleet, position.empires[position.owner[source]].handicap.combat_bonus)
            for target, between, wall, share, prize in targets:
                if between >= fleet:  # each hex on the way costs a fleet at least 1
                    break
                if (ahead := power - between - wall - strength[target]) > HOPELESS:
                    stake = share * (prize + fleet_worth * strength[target])
                    if ahead < SURE:
                        stake *= chance(ahead)
                    if target not in stakes or stake > stakes[target]:
                        stakes[target] = stake
        return stakes

    def _targets(self, source: Hex, holds: bytes) -> list[Target]:
        return [
            (target, between, self.walls[target], self.shares[between], self.prize[target])
            for between, ring in enumerate(self.rings[source])
            for target in ring
            if holds[target]
        ]

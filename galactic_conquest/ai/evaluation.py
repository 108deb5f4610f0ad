"""How the strategist judges a position. It cannot search far, so this has to carry the future.

Values are in units of strength: a weight of 3 on income makes one energy a round worth a fleet of 3.
"""

from collections.abc import Sequence
from itertools import accumulate, compress
from math import fsum
from operator import mul
from typing import Annotated, TypeAlias

from msgspec import Struct

from common.sim.params import Limits, Param
from galactic_conquest.ai.terrain import rings, steps_to_enemy_hq
from galactic_conquest.combat import ATTACK_DIE, DEFENCE_DIE, boosted, chance
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import NOBODY, ONLY, Position
from galactic_conquest.refusals import can_build

SURE, HOPELESS = DEFENCE_DIE, 1 - ATTACK_DIE
"""A fleet that is this far ahead before the dice always wins, or never does."""


class Weights(Limits, frozen=True, kw_only=True):
    territory: Annotated[float, Param("The worth of a hex.", 0, 10, group="Worth")]
    income: Annotated[float, Param("The worth of one energy a round.", 0, 20, group="Worth", telling=True)]
    fleets: Annotated[float, Param("The worth of one strength.", 0, 10, group="Worth")]
    savings: Annotated[float, Param("The worth of one energy in the bank.", 0, 2, group="Worth")]
    shipyard: Annotated[float, Param("The extra worth of a hex that can build fleets.", 0, 20, group="Worth")]
    spearhead: Annotated[
        float, Param("The extra worth of each strength in its largest fleet.", 0, 5, group="Worth")
    ]
    advance: Annotated[
        float, Param("What each of those gains by crossing the map to a rival's HQ.", 0, 5, group="Worth")
    ]
    hq: Annotated[float, Param("The worth of an HQ.", 0, 1000, label="HQ", group="Worth")]
    horizon: Annotated[
        int, Param("How far out it looks for threat and opportunity.", 0, 5, "hexes", "", "Foresight", True)
    ]
    threat: Annotated[
        float,
        Param(
            "The share of a hex that it writes off if an enemy can take it.", 0, 2, "", "", "Foresight", True
        ),
    ]
    opportunity: Annotated[
        float,
        Param("The share of a hex that it counts on if it can take it.", 0, 1, "", "", "Foresight", True),
    ]
    fade: Annotated[float, Param("Each further step multiplies both by this.", 0, 1, "×", group="Foresight")]
    promise: Annotated[
        float,
        Param("The share of an empty hex that it counts on for getting near it.", 0, 1, group="Foresight"),
    ]
    watched_fleets: Annotated[
        int,
        Param("It weighs the chances of this many of each side's largest fleets.", 1, 12, group="Foresight"),
    ]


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

    def __init__(self, start: Position, seat: int, weights: Weights) -> None:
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
        steps = steps_to_enemy_hq(start, seat)
        whole_way = steps[galaxy.hqs[seat]]
        self.progress = [1 - left / whole_way for left in steps]
        self.my_worth = self._with_promise(start)
        self._enemies = bytes(seat != owner < NOBODY for owner in range(256))
        self._sides: dict[bytes, Side] = {}

    def _with_promise(self, start: Position) -> list[float]:
        """An empty hex that I can claim is also worth a share of the best one that it brings nearer."""
        owner, weights, worth = start.owner, self.weights, list(self.worth)
        border = {there for here in start.hexes_of(self.seat) for there in start.galaxy.neighbours[here]}
        for here in border:
            if owner[here] == NOBODY:
                beyond = [
                    share * self.worth[there]
                    for share, ring in zip(self.shares, self.rings[here], strict=False)
                    for there in ring
                    if owner[there] >= NOBODY and there not in border
                ]
                worth[here] += (
                    weights.promise * max(beyond, default=0.0) + weights.advance * self.progress[here]
                )
        return worth

    def terms(self, position: Position) -> dict[str, float]:
        """They add up to the value of the position."""
        weights, empires, strength = self.weights, position.empires, list(position.strength)
        mine, theirs = self.sides(position)
        my_fleets, their_fleets = self.largest(strength, mine), self.largest(strength, theirs)
        spear = my_fleets[0]
        fleets = sum(compress(strength, mine.holds)) - sum(compress(strength, theirs.holds))
        return {
            "territory and income": mine.worth - theirs.worth,
            "fleets": weights.fleets * fleets,
            "savings": weights.savings * empires[self.seat].energy,
            "spearhead": strength[spear] * (weights.spearhead + weights.advance * self.progress[spear]),
            "threat": -weights.threat * fsum(self.at_stake(position, their_fleets, mine).values()),
            "opportunity": weights.opportunity * fsum(self.at_stake(position, my_fleets, theirs).values()),
        }

    def sides(self, position: Position) -> tuple[Side, Side]:
        owner = position.owner
        mine = self._side(owner.translate(ONLY[self.seat]), self.my_worth)
        return mine, self._side(owner.translate(self._enemies), self.worth)

    def _side(self, holds: bytes, worth: list[float]) -> Side:
        if holds not in self._sides:
            hexes = list(compress(range(len(holds)), holds))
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

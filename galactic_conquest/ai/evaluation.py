"""How the strategist judges a position. It cannot search far, so this has to carry the future.

Start at `Judge.terms`: what I hold less what they hold, less what they could take next, plus what I could.
The methods after it work out those terms. The last ones, whose names begin with _, fill tables once for a
whole search, because it judges hundreds of positions that differ in only a hex or two.
"""

from collections.abc import Sequence
from itertools import chain
from math import fsum
from typing import TypeAlias

from msgspec import Struct

from galactic_conquest.ai.logistics import Sites, behind, cut_by
from galactic_conquest.ai.terrain import enemy_hqs, orders_to, rings, steps_from
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.campaign.mission import PLAYER, Goal
from galactic_conquest.combat import (
    ATTACK_DIE,
    DEFENCE_DIE,
    boosted,
    chance,
    defence,
    defence_table,
    in_battle,
)
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import NOBODY, Position, beyond_supply, held_by
from galactic_conquest.refusals import can_build

SURE = DEFENCE_DIE
"""A fleet that is this far ahead before the dice always wins."""
HOPELESS = 1 - ATTACK_DIE
"""A fleet that is no further ahead than this never does."""

TERMS = {
    "territory and income": "My hexes and what they pay, less my rivals'.",
    "fleets": "My strength, less my rivals'.",
    "energy and orders": "What I have left to spend.",
    "spearhead": "My largest fleet, which counts for more the nearer it is to a rival's HQ.",
    "threat": "A share of what enemy fleets could take from me next.",
    "opportunity": "A share of what my fleets could take next.",
    "siege": "A share of a rival's HQ, as my largest fleet nears it.",
    "guard": "A share of my HQ, as their largest fleet nears it.",
    "supply": "My rivals' hexes and fleets that are cut off, less mine.",
    "starbases": "What my starbases guard and stop, less my rivals'.",
    "HQ taken": "An empire is knocked out.",
    "looking ahead": "What the best replies and follow-ups add to the order's own effect.",
}


Target: TypeAlias = tuple[Hex, int, Sequence[int]]
"""A hex, how many hexes lie before it, and its defence for each strength that could be on it."""


class Side(Struct, frozen=True, gc=False):
    """What one side holds: mine, or all my rivals'."""

    hexes: list[Hex]
    worth: float
    cut_off: frozenset[Hex]
    """Empty for a mind that is blind to supply."""
    starbases: float
    """What they are worth."""
    targets: dict[Hex, list[Target]]
    """What `Judge.targets` has found so far, by the hex of the fleet that hunts this side."""


class Judge:
    """Judges the positions of one search for one seat. What they all share is worked out once, here."""

    def __init__(
        self, start: Position, seat: int, weights: StrategistParams, mission: Goal | None = None
    ) -> None:
        galaxy = start.galaxy
        self.seat = seat
        self.weights = weights
        self.rivals = start.rivals(seat)

        self.kill_worth = weights.fleets * (1 - start.options.retreat)
        """What it is worth to beat one strength, since some of it will get away."""
        self.rings = rings(galaxy, weights.horizon)
        self.shares = [1.0]
        """What a hex counts for with 0, 1, 2... hexes in between."""
        for _ in range(weights.horizon):
            self.shares.append(self.shares[-1] * weights.fade)

        # My largest fleet is my spear. Of two that are equal, it is the one farther from home.
        self.home = galaxy.hqs[seat]
        from_home = steps_from(galaxy, self.home)
        spear = max(start.hexes_of(seat), key=lambda here: (start.strength[here], from_home[here]))

        self.worth = self._worth_of_hexes(start, mission)
        """For each hex, what it is worth to hold."""
        self.prize = list(self.worth)
        """For each hex, what it is worth to take: far more, for an HQ."""
        for empire in (seat, *self.rivals):
            self.prize[galaxy.hqs[empire]] += weights.hq

        from_spear = steps_from(galaxy, spear)
        self.goal = min(enemy_hqs(start, seat), key=lambda hq: from_spear[hq])
        """The rival's HQ that is nearest to my spear."""
        self.steps = {self.home: from_home, self.goal: steps_from(galaxy, self.goal)}
        self.whole_way = from_home[self.goal]
        self.holds_out = mission is not None and mission.kind == "survive" and seat == PLAYER
        self.heading = self._where_to_head(mission)
        self.progress = [1 - orders / self.whole_way for orders in orders_to(start, seat, self.heading)]
        """For each hex: 1 where I am heading, and less for each order that it takes to get there."""

        self.lifelines = [0.0] * len(galaxy.hexes)
        """For each hex, what its owner would write off without it."""
        for here in (*start.hexes_of(seat), *start.enemies_of(seat)):
            self.lifelines[here] = self.lifeline(start, here)
        self.spoils = [prize + lifeline for prize, lifeline in zip(self.prize, self.lifelines, strict=True)]
        """For each hex, what its taker gains: the hex, and all that it cuts off."""

        self.my_worth = list(self.worth)
        """For each hex, what it is worth to me, with where it leads."""
        self._add_promise(start)
        self._add_bridge(start, spear)
        self._add_loops(start)
        self.base_worth = self._worth_of_starbases(start)
        """For each starbase that stands, and each that I might build, what it is worth."""

        # Most orders leave one side's borders as they were, so a side is worked out once and kept.
        self._known_defences: dict[object, Sequence[int]] = {}
        self._known_sides: dict[object, Side] = {}
        self._known_borders: dict[object, tuple[Side, Side]] = {}

    def terms(self, position: Position) -> dict[str, float]:
        """They add up to the value of the position."""
        weights, strength = self.weights, position.strength
        me = position.empires[self.seat]
        mine, theirs = self.sides(position)
        my_fleets = self.largest(strength, mine)
        their_fleets = self.largest(strength, theirs)
        my_spear = my_fleets[0]
        their_spear = their_fleets[0]

        my_strength = sum([strength[here] for here in mine.hexes])
        their_strength = sum([strength[here] for here in theirs.hexes])
        # The near future: the hexes that each side's largest fleets could take next.
        could_lose = self.at_stake(position, fleets=their_fleets, prey=mine)
        could_take = self.at_stake(position, fleets=my_fleets, prey=theirs)
        # The far future: how each side's largest fleet would fare at the other's HQ.
        my_siege = self.siege(position, spear=my_spear, hq=self.goal, defenders=their_fleets)
        their_siege = self.siege(position, spear=their_spear, hq=self.home, defenders=my_fleets)
        return {
            "territory and income": mine.worth - theirs.worth,
            "fleets": weights.fleets * (my_strength - their_strength),
            "energy and orders": weights.savings * me.energy + weights.patience * me.orders,
            "spearhead": strength[my_spear] * (weights.spearhead + weights.advance * self.progress[my_spear]),
            "threat": -weights.threat * fsum(could_lose.values()),
            "opportunity": weights.opportunity * fsum(could_take.values()),
            "siege": 0.0 if self.holds_out else weights.siege * my_siege,
            "guard": -weights.guard * their_siege,
            "supply": self.written_off(position, theirs.cut_off) - self.written_off(position, mine.cut_off),
            "starbases": mine.starbases - theirs.starbases,
        }

    def written_off(self, position: Position, cut_off: frozenset[Hex]) -> float:
        """What these hexes and their fleets lose by being out of supply."""
        if not cut_off:
            return 0.0
        hexes = fsum([self.worth[here] for here in cut_off])
        fleets = self.weights.fleets * sum([position.strength[here] for here in cut_off])
        return self.weights.supply * (hexes + fleets)

    def lifeline(self, position: Position, here: Hex) -> float:
        """What its owner would write off if it lost this hex."""
        if self.weights.supply == 0:
            return 0.0
        is_mine = position.owner[here] == self.seat
        return self.written_off(position, cut_by(position, here) if is_mine else behind(position, here))

    def cut_off(self, position: Position, empire: int) -> frozenset[Hex]:
        """For a rival, with the hexes under the fog: I cannot see who holds them, so I hope that it does."""
        if not position.options.supply or self.weights.supply == 0:
            return frozenset()
        if empire == self.seat:
            return position.cut_off(empire)
        return beyond_supply(position.galaxy, position.owner, empire)

    def value(self, position: Position) -> float:
        return fsum(self.terms(position).values())

    def at_stake(self, position: Position, fleets: list[Hex], prey: Side) -> dict[Hex, float]:
        """For each hex of `prey` that one of `fleets` could take: what is on it, times the odds, faded."""
        strength = position.strength
        stakes: dict[Hex, float] = {}
        for source in fleets:
            targets = self.targets(position, source, prey)
            if not targets:
                continue
            fleet = strength[source]
            bonus = position.empires[position.owner[source]].handicap.combat_bonus
            power = boosted(self.attack_strength(position, source), bonus)
            for target, between, defences in targets:
                if between >= fleet:  # each hex on the way costs a fleet at least 1
                    break
                garrison = strength[target]
                # How far ahead the fleet would be on arrival, before the dice are rolled.
                ahead = power - between - defences[garrison]
                if ahead <= HOPELESS:
                    continue
                on_the_hex = self.spoils[target] + self.kill_worth * garrison
                stake = self.shares[between] * on_the_hex
                if ahead < SURE:
                    stake *= chance(ahead)
                # A hex can be lost only once, so only its worst danger counts.
                if target not in stakes or stake > stakes[target]:
                    stakes[target] = stake
        return stakes

    def attack_strength(self, position: Position, source: Hex) -> int:
        """What the fleet on a hex would attack with. A mind that is blind to supply thinks it is whole."""
        strength = position.strength[source]
        return in_battle(position, source, strength) if self.weights.supply > 0 else strength

    def targets(self, position: Position, source: Hex, prey: Side) -> list[Target]:
        """The hexes of `prey` within the horizon, nearest first."""
        if source not in prey.targets:
            held = set(prey.hexes)
            found = []
            for between, ring in enumerate(self.rings[source]):
                for target in held.intersection(ring):
                    found.append((target, between, self.defences(position, target)))
            prey.targets[source] = found
        return prey.targets[source]

    def defences(self, position: Position, here: Hex) -> Sequence[int]:
        """A hex's defence for each strength that could be on it."""
        key = here, position.owner[here], position.is_guarded(here)
        if key not in self._known_defences:
            self._known_defences[key] = defence_table(position, here)
        return self._known_defences[key]

    def siege(self, position: Position, spear: Hex, hq: Hex, defenders: list[Hex]) -> float:
        """An HQ's worth, by how near a fleet is and how far it outweighs what stands in its way."""
        strength, steps = position.strength, self.steps[hq]
        nearness = 1 - steps[spear] / self.whole_way
        if nearness <= 0:
            return 0.0
        against = defence(position, hq)
        for here in defenders:
            if 0 < steps[here] <= steps[spear]:  # the largest fleet that could get home in time
                against += strength[here]
                break
        bonus = position.empires[position.owner[spear]].handicap.combat_bonus
        on_arrival = (self.attack_strength(position, spear) - steps[spear]) * bonus
        spare = on_arrival - against
        likelihood = self.likelihood(spare)
        if position.options.supply and self.weights.supply > 0:
            # A fleet that cannot beat the walls can still sit beside them, and starve the empire behind.
            strangling = self.likelihood(spare + position.options.hq_defence)
            likelihood += self.weights.strangle * (strangling - likelihood)
        # Nearness counts twice, so that the last steps matter most.
        return self.weights.hq * nearness * nearness * likelihood

    def likelihood(self, spare: float) -> float:
        """A smooth step: near 0 when far too weak, a half when level, near 1 with plenty to spare."""
        return (1 + spare / (abs(spare) + self.weights.doubt)) / 2

    def largest(self, strength: Sequence[int], side: Side) -> list[Hex]:
        """The hexes with a side's largest fleets, the largest first."""
        largest_first = sorted(side.hexes, key=lambda here: strength[here], reverse=True)
        return largest_first[: self.weights.watched_fleets]

    def sides(self, position: Position) -> tuple[Side, Side]:
        """My side, and that of all my rivals together."""
        borders = position.owner, position.starbases
        if borders not in self._known_borders:
            mine = self._side(position, [self.seat], self.my_worth)
            theirs = self._side(position, self.rivals, self.worth)
            self._known_borders[borders] = mine, theirs
        return self._known_borders[borders]

    def _side(self, position: Position, empires: list[int], worth: list[float]) -> Side:
        holdings = tuple([held_by(position.owner, empire) for empire in empires])
        bases = tuple([base for base in position.starbases if position.owner[base] in empires])
        if (holdings, bases) not in self._known_sides:
            hexes = sorted(chain(*holdings))
            # The foremost first, so that a tie between fleets goes the same way from every corner.
            from_base = self.steps[self.home if self.seat in empires else self.goal]
            hexes.sort(key=from_base.__getitem__, reverse=True)
            cut_off = [self.cut_off(position, empire) for empire in empires]
            self._known_sides[holdings, bases] = Side(
                hexes=hexes,
                worth=fsum([worth[here] for here in hexes]),
                cut_off=frozenset(chain(*cut_off)),
                starbases=fsum([self.base_worth[base] for base in bases]),
                targets={},
            )
        return self._known_sides[holdings, bases]

    def _worth_of_hexes(self, start: Position, mission: Goal | None) -> list[float]:
        weights = self.weights
        worth = []
        for here, energy in enumerate(start.galaxy.energy):
            as_a_shipyard = weights.shipyard * can_build(start, here)
            worth.append(weights.territory + weights.income * energy + as_a_shipyard)
        if mission and mission.target is not None:  # holding it wins the mission, as taking an HQ would
            worth[mission.target] += weights.hq
        return worth

    def _where_to_head(self, mission: Goal | None) -> Hex:
        """Where my spear should be: at the rival's HQ, unless a mission has another use for it."""
        if self.holds_out:
            return self.home
        if mission and mission.target is not None:
            return mission.target
        return self.goal

    def _worth_of_starbases(self, start: Position) -> dict[Hex, float]:
        weights = self.weights
        worth = dict.fromkeys(start.starbases, weights.fleets * start.options.starbase_defence)
        if weights.starbase > 0:
            sites = Sites(start, self.seat)
            for order in sites.best(count=weights.shortlist):
                worth[order.target] = weights.starbase * sites.usefulness(order.target)
        return worth

    def _add_promise(self, start: Position) -> None:
        """An empty hex that I can claim is also worth a share of the best one that it brings nearer."""
        border = {there for here in start.hexes_of(self.seat) for there in start.galaxy.neighbours[here]}
        for here in border:
            if start.owner[here] != NOBODY:
                continue
            best_beyond = 0.0
            for between, ring in enumerate(self.rings[here]):
                for there in ring:
                    if start.looks_empty(there) and there not in border:
                        best_beyond = max(best_beyond, self.shares[between] * self.worth[there])
            self.my_worth[here] += self.weights.promise * best_beyond
            self.my_worth[here] += self.weights.advance * self.progress[here]

    def _add_bridge(self, start: Position, spear: Hex) -> None:
        """No fleet can cross an empty hex, so those on my largest fleet's way are worth more."""
        here = spear
        while here != self.heading:
            here = max(start.galaxy.neighbours[here], key=lambda there: self.progress[there])
            if start.owner[here] == NOBODY:
                self.my_worth[here] += self.weights.bridge * start.strength[spear] / self.whole_way

    def _add_loops(self, start: Position) -> None:
        """An empty hex that gives a supply line a second way round is worth a share of what hangs on it."""
        supplied = set(start.supplied(self.seat))
        neighbours = start.galaxy.neighbours
        relief: dict[Hex, float] = {}
        for link in supplied:
            hanging = cut_by(start, link)  # what I would lose touch with, if this link fell
            safe = supplied - hanging - {link}
            next_to_hanging = {there for held in hanging for there in neighbours[held]}
            for here in next_to_hanging:
                next_to_safe = not safe.isdisjoint(neighbours[here])
                if start.owner[here] == NOBODY and next_to_safe:
                    relief[here] = max(relief.get(here, 0.0), self.lifelines[link])
        for here, worth in relief.items():
            self.my_worth[here] += self.weights.loops * worth

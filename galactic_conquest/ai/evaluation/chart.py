"""What each hex is worth to the strategist. A search judges hundreds of positions by these few tables."""

from collections.abc import Collection, Sequence
from math import fsum

from galactic_conquest.ai.evaluation.reach import reach_from_each_hex
from galactic_conquest.ai.logistics import Sites, behind, cut_by
from galactic_conquest.ai.terrain import enemy_hqs, orders_to, rings, steps_from
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.campaign.mission import PLAYER, Goal
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import HIDDEN, NOBODY, Position
from galactic_conquest.refusals import can_build

LAND_RUSH_ROUNDS = 15


class Chart:
    """Drawn up from the position at which a search starts."""

    def __init__(
        self, start: Position, seat: int, weights: StrategistParams, round_: int, mission: Goal | None
    ) -> None:
        galaxy = start.galaxy
        self.start = start
        self.seat = seat
        self.weights = weights
        self.rivals = start.rivals(seat)
        in_real_time = start.options.pace == "realtime"
        self.orders_to_save = start.empires[seat].handicap.orders - 1 if in_real_time else 0
        """No order is wasted while there is room for the next to arrive. In turns none can be kept."""
        self.full_purse = start.options.starbase_cost + start.options.expand_cost
        """With this much in hand, it can answer an invader or mend a supply line at once."""
        self.minds_supply = start.options.supply and weights.supply > 0

        self.kill_worth = weights.fleets * (1 - start.options.retreat)
        """What it is worth to beat one strength, since some of it will get away."""
        self.rings = rings(galaxy, weights.horizon)
        self.reach = reach_from_each_hex(galaxy, weights.horizon)
        self.shares = [weights.fade**between for between in range(weights.horizon)]
        """What a hex counts for with 0, 1, 2... hexes in between."""

        # 1. Where am I going? My largest fleet is my spear: of two that are equal, the farther from home.
        self.home = galaxy.hqs[seat]
        from_home = steps_from(galaxy, self.home)
        spear = max(start.hexes_of(seat), key=lambda here: (start.strength[here], from_home[here]))
        from_spear = steps_from(galaxy, spear)
        self.goal = min(enemy_hqs(start, seat), key=lambda hq: from_spear[hq])
        """The rival's HQ that is nearest to my spear."""
        self.steps = {self.home: from_home, self.goal: steps_from(galaxy, self.goal)}
        self.whole_way = from_home[self.goal]
        self.holds_out = mission is not None and mission.kind == "survive" and seat == PLAYER
        self.heading = self._where_to_head(mission)
        self.progress = [1 - orders / self.whole_way for orders in orders_to(start, seat, self.heading)]
        """For each hex: 1 where I am heading, and less for each order that it takes to get there."""

        # 2. What is each hex worth to anyone?
        self.worth = self._worth_of_hexes(round_, mission)
        """For each hex, what it is worth to hold."""
        self.hanging_on = self._bottlenecks()
        """For each hex that a supply line cannot do without, the hexes that hang on it."""
        self.lifelines = [0.0] * len(galaxy.hexes)
        """For each hex, what its owner would write off without it."""
        for here, hanging in self.hanging_on.items():
            self.lifelines[here] = self.written_off(start.strength, hanging)
        self.spoils = [worth + lifeline for worth, lifeline in zip(self.worth, self.lifelines, strict=True)]
        """For each hex, what its taker gains: the hex, all that it cuts off, and far more for an HQ."""
        for empire in (seat, *self.rivals):
            self.spoils[galaxy.hqs[empire]] += weights.hq

        # 3. An empty hex is worth more to me, for where it leads.
        self.my_worth = list(self.worth)
        self._add_promise()
        self._add_bridge(spear)
        self._add_loops()

        self.base_worth = self._worth_of_starbases()
        """For each starbase that stands, and each that I might build, what it is worth."""

    def written_off(self, strength: Sequence[int], cut_off: Collection[Hex]) -> float:
        """What these hexes and their fleets lose by being out of supply."""
        if not cut_off:
            return 0.0
        hexes = fsum([self.worth[here] for here in cut_off])
        fleets = self.weights.fleets * sum([strength[here] for here in cut_off])
        return self.weights.supply * (hexes + fleets)

    def _where_to_head(self, mission: Goal | None) -> Hex:
        """Where my spear should be: at the rival's HQ, unless a mission has another use for it."""
        if self.holds_out:
            return self.home
        if mission and mission.target is not None:
            return mission.target
        return self.goal

    def _worth_of_hexes(self, round_: int, mission: Goal | None) -> list[float]:
        weights = self.weights
        rush_left = max(1 - round_ / LAND_RUSH_ROUNDS, 0)
        income = weights.income + weights.land_rush * rush_left
        worth = []
        for here, energy in enumerate(self.start.galaxy.energy):
            as_a_shipyard = weights.shipyard * can_build(self.start, here)
            worth.append(weights.territory + income * energy + as_a_shipyard)
        if mission and mission.target is not None:  # holding it wins the mission, as taking an HQ would
            worth[mission.target] += weights.hq
        return worth

    def _bottlenecks(self) -> dict[Hex, frozenset[Hex]]:
        start = self.start
        if not self.minds_supply:
            return {}
        hanging_on = {here: cut_by(start, here) for here in start.hexes_of(self.seat)}
        for here in start.enemies_of(self.seat):  # what lies behind theirs may be under the fog
            hanging_on[here] = behind(start, here)
        return {here: hanging for here, hanging in hanging_on.items() if hanging}

    def _worth_of_starbases(self) -> dict[Hex, float]:
        start, weights = self.start, self.weights
        worth = dict.fromkeys(start.starbases, weights.fleets * start.options.starbase_defence)
        if weights.starbase > 0:
            sites = Sites(start, self.seat)
            for order in sites.best(count=weights.shortlist):
                worth[order.target] = weights.starbase * sites.usefulness(order.target)
        return worth

    def _add_promise(self) -> None:
        """An empty hex that I can claim is also worth a share of the best one that it brings nearer."""
        start, weights = self.start, self.weights
        border = {there for here in start.hexes_of(self.seat) for there in start.galaxy.neighbours[here]}
        beyond = {here for here, owner in enumerate(start.owner) if owner in (NOBODY, HIDDEN)} - border
        for here in border:
            if start.owner[here] != NOBODY:
                continue
            best_beyond = 0.0
            for share, ring in zip(self.shares, self.rings[here], strict=True):
                richest = max([self.worth[there] for there in ring & beyond], default=0.0)
                best_beyond = max(best_beyond, share * richest)
            self.my_worth[here] += weights.promise * best_beyond
            self.my_worth[here] += weights.advance * self.progress[here]

    def _add_bridge(self, spear: Hex) -> None:
        """No fleet can cross an empty hex, so those on my largest fleet's way are worth more."""
        start, here = self.start, spear
        while here != self.heading:
            here = max(start.galaxy.neighbours[here], key=lambda there: self.progress[there])
            if start.owner[here] == NOBODY:
                self.my_worth[here] += self.weights.bridge * start.strength[spear] / self.whole_way

    def _add_loops(self) -> None:
        """An empty hex that gives a supply line a second way round is worth a share of what hangs on it."""
        start = self.start
        supplied = set(start.supplied(self.seat))
        neighbours = start.galaxy.neighbours
        relief: dict[Hex, float] = {}
        for link in supplied.intersection(self.hanging_on):
            hanging = self.hanging_on[link]  # what I would lose touch with, if this link fell
            safe = supplied - hanging - {link}
            next_to_hanging = {there for held in hanging for there in neighbours[held]}
            for here in next_to_hanging:
                if start.owner[here] == NOBODY and not safe.isdisjoint(neighbours[here]):
                    relief[here] = max(relief.get(here, 0.0), self.lifelines[link])
        for here, worth in relief.items():
            self.my_worth[here] += self.weights.loops * worth

"""What each side holds. I am one side, and all my rivals together are the other.

An order changes only a hex or two, so most of a position is as it was. What has been worked out is kept
under what it depends on: a `Side` under its borders, and its `Army` under the strengths inside them.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from math import fsum
from operator import itemgetter
from typing import Any, TypeAlias

from msgspec import Struct

from galactic_conquest.ai.evaluation.chart import Chart
from galactic_conquest.combat import boosted, defence_table, when_cut_off
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position, beyond_supply, held_by


class Fleet(Struct, frozen=True, gc=False):
    at: Hex
    strength: int
    power: int
    """What it attacks with: less if it is cut off, and more with a combat bonus."""


class Army(Struct, frozen=True, gc=False):
    """All the fleets of a side."""

    strength: int
    largest: tuple[Fleet, ...]
    """The few that are worth watching, the largest first."""
    written_off: float
    """What the side loses by all that is cut off."""
    at_risk: dict[tuple[Fleet, ...], float]
    """What the judge has found so far: how much these enemy fleets could take from it."""


Defences: TypeAlias = dict[Hex, Sequence[int]]
"""For each hex, its defence for each strength that could be on it."""


def picker(hexes: list[Hex]) -> Callable[[Sequence[Any]], tuple[Any, ...]]:
    """A function that takes a table with an entry for every hex, and gives the entries of these."""
    if len(hexes) == 1:  # itemgetter would give the entry bare
        return lambda table: (table[hexes[0]],)
    return itemgetter(*hexes)


class Side:
    def __init__(self, chart: Chart, position: Position, empires: list[int], first: "Side | None") -> None:
        """`first` is this side as the search began, which saves working out again what has not changed."""
        if len(empires) > 1:  # a hex may have passed from one rival to another, which its borders do not show
            first = None
        self.chart = chart
        self.position = position
        self.empires = empires
        self.is_mine = chart.seat in empires
        hexes: list[Hex] = []
        for empire in empires:
            hexes += held_by(position.owner, empire)
        self.held = frozenset(hexes)
        # The foremost first, so that a tie between fleets goes the same way from every corner.
        from_base = chart.steps[chart.home if self.is_mine else chart.goal]
        self.hexes = sorted(hexes, key=from_base.__getitem__, reverse=True)
        self.pick_own = picker(hexes)
        """Picks its own hexes' entries out of a table."""
        worth = chart.my_worth if self.is_mine else chart.worth
        self.worth = fsum(self.pick_own(worth))
        self.starbases = fsum([chart.base_worth[base] for base in position.starbases if base in self.held])
        self.cut_off = self._cut_off(first)
        self.defences = self._defences(first)
        self._known_defences: dict[tuple[Hex, ...], Defences] = {}
        self._known_armies: dict[object, Army] = {}

    def army(self, strength: bytes) -> Army:
        strengths = self.pick_own(strength)
        army = self._known_armies.get(strengths)
        if army is None:
            army = self._known_armies[strengths] = self._muster(list(strength), total=sum(strengths))
        return army

    def _muster(self, strength: list[int], total: int) -> Army:
        largest_first = sorted(self.hexes, key=strength.__getitem__, reverse=True)
        owner, empires = self.position.owner, self.position.empires
        largest: list[Fleet] = []
        for here in largest_first[: self.chart.weights.watched_fleets]:
            power = strength[here]
            if largest and power == 0:  # only empty hexes are left
                break
            if here in self.cut_off:
                power = when_cut_off(self.position, power)
            bonus = empires[owner[here]].handicap.combat_bonus
            if bonus != 1:
                power = boosted(power, bonus)
            largest.append(Fleet(here, strength[here], power))
        return Army(
            strength=total,
            largest=tuple(largest),
            written_off=self.chart.written_off(strength, self.cut_off),
            at_risk={},
        )

    def _cut_off(self, first: "Side | None") -> frozenset[Hex]:
        chart, position = self.chart, self.position
        if not chart.minds_supply:
            return frozenset()
        at_a_glance = self._cut_off_since(first) if first else None
        if at_a_glance is not None:
            return at_a_glance
        if self.is_mine:
            return position.cut_off(chart.seat)
        # With the hexes under the fog: I cannot see who holds them, so I hope that my rivals do.
        cut_off = [beyond_supply(position.galaxy, position.owner, rival) for rival in self.empires]
        return frozenset(chain(*cut_off))

    def _cut_off_since(self, first: "Side") -> frozenset[Hex] | None:
        """A small change of borders needs no flood fill. None if this one is not so simple."""
        lost = first.held - self.held
        if len(lost) > 1:
            return None
        cut_off = first.cut_off - lost
        for here in lost:  # the chart knows what hangs on any one hex
            cut_off = cut_off.union(self.chart.hanging_on.get(here, ()))
        for here in self.held - first.held:
            around = self.position.galaxy.neighbours[here]
            may_rejoin_some = not cut_off.isdisjoint(around)
            old_neighbours = first.held.intersection(around) - lost
            if may_rejoin_some or not old_neighbours:
                return None
        return cut_off

    def _defences(self, first: "Side | None") -> Defences:
        """They are shared with other positions, so that a hex that is often gained is worked out once."""
        defences = first.defences_with(self.position.starbases) if first else {}
        for here in self.held.difference(defences):
            defences[here] = defence_table(self.position, here)
        return defences

    def defences_with(self, starbases: tuple[Hex, ...]) -> Defences:
        """Those known so far, if these starbases stood. Only hexes round one that is built or lost change."""
        defences = self._known_defences.get(starbases)
        if defences is None:
            defences = self._known_defences[starbases] = dict(self.defences)
            for base in set(starbases) ^ set(self.position.starbases):
                for here in (base, *self.position.galaxy.neighbours[base]):
                    defences.pop(here, None)
        return defences


class Sides:
    """Hands out the sides of each position in a search, and makes a new one only for new borders."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._first_mine = Side(chart, chart.start, [chart.seat], first=None)
        self._first_theirs = Side(chart, chart.start, chart.rivals, first=None)
        self._known_borders: dict[object, tuple[Side, Side]] = {}
        self._known_sides: dict[object, Side] = {}

    def of(self, position: Position) -> tuple[Side, Side]:
        """Mine, then theirs."""
        borders = position.owner, position.starbases
        sides = self._known_borders.get(borders)
        if sides is None:
            sides = self._side(position, self._first_mine), self._side(position, self._first_theirs)
            self._known_borders[borders] = sides
        return sides

    def _side(self, position: Position, first: Side) -> Side:
        key = position.starbases, *[held_by(position.owner, empire) for empire in first.empires]
        side = self._known_sides.get(key)
        if side is None:
            side = self._known_sides[key] = Side(self.chart, position, first.empires, first)
        return side

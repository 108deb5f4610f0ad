"""Supply lines and starbases, as all four minds see them. Each mind puts its own weights on these."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum

from galactic_conquest import legal
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.combat import defence, in_battle
from galactic_conquest.commands import Fortify
from galactic_conquest.galaxy import Galaxy, Hex, unreachable
from galactic_conquest.position import HIDDEN, NOBODY, Position, beyond_supply, held_by, stranded

WATCHED_STEPS = 3
"""An enemy fleet this near is a reason to build a starbase: it can be there within a round."""


def cut_by(position: Position, target: Hex) -> frozenset[Hex]:
    """The other hexes that would be cut off if the owner of `target` lost it."""
    return behind(position, target).intersection(held_by(position.owner, position.owner[target]))


def behind(position: Position, target: Hex) -> frozenset[Hex]:
    """The same, with the hexes under the fog that could be supplied only through `target`."""
    galaxy, owner = position.galaxy, position.owner[target]
    if not position.options.supply or owner >= NOBODY or target == galaxy.hqs[owner]:
        return frozenset()
    if _has_a_way_round(position, target):
        return frozenset()
    without_it = _owners_with(position, target, new_owner=NOBODY)
    return beyond_supply(galaxy, without_it, owner) - beyond_supply(galaxy, position.owner, owner)


def rejoined_by(position: Position, seat: int, target: Hex) -> frozenset[Hex]:
    """The hexes of mine that would be back in supply if I took `target`."""
    cut_off = position.cut_off(seat)
    if cut_off.isdisjoint(position.galaxy.neighbours[target]):
        return frozenset()
    return cut_off - stranded(position.galaxy, _owners_with(position, target, new_owner=seat), seat)


def _has_a_way_round(position: Position, here: Hex) -> bool:
    """Its owner's hexes next to it are joined without it. That is far quicker to see than the whole map."""
    owner, galaxy = position.owner, position.galaxy
    friends = tuple([there for there in galaxy.neighbours[here] if owner[there] in (owner[here], HIDDEN)])
    return _are_joined(galaxy, friends)


@lru_cache(maxsize=4096)
def _are_joined(galaxy: Galaxy, hexes: tuple[Hex, ...]) -> bool:
    return not hexes or not unreachable(galaxy, hexes[0], among=hexes)


def _owners_with(position: Position, target: Hex, new_owner: int) -> bytes:
    owners = bytearray(position.owner)
    owners[target] = new_owner
    return bytes(owners)


def riches_on(position: Position, hexes: Iterable[Hex]) -> int:
    """The income and the strength on some hexes, added up."""
    return sum([position.galaxy.energy[here] + position.strength[here] for here in hexes])


def supply_swing(position: Position, seat: int, target: Hex) -> tuple[int, int]:
    """If I took `target`: the riches that I would cut off, and those of mine that I would rejoin."""
    cut = riches_on(position, cut_by(position, target))
    rejoined = riches_on(position, rejoined_by(position, seat, target))
    return cut, rejoined


def guarded_by(position: Position, site: Hex) -> list[Hex]:
    """The hexes that a starbase on `site` would guard, and that none guards yet."""
    around = (site, *position.galaxy.neighbours[site])
    mine = [here for here in around if position.owner[here] == position.owner[site]]
    return [here for here in mine if not position.is_guarded(here)]


def exposed(position: Position, seat: int) -> dict[Hex, float]:
    """For each hex of mine that an enemy fleet nearby outweighs: the riches that I would lose with it.

    Those are its own and all that it supplies, and they count for less the farther off the enemy is.
    """
    nearest: dict[Hex, int] = {}
    mine = position.hexes_of(seat)
    for enemy in position.enemies_of(seat):
        power = in_battle(position, enemy, position.strength[enemy])
        steps = steps_from(position.galaxy, enemy)
        for here in mine:
            in_range = steps[here] <= min(power, WATCHED_STEPS)  # each hex on the way costs it at least 1
            if in_range and power >= defence(position, here):
                nearest[here] = min(steps[here], nearest.get(here, WATCHED_STEPS))
    return {
        here: riches_on(position, [here, *cut_by(position, here)]) / steps for here, steps in nearest.items()
    }


def invader_at(position: Position, seat: int, site: Hex) -> int:
    """The largest enemy fleet that is near `site`, and whose shortest way to my HQ leads past it."""
    to_site = steps_from(position.galaxy, site)
    to_home = steps_from(position.galaxy, position.galaxy.hqs[seat])
    largest = 0
    for enemy in position.enemies_of(seat):
        on_its_way = to_site[enemy] + to_home[site] == to_home[enemy]
        if on_its_way and to_site[enemy] <= WATCHED_STEPS:
            largest = max(largest, position.strength[enemy])
    return largest


class Sites:
    """Where a starbase would be of use, worked out for one decision."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.allowed = legal.starbases(position, seat)
        self.exposed = exposed(position, seat) if self.allowed else {}

    def protects(self, site: Hex) -> float:
        """The riches in danger that it would guard."""
        return fsum([self.exposed.get(here, 0.0) for here in guarded_by(self.position, site)])

    def blocks(self, site: Hex) -> int:
        """The strength that it would stand in the way of, up to the most that it could hold up."""
        most = 2 * self.position.options.starbase_defence  # an invader must take a neighbour, then the base
        return min(invader_at(self.position, self.seat, site), most)

    def usefulness(self, site: Hex) -> float:
        return self.protects(site) + self.blocks(site)

    def best(self, count: int) -> list[Fortify]:
        """The most useful few of those that are of any use."""
        near_danger = [order for order in self.allowed if self._is_near_danger(order.target)]
        useful = {order: self.usefulness(order.target) for order in near_danger}
        best_first = sorted(useful, key=lambda order: useful[order], reverse=True)
        return [order for order in best_first[:count] if useful[order] > 0]

    def _is_near_danger(self, site: Hex) -> bool:
        around = (site, *self.position.galaxy.neighbours[site])
        return any(here in self.exposed for here in around)

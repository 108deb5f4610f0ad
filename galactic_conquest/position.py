"""A position: who holds what. It never changes, so a search can keep as many as it likes."""

from functools import lru_cache

from msgspec import Struct, structs

from galactic_conquest.galaxy import Galaxy, Hex, within
from galactic_conquest.options import ConquestOptions

NOBODY = 254
HIDDEN = 255
"""In a view, the owner of a hex under the fog."""
MAX_STRENGTH = 99
NAMES = ("Blue", "Orange", "Green", "Violet")


class Handicap(Struct, frozen=True, gc=False):
    combat_bonus: float = 1.0
    income_bonus: float = 1.0
    orders: int = 3


class Empire(Struct, frozen=True, gc=False):
    energy: int
    orders: int
    """The orders that it has in hand."""
    handicap: Handicap = Handicap()
    alive: bool = True


class Position(Struct, frozen=True, gc=False):
    galaxy: Galaxy
    options: ConquestOptions
    owner: bytes
    """For each hex a seat, or `NOBODY`. Bytes index like a tuple, and are far quicker to copy."""
    strength: bytes
    """For each hex, the fleet on it."""
    empires: tuple[Empire, ...]

    def hexes_of(self, seat: int) -> list[Hex]:
        return list(held_by(self.owner, seat))

    def fleets_of(self, seat: int) -> list[Hex]:
        """Its hexes that have any strength."""
        strength = self.strength
        return [here for here in self.hexes_of(seat) if strength[here]]

    def economy(self, seat: int) -> int:
        """The energy of all its sectors, before any handicap."""
        return sum(self.galaxy.energy[here] for here in held_by(self.owner, seat))

    def total_strength(self, seat: int) -> int:
        return sum(self.strength[here] for here in held_by(self.owner, seat))

    def is_enemy(self, seat: int, here: Hex) -> bool:
        return seat != self.owner[here] < NOBODY

    def looks_empty(self, here: Hex) -> bool:
        """Nobody holds it, or the fog hides who does."""
        return self.owner[here] in (NOBODY, HIDDEN)

    def enemies_of(self, seat: int) -> list[Hex]:
        """The hexes that other empires hold."""
        return [here for here, owner in enumerate(self.owner) if seat != owner < NOBODY]

    def enemies_next_to(self, seat: int, here: Hex) -> list[Hex]:
        owner = self.owner
        return [there for there in self.galaxy.neighbours[here] if seat != owner[there] < NOBODY]

    def rivals(self, seat: int) -> list[int]:
        """The other empires that are still in the match, in the order in which they follow this one."""
        seats = [*range(seat + 1, len(self.empires)), *range(seat)]
        return [other for other in seats if self.empires[other].alive]

    def visible_to(self, seat: int) -> frozenset[Hex]:
        """An empire that is out of the match watches the rest of it with no fog."""
        if not self.options.fog or not self.empires[seat].alive:
            return frozenset(self.galaxy.hexes)
        return _in_sight(self.galaxy, held_by(self.owner, seat), self.options.sight)

    def with_empire(self, seat: int, **changes: object) -> "Position":
        empire = structs.replace(self.empires[seat], **changes)
        return structs.replace(self, empires=(*self.empires[:seat], empire, *self.empires[seat + 1 :]))


@lru_cache(maxsize=256)
def held_by(owners: bytes, seat: int) -> tuple[Hex, ...]:
    """A seat's hexes. The answer is kept, since borders change far less often than they are asked about."""
    return tuple([here for here, owner in enumerate(owners) if owner == seat])


@lru_cache(maxsize=64)
def _in_sight(galaxy: Galaxy, held: tuple[Hex, ...], sight: int) -> frozenset[Hex]:
    return frozenset().union(*(within(galaxy, here, sight) for here in held))


def opening(galaxy: Galaxy, options: ConquestOptions) -> Position:
    owner, strength = bytearray([NOBODY] * len(galaxy.cells)), bytearray(len(galaxy.cells))
    for seat, hq in enumerate(galaxy.hqs):
        owner[hq], strength[hq] = seat, options.hq_strength
    return Position(galaxy, options, bytes(owner), bytes(strength), (Empire(0, 0),) * len(galaxy.hqs))

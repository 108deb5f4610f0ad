"""A position: who holds what. It never changes, so a search can keep as many as it likes."""

from functools import lru_cache
from itertools import compress

from msgspec import Struct, structs

from galactic_conquest.galaxy import Galaxy, Hex, unreachable, within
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
    starbases: tuple[Hex, ...] = ()
    """Each belongs to the owner of its hex. Its beacon shows that hex to everyone, even through the fog."""

    def hexes_of(self, seat: int) -> list[Hex]:
        return list(held_by(self.owner, seat))

    def fleets_of(self, seat: int) -> list[Hex]:
        """Its hexes that have any strength."""
        strength = self.strength
        return [here for here in self.hexes_of(seat) if strength[here]]

    def front_of(self, seat: int) -> list[Hex]:
        """Its hexes that have an enemy next to them."""
        return list(_front(self.galaxy, self.owner, seat, len(self.empires)))

    def economy(self, seat: int) -> int:
        """The energy of all its sectors that are in supply, before any handicap."""
        return sum(self.galaxy.energy[here] for here in self.supplied(seat))

    def supplied(self, seat: int) -> list[Hex]:
        cut_off = self.cut_off(seat)
        return [here for here in held_by(self.owner, seat) if here not in cut_off]

    def cut_off(self, seat: int) -> frozenset[Hex]:
        """Its hexes that no chain of its own joins to its HQ. A hex under the fog may be a link."""
        if not self.options.supply:
            return frozenset()
        return stranded(self.galaxy, self.owner, seat)

    def is_cut_off(self, here: Hex) -> bool:
        return self.owner[here] < NOBODY and here in self.cut_off(self.owner[here])

    def is_guarded(self, here: Hex) -> bool:
        """Whether its owner has a starbase on it or next to it."""
        owner = self.owner[here]
        for base in self.starbases:
            if self.owner[base] == owner and (base == here or base in self.galaxy.neighbours[here]):
                return True
        return False

    def blockaded(self, seat: int) -> frozenset[Hex]:
        """The hexes next to a rival's starbase. A fleet stops there, and can attack only a starbase."""
        theirs = [base for base in self.starbases if self.owner[base] != seat]
        return frozenset([here for base in theirs for here in self.galaxy.neighbours[base]])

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
        return _in_sight(self.galaxy, held_by(self.owner, seat), self.options.sight, self.starbases)

    def with_empire(self, seat: int, **changes: object) -> "Position":
        empire = structs.replace(self.empires[seat], **changes)
        return structs.replace(self, empires=(*self.empires[:seat], empire, *self.empires[seat + 1 :]))


@lru_cache(maxsize=256)
def held_by(owners: bytes, seat: int) -> tuple[Hex, ...]:
    """A seat's hexes. The answer is kept, since borders change far less often than they are asked about."""
    return _marked(owners.translate(_MARKS[seat]))


_MARKS = [bytes(seat) + b"\1" + bytes(255 - seat) for seat in range(256)]
"""For each seat, a table that turns it into 1, and any other owner into 0."""


@lru_cache(maxsize=1024)
def _marked(marks: bytes) -> tuple[Hex, ...]:
    """Kept by one seat's borders alone, which stay the same while another expands."""
    return tuple(compress(range(len(marks)), marks))


@lru_cache(maxsize=1024)
def stranded(galaxy: Galaxy, owners: bytes, seat: int) -> frozenset[Hex]:
    """A seat's hexes that are out of supply, if the map had these owners."""
    unreached = beyond_supply(galaxy, owners, seat)
    return unreached.intersection(held_by(owners, seat)) if unreached else unreached


def beyond_supply(galaxy: Galaxy, owners: bytes, seat: int) -> frozenset[Hex]:
    """The same, with the hexes under the fog that would be out of supply if they were that seat's."""
    return _not_joined_to(galaxy, galaxy.hqs[seat], held_by(owners, seat) + held_by(owners, HIDDEN))


@lru_cache(maxsize=2048)
def _not_joined_to(galaxy: Galaxy, hq: Hex, links: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(unreachable(galaxy, hq, among=links))


@lru_cache(maxsize=256)
def _front(galaxy: Galaxy, owners: bytes, seat: int, seats: int) -> list[Hex]:
    held = held_by(owners, seat)
    front: set[Hex] = set()
    for rival in range(seats):
        if rival != seat:
            front |= _next_to(galaxy, held_by(owners, rival)).intersection(held)
    return sorted(front)


@lru_cache(maxsize=1024)
def _next_to(galaxy: Galaxy, held: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset().union(*[galaxy.neighbours[here] for here in held])


@lru_cache(maxsize=64)
def _in_sight(galaxy: Galaxy, held: tuple[Hex, ...], sight: int, beacons: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(beacons).union(*(within(galaxy, here, sight) for here in held))


def opening(galaxy: Galaxy, options: ConquestOptions) -> Position:
    owner, strength = bytearray([NOBODY] * len(galaxy.cells)), bytearray(len(galaxy.cells))
    for seat, hq in enumerate(galaxy.hqs):
        owner[hq], strength[hq] = seat, options.hq_strength
    return Position(galaxy, options, bytes(owner), bytes(strength), (Empire(0, 0),) * len(galaxy.hqs))

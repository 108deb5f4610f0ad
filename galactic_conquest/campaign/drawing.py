"""A map drawn as text. Every second row sits half a hex to the right, and spaces part the hexes.

A hex is its sector, then maybe an empire (A is the player) with its fleet, then maybe a mark:

    .  space     n  nebula     a  asteroids     p  planet     s  star     H  HQ     #  black hole
    !  a starbase              *  the hex that the goal is about

So "HA3 aA0! s* .B5" is A's HQ with 3, its starbase among asteroids, the goal's star, and a fleet of B's.
"""

import re

from msgspec import Struct, structs

from common.errors import InputError, printable
from galactic_conquest.galaxy import Axial, Hex, Sector, chart, unreachable
from galactic_conquest.options import ConquestOptions
from galactic_conquest.position import NOBODY, Empire, Position

SECTORS: dict[str, Sector] = {
    ".": "space",
    "n": "nebula",
    "a": "asteroids",
    "p": "planet",
    "s": "star",
    "H": "hq",
    "#": "black_hole",
}
EMPIRES = "ABCD"
HEX = re.compile(
    r"#|(?P<sector>[.napsH])(?:(?P<empire>[A-D])(?P<fleet>[0-9]{0,2})(?P<base>!?))?(?P<mark>\*?)"
)
MOST_ROWS, MOST_COLUMNS = 11, 14
PRIZE_YIELD = 6
"""What a marked hex pays, so that every mind wants it."""


class Drawn(Struct, frozen=True):
    sector: Sector
    owner: int = NOBODY
    fleet: int = 0
    starbase: bool = False
    marked: bool = False


def position_from(drawing: str, options: ConquestOptions) -> tuple[Position, list[Hex]]:
    """The position, with no energy and no orders, and the marked hexes."""
    cells = _cells(drawing)
    hexes = list(cells.values())
    founders = [(each.owner, cell) for cell, each in cells.items() if each.sector == "hq"]
    seats = range(len(founders))
    owners = {each.owner for each in hexes} - {NOBODY}
    if len(founders) < 2 or sorted(owner for owner, _ in founders) != list(seats) or owners != set(seats):
        raise InputError(
            "a map needs one HQ for each empire on it: HA and HB, then HC and HD if it has more."
        )

    sectors = {cell: each.sector for cell, each in cells.items()}
    galaxy = chart(sectors, hqs=[cell for _, cell in sorted(founders)], options=options)
    walled_off = unreachable(galaxy, galaxy.hqs[0], among=galaxy.hexes)
    for here in galaxy.hexes:
        if here in walled_off and galaxy.sectors[here] != "black_hole":
            raise InputError(f"black holes wall off {galaxy.name(here)}. Open a way to it, or draw it as #.")

    energy = [PRIZE_YIELD if each.marked else pays for each, pays in zip(hexes, galaxy.energy, strict=True)]
    position = Position(
        structs.replace(galaxy, energy=tuple(energy)),
        options,
        owner=bytes(each.owner for each in hexes),
        strength=bytes(each.fleet for each in hexes),
        empires=tuple(Empire(energy=0, orders=0) for _ in seats),
        starbases=tuple(here for here in galaxy.hexes if hexes[here].starbase and options.starbase_defence),
    )
    return position, [here for here in galaxy.hexes if hexes[here].marked]


def _cells(drawing: str) -> dict[Axial, Drawn]:
    """In reading order, which is the order of a galaxy's hexes."""
    rows = [line.split() for line in drawing.splitlines() if line.strip()]
    if len(rows) > MOST_ROWS or any(len(row) > MOST_COLUMNS for row in rows):
        raise InputError(f"a map has at most {MOST_ROWS} rows of {MOST_COLUMNS} hexes.")
    return {
        (column - r // 2, r): _drawn(word, r) for r, row in enumerate(rows) for column, word in enumerate(row)
    }


def _drawn(word: str, row: int) -> Drawn:
    found = HEX.fullmatch(word)
    if found is None:
        raise InputError(
            f"row {row + 1} of the map has '{printable(word, 20)}'. A hex is one of . n a p s H #, "
            "then maybe an empire from A to D with a fleet of up to 99, then maybe ! or *."
        )
    return Drawn(
        SECTORS[word[0]],
        owner=EMPIRES.index(found["empire"]) if found["empire"] else NOBODY,
        fleet=int(found["fleet"] or 0),
        starbase=bool(found["base"]),
        marked=bool(found["mark"]),
    )

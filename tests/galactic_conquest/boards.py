"""Tiny maps, drawn as text, and pinned numbers, so that no edit to ai.toml or a default breaks a test.

A row is half a hex further right than the one above it. A cell is a sector, then maybe a seat and its fleet:
    .  space     n  nebula     a  asteroids     p  planet     s  star     H  HQ     #  black hole
So "HA3 pA0 . HB5" is the HQ of seat 0 with 3, its planet with no fleet, empty space, and the HQ of seat 1.
A "!" after a fleet is a starbase.
"""

import tomllib
from pathlib import Path
from types import GeneratorType

from msgspec import convert, structs

from common.sim.brain import Memory, params_of
from common.sim.dice import Dice
from galactic_conquest import GAME
from galactic_conquest.galaxy import chart
from galactic_conquest.options import ConquestOptions, Yields
from galactic_conquest.position import NOBODY, Empire, Handicap, Position
from galactic_conquest.view import View, fogged

SECTORS = {
    ".": "space",
    "n": "nebula",
    "a": "asteroids",
    "p": "planet",
    "s": "star",
    "H": "hq",
    "#": "black_hole",
}
CLASSIC = ConquestOptions.base({"rules": "classic"})
CONQUEST = ConquestOptions(
    hq_defence=6,
    reinforce_cost=5,
    reinforce_strength=2,
    squadrons=8,
    attrition=0.5,
    move_range=4,
    nebula_cost=2,
    sight=2,
    shelter=0.5,
    starbase_defence=8,
    starbase_cost=12,
    cut_off_attack=0.5,
    withering=0.25,
    retreat=0.5,
    yields=Yields(space=0, nebula=0, asteroids=1, planet=2, star=3, hq=5),
)

TIMING = {"reaction": 30, "reaction_jitter": 0, "noise": 0.0}
PINNED = tomllib.loads(Path(__file__).with_name("pinned.toml").read_text(encoding="utf-8"))


def board(*rows, rules=CONQUEST, energy=0, orders=3, combat_bonus=1.0, **changes):
    """Hexes are numbered along the rows from 0. `combat_bonus` is the first seat's."""
    options = structs.replace(rules, **changes)
    cells = {(q, r): cell for r, row in enumerate(rows) for q, cell in enumerate(row.split())}
    hqs = sorted((at for at in cells if cells[at][0] == "H"), key=lambda at: cells[at][1])
    galaxy = chart({at: SECTORS[cell[0]] for at, cell in cells.items()}, hqs, options)
    owner = bytes("ABCD".index(cell[1]) if cell[1:] else NOBODY for cell in cells.values())
    strength = bytes(int(cell[2:].rstrip("!") or 0) for cell in cells.values())
    empires = (Empire(energy, orders, Handicap(combat_bonus)), *[Empire(energy, orders)] * (len(hqs) - 1))
    starbases = tuple(here for here, cell in enumerate(cells.values()) if cell.endswith("!"))
    return Position(galaxy, options, owner, strength, empires, starbases)


def decide(brain, view, why=None, **changes):
    kind = GAME.brain(brain)
    params = convert(TIMING | PINNED[brain] | changes, params_of(kind))
    answer = kind(params, Memory(), Dice.stream(1)).decide(view, why)
    try:
        while isinstance(answer, GeneratorType):
            next(answer)
    except StopIteration as done:
        answer = done.value
    (command,) = answer
    return command


def choice(brain, position, why=None, attacked=False, **changes):
    """What a brain in the first seat does."""
    return decide(brain, View(0, fogged(position, 0), 1, attacked, ()), why, **changes)


def pinned(brain, **changes):
    """A player, as typed, with the pinned numbers."""
    return ",".join(
        [brain, *(f"{name}={value}" for name, value in (TIMING | PINNED[brain] | changes).items())]
    )

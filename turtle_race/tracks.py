"""The ten tracks, and how one is laid out from a seed.

A track is a run of stretches. Each has its own ground and at most one hazard, a gull or a row of rocks,
and then a wave of pickups. No hazard spans the track, so there is always a way round, and room to reach it.
"""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from msgspec import Struct

from common.ai.steering import clamp, distance
from common.sim.dice import Dice
from turtle_race.state import MIDDLE, WIDTH, Gull, Kind, Patch, RaceOptions, Surface, Thing

STRETCH = 280.0
HAZARD_AT, WAVE_AT = 80.0, 180.0
"""How far into its stretch each comes."""
CALM_STRETCHES = 2
"""The first stretches have no hazard."""
DIVIDES = (140.0, 180.0, 220.0, 260.0)
"""Only a few, so that patches come in a few sizes, and each size is painted once."""
EDGE = 26.0
"""Nothing lies nearer than this to a rope."""
ROCK_SPACING = 40.0
EGG_SPACING = 40.0
BERRY_CHANCE = 0.85
GOLD_BEHIND_ROCKS = 0.6
"""The share of rows that hide a golden egg, so that a good jump pays better than going round."""
ELBOW_ROOM = 30.0
"""No pickup lies nearer than this to another thing."""
QUIET_LANE = 62.0
"""Fewer hazards come this near the middle, which is why a turtle on its last life holds it."""

Placed = tuple[Kind, float, float]


class Track(Struct, frozen=True):
    name: str
    stretches: int
    rocks: float
    gulls: float
    road: float
    mud: float
    """These four are the share of stretches that have one."""
    widest_row: int
    """The most rocks side by side."""
    in_the_middle: float
    """The share of hazards that may lie in the quiet lane."""
    gull_speed: float
    """How fast a swooping gull slides toward a turtle, in px a tick."""


TRACKS = (
    Track("Sunny Beach", 31, 0.70, 0.26, 0.35, 0.30, 2, 0.45, 0.15),
    Track("Palm Lagoon", 32, 0.70, 0.28, 0.30, 0.35, 2, 0.45, 0.18),
    Track("Parasol Pier", 35, 0.70, 0.26, 0.80, 0.15, 2, 0.45, 0.21),
    Track("Cactus Dunes", 35, 0.82, 0.18, 0.20, 0.15, 3, 0.45, 0.24),
    Track("Mangrove Marsh", 33, 0.70, 0.30, 0.40, 0.80, 3, 0.45, 0.27),
    Track("Gull Cliffs", 34, 0.56, 0.42, 0.35, 0.35, 3, 0.45, 0.30),
    Track("Shipwreck Cove", 35, 0.64, 0.36, 0.50, 0.45, 4, 0.48, 0.33),
    Track("Frost Bay", 36, 0.63, 0.37, 0.55, 0.45, 4, 0.51, 0.36),
    Track("Moonlit Reef", 36, 0.58, 0.42, 0.40, 0.50, 4, 0.55, 0.40),
    Track("Volcano Isle", 36, 0.55, 0.45, 0.45, 0.50, 5, 0.60, 0.45),
)


class Layout(Struct, frozen=True):
    length: float
    ground: list[tuple[Patch, ...]]
    things: list[Thing]
    gulls: list[Gull]


def lay_out(seed: int, level: int, options: RaceOptions) -> Layout:
    track = TRACKS[level - 1]
    stretches = max(CALM_STRETCHES + 1, round(track.stretches * options.length))
    ground: list[tuple[Patch, ...]] = [(), ()]  # behind the start line, and just past it
    placed: list[Placed] = []
    gulls: list[Gull] = []
    # A stream for each, so that asking for more rocks moves no mud.
    land, danger, food = (Dice.stream(seed, "track", level, part) for part in ("land", "danger", "food"))
    for number in range(1, stretches):
        bottom = (stretches - number) * STRETCH
        ground.append(_patches(track, bottom, land))
        here: list[Placed] = []
        if number >= CALM_STRETCHES:
            here, guards = _hazard(track, options, bottom - HAZARD_AT, danger)
            gulls += guards
        for kind, x, y in _wave(bottom - WAVE_AT, food):
            if all(distance((x, y), other[1:]) >= ELBOW_ROOM for other in here):
                here.append((kind, x, y))
        placed += here
    things = [Thing(number, *thing) for number, thing in enumerate(sorted(placed, key=itemgetter(2)))]
    return Layout(stretches * STRETCH, ground[::-1], things, gulls[::-1])


def surface_at(patches: Iterable[Patch], x: float, y: float) -> Surface:
    for patch in patches:
        if patch.left <= x <= patch.right and patch.top <= y <= patch.bottom:
            return patch.surface
    return "sand"


def _patches(track: Track, bottom: float, dice: Dice) -> tuple[Patch, ...]:
    """Road on one side of a dividing line and mud on the other, or one of them, or neither."""
    divide = dice.choice(DIVIDES)
    sides = [(max(0.0, divide - 220.0), divide - 8.0), (divide + 8.0, min(WIDTH, divide + 220.0))]
    shares: list[tuple[Surface, float]] = [("road", track.road), ("mud", track.mud)]
    return tuple(
        Patch(surface, left, right, bottom - STRETCH + 8, bottom - 8)
        for (surface, share), (left, right) in zip(shares, dice.shuffled(sides), strict=True)
        if dice.chance(share)
    )


def _hazard(track: Track, options: RaceOptions, y: float, dice: Dice) -> tuple[list[Placed], list[Gull]]:
    """A gull with its bait, a row of rocks that may hide a golden egg, or nothing."""
    gulls, rocks = track.gulls * options.gulls, track.rocks * options.rocks
    draw = dice.random() * max(1.0, gulls + rocks)
    side = dice.choice((-1, 1))
    nearest = 0.0 if dice.chance(track.in_the_middle) else QUIET_LANE
    x = MIDDLE + side * dice.between(nearest, MIDDLE - EDGE)
    if draw < gulls:
        return [("egg", x, y + 16), ("golden egg", _inside(x - side * 50), y - 6)], [Gull(x, y)]
    if draw >= gulls + rocks:
        return [], []
    row = (x + side * ROCK_SPACING * count for count in range(dice.roll(track.widest_row)))
    placed: list[Placed] = [("rock", across, y) for across in row if across == _inside(across)]
    if dice.chance(GOLD_BEHIND_ROCKS):
        placed.append(("golden egg", x, y - 40))
    return placed, []


def _wave(y: float, dice: Dice) -> Iterator[Placed]:
    """Two or three things to choose between, side by side: trails of eggs and, often, a berry.

    Open ground between the waves is what makes long sight pay: it is time to cross the track.
    """
    lane = (WIDTH - 2 * EDGE) / 3
    first, second, third = (EDGE + lane * (number + dice.random()) for number in dice.shuffled(range(3)))
    for x, eggs in ((first, 3), (second, dice.below(4))):
        slant = dice.between(-10, 10)
        for count in range(eggs):
            yield "egg", _inside(x + slant * count), y - EGG_SPACING * count
    if dice.chance(BERRY_CHANCE):
        yield "berry", third, y - dice.between(0, 2 * EGG_SPACING)


def _inside(x: float) -> float:
    return clamp(x, EDGE, WIDTH - EDGE)

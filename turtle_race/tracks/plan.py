"""The order of a track's straights, bends, narrows and forks, one stretch at a time."""

from typing import Literal, TypeAlias

from msgspec import Struct

from common.sim.dice import Dice
from turtle_race.state import WIDTH, Lane
from turtle_race.tracks import Track
from turtle_race.tracks.shape import WIDE

LEFT_BEND: Lane = (0.0, 156.0)
RIGHT_BEND: Lane = (244.0, WIDTH)
NARROWS: Lane = (26.0, 150.0)

Use: TypeAlias = Literal["bare", "calm", "open", "turn", "gap", "fork", "marsh fork", "causeway"]
"""What a stretch is for. Nothing lies on a bare one, and only pickups on a calm one or a turn."""


class Stretch(Struct, frozen=True):
    use: Use
    lane: Lane = WIDE
    """The edges at its far end."""


PARTS = {
    "straight": [Stretch("open")],
    "gap": [Stretch("gap")],
    "s-bend": [
        Stretch("turn", LEFT_BEND),
        Stretch("open", LEFT_BEND),
        Stretch("turn", RIGHT_BEND),
        Stretch("open", RIGHT_BEND),
        Stretch("turn"),
    ],
    "narrows": [Stretch("turn", NARROWS), Stretch("open", NARROWS), Stretch("turn")],
    # A calm stretch before each fork gives time to read its signpost and cross the track.
    "fork": [Stretch("calm"), Stretch("fork"), Stretch("fork")],
    "marsh fork": [Stretch("calm"), *[Stretch("marsh fork")] * 4],
    "causeway": [Stretch("calm"), Stretch("causeway"), Stretch("causeway")],
}
START = [Stretch("bare"), Stretch("calm")]
FINISH = [Stretch("calm")]


def plan(track: Track, length: float, dice: Dice) -> list[Stretch]:
    """From the start to the finish. `length` multiplies the track's own."""
    names = [name for name, count in track.parts.items() for _ in range(count)]
    room = round(length * sum(len(PARTS[name]) for name in names))
    stretches: list[Stretch] = []
    for name in dice.shuffled(names) + dice.shuffled(names):  # enough for twice the length
        part = _mirrored(PARTS[name]) if dice.chance(0.5) else PARTS[name]
        if len(stretches) + len(part) <= room:
            stretches += part
    return START + stretches + FINISH


def _mirrored(part: list[Stretch]) -> list[Stretch]:
    return [Stretch(stretch.use, (WIDTH - stretch.lane[1], WIDTH - stretch.lane[0])) for stretch in part]

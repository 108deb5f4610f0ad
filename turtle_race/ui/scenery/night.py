"""The dark of Moonlit Reef, which closes in on a turtle whenever a cloud hides the moon."""

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import faded
from turtle_race.state import State
from turtle_race.tracks.rhythms import DARK_SIGHT, MOON_HIDDEN, MOON_OUT
from turtle_race.tracks.shape import lane_at

NIGHT = "#0a0c24"
FADE_TICKS = 14
"""The dark slides in and out, so that the screen never flashes."""
FRINGE_BANDS, BAND = 8, 7
LANTERN_PITCH = 56


def draw_night(world: Canvas, state: State, y: float, sight: float, tick: float, see_through: bool) -> None:
    """For the turtle at `y`. Lanterns still mark the edges of the track."""
    into = tick % (MOON_OUT + MOON_HIDDEN)
    closed = (into - MOON_OUT) / FADE_TICKS if into >= MOON_OUT else 1 - into / FADE_TICKS
    closed = min(max(closed, 0), 1)
    eased = closed * closed * (3 - 2 * closed)
    seen, depth = world.visible, 0.55 if see_through else 1.0
    edge = y - sight + eased * max(sight - DARK_SIGHT, 0) - FRINGE_BANDS * BAND / 2
    if edge > seen.top:
        world.fill(
            FRect(seen.topleft, (seen.w, edge - seen.top)), faded(NIGHT, depth) if see_through else NIGHT
        )
    for band in range(FRINGE_BANDS):
        opacity = depth * (1 - (band + 1) / (FRINGE_BANDS + 1))
        world.fill(FRect(seen.x, edge + band * BAND, seen.w, BAND), faded(NIGHT, opacity))
    for row in range(int(max(seen.top, 0) / LANTERN_PITCH), int(edge / LANTERN_PITCH) + 2):
        for x in lane_at(state.lanes, row * LANTERN_PITCH):
            world.glow(x, row * LANTERN_PITCH, 12, "#8cf4ec")

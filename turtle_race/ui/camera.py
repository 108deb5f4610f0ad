"""Which parts of the track show: one pane for each turtle that is followed."""

from msgspec import Struct
from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.scene import Stage
from turtle_race.rules import standings
from turtle_race.state import WIDTH, State

CAMERA = FRect(-8, -300, WIDTH + 16, 480)
"""The part of the track that shows, with the followed turtle at y = 0."""
PAST_THE_LINE = -40
"""The camera goes no farther than this."""
DIVIDER = 6


class Pane(Struct, frozen=True):
    seat: int
    area: FRect
    world: Canvas


def followed_seats(stage: Stage, state: State) -> list[int]:
    """Each person, and the turtle in the X-ray, which comes last. With neither, the leader."""
    if stage.xray_seat is None:
        return stage.people or [standings(state)[0].seat]
    people = [seat for seat in stage.people if seat != stage.xray_seat]
    if not stage.live:  # a replay needs a person's pane only for their mishap
        people = [seat for seat in people if seat == stage.mishap_seat]
    return [*people, stage.xray_seat]


def split(area: FRect, panes: int) -> list[FRect]:
    width = (area.w - DIVIDER * (panes - 1)) / panes
    return [FRect(area.x + (width + DIVIDER) * number, area.y, width, area.h) for number in range(panes)]

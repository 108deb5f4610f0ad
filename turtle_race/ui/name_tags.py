"""The tag with each turtle's name. In a bunch the tags spread out, so that each stays beside its turtle."""

from collections.abc import Sequence

from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import NAVY, SEATS
from common.ui.scene import Stage
from turtle_race.state import State, Turtle
from turtle_race.ui.camera import Pane
from turtle_race.ui.hud import ORDINALS
from turtle_race.ui.pane import NAME_ROOM

BODY = FRect(-20, -24, 40, 52)
SIDES = ("below", "left", "right", "above")
CLEAR_BY = 12
"""A tag goes back below its turtle only with this much to spare, or it would flit to and fro."""


class NameTags:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._sides: dict[tuple[int, int], str] = {}
        """Where each tag was last, by its pane's seat and its turtle's."""
        self.boxes: list[FRect] = []
        """Of the last pane that was drawn."""

    def draw(self, pane: Pane, state: State, spots: Sequence[Point]) -> None:
        """A tag that has no room is left out, and the followed turtle's is placed first."""
        world, seen = pane.world, pane.world.visible
        bodies, self.boxes = [BODY.move(spot) for spot in spots], []
        for turtle in sorted(state.turtles, key=lambda turtle: turtle.seat != pane.seat):
            if not seen.top <= turtle.y <= seen.bottom - NAME_ROOM:
                continue
            label, key = self._label(turtle), (pane.seat, turtle.seat)
            boxes = _boxes_round(bodies[turtle.seat], label, world)
            taken = [body for seat, body in enumerate(bodies) if seat != turtle.seat] + self.boxes
            # A tag beside a turtle at the pane's edge would be pushed back over it.
            fitting = [side for side in SIDES if side in ("below", "above") or seen.contains(boxes[side])]
            free = [side for side in fitting if boxes[side].collidelist(taken) < 0]
            if boxes["below"].inflate(2 * CLEAR_BY, 2 * CLEAR_BY).collidelist(taken) < 0:
                self._sides[key] = "below"
            elif self._sides.get(key) not in free:
                if not free and turtle.seat != pane.seat:
                    continue
                self._sides[key] = free[0] if free else "below"
            self.boxes.append(box := boxes[self._sides[key]])
            world.tag(label, *box.center, SEATS[turtle.seat], NAVY)

    def _label(self, turtle: Turtle) -> str:
        name, why = self.stage.names[turtle.seat][:16], self.stage.xray_why
        if turtle.place:
            return f"{name}: {ORDINALS[turtle.place - 1]}"
        return (
            f"{name}: {why.state[:16]}" if turtle.seat == self.stage.xray_seat and why and why.state else name
        )


def _boxes_round(body: FRect, label: str, world: Canvas) -> dict[str, FRect]:
    unit = world.ink / world.scale
    box = FRect(0, 0, (len(label) * 8 + 16) * unit, 23 * unit)
    return {
        "below": box.move_to(midtop=body.midbottom),
        "left": box.move_to(midright=body.midleft),
        "right": box.move_to(midleft=body.midright),
        "above": box.move_to(midbottom=body.midtop),
    }

"""Runs a match on screen: ticks at the right pace, with the scene told of each."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from common.sim.game import Event
from common.sim.match import Match
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import TickClock
from common.ui.scene import Scene, Stage, look_of


class MatchView:
    def __init__(self, stage: Stage, match: Match[Any]) -> None:
        self.stage = stage
        self.clock = TickClock()
        self.cut_to(match)

    def cut_to(self, match: Match[Any]) -> None:
        """After a jump in time, with no trails or sparks left from before it."""
        self.match = match
        self.scene: Scene[Any] = look_of(match.game).scene(self.stage, match.state)
        self.blend = 1.0

    def tick(self, step: Callable[[], Sequence[Event]]) -> None:
        self.scene.remember(self.match.state)
        self.show(step())

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self.scene.react(event, self.match.state)

    def draw(self, canvas: Canvas, area: FRect) -> Canvas:
        world = self.scene.draw(canvas, area, self.match.state, self.blend)
        self.scene.effects.draw(world)
        return world

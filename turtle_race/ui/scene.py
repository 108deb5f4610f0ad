"""The race on screen: it draws, and hands input, events and the X-ray to the files beside it."""

from collections.abc import Sequence

from pygame import FRect

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import NAVY
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets
from common.ui.scene import Creature, Layers, Scene, Stage
from turtle_race.rules.ghost import is_ghost
from turtle_race.state import State
from turtle_race.ui import actors, hud, xray
from turtle_race.ui.camera import CAMERA, PAST_THE_LINE, Pane, followed_seats, split
from turtle_race.ui.controls import Controls
from turtle_race.ui.event_effects import EventEffects
from turtle_race.ui.name_tags import NameTags
from turtle_race.ui.pane import draw_overlay
from turtle_race.ui.scenery.ground import draw_ground
from turtle_race.ui.scenery.night import draw_night

HURRY_HOME = 40
"""How much faster the race runs once the people have finished, so that the others get true times."""


class RaceScene(Scene[State]):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.before = self.spots = [(turtle.x, turtle.y) for turtle in state.turtles]
        """Where each turtle was a tick ago, and where it was last drawn."""
        self.panes: list[Pane] = []
        self._last_pane_shows = FRect()
        self.name_tags = NameTags(stage)
        self.controls = Controls(stage, state)
        self.event_effects = EventEffects(stage, self.effects, state)

    def haste(self, state: State) -> float:
        return HURRY_HOME if all(state.turtles[seat].place for seat in self.stage.people) else 1

    def remember(self, state: State) -> None:
        self.before = [(turtle.x, turtle.y) for turtle in state.turtles]
        self.event_effects.leave_tracks(state)

    def react(self, event: Event, state: State) -> None:
        self.event_effects.react(event, state, followed_seats(self.stage, state))

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        """Returns the last pane's camera, on which the shell draws the sparks and the X-ray."""
        self.spots = [
            (x + (turtle.x - x) * blend, y + (turtle.y - y) * blend)
            for turtle, (x, y) in zip(state.turtles, self.before, strict=True)
        ]
        for effects in (self.event_effects.dust, *self.event_effects.words):
            effects.update(self.effects.time - effects.time)
        seats, (shake_x, shake_y) = followed_seats(self.stage, state), self.effects.tremor
        self.panes = []
        for seat, part in zip(seats, split(area, len(seats)), strict=True):
            y = max(self.spots[seat][1], PAST_THE_LINE)
            self.panes.append(
                pane := Pane(seat, part, canvas.camera(part, CAMERA.move(shake_x, y + shake_y)))
            )
            with canvas.clipped(part):
                self._last_pane_shows = pane.world.visible
                self._draw_world(pane, state, state.tick - 1 + blend)
                if seat != seats[-1]:
                    self.effects.draw(pane.world)
            canvas.fill(FRect(part.topright, (min(area.right - part.right, 8), part.h)), NAVY)
        return self.panes[-1].world

    def _draw_world(self, pane: Pane, state: State, tick: float) -> None:
        world, time, seen = pane.world, self.effects.time, pane.world.visible.inflate(0, 160)
        draw_ground(world, state, time)
        self.event_effects.draw_footprints(world)
        self.event_effects.dust.draw(world)
        gulls = [gull for gull in state.gulls if seen.top < gull.y < seen.bottom]
        for gull in gulls:
            actors.draw_warning(world, gull)
        actors.draw_things(world, state, tick, time)
        for turtle in sorted(state.turtles, key=lambda turtle: (turtle.lives > 0, turtle.airborne > 0)):
            at, name = self.spots[turtle.seat], self.stage.names[turtle.seat]
            if is_ghost(state, turtle.seat):
                actors.draw_ghost(world, turtle.seat, *at)
            elif seen.top < turtle.y < seen.bottom:
                actors.draw_turtle(world, turtle, name, at, time, self.effects.calm)
        for gull in gulls:
            actors.draw_gull(world, gull, time)
        if state.hunter:
            actors.draw_hunter(world, state.hunter, time)
        me = state.turtles[pane.seat]
        if state.night and not me.place:
            watching = not (self.stage.live and pane.seat in self.stage.people)
            draw_night(world, state, self.spots[pane.seat][1], me.sight, tick, see_through=watching)
        for words, (_, y) in zip(self.event_effects.words, self.spots, strict=True):
            words.draw(Canvas(world.surface, world.scale, *world.at(0, y), world.ink))

    def draw_hud(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_scores(canvas, area, state, self.stage.names)

    def draw_controls(self, widgets: Widgets, area: FRect, state: State) -> None:
        for pane in self.panes:  # here, so that all this lies over sparks and X-ray marks
            with widgets.canvas.clipped(pane.area):
                self.name_tags.draw(pane, state, self.spots)
                draw_overlay(widgets.canvas, pane, state, self.stage)

    def draw_summary(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_results(canvas, area, state, self.stage.names)

    def next_star(self, state: State, stars: int) -> str:
        return "Win the race" if stars == 1 else "Win with no hit"

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        for then, now in zip(earlier.turtles, state.turtles, strict=True):
            if abs(then.x - now.x) + abs(then.y - now.y) > 2:
                for pane in self.panes:
                    actors.draw_ghost(pane.world, then.seat, then.x, then.y)

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> None:
        xray.draw_marks(world, state, seat, shows)

    def xray_bounds(self, world: Canvas) -> FRect:
        return self._last_pane_shows

    def busy_spots(self, world: Canvas) -> Sequence[Point | FRect]:
        return [*self.spots, *self.name_tags.boxes]

    def creatures(self, state: State) -> Sequence[Creature]:
        return xray.creatures(state, self.stage.names)

    def creature_at(self, point: Point, state: State) -> Creature | None:
        for pane in self.panes:
            if creature := super().creature_at(self._in_pane(pane, point), state):
                return creature
        return None if self.panes else super().creature_at(point, state)

    def _in_pane(self, pane: Pane, point: Point) -> Point:
        """The shell gives points as the last pane sees them."""
        return pane.world.point_under(self.panes[-1].world.at(*point))

    def _from_my_turtle(self, point: Point) -> Point:
        """The mouse belongs to the first pane. Its y counts from the turtle there."""
        if not self.panes:
            return point[0], 0.0
        x, y = self._in_pane(self.panes[0], point)
        return x, y - self.spots[self.panes[0].seat][1]

    def steer(self, seat: int, direction: Point, state: State) -> None:
        self.controls.steer(seat, direction, state)

    def press(self, seat: int, press: Press, state: State) -> bool:
        return self.controls.press(seat, press)

    def point(self, at: Point, state: State) -> None:
        self.controls.point(self._from_my_turtle(at))

    def click(self, at: Point, button: int, state: State) -> None:
        self.controls.click(self._from_my_turtle(at), button)

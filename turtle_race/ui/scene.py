"""The race on screen: it draws, and hands input, events and the X-ray to the files beside it."""

from pygame import FRect

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import NAVY, SEATS
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets
from common.ui.scene import Layers, Scene, Stage
from turtle_race.state import State
from turtle_race.ui import actors, hud, xray
from turtle_race.ui.camera import CAMERA, camera_focus
from turtle_race.ui.controls import Controls
from turtle_race.ui.event_effects import EventEffects
from turtle_race.ui.scenery.ground import draw_ground


class RaceScene(Scene[State]):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.before = [(turtle.x, turtle.y) for turtle in state.turtles]
        self.controls = Controls(stage, state)
        self.event_effects = EventEffects(stage, self.effects, state)

    def remember(self, state: State) -> None:
        self.before = [(turtle.x, turtle.y) for turtle in state.turtles]
        self.event_effects.leave_tracks(state)

    def react(self, event: Event, state: State) -> None:
        self.event_effects.react(event, state)

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        time, (shake_x, shake_y) = self.effects.time, self.effects.tremor
        spots = [
            (x + (turtle.x - x) * blend, y + (turtle.y - y) * blend)
            for turtle, (x, y) in zip(state.turtles, self.before, strict=True)
        ]
        dust, words = self.event_effects.dust, self.event_effects.words
        lead = camera_focus(y for _, y in spots)
        world = canvas.camera(area, CAMERA.move(shake_x, lead + shake_y))
        draw_ground(world, state, time)
        size = round(5 * world.scale)
        footprint = pictures.rounded(size, size, size, "#1c143018")
        world.surface.fblits([(footprint, world.at(x - 2.5, y)) for x, y in self.event_effects.footprints])
        dust.update(time - dust.time)
        dust.draw(world)
        gulls = [gull for gull in state.gulls if gull.y > lead + CAMERA.top - 60]
        for gull in gulls:
            actors.draw_warning(world, gull)
        actors.draw_things(world, state, time)
        for turtle in sorted(state.turtles, key=lambda turtle: (turtle.lives > 0, turtle.airborne > 0)):
            actors.draw_turtle(world, turtle, *spots[turtle.seat], time, self.effects.calm)
        for gull in gulls:
            actors.draw_gull(world, gull, time)
        self._drawn = world, spots
        words.update(time - words.time)
        words.draw(canvas.camera(area, CAMERA))
        return world

    def _draw_names(self, world: Canvas, spots: list[Point], state: State) -> None:
        taken = [FRect(x - 16, y - 22, 32, 46) for x, y in spots]
        for turtle, (x, y) in zip(state.turtles, spots, strict=True):
            label = self.stage.names[turtle.seat][:16]
            if turtle.place:
                label += f": {hud.ORDINALS[turtle.place - 1] if turtle.lives else 'out'}"
            elif turtle.seat == self.stage.xray_seat and self.stage.xray_why and self.stage.xray_why.state:
                label += f": {self.stage.xray_why.state[:16]}"
            box = FRect(0, 0, (len(label) * 8 + 16) * world.ink / world.scale, 23 * world.ink / world.scale)
            box.center = x, y + 40
            while (other := box.collidelist(taken)) >= 0:
                box.top = taken[other].bottom + 0.1
            taken.append(box)
            world.tag(label, *box.center, SEATS[turtle.seat], NAVY)

    def draw_hud(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_scores(canvas, area, state, self.stage.names)

    def draw_controls(self, widgets: Widgets, area: FRect, state: State) -> None:
        self._draw_names(*self._drawn, state)  # here, so that they lie over sparks and X-ray marks
        hud.draw_map(widgets.canvas, area, state)
        widgets.canvas.tag(hud.hint(state, self.stage), area.centerx, area.y + 26, size=16)

    def draw_summary(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_results(canvas, area, state, self.stage.names)

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        for then, now in zip(earlier.turtles, state.turtles, strict=True):
            if then.lives and abs(then.x - now.x) + abs(then.y - now.y) > 2:
                shell = actors.shell_of(then.seat)
                world.sprite(
                    "turtle_race/turtle_1", then.x, then.y, actors.TURTLE_WIDTH, colours=shell, opacity=0.35
                )

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> None:
        xray.draw_marks(world, state, seat, shows)

    def steer(self, seat: int, direction: Point, state: State) -> None:
        self.controls.steer(seat, direction, state)

    def press(self, seat: int, press: Press, state: State) -> bool:
        return self.controls.press(seat, press)

    def point(self, at: Point, state: State) -> None:
        self.controls.point(at)

    def click(self, at: Point, button: int, state: State) -> None:
        self.controls.click(button)

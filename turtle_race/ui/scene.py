"""The race on screen: the camera, what each event looks and sounds like, and people's input."""

from collections import deque
from collections.abc import Iterable
from math import pi

from pygame import FRect

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, DANGER, GOOD, NAVY, PLAYER, SEATS, SERIES, TEXT, VIOLET, Colour
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets
from common.ui.scene import Layers, Scene, Stage
from turtle_race.state import WIDTH, Jump, State, Turtle
from turtle_race.ui import actors, hud
from turtle_race.ui.driver import Driver
from turtle_race.ui.places import PLACES
from turtle_race.ui.scenery import draw_ground

CAMERA = FRect(0, -300, WIDTH, 480)
"""The part of the track that shows, with the leader at y = 0."""
BUMP_GAP = 40
"""Two turtles can jostle for seconds on end, so a bump shows at most once in this many ticks."""
STREAK_TICKS, STREAK_NOTES = 45, 5
"""Eggs taken in quick succession climb a scale."""
ARROW_TICKS = 24
"""A velocity's arrow reaches to where it would carry the turtle in this long."""


def _focus(heights: Iterable[float]) -> float:
    """The camera follows the leader as far as the finish line."""
    return max(min(heights), -40)


class RaceScene(Scene[State]):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.place = PLACES[state.level - 1]
        self.before = [(turtle.x, turtle.y) for turtle in state.turtles]
        self.drivers = [Driver() for _ in state.turtles]
        self.footprints: deque[Point] = deque(maxlen=32 * len(state.turtles))
        self.dust = Effects()
        """Drawn under the turtles."""
        self.words = Effects()
        """These travel with the camera, so their y counts from the leader."""
        self.streak = self.last_egg = self.last_bump = 0

    def remember(self, state: State) -> None:
        self.before = [(turtle.x, turtle.y) for turtle in state.turtles]
        if state.tick % 5 == 0:
            for turtle in state.turtles:
                if not turtle.airborne and not turtle.place:
                    self._tread(turtle)

    def _tread(self, turtle: Turtle) -> None:
        x, y = turtle.x, turtle.y + 20
        if turtle.surface == "mud":
            self.dust.burst(x, y, self.place.mud[1], 4, reach=30, radius=3.2, heading=pi / 2, spread=4)
        elif turtle.surface == "sand":
            self.footprints += (x - 10, y), (x + 10, y - 5)
            self.dust.burst(x, y + 6, "#ffffff70", 2, reach=18, radius=4.5, heading=pi / 2, spread=2.5)

    def react(self, event: Event, state: State) -> None:
        if event.kind == "bump":
            if state.tick < self.last_bump + BUMP_GAP:
                return
            self.last_bump = state.tick
        mine = event.seat in self.stage.people or not self.stage.people
        self._show(event, state, mine)
        if not mine and event.kind in ("egg", "gold", "berry"):
            self.stage.play("taken")
        elif event.kind == "egg":
            self.stage.play(self._next_note(state.tick))
        elif mine or event.kind not in ("jump", "land", "finish"):
            self.stage.play("splash" if event.text == "mud" else event.kind)

    def _show(self, event: Event, state: State, mine: bool) -> None:
        x, y, burst = event.x, event.y, self.effects.burst
        colour = TEXT if event.seat is None else SEATS[event.seat]

        def announce(words: str, colour: Colour, size: float) -> None:
            self.words.float_up(words, x, y - 16 - _focus(turtle.y for turtle in state.turtles), colour, size)

        match event.kind:
            case "egg":
                burst(x, y, "#ffffff", 7, reach=32, radius=2.6)
                announce("+1", colour, 24)
            case "gold":
                burst(x, y, ACCENT, 24, reach=70, radius=3.5)
                announce(f"+{event.amount:g}", ACCENT, 36)
            case "berry":
                burst(x, y, "#ff5070", 12, reach=40, radius=3.5)
                announce("Yum!", GOOD, 22)
            case "hit":
                burst(x, y - 12, "#ffffff" if event.text == "gull" else "#7a83a6", 20, reach=70)
                announce("Ouch!" if event.amount else "Out!", DANGER, 28)
                self.effects.shake(9 if mine else 0)
            case "bump":
                burst(x, y, ACCENT, 6, reach=26, radius=2.4, seconds=0.3)
            case "land" | "strike":
                self.dust.burst(x, y, self.place.mud[1] if event.text == "mud" else "#ffffffb0", 16, radius=5)
            case "finish":
                for paper in SERIES:
                    burst(x, y, paper, 9, reach=170, radius=3.5, seconds=1.3, fall=70)

    def _next_note(self, tick: int) -> str:
        self.streak = min(self.streak + 1, STREAK_NOTES) if tick - self.last_egg < STREAK_TICKS else 1
        self.last_egg = tick
        return f"egg{self.streak}"

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        time, (shake_x, shake_y) = self.effects.time, self.effects.tremor
        spots = [
            (x + (turtle.x - x) * blend, y + (turtle.y - y) * blend)
            for turtle, (x, y) in zip(state.turtles, self.before, strict=True)
        ]
        lead = _focus(y for _, y in spots)
        world = canvas.camera(area, CAMERA.move(shake_x, lead + shake_y))
        draw_ground(world, state, time)
        size = round(5 * world.scale)
        footprint = pictures.rounded(size, size, size, "#1c143018")
        world.surface.fblits([(footprint, world.at(x - 2.5, y)) for x, y in self.footprints])
        self.dust.update(time - self.dust.time)
        self.dust.draw(world)
        gulls = [gull for gull in state.gulls if gull.y > lead + CAMERA.top - 60]
        for gull in gulls:
            actors.draw_warning(world, gull)
        actors.draw_things(world, state, time)
        for turtle in sorted(state.turtles, key=lambda turtle: (turtle.lives > 0, turtle.airborne > 0)):
            actors.draw_turtle(world, turtle, *spots[turtle.seat], time, self.effects.calm)
        for gull in gulls:
            actors.draw_gull(world, gull, time)
        self._drawn = world, spots
        self.words.update(time - self.words.time)
        self.words.draw(canvas.camera(area, CAMERA))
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
        turtle = state.turtles[seat]
        for layer, (vx, vy), colour in (
            ("Wanted velocity", turtle.wanted, VIOLET),
            ("Velocity", turtle.velocity, PLAYER),
        ):
            if shows(layer, colour) and not turtle.place:
                tip = turtle.x + vx * ARROW_TICKS, turtle.y + vy * ARROW_TICKS
                world.marker([(turtle.x, turtle.y), tip], colour, 2.5, arrow=True)

    def steer(self, seat: int, direction: Point, state: State) -> None:
        if order := self.drivers[seat].order(state.turtles[seat], direction):
            self.stage.send(seat, order)

    def press(self, seat: int, press: Press, state: State) -> bool:
        if press.action == "confirm":
            self.stage.send(seat, Jump())
        return press.action != "back"

    def point(self, at: Point, state: State) -> None:
        if self.stage.people:
            self.drivers[self.stage.people[0]].aim = at[0]

    def click(self, at: Point, button: int, state: State) -> None:
        for seat in self.stage.people[:1]:
            if button == 1:
                self.stage.send(seat, Jump())
            elif button == 3:
                self.drivers[seat].sprint_locked ^= True

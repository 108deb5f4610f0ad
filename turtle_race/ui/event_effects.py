"""What each event looks and sounds like, and the marks that running leaves."""

from collections import deque
from math import pi

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw import shapes
from common.ui.draw.canvas import Canvas
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, DANGER, GOOD, SERIES, TEAL, TEXT, VIOLET, Colour
from common.ui.scene import Stage
from turtle_race.rules.ghost import is_ghost
from turtle_race.state import State, Turtle
from turtle_race.ui.scenery.places import PLACES

WATER = ("left current", "right current", "gap", "flood")
SPARKS = {
    "egg": ("#ffffff", 7, 32),
    "gold": (ACCENT, 24, 70),
    "berry": ("#ff5070", 12, 40),
    "crate": (VIOLET, 16, 54),
    "hit": ("#b4bcd8", 20, 70),
    "blocked": (TEAL, 22, 70),
    "dash": (ACCENT, 16, 60),
    "ramp": (ACCENT, 16, 60),
    "bump": (ACCENT, 6, 26),
}
"""Their colour, number and reach."""
WORDS = {
    "berry": ("Yum!", GOOD),
    "blocked": ("Blocked!", TEAL),
    "mend": ("A life back", GOOD),
    "lead": ("In the lead!", ACCENT),
}
EARSHOT = 340
BUMP_GAP = 40
"""Two turtles can jostle for seconds on end, so a bump shows at most once in this many ticks."""
STREAK_TICKS, STREAK_NOTES = 45, 5
"""Eggs taken in quick succession climb a scale."""


class EventEffects:
    def __init__(self, stage: Stage, effects: Effects, state: State) -> None:
        self.stage, self.effects = stage, effects
        self.place = PLACES[state.level - 1]
        self.footprints: deque[Point] = deque(maxlen=32 * len(state.turtles))
        self.dust = Effects()
        """Drawn under the turtles."""
        self.words = [Effects() for _ in state.turtles]
        """These travel with each turtle, so their y counts from it."""
        self.streak = self.last_egg = self.last_bump = 0

    def leave_tracks(self, state: State) -> None:
        if state.tick % 5 == 0:
            for turtle in state.turtles:
                if turtle.lives and not (turtle.airborne or turtle.place or is_ghost(state, turtle.seat)):
                    self._tread(turtle)

    def _tread(self, turtle: Turtle) -> None:
        x, y = turtle.x, turtle.y + 20
        if turtle.surface == "mud":
            self.dust.burst(x, y, self.place.mud[1], 4, reach=30, radius=3.2, heading=pi / 2, spread=4)
        elif turtle.surface in ("grass", "island"):
            self.dust.burst(x, y, self.place.grass[1], 4, reach=34, radius=2.6, heading=pi / 2, spread=4)
        elif turtle.surface in WATER:
            self.dust.burst(x, y, "#ffffffb0", 3, reach=28, radius=3.2, heading=pi / 2, spread=4)
        elif turtle.surface == "sand":
            self.footprints += (x - 10, y), (x + 10, y - 5)
            self.dust.burst(x, y + 6, "#ffffff70", 2, reach=18, radius=4.5, heading=pi / 2, spread=2.5)

    def draw_footprints(self, world: Canvas) -> None:
        (left, top), scale, size = world.at(-2.5, 0), world.scale, round(5 * world.scale)
        footprint = shapes.rounded(size, size, size, "#1c143018")
        world.surface.fblits([(footprint, (left + x * scale, top + y * scale)) for x, y in self.footprints])

    def react(self, event: Event, state: State, followed: list[int]) -> None:
        """Only what happens near a turtle that a camera follows is seen and heard."""
        if all(abs(event.y - state.turtles[seat].y) > EARSHOT for seat in followed):
            return
        if event.kind == "bump":
            if state.tick < self.last_bump + BUMP_GAP:
                return
            self.last_bump = state.tick
        mine = event.seat in followed
        self._show(event, mine)
        if not mine and event.kind in ("egg", "gold", "berry", "crate"):
            self.stage.play("taken")
        elif event.kind == "egg":
            self.stage.play(self._next_note(state.tick))
        elif mine or event.kind not in ("jump", "land", "finish", "mend", "lead"):
            wet = event.text == "mud" or event.text in WATER
            self.stage.play("splash" if wet else "out" if _hides(event) else event.kind)

    def _show(self, event: Event, mine: bool) -> None:
        x, y, kind = event.x, event.y, event.kind
        if kind in SPARKS:
            colour, count, reach = SPARKS[kind]
            self.effects.burst(x, y, colour, count, reach=reach, radius=3.2)
        elif kind in ("land", "strike"):
            self.dust.burst(x, y, self.place.mud[1] if event.text == "mud" else "#ffffffb0", 16, radius=5)
        elif kind == "finish":
            for paper in SERIES:
                self.effects.burst(x, y, paper, 9, reach=170, radius=3.5, seconds=1.3, fall=70)
        if kind == "hit" and mine:
            self.effects.shake(9)
        if event.seat is not None and (mine or kind == "hit") and (words := _words(event)):
            self.words[event.seat].float_up(words[0], x, -34, words[1], 34 if kind == "gold" else 23)

    def _next_note(self, tick: int) -> str:
        self.streak = min(self.streak + 1, STREAK_NOTES) if tick - self.last_egg < STREAK_TICKS else 1
        self.last_egg = tick
        return f"egg{self.streak}"


def _words(event: Event) -> tuple[str, Colour] | None:
    if event.kind in ("egg", "gold"):
        return f"+{event.amount:g}" if event.amount else "Full", ACCENT if event.kind == "gold" else TEXT
    if event.kind == "hit":
        return "Hide!" if _hides(event) else "Splash!" if event.text == "gap" else "Ouch!", DANGER
    if event.kind == "crate":
        return f"{event.text.capitalize()}!", VIOLET
    return WORDS.get(event.kind)


def _hides(event: Event) -> bool:
    return event.kind == "hit" and not event.amount

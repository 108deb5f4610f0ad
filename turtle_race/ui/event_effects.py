"""What each event looks and sounds like, and the marks that running leaves."""

from collections import deque
from math import pi

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, DANGER, GOOD, SEATS, SERIES, TEXT, Colour
from common.ui.scene import Stage
from turtle_race.state import State, Turtle
from turtle_race.ui.camera import camera_focus
from turtle_race.ui.scenery.places import PLACES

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
        self.words = Effects()
        """These travel with the camera, so their y counts from the leader."""
        self.streak = self.last_egg = self.last_bump = 0

    def leave_tracks(self, state: State) -> None:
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
            self.words.float_up(
                words, x, y - 16 - camera_focus(turtle.y for turtle in state.turtles), colour, size
            )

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

"""What the league's shots and things look and sound like."""

from math import pi

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.effects import Effects
from common.ui.draw.theme import DANGER, PINK, TEAL, TEXT
from common.ui.scene import Stage
from pong.state import WIDTH, State
from pong.ui.event_effects import EventEffects

SHOT_COLOURS = {"smash": DANGER, "curve": TEAL}
SPARKS = {"bump": PINK, "portal": TEAL, "split": TEXT, "pop": TEXT}
LIT_SECONDS = 0.15


class ShotEffects(EventEffects):
    def __init__(self, stage: Stage, effects: Effects) -> None:
        super().__init__(stage, effects)
        self._bumped: Point | None = None
        self._lit_until = 0.0

    @property
    def lit_bumper(self) -> Point | None:
        return self._bumped if self.effects.time < self._lit_until else None

    def react(self, event: Event, state: State) -> None:
        super().react(event, state)
        effects, at = self.effects, (event.x, event.y)
        if event.kind == "hit" and event.text in SHOT_COLOURS:
            self.stage.play(event.text)
            self.ball_colour = colour = SHOT_COLOURS[event.text]
            inward = 90 if event.x < WIDTH / 2 else -90
            effects.float_up(f"{event.text.capitalize()}!", event.x + inward, max(event.y, 70), colour, 26)
            if event.text == "smash":
                effects.burst(
                    *at, colour, 40, reach=240, radius=5, heading=pi * (event.seat or 0), spread=1.3
                )
                effects.shake(10)
        elif event.kind in SPARKS:
            effects.burst(*at, SPARKS[event.kind], 18, reach=80, seconds=0.4)
        if event.kind == "bump":
            self._bumped, self._lit_until = at, effects.time + LIT_SECONDS

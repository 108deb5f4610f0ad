"""What the league's shots and things look and sound like."""

from math import inf, pi

from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.effects import Effects
from common.ui.draw.theme import DANGER, PINK, TEAL, TEXT
from common.ui.scene import Stage
from pong.league.shots import CHARGE_TICKS, SWING_TICKS
from pong.rules import ticks_to
from pong.state import FACES, WIDTH, State
from pong.ui.event_effects import EventEffects

SHOT_COLOURS = {"smash": DANGER, "curve": TEAL}
GLASS = "#c9f3ff"
SPARKS = {"shatter": GLASS, "bump": PINK, "portal": TEAL, "split": TEXT, "pop": TEXT}
LIT_SECONDS = 0.15


def swing_fault(state: State, seat: int) -> str:
    """Why the swing that has just begun will be no smash. Empty if it may be one."""
    wait = ticks_to(FACES[seat], state.ball)
    charge_by_then = state.paddles[seat].charge + min(wait, SWING_TICKS) / CHARGE_TICKS
    if wait > SWING_TICKS:
        just_hit = wait == inf and abs(state.ball.x - FACES[seat]) < WIDTH / 4
        return "Too late" if just_hit else "Too early"
    return "Stand still first" if charge_by_then < 1 else ""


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
            self._call_out(f"{event.text.capitalize()}!", event, colour)
            if event.text == "smash":
                effects.burst(
                    *at, colour, 40, reach=240, radius=5, heading=pi * (event.seat or 0), spread=1.3
                )
                effects.shake(10)
        elif event.kind in SPARKS:
            effects.burst(*at, SPARKS[event.kind], 18, reach=80, seconds=0.4)
        if event.kind == "bump":
            self._bumped, self._lit_until = at, effects.time + LIT_SECONDS
        elif event.kind == "shatter":
            self._call_out("Glass tip!", event, GLASS)
        elif event.kind == "swing" and event.seat in self.stage.people:
            self._coach(event, state)

    def _coach(self, swing: Event, state: State) -> None:
        if fault := swing_fault(state, swing.seat or 0):
            self._call_out(fault, swing, TEXT)

    def _call_out(self, words: str, event: Event, colour: str) -> None:
        inward = 90 if event.x < WIDTH / 2 else -90
        self.effects.float_up(words, event.x + inward, max(event.y, 70), colour, 26)

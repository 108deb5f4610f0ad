"""What each event looks and sounds like."""

from math import pi

from common.sim.game import Event
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, SEATS
from common.ui.scene import Stage
from pong.state import HEIGHT, WIDTH, State
from pong.ui.scenery.court import NEON

CHEER_SECONDS = 1.3


class EventEffects:
    def __init__(self, stage: Stage, effects: Effects) -> None:
        self.stage, self.effects = stage, effects
        self.ball_colour = ACCENT
        """The colour of the paddle that hit it last."""
        self.hit_at = [-1.0, -1.0]
        self._scorer, self._cheer_until = 0, 0.0

    def cheered(self, state: State) -> int | None:
        """The seat that the crowd is cheering, if any."""
        return self._scorer if self.effects.time < self._cheer_until else state.winner

    def react(self, event: Event, state: State) -> None:
        self.stage.play(event.kind)
        effects, seat, at = self.effects, event.seat or 0, (event.x, event.y)
        if event.kind == "hit":
            self.ball_colour, self.hit_at[seat] = SEATS[seat], effects.time
            effects.burst(
                *at, self.ball_colour, 14, reach=50 + 3 * event.amount, heading=pi * seat, spread=2.2
            )
            effects.shake(min(event.amount / 8, 4))
            if state.rally % 10 == 0:
                effects.float_up(f"Rally of {state.rally}!", WIDTH / 2, HEIGHT / 2 - 100, ACCENT, 28)
        elif event.kind == "wall":
            effects.burst(*at, NEON, 8, reach=45, radius=3, seconds=0.35)
        elif event.kind == "point":
            inward = 0 if seat else pi
            for colour, count in ((SEATS[seat], 60), ("#ffffff", 24)):
                effects.burst(*at, colour, count, reach=330, radius=6, seconds=0.9, heading=inward, spread=pi)
            effects.float_up(
                "+1" if event.amount else "Ace!", WIDTH * (0.25 + seat / 2), 150, SEATS[seat], 40
            )
            effects.shake(9)
            self._scorer, self._cheer_until = seat, effects.time + CHEER_SECONDS
            self.ball_colour = ACCENT

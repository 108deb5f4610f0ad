"""All that a Pong brain gets to know."""

from msgspec import Struct

from pong.league.flight import wind_of
from pong.rules import reach, ticks_to
from pong.state import FACES, Ball, Court, Shot, State


class SeenBall(Struct, frozen=True):
    x: float
    y: float
    vx: float
    vy: float
    approaching: bool
    curve: float = 0.0
    """What its spin adds to `vy` each tick."""
    shot: Shot = "plain"
    """How it was last hit: "plain", "smash" or "curve"."""


class View(Struct, frozen=True):
    x: float
    """Where the ball meets my paddle."""
    y: float
    """The height of my paddle's centre."""
    reach: float
    """How far from that centre I can still hit the ball."""
    ball: SeenBall | None
    """None while it is beyond my sight. Of two balls, this is the one that will reach me first."""
    opponent_y: float
    score: int
    opponent_score: int
    rally: int = 0
    """How often the ball has been hit since the serve."""
    court: Court | None = None
    """None in the plain game. The fields below matter only on a league court."""
    charge: float = 0.0
    """At 1, my paddle can smash."""
    wind: float = 0.0
    """What the wind adds to the ball's `vy` each tick."""
    clock: int = 0
    """Ticks since the match began. `pong.league.flight.block_y` turns it into the height of the block."""
    other_ball: SeenBall | None = None
    twin_y: float | None = None
    """The height of my second paddle, if I have one."""

    @property
    def serves(self) -> int:
        """How many points have been played."""
        return self.score + self.opponent_score


def view(state: State, seat: int) -> View:
    if state.court:
        return _view_of_a_court(state, seat, state.court)
    me, opponent = state.paddles[seat], state.paddles[1 - seat]
    seen = _sighting(state, seat, state.ball)
    return View(
        FACES[seat], me.y, reach(state.options), seen, opponent.y, me.score, opponent.score, state.rally
    )


def _view_of_a_court(state: State, seat: int, court: Court) -> View:
    me, opponent = state.paddles[seat], state.paddles[1 - seat]
    soonest_first = sorted(state.balls, key=lambda ball: ticks_to(FACES[seat], ball))
    seen = [_sighting(state, seat, ball) for ball in soonest_first]
    return View(
        x=FACES[seat],
        y=me.y,
        reach=reach(state.options),
        ball=seen[0],
        opponent_y=opponent.y,
        score=me.score,
        opponent_score=opponent.score,
        rally=state.rally,
        court=court,
        charge=me.charge,
        wind=wind_of(court, state.serves) if state.rally else 0.0,
        clock=state.clock,
        other_ball=seen[1] if state.second_ball else None,
        twin_y=me.twin.y if me.twin else None,
    )


def _sighting(state: State, seat: int, ball: Ball) -> SeenBall | None:
    limits = state.paddles[seat].limits
    if limits is None or abs(ball.x - FACES[seat]) > limits.sight:
        return None
    approaching = ball.vx > 0 if seat else ball.vx < 0
    return SeenBall(ball.x, ball.y, ball.vx, ball.vy, approaching, ball.curve, ball.shot)

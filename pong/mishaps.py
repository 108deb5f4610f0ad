"""Why a point was lost."""

from math import floor

from msgspec import Struct

from common.sim.explain.decisions import Decision
from common.sim.explain.mishaps import Cause, Evidence
from pong.ai.predictor import PARTS
from pong.rules import fold, reach
from pong.state import FACES, State
from pong.view import View

LONGEST_APPROACH = 600
"""Ticks, for the slowest ball to cross the court."""


class Miss(Struct, frozen=True):
    """The instant at which the ball went past a paddle."""

    seat: int
    tick: int
    ball_y: float
    paddle_y: float
    target: float
    """Where the paddle was heading."""
    reach: float

    @property
    def by(self) -> str:
        return f"{max(abs(self.ball_y - self.paddle_y) - self.reach, 1):.0f} px"

    @property
    def facts(self) -> str:
        going = f", heading for {self.target:.0f}" if abs(self.target - self.paddle_y) >= 1 else ""
        return f"The ball came in at height {self.ball_y:.0f}, with the paddle at {self.paddle_y:.0f}{going}"


def lost_point(evidence: Evidence[State, View]) -> Cause:
    miss = find_miss(evidence)
    shots = [tick for tick, event in evidence.events(LONGEST_APPROACH) if event.kind in ("serve", "hit")]
    struck = max(shots, default=0)
    in_time = [d for d in evidence.decisions(miss.seat, evidence.tick - struck) if d.lands <= miss.tick]
    since_the_shot = [decision for decision in in_time if decision.tick > struck]
    saw_it = [decision for decision in since_the_shot if decision.view.ball]

    if not since_the_shot:
        sentence = (
            f"The ball crossed in {miss.tick - struck} ticks, and the paddle got no new command. "
            f"It missed by {miss.by}."
        )
        return Cause(miss.seat, "did not react", sentence, in_time[-1].tick if in_time else struck)
    if not saw_it:
        sentence = f"The ball was beyond its sight each time it decided, so it missed by {miss.by}."
        return Cause(miss.seat, "never saw it", sentence, since_the_shot[-1].tick)
    if late := seen_too_late(evidence, miss, saw_it[0], was_hidden=saw_it[0] is not since_the_shot[0]):
        return late
    # The gap between paddle and ball has two parts, and the larger gets the blame.
    aimed_off_by = abs(miss.target - miss.ball_y)
    lagged_by = abs(miss.paddle_y - miss.target)
    if aimed_off_by <= min(lagged_by, miss.reach):
        sentence = f"{miss.facts}: it had not got there yet, and missed by {miss.by}."
        return Cause(miss.seat, "was too slow", sentence, saw_it[-1].tick)
    return bad_aim(evidence, miss, since_the_shot[-1])


def find_miss(evidence: Evidence[State, View]) -> Miss:
    """The point is scored some ticks later, when the ball leaves the court, so fly it back to the paddle."""
    assert evidence.event.seat is not None
    seat = 1 - evidence.event.seat
    ball = evidence.before.ball
    ticks_since = (ball.x - FACES[seat]) / ball.vx
    ball_y, _bounces = fold(ball.y - ball.vy * ticks_since)
    tick = evidence.tick - 1 - floor(ticks_since)
    paddle = evidence.state_at(tick + 1).paddles[seat]
    return Miss(seat, tick, ball_y, paddle.y, paddle.target, reach(evidence.before.options))


def seen_too_late(
    evidence: Evidence[State, View], miss: Miss, first: Decision[View], was_hidden: bool
) -> Cause | None:
    """Applies if even top speed, from the first command that answered the shot, would not have done."""
    ticks_left = miss.tick + 1 - first.lands
    to_go = abs(miss.ball_y - evidence.state_at(first.lands).paddles[miss.seat].y) - miss.reach
    could_go = ticks_left * evidence.before.options.paddle_speed
    if to_go <= could_go:
        return None
    sentence = (
        f"The paddle first answered the shot with {ticks_left} ticks left. "
        f"It had {to_go:.0f} px to go, and top speed covers {could_go:.0f}."
    )
    return Cause(miss.seat, "saw it too late" if was_hidden else "reacted too late", sentence, first.tick)


def bad_aim(evidence: Evidence[State, View], miss: Miss, last: Decision[View]) -> Cause:
    """The paddle missed mostly because it was heading for the wrong height."""
    player, seen = evidence.players[miss.seat], last.view.ball
    if player.brain == "random":
        return Cause(
            miss.seat, "rolled a bad height", f"{miss.facts}: it never looks at the ball.", last.tick
        )

    if player.brain == "follower" and seen:
        moved = abs(miss.ball_y - seen.y)
        error = abs(last.commands[0].y - seen.y)
        if moved > error:
            sentence = f"{miss.facts}: it aimed at where the ball was, which then moved {moved:.0f} px."
            return Cause(miss.seat, "chased the ball", sentence, last.tick)
        sentence = f"{miss.facts}: its error in this rally was {error:.0f} px."
        return Cause(miss.seat, "made its error", sentence, last.tick)

    if player.brain == "predictor" and not player.stand_in and last.why and last.why.options:
        part = last.why.options[0].label
        off_centre = PARTS[part] * float(player.params["daring"]) * miss.reach
        if abs(miss.paddle_y + off_centre - miss.ball_y) <= miss.reach:
            sentence = f"{miss.facts}: it stood {abs(off_centre):.0f} px aside, to hit with its {part}."
            return Cause(miss.seat, "chose the risk", sentence, last.tick)
        guess = last.commands[0].y + off_centre
        return Cause(
            miss.seat, "guessed wrong", f"{miss.facts}: it expected the ball at {guess:.0f}.", last.tick
        )
    return Cause(miss.seat, "aimed wrong", f"{miss.facts}: it missed by {miss.by}.", last.tick)


MISHAPS = {"point": lost_point}

"""Deep Volley: simulation. It runs the game's own rules forward, as far as its budget allows."""

from typing import Annotated

from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why
from pong.ai.rivals.rival import (
    Rival,
    RivalParams,
    coming_ball,
)
from pong.league.flight import fly
from pong.rules import BARE_COURT, rebound
from pong.state import HEIGHT, WIDTH, Aim, Ball
from pong.view import SeenBall, View


class PlannerParams(RivalParams, frozen=True, kw_only=True):
    budget: Annotated[
        int,
        Param(
            "The ticks of flight that it simulates in a decision, shared between the balls.",
            low=0,
            high=300,
            unit="ticks",
            telling=True,
        ),
    ]


def share_out(budget: int, balls: list[SeenBall]) -> list[int]:
    """The ticks for each ball. It flies both equally far, so the slower one takes more of the budget."""
    if len(balls) == 1:
        return [budget]
    first_speed = abs(balls[0].vx)
    second_speed = abs(balls[1].vx)
    for_the_first = round(budget * second_speed / (first_speed + second_speed))
    return [for_the_first, budget - for_the_first]


def simulate(seen: SeenBall, view: View, ticks: int) -> tuple[list[Point], bool]:
    """Flies a copy of the ball by the real rules. Gives its path, and whether it reached the paddle."""
    ball = Ball(seen.x, seen.y, seen.vx, seen.vy, seen.curve)
    # Whatever stands on the court rests until the serve has been returned.
    court = view.court if view.court and view.rally else BARE_COURT
    is_on_the_right = view.x > WIDTH / 2
    path = [(ball.x, ball.y)]
    for tick in range(1, ticks + 1):
        fly(ball, court, view.wind, view.clock + tick)
        rebound(ball)
        path.append((ball.x, ball.y))
        has_arrived = ball.x > view.x if is_on_the_right else ball.x <= view.x
        if has_arrived:
            return path, True
    return path, False


class Planner(Rival):
    """Simulates each ball tick by tick, bumpers and all, until its budget runs out."""

    params: PlannerParams

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        budget = self.params.budget
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)
        if ball is None:
            return self.wait_in_the_centre(view, why)

        balls = [ball, view.other_ball] if view.other_ball else [ball]
        shares = share_out(budget, balls)
        flights = [simulate(each, view, ticks) for each, ticks in zip(balls, shares, strict=True)]
        # The first ball is the one that comes soonest.
        path, arrives = flights[0]
        _x, height = path[-1]

        if why:
            for points, reached in flights:
                why.path("Simulated path", points, label="" if reached else "Out of budget")
            why.note("Budget", f"{budget} ticks")
            why.note("For the nearest ball", f"{shares[0]} ticks")
            share = (
                f"My budget of {budget} ticks"
                if len(balls) == 1
                else f"With two balls to fly, the {shares[0]} ticks left for this one"
            )
            ending = (
                f"to its arrival at height {height:.0f}"
                if arrives
                else "only part of the way, so I stay in the centre"
            )
            why.say(f"{share} took the ball {ending}.")
        if not arrives:
            return [Aim(y=HEIGHT / 2, effort=self.params.boost)]
        return [self.meet(ball, view, why, height)]

"""Plays a match from a table of Q-values, and shows the X-ray all that there is to show."""

from typing import Annotated, TypeAlias

from common.ai.q_learning import best_move
from common.sim.params import Param
from common.sim.why import Option, Why
from pong.lessons.practice import (
    BALLS_TO_A_POINT,
    BAND,
    BANDS,
    MOVES,
    ZONE,
    ZONES,
    Pick,
    Practice,
    Situation,
    Update,
    aim_for,
    situation_of,
)
from pong.state import FACES, HEIGHT, Aim
from pong.view import View

BALLS, BALLS_TO_A_DECISION = 2000, 10
"""At five or six decisions a second, it has had them all after about half a minute."""
CHART_LEFT, CHART_RIGHT, CHART_TOP, CHART_BOTTOM = 660.0, 1000.0, 320.0, 500.0

Rate: TypeAlias = Annotated[float, Param("The share of each surprise that it takes to heart.", low=0, high=1)]
Explore: TypeAlias = Annotated[float, Param("The share of its practice moves made at random.", low=0, high=1)]


def practise(practice: Practice, pick: Pick, update: Update) -> None:
    """A few more balls, out of sight, until it has had them all."""
    for _ in range(min(BALLS_TO_A_DECISION, BALLS - len(practice.returned))):
        practice.play_ball(pick, update)


def play_from_table(practice: Practice, view: View, why: Why) -> Aim:
    if why:
        _draw_curve(practice, why)
    ball = view.ball
    if ball is None or not ball.approaching:
        why.say("No ball is coming. My table has no row for that, so I stay.")
        return Aim(view.y)
    situation = situation_of(abs(ball.x - view.x), ball.y - view.y, ball.vy)
    values = practice.table[situation]
    move = best_move(values)
    if why:
        options = [Option(name, value) for name, value in zip(MOVES, values, strict=True)]
        why.options = sorted(options, key=lambda option: option.score, reverse=True)
        why.say(
            f"I choose “{list(MOVES)[move]}”: {values[move]:.2f} is the most in its row. I cannot say why."
        )
        why.note("Row practised", f"{practice.visits[situation]:,} times")
        _draw_situation(situation, view, why)
    return aim_for(move, view.y)


def _draw_situation(situation: Situation, view: View, why: Why) -> None:
    """The box within which all balls look the same to it."""
    top = 0.0 if situation.band == -BANDS else max(view.y + (situation.band - 0.5) * BAND, 0.0)
    bottom = HEIGHT if situation.band == BANDS else min(view.y + (situation.band + 0.5) * BAND, HEIGHT)
    near = situation.zone * ZONE
    far = FACES[1] - FACES[0] if situation.zone == ZONES - 1 else near + ZONE
    outward = 1 if view.x == FACES[0] else -1
    left, right = sorted((view.x + outward * near, view.x + outward * far))
    slope = ("rising", "level", "falling")[situation.slope + 1]
    why.box("Its row", (left, top), (right, bottom))
    why.note("Its row", f"a {slope} ball in the box")


def _draw_curve(practice: Practice, why: Why) -> None:
    curve = practice.curve
    why.note("Practice balls", f"{len(practice.returned):,}")
    corners = [(CHART_LEFT, CHART_TOP), (CHART_LEFT, CHART_BOTTOM), (CHART_RIGHT, CHART_BOTTOM)]
    why.path("Axes", corners, f"0 to {BALLS:,} balls")
    points = []
    for number, returned in enumerate(curve, 1):
        x = CHART_LEFT + (CHART_RIGHT - CHART_LEFT) * number * BALLS_TO_A_POINT / BALLS
        y = CHART_BOTTOM - (CHART_BOTTOM - CHART_TOP) * returned / BALLS_TO_A_POINT
        points.append((x, y))
    if len(points) > 1:
        why.note("Returned", f"{curve[0]}% at first, {curve[-1]}% now")
        why.path("Learning curve", points, f"{curve[-1]}% returned")

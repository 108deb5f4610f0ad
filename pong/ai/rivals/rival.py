"""What all rivals share. Each decides in its own way where the ball will arrive; this does the rest.

notice_shot          rolls the dice for a new shot: how far off it will be, and whether to smash or curve
predict              where the ball will arrive, for a rival that does not work that out itself
meet                 the command that plays its shot at that height
wait_in_the_centre   the command while no ball is coming
"""

from typing import Annotated, Literal

from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why
from pong.ai.follower import why_wait
from pong.league.shots import SWING_TICKS, breaks_glass
from pong.rules import fold
from pong.state import BALL_RADIUS, HEIGHT, WIDTH, Aim, PongLimits, Shot
from pong.view import SeenBall, View

PATH_POINTS = 40


class RivalParams(PongLimits, frozen=True, kw_only=True):
    error: Annotated[
        float,
        Param(
            "It aims up to this far too high or low, drawn for each shot.",
            low=0,
            high=200,
            unit="px",
            telling=True,
        ),
    ]
    strain: Annotated[
        float, Param("Each hit of a rally adds this much to its error.", low=0, high=20, unit="px")
    ]
    daring: Annotated[
        float,
        Param("How near the paddle's end it hits: 0 is the middle, 1 the tip.", low=0, high=1, group="Shots"),
    ]
    smashing: Annotated[float, Param("The chance that it goes for a smash.", low=0, high=1, group="Shots")]
    curving: Annotated[
        float, Param("The chance that it goes for a curve, if not for a smash.", low=0, high=1, group="Shots")
    ]


class RivalMemory(Memory):
    watching: bool = False
    """True once it has noticed the shot that is coming."""
    bias: float = 0.0
    """From −1 to 1: how much of its error it makes on this shot."""
    side: Literal[-1, 1] = 1
    """Whether it will send the ball up (−1) or down (1)."""
    shot: Shot = "plain"


def coming_ball(view: View) -> SeenBall | None:
    """The ball, if it is in sight and heading this way."""
    return view.ball if view.ball and view.ball.approaching else None


def ticks_to_go(ball: SeenBall, view: View) -> float:
    """Until the ball reaches my paddle's line: the distance, divided by the speed."""
    return max((view.x - ball.x) / ball.vx, 0.0)


def height_after(ticks: float, ball: SeenBall, curve: float) -> float:
    """Flies the ball on as if there were no walls, then folds that path back in."""
    # A curve pulls steadily, as gravity does, so in twice the time it bends the ball four times as far.
    bend = curve * ticks * ticks / 2
    height, _bounces = fold(ball.y + ball.vy * ticks + bend)
    return height


def arrival(ball: SeenBall, view: View) -> float:
    """Where the ball will arrive if it meets only the walls. It allows for a curve, but not for wind."""
    return height_after(ticks_to_go(ball, view), ball, ball.curve)


def path_of(ball: SeenBall, view: View, curve: float) -> list[Point]:
    """For the X-ray: the flight that `height_after` supposes."""
    flight = ticks_to_go(ball, view)
    moments = [flight * step / PATH_POINTS for step in range(PATH_POINTS + 1)]
    return [(ball.x + ball.vx * ticks, height_after(ticks, ball, curve)) for ticks in moments]


def mark_line(why: Why, layer: str, ball: SeenBall, view: View, ticks_left: float) -> None:
    """For the X-ray: a line across the court, where the ball will have so many ticks to go."""
    x = view.x - ball.vx * ticks_left
    why.path(layer, [(x, HEIGHT), (x, 0), (x, HEIGHT / 4)], label=layer)


def mark_label(why: Why, layer: str, view: View, words: str) -> None:
    """For the X-ray: words on the court, which can be read without looking away from the ball."""
    inward = 150 if view.x < WIDTH / 2 else -150
    why.ring(layer, (view.x + inward, HEIGHT / 8), radius=5, label=words)


class Rival(Brain[View, Aim]):
    params: RivalParams
    memory: RivalMemory

    def notice_shot(self, view: View) -> bool:
        """Call it at each decision. When it first sees a shot coming, it plans its answer and says True."""
        memory = self.memory
        was_watching = memory.watching
        memory.watching = coming_ball(view) is not None
        if was_watching or not memory.watching:
            return False

        # The difference of two draws makes small mistakes common and large ones rare.
        memory.bias = self.dice.random() - self.dice.random()
        memory.side = -1 if self.dice.chance(0.5) else 1
        if self.dice.chance(self.params.smashing):
            memory.shot = "smash"
        elif self.dice.chance(self.params.curving):
            memory.shot = "curve"
        else:
            memory.shot = "plain"
        return True

    def wait_in_the_centre(self, view: View, why: Why | None) -> list[Aim]:
        if why:
            why.say(f"{why_wait(view)}, so I wait in the centre.")
        return [Aim(y=HEIGHT / 2, effort=self.params.boost)]

    def predict(self, ball: SeenBall, view: View, why: Why | None) -> float:
        """`arrival`, with its path drawn in the X-ray."""
        if why:
            why.path("Predicted path", path_of(ball, view, ball.curve))
        return arrival(ball, view)

    def meet(
        self,
        ball: SeenBall,
        view: View,
        why: Why | None,
        height: float,
        extra_error: float = 0,
        daring: float | None = None,
    ) -> Aim:
        """Stands where it can play its shot off a ball that arrives at `height`, give or take its error."""
        params = self.params
        memory = self.memory
        if daring is None:
            daring = params.daring
        if breaks_glass(ball.shot, view.court):  # only the middle will stop it
            daring = 0.0

        # Its error grows as the rally goes on, so that every rally ends.
        doubt = params.error + params.strain * view.rally + extra_error
        mistake = memory.bias * doubt
        # A brush moves the paddle as it hits, so a curve needs the middle.
        is_curve = memory.shot == "curve"
        off_centre = 0.0 if is_curve else memory.side * daring * view.reach

        # A swing needs a full charge, and is wasted if it comes too early.
        ball_is_near = ticks_to_go(ball, view) < SWING_TICKS
        swing = memory.shot == "smash" and view.charge >= 1 and ball_is_near

        if why:
            why.ring("Ball as last seen", (ball.x, ball.y), radius=BALL_RADIUS + 5)
            why.box("Error band", (view.x - 24, height - doubt), (view.x + 24, height + doubt))
            why.note("Error on this shot", f"{mistake:+z.0f} px, of up to {doubt:.0f}")
            why.note("Shot I rolled", f"{memory.shot}, {'down' if memory.side > 0 else 'up'}ward")
        return Aim(
            y=height + mistake - off_centre,
            effort=params.boost,
            swing=swing,
            brush=memory.side if is_curve else 0,
        )

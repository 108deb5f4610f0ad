"""Lesson 1: replace the dice with rules.

Watch it:  glassbox play pong lesson01.py easy --xray
Check it:  glassbox check 1 lesson01.py
"""

from typing import Annotated

from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why
from pong.state import HEIGHT, Aim
from pong.view import View


class MyParams(Params, frozen=True):
    error: Annotated[float, Param("How far off the ball it aims.", 0, 150, "px")] = 20.0


class MyBrain(Brain[View, Aim]):
    """My first opponent."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        # view.ball          None while the ball is out of sight. Otherwise it has:
        #   .y               its height, from 0 at the top to HEIGHT at the bottom
        #   .approaching     True while it comes toward me
        # self.params.error  the slider in the Tune panel

        # Replace the next line with your rules.
        if view.ball is not None and view.ball.approaching:
            height = view.ball.y + self.params.error
        else:
            height = HEIGHT / 2

        if why:  # None unless someone is watching
            why.say(f"I head for height {height:.0f}.")
        return [Aim(height, effort=4)]

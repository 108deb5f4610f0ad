"""Lesson 1: replace the dice with rules.

Watch it:  glassbox play pong lesson01.py easy --xray
Check it:  glassbox check 1 lesson01.py
"""

import random

from common.sim.why import Why
from pong.state import HEIGHT, Aim
from pong.view import View


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, error: float = 20) -> Aim:
    """My first opponent.

    error: How many px off the ball it aims.
    """
    # view.ball        None while the ball is out of sight. Otherwise it has:
    #   .y             its height, from 0 at the top to HEIGHT at the bottom
    #   .approaching   True while it comes toward me

    # Replace the next line with your rules.
    height = random.uniform(0, HEIGHT)

    why.say(f"I head for height {height:.0f}.")
    return Aim(height, effort=4)


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=1)

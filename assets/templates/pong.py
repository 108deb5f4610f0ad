"""My Pong brain. To list all that it can see and do: glassbox info pong --api"""

from common.sim.why import Why
from pong.state import HEIGHT, Aim
from pong.view import View


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, lead: float = 10) -> Aim:
    """Aims a little ahead of a ball that comes, and otherwise waits in the centre.

    lead: How many ticks ahead of the ball it aims.
    """
    ball = view.ball  # None while it is out of sight
    if ball is None or not ball.approaching:
        why.say("No ball is coming, so I wait in the centre.")  # the X-ray (Tab) shows this
        return Aim(HEIGHT / 2)

    # Try this: work out where the ball will be when it gets to view.x.
    target = ball.y + ball.vy * lead
    why.say(f"The ball is coming, so I head for height {target:.0f}.")
    why.arrow("Target", (ball.x, ball.y), (view.x, target))
    return Aim(target, effort=3)  # more effort moves the paddle faster, up to the seat's limit


if __name__ == "__main__":  # the Run button of your editor plays it
    from common.cli.editor import play

    play(__file__, "pong")

"""How a match stands, in brief: for the music, and for the list of replays."""

from common.ui.sound import Mood
from pong.state import State

LONG_RALLY = 12


def mood(state: State) -> Mood:
    """It builds through a rally, and towards match point."""
    nearly_won = (max(paddle.score for paddle in state.paddles) + 1) / state.options.points
    return Mood(tension=min(0.6 * state.rally / LONG_RALLY + 0.6 * nearly_won, 1))


def score_line(state: State) -> str:
    return " – ".join(str(paddle.score) for paddle in state.paddles)

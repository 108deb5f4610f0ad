"""How a match stands, in brief: for the music, and for the list of replays."""

from common.ui.sound import Mood
from galactic_conquest.state import State


def mood(state: State) -> Mood:
    """It builds as the rounds run out, and once a hex has been lost in battle."""
    progress = min(state.round / state.position.options.rounds, 1)
    return Mood(tension=0.65 * progress + 0.35 * bool(state.blows))


def score_line(state: State) -> str:
    if state.outcome is None:  # it can be continued, so what fog hides stays hidden
        return f"Round {state.round} of {state.position.options.rounds}"
    if state.goal:
        return f"Ended in round {state.round}"
    seats = range(len(state.position.empires))
    return "Economy " + " – ".join(str(state.position.economy(seat)) for seat in seats)

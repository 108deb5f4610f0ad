"""A mission's goal, and how far along it is, as far as the player can know."""

from typing import NamedTuple

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT
from galactic_conquest.campaign.mission import PLAYER, Mission
from galactic_conquest.position import NAMES
from galactic_conquest.state import State
from galactic_conquest.ui.scenery.shapes import ART, draw_shapes, hexagon
from galactic_conquest.ui.words import counted

MARKED = hexagon("none", 0, ACCENT, 2.4, 0.9)


class Note(NamedTuple):
    title: str
    aim: str
    progress: str
    stars: str = ""


def plain_note(state: State) -> Note:
    aim = "Take the rival HQ." if len(state.tallies) == 2 else "Take every rival HQ."
    return Note("The goal", aim, f"Or earn most in round {state.position.options.rounds}")


def rounds_held(state: State) -> str:
    held = [f"{NAMES[seat]} {tally.rounds_held}" for seat, tally in enumerate(state.tallies)]
    return f"Held: {', '.join(held)}"


def note_on(mission: Mission, state: State) -> Note:
    position = state.position
    if mission.goal == "earn":
        progress = f"Income: {position.economy(PLAYER)} of {mission.amount}"
    elif mission.goal == "hold":
        progress = rounds_held(state)
    elif rounds_left := position.options.rounds - state.round:
        progress = f"{counted(rounds_left, 'round')} after this one"
    else:
        progress = "This is the last round"
    return Note(mission.name, mission.aim(position.options), progress, mission.stars_for())


def draw_flag(world: Canvas, centre: tuple[float, float]) -> None:
    draw_shapes(world, MARKED, centre)
    world.sprite(ART + "flag", centre[0] + 24, centre[1] - 24, 26)

"""How a match stands, in brief: for the music, and for the list of replays."""

from typing import get_args

from castle_siege.levels.battlefield import Season
from castle_siege.state import State
from common.ui.sound import Mood

SEASONS = get_args(Season)
HORDE = 20
"""More enemies than this add nothing to the tension."""


def mood(state: State) -> Mood:
    """Calm between waves. It builds with the enemies on the field and the harm to the wall."""
    castle = state.castle
    crowd, harm = min(len(state.enemies) / HORDE, 1), 1 - castle.wall / castle.max_wall
    tension = min(0.3 + 0.5 * crowd + 0.5 * harm, 1) if state.enemies else 0
    return Mood(place=SEASONS.index(castle.battlefield.season), tension=tension)


def score_line(state: State) -> str:
    wall = max(state.castle.wall, 0) / state.castle.max_wall
    line = f"Wave {state.wave} of {len(state.waves)}, wall {wall:.0%}"
    if ward := state.castle.ward:
        line += f", {ward.name} {max(ward.hp, 0) / ward.max_hp:.0%}"
    return line

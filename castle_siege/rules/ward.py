"""The village or the caravan: something outside the wall that must not fall either."""

from castle_siege.field import centre
from castle_siege.levels.battlefield import Battlefield
from castle_siege.state import State, Ward
from common.ai.steering import capped
from common.sim.point import Point

CARAVAN_SPEED = 0.4


def new_ward(battlefield: Battlefield, health: float) -> Ward | None:
    if not battlefield.track:
        return None
    return Ward(battlefield.goal, *centre(battlefield.track[0]), hp=health, max_hp=health)


def halt_for(battlefield: Battlefield, wave: int, waves: int) -> Point:
    """Where it stands in a wave, counted from 1: one stage farther along its track each time."""
    (from_x, from_y), (to_x, to_y) = centre(battlefield.track[0]), centre(battlefield.track[-1])
    done = max(wave - 1, 0) / max(waves - 1, 1)
    return from_x + (to_x - from_x) * done, from_y + (to_y - from_y) * done


def move_ward(state: State, ward: Ward) -> None:
    x, y = halt_for(state.castle.battlefield, state.wave, len(state.waves))
    dx, dy = capped((x - ward.x, y - ward.y), CARAVAN_SPEED)
    ward.x, ward.y = ward.x + dx, ward.y + dy

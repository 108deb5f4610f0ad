"""The things that keep time. Each is a plain function of the tick, so it can be foreseen."""

from turtle_race.state import WIDTH, Thing

TUMBLE_SPEED = 2.0
TUMBLE_TICKS = round(2 * WIDTH / TUMBLE_SPEED)
"""From one rope to the other, and back."""
TIDE_OUT, TIDE_IN = 360, 480
MOON_OUT, MOON_HIDDEN = 56, 50
DARK_SIGHT = 50.0
"""How many px a turtle sees while the moon is hidden."""
VENT_RESTS, VENT_ERUPTS = 100, 60
"""How many ticks each part of a rhythm lasts."""


def tumble(weed: Thing, tick: float) -> tuple[float, float]:
    """A tumbleweed's x, and its speed to the right."""
    rolled = (tick + weed.beat) % TUMBLE_TICKS * TUMBLE_SPEED
    if rolled < WIDTH:
        return rolled, TUMBLE_SPEED
    return 2 * WIDTH - rolled, -TUMBLE_SPEED


def is_flooded(tick: float) -> bool:
    return tick % (TIDE_OUT + TIDE_IN) >= TIDE_OUT


def tide_turns_in(tick: float) -> float:
    into = tick % (TIDE_OUT + TIDE_IN)
    return TIDE_OUT - into if into < TIDE_OUT else TIDE_OUT + TIDE_IN - into


def is_dark(tick: int) -> bool:
    return tick % (MOON_OUT + MOON_HIDDEN) >= MOON_OUT


def erupts_in(vent: Thing, tick: float) -> float:
    """Ticks until a vent erupts. While it erupts, this is 0 or less."""
    return VENT_RESTS - (tick + vent.beat) % (VENT_RESTS + VENT_ERUPTS)

"""Between a parameter's value and a place on its slider."""

from math import floor, log, log10

from common.sim.params import Field

KEY_STEPS = 40


def _is_logarithmic(field: Field) -> bool:
    """Over a range such as 0.005 to 1, an even scale would crowd every useful value into one end."""
    return field.param.low > 0 and field.param.high / field.param.low >= 30


def share_of(field: Field, value: float) -> float:
    low, high = field.param.low, field.param.high
    if _is_logarithmic(field):
        return log(max(value, low) / low) / log(high / low)
    return (value - low) / (high - low or 1)


def value_at(field: Field, share: float) -> int | float:
    """Rounded to a number that a person would type."""
    low, high = field.param.low, field.param.high
    value = low * (high / low) ** share if _is_logarithmic(field) else low + (high - low) * share
    size = value if _is_logarithmic(field) else (high - low) / 5 or 1
    value = min(max(round(value, 1 - floor(log10(size))), low), high)
    return round(value) if field.kind is int else float(value)


def nudged(field: Field, value: float, direction: int) -> int | float:
    """The next value along for an arrow key."""
    share = share_of(field, value)
    steps = (
        value_at(field, min(max(share + direction * n / KEY_STEPS, 0), 1)) for n in range(1, KEY_STEPS + 1)
    )
    return next((new for new in steps if (new - value) * direction > 0), value)

"""The win rate over a range of one parameter, or a grid of two. Every point plays the same seeds."""

from collections.abc import Sequence
from itertools import islice, product
from math import floor, log10, prod
from typing import Any

from msgspec import Struct, structs

from common.errors import InputError, printable
from common.files.text import tidy_name
from common.lab.experiment import Experiment, check_size
from common.lab.tally import Tally
from common.sim.config.checking import BadValueError
from common.sim.config.players import PlayerSpec, parse_player
from common.sim.params import Value, Values

MAX_STEPS = 50


class Axis(Struct, frozen=True):
    name: str
    values: list[Value]


class SweepPoint(Struct, frozen=True):
    values: Values
    matches: int
    win_rate: float
    interval: tuple[float, float]
    forfeits: int


class Sweep(Struct):
    player: str
    opponent: str
    axes: list[Axis]
    points: list[SweepPoint] = []
    """The last axis changes fastest."""
    errors: list[str] = []
    interrupted: bool = False

    def __repr__(self) -> str:
        names = " and ".join(axis.name for axis in self.axes)
        best = max(self.points, key=lambda point: point.win_rate, default=None)
        found = f"; best {best.values}, winning {best.win_rate:.0%}" if best else ""
        return f"<{self.player} against {self.opponent}: {len(self.points)} points of {names}{found}>"

    def rows(self) -> list[dict[str, Any]]:
        return [
            point.values
            | {"matches": point.matches, "win_rate": point.win_rate, "forfeits": point.forfeits}
            | {"interval_low": point.interval[0], "interval_high": point.interval[1]}
            for point in self.points
        ]


def run_sweep(
    experiment: Experiment, player: str, ranges: Sequence[str], opponent: str, matches: int, seat: int
) -> Sweep:
    """Each range is NAME=LOW:HIGH:STEPS or NAME=A/B/C. After Ctrl+C, gives the points that are done."""
    spec = parse_player(player)
    if not spec.has_difficulty:
        raise InputError(f"{spec.who} has no parameters to sweep. Name a difficulty, a brain or a file.")
    if not 1 <= len(ranges) <= 2:
        raise InputError(f"a sweep takes one or two parameters, not {len(ranges)}.")
    try:
        axes = [_axis(experiment, spec, seat, typed) for typed in ranges]
    except BadValueError as error:
        if experiment.game.seats_alike:
            raise
        role = experiment.game.roles[seat].name
        raise InputError(f"{error} Here {player} is the {role}; --seat chooses.") from None
    names = [axis.name for axis in axes]
    if len(set(names)) < len(names):
        raise InputError(f"{names[0]} is swept twice. Name two different parameters.")
    check_size(matches * prod(len(axis.values) for axis in axes))

    grid = [dict(zip(names, values, strict=True)) for values in product(*(axis.values for axis in axes))]
    entrants = experiment.enter_all([_with(spec, values) for values in grid], seat, player)
    rival = experiment.enter(opponent, 1 - seat)
    results = experiment.play(
        [f for one in entrants for f in experiment.fixtures([one, rival], matches, seat)]
    )
    sweep = Sweep(player, opponent, axes)
    try:
        for values in grid:
            tally = Tally([player, opponent], list(islice(results, matches)))
            sweep.points.append(
                SweepPoint(values, matches, tally.win_rate[0], tally.interval[0], tally.forfeits[0])
            )
            sweep.errors = sweep.errors or [error for error in tally.errors if error]
    except KeyboardInterrupt:
        sweep.interrupted = True
    return sweep


def _with(spec: PlayerSpec, values: Values) -> PlayerSpec:
    return structs.replace(spec, overrides=spec.overrides | values)


def _axis(experiment: Experiment, spec: PlayerSpec, seat: int, typed: str) -> Axis:
    typed_name, _, given = typed.partition("=")

    def checked(values: Sequence[str]) -> Axis:
        entrants = experiment.enter_all([_with(spec, {typed_name: value}) for value in values], seat, "")
        name = next(name for name in entrants[0].player.params if name.lower() == tidy_name(typed_name))
        return Axis(name, list(dict.fromkeys(entrant.player.params[name] for entrant in entrants)))

    if 1 <= given.count("/") < MAX_STEPS:
        return checked(given.split("/"))
    *ends, count = given.split(":")
    if len(ends) != 2:
        raise InputError(
            f"write a range as NAME=LOW:HIGH:STEPS or as NAME=A/B/C, not '{printable(typed, 60)}'."
        )
    if count.strip() not in map(str, range(1, MAX_STEPS + 1)):
        raise InputError(
            f"STEPS counts the values to try, from 1 to {MAX_STEPS}: not '{printable(count, 20)}'."
        )
    axis, steps = checked(ends), int(count)
    low, high = axis.values[0], axis.values[-1]
    if isinstance(low, bool | str) or isinstance(high, bool | str):
        raise InputError(f"{axis.name} is not a number. List its values, as in {axis.name}={'/'.join(ends)}.")
    shares = [step / max(steps - 1, 1) for step in range(steps)]
    return Axis(axis.name, list(dict.fromkeys(between(low, high, share) for share in shares)))


def between(start: Value, end: Value, share: float) -> Value:
    """Part of the way from one value to another. A word or a switch changes half way."""
    if isinstance(start, bool | str) or isinstance(end, bool | str) or share in (0, 1):
        return start if share < 0.5 else end
    value = start + (end - start) * share
    if isinstance(start, int) and isinstance(end, int):
        return round(value)
    digits = 3 - floor(log10(abs(end - start))) if start != end else 12  # tidy enough to type again
    return min(max(round(value, digits), min(start, end)), max(start, end))

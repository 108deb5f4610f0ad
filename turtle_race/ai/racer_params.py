"""Every number that `racer` uses. The values are in ai.toml."""

from typing import Annotated

from common.sim.params import Param
from turtle_race.ai.habits import HabitParams


def _points(help: str, low: float = 0, high: float = 300) -> Param:
    return Param(help, low, high, "points", group="Scoring")


def _state(help: str, high: float, unit: str) -> Param:
    return Param(help, 0, high, unit, group="States")


class RacerParams(HabitParams, frozen=True, kw_only=True):
    risk_weight: Annotated[
        float,
        Param("Multiplies the gull penalty and the berth.", 0, 5, "×", "Fear of gulls", "Hazards", True),
    ]
    gull_radius: Annotated[
        float, Param("A gull this near a target counts against it.", 0, 200, "px", group="Hazards")
    ]
    gull_berth: Annotated[
        float, Param("How wide it steers round a gull, at a fear of 1.", 0, 100, "px", group="Hazards")
    ]

    nearness: Annotated[float, _points("The nearness of a target right under its nose.")]
    across_cost: Annotated[float, _points("The nearness lost for each px to the side.", high=3)]
    ahead_cost: Annotated[float, _points("The nearness lost for each px ahead.", high=3)]
    egg_value: Annotated[float, _points("The value of an egg.")]
    gold_value: Annotated[float, _points("The value of a golden egg.")]
    berry_value: Annotated[float, _points("The value of a berry while it has energy enough.")]
    low_berry_value: Annotated[float, _points("The value of a berry while its energy is low.")]
    starving_bonus: Annotated[float, _points("Added to the value of a berry while it is starving.")]
    road_bonus: Annotated[float, _points("Added for road on the way to a target.", -100, 100)]
    mud_penalty: Annotated[float, _points("Taken off for mud on the way to a target.", -100, 100)]
    loyalty: Annotated[float, _points("Added for the current target, so that it does not dither.", high=100)]
    horizon: Annotated[
        float, Param("A target this far beyond the first one can wait.", 0, 400, "px", group="Scoring")
    ]
    noise: Annotated[float, _points("Up to this much luck is added to each target's score.", high=200)]

    low_energy: Annotated[float, _state("Under this much energy it wants only berries.", 100, "energy")]
    starving: Annotated[float, _state("Under this much energy it is starving.", 100, "energy")]
    sprint_energy: Annotated[float, _state("Over this much energy it sprints.", 100, "energy")]
    defensive_lives: Annotated[int, _state("With this many lives or fewer it holds the middle.", 9, "lives")]
    defensive_band: Annotated[float, _state("How far from the middle it then strays.", 200, "px")]
    aggressive_lead: Annotated[int, _state("With this lead it thinks faster and aims true.", 200, "eggs")]

"""The numbers of `racer`'s scores and states. The rest are in craft_params.py, and the values in ai.toml."""

from typing import Annotated

from common.sim.params import Param
from turtle_race.ai.craft_params import CraftParams


class RacerParams(CraftParams, frozen=True, kw_only=True):
    risk_weight: Annotated[
        float,
        Param(
            "Multiplies the gull penalty and the berth.",
            low=0,
            high=5,
            unit="×",
            label="Fear of gulls",
            group="Hazards",
            telling=True,
        ),
    ]
    gull_radius: Annotated[
        float,
        Param("A gull this near a target counts against it.", low=0, high=200, unit="px", group="Hazards"),
    ]
    gull_berth: Annotated[
        float,
        Param(
            "How wide it steers round a gull, at a fear of 1.", low=0, high=100, unit="px", group="Hazards"
        ),
    ]

    nearness: Annotated[
        float,
        Param(
            "The nearness of a target right under its nose.", low=0, high=300, unit="points", group="Scoring"
        ),
    ]
    across_cost: Annotated[
        float,
        Param("The nearness lost for each px to the side.", low=0, high=3, unit="points", group="Scoring"),
    ]
    ahead_cost: Annotated[
        float, Param("The nearness lost for each px ahead.", low=0, high=3, unit="points", group="Scoring")
    ]
    egg_value: Annotated[
        float, Param("The value of an egg.", low=0, high=300, unit="points", group="Scoring")
    ]
    gold_value: Annotated[
        float, Param("The value of a golden egg.", low=0, high=300, unit="points", group="Scoring")
    ]
    berry_value: Annotated[
        float,
        Param(
            "The value of a berry while it has energy enough.",
            low=0,
            high=300,
            unit="points",
            group="Scoring",
        ),
    ]
    low_berry_value: Annotated[
        float,
        Param(
            "The value of a berry while its energy is low.", low=0, high=300, unit="points", group="Scoring"
        ),
    ]
    starving_bonus: Annotated[
        float,
        Param(
            "Added to the value of a berry while it is starving.",
            low=0,
            high=300,
            unit="points",
            group="Scoring",
        ),
    ]
    crate_value: Annotated[
        float,
        Param(
            "The value of a crate while it holds no item.", low=0, high=300, unit="points", group="Scoring"
        ),
    ]
    ramp_value: Annotated[
        float, Param("The value of a ramp.", low=0, high=300, unit="points", group="Scoring")
    ]
    draft_bonus: Annotated[
        float,
        Param(
            "Added for a target in line with a rival ahead.",
            low=-100,
            high=200,
            unit="points",
            group="Scoring",
        ),
    ]
    road_bonus: Annotated[
        float,
        Param("Added for road on the way to a target.", low=-100, high=100, unit="points", group="Scoring"),
    ]
    mud_penalty: Annotated[
        float,
        Param(
            "Taken off for slow ground on the way to a target.",
            low=-100,
            high=100,
            unit="points",
            group="Scoring",
        ),
    ]
    loyalty: Annotated[
        float,
        Param(
            "Added for the current target, so that it does not dither.",
            low=0,
            high=100,
            unit="points",
            group="Scoring",
        ),
    ]
    horizon: Annotated[
        float,
        Param(
            "A target this far beyond the first one can wait.", low=0, high=400, unit="px", group="Scoring"
        ),
    ]
    noise: Annotated[
        float,
        Param(
            "Up to this much luck is added to each target's score.",
            low=0,
            high=200,
            unit="points",
            group="Scoring",
        ),
    ]

    low_energy: Annotated[
        float,
        Param(
            "Under this much energy it wants only berries.", low=0, high=100, unit="energy", group="States"
        ),
    ]
    starving: Annotated[
        float, Param("Under this much energy it is starving.", low=0, high=100, unit="energy", group="States")
    ]
    sprint_energy: Annotated[
        float,
        Param(
            "Over this much energy it sprints, unless it is too tired to.",
            low=0,
            high=100,
            unit="energy",
            group="States",
        ),
    ]
    defensive_lives: Annotated[
        int,
        Param(
            "With this many lives or fewer it holds the middle.", low=0, high=9, unit="lives", group="States"
        ),
    ]
    defensive_band: Annotated[
        float,
        Param(
            "How far from the middle it then strays, but to dodge.",
            low=0,
            high=200,
            unit="px",
            group="States",
        ),
    ]
    aggressive_lead: Annotated[
        int,
        Param("With this lead it thinks faster and aims true.", low=0, high=200, unit="eggs", group="States"),
    ]

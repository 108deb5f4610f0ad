"""The numbers of `racer`'s racecraft: bends, rivals, items, and the feature of each track."""

from typing import Annotated

from common.sim.params import Param
from turtle_race.ai.habits import HabitParams


class CraftParams(HabitParams, frozen=True, kw_only=True):
    look_ahead: Annotated[
        float, Param("It steers to fit the track this far ahead.", low=0, high=200, unit="px", group="Racing")
    ]
    edge_margin: Annotated[
        float, Param("It aims at least this far from the grass.", low=0, high=60, unit="px", group="Racing")
    ]
    hazard_berth: Annotated[
        float,
        Param(
            "How wide it steers round seaweed and tumbleweeds.", low=0, high=150, unit="px", group="Hazards"
        ),
    ]
    shove_range: Annotated[
        float,
        Param(
            "It barges into a rival who is alongside and this near.",
            low=0,
            high=200,
            unit="px",
            group="Racing",
        ),
    ]

    patience: Annotated[
        float,
        Param(
            "The score of keeping an item for a better moment.", low=0, high=200, unit="points", group="Items"
        ),
    ]
    item_value: Annotated[
        float,
        Param(
            "The score of using an item at its best moment.", low=0, high=200, unit="points", group="Items"
        ),
    ]
    item_range: Annotated[
        float,
        Param(
            "A rival this far away is not worth a coconut or seaweed.",
            low=50,
            high=1500,
            unit="px",
            group="Items",
        ),
    ]

    upstream: Annotated[
        float,
        Param(
            "The share of a current's drift that it aims upstream.", low=0, high=2, unit="×", group="Tracks"
        ),
    ]
    jumps_gaps: Annotated[bool, Param("Whether it jumps a gap in the pier.", group="Tracks")]
    foresight: Annotated[
        float,
        Param(
            "At 1 it dodges where a tumbleweed will be; at 0, where it is.",
            low=0,
            high=2,
            unit="×",
            group="Tracks",
        ),
    ]
    route_weight: Annotated[
        float,
        Param(
            "Multiplies the ticks that a fork's route would take.", low=0, high=3, unit="×", group="Tracks"
        ),
    ]
    rock_cost: Annotated[
        float,
        Param(
            "Taken off a route for each row of rocks on it.", low=0, high=200, unit="points", group="Tracks"
        ),
    ]
    crossing_cost: Annotated[
        float,
        Param(
            "Taken off a route for each px that it lies to the side.",
            low=0,
            high=3,
            unit="points",
            group="Tracks",
        ),
    ]
    hunter_berth: Annotated[
        float,
        Param("How far it sidesteps the great gull's dive.", low=0, high=150, unit="px", group="Tracks"),
    ]
    tide_weight: Annotated[
        float,
        Param(
            "Multiplies the ticks that the tide would cost on a causeway.",
            low=0,
            high=3,
            unit="×",
            group="Tracks",
        ),
    ]
    skid_weight: Annotated[
        float,
        Param("The share of its skid on ice that it aims short by.", low=0, high=2, unit="×", group="Tracks"),
    ]
    remembers: Annotated[bool, Param("Whether it acts on what it saw before the dark.", group="Tracks")]
    vent_berth: Annotated[
        float,
        Param("How wide it passes a vent that will be erupting.", low=0, high=150, unit="px", group="Tracks"),
    ]

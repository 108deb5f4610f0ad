"""The strategist's numbers. Worth is in strength: with `income = 2`, 1 energy a round equals a fleet of 2."""

from typing import Annotated

from common.sim.params import Limits, Param


class StrategistParams(Limits, frozen=True, kw_only=True):
    noise: Annotated[
        float, Param("Up to this much is added to the score of each order.", low=0, high=50, telling=True)
    ]

    territory: Annotated[float, Param("The worth of a hex.", low=0, high=10, group="Worth")]
    income: Annotated[
        float, Param("The worth of one energy a round.", low=0, high=20, group="Worth", telling=True)
    ]
    land_rush: Annotated[
        float,
        Param(
            "Added to that at the start, when income has longest to pay. It fades by round 15.",
            low=0,
            high=20,
            group="Worth",
        ),
    ]
    fleets: Annotated[float, Param("The worth of one strength.", low=0, high=10, group="Worth")]
    spite: Annotated[
        float,
        Param(
            "Multiplies the worth of its rivals' hexes and fleets.", low=0, high=5, unit="×", group="Worth"
        ),
    ]
    savings: Annotated[float, Param("The worth of one energy in the bank.", low=0, high=2, group="Worth")]
    purse: Annotated[
        float,
        Param(
            "The extra worth of each energy up to the price of a starbase and an expansion.",
            low=0,
            high=2,
            group="Worth",
        ),
    ]
    patience: Annotated[
        float,
        Param("The worth of an order in hand, which keeps it from fidgeting.", low=0, high=10, group="Worth"),
    ]
    ready: Annotated[
        float,
        Param(
            "In real time, the worth of each order kept in hand for a quick run of them.",
            low=0,
            high=100,
            group="Worth",
        ),
    ]
    reserve: Annotated[
        int,
        Param(
            "A reinforcement leaves this much, so that the next orders can claim hexes.",
            low=0,
            high=99,
            unit="energy",
            group="Worth",
        ),
    ]
    shipyard: Annotated[
        float, Param("The extra worth of a hex that can build fleets.", low=0, high=20, group="Worth")
    ]
    spearhead: Annotated[
        float, Param("The extra worth of each strength in its largest fleet.", low=0, high=5, group="Worth")
    ]
    advance: Annotated[
        float,
        Param("What each of those gains by crossing the map to a rival's HQ.", low=0, high=5, group="Worth"),
    ]
    support: Annotated[
        float, Param("The same for each strength in its next largest fleets.", low=0, high=5, group="Worth")
    ]
    bridge: Annotated[
        float,
        Param(
            "What each strength in its largest fleet gains from claiming the empty hexes on its way.",
            low=0,
            high=10,
            group="Worth",
        ),
    ]
    hq: Annotated[float, Param("The worth of an HQ.", low=0, high=1000, label="HQ", group="Worth")]
    supply: Annotated[
        float,
        Param(
            "The share of a hex and its fleet written off while it is cut off.", low=0, high=2, group="Worth"
        ),
    ]
    starbase: Annotated[
        float,
        Param(
            "The worth of each of the riches and invaders that a new starbase holds; 0 to build none.",
            low=0,
            high=5,
            group="Worth",
        ),
    ]

    horizon: Annotated[
        int,
        Param(
            "How far out it looks for threat, opportunity and promise.",
            low=0,
            high=5,
            unit="hexes",
            group="Foresight",
            telling=True,
        ),
    ]
    threat: Annotated[
        float,
        Param(
            "The share of a hex written off if an enemy can take it.",
            low=0,
            high=2,
            group="Foresight",
            telling=True,
        ),
    ]
    opportunity: Annotated[
        float,
        Param(
            "The share of a hex counted on if it can take it.", low=0, high=1, group="Foresight", telling=True
        ),
    ]
    fade: Annotated[
        float,
        Param(
            "Each further step multiplies threat, opportunity and promise by this.",
            low=0,
            high=1,
            unit="×",
            group="Foresight",
        ),
    ]
    promise: Annotated[
        float,
        Param("The share of an empty hex counted on for getting near it.", low=0, high=1, group="Foresight"),
    ]
    siege: Annotated[
        float,
        Param(
            "The share of a rival's HQ counted on as its largest fleet nears.",
            low=0,
            high=2,
            group="Foresight",
        ),
    ]
    guard: Annotated[
        float,
        Param(
            "The share of its own HQ written off as their largest nears.", low=0, high=2, group="Foresight"
        ),
    ]
    strangle: Annotated[
        float,
        Param(
            "The share of a siege won by reaching the HQ at all, which cuts its empire's supply.",
            low=0,
            high=1,
            group="Foresight",
        ),
    ]
    loops: Annotated[
        float,
        Param(
            "The share of a supply line counted on for claiming a second way round it.",
            low=0,
            high=2,
            group="Foresight",
        ),
    ]
    doubt: Annotated[
        float,
        Param(
            "A siege with this much to spare counts as three parts won.", low=1, high=50, group="Foresight"
        ),
    ]
    watched_fleets: Annotated[
        int,
        Param(
            "It weighs this many of each side's largest fleets, and moves only its own of those.",
            low=1,
            high=12,
            group="Foresight",
        ),
    ]

    depth: Annotated[
        int,
        Param(
            "The most orders that it looks ahead.", low=1, high=8, unit="orders", group="Search", telling=True
        ),
    ]
    discount: Annotated[
        float, Param("A gain one order later counts this much.", low=0.1, high=0.99, group="Search")
    ]
    tempo: Annotated[
        float,
        Param(
            "What it supposes a rival gains elsewhere with an order that is not an attack.",
            low=0,
            high=50,
            group="Search",
        ),
    ]
    nodes: Annotated[
        int,
        Param(
            "It looks no deeper after this many positions.",
            low=1,
            high=20000,
            label="Node budget",
            group="Search",
        ),
    ]
    alpha_beta: Annotated[
        bool, Param("Skips lines that a side would never allow.", label="Alpha-beta", group="Search")
    ]
    width: Annotated[
        int, Param("It follows up only this many of the best orders.", low=1, high=200, group="Search")
    ]
    shortlist: Annotated[
        int, Param("It tries only this many orders of each kind.", low=1, high=200, group="Search")
    ]
    least_odds: Annotated[
        float, Param("It drops attacks with worse odds than this.", low=0, high=1, group="Search")
    ]
    halves: Annotated[bool, Param("It tries half fleets as well as whole ones.", group="Search")]

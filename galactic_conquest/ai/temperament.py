"""The tactician's numbers. A personality is nothing but three of them."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from common.sim.params import Limits, Param

Boldness: TypeAlias = Annotated[
    float,
    Param(
        "With this personality, multiplies what an attack gains.",
        low=0,
        high=5,
        unit="×",
        group="Personalities",
    ),
]
Caution: TypeAlias = Annotated[
    float,
    Param(
        "With this personality, multiplies the risk to a fleet, and what a starbase gains.",
        low=0,
        high=5,
        unit="×",
        group="Personalities",
    ),
]
Growth: TypeAlias = Annotated[
    float,
    Param(
        "With this personality, multiplies what an empty hex is worth.",
        low=0,
        high=5,
        unit="×",
        group="Personalities",
    ),
]


class Personality(Struct, frozen=True):
    name: str
    boldness: float
    caution: float
    growth: float


class TacticianParams(Limits, frozen=True, kw_only=True):
    personality: Annotated[
        Literal["aggressive", "defensive", "passive", "adaptive"],
        Param(
            "Which weights it plays by. Adaptive is defensive until attacked, then aggressive.", telling=True
        ),
    ]
    noise: Annotated[
        float, Param("Up to this much is added to each score at random.", low=0, high=20, telling=True)
    ]
    alarm: Annotated[
        int,
        Param(
            "It fears for its HQ when a strong enemy is this near.", low=0, high=8, unit="hexes", telling=True
        ),
    ]
    least_odds: Annotated[
        float,
        Param("It never attacks with worse odds than this, and flees an enemy that has them.", low=0, high=1),
    ]
    territory: Annotated[float, Param("The worth of a hex, where one strength is worth 1.", low=0, high=10)]
    income: Annotated[float, Param("The worth of one energy a round.", low=0, high=20)]
    hq: Annotated[float, Param("The worth of an HQ.", low=0, high=1000, label="HQ")]
    protection: Annotated[
        float, Param("Beating a fleet also gains this share of what that fleet threatens.", low=0, high=2)
    ]
    foresight: Annotated[
        float, Param("An empty hex gains this share of the best one behind it.", low=0, high=1)
    ]
    supply: Annotated[
        float, Param("The worth of each income and strength that it cuts off or rejoins.", low=0, high=5)
    ]
    starbase: Annotated[
        float, Param("The worth of each of the riches and invaders that a starbase holds.", low=0, high=5)
    ]
    order_cost: Annotated[
        float, Param("An attack, an expansion or a starbase must gain more than this.", low=0, high=20)
    ]
    storm_margin: Annotated[
        int,
        Param(
            "Its largest fleet marches on an HQ once spare strength times boldness is this much.",
            low=0,
            high=99,
        ),
    ]
    hoard: Annotated[
        int,
        Param(
            "With this much saved, it spends before all but urgent attacks.", low=1, high=999, unit="energy"
        ),
    ]
    urgent: Annotated[float, Param("An attack is urgent if it gains more than this.", low=0, high=100)]
    least_spend: Annotated[
        int, Param("It saves up until a reinforcement can spend this much.", low=1, high=99, unit="energy")
    ]
    least_fleet: Annotated[
        int, Param("It moves a smaller fleet than this only to defend its HQ.", low=1, high=99)
    ]
    clusters: Annotated[
        int, Param("The number of groups that k-means makes of the places of interest.", low=1, high=12)
    ]
    aggressive_boldness: Boldness
    aggressive_caution: Caution
    aggressive_growth: Growth
    defensive_boldness: Boldness
    defensive_caution: Caution
    defensive_growth: Growth
    passive_boldness: Boldness
    passive_caution: Caution
    passive_growth: Growth

    def mood(self, attacked: bool) -> Personality:
        """The personality that it plays by at the moment."""
        name: str = self.personality
        if name == "adaptive":
            name = "aggressive" if attacked else "defensive"
        return Personality(
            name,
            boldness=getattr(self, f"{name}_boldness"),
            caution=getattr(self, f"{name}_caution"),
            growth=getattr(self, f"{name}_growth"),
        )

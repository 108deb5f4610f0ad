"""The strategist's numbers. Worth is in strength: with `income = 2`, 1 energy a round equals a fleet of 2."""

from typing import Annotated

from common.sim.params import Limits, Param


def worth(text: str, high: float, label: str = "", telling: bool = False) -> Param:
    return Param(text, 0, high, "", label, "Worth", telling)


def foresight(text: str, high: float, unit: str = "", telling: bool = False) -> Param:
    return Param(text, 0, high, unit, "", "Foresight", telling)


def pruning(text: str, low: float = 0, high: float = 1, label: str = "") -> Param:
    return Param(text, low, high, "", label, "Search")


class StrategistParams(Limits, frozen=True, kw_only=True):
    noise: Annotated[
        float, Param("Up to this much is added to the score of each order.", 0, 50, telling=True)
    ]

    territory: Annotated[float, worth("The worth of a hex.", 10)]
    income: Annotated[float, worth("The worth of one energy a round.", 20, telling=True)]
    fleets: Annotated[float, worth("The worth of one strength.", 10)]
    savings: Annotated[float, worth("The worth of one energy in the bank.", 2)]
    patience: Annotated[float, worth("The worth of an order in hand, which keeps it from fidgeting.", 10)]
    shipyard: Annotated[float, worth("The extra worth of a hex that can build fleets.", 20)]
    spearhead: Annotated[float, worth("The extra worth of each strength in its largest fleet.", 5)]
    advance: Annotated[float, worth("What each of those gains by crossing the map to a rival's HQ.", 5)]
    bridge: Annotated[float, worth("What each of those gains from claiming the empty hexes on its way.", 10)]
    hq: Annotated[float, worth("The worth of an HQ.", 1000, "HQ")]

    horizon: Annotated[int, foresight("How far out it looks for threat and opportunity.", 5, "hexes", True)]
    threat: Annotated[
        float, foresight("The share of a hex written off if an enemy can take it.", 2, "", True)
    ]
    opportunity: Annotated[float, foresight("The share of a hex counted on if it can take it.", 1, "", True)]
    fade: Annotated[float, foresight("Each further step multiplies both by this.", 1, "×")]
    promise: Annotated[float, foresight("The share of an empty hex counted on for getting near it.", 1)]
    siege: Annotated[float, foresight("The share of a rival's HQ counted on as its largest fleet nears.", 2)]
    guard: Annotated[float, foresight("The share of its own HQ written off as their largest nears.", 2)]
    doubt: Annotated[
        float, Param("A siege with this much to spare counts as three parts won.", 1, 50, group="Foresight")
    ]
    watched_fleets: Annotated[
        int,
        Param("It weighs the chances of this many of each side's largest fleets.", 1, 12, group="Foresight"),
    ]

    depth: Annotated[int, Param("The most orders that it looks ahead.", 1, 8, "orders", "", "Search", True)]
    discount: Annotated[float, pruning("A gain one order later counts this much.", 0.1, 0.99)]
    nodes: Annotated[int, pruning("It looks no deeper after this many positions.", 1, 20_000, "Node budget")]
    alpha_beta: Annotated[bool, pruning("Skips lines that a side would never allow.", label="Alpha-beta")]
    width: Annotated[int, pruning("It follows up only this many of the best orders.", 1, 200)]
    shortlist: Annotated[int, pruning("It tries only this many orders of each kind.", 1, 200)]
    least_odds: Annotated[float, pruning("It drops attacks with worse odds than this.")]
    halves: Annotated[bool, pruning("It tries half fleets as well as whole ones.")]

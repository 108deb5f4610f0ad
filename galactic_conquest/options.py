"""The rule options and the limits of a seat. Classic and conquest rules are two sets of the same options."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from common.sim.params import MIN_GAP, Limits, Options, Param, Params

PLAIN_BATTLES: dict[str, Any] = {"shelter": 0.0, "starbase_defence": 0, "supply": False, "retreat": 0.0}
"""The options that turn off defence, supply and retreat."""


class Yields(Params, frozen=True, kw_only=True):
    """The energy that each kind of sector pays its owner every round."""

    space: Annotated[int, Param("The income from empty space.", low=0, high=20, unit="energy")] = 0
    nebula: Annotated[int, Param("The income from a nebula.", low=0, high=20, unit="energy")] = 0
    asteroids: Annotated[int, Param("The income from asteroids.", low=0, high=20, unit="energy")] = 1
    planet: Annotated[int, Param("The income from a planet.", low=0, high=20, unit="energy")] = 2
    star: Annotated[int, Param("The income from a star.", low=0, high=20, unit="energy")] = 3
    hq: Annotated[int, Param("The income from an HQ.", low=0, high=20, unit="energy")] = 5


class ConquestOptions(Options, frozen=True, kw_only=True):
    rules: Annotated[
        Literal["conquest", "classic"],
        Param("Sets the other options: conquest has fog, moves, defence and supply; classic has none."),
    ] = "conquest"
    pace: Annotated[Literal["realtime", "turns"], Param("All play at once, or one after another.")] = (
        "realtime"
    )
    size: Annotated[Literal["small", "medium", "large"], Param("The size of the map.", label="Map")] = (
        "medium"
    )
    fair: Annotated[bool, Param("Turns off the greedy brain's handicaps.", label="No handicaps")] = False
    fog: Annotated[bool, Param("An empire sees only what is near its own hexes.", label="Fog of war")] = True
    sight: Annotated[int, Param("How far an empire sees into the fog.", low=1, high=6, unit="hexes")] = 2
    rounds: Annotated[int, Param("After this many rounds, the larger economy wins.", low=1, high=500)] = 50
    round_seconds: Annotated[int, Param("The length of a round in real time.", low=1, high=60, unit="s")] = 12
    staggered: Annotated[
        bool, Param("In turns, whoever moves earlier has fewer orders in round 1.", label="Staggered start")
    ] = True
    start_energy: Annotated[int, Param("What each empire starts with.", low=0, high=99, unit="energy")] = 12
    energy_cap: Annotated[
        int, Param("The most that an empire can save.", low=10, high=999, unit="energy")
    ] = 99
    hq_strength: Annotated[
        int, Param("The fleet that starts on each HQ.", low=1, high=50, label="HQ strength")
    ] = 3
    hq_defence: Annotated[
        int, Param("An HQ adds this to its defender.", low=0, high=90, label="HQ defence")
    ] = 30
    expand_cost: Annotated[int, Param("The price of an empty hex.", low=0, high=50, unit="energy")] = 3
    reinforce_cost: Annotated[int, Param("The price of one squadron.", low=1, high=50, unit="energy")] = 4
    reinforce_strength: Annotated[int, Param("The strength of one squadron.", low=1, high=10)] = 1
    squadrons: Annotated[int, Param("The most squadrons that one order can buy.", low=1, high=30)] = 12
    shipyards: Annotated[bool, Param("Only an HQ or a planet can be reinforced.")] = True
    flanking: Annotated[bool, Param("An attack gets +1 if two of the attacker's hexes touch the target.")] = (
        True
    )
    fleets_leave: Annotated[bool, Param("A fleet that wins leaves its hex; it may attack with half.")] = True
    attrition: Annotated[
        float,
        Param(
            "The winner loses this share of the defender's strength, and always at least 1.", low=0, high=1
        ),
    ] = 0.5
    move_range: Annotated[
        int, Param("How far a fleet can move in one order; 0 for no moves.", low=0, high=12)
    ] = 4
    nebula_cost: Annotated[
        int, Param("Entering a nebula takes this much range; other hexes take 1.", low=1, high=6)
    ] = 2
    shelter: Annotated[
        float, Param("A fleet in a nebula or asteroids defends with this share more.", low=0, high=3)
    ] = 0.5
    starbase_defence: Annotated[
        int,
        Param("A starbase adds this to its hex and its owner's next to it; 0 for none.", low=0, high=90),
    ] = 8
    starbase_cost: Annotated[int, Param("The price of a starbase.", low=1, high=999, unit="energy")] = 12
    supply: Annotated[
        bool, Param("A hex cut off from its HQ pays nothing, builds nothing, attacks weakly and withers.")
    ] = True
    cut_off_attack: Annotated[
        float, Param("Multiplies the attack of a fleet that is cut off.", low=0.1, high=1, unit="×")
    ] = 0.75
    withering: Annotated[
        float, Param("A fleet that is cut off loses this share each round, rounded up.", low=0, high=1)
    ] = 0.25
    retreat: Annotated[
        float, Param("A beaten defender falls back with this share of its strength.", low=0, high=1)
    ] = 0.5
    yields: Yields = Yields()

    @classmethod
    def base(cls, given: Mapping[str, Any]) -> Self:
        if str(given.get("rules")).strip().lower() != "classic":
            return cls()
        return cls(
            rules="classic",
            size="small",
            fog=False,
            rounds=40,
            round_seconds=15,
            staggered=False,
            hq_defence=0,
            reinforce_cost=5,
            reinforce_strength=2,
            squadrons=1,
            shipyards=False,
            fleets_leave=False,
            attrition=0.0,
            move_range=0,
            yields=Yields(space=1, nebula=1, asteroids=2, planet=3, star=4, hq=3),
            **PLAIN_BATTLES,
        )


class EmpireLimits(Limits, frozen=True, kw_only=True):
    """The three with defaults are handicaps, which only the greedy brain has."""

    combat_bonus: Annotated[
        float,
        Param(
            "Multiplies the strength of its attacks.",
            low=0.1,
            high=3,
            unit="×",
            group="Handicaps",
            telling=True,
        ),
    ] = 1.0
    income_bonus: Annotated[
        float, Param("Multiplies its income.", low=0.1, high=3, unit="×", group="Handicaps", telling=True)
    ] = 1.0
    orders: Annotated[
        int, Param("The orders that it gets each round.", low=1, high=6, group="Handicaps", telling=True)
    ] = 3


PERSON = EmpireLimits(reaction=MIN_GAP, reaction_jitter=0)
"""The limits of a seat with a person in it, who alone may undo and take all the time they like."""

"""The ten tracks. Each after the first has a feature of its own, which one rule or term of `racer` handles.

Some late tracks also bring back the gaps and currents of early ones.

shape       where the edges are, and what ground lies at a point
rhythms     the things that keep time: tumbleweeds, the tide, the moon and vents
plan        the order of a track's straights, bends, narrows and forks
layout      what lies on each stretch of that plan
"""

from typing import Literal, TypeAlias

from msgspec import Struct

Feature: TypeAlias = Literal[
    "", "currents", "gaps", "tumbleweeds", "forks", "hunter", "tide", "ice", "night", "vents"
]


class Track(Struct, frozen=True, kw_only=True):
    name: str
    feature: Feature
    advice: str
    """What a person should do about the feature."""
    parts: dict[str, int]
    """How many it has of each of `plan.PARTS`. The seed decides their order."""
    rocks: float
    gulls: float
    """Both are the share of straight stretches that have one."""
    widest_row: int
    """The most rocks side by side."""
    gull_speed: float
    """How fast a swooping gull slides toward a turtle, in px a tick."""
    currents: float = 0.0
    """The share of stretches with a current across them."""


TRACKS = (
    Track(
        name="Sunny Beach",
        feature="",
        advice="Eggs make you faster, and grass is slow.",
        parts={"straight": 10, "s-bend": 3, "narrows": 3, "fork": 1},
        rocks=0.38,
        gulls=0.45,
        widest_row=2,
        gull_speed=0.15,
    ),
    Track(
        name="Palm Lagoon",
        feature="currents",
        advice="Currents push you sideways, away from the eggs. Steer against the arrows.",
        parts={"straight": 8, "s-bend": 3, "narrows": 4},
        rocks=0.7,
        gulls=0.15,
        widest_row=2,
        gull_speed=0.18,
        currents=0.75,
    ),
    Track(
        name="Parasol Pier",
        feature="gaps",
        advice="Jump the gaps, or take a ramp and fly.",
        parts={"straight": 8, "gap": 7, "s-bend": 3, "narrows": 3},
        rocks=0.6,
        gulls=0.2,
        widest_row=2,
        gull_speed=0.21,
    ),
    Track(
        name="Cactus Dunes",
        feature="tumbleweeds",
        advice="Tumbleweeds are too tall to jump. Go where they will not be.",
        parts={"straight": 9, "s-bend": 3, "narrows": 3, "fork": 1},
        rocks=0.2,
        gulls=0.16,
        widest_row=3,
        gull_speed=0.24,
    ),
    Track(
        name="Mangrove Marsh",
        feature="forks",
        advice="Read the signposts: a fork that starts well can end in mud.",
        parts={"straight": 3, "s-bend": 3, "marsh fork": 4},
        rocks=0.45,
        gulls=0.45,
        widest_row=3,
        gull_speed=0.27,
    ),
    Track(
        name="Gull Cliffs",
        feature="hunter",
        advice="The great gull wants the leader's eggs. Swerve once its ring stops following you.",
        parts={"straight": 8, "gap": 2, "s-bend": 3, "narrows": 3, "fork": 1},
        rocks=0.2,
        gulls=0.45,
        widest_row=3,
        gull_speed=0.3,
    ),
    Track(
        name="Shipwreck Cove",
        feature="tide",
        advice="The causeway is fast until the tide covers it. Watch the clock on the signpost.",
        parts={"straight": 7, "s-bend": 2, "causeway": 7},
        rocks=0.25,
        gulls=0.55,
        widest_row=4,
        gull_speed=0.33,
        currents=0.5,
    ),
    Track(
        name="Frost Bay",
        feature="ice",
        advice="You slide on ice, and a skid is slow. Let go early, and glide straight.",
        parts={"straight": 7, "gap": 3, "s-bend": 3, "narrows": 4},
        rocks=0.3,
        gulls=0.15,
        widest_row=4,
        gull_speed=0.36,
    ),
    Track(
        name="Moonlit Reef",
        feature="night",
        advice="Clouds keep hiding the moon. Remember what you saw.",
        parts={"straight": 11, "s-bend": 3, "narrows": 4},
        rocks=0.35,
        gulls=0.5,
        widest_row=4,
        gull_speed=0.4,
    ),
    Track(
        name="Volcano Isle",
        feature="vents",
        advice="Vents erupt in turn. Cross one that has just gone out.",
        parts={"straight": 9, "s-bend": 3, "narrows": 4},
        rocks=0.1,
        gulls=0.15,
        widest_row=5,
        gull_speed=0.45,
    ),
)

"""Turtle Race's ladder, early and late; each track's rule; the pack; and the recipes."""

from collections.abc import Sequence
from statistics import mean

from msgspec import structs

from common.lab.fixtures import Result
from tools.balance.rows import Row, ladder

EVERY_TRACK = range(1, 11)
EARLY, LATE = (1, 2, 3), (6, 7, 8, 9, 10)
SWITCHED_OFF = {
    2: "upstream=0",
    3: "jumps_gaps=false",
    4: "foresight=0",
    5: "route_weight=0",
    6: "hunter_berth=0",
    7: "tide_weight=0",
    8: "skid_weight=0",
    9: "remembers=false",
    10: "vent_berth=0",
}
RECIPES = {
    "touch_nothing": 200,
    "only_sprint": 200,
    "sit_in_the_middle": 200,
    "follow_the_middle": 60,
    "mash_every_key": 60,
    "tailgate": 60,
    "live_on_crates": 60,
}
"""Each with its number of races."""


def hits(results: Sequence[Result]) -> str:
    kinds = ("rock_hits", "gull_hits", "other_hits")
    return f"{mean(sum(result.stats[0][kind] for kind in kinds) for result in results):.1f} hits a race"


def gap(results: Sequence[Result]) -> str:
    gaps = [result.stats[0]["seconds"] - result.stats[1]["seconds"] for result in results]
    return f"{mean(gaps):.0f} s behind, and at least {min(gaps):.0f}"


def pack(results: Sequence[Result]) -> str:
    changes = mean(sum(turtle["took_the_lead"] for turtle in result.stats) >= 2 for result in results)
    held = mean(result.stats[result.winner or 0]["led_half_way"] for result in results)
    return f"two or more lead changes in {changes:.0%}; the half-way leader wins {held:.0%}"


def best_track(results: Sequence[Result]) -> str:
    each = len(results) // len(EVERY_TRACK)
    wins = [
        sum(result.winner == 0 for result in results[at : at + each]) for at in range(0, len(results), each)
    ]
    return f"at most {max(wins)} of {each} on a track"


ROWS = [
    *ladder(),
    *(structs.replace(row, name=f"late-{row.name}") for row in ladder(levels=LATE, remark=hits)),
    *(
        Row(f"early-casual-{level}", ("casual", level), "Kinder than late", EARLY, matches=120, remark=hits)
        for level in ("medium", "hard")
    ),
    Row("racer-nearest", ("hard", "nearest:hard"), "65% or more", matches=60),
    *(
        Row(f"rule-{track}", (f"hard,{off}", "hard"), "40% or less", (track,), matches=100)
        for track, off in SWITCHED_OFF.items()
    ),
    *(
        Row(f"pack-{level}", (level,) * 4, "Most races; 40 to 75%", EVERY_TRACK, matches=120, remark=pack)
        for level in ("medium", "hard")
    ),
    Row(
        "brake",
        ("hold_the_brake.py:hard", "hard"),
        "20 s or more behind",
        EVERY_TRACK,
        matches=20,
        remark=gap,
    ),
    *(
        Row(name, (f"{name}.py", "easy"), "Under 5%", EVERY_TRACK, matches=matches, remark=best_track)
        for name, matches in RECIPES.items()
    ),
]

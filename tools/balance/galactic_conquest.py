"""Galactic Conquest's ladder and recipes, what its new rules are worth, and its campaign."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import structs

from common.lab.fixtures import Result
from common.sim.game import TICKS_PER_SECOND
from galactic_conquest.options import ConquestOptions
from galactic_conquest.position import Handicap
from tools.balance.rows import Row, ladder

SECOND_HALF = (9, 10, 11, 13, 14, 15)
"""Without the puzzles, which the search proves."""
KINDS_OF_ORDER = ("expansions", "reinforcements", "starbases", "moves", "attacks")
RECIPE_TARGETS = {"strategist": "30% at most", "tactician": "40% at most", "skirmisher": "40% at most"}


def by_conquest(results: Sequence[Result]) -> str:
    return f"{fmean(result.stats[0]['conquest'] for result in results):.0%} by conquest"


def comebacks(results: Sequence[Result]) -> str:
    """How often whoever lost the first big battle still won."""
    losers = [
        (entrant, result.winner)
        for result in results
        for entrant, stats in enumerate(result.stats)
        if stats["lost_first_big_battle"]
    ]
    won = sum(entrant == winner for entrant, winner in losers)
    return f"{by_conquest(results)}; the loser of the first big battle won {won} of {len(losers)}"


def pace(results: Sequence[Result]) -> str:
    """How many matches have the right length, and how many of the first player's orders go to waste."""
    seconds = [result.ticks / TICKS_PER_SECOND for result in results]
    in_range = fmean(5 * 60 <= length <= 10 * 60 for length in seconds)
    received = Handicap().orders * sum(1 + length / ConquestOptions().round_seconds for length in seconds)
    given = sum(result.stats[0][kind] for result in results for kind in KINDS_OF_ORDER)
    return f"{in_range:.0%} last 5 to 10 minutes; {1 - given / received:.0%} of its orders unused"


LADDER = ladder(matches=100)
ROWS = [
    *(structs.replace(row, remark=pace) if row.name == "casual-medium" else row for row in LADDER),
    Row(
        "equals", ("hard", "hard,noise=0.06"), "80% by conquest; 25% come back", matches=100, remark=comebacks
    ),
    Row("strategist-greedy", ("hard", "greedy:hard"), "70% or more", matches=100),
    *(
        Row(f"{mind}-levels", (f"{mind}:hard", f"{mind}:medium"), "70% or more")
        for mind in ("greedy", "skirmisher", "tactician")
    ),
    Row("no-starbases", ("skirmisher:hard,starbase=0", "skirmisher:hard"), "Under 50%"),
    Row("blind-to-supply", ("skirmisher:hard,supply=0", "skirmisher:hard"), "Under 50%"),
    *(
        Row(f"{recipe}-{mind}", (f"{recipe}.py:hard", f"{mind}:hard"), target, matches=100)
        for recipe in ("one_fleet", "nibbler", "beeline", "hoarder")
        for mind, target in RECIPE_TARGETS.items()
    ),
    Row("novice-tutorial", ("novice", "medium"), "80% or more", levels=(1, 2, 3), matches=60),
    Row("squatter-flags", ("squatter.py:hard", "medium"), "30% at most", levels=(5, 14), matches=60),
    Row("idle-campaign", ("idle.py", "easy"), "None", levels=(1, 2, 3, 5, 6, 7, *SECOND_HALF), matches=24),
    *(
        Row(f"campaign-{rival}", ("casual", rival), target, levels=SECOND_HALF, matches=96)
        for rival, target in (("easy", "80% or more"), ("medium", "40 to 65%"), ("hard", "5 to 25%"))
    ),
]

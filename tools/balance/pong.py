"""Pong's ladder, in the plain game and in the league; each tell against every rival; and the recipes."""

from collections.abc import Sequence

from msgspec import structs

from common.lab.fixtures import Result
from tools.balance.rows import Row, ladder

LEAGUE = range(1, 11)
SECOND_HALF = range(6, 11)
LAST_THREE = range(8, 11)
TELLS = ("steep", "curve", "smash", "flat", "habit", "pity", "lure", "border", "prism", "switch")
"""In the order of the rivals whose weakness each is."""


def reader(tell: str) -> str:
    """With a person's paddle and sight."""
    return f"reader.py,tell={tell},reaction=15,reaction_jitter=0,spring=1,sight=1120"


def by_rival(name: str, players: tuple[str, str], target: str, levels: range, each: int) -> Row:
    def win_rates(results: Sequence[Result]) -> str:
        count = len(results) // len(levels)
        shares = (results[start : start + count] for start in range(0, len(results), count))
        rates = (sum(result.winner == 0 for result in share) / count for share in shares)
        return "by level " + ", ".join(f"{100 * rate:.0f}" for rate in rates)

    return Row(name, players, target, levels, matches=each * len(levels), remark=win_rates)


ROWS = [
    *ladder(),
    Row("predictor-follower", ("predictor:hard", "follower:hard"), "65% or more", matches=40),
    *(structs.replace(row, name=f"league-{row.name}") for row in ladder(levels=SECOND_HALF)),
    by_rival("climb-casual", ("casual", "medium"), "From 80% or more to under 45%", LEAGUE, each=60),
    by_rival("climb-expert", ("expert", "hard"), "Wins on every level", LEAGUE, each=20),
    Row("expert-twins", ("expert", "hard"), "Some wins, in its hardest match", [8]),
    by_rival("tell-none", (reader("none"), "hard"), "", LEAGUE, each=60),
    *(
        Row(f"tell-{tell}", (reader(tell), "hard"), "30 points over tell-none", [level], matches=100)
        for level, tell in enumerate(TELLS, 1)
    ),
    *(
        by_rival(f"spread-{tell}", (reader(tell), "hard"), "30 over on 3 at most", LEAGUE, each=20)
        for tell in TELLS
    ),
    *(
        by_rival(f"recipe-{recipe}", (f"{recipe}.py:hard", "hard"), "Under 50% on each", LAST_THREE, each=40)
        for recipe in ("statue", "tracker", "edge", "smasher", "brusher", "leader")
    ),
    *(
        by_rival(f"recipe-{recipe}", (f"{recipe}.py:hard", "hard"), "Under 50% on each", LAST_THREE, each=30)
        for recipe in ("exact_edge", "exact_smasher", "exact_middle")
    ),
]

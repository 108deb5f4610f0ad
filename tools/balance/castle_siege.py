"""Castle Siege's ladder over the second half of the campaign, three ways to spend stars, and the recipes."""

from collections.abc import Callable, Sequence

from msgspec import structs

from castle_siege.blueprints.upgrades import TOP_RANK, TRACKS, USUAL_STARS, Upgrades
from common.lab.fixtures import Result
from common.sim.game import TICKS_PER_SECOND
from tools.balance.rows import Row, ladder

CAMPAIGN, FROM_ELEVEN, SECOND_HALF = range(1, 51), range(11, 51, 3), range(26, 51, 3)
"""A late level takes seconds to play, so the last two take every third. `-n` plays each more often."""


def spent_on(*favourites: str) -> Callable[[int], dict[str, int]]:
    """Two stars for every earlier level: on these tracks in turn until they are full, then on the rest."""
    rest = [name for name in TRACKS if name not in favourites]

    def rules(level: int) -> dict[str, int]:
        upgrades = Upgrades()
        for name in [*favourites] * TOP_RANK + rest * TOP_RANK:
            if upgrades.raised(name).stars_spent <= USUAL_STARS * (level - 1):
                upgrades = upgrades.raised(name)
        return {f"upgrades.{name}": rank for name, rank in structs.asdict(upgrades).items()}

    return rules


def unbeaten_and_longest(results: Sequence[Result]) -> str:
    each = len(results) // len(CAMPAIGN)
    beaten = {CAMPAIGN[place // each] for place, result in enumerate(results) if result.winner == 0}
    unbeaten = ", ".join(str(level) for level in CAMPAIGN if level not in beaten) or "none"

    def longest(levels: Sequence[Result]) -> str:
        minutes, seconds = divmod(max(result.ticks for result in levels) // TICKS_PER_SECOND, 60)
        return f"{minutes}:{seconds:02}"

    early = longest(results[: 20 * each])
    return f"levels not won: {unbeaten}; longest {early} up to level 20, and {longest(results)} in all"


DAMAGE_FIRST = spent_on("fletching", "siegecraft", "treasury")
DEFENCE_FIRST = spent_on("masonry", "valour", "treasury")
NEAR_EVEN = "within 20 points of `casual-medium`"

LATE = len(SECOND_HALF)

ROWS = [
    *ladder(seats_alike=False, levels=SECOND_HALF, matches=LATE),
    Row("novice-first", ("novice", "medium"), "wins", levels=(1,), matches=20),
    Row(
        "expert-medium",
        ("expert", "medium"),
        "can win each",
        CAMPAIGN,
        matches=50,
        remark=unbeaten_and_longest,
    ),
    Row("stars-on-damage", ("casual", "medium"), NEAR_EVEN, SECOND_HALF, DAMAGE_FIRST, matches=LATE),
    Row("stars-on-defence", ("casual", "medium"), NEAR_EVEN, SECOND_HALF, DEFENCE_FIRST, matches=LATE),
    *(
        Row(
            f"{recipe}-{difficulty}",
            (f"{recipe}.py", difficulty),
            target,
            FROM_ELEVEN,
            DAMAGE_FIRST,
            matches=len(FROM_ELEVEN),
        )
        for recipe in ("gate_clump", "same_build")
        for difficulty, target in (("medium", "50% or less"), ("hard", "25% or less"))
    ),
]

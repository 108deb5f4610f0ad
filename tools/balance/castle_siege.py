"""Castle Siege's ladder over the second half of the campaign, its levels, its armoury and the recipes."""

from collections.abc import Callable, Sequence
from statistics import fmean

from msgspec import structs

from castle_siege.blueprints.upgrades import TOP_RANK, TRACKS, USUAL_STARS, Upgrades
from castle_siege.levels import SHORT_UP_TO_LEVEL
from common.lab.fixtures import Result
from common.sim.game import TICKS_PER_SECOND
from tools.balance.rows import ByLevel, FollowUp, Row, ladder

CAMPAIGN, FROM_ELEVEN, SECOND_HALF = range(1, 51), range(11, 51), range(26, 51)
SUSPICIOUS_GAP = 0.2
"""A level that seems this much harder than both of its neighbours is played more, and so are they."""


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


def share_won(results: Sequence[Result]) -> float:
    return fmean(result.winner == 0 for result in results)


def not_yet_won(played: ByLevel) -> list[int]:
    return [level for level, results in played.items() if not share_won(results)]


def tries_needed(played: ByLevel) -> str:
    lost = ", ".join(map(str, not_yet_won(played)))
    most = max(len(results) for results in played.values())
    return f"never won: {lost}" if lost else f"every level won, in at most {most} tries"


def gaps(played: ByLevel) -> dict[int, float]:
    """By how much each level is harder than both of its neighbours."""
    won = {level: share_won(results) for level, results in played.items()}
    return {
        level: min(won[level - 1], won[level + 1]) - won[level]
        for level in won
        if level - 1 in won and level + 1 in won
    }


def suspects(played: ByLevel) -> list[int]:
    steep = [level for level, gap in gaps(played).items() if gap >= SUSPICIOUS_GAP]
    return [near for level in steep for near in (level - 1, level, level + 1)]


def steepest(played: ByLevel) -> str:
    def record(level: int) -> str:
        return f"{sum(result.winner == 0 for result in played[level])} of {len(played[level])}"

    def longest(last_level: int) -> str:
        ticks = max(result.ticks for level in played if level <= last_level for result in played[level])
        minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
        return f"{minutes}:{seconds:02}"

    level, gap = max(gaps(played).items(), key=lambda each: each[1])
    early, any_level = longest(SHORT_UP_TO_LEVEL), longest(max(played))
    return (
        f"steepest: level {level}, by {100 * gap:.0f} points "
        f"({record(level)}, between {record(level - 1)} and {record(level + 1)}); "
        f"longest {early} up to level {SHORT_UP_TO_LEVEL}, and {any_level} in all"
    )


SPENDS = {
    "towers": spent_on("fletching", "siegecraft", "lookouts"),
    "defence": spent_on("masonry", "valour", "treasury"),
}
RECIPES = ("gate_clump", "roadside", "same_build")
BEST_FOR_RECIPES = spent_on("treasury", "masonry", "lookouts")
CASUAL = ("casual", "medium")

ROWS = [
    *ladder(seats_alike=False, levels=SECOND_HALF),
    *(
        Row(f"stars-on-{name}", CASUAL, "Within 20 points of `casual-medium`", SECOND_HALF, rules=spend)
        for name, spend in SPENDS.items()
    ),
    Row("novice-first", ("novice", "medium"), "Wins", levels=(1,), matches=50),
    Row(
        "expert-medium",
        ("expert", "medium"),
        "Can win each",
        CAMPAIGN,
        matches=len(CAMPAIGN),
        follow_up=FollowUp(not_yet_won, most=10, remark=tries_needed),
    ),
    Row(
        "level-by-level",
        CASUAL,
        "None 30 points harder than both neighbours; 6:00 and 10:00",
        CAMPAIGN,
        matches=16 * len(CAMPAIGN),
        follow_up=FollowUp(suspects, most=48, remark=steepest),
    ),
    *(
        Row(
            f"{recipe}-{rival}",
            (f"{recipe}.py", rival),
            target,
            FROM_ELEVEN,
            rules=BEST_FOR_RECIPES,
            matches=len(FROM_ELEVEN),
        )
        for recipe in RECIPES
        for rival, target in (("medium", "50% or less"), ("hard", "25% or less"))
    ),
]

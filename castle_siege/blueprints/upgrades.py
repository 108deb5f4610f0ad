"""The permanent upgrades that stars buy between levels."""

from typing import Annotated

from msgspec import Struct, structs

from common.sim.params import Param, Params

RANK_PRICES = (2, 2, 2, 2, 2, 3, 3, 3, 3, 3)
"""In stars. Every rank of every upgrade takes all 150 stars of the campaign."""
TOP_RANK = len(RANK_PRICES)
USUAL_STARS = 2
RENOWN_PER_STAR = 0.015
"""Every star spent adds this, whatever it buys. So no way of spending is a trap."""


class Upgrades(Params, frozen=True, kw_only=True):
    """The rank of each upgrade."""

    fletching: Annotated[int, Param("Rank: light damage.", low=0, high=TOP_RANK)] = 0
    siegecraft: Annotated[int, Param("Rank: heavy and blast damage.", low=0, high=TOP_RANK)] = 0
    masonry: Annotated[int, Param("Rank: the health of the wall and of buildings.", low=0, high=TOP_RANK)] = 0
    valour: Annotated[int, Param("Rank: the hero's damage and health.", low=0, high=TOP_RANK)] = 0
    treasury: Annotated[int, Param("Rank: starting gold.", low=0, high=TOP_RANK)] = 0
    lookouts: Annotated[int, Param("Rank: the range of towers.", low=0, high=TOP_RANK)] = 0

    def factor(self, name: str) -> float:
        return 1 + TRACKS[name].bonus(getattr(self, name))

    @property
    def stars_spent(self) -> int:
        return sum(sum(RANK_PRICES[:rank]) for rank in structs.astuple(self))

    @property
    def renown(self) -> float:
        """Multiplies all of the defender's damage and health."""
        return 1 + RENOWN_PER_STAR * self.stars_spent

    def next_price(self, name: str) -> int | None:
        """None at the top rank."""
        rank: int = getattr(self, name)
        return RANK_PRICES[rank] if rank < TOP_RANK else None

    def raised(self, name: str) -> "Upgrades":
        return structs.replace(self, **{name: getattr(self, name) + 1})


class Track(Struct, frozen=True):
    title: str
    improves: str
    gain: float
    """What each rank adds, as a share of the plain value."""

    def bonus(self, rank: int) -> float:
        return self.gain * rank

    def about(self, rank: int) -> str:
        return f"+{self.bonus(rank):.0%} {self.improves}"


TRACKS = {
    "fletching": Track("Fletching", "archer and storm damage", 0.03),
    "siegecraft": Track("Siegecraft", "ballista, cannon and frost damage", 0.03),
    "masonry": Track("Masonry", "health for the wall and all buildings", 0.08),
    "valour": Track("Valour", "hero damage and health", 0.15),
    "treasury": Track("Treasury", "starting gold", 0.04),
    "lookouts": Track("Lookouts", "tower range", 0.01),
}


def bought_with(stars: int) -> Upgrades:
    """The stars spread evenly: a rank of each upgrade in turn, until the next is too dear."""
    upgrades = Upgrades()
    for name in list(TRACKS) * TOP_RANK:
        if upgrades.raised(name).stars_spent > stars:
            break
        upgrades = upgrades.raised(name)
    return upgrades


def usual_upgrades(level: int) -> Upgrades:
    """What two stars on every earlier level would buy."""
    return bought_with(USUAL_STARS * (level - 1))

"""The stars that a player has won, and the permanent upgrades that they have bought with them."""

from collections.abc import Callable

from msgspec import structs

from castle_siege.blueprints.upgrades import TOP_RANK, TRACKS, Upgrades, bought_with
from castle_siege.levels import LEVELS
from common.files.saves import GameProgress

GAME_NAME = "castle_siege"


def stars_won(progress: GameProgress) -> int:
    return sum(progress.stars(level) for level in range(1, len(LEVELS) + 1))


def upgrades_of(progress: GameProgress) -> Upgrades:
    """If the file claims more than its stars can buy, they are spread evenly."""
    upgrades = Upgrades(**{name: min(max(progress.extras.get(name, 0), 0), TOP_RANK) for name in TRACKS})
    return upgrades if upgrades.stars_spent <= stars_won(progress) else bought_with(stars_won(progress))


def stars_free(progress: GameProgress) -> int:
    return stars_won(progress) - upgrades_of(progress).stars_spent


def can_buy(progress: GameProgress) -> bool:
    prices = map(upgrades_of(progress).next_price, TRACKS)
    return any(price is not None and price <= stars_free(progress) for price in prices)


def one_rank_more(name: str, progress: GameProgress) -> Upgrades:
    """No change at the top rank, or with too few stars."""
    upgrades = upgrades_of(progress)
    price = upgrades.next_price(name)
    return upgrades if price is None or price > stars_free(progress) else upgrades.raised(name)


def one_rank_less(name: str, progress: GameProgress) -> Upgrades:
    upgrades = upgrades_of(progress)
    return structs.replace(upgrades, **{name: max(getattr(upgrades, name) - 1, 0)})


def spread_evenly(progress: GameProgress) -> Upgrades:
    return bought_with(stars_won(progress))


def spend(progress: GameProgress, choose: Callable[[GameProgress], Upgrades]) -> None:
    progress.extras.update(structs.asdict(choose(progress)))


def earned_rules(progress: GameProgress) -> dict[str, int]:
    """Names every upgrade, even at 0: with none named, the rules would give the arena's."""
    return {f"upgrades.{name}": rank for name, rank in structs.asdict(upgrades_of(progress)).items()}

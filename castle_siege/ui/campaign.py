"""The stars that a player has won, and the permanent upgrades that they have bought with them."""

from msgspec import structs

from castle_siege.levels import LEVELS
from castle_siege.upgrades import TOP_RANK, TRACKS, Upgrades, bought_with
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


def earned_rules(progress: GameProgress) -> dict[str, int]:
    """Names every upgrade, even at 0: with none named, the rules would give the arena's."""
    return {f"upgrades.{name}": rank for name, rank in structs.asdict(upgrades_of(progress)).items()}

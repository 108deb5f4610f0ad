"""What the user has won in a game, and what is next, in words. It loads no game."""

from common.files.saves import MOST_STARS, GameProgress, Record
from common.sim.cards import Card
from common.sim.player import DIFFICULTIES

ALL_WON = "All won, on Hard too"


def levels_won(progress: GameProgress, card: Card) -> int:
    return sum(level in progress.cleared for level in range(1, card.levels + 1))


def won(progress: GameProgress, card: Card) -> str:
    records = progress.all_records()
    if levels := levels_won(progress, card):
        stars = sum(progress.stars(level) for level in progress.records)
        return f"{levels} of {card.levels} {card.level_word}s" + (f" · {stars} ★" if stars else "")
    if not records:
        return f"{card.levels} {card.level_word}s await" if card.levels else "No record yet"
    line = f"Played {sum(record.played for record in records)}, won {sum(record.wins for record in records)}"
    beaten = [
        name for name in DIFFICULTIES if any(_wins(progress, level, name) for level in progress.records)
    ]
    return f"{line} · beat {beaten[-1].capitalize()}" if beaten else line


def next_goal(progress: GameProgress, card: Card) -> str:
    """Every level, then every star in a game that gives them, then every level on Hard."""
    levels, word = range(1, card.levels + 1), card.level_word
    if not levels:
        unbeaten = [name for name in DIFFICULTIES if not _wins(progress, 1, name)]
        return f"Next: beat {unbeaten[0].capitalize()}" if unbeaten else ALL_WON
    if unwon := [level for level in levels if level not in progress.cleared]:
        return f"Next: {word} {unwon[0]}"
    gives_stars = any(progress.stars(level) for level in levels)
    if gives_stars and (short := [level for level in levels if progress.stars(level) < MOST_STARS]):
        return f"Next: {MOST_STARS} ★ on {word} {short[0]}"
    if too_easy := [level for level in levels if not _wins(progress, level, "hard")]:
        return f"Next: {word} {too_easy[0]} on Hard"
    return ALL_WON


def _wins(progress: GameProgress, level: int, difficulty: str) -> int:
    return progress.records.get(level, {}).get(difficulty, Record()).wins

"""A row of a balance table: who plays whom, where, and what the result should be."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from common import api
from common.lab.fixtures import Result
from common.lab.tally import Tally

ROOT = Path(__file__).parents[2]
FIRST_SEED = 100_000
"""Tune on lower seeds, so that these stay a fair test."""
LATER_SEEDS = {"castle_siege": 300_000, "galactic_conquest": 400_000}
"""For a game that has been tuned with those in sight."""


ByLevel = Mapping[int, Sequence[Result]]


class FollowUp(Struct, frozen=True):
    """For a question about single levels. Those in doubt get more matches, which only the remark counts."""

    in_doubt: Callable[[ByLevel], Iterable[int]]
    most: int
    """Matches on one level."""
    remark: Callable[[ByLevel], str]


class Row(Struct, frozen=True):
    name: str
    """One word, by which the command line asks for it."""
    players: tuple[str, ...]
    """As the arena takes them, but a file is named from tools/recipes/GAME/."""
    target: str = ""
    levels: Sequence[int | None] = (None,)
    """The matches are shared out evenly between them."""
    rules: Mapping[str, Any] | Callable[[int], Mapping[str, Any]] = {}
    """A function is given the level, for rules that a campaign would have earned by then."""
    matches: int = 200
    remark: Callable[[Sequence[Result]], str] | None = None
    """Another figure from the same matches, in a few words."""
    follow_up: FollowUp | None = None


def ladder(seats_alike: bool = True, **where: Any) -> list[Row]:
    """The steps that every game's default brain should keep. `where` holds further fields of each row."""
    steps = [("hard", "medium", "70% or more"), ("medium", "easy", "70% or more")] if seats_alike else []
    steps += [
        ("casual", "easy", "80% or more"),
        ("casual", "medium", "40 to 65%"),
        ("casual", "hard", "5 to 25%"),
        ("expert", "hard", "35% or more"),
    ]
    return [Row(f"{first}-{second}", (first, second), target, **where) for first, second, target in steps]


def first_seed(game: str) -> int:
    return LATER_SEEDS.get(game, FIRST_SEED)


def recipes_folder(game: str) -> Path:
    return ROOT / "tools" / "recipes" / game


def play(game: str, row: Row, matches: int, seed: int, jobs: int | None) -> tuple[Tally, str]:
    """The row's own matches, and its remark."""
    players = [str(recipes_folder(game) / typed) if ".py" in typed else typed for typed in row.players]
    each = -(-matches // len(row.levels))  # rounded up

    def batch(level: int | None, played: int) -> list[Result]:
        rules = row.rules(level or 0) if callable(row.rules) else row.rules
        part = api.arena(
            game, *players, matches=each, seed=seed + played, level=level, rules=rules, jobs=jobs
        )
        if part.interrupted:
            raise KeyboardInterrupt
        if error := next(filter(None, part.errors), None):  # a broken recipe would look like a beaten one
            raise api.InputError(f"a player of the row {row.name} forfeited:\n{error}")
        return part.results

    tally, by_level = Tally(list(row.players)), {}
    for level in row.levels:
        by_level[level or 0] = batch(level, played=0)
        tally.results += by_level[level or 0]
    if not (follow_up := row.follow_up):
        return tally, row.remark(tally.results) if row.remark else ""
    while again := {level for level in follow_up.in_doubt(by_level) if len(by_level[level]) < follow_up.most}:
        for level in sorted(again):
            by_level[level] += batch(level, played=len(by_level[level]))
    return tally, follow_up.remark(by_level)

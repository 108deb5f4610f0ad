"""What `settings.json` and `progress.json` hold."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from common.files.home import home
from common.files.store import Document, Store

Volume = Annotated[float, Meta(ge=0, le=1)]
MOST_STARS = 3
MOST_MATCHES = 10**9
REPLAY_NAME = re.compile(r"[^/\\\0\ud800-\udfff]+")
LONGEST_NAME = 255


def _within(number: int, low: int, high: int) -> int:
    return min(max(number, low), high)


def _is_file_name(name: str) -> bool:
    return bool(REPLAY_NAME.fullmatch(name)) and len(name.encode()) <= LONGEST_NAME


class Key(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    position: int = 0
    """SDL's scancode. With 0, it is whichever key has the letter `name`."""


class Settings(Document):
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.5
    muted: bool = False
    fullscreen: bool = False
    calm: bool = False
    """No shake and no flashes."""
    larger_text: bool = False
    play_speed: Annotated[float, Meta(ge=0.25, le=1)] = 1.0
    keys: dict[str, Key] = field(default_factory=dict)
    """By the name of the shipped key that each replaces."""
    buttons: dict[str, str] = field(default_factory=dict)
    """The same for a gamepad."""


class Choices(Struct):
    """A game's set-up, as last used."""

    players: list[str] = []
    """Empty for a person against the difficulty last used."""
    level: int = 1
    rules: dict[str, bool | int | float | str] = {}
    shipped_values: bool = False


class Record(Struct):
    played: int = 0
    wins: int = 0
    stars: int = 0
    best_score: float = 0
    scoring: int = 1
    """The `Game.scoring` of `best_score`."""
    earlier_best: float = 0
    """The best score under the scoring before that. It is kept, and compared with nothing."""

    def __post_init__(self) -> None:
        """A number that no play could reach is put right, so that the rest of the file stays in use."""
        self.played = _within(self.played, 0, MOST_MATCHES)
        self.wins = _within(self.wins, 0, self.played)
        self.stars = _within(self.stars, 0, MOST_STARS)
        self.best_score = self.best_score if math.isfinite(self.best_score) else 0
        self.earlier_best = self.earlier_best if math.isfinite(self.earlier_best) else 0


class GameProgress(Struct):
    seen_help: bool = False
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    """The one last played against."""
    finished: int = 0
    """Matches played to their end, practice included."""
    choices: Choices = field(default_factory=Choices)
    records: dict[int, dict[str, Record]] = {}
    """By level, then by the lowest difficulty that the match used."""
    cleared: list[int] = []
    """Levels that have been won, in practice too. A plain match, which is level 0, is not listed."""
    left: str = ""
    """The file name of the replay of the match that was left last, and can be resumed."""
    left_earlier: list[str] = []
    """The same for other levels, the oldest first."""
    extras: dict[str, int] = {}
    """The game's own, such as permanent upgrades."""

    def __post_init__(self) -> None:
        self.finished = _within(self.finished, 0, MOST_MATCHES)
        self.set_left([name for name in self.all_left() if _is_file_name(name)])

    def all_left(self) -> list[str]:
        return [name for name in (*self.left_earlier, self.left) if name]

    def set_left(self, names: list[str]) -> None:
        """The latest last."""
        *self.left_earlier, self.left = names or [""]

    def players(self, choices: Choices | None = None, usual_rivals: Sequence[str] = ()) -> list[str]:
        rivals = [f"{who}:{self.difficulty}" for who in usual_rivals] or [self.difficulty]
        return list((choices or self.choices).players or ("human", *rivals))

    def stars(self, level: int) -> int:
        return max((record.stars for record in self.records.get(level, {}).values()), default=0)

    def is_open(self, level: int) -> bool:
        """In a game whose levels unlock one by one."""
        return level <= 1 or level - 1 in self.cleared

    def all_records(self) -> list[Record]:
        return [record for level in self.records.values() for record in level.values()]


class ChallengeRecord(Struct):
    stars: int = 0
    """The most that it has earned."""
    values: dict[str, bool | int | float | str] = {}
    """The changes that were last tried."""

    def __post_init__(self) -> None:
        self.stars = _within(self.stars, 0, MOST_STARS)


class Progress(Document, kw_only=True):
    format: int = 2
    games: dict[str, GameProgress] = field(default_factory=dict)
    last_game: str = ""
    lessons_done: list[int] = field(default_factory=list)
    answers: dict[int, dict[int, str]] = field(default_factory=dict)
    """By lesson and question, the letters that were chosen, in order."""
    challenges: dict[str, ChallengeRecord] = field(default_factory=dict)

    def of(self, game: str) -> GameProgress:
        return self.games.setdefault(game, GameProgress())

    def upgrade(self) -> None:
        """In format 1, two games had only their plain match, and called it level 1. It is level 0."""
        for name in self.games.keys() & {"pong", "galactic_conquest"}:
            mine = self.games[name]
            mine.records = {0: mine.records[1]} if 1 in mine.records else {}
            mine.cleared = []
            mine.choices.level = 0


def open_settings(tell: Callable[[str], None]) -> Store[Settings]:
    return Store(home() / "settings.json", Settings, tell)


def open_progress(tell: Callable[[str], None]) -> Store[Progress]:
    return Store(home() / "progress.json", Progress, tell)

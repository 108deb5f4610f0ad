"""What `turtle_race.json` holds: the cup under way, trophies, and the ghosts of time trials."""

from typing import Annotated

from msgspec import Meta, Struct, field

from common.files.home import home
from common.files.store import Document, Store
from common.sim.player import Difficulty
from common.ui.app import App
from turtle_race.state import Ghost

Place = Annotated[int, Meta(ge=1, le=4)]


class RaceResult(Struct, frozen=True):
    places: tuple[Place, Place, Place, Place]
    """For each seat."""
    difficulty: Difficulty
    """The lowest that the race used."""
    practice: str = ""


class CupRun(Struct):
    difficulty: Difficulty
    people: Annotated[int, Meta(ge=1, le=2)]
    results: list[RaceResult] = []


class Cabinet(Document, kw_only=True):
    runs: dict[str, CupRun] = field(default_factory=dict)
    """The latest attempt at each cup, by its name."""
    trophies: dict[str, dict[Difficulty, Place]] = field(default_factory=dict)
    """The best place in each cup, at each difficulty."""
    ghosts: dict[int, Ghost] = field(default_factory=dict)
    """The best time trial on each track."""


def open_cabinet(app: App) -> Store[Cabinet]:
    return Store(home() / "turtle_race.json", Cabinet, app.notices.warn)

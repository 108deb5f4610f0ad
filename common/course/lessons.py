"""The lessons. Each is one Markdown file in assets/lessons, which ends in a comment that holds its TOML."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from msgspec import Struct, toml

from common.course.excerpts import with_excerpts
from common.errors import InputError, printable
from common.sim.params import Value

FOLDER = Path(str(files("assets") / "lessons"))
ROOT = FOLDER.resolve().parent.parent
"""The folder that holds the arcade's packages. A scene names a brain's file from here."""
DATA_OPENS, DATA_CLOSES = "<!-- lesson\n", "-->"
MINE = "mine"
"""Among a scene's players, the student's brain."""


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    """A match that opens with the X-ray and the Tune panel ready."""

    players: tuple[str, ...]
    seed: int = 1
    level: int | None = None
    rules: dict[str, Value] = {}
    start: int = 0
    """The tick at which it opens."""
    watch: int = 0
    """The seat that the X-ray looks into."""
    hide: tuple[str, ...] = ()
    """The X-ray's layers that are switched off."""
    sliders: tuple[str, ...] = ()


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    checks: str
    """The module in `GAME/lessons/` that has the task's `CHECKS`. For an assignment, a .py file's path."""
    minutes: int
    idea: str
    scene: Example
    mine: Example
    """Shows the student's work. If no player is `MINE` and the work is a .toml file, it holds rules."""
    picture_tick: int


class Lesson(Struct, frozen=True):
    number: int
    title: str
    text: str
    data: Data
    source: Path
    starter: Path

    @property
    def page(self) -> str:
        """Its text, with the code that it quotes."""
        return with_excerpts(self.text, FOLDER)

    @property
    def picture(self) -> Path:
        return self.source.with_suffix(".webp")


@cache
def all_lessons() -> tuple[Lesson, ...]:
    return tuple(map(_read, sorted(FOLDER.glob("[0-9][0-9]-*.md"))))


def find_lesson(typed: str) -> Lesson:
    lessons = all_lessons()
    for lesson in lessons:
        if typed.strip().lstrip("0") == str(lesson.number):
            return lesson
    raise InputError(f"there is no lesson '{printable(typed, 60)}'. They run from 1 to {len(lessons)}.")


def _read(source: Path) -> Lesson:
    text, _, data = source.read_text(encoding="utf-8").partition(DATA_OPENS)
    number, _, title = text.partition("\n")[0].removeprefix("# ").partition(". ")
    starter = next(FOLDER.glob(f"lesson{int(number):02}.*"))
    facts = toml.decode(data.partition(DATA_CLOSES)[0], type=Data)
    return Lesson(int(number), title, text, facts, source, starter)

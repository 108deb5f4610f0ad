"""An assignment as data, once its file has been read and checked."""

import operator
from pathlib import Path
from typing import Any

from msgspec import Struct

from common.course.lessons import MINE, Data, Example, Lesson
from common.lab.hand_ins.labels import split_name
from common.sim.game import Setup
from common.sim.player import Difficulty

WIN_RATE, SCORE = "win_rate", "score"
COMPARISONS = {"at_least": operator.ge, "at_most": operator.le, "over": operator.gt, "under": operator.lt}


class Terms(Struct, frozen=True):
    """The matches that a bar is measured on. Bars with the same terms share them."""

    setup: Setup[Any]
    opponents: tuple[str, ...]
    """As typed, in the order of the seats after the student's."""
    matches: int


class Bar(Struct, frozen=True):
    terms: Terms
    stat: str
    """`WIN_RATE`, `SCORE`, or one of the game's own figures."""
    comparison: str
    limit: float
    points: int
    text: str

    def is_cleared_by(self, mean: float) -> bool:
        return bool(COMPARISONS[self.comparison](round(mean, 9), self.limit))


class Assignment(Struct, frozen=True):
    path: Path
    title: str
    text: str
    game: str
    seat: int
    difficulty: Difficulty
    """Whose reaction time and sight the student's brain gets."""
    starter: str
    suffix: str
    built_in_brains: bool
    seed: int
    bars: list[Bar]
    checks: Path | None = None
    """A file of the teacher's own Python checks."""
    starter_file: Path | None = None

    @property
    def files(self) -> list[Path]:
        """All that the teacher wrote."""
        return [file for file in (self.path, self.checks, self.starter_file) if file]

    @property
    def stem(self) -> str:
        """Without the (1) of a second download, so that the student's work is still found."""
        return split_name(self.path.name)[0]

    @property
    def file_name(self) -> str:
        return f"my_{self.stem}{self.suffix}"

    @property
    def own_file(self) -> Path:
        """A student's work lies beside their copy of the assignment."""
        return self.path.with_name(self.file_name)

    @property
    def page(self) -> str:
        """What a student reads, as Markdown."""
        rows = [f"| {bar.points} | {bar.text.replace('|', '/')} |" for bar in self.bars]
        parts = [self.text, "## To earn the points", "\n".join(["| Points | Goal |", "|---|---|", *rows])]
        if self.checks:
            parts.append("Your teacher's own checks are worth a point each.")
        if not self.built_in_brains:
            parts.append("Write the brain yourself: a file that imports from a built-in brain earns nothing.")
        parts.append("Your teacher grades on other seeds than yours, so clear each bar with room to spare.")
        return "\n\n".join(parts)

    def as_lesson(self) -> Lesson:
        """What `Marking` needs to run the Python checks."""
        scene = Example((MINE,))
        data = Data(self.game, str(self.checks), minutes=0, idea="", scene=scene, mine=scene, picture_tick=0)
        return Lesson(0, self.title, self.text, data, self.path, self.own_file)

"""Marks one file against one lesson's checks. It is a job, so it runs in a worker that it cannot harm."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

from common.course.lessons import Lesson
from common.course.work import Check, MissError, Work
from common.errors import BrainError, InputError
from common.files.output import writing
from common.lab.workers.job import Blame
from common.sim.games import find_game
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.replay_file import save_replay
from common.user_code.guard import SlowBrainError
from common.user_code.shared_modules import SharedModules

AFTERMATH_TICKS = 120
"""A miss's replay goes on for this long, to show what came of it."""


class CheckResult(Struct, frozen=True):
    """The result of one check."""

    requirement: str
    passed: bool
    expected: str = ""
    got: str = ""
    """What the work did: for a pass, any figure that the check measured."""
    replay: Replay | None = None
    tick: int = 0
    seat: int = 0

    def shelve(self) -> Path:
        """Puts the replay among the user's own."""
        assert self.replay
        path = replay_shelf.new_path(self.replay.game)
        with writing(path):
            save_replay(path, self.replay)
        return path


class Report(Struct, frozen=True):
    checks: int
    verdicts: list[CheckResult] = []
    error: str = ""
    """Why the checks could not all be run."""

    @property
    def points(self) -> int:
        return sum(verdict.passed for verdict in self.verdicts)

    @property
    def passed(self) -> bool:
        return self.points == self.checks

    @property
    def first_problem(self) -> str:
        misses = (f"Expected {v.expected}, but {v.got}." for v in self.verdicts if not v.passed)
        return self.error or next(misses, "")


def checks_of(lesson: Lesson) -> Sequence[Check]:
    checks: Sequence[Check] = import_module(f"{lesson.data.game}.lessons.{lesson.data.checks}").CHECKS
    return checks


def requirement_of(check: Check) -> str:
    return " ".join((check.__doc__ or "").split())


class Marking(Struct, frozen=True):
    lesson: Lesson
    path: Path
    with_replays: bool = True
    error: str = ""

    @property
    def runs_code(self) -> bool:
        """Even a rules file gets a worker, since its numbers drive the simulation."""
        return True

    def run(self, blame: Blame) -> Report:
        checks, suffix = checks_of(self.lesson), self.lesson.starter.suffix
        if self.error:
            return Report(len(checks), error=self.error)
        if self.path.suffix.lower() != suffix:
            return Report(
                len(checks), error=f"{self.path}: lesson {self.lesson.number} takes a {suffix} file."
            )
        blame(0)
        shared, verdicts = SharedModules(), []
        try:
            work = Work(find_game(self.lesson.data.game), self.path)
            for check in checks:
                verdicts.append(self._verdict(check, work))
        except (InputError, SlowBrainError) as error:
            return Report(len(checks), verdicts, str(error))
        finally:
            shared.restore()
        return Report(len(checks), verdicts)

    def after_crash(self, seat: int, explain: Callable[[str], str]) -> Self:
        return structs.replace(self, error=explain(str(self.path)))

    def _verdict(self, check: Check, work: Work) -> CheckResult:
        requirement = requirement_of(check)
        try:
            return CheckResult(requirement, True, got=check(work) or "")
        except SlowBrainError:
            raise  # each further check would wait as long
        except BrainError as error:
            return CheckResult(requirement, False, "an answer", f"it stopped at {error}")
        except MissError as miss:
            verdict, drill = CheckResult(requirement, False, miss.expected, miss.got), miss.drill
            if drill is None or not self.with_replays:
                return verdict
            with suppress(BrainError):
                drill.run(AFTERMATH_TICKS)
            return structs.replace(verdict, replay=drill.replay, tick=miss.tick, seat=drill.seat.index)

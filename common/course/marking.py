"""Marks one file against one lesson's checks. Each file gets a clean process."""

from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from msgspec import Struct, structs

from common.course.lessons import Lesson
from common.course.own_checks import checks_in, fault_in
from common.course.work import Check, MissError, Work
from common.errors import BrainError, InputError
from common.files.output import writing
from common.sim.config.param_book import shipped_book
from common.sim.games import find_game
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.replay_file import save_replay
from common.user_code.console import PRINTOUT
from common.user_code.mistakes import SlowBrainError, explain_death
from common.user_code.process import Process, ProcessEndedError
from common.user_code.source import Source, read_source

PRINTED_LINES = 8
SAME_ERROR = "it stopped at the same error."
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
    printed: str = ""
    """The last lines that the work printed, if it failed."""

    @property
    def miss(self) -> str:
        return f"Expected {self.expected}, but {self.got.removesuffix('.')}."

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
    worths: tuple[int, ...] = ()
    """The points for each check, if not one."""

    @property
    def earned(self) -> list[int]:
        worths = self.worths or [1] * self.checks
        return [worth * verdict.passed for worth, verdict in zip(worths, self.verdicts, strict=False)]

    @property
    def out_of(self) -> int:
        return sum(self.worths) or self.checks

    @property
    def summary(self) -> str:
        passed = f"{sum(verdict.passed for verdict in self.verdicts)} of {self.checks} checks passed"
        return (
            f"{passed}."
            if self.out_of == self.checks
            else f"{passed}: {self.points} of {self.out_of} points."
        )

    @property
    def points(self) -> int:
        return sum(self.earned)

    @property
    def passed(self) -> bool:
        return self.points == self.out_of

    @property
    def first_problem(self) -> str:
        """In one line."""
        misses = (verdict.miss for verdict in self.verdicts if not verdict.passed)
        return (self.error or next(misses, "")).partition("\n")[0]


def checks_of(lesson: Lesson) -> Sequence[Check]:
    if lesson.data.checks.lower().endswith(".py"):
        return checks_in(Path(lesson.data.checks))
    checks: Sequence[Check] = import_module(f"{lesson.data.game}.lessons.{lesson.data.checks}").CHECKS
    return checks


def requirement_of(check: Check) -> str:
    return " ".join((check.__doc__ or "").split())


class Marking(Struct, frozen=True):
    lesson: Lesson
    path: Path
    with_replays: bool = True
    among_others: bool = False
    """Other students' files lie beside it."""
    starter: str = ""
    """Its text, where it is not the lesson's file."""

    @property
    def runs_code(self) -> bool:
        """Even a rules file gets a process, since its numbers drive the simulation."""
        return not Process.debugging

    def run(self) -> Report:
        checks, suffix = checks_of(self.lesson), self.lesson.starter.suffix
        verdicts: list[CheckResult] = []
        if self.path.suffix.lower() != suffix:
            return Report(
                len(checks), error=f"{self.path}: lesson {self.lesson.number} takes a {suffix} file."
            )
        shipped_book(find_game(self.lesson.data.game))  # imports its readers once, and not for each student
        source = None
        try:
            if suffix == ".py":
                starter = self.starter or self.lesson.starter.read_text(encoding="utf-8")
                source = read_source(str(self.path), among_others=self.among_others, starter=starter)
            with closing(Process(partial(Marker, self, source))) as process:
                for number in range(len(checks)):
                    verdicts.append(process.call("verdict", number))
        except (InputError, SlowBrainError) as error:
            return Report(len(checks), verdicts, str(error))
        except ProcessEndedError as ended:
            death = explain_death(str(ended), source or Source(str(self.path), "", ""))
            return Report(len(checks), verdicts, str(death))
        return Report(len(checks), verdicts)


class Marker:
    """Runs the checks, inside the file's own process."""

    def __init__(self, marking: Marking, source: Source | None) -> None:
        self._marking, self._source = marking, source
        self._work: Work | None = None
        self._errors: set[str] = set()

    def verdict(self, number: int) -> CheckResult:
        lesson = self._marking.lesson
        self._work = self._work or Work(find_game(lesson.data.game), self._marking.path, self._source)
        check = checks_of(lesson)[number]
        requirement = requirement_of(check)
        PRINTOUT.take()
        try:
            return CheckResult(requirement, True, got=check(self._work) or "")
        except SlowBrainError:
            raise  # each further check would wait as long
        except BrainError as error:
            headline = str(error).partition("\n")[0]
            got = SAME_ERROR if headline in self._errors else f"it stopped at {error}"
            self._errors.add(headline)
            return CheckResult(requirement, False, "an answer", got, printed=_printed())
        except MissError as miss:
            verdict, drill = (
                CheckResult(requirement, False, miss.expected, miss.got, printed=_printed()),
                miss.drill,
            )
            if drill is None or not self._marking.with_replays:
                return verdict
            with suppress(BrainError):
                drill.run(AFTERMATH_TICKS)
            return structs.replace(verdict, replay=drill.replay, tick=miss.tick, seat=drill.seat.index)
        except Exception as error:
            if isinstance(error, InputError) or not lesson.data.checks.lower().endswith(".py"):
                raise
            raise fault_in(Path(lesson.data.checks), error) from None


def _printed() -> str:
    return "\n".join(PRINTOUT.take().splitlines()[-PRINTED_LINES:])

"""Marks one file against an assignment, by playing its matches."""

from math import ceil, fsum
from pathlib import Path

from msgspec import Struct, structs

from common.course.assignments.assignment import SCORE, WIN_RATE, Assignment, Bar, Terms
from common.course.marking import SAME_ERROR, CheckResult, Marking, Report
from common.lab.experiment import Experiment
from common.lab.fixtures import Fixture, Result
from common.lab.hand_ins.fair_play import built_in_used
from common.lab.hand_ins.helper_files import code_and_helpers
from common.lab.tournament.entries import Entry, load_entries
from common.lab.workers.pool import InPlacePool
from common.sim.config.param_book import shipped_book
from common.sim.games import find_game
from common.user_code.mistakes import message
from common.user_code.process import Process

AT_A_TIME = 10
"""Matches between looks for a forfeit, so that a file that hangs is not waited for in every one."""
Played = list[tuple[Fixture, Result]]


class UnplayableError(Exception):
    """The file cannot take its seat."""


class Playing(Struct, frozen=True):
    assignment: Assignment
    worths: tuple[int, ...]
    """The points for each bar, and then for each Python check."""
    path: Path
    with_replays: bool = True
    among_others: bool = False

    @property
    def runs_code(self) -> bool:
        return not Process.debugging

    def run(self) -> Report:
        report = Report(len(self.worths), worths=self.worths)
        played: list[tuple[Terms, Played]] = []
        verdicts: list[CheckResult] = []
        try:
            self._check_file()
            for bar in self.assignment.bars:
                matches = next((matches for terms, matches in played if terms == bar.terms), None)
                if matches is None:
                    played.append((bar.terms, matches := self._play(bar.terms)))
                verdicts.append(self._judge(bar, matches, verdicts))
        except UnplayableError as error:
            return structs.replace(report, verdicts=verdicts, error=str(error))
        if self.assignment.checks:
            lesson, starter = self.assignment.as_lesson(), self.assignment.starter
            checked = Marking(lesson, self.path, self.with_replays, self.among_others, starter).run()
            return structs.replace(report, verdicts=verdicts + checked.verdicts, error=checked.error)
        return structs.replace(report, verdicts=verdicts)

    def _check_file(self) -> None:
        assignment = self.assignment
        if self.path.suffix.lower() != assignment.suffix:
            raise UnplayableError(f"{self.path}: this assignment takes a {assignment.suffix} file.")
        if assignment.built_in_brains or assignment.suffix != ".py":
            return
        for source in code_and_helpers(self.path):
            if used := built_in_used(find_game(assignment.game), source.text, [assignment.starter]):
                brain, line = used
                cause = f"this assignment does not allow importing from the built-in brain {brain}."
                raise UnplayableError(message(source, line, cause))

    def _play(self, terms: Terms) -> Played:
        """Stops soon after the first forfeit."""
        assignment, game = self.assignment, find_game(self.assignment.game)
        setup, seat = structs.replace(terms.setup, seed=assignment.seed), assignment.seat
        experiment = Experiment(game, setup, shipped_book(game), InPlacePool(game.name, 1))
        entry = Entry(self.path.name, self.path, among_others=self.among_others)
        (student,) = load_entries(experiment, [entry], seat, assignment.difficulty)
        if student.error:
            raise UnplayableError(student.error)
        seats = [(seat + place) % setup.seats for place in range(1, setup.seats)]
        opponents = list(map(experiment.enter, terms.opponents, seats))
        fixtures = experiment.fixtures([student.entrant, *opponents], terms.matches, seat)
        results = list(experiment.play(fixtures[:1]))
        while len(results) < len(fixtures) and not any(result.forfeits for result in results):
            results += experiment.play(fixtures[len(results) : len(results) + AT_A_TIME])
        return list(zip(fixtures, results, strict=False))

    def _judge(self, bar: Bar, played: Played, earlier: list[CheckResult]) -> CheckResult:
        """A forfeit misses the bar, or a brain could avoid every gull by crashing at once."""
        for fixture, result in played:
            if forfeit := result.forfeits.get(0):
                miss = CheckResult(bar.text, False, "an answer", f"it stopped at {forfeit.message}")
                if any(verdict.got == miss.got for verdict in earlier):
                    return structs.replace(miss, got=SAME_ERROR)
                return miss if forfeit.costly else self._with_replay(miss, fixture)
        figures = [_figure(bar.stat, result) for _, result in played]
        total, count = fsum(figures), len(figures)
        if bar.stat == WIN_RATE:
            expected = f"{ceil(round(bar.limit * count, 9))} or more wins"
            got = f"won {total:.0f} of {count}"
        else:
            expected = f"{bar.comparison} {bar.limit:g} {bar.stat} a match".replace("_", " ")
            places = 4 if abs(total / count - bar.limit) < 0.01 else 2  # a near miss must not read as a hit
            got = f"averaged {round(total / count, places):g}"
        if bar.is_cleared_by(total / count):
            return CheckResult(bar.text, True, got=f"It {got}.")
        worst = max(figures) if bar.comparison in ("at_most", "under") else min(figures)
        return self._with_replay(
            CheckResult(bar.text, False, expected, f"it {got}"), played[figures.index(worst)][0]
        )

    def _with_replay(self, miss: CheckResult, fixture: Fixture) -> CheckResult:
        if not self.with_replays:
            return miss
        result = structs.replace(fixture, record=True).run()
        tick = result.ticks if result.forfeits else 0
        return structs.replace(miss, replay=result.replay, tick=tick, seat=result.seats[0])


def _figure(stat: str, result: Result) -> float:
    if stat == WIN_RATE:
        return float(result.winner == 0)
    return result.scores[0] if stat == SCORE else result.stats[0].get(stat, 0.0)

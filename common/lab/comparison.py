"""Changed values against unchanged ones, for as many seeds as fit into a few seconds."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from common.errors import BrainError
from common.lab.experiment import Experiment
from common.lab.fixtures import Entrant, Fixture, Result
from common.lab.statistics import verdict
from common.lab.tally import Tally
from common.lab.workers.pool import Pool
from common.sim.config.param_book import shipped_book
from common.sim.game import AnyGame, Setup
from common.sim.player import Player
from common.user_code.source import Source, read_code, read_source

SEEDS = 100
ENOUGH_SEEDS = 10
SECONDS = 6.0
PATIENT_SECONDS = 20.0
"""It stops after `SECONDS` if it has played `ENOUGH_SEEDS` by then, and otherwise goes on until this."""


class Comparison:
    def __init__(
        self, game: AnyGame, setup: Setup[Any], pool: Pool, report: Callable[[float, int], None]
    ) -> None:
        """`report` is told the share that is done, and the matches played."""
        if not game.cast(setup):
            setup = structs.replace(setup, seats=2)
        self._experiment = Experiment(game, setup, shipped_book(game), pool)
        self._game, self._report = game, report

    def run(
        self, players: Sequence[Player], seat: int, baseline: Player, old_code: Source | None = None
    ) -> str:
        """The verdict with its figures, in one short line."""
        changed, unchanged = self._entrant(players[seat], seat), self._entrant(baseline, seat)
        rival = "the unchanged values"
        if old_code:
            unchanged = structs.replace(unchanged, source=old_code)
            if any(read_code(Path(file)) != text for file, text in old_code.texts.items()):
                rival = "the old code"
        if self._game.may_swap_seats(self._experiment.setup):
            return self._head_to_head(changed, unchanged, rival)
        round_the_table = [(seat + step) % len(players) for step in range(1, len(players))]
        rivals = [self._entrant(players[other], other) for other in round_the_table]
        return self._side_by_side(changed, unchanged, seat, rivals)

    def _head_to_head(self, changed: Entrant, unchanged: Entrant, rival: str) -> str:
        pairs = self._play(self._experiment.fixtures([changed, unchanged], 2 * SEEDS))
        tally = Tally([changed.name, unchanged.name], [result for pair in pairs for result in pair])
        wins, losses = tally.wins
        figures = f"won {wins} and lost {losses} of {tally.matches} against {rival}"
        return f"{tally.verdict.capitalize()}: {figures}."

    def _side_by_side(self, changed: Entrant, unchanged: Entrant, seat: int, rivals: list[Entrant]) -> str:
        runs = [
            self._experiment.fixtures([entrant, *rivals], SEEDS, seat) for entrant in (changed, unchanged)
        ]
        pairs = self._play([fixture for pair in zip(*runs, strict=True) for fixture in pair])
        leads = [(new.merit(0) > old.merit(0)) - (new.merit(0) < old.merit(0)) for new, old in pairs]
        new_wins, old_wins = (sum(result.winner == 0 for result in run) for run in zip(*pairs, strict=True))
        seeds = f"ahead on {leads.count(1)} and behind on {leads.count(-1)} of {len(pairs)} seeds"
        return f"{verdict(leads).capitalize()}: {seeds}; won {new_wins}, unchanged {old_wins}."

    def _entrant(self, player: Player, seat: int) -> Entrant:
        if player.is_human:
            return self._experiment.enter("casual", seat)
        source = None if player.brain in self._game.brains else read_source(player.brain)
        return Entrant(player.label, player, source)

    def _play(self, fixtures: Sequence[Fixture]) -> list[tuple[Result, Result]]:
        """The two matches of each seed, until the time is up."""
        results = self._experiment.play(fixtures)
        pairs, started = [], time.monotonic()
        for pair in zip(results, results, strict=True):
            if forfeits := [forfeit for result in pair for forfeit in result.forfeits.values()]:
                raise BrainError(forfeits[0].message)
            pairs.append(pair)
            seconds = time.monotonic() - started
            in_time = min(seconds / SECONDS, len(pairs) / ENOUGH_SEEDS)
            progress = max(len(pairs) / SEEDS, in_time, seconds / PATIENT_SECONDS)
            if progress >= 1:
                break
            self._report(progress, 2 * len(pairs))
        return pairs

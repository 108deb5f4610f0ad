"""The Tune panel's question, "did my change help?", answered in the background while the game goes on."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from common.errors import InputError, printable
from common.lab.experiment import Experiment
from common.lab.jobs import Entrant, Result
from common.lab.own_brains import read_source
from common.lab.pool import Pool, cores
from common.lab.statistics import verdict
from common.lab.tally import Tally
from common.sim.game import AnyGame, Setup
from common.sim.param_book import shipped_book
from common.sim.players import Player

SEEDS = 100
ENOUGH_SEEDS = 10
SECONDS = 6.0
PATIENT_SECONDS = 20.0
"""It stops after `SECONDS` if it has played `ENOUGH_SEEDS` by then, and otherwise goes on until this."""
MAX_SUMMARY = 90


class Trial:
    """Measures `players[seat]` against `baseline`, the same seat with unchanged values. It never blocks."""

    def __init__(
        self, game: AnyGame, setup: Setup[Any], players: Sequence[Player], seat: int, baseline: Player
    ) -> None:
        self.progress = 0.0
        self.done = False
        self.summary = "Starting…"
        self._game, self._players, self._seat, self._baseline = game, list(players), seat, baseline
        self._setup = structs.replace(setup, seats=2)
        self._pool = Pool(game.name, max(cores() - 1, 1))  # one core is left to the window
        self._cancelled = False
        threading.Thread(target=self._run, name="trial", daemon=True).start()

    def cancel(self) -> None:
        if not self.done:
            self._cancelled = self.done = True
            self.summary = "Cancelled."
            threading.Thread(target=self._pool.close, name="trial's end").start()

    def _run(self) -> None:
        try:
            with self._pool:
                summary = self._measure(
                    Experiment(self._game, self._setup, shipped_book(self._game), self._pool)
                )
        except Exception as error:  # no one else is there to catch it, and the panel must not wait for ever
            summary = str(error) if isinstance(error, InputError) else f"The trial failed: {error!r}"
        if not self._cancelled:
            self.summary = printable(summary.partition("\n")[0], MAX_SUMMARY - 1)
            self.progress, self.done = 1.0, True

    def _measure(self, experiment: Experiment) -> str:
        changed, unchanged = (
            self._entrant(experiment, player, self._seat)
            for player in (self._players[self._seat], self._baseline)
        )
        if self._game.seats_alike:
            return self._head_to_head(experiment, changed, unchanged)
        rival = self._entrant(experiment, self._players[1 - self._seat], 1 - self._seat)
        runs = [experiment.fixtures([entrant, rival], SEEDS, self._seat) for entrant in (changed, unchanged)]
        fixtures = [fixture for pair in zip(*runs, strict=True) for fixture in pair]
        pairs = self._pairs_in_time(experiment.play(fixtures))
        leads = [(new.merit(0) > old.merit(0)) - (new.merit(0) < old.merit(0)) for new, old in pairs]
        new_wins, old_wins = (sum(result.winner == 0 for result in run) for run in zip(*pairs, strict=True))
        seeds = f"ahead on {leads.count(1)} and behind on {leads.count(-1)} of {len(pairs)} seeds"
        return f"{verdict(leads).capitalize()}: {seeds}; won {new_wins}, unchanged {old_wins}."

    def _head_to_head(self, experiment: Experiment, changed: Entrant, unchanged: Entrant) -> str:
        pairs = self._pairs_in_time(experiment.play(experiment.fixtures([changed, unchanged], 2 * SEEDS)))
        tally = Tally([changed.name, unchanged.name], [result for pair in pairs for result in pair])
        wins, losses = tally.wins
        figures = f"won {wins} and lost {losses} of {tally.matches} against the unchanged values"
        return f"{tally.verdict.capitalize()}: {figures}."

    def _entrant(self, experiment: Experiment, player: Player, seat: int) -> Entrant:
        if player.is_human:
            return experiment.enter("casual", seat)
        source = None if player.brain in self._game.brains else read_source(player.brain)
        return Entrant(player.label, player, source)

    def _pairs_in_time(self, results: Iterator[Result]) -> list[tuple[Result, Result]]:
        """The two matches of each seed."""
        pairs, started = [], time.monotonic()
        for pair in zip(results, results, strict=True):
            if forfeits := [forfeit for result in pair for forfeit in result.forfeits.values()]:
                raise InputError(re.sub(r"^.*?[/\\](?=[^/\\]*\.py)", "", forfeits[0].message))  # no folders
            pairs.append(pair)
            seconds = time.monotonic() - started
            in_time = min(seconds / SECONDS, len(pairs) / ENOUGH_SEEDS)
            self.progress = min(max(len(pairs) / SEEDS, in_time, seconds / PATIENT_SECONDS), 1.0)
            if self.progress == 1 or self._cancelled:
                break
            self.summary = f"{2 * len(pairs)} matches played…"
        return pairs

"""The Tune panel's question, "did my change help?", answered in the background while the game goes on."""

import re
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from common.errors import BrainError, InputError, printable
from common.sim.game import AnyGame, Setup
from common.sim.player import Player

if TYPE_CHECKING:
    from common.lab.workers.pool import Pool
    from common.user_code.source import Source

MAX_SUMMARY = 90
FOLDERS = re.compile(r"^.*?[/\\](?=[^/\\]*\.py)")


class Trial:
    """Measures `players[seat]` against `baseline`, the same seat with unchanged values. It never blocks."""

    def __init__(
        self,
        game: AnyGame,
        setup: Setup[Any],
        players: Sequence[Player],
        seat: int,
        baseline: Player,
        old_code: "Source | None" = None,
    ) -> None:
        """With `old_code`, that is what the baseline runs, whatever its file holds now."""
        self._old_code = old_code
        self.progress = 0.0
        self.done = False
        self._summary = "Starting…"
        self._cancelled = False
        self._pool: Pool | None = None
        threading.Thread(
            target=self._run, args=[game, setup, list(players), seat, baseline], daemon=True
        ).start()

    @property
    def summary(self) -> str:
        return "Cancelled." if self._cancelled else printable(self._summary, MAX_SUMMARY - 1)

    def cancel(self) -> None:
        if not self.done:
            self._cancelled = self.done = True
            if self._pool:
                threading.Thread(target=self._pool.close).start()

    def _run(
        self, game: AnyGame, setup: Setup[Any], players: list[Player], seat: int, baseline: Player
    ) -> None:
        # Imported here, since that alone would cost the window two frames.
        from common.lab.comparison import Comparison
        from common.lab.workers.pool import Pool, cores

        self._pool = Pool(game.name, max(cores() - 1, 1))  # one core is left to the window
        try:
            with self._pool as pool:
                if not self._cancelled:
                    comparison = Comparison(game, setup, pool, self._report)
                    self._summary = comparison.run(players, seat, baseline, self._old_code)
        except (InputError, BrainError) as error:
            self._summary = FOLDERS.sub("", str(error).partition("\n")[0])
        except Exception as error:  # no one else is there to catch it, and the panel must not wait for ever
            self._summary = f"The trial failed: {error!r}"
        self.progress, self.done = 1.0, True

    def _report(self, progress: float, matches: int) -> None:
        self.progress, self._summary = progress, f"{matches} matches played…"

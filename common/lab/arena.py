"""Many matches between the same players, to tell skill from luck."""

import time
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from common.files.home import unused_path
from common.files.output import writing
from common.lab.experiment import Experiment, check_size
from common.lab.tally import Tally
from common.sim.config.players import fill_seats
from common.sim.replays.replay_file import save_replay


def run_arena(
    experiment: Experiment, players: Sequence[str], matches: int, record: Path | None = None
) -> Tally:
    """After Ctrl+C, gives the matches played so far. With `record`, saves each one in that folder."""
    check_size(matches)
    players = fill_seats(players, experiment.setup)
    entrants = [experiment.enter(typed, seat) for seat, typed in enumerate(players)]
    fixtures = experiment.fixtures(entrants, matches)
    if record:
        fixtures = [structs.replace(fixture, record=True) for fixture in fixtures]
    tally = Tally([entrant.name for entrant in entrants])
    results = experiment.play(fixtures)
    started = time.perf_counter()
    try:
        for number, result in enumerate(results, 1):
            if record and result.replay:
                path = record / f"{experiment.game.name}-{number:04}-seed-{result.seed}.replay"
                with writing(path):
                    save_replay(unused_path(path), result.replay)
            tally.results.append(structs.replace(result, replay=None))
    except KeyboardInterrupt:
        tally.interrupted = True
    tally.seconds = time.perf_counter() - started
    return tally

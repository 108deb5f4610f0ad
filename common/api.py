"""Glassbox Arcade for notebooks and scripts. Games, players and rules are written as on the command line.

from common import api
api.arena("pong", "hard,spring=0.2", "hard", matches=200)
"""

import operator
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from importlib.util import find_spec
from os import PathLike
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from msgspec import structs

from common.errors import BrainError, InputError, printable
from common.files.home import expand_home
from common.files.output import writing
from common.lab.arena import run_arena
from common.lab.experiment import Experiment, seat_of
from common.lab.sweep import Sweep, run_sweep
from common.lab.tally import Tally
from common.lab.workers.pool_choice import open_pool
from common.sim.brain import AnyBrain
from common.sim.codec import decode, encode
from common.sim.config.param_book import shipped_book
from common.sim.config.players import PlayerSpec, fill_seats
from common.sim.config.setups import make_setup
from common.sim.explain.decisions import Decision, decisions_of
from common.sim.explain.mishaps import Mishap, mishaps_of
from common.sim.game import AnyGame, Setup
from common.sim.games import find_game
from common.sim.replay import Replay
from common.sim.replays import replay_file
from common.sim.replays.damage import blaming_damage
from common.sim.replays.named_brain import files_played_by
from common.sim.replays.playback import Playback
from common.user_code.notebook import source_of
from common.user_code.source import read_source

if TYPE_CHECKING:
    from common.learning.all_learners import ParallelGameEnv
    from common.learning.one_learner import GameEnv

__all__ = [
    "BrainError",
    "InputError",
    "arena",
    "env",
    "explain",
    "load_replay",
    "mishaps",
    "parallel_env",
    "play",
    "save_replay",
    "states",
    "sweep",
]

File: TypeAlias = str | PathLike[str]
Player: TypeAlias = File | Callable[..., object]
"""As on the command line, or else a function `decide` or a `Brain` class."""
Rules: TypeAlias = Mapping[str, Any] | File | None


def play(game: str, *players: Player, seed: int = 0, level: int | None = None, rules: Rules = None) -> Replay:
    """One match, as a recording whose `outcome` has the winner's seat and the scores."""
    with _experiment(game, len(players), seed, level, rules, jobs=1) as experiment:
        everyone = fill_seats(list(map(experiment.typed, players)), experiment.setup)
        entrants = [experiment.enter(typed, seat) for seat, typed in enumerate(everyone)]
        (result,) = experiment.play([structs.replace(experiment.fixtures(entrants, 1)[0], record=True)])
    if result.forfeits:
        raise BrainError("\n".join(forfeit.message for forfeit in result.forfeits.values()))
    assert result.replay
    return result.replay


def arena(
    game: str,
    *players: Player,
    matches: int = 100,
    seed: int = 0,
    level: int | None = None,
    rules: Rules = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Tally:
    """The matches of `glassbox arena`."""
    with _experiment(game, len(players), seed, level, rules, jobs, scheduler) as experiment:
        return run_arena(experiment, list(map(experiment.typed, players)), _whole("matches", matches))


def sweep(
    game: str,
    player: Player,
    *ranges: str,
    vs: Player,
    seat: str | None = None,
    matches: int = 100,
    seed: int = 0,
    level: int | None = None,
    rules: Rules = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Sweep:
    """The matches of `glassbox sweep`. A range is written "spring=0.02:0.12:6"."""
    with _experiment(game, 2, seed, level, rules, jobs, scheduler) as experiment:
        mine, rival = experiment.typed(player), experiment.typed(vs)
        index = seat_of(experiment.game, mine, rival, seat, usual=0)
        return run_sweep(experiment, mine, ranges, rival, _whole("matches", matches), index)


def env(
    game: str,
    opponent: Player = "medium",
    level: int | None = None,
    rules: Rules = None,
    *,
    difficulty: str = "medium",
    record: bool = False,
) -> "GameEnv":
    """A Gymnasium environment, one step to a decision tick. The learner has the limits of `difficulty`."""
    _need("gymnasium")
    from common.learning.episodes import Episodes
    from common.learning.one_learner import GameEnv

    found = find_game(game)
    return GameEnv(Episodes(found, _setup(found, 2, 0, level, rules), difficulty, opponent or "", record))


def parallel_env(
    game: str,
    level: int | None = None,
    rules: Rules = None,
    *,
    seats: int = 2,
    difficulty: str = "medium",
    record: bool = False,
) -> "ParallelGameEnv":
    """A PettingZoo parallel environment, one agent to a seat."""
    _need("pettingzoo")
    from common.learning.all_learners import ParallelGameEnv
    from common.learning.episodes import Episodes

    found = find_game(game)
    setup = _setup(found, _whole("seats", seats), 0, level, rules)
    return ParallelGameEnv(Episodes(found, setup, difficulty, opponent=None, record=record), found.name)


def _need(package: str) -> None:
    if not find_spec(package):
        raise InputError(f"this needs {package}. In Glassbox Arcade's folder, run: pip install '.[learn]'")


def load_replay(path: File) -> Replay:
    """A replay is data only: loading one runs no code."""
    return replay_file.load_replay(Path(expand_home(path)))


def save_replay(path: File, replay: Replay) -> None:
    with writing(Path(path)):
        replay_file.save_replay(Path(expand_home(path)), replay)


def states(replay: Replay, every: int = 1) -> Iterator[tuple[int, Any]]:
    """The tick and a copy of the game's state: at the start, every so many ticks, and at the end."""
    if (every := _whole("every", every)) < 1:
        raise InputError(f"every is a number of ticks from 1, not {every}.")
    playback = Playback(replay)
    while True:
        if playback.tick % every == 0 or playback.at_end:
            yield playback.tick, decode(encode(playback.state), playback.rules.state_type)
        if playback.at_end:
            return
        playback.step()


def explain(replay: Replay, seat: int, brain: Player | None = None) -> list[Decision[Any]]:
    """Each decision of a seat, with its `tick`, `commands` and `why`, as the X-ray shows them.

    A replay never runs a file that it names, so to explain your own brain, pass it as `brain`.
    """
    seats = len(replay.players)
    if not 0 <= (seat := _whole("seat", seat)) < seats:
        raise InputError(f"this replay has seats 0 to {seats - 1}, so there is no seat {seat}.")
    later = [change.player for change in replay.changes if change.seat == seat]
    with _own_brains(replay, brain) as own_brains, blaming_damage(replay):
        for player in (replay.players[seat], *later):
            if PlayerSpec(player.brain).is_code and player.brain not in own_brains:
                name = PurePath(player.brain).name
                raise InputError(f"seat {seat} was played by your own {name}. To run it, pass it as brain=.")
        return list(decisions_of(replay, seat, own_brains))


def mishaps(replay: Replay, brain: Player | None = None) -> list[Mishap]:
    """Each hit, lost point, lost hex or breach, with its `tick`, `event` and `cause`."""
    with _own_brains(replay, brain) as own_brains, blaming_damage(replay):
        return mishaps_of(replay, own_brains)


@contextmanager
def _own_brains(replay: Replay, brain: Player | None) -> Iterator[dict[str, AnyBrain]]:
    if brain is None:
        yield {}
        return
    from common.user_code.minds import brain_from

    source = source_of(brain) if callable(brain) else read_source(str(expand_home(brain)))
    recorded = files_played_by(replay, Path(f"{source.name}.py" if callable(brain) else brain))
    with closing(brain_from(source, replay.game)) as loaded:
        yield dict.fromkeys(recorded, loaded)


@contextmanager
def _experiment(
    name: str,
    seats: int,
    seed: int,
    level: int | None,
    rules: Rules,
    jobs: int | None,
    scheduler: str | None = None,
) -> Iterator[Experiment]:
    game = find_game(name)
    setup = _setup(game, seats, seed, level, rules)
    with open_pool(game.name, None if jobs is None else _whole("jobs", jobs), scheduler) as pool:
        experiment = Experiment(game, setup, shipped_book(game), pool)
        yield experiment
    if hint := experiment.hint():
        print(printable(hint), file=sys.stderr)


def _setup(game: AnyGame, seats: int, seed: int, level: int | None, rules: Rules) -> Setup[Any]:
    seed, level = _whole("seed", seed), None if level is None else _whole("level", level)
    if isinstance(rules, str | PathLike):
        return make_setup(game, seed, seats, level, rules_file=Path(expand_home(rules)))
    if rules is None or isinstance(rules, Mapping):
        return make_setup(game, seed, seats, level, rules)
    raise InputError('rules is a dict, as in {"points": 3}, or the path of a rules file.')


def _whole(name: str, number: SupportsIndex) -> int:
    """A plain int, from numpy's too."""
    try:
        return operator.index(number)
    except TypeError:
        raise InputError(f"{name} must be a whole number, not {number!r:.60}.") from None

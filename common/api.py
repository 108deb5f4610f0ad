"""Glassbox Arcade for notebooks and scripts. Games, players and rules are written as on the command line.

from common import api
api.arena("pong", "hard,spring=0.2", "hard", matches=200)
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from msgspec import structs

from common.errors import BrainError, InputError
from common.lab.arena import run_arena
from common.lab.experiment import Experiment, seat_against
from common.lab.output import writing
from common.lab.pool import open_pool
from common.lab.sweep import Sweep, run_sweep
from common.lab.tally import Tally
from common.sim import replay_file
from common.sim.codec import decode, encode
from common.sim.games import find_game
from common.sim.param_book import load_book
from common.sim.playback import Playback
from common.sim.players import parse_player
from common.sim.replay import Replay
from common.sim.setups import make_setup

__all__ = ["BrainError", "InputError", "arena", "load_replay", "play", "save_replay", "states", "sweep"]

Rules: TypeAlias = Mapping[str, Any] | None
File: TypeAlias = str | PathLike[str]


def play(game: str, *players: str, seed: int = 0, level: int | None = None, rules: Rules = None) -> Replay:
    """One match, as a recording whose `outcome` has the winner's seat and the scores."""
    with _experiment(game, len(players), seed, level, rules, jobs=1) as experiment:
        entrants = [experiment.enter(typed, seat) for seat, typed in enumerate(players)]
        (result,) = experiment.play([structs.replace(experiment.fixtures(entrants, 1)[0], record=True)])
    if result.forfeits:
        raise BrainError("\n".join(forfeit.message for forfeit in result.forfeits.values()))
    assert result.replay
    return result.replay


def arena(
    game: str,
    *players: str,
    matches: int = 100,
    seed: int = 0,
    level: int | None = None,
    rules: Rules = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Tally:
    """The matches of `glassbox arena`."""
    with _experiment(game, len(players), seed, level, rules, jobs, scheduler) as experiment:
        return run_arena(experiment, players, matches)


def sweep(
    game: str,
    player: str,
    *ranges: str,
    vs: str,
    matches: int = 100,
    seed: int = 0,
    level: int | None = None,
    rules: Rules = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Sweep:
    """The matches of `glassbox sweep`. A range is written "spring=0.02:0.12:6"."""
    with _experiment(game, 2, seed, level, rules, jobs, scheduler) as experiment:
        seat = seat_against(experiment.game, parse_player(player), parse_player(vs), usual=0)
        return run_sweep(experiment, player, ranges, vs, matches, seat)


def load_replay(path: File) -> Replay:
    """A replay is data only: loading one runs no code."""
    return replay_file.load_replay(Path(path).expanduser())


def save_replay(path: File, replay: Replay) -> None:
    with writing(Path(path)):
        replay_file.save_replay(Path(path).expanduser(), replay)


def states(replay: Replay, every: int = 1) -> Iterator[tuple[int, Any]]:
    """The tick and a copy of the game's state: at the start, every so many ticks, and at the end."""
    if every < 1:
        raise InputError(f"every is a number of ticks from 1, not {every}.")
    playback = Playback(replay)
    while True:
        if playback.tick % every == 0 or playback.at_end:
            yield playback.tick, decode(encode(playback.state), playback.rules.state_type)
        if playback.at_end:
            return
        playback.step()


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
    setup, book = make_setup(game, seed, seats, level, rules), load_book(game)
    with open_pool(game.name, jobs, scheduler) as pool:
        yield Experiment(game, setup, book, pool)

"""Tells a replay that holds something impossible from a fault in the program that plays it.

Checksums catch a file that was damaged on disk. What gets past them is only looked for once code has failed
on a replay: the file is blamed if there is proof against it, and otherwise the failure stays what it is.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import DecodeError, ValidationError, convert, structs

from common.errors import BrainError, DamagedReplayError, InputError, printable
from common.sim.brain import params_of
from common.sim.codec import decode
from common.sim.config.checking import check
from common.sim.game import AnyGame, Setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.params import Params, declared
from common.sim.replay import Change, Replay
from common.sim.seat import limits_of


@contextmanager
def blaming_damage(replay: Replay) -> Iterator[None]:
    """Goes around code that runs on a replay's content."""
    try:
        yield
    except (InputError, BrainError):
        raise
    except Exception as error:
        refuse_if_damaged(replay, error)
        raise


def refuse_if_damaged(replay: Replay, error: Exception) -> None:
    """Returns only if the replay is sound, so that `error` is the program's own fault."""
    game = find_game(replay.game)
    setup = setup_of(game, replay)
    try:
        _check_values(game, setup, replay)
        states = {frame.tick: decode(frame.state, game.rules.state_type) for frame in replay.keyframes}
    except (InputError, DecodeError, UnicodeError, zlib.error) as fault:
        raise _damaged(fault) from error
    if (tick := _first_unreachable(game, setup, replay, states)) is not None:
        raise DamagedReplayError(
            f"This replay cannot be shown. At tick {tick} it holds a state that today's rules do not "
            f"arrive at, and the program failed with {printable(repr(error), 200)}."
        ) from error


def setup_of(game: AnyGame, replay: Replay) -> Setup[Any]:
    try:
        return structs.replace(replay.setup, options=convert(replay.setup.options, game.options))
    except ValidationError as fault:
        raise _damaged(fault) from fault


def _damaged(fault: Exception) -> DamagedReplayError:
    return DamagedReplayError(f"This replay is damaged: {printable(str(fault), 200).rstrip('.')}.")


def _check_values(game: AnyGame, setup: Setup[Any], replay: Replay) -> None:
    _check_ranges(setup.options)
    seated = [*enumerate(replay.players), *((change.seat, change.player) for change in replay.changes)]
    seated += [(seat, saved.player) for frame in replay.keyframes for seat, saved in enumerate(frame.seats)]
    for seat, player in seated:
        _check_ranges(limits_of(game.roles[seat], player))
        if player.brain in game.brains:
            with suppress(ValidationError):  # such a brain is never run
                _check_ranges(convert(player.params, params_of(game.brain(player.brain))))


def _check_ranges(values: object) -> None:
    if isinstance(values, dict):
        for entry in values.values():
            _check_ranges(entry)
    elif isinstance(values, Params):
        fields = declared(type(values))
        for name, value in structs.asdict(values).items():
            if name in fields:
                check(fields[name], value)
            else:
                _check_ranges(value)


def _first_unreachable(
    game: AnyGame, setup: Setup[Any], replay: Replay, states: dict[int, Any]
) -> int | None:
    """Plays the commands from the set-up. The rules check every command, so a failure here is their own."""
    rules, state = game.rules, Match(game, setup, replay.players).state
    for tick in range(replay.ticks + 1):
        if tick in states and states[tick] != state:
            return tick
        for entry in replay.entries_at(tick):
            if isinstance(entry, Change):
                rules.limit(state, entry.seat, limits_of(game.roles[entry.seat], entry.player))
                continue
            try:
                command = decode(entry.command, rules.command_type)
            except DecodeError:
                continue
            rules.obey(state, entry.seat, command)
        rules.step(state)
    return None

"""Brings a replay of format 1 up to date, as plain data, before today's types read it.

A game whose stored data has changed shape has a module `GAME/migrations.py` with these functions:

    upgrade_setup(setup)         -> setup    its options are a plain table
    upgrade_state(state, setup)  -> state    a keyframe's state as a plain table, and the upgraded set-up
    link_states(state, following)            optional: changes a state, given that of the next keyframe

A field that was only added, with a default that suits old matches, needs neither.
"""

import zlib
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from msgspec import DecodeError, structs

from common.errors import DamagedReplayError
from common.sim.codec import decode, encode
from common.sim.config.param_book import shipped_book
from common.sim.game import PLAIN
from common.sim.games import find_game
from common.sim.player import Player
from common.sim.replay import Change, Keyframe, LogEntry, Replay

WRONG_SHAPE = (ValueError, LookupError, TypeError, AttributeError, zlib.error)


def with_level_renumbered(replay: Replay) -> Replay:
    """In format 1, a game with a plain match had no other, and called it level 1."""
    if find_game(replay.game).plain_match and replay.setup.level == 1:
        return structs.replace(replay, setup=structs.replace(replay.setup, level=PLAIN))
    return replay


def migrated(replay: Replay) -> Replay:
    return _with_todays_commands(_with_todays_values(_in_todays_shape(replay)))


def _with_todays_commands(replay: Replay) -> Replay:
    """Commands are compared as bytes, so one that has gained a field must be written out with it."""
    command_type = find_game(replay.game).rules.command_type

    def rewritten(entry: LogEntry) -> LogEntry:
        if isinstance(entry, Change):
            return entry
        try:
            return structs.replace(entry, command=encode(decode(entry.command, command_type)))
        except (DecodeError, UnicodeError):  # playback passes over a command that today's rules lack
            return entry

    return structs.replace(replay, log=[rewritten(entry) for entry in replay.log])


def _with_todays_values(replay: Replay) -> Replay:
    """A parameter that a built-in brain has gained since gets its shipped value."""
    book = shipped_book(find_game(replay.game))

    def filled(player: Player) -> Player:
        shipped = book.get(player.brain, {}).get(player.difficulty, {})
        return structs.replace(player, params=shipped | player.params)

    def filled_keyframe(keyframe: Keyframe) -> Keyframe:
        seats = [structs.replace(seat, player=filled(seat.player)) for seat in keyframe.seats]
        return structs.replace(keyframe, seats=seats)

    return structs.replace(
        replay,
        players=[filled(player) for player in replay.players],
        log=[
            structs.replace(entry, player=filled(entry.player)) if isinstance(entry, Change) else entry
            for entry in replay.log
        ],
        keyframes=[filled_keyframe(keyframe) for keyframe in replay.keyframes],
    )


def _in_todays_shape(replay: Replay) -> Replay:
    module = f"{replay.game}.migrations"
    if find_spec(module) is None:
        return replay
    game = import_module(module)
    try:
        setup = game.upgrade_setup(replay.setup)
        states = (game.upgrade_state(decode(keyframe.state, Any), setup) for keyframe in replay.keyframes)
        if hasattr(game, "link_states"):
            states = _linked(states, game.link_states)
        keyframes = [
            structs.replace(keyframe, packed_state=zlib.compress(encode(state), 1))
            for keyframe, state in zip(replay.keyframes, states, strict=True)
        ]
    except WRONG_SHAPE as error:
        raise DamagedReplayError(
            f"This replay is damaged: no release stored such a match ({error!r})."
        ) from error
    return structs.replace(replay, setup=setup, keyframes=keyframes)


def _linked(states: Iterator[Any], link: Callable[[Any, Any], None]) -> Generator[Any, None, None]:
    state = next(states)
    for following in states:
        link(state, following)
        yield state
        state = following
    yield state

"""The `.replay` file: a header, then compressed chunks that are only ever appended.

The header counts the bytes that are complete, and is updated after each chunk. So a crash leaves the match
up to the last chunk, and a file that was cut short afterwards is recognised as such.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw, Struct, to_builtins

from common.errors import InputError, printable
from common.files.home import write_atomically
from common.sim.codec import decode, encode
from common.sim.game import MAX_TICKS, Outcome
from common.sim.games import GAME_NAMES, find_game
from common.sim.replay import LONGEST_KEYFRAME_GAP, Keyframe, LogEntry, Moment, Replay
from common.sim.replays.migration import migrated, with_level_renumbered

MAGIC = b"GLASSBOX REPLAY\n"
FORMAT = 2
# Magic, format, complete bytes, then ticks and winner, so that a list of replays need not read them whole.
HEADER = struct.Struct(f"<{len(MAGIC)}sHQIb")
LENGTH = struct.Struct("<I")
UNFINISHED, DRAW = -2, -1

MAX_FILE_BYTES = 64_000_000
MAX_UNPACKED_BYTES = 96_000_000


class Chunk(Struct):
    """What has been added to a replay since the chunk before."""

    ticks: int
    outcome: Outcome | None
    practice: str
    log: list[LogEntry]
    keyframes: list[Keyframe]
    decisions: list[Moment]
    marks: list[Moment]


class ReplayWriter:
    """Saves a replay while it grows. Each `flush` costs only as much as is new."""

    def __init__(self, path: Path, replay: Replay) -> None:
        self.path, self.replay = path, replay
        self._size = 0
        self._counts = [0, 0, 0, 0]
        self._status: object = None

    def flush(self) -> None:
        replay = self.replay
        lists: list[list[Any]] = [replay.log, replay.keyframes, replay.decisions, replay.marks]
        counts, status = [len(items) for items in lists], (replay.ticks, replay.outcome, replay.practice)
        if self._size == 0 or not self.path.exists():
            start = Replay(replay.game, replay.setup, replay.players, staged=replay.staged)
            content = _pack(start) + _pack(Chunk(*status, *lists))
            write_atomically(self.path, self._header(HEADER.size + len(content)) + content)
            self._size = HEADER.size + len(content)
        elif (counts, status) != (self._counts, self._status):
            new = [items[count:] for items, count in zip(lists, self._counts, strict=True)]
            self._append(_pack(Chunk(*status, *new)))
        self._counts, self._status = counts, status

    def _append(self, content: bytes) -> None:
        with self.path.open("r+b") as file:
            file.seek(self._size)
            file.write(content)
            file.flush()
            file.seek(0)
            file.write(self._header(self._size + len(content)))
        self._size += len(content)

    def _header(self, size: int) -> bytes:
        return HEADER.pack(MAGIC, FORMAT, size, *_summary(self.replay))


def _summary(replay: Replay) -> tuple[int, int]:
    """The length and the winner, as the header holds them."""
    if replay.outcome is None:
        return replay.ticks, UNFINISHED
    return replay.ticks, DRAW if replay.outcome.winner is None else replay.outcome.winner


def save_replay(path: Path, replay: Replay) -> None:
    ReplayWriter(path, replay).flush()


def load_replay(path: Path, summary_only: bool = False) -> Replay:
    """With `summary_only`, just the game, set-up, players, length and winner."""
    try:
        with path.open("rb") as file:
            version, size, ticks, winner = _read_header(path, file.read(HEADER.size), path.stat().st_size)
            content = file.read(min(size - HEADER.size, 65536) if summary_only else size - HEADER.size)
        chunks = _unpack(content)
        replay: Replay = decode(next(chunks, b""), Replay)
        if version < FORMAT and replay.game in GAME_NAMES:
            replay = with_level_renumbered(replay)
        _check_cast(replay)
        if not UNFINISHED <= winner < len(replay.players):
            raise ValueError("its header names a winner who did not play")
        if summary_only:
            replay.ticks = ticks
            replay.outcome = None if winner == UNFINISHED else Outcome(None if winner == DRAW else winner, ())
            return replay
        for packed in chunks:
            _extend(replay, decode(packed, Chunk))
        _check_story(replay)
        if (ticks, winner) != _summary(replay):
            raise ValueError("its header does not agree with its match")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (DecodeError, ValueError, RecursionError, zlib.error, struct.error) as error:
        raise InputError(f"{path} is damaged: {printable(str(error), 200)}.") from error
    return replay if version == FORMAT else migrated(replay)


def _read_header(path: Path, header: bytes, file_size: int) -> tuple[int, int, int, int]:
    if not header or not MAGIC.startswith(header[: len(MAGIC)]):
        raise InputError(f"{path} is not a Glassbox replay.")
    if len(header) < HEADER.size:
        raise InputError(f"{path} is cut short. Copy it again from where it was recorded.")
    _, version, size, ticks, winner = HEADER.unpack(header)
    if version > FORMAT:
        raise InputError(f"{path} is from a newer Glassbox Arcade (format {version}). Upgrade to watch it.")
    if max(size, file_size) > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB for a replay.")
    if not HEADER.size < size <= file_size:
        raise InputError(f"{path} is cut short: {file_size} of {size} bytes. Copy it again.")
    if version < 1 or ticks > MAX_TICKS:
        raise ValueError("its header is impossible")
    return version, size, ticks, winner


def _pack(value: Struct) -> bytes:
    try:
        content = encode(value)
    except UnicodeEncodeError:  # the path of a brain need not be UTF-8
        content = encode(_in_utf_8(to_builtins(value, builtin_types=[bytes, Raw])))
    packed = zlib.compress(content, 1)
    return LENGTH.pack(len(packed)) + packed


def _in_utf_8(value: object) -> object:
    if isinstance(value, dict):
        return {key: _in_utf_8(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_in_utf_8(item) for item in value]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _unpack(content: bytes) -> Iterator[bytes]:
    position, room = 0, MAX_UNPACKED_BYTES
    while position < len(content):
        (length,) = LENGTH.unpack_from(content, position)
        position += LENGTH.size + length
        unpacker = zlib.decompressobj()
        chunk = unpacker.decompress(content[position - length : position], room + 1)
        room -= len(chunk)
        if room < 0:
            raise ValueError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
        if not unpacker.eof:
            raise ValueError("a chunk is incomplete")
        yield chunk


def _extend(replay: Replay, chunk: Chunk) -> None:
    replay.ticks, replay.outcome, replay.practice = chunk.ticks, chunk.outcome, chunk.practice
    replay.log += chunk.log
    replay.keyframes += chunk.keyframes
    replay.decisions += chunk.decisions
    replay.marks += chunk.marks


def _check_cast(replay: Replay) -> None:
    if replay.game not in GAME_NAMES:
        raise ValueError(f"it names an unknown game, '{replay.game}'")
    game = find_game(replay.game)
    if not 2 <= len(replay.players) == replay.setup.seats <= len(game.roles):
        raise ValueError("it has the wrong number of players")
    if replay.setup.level not in game.level_numbers:
        raise ValueError("it names an unknown level")


def _check_story(replay: Replay) -> None:
    seats = range(len(replay.players))
    if not 0 <= replay.ticks <= MAX_TICKS:
        raise ValueError("it is longer than the limit of six hours")
    ticks = [*(keyframe.tick for keyframe in replay.keyframes), replay.ticks]
    if not replay.keyframes or ticks[0] != 0 or any(b - a > LONGEST_KEYFRAME_GAP for a, b in pairwise(ticks)):
        raise ValueError("a keyframe is missing")
    if any(len(keyframe.seats) != len(seats) for keyframe in replay.keyframes):
        raise ValueError("a keyframe has the wrong number of players")
    for moments in (replay.log, replay.keyframes, replay.decisions, replay.marks):
        if any(a > b for a, b in pairwise([0, *(moment.tick for moment in moments), replay.ticks])):
            raise ValueError("its ticks are out of order")
    named = {moment.seat for moments in (replay.log, replay.decisions, replay.marks) for moment in moments}
    if not named | {replay.outcome.winner if replay.outcome else None} <= {None, *seats}:
        raise ValueError("it names a seat that does not exist")
    if replay.outcome and len(replay.outcome.scores) != len(seats):
        raise ValueError("its result has the wrong number of scores")

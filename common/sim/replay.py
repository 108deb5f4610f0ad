"""The recording of a match. It is data only, and holds every command, so watching it runs no brain."""

import zlib
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import Any, TypeAlias

from msgspec import Struct, structs

from common.sim.game import Outcome, Setup
from common.sim.player import Player
from common.sim.seat import SeatSnapshot

KEYFRAME_TICKS = 120
LONGEST_KEYFRAME_GAP = 1200
MAX_STATE_BYTES = 16_000_000

by_tick = attrgetter("tick")


class Order(Struct, frozen=True, array_like=True, tag=0, gc=False):
    tick: int
    seat: int
    command: bytes
    decided: bool
    """True if a brain gave it. Those follow the tick's decisions; all other entries come before them."""


class Change(Struct, frozen=True, array_like=True, tag=1):
    tick: int
    seat: int
    player: Player


LogEntry: TypeAlias = Order | Change


class Moment(Struct, frozen=True, array_like=True, gc=False):
    """A decision, or an event that the timeline marks."""

    tick: int
    seat: int | None
    kind: str = "decision"


class Keyframe(Struct, frozen=True):
    """The match as a tick begins, before any of that tick's entries."""

    tick: int
    packed_state: bytes
    seats: list[SeatSnapshot]

    @property
    def state(self) -> bytes:
        return zlib.decompressobj().decompress(self.packed_state, MAX_STATE_BYTES)


class Replay(Struct):
    game: str
    setup: Setup[Any]
    """The options are a plain table here, so that a replay outlives changes to their class."""
    players: list[Player]
    """As at the start."""
    ticks: int = 0
    outcome: Outcome | None = None
    practice: str = ""
    """Why this match sets no record, if it does not."""
    log: list[LogEntry] = []
    keyframes: list[Keyframe] = []
    decisions: list[Moment] = []
    marks: list[Moment] = []
    staged: bool = False
    """A check arranged its first state, which therefore does not follow from the set-up."""

    def __repr__(self) -> str:
        who = " against ".join(player.label for player in self.players)
        end = f"scores {self.outcome.scores}" if self.outcome else "unfinished"
        return f"<{self.game}, seed {self.setup.seed}: {who}, {self.ticks} ticks, {end}>"

    @property
    def changes(self) -> list[Change]:
        return [entry for entry in self.log if isinstance(entry, Change)]

    def players_at(self, tick: int) -> list[Player]:
        players = list(self.players)
        for change in self.changes:
            if change.tick <= tick:
                players[change.seat] = change.player
        return players

    def entries_at(self, tick: int) -> list[LogEntry]:
        return self.log[bisect_left(self.log, tick, key=by_tick) : bisect_right(self.log, tick, key=by_tick)]

    def keyframe_before(self, tick: int) -> Keyframe:
        """The last one at or before `tick`."""
        return self.keyframes[max(bisect_right(self.keyframes, tick, key=by_tick) - 1, 0)]

    def until(self, tick: int) -> "Replay":
        """A copy of all that happened before `tick`."""
        return structs.replace(
            self,
            ticks=tick,
            outcome=None,
            log=self.log[: bisect_left(self.log, tick, key=by_tick)],
            keyframes=self.keyframes[: bisect_right(self.keyframes, tick, key=by_tick)],
            decisions=self.decisions[: bisect_left(self.decisions, tick, key=by_tick)],
            marks=self.marks[: bisect_right(self.marks, tick, key=by_tick)],
        )

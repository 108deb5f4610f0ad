"""Plays a recording: the rules follow the recorded commands, and keyframes make seeking instant."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import DecodeError

from common.errors import BrainError
from common.sim.brain import AnyBrain
from common.sim.codec import decode, encode
from common.sim.game import MAX_TICKS, Event
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.replay import Change, Keyframe, LogEntry, Order, Replay
from common.sim.replays.damage import blaming_damage, setup_of
from common.sim.seat import Seat


class Playback(Match[Any]):
    """A match that does what the recording says.

    The brains of `explained` seats think along in the shadow, to give their reasons. Their commands are
    only compared with the recorded ones, so no later edit to a brain can alter what is shown.
    """

    def __init__(
        self,
        replay: Replay,
        own_brains: Mapping[str, AnyBrain] | None = None,
        explained: Collection[int] = (),
    ) -> None:
        self.recording = replay
        self.explained = explained
        self.first_mismatch: int | None = None
        """The first keyframe that today's rules did not arrive at. Playback then follows the keyframes."""
        self.catching_up: set[int] = set()
        """Explained seats whose user's brain is still being shown the recording up to here."""
        self.decides_otherwise: set[int] = set()
        """Explained seats whose brain, as it is today, has not given the recorded commands."""
        game = find_game(replay.game)
        super().__init__(game, setup_of(game, replay), replay.players, own_brains, start=replay.keyframes[0])

    @property
    def at_end(self) -> bool:
        return self.tick >= self.recording.ticks

    def step(self) -> Sequence[Event]:
        if self.at_end:
            return ()
        entries = self.recording.entries_at(self.tick)
        decided = [entry for entry in entries if isinstance(entry, Order) and entry.decided]
        with blaming_damage(self.recording):
            events = self._follow(entries[: len(entries) - len(decided)])
            self._think_along(decided)
            events += self._follow(decided)
            events += self.rules.step(self.state)
            self.tick += 1
            self._arrive()
        return events

    def seek(self, tick: int) -> None:
        """Goes to the start of `tick`, with each explained seat's latest decision at hand."""
        tick = min(max(tick, 0), self.recording.ticks)
        keyframe = self.recording.keyframe_before(tick)
        self._play_from(keyframe, tick)
        quiet = [seat for seat in self.seats if seat.watched and 0 <= seat.last_decision < keyframe.tick]
        quiet = [seat for seat in quiet if self._can_think(seat)]
        for seat in quiet:  # its latest decision lies before the keyframe, perhaps minutes before
            past = Playback(self.recording, self.own_brains, [seat.index])
            past._play_from(self.recording.keyframe_before(seat.last_decision), seat.last_decision + 1)
            seat.why = past.seats[seat.index].why

    def _play_from(self, keyframe: Keyframe, tick: int) -> None:
        self.catching_up.clear()
        self._restore(keyframe)
        while self.tick < min(tick, self.recording.ticks):
            self.step()
        for seat in self.seats:
            with suppress(BrainError):
                seat.finish_thought()

    def ponder(self) -> bool:
        behind = [self.seats[index] for index in self.catching_up]
        if behind and all(not seat.proxy or seat.proxy.recalls(self.tick) for seat in behind):
            self.seek(self.tick)
        return super().ponder()

    def explain(self, seats: Collection[int]) -> None:
        self.explained = seats
        self.seek(self.tick)

    def _restore(self, keyframe: Keyframe) -> None:
        with blaming_damage(self.recording):
            super()._restore(keyframe)
        for seat in self.seats:
            seat.watched = seat.index in self.explained
            seat.recording = self.recording
        self.outcome = self.recording.outcome if self.at_end else None

    def _arrive(self) -> None:
        keyframe = self.recording.keyframe_before(self.tick)
        if keyframe.tick == self.tick:
            recorded = decode(keyframe.state, self.rules.state_type)
            if recorded != self.state:
                self.state = recorded
                self.first_mismatch = self.first_mismatch or self.tick
        self.outcome = self.recording.outcome if self.at_end else None

    def _follow(self, entries: Sequence[LogEntry]) -> list[Event]:
        events: list[Event] = []
        for entry in entries:
            if isinstance(entry, Change):
                self.change(entry.seat, entry.player)
                continue
            try:
                command = decode(entry.command, self.rules.command_type)
            except DecodeError:  # a command that today's rules lack; the next keyframe puts it right
                continue
            events += self.rules.obey(self.state, entry.seat, command)
        return events

    def _can_think(self, seat: Seat) -> bool:
        if seat.proxy and self.impatient and not seat.proxy.recalls(self.tick):
            self.catching_up.add(seat.index)
            seat.why = None
        return seat.brain is not None and seat.index not in self.catching_up

    def _think_along(self, recorded: Sequence[Order]) -> None:
        for index in self.explained:
            seat = self.seats[index]
            if not self._can_think(seat):
                continue
            try:
                if seat.next_decision <= self.tick:
                    self._give_turn(seat)
                commands = [encode(command) for command in seat.landing(self.tick)]
            except BrainError:
                if seat.next_decision <= self.tick:
                    seat.skip(self.tick)
                self.decides_otherwise.add(index)
                continue
            if commands != [order.command for order in recorded if order.seat == index]:
                self.decides_otherwise.add(index)


def verify(replay: Replay) -> int | None:
    """Simulates a recording again from its start. Returns the first tick found to differ, or None."""
    playback = Playback(replay)
    with blaming_damage(replay):
        if not replay.staged and Match(playback.game, playback.setup, replay.players).state != playback.state:
            return 0
    while not playback.at_end and playback.first_mismatch is None:
        playback.step()
    outcome = playback.rules.outcome(playback.state)
    out_of_time = outcome is None and replay.ticks >= MAX_TICKS
    if playback.first_mismatch is None and outcome != replay.outcome and not out_of_time:
        return replay.ticks
    return playback.first_mismatch

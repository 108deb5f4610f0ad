"""The match runner. The window, the arena, replays and the tests all use this one."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import ValidationError, convert, structs, to_builtins

from common.errors import StillThinkingError
from common.sim.brain import AnyBrain, params_of
from common.sim.codec import decode, digest, encode
from common.sim.game import MAX_TICKS, Ending, Event, Game, Outcome, Setup
from common.sim.player import Player
from common.sim.replay import KEYFRAME_TICKS, LONGEST_KEYFRAME_GAP, Change, Keyframe, Moment, Order, Replay
from common.sim.seat import NEVER, Seat

S = TypeVar("S")

OUT_OF_TIME = "A draw: it was still undecided after six hours."


class Match(Generic[S]):
    impatient = False
    """In the window, `step` raises `StillThinkingError` instead of waiting for a user's brain."""
    mid_tick = False
    """It has raised that, and this tick's brains have already looked."""
    _held: tuple[Callable[[], object], ...] = ()
    """What came while a user's brain was awaited. It takes effect after the tick."""

    def __init__(
        self,
        game: Game[S, Any, Any],
        setup: Setup[Any],
        players: Sequence[Player],
        own_brains: Mapping[str, AnyBrain] | None = None,
        record: bool = False,
        start: Keyframe | None = None,
    ) -> None:
        """`own_brains` holds the users' brains that the players name, already loaded.

        With `start`, the match begins from that keyframe and not from tick 0.
        """
        self.game, self.rules, self.setup = game, game.rules, setup
        self.own_brains = dict(own_brains or {})
        self.outcome: Outcome | None = None
        self.replay: Replay | None = None
        if start:
            self._restore(start)
        else:
            self._begin(players)
        if record:
            stored_setup = structs.replace(setup, options=to_builtins(setup.options))
            self.replay = Replay(game.name, stored_setup, list(players), keyframes=[self.keyframe()])

    def _begin(self, players: Sequence[Player]) -> None:
        self.tick = self._wakes_at = 0
        self.state = self.rules.start(self.setup)
        self.seats = [self._seat(index, player) for index, player in enumerate(players)]
        for seat in self.seats:
            self.rules.limit(self.state, seat.index, seat.limits)

    def _restore(self, keyframe: Keyframe) -> None:
        self.tick = self._wakes_at = keyframe.tick
        self.state = decode(keyframe.state, self.rules.state_type)
        self.seats = [self._seat(index, saved.player) for index, saved in enumerate(keyframe.seats)]
        for seat, saved in zip(self.seats, keyframe.seats, strict=True):
            seat.restore(saved, self.rules.command_type)

    def step(self) -> Sequence[Event]:
        """One tick: any decisions that are due, then their commands, then the world moves."""
        rules, state = self.rules, self.state
        if self.tick < self._wakes_at:
            events = rules.step(state)
        else:
            events = self._wake()
            events += rules.step(state)
        self.tick += 1
        self.outcome = rules.outcome(state)
        if self.replay:
            self._record_tick(self.replay, events)
            if self._held:
                self._release()
        if self.outcome:
            self._tell_ending(self.outcome)
        return events

    def play(self) -> Outcome:
        """Runs to the end, or else to the limit of a match's length."""
        for _ in range(self.tick, MAX_TICKS):
            if self.outcome:
                break
            self.step()
        if self.outcome is None:
            self.outcome = Outcome(None, (0,) * len(self.seats), OUT_OF_TIME)
            if self.replay:
                self.replay.outcome = self.outcome
            self._tell_ending(self.outcome)
        return self.outcome

    def send(self, seat: int, command: object) -> Sequence[Event]:
        """A person's command. It takes effect at once, even while the match is paused."""
        if self.mid_tick:
            self._held += (partial(self.send, seat, command),)
            return ()
        return () if self.outcome else self._obey(seat, command, decided=False)

    def change(self, index: int, player: Player) -> None:
        """Another difficulty, other values or another brain for a seat, at once."""
        seat, brain = self.seats[index], self.brain_for(player)
        if self.mid_tick or self._held or (self.impatient and seat.proxy and seat.thinking):
            self._held += (partial(self.change, index, player),)
            return
        if self.outcome or (player == seat.player and brain is seat.brain):
            return
        seat.change(self.tick, player, brain)
        self.rules.limit(self.state, index, seat.limits)
        self._wakes_at = self.tick
        if self.replay:
            self.replay.log.append(Change(self.tick, index, player))

    def ponder(self) -> bool:
        """Does a slice of the most urgent long thought, if any. When it is done never alters the result."""
        seat = min((seat for seat in self.seats if seat.thinking), key=lambda s: s.wakes_at, default=None)
        if seat:
            seat.ponder()
        return seat is not None

    def digest(self) -> str:
        return digest(self.state)

    def keyframe(self) -> Keyframe:
        return Keyframe(
            self.tick, zlib.compress(encode(self.state), 1), [seat.snapshot() for seat in self.seats]
        )

    def brain_for(self, player: Player) -> AnyBrain | None:
        """None for a person, a user's brain that was not loaded, and a recorded one that lacks a value."""
        built_in = player.brain in self.game.brains
        brain = self.game.brain(player.brain) if built_in else self.own_brains.get(player.brain)
        return brain if brain and _has_all_values(player, brain) else None

    def _seat(self, index: int, player: Player) -> Seat:
        return Seat(index, self.game.roles[index], self.setup.seed, player, self.brain_for(player))

    def _wake(self) -> list[Event]:
        # Every brain looks before any command lands, so that no seat sees another's move early.
        for seat in self.seats:
            if seat.next_decision <= self.tick:
                self._give_turn(seat)
        if self.impatient:
            self.mid_tick = True
            if any(seat.keeps_waiting(self.tick) for seat in self.seats):
                raise StillThinkingError
            self.mid_tick = False
        events: list[Event] = []
        wakes_at = NEVER
        for seat in self.seats:
            for command in seat.landing(self.tick):
                events += self._obey(seat.index, command, decided=True)
            if (tick := seat.wakes_at) < wakes_at:
                wakes_at = tick
        self._wakes_at = wakes_at
        return events

    def _give_turn(self, seat: Seat) -> None:
        """The seat's decision tick has come."""
        if not self.rules.may_act(self.state, seat.index):
            seat.skip(self.tick)
            return
        if self.replay:
            seat.recording = self.replay
        seat.decide(self.tick, self.rules.view(self.state, seat.index))
        if self.replay:
            self.replay.decisions.append(Moment(self.tick, seat.index))

    def _release(self) -> None:
        held, self._held = self._held, ()
        for action in held:
            action()

    def _tell_ending(self, outcome: Outcome) -> None:
        for seat in self.seats:
            if seat.proxy:
                ending = Ending(**structs.asdict(outcome), seat=seat.index)
                seat.tell_ending(self.rules.view(self.state, seat.index), ending)

    def _obey(self, seat: int, command: object, decided: bool) -> Sequence[Event]:
        events = self.rules.obey(self.state, seat, command)
        if self.replay:
            self.replay.log.append(Order(self.tick, seat, encode(command), decided))
            if not decided:
                self._record_marks(self.replay, events)
        return events

    def _record_tick(self, replay: Replay, events: Sequence[Event]) -> None:
        replay.ticks, replay.outcome = self.tick, self.outcome
        self._record_marks(replay, events)
        gap = self.tick - replay.keyframes[-1].tick
        # A keyframe would have to finish a long thought in one frame, so it waits for a quiet tick.
        due = gap >= KEYFRAME_TICKS and not any(seat.thinking for seat in self.seats)
        if due or self.outcome or gap >= LONGEST_KEYFRAME_GAP:
            replay.keyframes.append(self.keyframe())

    def _record_marks(self, replay: Replay, events: Sequence[Event]) -> None:
        replay.marks += [Moment(self.tick, e.seat, e.kind) for e in events if e.kind in self.game.marks]


def _has_all_values(player: Player, brain: AnyBrain) -> bool:
    """False if the brain has gained or changed a parameter since this player was recorded."""
    try:
        convert(player.params, params_of(brain))
    except ValidationError:
        return False
    return True

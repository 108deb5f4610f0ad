"""One seat of a match: its decision timer, its brain, and the commands that are on their way."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from types import GeneratorType
from typing import Any, ClassVar

from msgspec import DecodeError, Struct, convert

from common.errors import BrainError
from common.sim.brain import AnyBrain, Brain, Memory, Thought, memory_of, params_of
from common.sim.codec import decode, encode
from common.sim.dice import Dice
from common.sim.game import Ending, Role
from common.sim.params import MIN_GAP, Limits
from common.sim.player import Player
from common.sim.stand_ins import SKILLS
from common.sim.why import Why

NEVER = 1 << 60
DRAWS_PER_DECISION = 1 << 32
SENTENCES_KEPT = 200


class SeatSnapshot(Struct, frozen=True):
    """A seat between two ticks, as a keyframe stores it."""

    player: Player
    turns: int
    decisions: int
    last_decision: int
    next_decision: int
    memory: bytes
    pending: list[tuple[int, list[bytes]]]


class Proxy(Brain[Any, Any]):
    """What a seat holds in place of a user's brain, which lives in `common.user_code`."""

    tick: int
    """When the decision is made."""
    helpers: ClassVar[Sequence[str]] = ()
    """The files that it imports from beside its own."""

    def __init__(self, seat: "Seat") -> None:
        self.seat, self.memory, self.hurry = seat, Memory(), False

    @classmethod
    def close(cls) -> None:
        """Ends any process that it has started."""

    def recalls(self, tick: int) -> bool:
        """Whether it can give a recorded decision without a wait."""
        return True

    def game_over(self, view: object, ending: Ending) -> None:
        """Called once, when a live match ends."""


class Seat:
    def __init__(self, index: int, role: Role, seed: int, player: Player, brain: AnyBrain | None) -> None:
        self.index = index
        self.role = role
        self.seed = seed
        self.recording: Any = None
        """The `Replay` that holds this seat's past, from which a user's brain gets its own back."""
        self.watched = False
        self.why: Why | None = None
        """The latest finished decision, if it was watched."""
        self.said: deque[tuple[int, str]] = deque(maxlen=SENTENCES_KEPT)
        """The tick and sentence of each of the last watched decisions."""
        self.turns = 0
        """Decision ticks so far, used or not."""
        self.decisions = 0
        self.last_decision = -1
        self.next_decision = 0 if brain else NEVER
        self.pending: list[tuple[int, Sequence[Any]]] = []
        """Decided commands, each batch with the tick on which it lands."""
        self._stream = Dice.stream(seed, "brain", index).counter
        self._thought: Thought[Any] | None = None
        self._thought_lands = NEVER
        self._take(player, brain)
        self.memory = memory_of(brain)() if brain else Memory()

    def _take(self, player: Player, brain: AnyBrain | None) -> None:
        self.player, self.brain = player, brain
        self.proxy = brain(self) if brain and issubclass(brain, Proxy) else None
        self.limits = limits_of(self.role, player)
        self._skill = SKILLS.get(player.stand_in)
        if brain:
            self._params = convert(player.params, params_of(brain))

    def change(self, tick: int, player: Player, brain: AnyBrain | None) -> None:
        """New values or a new brain, in force from this tick."""
        self.finish_thought()
        old_brain, old = self.brain, self.limits
        self._take(player, brain)
        if brain is not old_brain:
            self.memory = memory_of(brain)() if brain else Memory()
        timing_changed = (old.reaction, old.reaction_jitter) != (
            self.limits.reaction,
            self.limits.reaction_jitter,
        )
        if brain is None:
            self.next_decision, self.pending, self.why = NEVER, [], None
        elif timing_changed or old_brain is None:
            landed = self.pending[-1][0] + 1 if self.pending else 0
            self.next_decision = max(tick, landed, self.last_decision + max(self.limits.reaction, MIN_GAP))

    @property
    def wakes_at(self) -> int:
        """The next tick on which this seat has anything to do."""
        if self._thought:
            return min(self._thought_lands, self.pending[0][0]) if self.pending else self._thought_lands
        return min(self.next_decision, self.pending[0][0]) if self.pending else self.next_decision

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    def keeps_waiting(self, tick: int) -> bool:
        """True while a user's brain still owes the commands that land on this tick."""
        if self.proxy and tick >= self._thought_lands:
            self.ponder()
            return self.thinking
        return False

    def decide(self, tick: int, view: object) -> None:
        """Starts a decision. A short one ends here too; a long one goes on in `ponder`."""
        assert self.brain
        dice, gap = self._draw_gap()
        why = Why(tick) if self.watched else None
        if proxy := self.proxy:
            proxy.tick, proxy.dice = tick, dice
        brain = proxy or self.brain(self._params, self.memory, dice)
        try:
            answer = brain.decide(view, why)
        except BrainError as error:
            error.seat = self.index
            raise
        self.turns += 1
        self.decisions += 1
        self.last_decision = tick
        if isinstance(answer, GeneratorType):
            self.next_decision = NEVER
            self._thought_lands = tick + brain.think_ticks
            self._thought = self._think(answer, brain, view, gap, why)
        else:
            self._conclude(answer, brain, view, gap, why)

    def skip(self, tick: int) -> None:
        """Lets a decision tick pass unused."""
        self.next_decision = tick + max(self._draw_gap()[1], MIN_GAP)
        self.turns += 1

    def _draw_gap(self) -> tuple[Dice, int]:
        dice = Dice(self._stream + self.turns * DRAWS_PER_DECISION)
        return dice, self.limits.reaction + int(dice.random() * self.limits.reaction_jitter)

    def _think(
        self, thought: Thought[Any], brain: Brain[Any, Any], view: object, gap: int, why: Why | None
    ) -> Thought[Any]:
        try:
            commands = yield from thought
        except BrainError as error:
            error.seat = self.index
            self._conclude((), brain, view, gap, why)
            raise
        self._conclude(commands, brain, view, gap, why)
        return ()

    def _conclude(
        self, commands: Any, brain: Brain[Any, Any], view: object, gap: int, why: Why | None
    ) -> None:
        delay = brain.think_ticks
        if delay:
            gap = max(gap, delay + 1)
        elif brain.hurry and self.role.may_hurry and not self._skill:
            gap //= 2
        if self._skill and (model := self.role.stand_in):
            if brain.dice.chance(self._skill.blunder_chance):
                commands = model.blunder(view, brain.dice)
                if why:
                    why.say("A slip: as a stand-in for a person, I sometimes take a random option.")
            commands = model.wobble(view, commands, self._skill.imprecision, brain.dice)
            delay += self._skill.lateness
            if model.waits and commands:
                gap = max(gap, delay + 1)
        self.memory, self.why = brain.memory, why
        if why:
            self.said.append((why.tick, why.sentence))
        self.next_decision = self.last_decision + (gap if gap > MIN_GAP else MIN_GAP)
        if commands:
            self.pending.append((self.last_decision + delay, commands))

    def ponder(self) -> None:
        """Does one slice of a long thought."""
        thought, self._thought = self._thought, None
        if thought:
            with suppress(StopIteration):
                next(thought)
                self._thought, self.next_decision = thought, NEVER

    def finish_thought(self) -> None:
        while self._thought:
            self.ponder()

    def landing(self, tick: int) -> Sequence[Any]:
        """The commands that take effect on this tick."""
        if self._thought and tick >= self._thought_lands:
            self.finish_thought()
        if self.pending and self.pending[0][0] <= tick:
            return self.pending.pop(0)[1]
        return ()

    def tell_ending(self, view: object, ending: Ending) -> None:
        assert self.proxy
        try:
            self.proxy.game_over(view, ending)
        except BrainError as error:
            error.seat = self.index
            raise

    def snapshot(self) -> SeatSnapshot:
        self.finish_thought()
        pending = [(tick, [encode(command) for command in batch]) for tick, batch in self.pending]
        timer = self.turns, self.decisions, self.last_decision, self.next_decision
        return SeatSnapshot(self.player, *timer, encode(self.memory), pending)

    def restore(self, saved: SeatSnapshot, command_type: Any) -> None:
        self.turns, self.decisions, self.last_decision = saved.turns, saved.decisions, saved.last_decision
        if self.brain:
            self.next_decision = saved.next_decision if saved.next_decision < NEVER else 0
            with suppress(DecodeError):  # a brain whose memory has changed shape starts afresh
                self.pending = [
                    (tick, [decode(c, command_type) for c in batch]) for tick, batch in saved.pending
                ]
                self.memory = decode(saved.memory, memory_of(self.brain))


def limits_of(role: Role, player: Player) -> Limits:
    return role.person if player.is_human and role.person else convert(player.params, role.limits)

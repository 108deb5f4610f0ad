"""Users' brains in the window, where nothing may wait for them and time can run backward.

Each recording has one `Mind` for each user's seat. It keeps every answer, so the timeline runs no code.
A new one loads the file afresh and shows it the recording so far, which brings back attributes and globals.
"""

import sys
import threading
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, ClassVar, TypeAlias

from msgspec import structs

from common.errors import BrainError, InputError
from common.sim.brain import Thought
from common.sim.config.players import PlayerSpec
from common.sim.dice import Dice
from common.sim.game import AnyGame, Ending
from common.sim.replay import Replay
from common.sim.seat import Seat
from common.sim.why import Why
from common.tracing.retracing import Retracing
from common.user_code.answers import Answer
from common.user_code.proxies import Described, RemoteRunner, describe, proxy_class
from common.user_code.runner import Runner
from common.user_code.source import Source, read_code, read_source

WAIT_SECONDS = 0.002
"""An answer that comes this quickly is used in the same frame."""
RECORDINGS_KEPT = 3
"""The match, its ghost, and the one before."""

Reply: TypeAlias = Answer | BrainError


class Recaller(Runner):
    """A runner that can be taken through a recording, inside its own process.

    To bring one to a decision, call `open`, then `recall` with that decision's tick until it gives nothing.
    """

    def open(self, recording: Replay | None, seat: int, left_out: Collection[int] = ()) -> None:
        """`left_out` has the ticks of decisions that must not be made again."""
        self.replies: dict[int, Reply] = {}
        self._left_out = left_out
        shadow = proxy_class(Shadow, self.load(), recaller=self)
        if recording:
            self.past = Retracing(recording, seat, shadow, self.texts)

    def recall(self, until: int) -> dict[int, Reply]:
        """Makes the next recorded decision before the tick `until`, and gives it under its tick."""
        self.replies = {}
        while not self.replies and self.past.tick < until:
            self.past.step()
        return self.replies

    def answer(self, tick: int, view: object, seat: Seat, dice: Dice) -> Answer:
        if tick in self._left_out:
            return Answer([])
        try:
            self.replies[tick] = answer = self.decide(tick, view, seat.player.params, dice, watched=True)
        except BrainError as error:
            self.replies[tick] = error
            return Answer([])
        return answer


class Shadow(Described):
    recaller: ClassVar[Recaller]

    def decide(self, view: Any, why: Why | None) -> list[Any]:
        return self.accept(self.recaller.answer(self.tick, view, self.seat, self.dice), None)


class Mind:
    """A thread does the waiting, and gives each piece of work to the process in turn."""

    def __init__(self, source: Source, game: str, seat: Seat, fatal: dict[int, BrainError]) -> None:
        self.recording: Replay | None = seat.recording
        self.seat = seat.index
        self._past_ends = self.recording.ticks if self.recording else 0
        self.fatal = {tick: error for tick, error in fatal.items() if tick < self._past_ends}
        """The decisions that ended their process. Recalling one would end the next process too."""
        self._replies: dict[int, Reply] = dict(self.fatal)
        self._recalled = 0
        """Every recorded decision before this tick has its reply."""
        self._work: SimpleQueue[tuple[Callable[[], object], Future[None]] | None] = SimpleQueue()
        self._new_runner = partial(RemoteRunner, source, game, seat.seed, seat.index, Recaller)
        self._start()
        threading.Thread(target=self._serve, daemon=True).start()

    def _start(self) -> None:
        """A new process, which is shown the recording so far."""
        self._runner = self._new_runner()
        self._failure: BrainError | None = None
        self._past_ends = self.recording.ticks if self.recording else 0
        past = self.recording.until(self._past_ends) if self.recording else None
        self._latest = self._later(partial(self._catch_up, past))

    def knows(self, tick: int) -> bool:
        return tick in self._replies or tick < self._recalled or self._latest.done()

    def ask(self, tick: int, view: object, seat: Seat, dice: Dice) -> None:
        if tick >= self._past_ends and tick not in self._replies:
            if self._latest.done() and (self._failure or self._runner.has_ended):
                self._runner.close()
                self._start()
            self._latest = self._later(partial(self._decide, tick, view, seat.player.params, dice))

    def wait(self) -> None:
        wait([self._latest], WAIT_SECONDS)

    def answer(self, tick: int) -> Answer:
        reply = self._replies.get(tick) or self._failure or BrainError("It made no decision at this tick.")
        if isinstance(reply, BrainError):
            raise reply
        return reply

    def game_over(self, view: object, ending: Ending) -> None:
        self._later(partial(self._game_over, view, ending))
        wait([self._later(lambda: None)], WAIT_SECONDS)

    def close(self) -> None:
        self._work.put(None)
        self._runner.close()

    def _later(self, work: Callable[[], object]) -> Future[None]:
        done: Future[None] = Future()
        self._work.put((work, done))
        return done

    def _serve(self) -> None:
        for work, done in iter(self._work.get, None):
            try:
                work()
            except BaseException as error:  # a view that cannot be sent must not leave the match waiting
                known = isinstance(error, BrainError | InputError)
                self._failure = BrainError(str(error) if known else repr(error))
            done.set_result(None)

    def _catch_up(self, past: Replay | None) -> None:
        self._runner.call("open", past, self.seat, list(self.fatal))
        while past and (replies := self._runner.call("recall", self._past_ends)):
            self._replies |= replies
            self._recalled = max(self._recalled, max(replies) + 1)
        self._recalled = self._past_ends

    def _decide(self, tick: int, view: object, values: Any, dice: Dice) -> None:
        try:
            reply: Reply = self._failure or self._runner.decide(tick, view, values, dice, watched=True)
        except BrainError as error:
            reply = error
            if self._runner.has_ended:
                self.fatal = self.fatal | {tick: error}
        _echo(reply.printed)
        self._replies[tick] = reply

    def _game_over(self, view: object, ending: Ending) -> None:
        try:
            _echo(self._runner.game_over(view, ending))
        except BrainError as error:
            _echo(str(error))


def _echo(printed: str) -> None:
    """To stderr, since stdout is for results."""
    if printed and sys.stderr:
        with suppress(OSError, ValueError):
            print(printed, file=sys.stderr)


class WindowBrain(Described):
    source: ClassVar[Source]
    game: ClassVar[str]
    minds: ClassVar[list[Mind]]
    """The latest used comes last."""

    def decide(self, view: Any, why: Why | None) -> Thought[Any]:
        mind = self._mind_of(self.seat)
        mind.ask(self.tick, view, self.seat, self.dice)
        return self._await(mind, why)

    def _await(self, mind: Mind, why: Why | None) -> Thought[Any]:
        while not mind.knows(self.tick):
            mind.wait()
            if not mind.knows(self.tick):
                yield
        try:
            return self.accept(mind.answer(self.tick), why)
        except BrainError as error:
            if why:
                why.say("This decision failed.")
                why.printed = error.printed
            raise

    def recalls(self, tick: int) -> bool:
        return self._mind_of(self.seat).knows(tick)

    def game_over(self, view: object, ending: Ending) -> None:
        self._mind_of(self.seat).game_over(view, ending)

    @classmethod
    def close(cls) -> None:
        """Ends its processes. If it is asked again, it starts new ones."""
        while cls.minds:
            cls.minds.pop().close()

    @classmethod
    def _mind_of(cls, seat: Seat) -> Mind:
        own = [mind for mind in cls.minds if mind.seat == seat.index]
        mind = next((mind for mind in own if mind.recording is seat.recording), None)
        if mind:
            cls.minds.remove(mind)
        elif len(own) >= RECORDINGS_KEPT:
            cls.minds.remove(own[0])
            own[0].close()
        cls.minds.append(mind or Mind(cls.source, cls.game, seat, own[-1].fatal if own else {}))
        return cls.minds[-1]


def load_brains(specs: Iterable[PlayerSpec], game: AnyGame) -> dict[str, type[WindowBrain]]:
    """The brain of each `.py` player, under `spec.who`, from its file as it is now."""
    paths = dict.fromkeys(spec.who for spec in specs if spec.is_code)
    return {path: brain_from(read_source(path), game.name) for path in paths}


def brain_from(source: Source, game: str) -> type[WindowBrain]:
    """Each of its processes gets the helpers as they are now, whatever is saved later."""
    description = describe(source, game)
    helpers = tuple((file, read_code(Path(file))) for file in description.helpers)
    source = structs.replace(source, helpers=helpers)
    return proxy_class(WindowBrain, description, source=source, game=game, minds=[])

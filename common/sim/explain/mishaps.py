"""Finds the cause of a mishap (a hit, a lost point, a lost hex, a breach) in a recorded match.

A game's `mishaps.py` has `MISHAPS`: for each kind of marked event that is a mishap, a function from the
`Evidence` to the `Cause`. It runs only when someone asks, for people and for users' brains too.
"""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from common.sim.brain import AnyBrain
from common.sim.codec import decode, encode
from common.sim.explain.decisions import Decision, decision_ticks, decisions_of
from common.sim.game import Event
from common.sim.player import Player
from common.sim.replay import LogEntry, Moment, Replay
from common.sim.replays.playback import Playback
from common.sim.why import CreatureKey

S = TypeVar("S")  # state
V = TypeVar("V")  # view

LOOK_BACK = 300
"""How many ticks count as recent."""


class Cause(Struct, frozen=True):
    seat: int
    """The seat that suffered."""
    kind: str
    """A few words that fit any player: "failed its roll", "never saw it", "saw it too late"."""
    sentence: str
    """One true sentence with the figures. Name things ("The turtle"), since the seat may be a person's."""
    tick: int
    """The tick of the decision that mattered, or of the mishap itself if none did."""
    creature: CreatureKey | None = None
    """Which of the seat's creatures the X-ray should explain."""
    culprit: CreatureKey | None = None
    """Or else the creature that did it, whoever's it is."""
    minor: bool = False
    """No match is lost by such a mishap alone, so a loss is put down to it only if there is no other."""


class Mishap(Struct, frozen=True):
    tick: int
    event: Event
    cause: Cause


class Evidence(Generic[S, V]):
    """All that is known about one mishap. Each method replays a stretch, so ask only for what you need."""

    def __init__(
        self, replay: Replay, own_brains: Mapping[str, AnyBrain], tick: int, event: Event, before: S, after: S
    ) -> None:
        self.event = event
        self.tick = tick
        """The tick during which it happened. `before` is the state as it began, and `after` as it ended."""
        self.before, self.after = before, after
        self.players: list[Player] = replay.players_at(tick)
        self._replay, self._own_brains = replay, own_brains

    def decisions(self, seat: int, look_back: int = LOOK_BACK) -> list[Decision[V]]:
        """The seat's recent decisions, oldest first, beginning with the one then in force.

        For a person, each tick on which they gave a command is one. A decision's `why` may be None.
        """
        ticks = decision_ticks(self._replay, seat)
        in_force = bisect_right(ticks, self.tick - look_back) - 1
        start = ticks[in_force] if in_force >= 0 else 0
        return list(decisions_of(self._replay, seat, self._own_brains, start, self.tick + 1))

    def events(self, look_back: int = LOOK_BACK) -> list[tuple[int, Event]]:
        """Every recent event, marked or not, with the tick during which it happened. Oldest first."""
        playback = self._playback_at(self.tick - look_back)
        return [(tick, event) for tick in range(playback.tick, self.tick + 1) for event in playback.step()]

    def state_at(self, tick: int) -> S:
        """The state as that tick began."""
        state: S = self._playback_at(tick).state
        return state

    def _playback_at(self, tick: int) -> Playback:
        playback = Playback(self._replay)
        playback.seek(tick)
        return playback


Detective: TypeAlias = Callable[[Evidence[Any, Any]], Cause | None]
"""Answers None only if the event was no one's mishap, such as the capture of a hex that no one held."""


def detectives_of(game: str) -> Mapping[str, Detective]:
    module = f"{game}.mishaps"
    return import_module(module).MISHAPS if find_spec(module) else {}


def mishap_marks(replay: Replay) -> list[int]:
    """The places in `replay.marks` of the events that can be mishaps."""
    kinds = detectives_of(replay.game)
    return [place for place, mark in enumerate(replay.marks) if mark.kind in kinds]


def investigate(
    replay: Replay, place: int, own_brains: Mapping[str, AnyBrain] | None = None
) -> Mishap | None:
    """The mishap at `replay.marks[place]`. None if it is none, or if today's rules do not repeat it."""
    mark = replay.marks[place]
    detective = detectives_of(replay.game).get(mark.kind)
    if detective is None:
        return None
    twins = replay.marks[:place].count(mark)
    found = _Search(replay).events_marked(mark)
    if twins >= len(found):
        return None
    tick, event, before, after = found[twins]
    cause = detective(Evidence(replay, own_brains or {}, tick, event, before, after))
    return Mishap(tick, event, cause) if cause else None


def mishaps_of(replay: Replay, own_brains: Mapping[str, AnyBrain] | None = None) -> list[Mishap]:
    found = (investigate(replay, place, own_brains) for place in mishap_marks(replay))
    return [mishap for mishap in found if mishap]


class _Search(Playback):
    """Finds the events behind a mark. A mark bears the tick after its event, unless a person caused it."""

    _counts: Sequence[int] = ()
    """How many events each batch of this tick's commands caused. The people's batch comes first."""

    def events_marked(self, mark: Moment) -> list[tuple[int, Event, Any, Any]]:
        self.seek(mark.tick - 1)
        found = []
        while self.tick <= mark.tick and not self.at_end:
            tick, before, self._counts = self.tick, self._copy(), []
            events = self.step()
            by_people = self._counts[0]
            marked = events[:by_people] if tick == mark.tick else events[by_people:]
            alike = [event for event in marked if (event.kind, event.seat) == (mark.kind, mark.seat)]
            found += [(tick, event, before, self._copy()) for event in alike]
        return found

    def _follow(self, entries: Sequence[LogEntry]) -> list[Event]:
        events = super()._follow(entries)
        self._counts = [*self._counts, len(events)]
        return events

    def _copy(self) -> Any:
        return decode(encode(self.state), self.rules.state_type)

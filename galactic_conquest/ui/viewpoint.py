"""Whose eyes the screen shows. All that is drawn or heard of a match passes through here."""

from functools import lru_cache

from msgspec import structs

from common.ui.scene import Stage
from galactic_conquest.position import HIDDEN, Empire, Position
from galactic_conquest.reports import Report, as_seen_by
from galactic_conquest.state import State
from galactic_conquest.view import fogged

Eyes = tuple[int, ...] | None
"""The seats whose sight is on screen; None shows everything."""
LOG_LINES = 20


class Viewpoint:
    def __init__(self, stage: Stage, state: State) -> None:
        self.stage = stage
        self.seated: int | None = None
        """Of several people, the one who has the machine."""
        self.borrows_sight = True
        """Whether the X-ray shows the map as the watched empire sees it."""
        self._last: tuple[Position, Eyes, Position] | None = None
        self.recall(state)

    def players(self, state: State) -> list[int]:
        """The people who are still in the match."""
        return [seat for seat in self.stage.people if state.position.empires[seat].alive]

    def awaited(self, state: State) -> int | None:
        """The person who must take the machine before their part of the map is shown."""
        secret = self.stage.live and state.position.options.fog and len(self.stage.people) > 1
        return (
            state.turn if secret and state.turn in self.stage.people and state.turn != self.seated else None
        )

    def person(self, state: State) -> int | None:
        """The person whose energy and orders are on screen."""
        players = self.players(state)
        if self.awaited(state) is not None:
            return None
        if state.turn in players:
            self.seated = state.turn
        elif self.seated not in players:
            # Between turns nobody is seated unless there is no one to keep a secret from.
            self.seated = players[0] if players and (state.turn is None or len(players) == 1) else None
        return self.seated

    def watched(self, state: State) -> int | None:
        """The empire whose fog the X-ray is showing."""
        return self.stage.xray_seat if self.borrows_sight and state.position.options.fog else None

    def eyes(self, state: State) -> Eyes:
        players, person, watched = self.players(state), self.person(state), self.watched(state)
        if not state.position.options.fog or state.outcome or (not players and watched is None):
            return None
        if self.awaited(state) is not None:
            return ()
        # In real time all the people look at the screen at once, so they share their sight.
        seats = [person, *(players if state.turn is None else ()), watched]
        return tuple(sorted({seat for seat in seats if seat is not None}))

    def position(self, state: State) -> Position:
        eyes = self.eyes(state)
        if not self._last or self._last[0] is not state.position or self._last[1] != eyes:
            self._last = state.position, eyes, seen_through(state.position, eyes)
        return self._last[2]

    def witness(self, report: Report, state: State) -> Report | None:
        """As much of a report as anyone in the viewpoint saw."""
        if (eyes := self.eyes(state)) is None:
            return report
        seen = filter(None, (as_seen_by(report, seat) for seat in eyes))
        return max(seen, key=lambda part: (part.target is not None, part.source is not None), default=None)

    def log(self, state: State) -> tuple[Report, ...]:
        """Oldest first."""
        if (eyes := self.eyes(state)) is None:
            return self._logs[None]
        return self._logs[self.seated if self.seated in eyes else eyes[0]] if eyes else ()

    def note(self, report: Report) -> None:
        for seat, log in self._logs.items():
            if seen := as_seen_by(report, seat):
                self._logs[seat] = (*log[1 - LOG_LINES :], seen)

    def recall(self, state: State) -> None:
        """Starts each log from the few lines that the state keeps. A spectator gets the leader's."""
        leader = max(range(len(state.logs)), key=state.position.owner.count)
        self._logs: dict[int | None, tuple[Report, ...]] = {None: state.logs[leader]}
        self._logs.update(enumerate(state.logs))


def seen_through(position: Position, eyes: Eyes) -> Position:
    """What these seats know between them. With no seat, that is only the map."""
    if eyes is None:
        return position
    if len(eyes) == 1:
        return fogged(position, eyes[0])
    views, size = [fogged(position, seat) for seat in eyes], len(position.owner)
    return structs.replace(
        position,
        owner=bytes(min((view.owner[here] for view in views), default=HIDDEN) for here in range(size)),
        strength=bytes(max((view.strength[here] for view in views), default=0) for here in range(size)),
        empires=tuple(
            empire if seat in eyes else Empire(0, 0, empire.handicap, empire.alive)
            for seat, empire in enumerate(position.empires)
        ),
    )


own_view = lru_cache(maxsize=8)(fogged)
"""Asked for several times a frame."""

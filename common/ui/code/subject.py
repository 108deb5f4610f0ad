"""Whose code is on show, and at which decision."""

from bisect import bisect_left
from functools import cache

from msgspec import Struct, structs

from common.course.own_brains import files_of
from common.sim.brain import params_of
from common.sim.games import find_game
from common.sim.params import declared
from common.sim.replay import Replay, by_tick
from common.ui.session.session import Session
from common.user_code.minds import WindowBrain
from common.user_code.tracer import NewDefaults


class Subject(Struct, frozen=True, eq=False):
    recording: Replay
    seat: int
    brain: str
    """A built-in brain's name, or the path of a user's file."""
    own: type[WindowBrain] | None
    """The user's brain as it is today, whichever version or brain made the recording."""
    first: type[WindowBrain] | None
    """The same as it was first loaded."""

    def is_like(self, other: "Subject | None") -> bool:
        same_brain = other is not None and structs.astuple(self)[1:] == structs.astuple(other)[1:]
        return same_brain and other is not None and self.recording is other.recording

    @property
    def files(self) -> list[str]:
        """The brain's own file, then its helpers."""
        if self.own:
            return [self.own.source.file, *self.own.helpers]
        return _built_in_files(self.recording.game, self.brain)

    @property
    def new_defaults(self) -> NewDefaults:
        if not (self.own and self.first):
            return {}
        before, now = declared(params_of(self.first)), declared(params_of(self.own))
        pairs = {name: (before[name].default, now[name].default) for name in before.keys() & now.keys()}
        return {name: (old, new) for name, (old, new) in pairs.items() if old is not None and new is not None}


def decision_on_show(session: Session) -> int | None:
    """The tick of the watched seat's latest decision."""
    decisions = session.replay.decisions
    end = bisect_left(decisions, session.shown.tick, key=by_tick) if session.playback else len(decisions)
    return next(
        (decisions[n].tick for n in reversed(range(end)) if decisions[n].seat == session.watched), None
    )


def subject_of(session: Session) -> Subject | None:
    """None for a person, and for a brain file that the user has not named."""
    lineup, seat, tick = session.lineup, session.watched, decision_on_show(session)
    then = session.replay.players_at(session.shown.tick if tick is None else tick)[seat].brain
    brain = lineup.specs[seat].who if lineup.specs[seat].who in lineup.own_brains else then
    own, first = lineup.own_brains.get(brain), lineup.first_versions.get(brain)
    if own and first and issubclass(own, WindowBrain) and issubclass(first, WindowBrain):
        return Subject(session.replay, seat, brain, own, first)
    return Subject(session.replay, seat, brain, None, None) if brain in session.game.brains else None


@cache
def _built_in_files(game: str, brain: str) -> list[str]:
    return list(map(str, files_of(find_game(game), brain).values()))

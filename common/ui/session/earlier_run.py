"""The run that a rerun is compared with, and when such a comparison is fair."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from msgspec import Struct

from common.errors import StillThinkingError
from common.sim.brain import AnyBrain
from common.sim.params import show
from common.sim.player import Player
from common.sim.replay import Replay
from common.sim.replays.playback import Playback
from common.sim.replays.rerun import Rerun

TICKS_PER_SLICE = 5


class Difference(Struct, frozen=True):
    """Where a rerun has parted from the earlier run. Recorded moves were made for that run, so they stop."""

    tick: int
    seat: int | None = None
    """The AI that gave another command, if that is what differs."""
    gave_command: bool = True
    """False if that AI kept still where it gave a command before."""
    ran_out: bool = False
    """Nothing differs, but the recording ends here."""


class EarlierRun:
    """The recording that was rerun, until a stand-in takes a person's seat.

    A stand-in plays better or worse than that person did, so from then on it is the same stand-in that
    plays against the earlier values, out of sight.
    """

    def __init__(
        self, original: Replay, own_brains: Mapping[str, AnyBrain], explained: Collection[int]
    ) -> None:
        self.ghost = Playback(original, own_brains, explained)
        self.ghost.impatient = True
        self._replayed: Rerun | None = None

    @property
    def replay(self) -> Replay:
        return self.ghost.recording

    @property
    def played_again(self) -> bool:
        return self._replayed is not None

    @property
    def still_playing(self) -> bool:
        return self._replayed is not None and self._replayed.outcome is None

    def hand_over(self, substitutes: Mapping[int, Player]) -> None:
        """Seats the same substitutes here as in the rerun, on the same tick."""
        ghost = self.ghost
        replayed = Rerun(self.replay, ghost.tick, ghost.own_brains)
        if replayed.outcome or not replayed.replay:
            return
        for seat, player in substitutes.items():
            replayed.change(seat, player)
        self._replayed = replayed
        self.ghost = Playback(replayed.replay, ghost.own_brains, ghost.explained)
        self.ghost.impatient = replayed.impatient = True
        self.ghost.seek(replayed.tick)

    def keep_ahead(self) -> None:
        """Before the ghost takes a step."""
        while self._replayed and self.still_playing and self._replayed.tick <= self.ghost.tick + 1:
            self._replayed.step()

    def work(self) -> bool:
        """Does a slice of what is left to play out of sight. Returns whether there was any."""
        replayed = self._replayed
        if replayed is None or not self.still_playing:
            return False
        for _ in range(TICKS_PER_SLICE):
            if replayed.ponder() or replayed.outcome:
                break
            with suppress(StillThinkingError):
                replayed.step()
        return True

    def why_unlike(self, now: Replay) -> str:
        """What makes the two results no fair comparison, if anything does."""
        if _hands(self.replay) != _hands(now):
            return "different players had your seat"
        if self.replay.outcome is None:
            return "the earlier run was not played to its end"
        return ""


def _hands(replay: Replay) -> list[tuple[int, int, str]]:
    """The tick and seat at which each person or stand-in began to play."""
    seated = [(0, seat, player) for seat, player in enumerate(replay.players)]
    seated += [(change.tick, change.seat, change.player) for change in replay.changes]
    return [(tick, seat, player.label) for tick, seat, player in seated if not player.has_difficulty]


def changes_between(before: Player, now: Player) -> list[str]:
    """What the user changed about one seat, such as "spring 0.12 → 0.02"."""
    if before.label != now.label:
        same_brain = before.brain == now.brain and before.has_difficulty and now.has_difficulty
        old, new = (p.difficulty.capitalize() if same_brain else p.label for p in (before, now))
        return [f"{old} → {new}"]
    return [
        f"{name} {show(before.params[name])} → {show(value)}"
        for name, value in now.params.items()
        if before.params.get(name, value) != value
    ]

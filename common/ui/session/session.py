"""One sitting at one match: playing it, rewinding it, rerunning it, and saving it as it goes."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from common.files.watch import FileWatch
from common.sim.game import MAX_TICKS, Event
from common.sim.match import Match
from common.sim.replay import Order, Replay
from common.sim.replays import replay_shelf
from common.sim.replays.playback import Playback
from common.sim.replays.replay_file import ReplayWriter
from common.sim.replays.rerun import Rerun
from common.ui.session.earlier_run import Difference, EarlierRun
from common.ui.session.lineup import Lineup
from common.ui.session.panels import Panels
from common.ui.session.practice import CHANGED_VALUES, FROM_REPLAY, OTHER_OPPONENT, REWOUND, STAND_IN

AUTOSAVE_SECONDS = 2.0
PONDER_SECONDS = 0.002
"""How much of each frame long thoughts may use."""


class Series(Struct, frozen=True, kw_only=True):
    """Something larger that a match is part of, such as a cup. The game's own screen starts it."""

    enter: Callable[[Replay], None]
    """Takes the result. A match that is played again on the same seed is entered again."""
    onward: str
    """The label of the result screen's first button."""
    go_on: Callable[[], None]
    """What that button does."""
    sets_records: bool = True


class Session:
    def __init__(self, lineup: Lineup, start: Match[Any], tell: Callable[[str], None]) -> None:
        """`start` is a recording match to play, or a `Playback` to watch."""
        self.lineup, self.game, self.setup = lineup, start.game, start.setup
        self.match: Match[Any] | None = None
        self.playback: Playback | None = None
        self.earlier: EarlierRun | None = None
        """During a rerun."""
        self.difference: Difference | None = None
        """Set while a rerun waits for someone to take the seats whose moves it was repeating."""
        self.panels = Panels()
        self.series: Series | None = None
        self.starts_frozen = False
        self.continues: Path | None = None
        """The replay of the match as it was left, until this sitting's own replay takes its place."""
        minds = [seat for seat in reversed(start.seats) if not seat.player.is_human]
        own = [seat for seat in minds if seat.player.brain not in lineup.game.brains]
        self.watched = next((seat.index for seat in own or minds), 0)
        self.xray = False
        self.writer: ReplayWriter | None = None
        self._tell = tell
        self._watch = FileWatch(lineup.files)
        self._unsaved_seconds = 0.0
        self.save_failed = self._taken_over = False
        if isinstance(start, Playback):
            self.playback = start
            start.impatient = True
            start.recording.practice = FROM_REPLAY  # which every rerun inherits
        else:
            self._begin(start)

    @property
    def shown(self) -> Match[Any]:
        shown = self.playback or self.match
        assert shown
        return shown

    @property
    def replay(self) -> Replay:
        replay = self.playback.recording if self.playback else self.shown.replay
        assert replay
        return replay

    @property
    def rerun(self) -> Rerun | None:
        """The live match, if it is a rerun of an earlier one."""
        return self.match if isinstance(self.match, Rerun) and self.earlier else None

    @property
    def ghost(self) -> Playback | None:
        """The earlier run, kept at the same tick."""
        return self.earlier.ghost if self.earlier else None

    @property
    def repeating(self) -> list[int]:
        """The seats that repeat recorded moves: people's, and those of brain files that were not named."""
        if self.playback or self.rerun is None or self.rerun.outcome:
            return []
        return sorted(seat for seat in self.rerun.repeating if self.rerun.seats[seat].brain is None)

    @property
    def waiting(self) -> bool:
        return self.difference is not None and bool(self.repeating)

    @property
    def thinkers(self) -> list[int]:
        return [seat.index for seat in self.shown.seats if not seat.player.is_human]

    @property
    def opponents(self) -> list[int]:
        """The seats that 1, 2 and 3 act on."""
        specs = self.lineup.specs
        seats = [seat for seat, spec in enumerate(specs) if spec.has_difficulty]
        return seats if len(seats) < len(specs) else [self.watched]

    @property
    def finished(self) -> bool:
        return (
            self.playback.at_end
            if self.playback
            else bool(self.shown.outcome or self.shown.tick >= MAX_TICKS)
        )

    def step(self) -> Sequence[Event]:
        if self.earlier:
            self.earlier.keep_ahead()
        events = self.shown.step()
        if self.earlier:
            earlier_events = self.earlier.ghost.step()
            if self.repeating:
                self.difference = self._find_difference(list(events) == list(earlier_events))
        return events

    def _find_difference(self, same_events: bool) -> Difference | None:
        """A changed limit, such as a spring, can alter what a person sees while every command stays."""
        now, before = self.rerun, self.ghost
        assert now and before
        if now.first_difference:
            tick, seat = now.first_difference
            orders = [entry for entry in self.replay.entries_at(tick) if isinstance(entry, Order)]
            return Difference(now.tick, seat, gave_command=any(order.seat == seat for order in orders))
        view = self.game.rules.view
        same_views = all(view(now.state, seat) == view(before.state, seat) for seat in self.repeating)
        if before.tick == now.tick and not (same_events and same_views):
            return Difference(now.tick)
        return Difference(now.tick, ran_out=True) if before.at_end else None

    def think(self) -> None:
        """A frame's share of any long thought."""
        deadline = time.perf_counter() + PONDER_SECONDS
        while self._work() and time.perf_counter() < deadline:
            pass

    def update(self, seconds: float) -> bool:
        """Saves, and watches files. Returns whether a saved file was picked up."""
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= AUTOSAVE_SECONDS:
            self.save()
        if self._watch.saved(seconds):
            self.lineup.start_reload()
        if not self.lineup.finish_reload():
            return False
        self.apply_lineup()
        return True

    def _work(self) -> bool:
        if self.shown.ponder():
            return True
        return self.earlier is not None and (self.earlier.ghost.ponder() or self.earlier.work())

    def apply_lineup(self) -> None:
        """Today's players and values, in force at once. In the timeline they wait for the rerun."""
        if self.match is None or self.playback or self.match.outcome:
            return
        self.match.own_brains |= self.lineup.own_brains
        cast = self.game.cast(self.setup)
        for seat, player in enumerate(self.lineup.players):
            self.match.change(seat, player)
            if player != self.lineup.shipped(seat):
                self.mark_practice(CHANGED_VALUES)
            elif player.stand_in:
                self.mark_practice(STAND_IN)
            elif cast and player.has_difficulty and (player.personality or player.brain) != cast[seat].brain:
                self.mark_practice(OTHER_OPPONENT)

    def note_own_save(self) -> None:
        """The Tune panel has written the file, which is no news."""
        self._watch = FileWatch(self.lineup.files)

    def mark_practice(self, reason: str) -> None:
        if self.match and self.match.replay and not self.match.outcome:
            self.match.replay.practice = self.match.replay.practice or reason

    def look_inside(self, seat: int, xray: bool) -> None:
        self.watched, self.xray = seat, xray
        for playback in (self.playback, self.ghost):
            if playback and list(playback.explained) != self._explained:
                playback.explain(self._explained)

    @property
    def _explained(self) -> list[int]:
        return [self.watched] if self.xray else []

    def seek(self, tick: int) -> None:
        """Opens the timeline, if it is not open, at `tick`."""
        if self.playback is None:
            self.mark_practice(REWOUND)
            self.playback = Playback(self.replay, self.shown.own_brains, self._explained)
            self.playback.impatient = True
        self.playback.seek(tick)
        self._bring_ghost()

    def return_to_match(self) -> None:
        self.playback = None
        self._bring_ghost()
        self.apply_lineup()

    def start_rerun(self, tick: int) -> None:
        """Goes on from `tick` with today's values, beside a ghost of the run so far."""
        recording, own_brains, last = self.replay, self.shown.own_brains, self.rerun
        tick = min(tick, max(recording.ticks - 1, 0))
        # Trying one value after another keeps comparing with the run that they all came from.
        same_trial = last and (tick <= last.start or not (self._taken_over or last.outcome))
        rerun = Rerun(recording, tick, own_brains, last.original if last and same_trial else None)
        if last and same_trial and last.first_difference and last.first_difference[0] < tick:
            rerun.first_difference = last.first_difference
        self.earlier = EarlierRun(rerun.original, own_brains, self._explained)
        self.difference, self._taken_over = None, False
        if rerun.repeating:  # which means that this moment lies before any hand-over
            self.lineup.take_back()
        self._begin(rerun)
        self.mark_practice(REWOUND)
        self._bring_ghost()

    def take_over(self) -> None:
        """People go on in their own seats."""
        if self.rerun:
            self._taken_over = True
            self.rerun.repeating -= {seat.index for seat in self.rerun.seats if seat.player.is_human}

    def hand_over(self) -> None:
        """A substitute goes on in each seat that was repeating its moves."""
        seats = self.repeating
        self.lineup.hand_over(seats)
        self.apply_lineup()
        self._taken_over = True
        if self.earlier:
            self.earlier.hand_over({seat: self.lineup.player(seat) for seat in seats})

    def take_back(self) -> None:
        self.lineup.take_back()
        self.apply_lineup()
        self.take_over()

    def save(self) -> bool:
        """Returns whether the match so far is on disk."""
        self._unsaved_seconds = 0.0
        if self.writer is None or self.writer.replay.ticks == 0:
            return False
        try:
            self.writer.flush()
        except OSError as error:
            if not self.save_failed:
                self._tell(
                    f"Cannot save the replay in {self.writer.path.parent}: {error.strerror}. Play goes on."
                )
            self.save_failed = True
        else:
            self.save_failed = False
        return not self.save_failed

    def _begin(self, match: Match[Any]) -> None:
        assert match.replay
        self.save()
        self.match, self.playback = match, None
        match.impatient = True
        self.writer = ReplayWriter(replay_shelf.new_path(self.game.name), match.replay)
        for seat in match.seats:
            seat.watched = True  # so that the X-ray has the last decision the moment it opens
        self.apply_lineup()

    def _bring_ghost(self) -> None:
        if self.ghost:
            self.ghost.seek(self.shown.tick)

"""Around a match: first-time help, the result and its record, playing again, and leaving."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from common.errors import BrainError
from common.files.saves import GameProgress, Progress
from common.sim.config.players import parse_player
from common.sim.game import TICKS_PER_SECOND
from common.sim.player import HUMAN, Difficulty
from common.sim.replays import replay_shelf
from common.sim.replays.replay_file import MAX_TICKS
from common.ui.input.widgets import Action
from common.ui.play.records import OUTSIDE_CAMPAIGN, enter_result
from common.ui.play.result import ResultDialog
from common.ui.screens.help import HelpDialog
from common.ui.screens.question import QuestionDialog

if TYPE_CHECKING:
    from common.ui.play.play_screen import PlayScreen

RESULT_DELAY = 1.2
"""Seconds in which to see the last moment before the result covers it."""
WORTH_ASKING_TICKS = 120 * TICKS_PER_SECOND


class MatchFlow:
    def __init__(self, play: "PlayScreen") -> None:
        self.play, self.app, self.session = play, play.app, play.session
        self._game = play.session.game.name
        self._fault: FaultDialog | None = None
        self._left = ""
        self.rearm()

    @property
    def _progress(self) -> GameProgress:
        return self.app.progress.value.of(self._game)

    def rearm(self) -> None:
        self._recorded = self._new_best = False
        self._since_end = 0.0

    def begin(self) -> None:
        playing = self.play.stage.live
        if playing and not self._progress.seen_help:
            self.app.push(HelpDialog(self.app, self.session.game))

        def note(progress: Progress) -> None:
            progress.last_game = self._game
            progress.of(self._game).seen_help |= playing
            if playing and self.play.opponents:
                progress.of(self._game).difficulty = self.session.lineup.specs[
                    self.play.opponents[0]
                ].difficulty

        self.app.progress.update(note)

    def note_resumable(self) -> None:
        """Once a match is under way, the menu's Continue leads to it, even after a crash."""
        writer = self.session.writer
        if not (self.play.look.resumable and self.play.stage.live and writer and writer.replay.ticks):
            return
        # Only the command line may load a player's file, so the menu could not go on with such a match.
        outside = writer.replay.practice in OUTSIDE_CAMPAIGN or self.session.lineup.named_files
        if self._left != writer.path.name and not outside:
            self._left = writer.path.name
            self.session.save()
            self.app.progress.update(lambda progress: setattr(progress.of(self._game), "left", self._left))

    def rest(self, seconds: float) -> None:
        """Time that passes while the match does not run."""
        if self.session.shown.tick >= MAX_TICKS:
            self.app.notices.say("This match has reached the limit of six hours.")
        if self.session.playback or (outcome := self.session.shown.outcome) is None:
            return
        self._record()
        self._since_end += seconds
        if self._since_end - seconds < RESULT_DELAY <= self._since_end:
            people = self.play.stage.people
            self.app.audio.play("lose" if people and outcome.winner not in people else "win")
            self.app.push(ResultDialog(self.play, outcome, self._new_best))

    def show_result_again(self) -> None:
        self._since_end = min(self._since_end, RESULT_DELAY - 1e-6)

    def _record(self) -> None:
        match = self.session.match
        if self._recorded or match is None or match.outcome is None or match.replay is None:
            return
        self._recorded, replay = True, match.replay
        self.session.save()

        def enter(progress: Progress) -> None:
            mine = progress.of(self._game)
            cleared = len(mine.cleared)
            enter_result(progress, replay)
            mine.left = "" if mine.left == self._left else mine.left
            newly_cleared = len(mine.cleared) > cleared
            if newly_cleared and mine.choices.level == replay.setup.level and self.has_next(mine):
                mine.choices.level += 1

        before = self._best()
        self.app.progress.update(enter)
        self._new_best = before is not None and (self._best() or before) > before

    def _best(self) -> float | None:
        records = self._progress.records.get(self.session.setup.level, {})
        return max((record.best_score for record in records.values()), default=None)

    def has_next(self, progress: GameProgress) -> bool:
        level = self.session.setup.level + 1
        return level <= len(self.session.game.levels) and (
            progress.is_open(level) or not self.play.look.levels_unlock
        )

    @property
    def has_next_level(self) -> bool:
        return self.has_next(self._progress)

    def leave(self) -> None:
        self._record()
        self.session.save()
        with suppress(OSError):  # saving has already told the user of a folder that cannot be written
            replay_shelf.prune({game.left for game in self.app.progress.value.games.values()})

    def ask_to_leave(self) -> None:
        """Back to the screen that the match was started from."""

        def leave() -> None:
            self.app.pop_to(self.play)
            self.app.pop()

        if self.session.lineup.has_unsaved_edits and self.play.tune.used and not self.play.guide:
            message = "You have changed values in the Tune panel and not saved them."
            answers: dict[str, Action | None] = {"Stay": None, "Leave without them": leave}
            self.app.push(QuestionDialog(self.app, "Leave the match?", message, answers))
        else:
            leave()

    def ask_again(self) -> None:
        self.ask_before_leaving("Play the same seed again?", partial(self._start, self.session.setup.seed))

    def ask_before_leaving(self, question: str, go: Action) -> None:
        match = self.session.match
        if match and not match.outcome and self.play.stage.people and match.tick > WORTH_ASKING_TICKS:
            answers = {"Keep playing": None, "Yes": go}
            message = "This match will end here. Its replay is kept."
            self.app.push(QuestionDialog(self.app, question, message, answers))
        else:
            go()

    def new_match(self, next_level: bool) -> None:
        from common.ui.play.launch import fresh_seed

        if next_level and self.play.look.level_map:  # by way of the map, where stars are spent
            self.open_map()
        else:
            self._start(fresh_seed(), self.session.setup.level + next_level)

    def open_map(self) -> None:
        from common.ui.play.launch import open_map

        self.app.pop_to(self.app.screens[0])
        open_map(self.app, self.session.game)

    def _start(self, seed: int, level: int | None = None) -> None:
        from common.ui.play.launch import start

        session, old = self.session, self.play
        setup = structs.replace(session.setup, seed=seed)
        if level:
            map_of = session.game.map_of
            setup = structs.replace(setup, level=level, map=map_of(level) if map_of else "")
        lasting = session.replay.practice in OUTSIDE_CAMPAIGN
        session.lineup.reseat_people()
        new = start(self.app, setup, session.lineup, session.replay.practice if lasting else "")
        new.session.look_inside(session.watched, False)
        new.tuning, new.tune.used, new.guide = old.tuning, old.tune.used, old.guide
        new.marks.hidden, new.tune.featured = old.marks.hidden, old.tune.featured
        if session.xray:
            new.toggle_xray()

    def remember_difficulty(self, difficulty: Difficulty) -> None:
        def remember(progress: Progress) -> None:
            mine = progress.of(self._game)
            mine.difficulty = difficulty
            if HUMAN in mine.choices.players:
                mine.choices.players = [_at_difficulty(typed, difficulty) for typed in mine.choices.players]

        if self.play.stage.people and self.play.opponents and self.session.match:
            self.app.progress.update(remember)

    def files_reloaded(self) -> None:
        if self.session.lineup.problem:
            self.app.audio.play("error")
            return
        self.app.notices.say("Picked up the file that you saved.")
        if self.app.top is self._fault:
            self.app.pop()
            self.play.frozen = False

    def brain_failed(self, error: BrainError) -> None:
        self.play.frozen = True
        self.app.audio.play("error")
        self._fault = FaultDialog(self.play, error)
        self.app.push(self._fault)


class FaultDialog(QuestionDialog):
    def __init__(self, play: "PlayScreen", error: BrainError) -> None:
        message = f"{error}\n\nFix the file and save it, and the match goes on from here."
        answers = {"Look around": None, "Try again": play.toggle_freeze, "Leave the match": play.app.pop}
        super().__init__(play.app, "Your brain stopped", message, answers, "code")
        self.play = play

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.play.tend(seconds)


def _at_difficulty(typed: str, difficulty: Difficulty) -> str:
    spec = parse_player(typed)
    if not spec.has_difficulty:
        return typed
    return f"{spec.who}:{difficulty}" if spec.who else difficulty

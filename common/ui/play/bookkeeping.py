"""What a match notes in the user's progress as it begins, runs and ends."""

from contextlib import suppress

from common.files.saves import GameProgress, Progress
from common.files.store import Store
from common.sim.config.players import parse_player
from common.sim.game import PLAIN
from common.sim.player import HUMAN, Difficulty
from common.sim.replays import replay_shelf
from common.ui.scene import look_of
from common.ui.session import left_matches
from common.ui.session.practice import OUTSIDE_CAMPAIGN
from common.ui.session.records import enter_result
from common.ui.session.session import Session


def can_be_resumed(session: Session) -> bool:
    """Whether the menu could go on with this match. It loads no player's file."""
    if not look_of(session.game).resumable:
        return False
    has_a_person = any(seat.player.is_human for seat in session.shown.seats)
    outside = session.replay.practice in OUTSIDE_CAMPAIGN or session.lineup.named_files
    return has_a_person and not outside


class Bookkeeping:
    def __init__(self, progress: Store[Progress], session: Session) -> None:
        self._store, self._session = progress, session
        self._game, self._level = session.game.name, session.setup.level
        self._left = ""
        """The replay that Continue leads to."""
        self._recorded: object = None
        self.new_best = False

    @property
    def progress(self) -> GameProgress:
        return self._store.value.of(self._game)

    def note_start(self, playing: bool, difficulty: Difficulty | None) -> None:
        def note(progress: Progress) -> None:
            progress.last_game = self._game
            mine = progress.of(self._game)
            mine.seen_help |= playing
            if playing and difficulty:
                mine.difficulty = difficulty

        self._store.update(note)

    def note_difficulty(self, difficulty: Difficulty) -> None:
        def note(progress: Progress) -> None:
            mine = progress.of(self._game)
            mine.difficulty = difficulty
            if HUMAN in mine.choices.players:
                mine.choices.players = [_at_difficulty(typed, difficulty) for typed in mine.choices.players]

        self._store.update(note)

    def note_resumable(self) -> None:
        """Once a match is under way and on disk, Continue leads to it, even after a crash."""
        session, writer = self._session, self._session.writer
        if writer is None or writer.path.name == self._left or writer.replay.outcome:
            return
        # After a failure it waits for the autosave to succeed, and does not try on every frame.
        if can_be_resumed(session) and not session.save_failed and session.save():
            name = self._left = writer.path.name
            self._store.update(
                lambda progress: left_matches.remember(progress.of(self._game), name, self._level)
            )
            self._drop_the_first_part()

    def _drop_the_first_part(self) -> None:
        """A continued match's replay holds it from the start, so Replays should list it only once."""
        first_part, self._session.continues = self._session.continues, None
        if first_part and not replay_shelf.is_kept(first_part) and self._store.retry():
            with suppress(OSError):
                first_part.unlink()

    def note_result(self) -> None:
        match = self._session.match
        if match is None or match is self._recorded or match.outcome is None or match.replay is None:
            return
        self._recorded, replay, left = match, match.replay, self._left
        self._session.save()
        if series := self._session.series:
            series.enter(replay)
            if not series.sets_records:
                return

        def enter(progress: Progress) -> None:
            mine = progress.of(self._game)
            cleared = len(mine.cleared)
            enter_result(progress, replay, self._session.game.scoring)
            left_matches.forget(mine, left)
            newly_cleared = len(mine.cleared) > cleared
            if newly_cleared and mine.choices.level == self._level and self._has_next(mine):
                mine.choices.level += 1

        before = self._best()
        self._store.update(enter)
        self.new_best = before is not None and (self._best() or before) > before

    def note_leaving(self) -> None:
        self.note_result()
        self._session.save()
        self.note_resumable()
        left = {name for game in self._store.value.games.values() for name in game.all_left()}
        with suppress(OSError):  # saving has already told the user of a folder that cannot be written
            replay_shelf.prune(spared=left)

    @property
    def has_next_level(self) -> bool:
        return self._has_next(self.progress)

    def _has_next(self, progress: GameProgress) -> bool:
        game, level = self._session.game, self._level + 1
        if self._level == PLAIN:
            return False
        return level <= len(game.levels) and (progress.is_open(level) or not look_of(game).levels_unlock)

    def _best(self) -> float | None:
        records = self.progress.records.get(self._level, {})
        scoring = self._session.game.scoring
        return max((one.best_score for one in records.values() if one.scoring == scoring), default=None)


def _at_difficulty(typed: str, difficulty: Difficulty) -> str:
    spec = parse_player(typed)
    if not spec.has_difficulty:
        return typed
    return f"{spec.who}:{difficulty}" if spec.who else difficulty

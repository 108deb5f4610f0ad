"""What the list of replays shows of one: its words, its score and a picture."""

import time
from functools import partial
from pathlib import Path

from pygame import FRect

from common.errors import InputError
from common.sim.game import AnyGame
from common.sim.games import find_game
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.damage import blaming_damage
from common.sim.replays.playback import Playback
from common.sim.replays.replay_file import load_replay
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import NAVY
from common.ui.match_view import MatchView
from common.ui.scene import Stage, look_of
from common.ui.screens.demo import draw_small
from common.ui.session.lineup import names_of

LARGEST_PICTURED = 4_000_000
"""In bytes. Reading a longer replay whole would hold up the list."""
PICTURED_AT = 0.6
"""How far into the match: by its end the field is often empty."""


class Preview:
    """The words come from the file's first bytes. `look_inside` reads the rest."""

    def __init__(self, path: Path) -> None:
        self.path, self.title, self.details = path, path.stem, ""
        self.game, self.result, self.score = "", "", ""
        self.person_won = self.looked_inside = False
        self._view: MatchView | None = None
        try:
            self._file = path.stat()
            self._describe(load_replay(path, summary_only=True))
        except (InputError, OSError) as error:
            self._give_up(error)

    def _describe(self, replay: Replay) -> None:
        game, outcome = find_game(replay.game), replay.outcome
        title = f"{game.title}, {_level_name(game, replay)}" if game.levels else game.title
        self.game = game.name
        self.title = f"{self.path.stem}  ·  {title}" if replay_shelf.is_kept(self.path) else title
        saved = time.strftime("%d %b %Y, %H:%M", time.localtime(self._file.st_mtime))
        self._facts = f"{saved} · {minutes(replay.ticks)} · seed {replay.setup.seed}"
        self.details = f"{self._facts} · {' v '.join(player.label for player in replay.players)}"
        if outcome is None or outcome.winner is None:
            self.result = "A draw" if outcome else "Unfinished"
        else:
            winner = replay.players[outcome.winner]
            self.result, self.person_won = f"{winner.label} won", winner.is_human

    def look_inside(self) -> None:
        self.looked_inside = True
        if self._file.st_size > LARGEST_PICTURED:
            return
        try:
            replay = load_replay(self.path)
            with blaming_damage(replay):
                playback = Playback(replay)
                playback.seek(replay.ticks)
                self.score = look_of(playback.game).score_line(playback.state)
                playback.seek(replay.keyframe_before(round(replay.ticks * PICTURED_AT)).tick)
                names = names_of(playback.game, playback.setup, replay.players_at(0))
                self.details = f"{self._facts} · {' v '.join(names)}{_switches(replay)}"
                if replay.outcome and replay.outcome.winner is not None:
                    self.result = f"{names[replay.outcome.winner]} won"
                people = [seat for seat, player in enumerate(replay.players) if player.is_human]
                stage = Stage(setup=playback.setup, names=names, players=replay.players, people=people)
                self._view, self._replay = MatchView(stage, playback), replay
        except InputError as error:
            self._give_up(error)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        canvas.fill(area, NAVY)
        if self._view is None:
            return
        key = "replay", self.path, self._file.st_mtime_ns
        try:
            with blaming_damage(self._replay):
                canvas.cached(key, area, partial(draw_small, self._view, area=area))
        except InputError as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self.details = str(error).replace(str(self.path), "This file")
        self._view, self.looked_inside = None, True


def _level_name(game: AnyGame, replay: Replay) -> str:
    """A level that is named after its rival goes by its place if that rival did not play."""
    level, cast = replay.setup.level, game.cast(replay.setup)
    seats = zip(replay.players, cast, strict=False)
    met = any((player.personality or player.brain) == part.brain for player, part in seats)
    return game.places[level - 1] if game.places and cast and not met else game.level_name(level)


def _switches(replay: Replay) -> str:
    """The difficulties that were chosen after the start, if any."""
    first = replay.players_at(0)
    later = dict.fromkeys(
        change.player.difficulty.capitalize()
        for change in replay.changes
        if change.tick
        and change.player.has_difficulty
        and change.player.difficulty != first[change.seat].difficulty
    )
    return f", later {' and '.join(later)}" if later else ""

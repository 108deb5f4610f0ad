"""The row on a campaign's map that shows, and sets, the difficulty of the next match."""

from functools import partial

from pygame import FRect

from common.files.saves import Progress
from common.sim.config.players import parse_player
from common.sim.player import DIFFICULTIES, Difficulty
from common.ui.app import App
from common.ui.draw.theme import DIFFICULTY
from common.ui.input.widgets import Widgets

KEY = "difficulty"


def draw_next_difficulty(app: App, widgets: Widgets, game: str, row: FRect) -> None:
    rival = parse_player(app.progress.value.of(game).players()[-1])
    labels = {name: name.capitalize() for name in DIFFICULTIES}
    chosen = rival.difficulty if rival.has_difficulty else None
    choose = partial(choose_difficulty, app, game)
    widgets.segments(row, KEY, labels, chosen, choose, DIFFICULTY[rival.difficulty])


def choose_difficulty(app: App, game: str, difficulty: Difficulty) -> None:
    def choose(progress: Progress) -> None:
        mine = progress.of(game)
        mine.difficulty, mine.choices.players = difficulty, []

    app.progress.update(choose)

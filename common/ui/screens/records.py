"""The records page: for each level of a game, the stars, the wins and the best score at each difficulty."""

from functools import partial
from math import ceil

from pygame import FRect

from common.files.saves import MOST_STARS, GameProgress, Record
from common.sim.cards import card_of
from common.sim.game import PLAIN, AnyGame
from common.sim.games import GAME_NAMES, find_game
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DIFFICULTY, GOOD, HOVER, MUTED, PANEL, TEXT
from common.ui.scene import look_of
from common.ui.screen import Screen
from common.ui.screens import achievements

ROWS = 11
FIRST_ROW = FRect(32, 168, 1216, 40)
PITCH = 44
DIFFICULTY_LEFT, DIFFICULTY_WIDTH = 480, 222


class RecordsScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._show(game)

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(self.game.name)

    def _show(self, name: str) -> None:
        """At the page with the latest level won."""
        self.game: AnyGame = find_game(name)
        levels = self.game.level_numbers
        reached = max((level for level in levels if level in self.progress.cleared), default=levels[0])
        self.page = levels.index(reached) // ROWS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")

    def scroll(self, steps: int) -> None:
        self.page += steps

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Records")
        card, levels = card_of(self.game.name), self.game.level_numbers
        titles = {name: card_of(name).title for name in GAME_NAMES}
        self.widgets.segments(FRect(280, 24, 720, 40), "game", titles, card.name, self._show)
        canvas.text(achievements.won(self.progress, card), 48, 106, 24, GOOD, "title")
        canvas.text(achievements.next_goal(self.progress, card), 1232, 106, 24, ACCENT, "title", "right")
        for number, difficulty in enumerate(DIFFICULTIES):
            x = DIFFICULTY_LEFT + DIFFICULTY_WIDTH * number
            canvas.text(difficulty.upper(), x, 150, 13, DIFFICULTY[difficulty], "bold", width=200)
        pages = ceil(len(levels) / ROWS)
        self.page = min(max(self.page, 0), pages - 1)
        for number, level in enumerate(levels[self.page * ROWS :][:ROWS]):
            self._draw_row(canvas, FIRST_ROW.move(0, PITCH * number), level)
        finished = f"Matches finished: {self.progress.finished}."
        canvas.text(
            f"{finished} Practice, such as a rewound match, sets no record.", 36, 680, 14, MUTED, width=960
        )
        self.widgets.pager(FRect(1038, 661, 210, 38), self.page, pages, partial(setattr, self, "page"))

    def _draw_row(self, canvas: Canvas, row: FRect, level: int) -> None:
        progress, y = self.progress, row.centery
        is_open = progress.is_open(level) or not look_of(self.game).levels_unlock
        canvas.panel(row, PANEL)
        if level != PLAIN:
            canvas.text(str(level), row.x + 36, y, 15, MUTED, "bold", "right", 30)
        canvas.text(
            self.game.level_name(level), row.x + 50, y, 15, TEXT if is_open else MUTED, "bold", width=290
        )
        if stars := progress.stars(level):
            for number in range(MOST_STARS):
                icon, colour = ("star", ACCENT) if number < stars else ("star_outline", HOVER)
                canvas.sprite(f"icons/{icon}", 390 + 24 * number, y, 20, colours=(("#ffffff", colour),))
        elif level in progress.cleared:
            canvas.text("Won", 380, y, 14, GOOD, "bold", width=80)
        for number, difficulty in enumerate(DIFFICULTIES):
            record = progress.records.get(level, {}).get(difficulty, Record())
            x, colour = DIFFICULTY_LEFT + DIFFICULTY_WIDTH * number, TEXT if record.wins else MUTED
            canvas.text(self._words(record), x, y, 14, colour, width=DIFFICULTY_WIDTH - 8)
        play = partial(self.app.go.level, self.game, level) if is_open else None
        button = FRect(row.right - 96, row.y + 5, 90, row.h - 10)
        self.widgets.button(button, "Play" if is_open else "Locked", play, size=14, key=f"play {level}")

    def _words(self, record: Record) -> str:
        if not record.played:
            return "–"
        words = f"Won {record.wins} of {record.played}"
        if record.scoring == self.game.scoring and record.best_score > 0:
            return f"{words} · {look_of(self.game).best_score.format(record.best_score)}"
        return words

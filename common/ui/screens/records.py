"""The records page: stars, wins, best scores and trophies in each game, and the challenges."""

from functools import partial
from math import ceil

from pygame import FRect

from common.files.saves import MOST_STARS
from common.sim.cards import card_of
from common.sim.games import GAME_NAMES, find_game
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DIFFICULTY, GOOD, HOVER, MUTED, PANEL, TEXT
from common.ui.scene import RecordRow
from common.ui.screen import Screen, Tabs
from common.ui.screens import achievements, record_rows

CHALLENGES = "challenges"
ROWS = 13
FIRST_ROW = FRect(32, 160, 1216, 35)
PITCH = 38
CELL_LEFT, CELL_WIDTH = 480, 222


class RecordsScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._show(game)

    @property
    def tabs(self) -> Tabs:
        return Tabs((*GAME_NAMES, CHALLENGES), self.tab, self._show)

    def _show(self, tab: str) -> None:
        """At the page with the latest level won."""
        self.tab = tab
        self.uncovered()
        self.page = max((place for place, row in enumerate(self.rows) if row.won), default=0) // ROWS

    def uncovered(self) -> None:
        if self.tab == CHALLENGES:
            self.rows = record_rows.challenge_rows(self.app)
        else:
            self.rows = record_rows.game_rows(self.app, find_game(self.tab))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")

    def scroll(self, steps: int) -> None:
        self.page += steps

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Records")
        tabs = {name: card_of(name).title for name in GAME_NAMES} | {CHALLENGES: "Challenges"}
        self.widgets.segments(FRect(200, 24, 900, 40), "game", tabs, self.tab, self._show)
        if self.tab == CHALLENGES:
            won, next_goal = record_rows.challenges_won(self.rows), record_rows.next_challenge(self.rows)
        else:
            progress, card = self.app.progress.value.of(self.tab), card_of(self.tab)
            won, next_goal = achievements.won(progress, card), achievements.next_goal(progress, card)
            self._draw_match_notes(canvas, progress.finished)
        canvas.text(won, 48, 102, 24, GOOD, "title")
        canvas.text(next_goal, 1232, 102, 24, ACCENT, "title", "right")
        pages = ceil(len(self.rows) / ROWS)
        self.page = min(max(self.page, 0), pages - 1)
        for place, row in enumerate(self.rows[self.page * ROWS :][:ROWS]):
            self._draw_row(canvas, FIRST_ROW.move(0, PITCH * place), row)
        self.widgets.pager(FRect(1038, 664, 210, 38), self.page, pages, partial(setattr, self, "page"))

    def _draw_match_notes(self, canvas: Canvas, finished: int) -> None:
        for place, difficulty in enumerate(DIFFICULTIES):
            canvas.text(
                difficulty.upper(), CELL_LEFT + CELL_WIDTH * place, 144, 13, DIFFICULTY[difficulty], "bold"
            )
        words = f"Matches finished: {finished}. Practice, such as a rewound match, sets no record."
        canvas.text(words, 36, 683, 14, MUTED, width=960)

    def _draw_row(self, canvas: Canvas, rect: FRect, row: RecordRow) -> None:
        y = rect.centery
        canvas.panel(rect, PANEL)
        canvas.text(str(row.number or ""), rect.x + 38, y, 15, MUTED, "bold", "right", 34)
        canvas.text(row.name, rect.x + 50, y, 15, TEXT if row.play else MUTED, "bold", width=290)
        if row.stars:
            for number in range(MOST_STARS):
                icon, colour = ("star", ACCENT) if number < row.stars else ("star_outline", HOVER)
                canvas.sprite(f"icons/{icon}", 390 + 24 * number, y, 20, colours=(("#ffffff", colour),))
        elif row.won:
            canvas.text("Won", 380, y, 14, GOOD, "bold", width=80)
        for place, (words, is_a_win) in enumerate(row.cells):
            x = CELL_LEFT + CELL_WIDTH * place
            canvas.text(words, x, y, 14, TEXT if is_a_win else MUTED, width=CELL_WIDTH - 8)
        button = FRect(rect.right - 96, rect.y + 4, 90, rect.h - 8)
        key = f"play {row.number or row.name}"
        self.widgets.button(button, "Play" if row.play else "Locked", row.play, size=14, key=key)

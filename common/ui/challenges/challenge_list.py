"""The list of challenges: a column for each game, and further pages for the user's own."""

from functools import partial
from math import ceil

from pygame import FRect

from common.course.challenges.shelf import Cover, all_covers
from common.files.saves import MOST_STARS
from common.sim.cards import card_of
from common.ui.app import App
from common.ui.challenges.stars import draw_stars
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.screen import Screen, columns

COLUMNS = columns(FRect(32, 84, 1216, 580), 4, 16)
ROWS = 6
PAGE = ROWS * len(COLUMNS)
BANNER_HEIGHT, CARD_HEIGHT, GAP = 88, 74, 8


class ChallengeList(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.covers = all_covers()
        self.page = 0
        self.widgets.focus = f"challenge {self._next_up or 1}"

    @property
    def _shown(self) -> list[Cover]:
        return self.covers[self.page * PAGE :][:PAGE]

    @property
    def _next_up(self) -> int | None:
        return next((cover.number for cover in self._shown if not cover.stars(self.app.progress.value)), None)

    def uncovered(self) -> None:
        self.app.audio.enter("")

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Challenges")
        canvas.text("Change a few numbers until the AI does what you want", 222, 48, 16, MUTED)
        if (pages := ceil(len(self.covers) / PAGE)) > 1:
            label = f"Your own, {self.page} of {pages - 1}" if self.page else "The arcade's"
            turn = partial(setattr, self, "page")
            self.widgets.chooser(FRect(920, 26, 210, 36), "page", range(pages), self.page, label, turn)
        for place, cover in enumerate(self._shown):
            column, row = COLUMNS[place // ROWS], place % ROWS
            if row == 0 and not cover.is_own:
                banner = column.move_to(h=BANNER_HEIGHT)
                canvas.cached(("challenges", cover.game), banner, partial(_paint_banner, cover.game, banner))
            top = column.y + (BANNER_HEIGHT + GAP) * (not cover.is_own) + row * (CARD_HEIGHT + GAP)
            self._draw_card(canvas, cover, FRect(column.x, top, column.w, CARD_HEIGHT))
        stars = sum(cover.stars(self.app.progress.value) for cover in self.covers)
        most = MOST_STARS * len(self.covers)
        canvas.text(f"{stars} of {most} stars", 36, 691, 15, TEXT, "bold", width=124)
        track = FRect(166, 687, 1082, 8)
        canvas.bar(track, CONTROL, 4)
        canvas.bar(track.move_to(w=track.w * stars / most), ACCENT, 4)

    def _draw_card(self, canvas: Canvas, cover: Cover, card: FRect) -> None:
        stars, next_up = cover.stars(self.app.progress.value), cover.number == self._next_up
        start = partial(self.app.go.challenge, cover.number)
        self.widgets.place(Control(f"challenge {cover.number}", card, start), 12)
        canvas.panel(card, CONTROL if self.widgets.hovered(card) else PANEL, 12)
        canvas.disc(card.x + 32, card.centery, 20, GOOD if stars else ACCENT if next_up else HOVER)
        ink = NAVY if stars or next_up else TEXT
        canvas.text(str(cover.number), card.x + 32, card.centery, 20, ink, "title", "centre")
        canvas.text(cover.title, card.x + 62, card.y + 25, 18, TEXT, "title", width=card.w - 72)
        if cover.minutes:
            canvas.text(f"{cover.minutes} min", card.x + 62, card.y + 51, 14, MUTED, width=120)
        draw_stars(canvas, card.right - 12, card.y + 51, 18, stars)


def _paint_banner(game: str, banner: FRect, canvas: Canvas) -> None:
    canvas.sprite(f"{game}/card", *banner.center, banner.w + 4)
    canvas.fill(FRect(banner.x, banner.bottom - 32, banner.w + 1, 33), f"{NAVY}dd")
    canvas.text(card_of(game).title, banner.x + 12, banner.bottom - 16, 20, TEXT, "title")
    canvas.panel(banner.inflate(12, 12), None, 17, NAVY, 7)

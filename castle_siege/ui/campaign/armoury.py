"""The shop where stars buy permanent upgrades. Taking a rank back returns all of its stars."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from castle_siege.blueprints.upgrades import RANK_PRICES, RENOWN_PER_STAR, TOP_RANK, TRACKS, Upgrades
from castle_siege.ui.campaign import stars
from castle_siege.ui.sprites.buildings import draw_model
from castle_siege.ui.sprites.creatures import HERO, portrait
from castle_siege.ui.sprites.cutouts import icon
from common.files.saves import GameProgress
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.screen import Screen, columns

SHELVES = (FRect(32, 112, 1216, 244), FRect(32, 372, 1216, 244))
ICONS = {"masonry": "shield", "treasury": "coin", "lookouts": "spyglass"}


class ArmouryScreen(Screen):
    roomy = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.effects = Effects()

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(stars.GAME_NAME)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.effects.update(seconds)

    def _spend(self, choose: Callable[[GameProgress], Upgrades]) -> None:
        """Chooses from the progress as it is on disk, since another running copy may have changed it."""
        self.app.progress.update(lambda saved: stars.spend(saved.of(stars.GAME_NAME), choose))

    def _buy(self, name: str, card: FRect) -> None:
        upgrades = stars.upgrades_of(self.progress)
        price, free = upgrades.next_price(name), stars.stars_free(self.progress)
        if price is None or price > free:
            self.app.audio.play("error")
            self.app.notices.say(
                "That is the top rank." if price is None else f"You need {price - free} more ★."
            )
            return
        self._spend(partial(stars.one_rank_more, name))
        self.effects.burst(card.x + 76, card.y + 76, ACCENT, 26, reach=110, radius=5, seconds=0.7)

    def _take_back(self, name: str) -> None:
        self._spend(partial(stars.one_rank_less, name))

    def draw(self, canvas: Canvas) -> None:
        progress = self.progress
        upgrades, free = stars.upgrades_of(progress), stars.stars_free(progress)
        self.draw_page(canvas, "Armoury")
        canvas.sprite("icons/star", 250, 45, 26, colours=(("#ffffff", ACCENT),))
        canvas.text(f"{free} to spend", 270, 46, 20, TEXT, "title")
        renown = f"Whatever it buys, each star adds {RENOWN_PER_STAR:.1%} to all damage and health"
        so_far = f": {upgrades.renown - 1:.0%} so far" if upgrades.stars_spent else ""
        canvas.text(f"{renown}{so_far}. Move them as often as you like.", 41, 86, 15, MUTED)
        cards = [card for shelf in SHELVES for card in columns(shelf, len(TRACKS) // len(SHELVES), 16)]
        for card, name in zip(cards, TRACKS, strict=True):
            self._draw_track(canvas, card, name, upgrades, free)
        even, back, done = columns(FRect(240, 640, 800, 48), 3, 16)
        self.widgets.button(even, "Spread evenly", partial(self._spend, stars.spread_evenly))
        self.widgets.button(back, "Take all back", partial(self._spend, lambda progress: Upgrades()))
        self.widgets.button(done, "Done", self.back, fill=ACCENT, size=17)
        self.effects.draw(canvas)

    def _draw_track(self, canvas: Canvas, card: FRect, name: str, upgrades: Upgrades, free: int) -> None:
        track, rank, price = TRACKS[name], getattr(upgrades, name), upgrades.next_price(name)
        canvas.panel(card, PANEL, 16)
        canvas.disc(card.x + 76, card.y + 72, 56, CONTROL)
        _draw_emblem(canvas, name, card.x + 76, card.y + 72)
        words = FRect(card.x + 150, card.y + 58, card.w - 166, 42)
        canvas.text(track.title, words.x, card.y + 36, 24, TEXT, "title")
        about = track.about(rank) if rank else f"Each rank: {track.about(1)}"
        canvas.paragraph(about, words, 15, TEXT if rank else MUTED)
        canvas.text(f"Rank {rank} of {TOP_RANK}", card.right - 20, card.y + 36, 14, MUTED, "bold", "right")
        for step, pip in enumerate(columns(FRect(card.x + 14, card.y + 136, card.w - 28, 40), TOP_RANK, 2)):
            colour = NAVY if step < rank else TEXT
            canvas.panel(pip, ACCENT if step < rank else HOVER, 6)
            canvas.text(f"{track.bonus(step + 1):.0%}", pip.centerx, pip.y + 12, 12, colour, "bold", "centre")
            canvas.text(f"{RANK_PRICES[step]}★", pip.centerx, pip.y + 29, 12, colour, align="centre")
        buy, back = columns(FRect(card.x + 20, card.bottom - 60, card.w - 40, 42), 2)
        label = "Top rank" if price is None else f"Buy for {price} ★"
        fill = GOOD if price is not None and price <= free else CONTROL
        if price is not None and price > free:
            label = f"Needs {price} ★"
        self.widgets.button(buy, label, partial(self._buy, name, card), fill=fill, key=f"buy {name}")
        take_back = partial(self._take_back, name) if rank else None
        self.widgets.button(back, "Take one back", take_back, key=f"refund {name}", size=14)


def _draw_emblem(canvas: Canvas, name: str, x: float, y: float) -> None:
    if name in ICONS:
        icon(canvas, ICONS[name], x, y, 72)
    elif name == "valour":
        portrait(canvas, HERO, x, y, 84)
    else:
        draw_model(canvas, "archer" if name == "fletching" else "cannon", x, y + 26, 2, 1.35)

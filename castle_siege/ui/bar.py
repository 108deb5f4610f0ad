"""The bar under the field: the hero, what can be built, repairs and the next wave."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from msgspec import Struct
from pygame import FRect

from castle_siege import commands as cmd
from castle_siege import shop
from castle_siege.blueprints import KINDS, Kind
from castle_siege.state import State
from castle_siege.ui import popups
from castle_siege.ui.controls import Controls
from castle_siege.ui.sprites.buildings import draw_model
from castle_siege.ui.sprites.creatures import HERO, portrait
from castle_siege.ui.sprites.cutouts import icon
from castle_siege.ui.words import short
from castle_siege.waves import spawning
from common.sim.game import TICKS_PER_SECOND
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets

BAR_HEIGHT = 86
GAP, GROUP_GAP = 3, 7
GROUPS: tuple[tuple[str, ...], ...] = (("hero", "shockwave"), tuple(KINDS), ("repair",))
CARD_COUNT = sum(map(len, GROUPS))
ICONS = {"shockwave": "burst", "repair": "hammer"}


class Card(Struct, frozen=True):
    """All that a card shows, so that its picture can be cached under it."""

    name: str
    title: str
    note: str
    ready: bool
    price: bool = False
    locked: bool = False


class Bar:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.places: dict[str, FRect] = {}
        """Where each card is, by name, and the next wave's under "wave"."""
        self._area = FRect()

    def draw(self, widgets: Widgets, area: FRect, state: State) -> None:
        canvas, controls, live = widgets.canvas, self.controls, self.controls.stage.live
        if area != self._area:
            self._area, self.places = area, _lay_out(area)
        canvas.fill(area, PANEL)
        for card, action in self._cards(state):
            rect = self.places[card.name]
            lit, held = live and widgets.hovered(rect), live and card.name == controls.tool
            canvas.cached((card, lit, held), rect, partial(_paint_card, card, rect, lit, held))
            if live and not card.locked:
                widgets.add(Control(card.name, rect, action))
        self._draw_wave(widgets, self.places["wave"], state)

    def explained(self, widgets: Widgets) -> str:
        """The card under the mouse, or the one that the keys have in hand."""
        if self.controls.device == "mouse" or not self.controls.stage.live:
            return next((name for name, rect in self.places.items() if widgets.hovered(rect)), "")
        return self.controls.tool if self.controls.browsing else ""

    def _cards(self, state: State) -> Iterator[tuple[Card, Callable[[], None]]]:
        controls, castle, hero, keys = self.controls, state.castle, state.hero, self.controls.key_names
        for name, title, key, ready_at, action in (
            ("hero", "Hero", "second", hero.back_at if hero else 0, partial(controls.take, "hero")),
            (
                "shockwave",
                "Shock",
                "third",
                hero.shock_at if hero else 0,
                partial(controls.send, cmd.Shockwave()),
            ),
        ):
            wait = ceil((ready_at - state.tick) / TICKS_PER_SECOND)
            note = "Away" if hero is None else f"{wait} s" if wait > 0 else keys[key]
            yield (
                Card(name, title, note, bool(hero and hero.alive and wait <= 0), locked=hero is None),
                action,
            )
        for kind in KINDS:
            yield _building_card(state, kind), partial(controls.take, kind)
        repair = Card(
            "repair", "Repair", short(shop.repair_price(castle)), not shop.repair_refusal(castle), True
        )
        yield repair, partial(controls.send, cmd.Repair())

    def _draw_wave(self, widgets: Widgets, rect: FRect, state: State) -> None:
        canvas, controls, live = widgets.canvas, self.controls, self.controls.stage.live
        wave = spawning.next_wave(state)
        if wave is None:
            left = len(state.enemies) + popups.still_to_come(state)
            canvas.text("The last wave", rect.centerx, rect.y + 26, 18, TEXT, "title", "centre")
            canvas.text(f"{left} left to beat", rect.centerx, rect.y + 52, 14, MUTED, align="centre")
            return
        lit, held = live and widgets.hovered(rect), live and controls.tool == "wave"
        troops = popups.troops(state, wave)
        canvas.cached((troops, lit, held), rect, partial(_paint_wave, troops, rect, lit, held))
        title = f"Wave {state.wave + 1}"
        if state.next_wave_at is not None and state.tick:
            title += f" in {ceil((state.next_wave_at - state.tick) / TICKS_PER_SECOND)} s"
        canvas.text(title, rect.x + 8, rect.y + 14, 13, TEXT, "bold")
        if not spawning.call_refusal(state):
            offer = f"Call +{short(bonus)}" if (bonus := spawning.call_bonus(state)) else "Call"
            button = FRect(rect.right - 80, rect.y + 4, 76, 20)
            canvas.panel(button, ACCENT if live else MUTED, 10)
            canvas.text(offer, *button.center, 13, NAVY, "bold", "centre")
        if live:
            canvas.text(
                controls.key_names["undo"], rect.right - 8, rect.bottom - 11, 12, MUTED, "bold", "right"
            )
            widgets.add(Control("wave", rect, controls.call_wave))


def _lay_out(area: FRect) -> dict[str, FRect]:
    width, x, places = int(area.w * 0.705 / CARD_COUNT) + 2, area.x + 6, {}
    for group in GROUPS:
        for name in group:
            places[name] = FRect(x, area.y + 4, width, area.h - 8)
            x += width + GAP
        x += GROUP_GAP - GAP
    return places | {"wave": FRect(x, area.y + 4, area.right - 6 - x, area.h - 8)}


def _building_card(state: State, kind: Kind) -> Card:
    castle, title = state.castle, KINDS[kind].title.removesuffix(" tower").split()[-1].capitalize()
    if shop.kind_refusal(castle, kind):
        first = castle.catalogue[kind][0].from_level
        return Card(kind, title, f"Level {first}" if castle.level < first else "Not here", False, locked=True)
    price = shop.price(castle, kind)
    return Card(kind, title, short(price), price <= castle.gold, True)


def _paint_ground(canvas: Canvas, rect: FRect, lit: bool, held: bool, locked: bool = False) -> None:
    canvas.fill(canvas.visible, PANEL)
    canvas.panel(rect, NAVY if locked else HOVER if lit or held else CONTROL, 9, ACCENT if held else None)


def _paint_card(card: Card, rect: FRect, lit: bool, held: bool, canvas: Canvas) -> None:
    _paint_ground(canvas, rect, lit, held, card.locked)
    x, y, opacity = rect.centerx, rect.y + 39, 255 if card.ready else 170
    if card.locked:
        icon(canvas, "lock", x, y, 24, 0.6)
    elif card.name == "hero":
        portrait(canvas, HERO, x, y, 38, opacity)
    elif card.name in ICONS:
        icon(canvas, ICONS[card.name], x, y, 34, opacity / 255)
    for kind in KINDS:
        if kind == card.name and not card.locked:
            zoom, drop = {"archer": (0.66, 11), "pit": (0.9, 0)}.get(kind, (0.8, 7))
            draw_model(canvas, kind, x, y + drop, zoom=zoom, opacity=opacity)
    canvas.text(card.title, x, rect.y + 11, 12, MUTED if card.locked else TEXT, align="centre")
    if card.price:
        width = canvas.text(
            card.note, x + 7, rect.bottom - 11, 13, ACCENT if card.ready else MUTED, "bold", "centre"
        )
        icon(canvas, "coin", x - width / 2 - 1, rect.bottom - 11, 13)
    else:
        canvas.text(card.note, x, rect.bottom - 11, 12, MUTED, "bold", "centre")


def _paint_wave(troops: tuple[popups.Troop, ...], rect: FRect, lit: bool, held: bool, canvas: Canvas) -> None:
    _paint_ground(canvas, rect, lit, held)
    room = int((rect.w - 28) / 28)
    shown = troops if len(troops) <= room else troops[: room - 1]
    pitch = min((rect.w - 28) / min(len(troops) or 1, room), 48)
    for number, troop in enumerate(shown):
        x = rect.x + 4 + pitch * (number + 0.5)
        portrait(canvas, troop.costume, x, rect.y + 43, 32)
        count, colour = ("Boss", DANGER) if troop.boss else (str(troop.count), TEXT)
        canvas.text(count, x, rect.bottom - 10, 12, colour, "bold", "centre")
    if len(shown) < len(troops):
        canvas.text("…", rect.right - 38, rect.y + 46, 16, MUTED, "bold", "centre")

"""Panels over the field: what a card does, and the menu of a building."""

from msgspec import Struct
from pygame import FRect

from castle_siege import shop
from castle_siege.army.talents import BOSSES
from castle_siege.blueprints import KINDS, Kind
from castle_siege.blueprints.specialities import SPECIALITIES
from castle_siege.hero import shockwave_refusal
from castle_siege.state import Building, State, Wave
from castle_siege.ui.controls import Choice, Controls
from castle_siege.ui.sprites.creatures import Costume, boss_costume, costume_of, portrait
from castle_siege.ui.words import boss_name, figures, name_of, traits
from castle_siege.waves import BOSS_KIND, spawning
from common.sim.point import Point
from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, MUTED, NAVY, TEXT
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets

TIP_WIDTH, WAVE_TIP_WIDTH, MENU_WIDTH = 270, 440, 240
PAD, LINE, BUTTON, TROOP_ROW, MOST_TROOPS = 12, 19, 32, 38, 14
TROOPS_IN_A_COLUMN = 7
ABOUT_HEIGHT = 54
HINT_ROOM = 34
"""A menu leaves this much of the field's top and bottom to the one-line hints."""


class Troop(Struct, frozen=True):
    kind: str
    costume: Costume
    count: int
    boss: bool = False


def troops(state: State, wave: Wave) -> tuple[Troop, ...]:
    types = state.options.enemies
    ranks = [Troop(kind, costume_of(kind, types), count) for kind, count in wave.counts.items() if count]
    ranks.sort(key=lambda troop: -types[troop.kind].from_level)  # the newest first, in case room runs out
    boss = Troop(BOSS_KIND, boss_costume(state.castle.battlefield.boss), 1, True)
    return (*[boss] * wave.boss, *ranks)


def still_to_come(state: State) -> int:
    """How many enemies of the waves that have started are not yet on the field."""
    return sum(len(column.queue) + column.boss for column in state.columns)


def draw_tip(canvas: Canvas, name: str, card: FRect, field: FRect, state: State) -> FRect | None:
    """Explains a card of the bar, just above it. Returns what that covers."""
    castle = state.castle
    if name == "wave":
        wave = spawning.next_wave(state)
        return _draw_wave_tip(canvas, card, field, state, wave) if wave else None
    if name == "hero":
        about = "Strikes whatever comes near. With nothing in hand, choose a spot to run to."
        return _draw_note(canvas, card, field, "The hero", about, {}, "")
    if name == "shockwave":
        about, refusal = (
            "Hurts and stuns every enemy near the hero.",
            shockwave_refusal(state.hero, state.tick),
        )
        return _draw_note(canvas, card, field, "Shockwave", about, {}, refusal)
    if name == "repair":
        about = f"Mends {shop.REPAIR_SHARE:.0%} of the wall. It wins back no star."
        return _draw_note(canvas, card, field, "Repair the wall", about, {}, shop.repair_refusal(castle))
    kind: Kind = next(kind for kind in KINDS if kind == name)
    entry, numbers = KINDS[kind], figures(kind, castle.catalogue[kind][0])
    return _draw_note(canvas, card, field, entry.title, entry.about, numbers, shop.kind_refusal(castle, kind))


def _open_above(
    canvas: Canvas, card: FRect, field: FRect, width: float, height: float, title: str
) -> tuple[FRect, FRect]:
    """Draws a panel with a title. Returns the panel, and the space under the title."""
    panel = FRect(0, 0, width, height + 44).move_to(midbottom=(card.centerx, card.y - 10))
    panel.clamp_ip(field.inflate(-12, 0))
    canvas.panel(panel, NAVY, 12, HOVER)
    canvas.text(title, panel.x + PAD, panel.y + 20, 18, TEXT, "title")
    return panel, FRect(panel.x + PAD, panel.y + 34, width - 2 * PAD, height)


def _draw_note(
    canvas: Canvas, card: FRect, field: FRect, title: str, about: str, numbers: dict[str, str], refusal: str
) -> FRect:
    prose = 13 * LINE_HEIGHT * len(canvas.wrapped(about, TIP_WIDTH - 2 * PAD, 13)) + 4
    height = prose + LINE * (len(numbers) + bool(refusal))
    panel, inside = _open_above(canvas, card, field, TIP_WIDTH, height, title)
    canvas.paragraph(about, inside.move_to(h=prose), 13, MUTED)
    _draw_figures(canvas, inside.move(0, prose), numbers, numbers)
    canvas.text(refusal, inside.x, inside.bottom - LINE / 2, 13, DANGER, "bold")
    return panel


def _draw_figures(canvas: Canvas, area: FRect, now: dict[str, str], after: dict[str, str]) -> None:
    for number, ((label, value), later) in enumerate(zip(now.items(), after.values(), strict=True)):
        y, right = area.y + LINE * (number + 0.5), area.right
        canvas.text(label, area.x, y, 13, MUTED)
        if later != value:
            right -= canvas.text(f" → {later}", right, y, 13, GOOD, "bold", "right")
        canvas.text(value, right, y, 13, TEXT, "bold", "right")


def _draw_wave_tip(canvas: Canvas, card: FRect, field: FRect, state: State, wave: Wave) -> FRect:
    coming = troops(state, wave)[:MOST_TROOPS]
    height = TROOP_ROW * min(len(coming), TROOPS_IN_A_COLUMN) + LINE + 4
    width = WAVE_TIP_WIDTH * (1 + (len(coming) > TROOPS_IN_A_COLUMN))
    panel, inside = _open_above(canvas, card, field, width, height, f"Wave {state.wave + 1}")
    boss = state.castle.battlefield.boss
    for number, troop in enumerate(coming):
        column, row = divmod(number, TROOPS_IN_A_COLUMN)
        x, y = inside.x + WAVE_TIP_WIDTH * column, inside.y + TROOP_ROW * (row + 0.5)
        kind, right = state.options.enemies[troop.kind], x + WAVE_TIP_WIDTH - 2 * PAD
        hp = kind.hp * wave.hp * state.toughness * (state.options.boss.hp if troop.boss else 1)
        name = boss_name(boss) if troop.boss else f"{troop.count} × {name_of(troop.kind)}"
        about = BOSSES[boss].does if troop.boss and boss in BOSSES else traits(kind)
        portrait(canvas, troop.costume, x + 16, y, 32)
        canvas.text(name, x + 42, y - 8, 14, TEXT, "bold", width=260)
        canvas.text(f"{hp:,.0f} health", right, y - 8, 13, TEXT, align="right")
        canvas.text(about, x + 42, y + 9, 12, MUTED, width=right - x - 42)
    offer = spawning.call_refusal(state) or f"Call it now, and earn {spawning.call_bonus(state)} gold."
    canvas.text(offer, inside.x, inside.bottom - LINE / 2, 13, ACCENT, "bold")
    return panel


def draw_menu(
    widgets: Widgets, beside: Point, field: FRect, state: State, building: Building, controls: Controls
) -> FRect:
    """Returns what it covers."""
    canvas, castle, kind = widgets.canvas, state.castle, building.kind
    choices, now = controls.choices(state, building), figures(kind, building.stats)
    controls.row = min(controls.row, len(choices) - 1)
    chosen_row = choices[controls.row]
    speciality = chosen_row.speciality or building.speciality
    prose = ABOUT_HEIGHT if building.speciality or shop.forks(building) else 0
    panel = FRect(0, 0, MENU_WIDTH, 46 + prose + LINE * len(now) + (BUTTON + 4) * len(choices))
    # Away from the fighting: on the castle's side if there is room, and off the road.
    side = -1 if beside[0] - MENU_WIDTH - 40 > field.left else 1
    rise = -1 if beside[1] < field.centery else 1
    panel.center = beside[0] + side * (MENU_WIDTH / 2 + 34), beside[1] + rise * (panel.h / 2 - 20)
    panel.clamp_ip(field.inflate(-12, -2 * HINT_ROOM))
    widgets.add(Control("building menu", panel))
    canvas.panel(panel, NAVY, 12, HOVER)
    title = SPECIALITIES[building.speciality].title if building.speciality else KINDS[kind].title
    canvas.text(title, panel.x + PAD, panel.y + 20, 18, TEXT, "title")
    if (tiers := len(castle.catalogue[kind])) > 1:
        canvas.text(
            f"Tier {building.tier} of {tiers}", panel.right - PAD, panel.y + 21, 13, MUTED, align="right"
        )
    growing = chosen_row.name == "upgrade"
    after = figures(kind, shop.stats_at(castle, kind, building.cell, building.tier + growing, speciality))
    inside = FRect(panel.x + PAD, panel.y + 34, panel.w - 2 * PAD, prose)
    if prose:
        about = SPECIALITIES[speciality].about if speciality else "Its third tier is one of two specialities."
        canvas.paragraph(about, inside, 13, ACCENT)
    _draw_figures(canvas, inside.move(0, prose), now, after if growing else now)
    for row, choice in enumerate(choices):
        top = panel.bottom - 4 - (BUTTON + 4) * (len(choices) - row)
        rect = FRect(panel.x + 8, top, panel.w - 16, BUTTON)
        if controls.device == "mouse" and widgets.hovered(rect):
            controls.row = row
        widgets.add(Control(choice.speciality or choice.name, rect, choice.act))
        chosen = row == controls.row
        canvas.panel(rect, HOVER if chosen else CONTROL, 8, ACCENT if chosen else None)
        label, value, ready = _wording(choice, state, building)
        canvas.text(label, rect.x + 10, rect.centery, 14, TEXT if ready else MUTED, "bold")
        canvas.text(value, rect.right - 10, rect.centery, 14, ACCENT if ready else MUTED, "bold", "right")
    return panel


def _wording(choice: Choice, state: State, building: Building) -> tuple[str, str, bool]:
    """Its label, its value, and whether it can be done now."""
    match choice.name:
        case "upgrade":
            price = shop.upgrade_price(state.castle, building)
            label = SPECIALITIES[choice.speciality].title if choice.speciality else "Upgrade"
            return label, f"{price} gold", not shop.upgrade_refusal(state.castle, building.cell)
        case "target":
            return "Target", f"{building.targeting.capitalize()} ›", True
        case "sell":
            return "Sell", f"+{shop.refund(state, building)} gold", True
    return "Keep", "", True

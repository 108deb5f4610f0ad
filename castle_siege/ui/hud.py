"""The figures in the top bar, and the notices across the top of the field."""

from collections.abc import Sequence

from pygame import FRect

from castle_siege import rules
from castle_siege.army.boss_attacks import WIND_UP_TICKS
from castle_siege.army.talents import ATTACKS, TALENTS
from castle_siege.state import Castle, Enemy, State
from castle_siege.ui.sprites.creatures import costume_of, portrait
from castle_siege.ui.sprites.cutouts import health_colour, icon
from castle_siege.ui.words import boss_name, name_of, short, traits, what_is_special
from common.sim.point import Point
from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.clock import ease_out
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, MUTED, NAVY, RIVAL, TEXT, Colour

NOTICE_WIDTH = 600
HEADLINE_SECONDS = 2.2
WARD_EMBLEMS = {"village": "house", "caravan": "caravan"}


def draw_hud(canvas: Canvas, area: FRect, state: State) -> None:
    castle, x, y = state.castle, area.x, area.centery
    (emblem, health, share), track = _nearest_to_falling(castle), FRect(x + 30, y + 4, 128, 11)
    icon(canvas, emblem, x + 10, y, 28)
    canvas.text(short(health), track.x, y - 9, 16, TEXT, "title")
    canvas.panel(track, CONTROL, 5)
    canvas.bar(track.move_to(w=track.w * share), health_colour(share), 5)
    for mark in rules.STAR_WALLS[1:]:
        canvas.fill(FRect(track.x + track.w * mark - 1, track.y, 2, track.h), NAVY)
    draw_stars(canvas, track.right - 26, y - 9, rules.stars(state) if health else 0, 16)
    icon(canvas, "coin", x + 190, y, 26)
    canvas.text(short(castle.gold), x + 208, y, 24, ACCENT, "title")
    icon(canvas, "horn", x + 312, y, 28)
    to_come = "One wave" if len(state.waves) == 1 else f"{len(state.waves)} waves"
    waves = f"Wave {state.wave} of {len(state.waves)}" if state.wave else to_come
    canvas.text(waves, x + 332, y, 17, TEXT, "title")
    tough = f"Enemy health ×{state.toughness:.3g}" if state.toughness != 1 else ""
    notes = " · ".join(filter(None, (what_is_special(castle.battlefield), tough)))
    title = f"{castle.level}. {castle.battlefield.name}"
    canvas.text(title, area.right, y - 9 * bool(notes), 14, MUTED, "bold", "right")
    canvas.text(notes, area.right, y + 10, 13, RIVAL, "bold", "right")


def _nearest_to_falling(castle: Castle) -> tuple[str, float, float]:
    """The wall, the village or the caravan: its emblem, its health, and that as a share of the whole."""
    wall, ward = castle.wall / castle.max_wall, castle.ward
    if ward and ward.hp / ward.max_hp <= wall:
        return WARD_EMBLEMS[ward.name], ward.hp, ward.hp / ward.max_hp
    return "shield", castle.wall, wall


def draw_stars(canvas: Canvas, x: float, y: float, stars: int, size: float) -> None:
    """Three, centred on a point, of which `stars` are filled."""
    for number in range(len(rules.STAR_WALLS)):
        name, colour = ("star", ACCENT) if number < stars else ("star_outline", MUTED)
        canvas.sprite(f"icons/{name}", x + (number - 1) * (size + 1), y, size, colours=(("#ffffff", colour),))


def draw_notice(
    canvas: Canvas, field: FRect, title: str, words: str, spare: Sequence[Point], taken: Sequence[FRect]
) -> None:
    """At the top, or wherever else it covers fewest of the places to `spare`, and nothing `taken`."""
    lines = len(canvas.wrapped(words, NOTICE_WIDTH - 32, 15))
    first = FRect(field.centerx - NOTICE_WIDTH / 2, field.y + 42, NOTICE_WIDTH, 48 + 15 * LINE_HEIGHT * lines)
    across = (field.centerx, field.right - NOTICE_WIDTH / 2 - 12, field.left + NOTICE_WIDTH / 2 + 12)
    down = (first.centery, field.centery, field.bottom - 42 - first.h / 2)
    places = [first.move_to(center=(x, y)) for y in down for x in across]
    edges = [first.move_to(top=field.top), first.move_to(bottom=field.bottom)]  # over the one-line hints
    places = (
        [place for place in places if place.collidelist(taken) < 0]
        or [place for place in edges if place.collidelist(taken) < 0]
        or edges
    )
    panel = min(places, key=lambda place: sum(map(place.inflate(24, 24).collidepoint, spare)))
    canvas.panel(panel, f"{NAVY}ee", 14, HOVER)
    canvas.text(title, panel.x + 16, panel.y + 22, 20, ACCENT, "title")
    canvas.paragraph(words, FRect(panel.x + 16, panel.y + 38, panel.w - 32, panel.h - 47), 15)


def draw_newcomer(canvas: Canvas, field: FRect, kind: str, state: State) -> FRect:
    """The card that introduces an enemy, on the level where it first comes. Returns where it is."""
    foe = state.options.enemies[kind]
    talent = TALENTS.get(foe.talent)
    panel = FRect(field.centerx - NOTICE_WIDTH / 2, field.bottom - 148, NOTICE_WIDTH, 104)
    canvas.panel(panel, f"{NAVY}ee", 14, RIVAL)
    canvas.disc(panel.x + 54, panel.centery, 42, CONTROL)
    portrait(canvas, costume_of(kind, state.options.enemies), panel.x + 54, panel.centery, 66)
    x, width = panel.x + 110, panel.w - 126
    canvas.text(f"New enemy: {name_of(kind)}", x, panel.y + 24, 20, RIVAL, "title", width=width - 170)
    canvas.text(talent.idea if talent else "", panel.right - 16, panel.y + 25, 13, MUTED, "bold", "right")
    canvas.text(f"It {traits(foe) or 'marches on the wall'}.", x, panel.y + 54, 15, width=width)
    canvas.text(talent.counter if talent else "", x, panel.y + 80, 14, GOOD, width=width)
    return panel


def draw_boss_bar(canvas: Canvas, field: FRect, boss: Enemy, tick: int) -> None:
    """Its health, and the attack that it has announced."""
    panel = FRect(field.centerx - 190, field.y + 4, 380, 36)
    track = FRect(panel.x + 12, panel.bottom - 12, panel.w - 24, 7)
    canvas.panel(panel, f"{NAVY}ee", 10)
    canvas.text(boss_name(boss.talent), track.x, panel.y + 13, 14, TEXT, "bold")
    canvas.panel(track, CONTROL, 3)
    canvas.bar(track.move_to(w=track.w * boss.hp / boss.max_hp), DANGER)
    if boss.task:
        canvas.text(
            f"{ATTACKS[boss.task.deed]}! Shock it!", track.right, panel.y + 13, 14, ACCENT, "bold", "right"
        )
        canvas.bar(
            FRect(track.x, track.bottom + 1, track.w * max(boss.ready_at - tick, 0) / WIND_UP_TICKS, 3),
            ACCENT,
        )


def draw_headline(canvas: Canvas, field: FRect, words: str, colour: Colour, seconds_left: float) -> None:
    """It drops in, stays a moment and leaves."""
    shown = ease_out(min(seconds_left, HEADLINE_SECONDS - seconds_left) / 0.25)
    panel = FRect(0, 0, canvas.measure(words, 26, "title") + 48, 44)
    panel.center = field.centerx, field.y - 24 + 90 * shown
    canvas.panel(panel, f"{NAVY}ee", 22, colour)
    canvas.text(words, *panel.center, 26, colour, "title", "centre")

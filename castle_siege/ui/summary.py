"""The picture on the result screen: what broke through, and where."""

from functools import partial

from pygame import FRect

from castle_siege.field import HEIGHT, WIDTH, centre
from castle_siege.state import Breach, State
from castle_siege.ui.scenery.meadow import paint_meadow
from castle_siege.ui.sprites.buildings import draw_model
from castle_siege.ui.words import boss_name, name_of
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import DANGER, GOOD, MUTED, NAVY, TEXT

MOST_LINES, LINE = 3, 19
FIELD = FRect(0, 0, WIDTH, HEIGHT)


def worst_breaches(state: State) -> list[Breach]:
    return sorted(state.tally.breaches, key=lambda breach: breach.damage, reverse=True)[:MOST_LINES]


def draw_summary(canvas: Canvas, area: FRect, state: State) -> None:
    level, picture = state.castle.battlefield, area.move_to(h=area.w * HEIGHT / WIDTH)
    world = canvas.camera(picture, FIELD)
    world.cached(("meadow", level), FIELD, partial(paint_meadow, level))
    with canvas.clipped(picture):
        for building in sorted(state.castle.buildings.values(), key=lambda each: each.cell[1]):
            draw_model(world, building.kind, *centre(building.cell), building.tier)
    breaches, y = worst_breaches(state), picture.bottom + 14
    if not breaches:
        canvas.text("Nothing broke through.", area.x, y, 14, GOOD, "bold")
    for place in {breach.place: breach for breach in reversed(breaches)}.values():
        x, spot_y = canvas.point_under(world.at(*place.at))
        canvas.disc(x, spot_y, 11, None, NAVY, 6)
        canvas.disc(x, spot_y, 10, None, DANGER, 3.5)
    for number, breach in enumerate(breaches):
        who = boss_name(level.boss) if breach.kind == "boss" else f"{name_of(breach.kind)}s"
        row = y + LINE * number
        canvas.text(f"{who} hit the {breach.place}", area.x, row, 13, TEXT, "bold", width=area.w - 96)
        canvas.text(f"{breach.damage:,.0f} damage", area.right, row, 13, MUTED, align="right")

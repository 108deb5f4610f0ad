"""The scores in the top bar, and the table of results."""

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, PANEL, SEATS, TEXT
from turtle_race.movement import TIRED
from turtle_race.rules import seconds, standings
from turtle_race.rules.ghost import is_ghost
from turtle_race.state import FULL_ENERGY, State
from turtle_race.ui.actors import draw_portrait

ORDINALS = ("1st", "2nd", "3rd", "4th")
EMPTY_HEART = ((DANGER, HOVER), ("#ffffff", HOVER))


def draw_scores(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    width = min(area.w / len(names), 230)
    for turtle, name in zip(state.turtles, names, strict=True):
        card = FRect(area.x + turtle.seat * width, area.centery - 22, width - 6, 44)
        canvas.panel(card, PANEL, 10, SEATS[turtle.seat] if turtle.lives else CONTROL, 1.5)
        if is_ghost(state, turtle.seat) and state.ghost:
            words = f"{name}: {state.ghost.seconds:.2f} s"
            canvas.text(words, *card.center, 16, SEATS[turtle.seat], "bold", "centre", card.w - 12)
            continue
        canvas.sprite("turtle_race/egg", card.x + 17, card.centery, 26)
        size = 23 if turtle.eggs < 100 else 19
        full = turtle.eggs >= state.options.most_eggs
        canvas.text(str(turtle.eggs), card.x + 29, card.centery, size, ACCENT if full else TEXT, "title")
        left, right = card.x + 69, card.right - 50
        draw_seat_shape(canvas, turtle.seat, left + 5, card.y + 14, 14)
        canvas.text(
            name, left + 14, card.y + 14, 14, SEATS[turtle.seat], "bold", width=card.right - left - 19
        )
        _draw_lives(canvas, turtle.lives, state.options.lives, right, card.y + 31)
        bar = FRect(left, card.y + 26, right - left - 4, 10)
        canvas.panel(bar, CONTROL, 5)
        colour = DANGER if turtle.energy < TIRED else ACCENT if turtle.energy < 2 * TIRED else GOOD
        canvas.bar(FRect(bar.topleft, (bar.w * turtle.energy / FULL_ENERGY, bar.h)), colour, 5)


def _draw_lives(canvas: Canvas, lives: int, most: int, x: float, y: float) -> None:
    if most > 3:
        canvas.sprite("turtle_race/heart", x + 7, y, 14)
        canvas.text(f"×{lives}", x + 17, y, 13, TEXT, "bold")
        return
    for heart in range(most):
        whole = heart < lives
        canvas.sprite(
            "turtle_race/heart",
            x + 7 + heart * 14,
            y,
            14 if whole else 9,
            colours=() if whole else EMPTY_HEART,
        )


def draw_results(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    """The finishing order, with the winner's time and everyone else's gap."""
    pitch, order = min(area.h / len(names), 56), standings(state)
    for rank, turtle in enumerate(order):
        row = FRect(area.x, area.centery + pitch * (rank - len(names) / 2), area.w, pitch - 4)
        colour, time = TEXT if rank else ACCENT, seconds(state, turtle)
        canvas.panel(row, CONTROL, 10, None if rank else ACCENT)
        canvas.text(ORDINALS[rank], row.x + 12, row.centery, 20, colour, "title", width=42)
        draw_portrait(canvas, turtle.seat, names[turtle.seat], row.x + 76, row.centery, min(row.h, 44))
        canvas.text(names[turtle.seat], row.x + 106, row.centery, 16, TEXT, "bold", width=row.w - 210)
        figure = f"+{time - seconds(state, order[0]):.2f}" if rank else f"{time:.2f} s"
        canvas.text(figure, row.right - 14, row.centery, 20, colour, "title", "right")

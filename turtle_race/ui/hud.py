"""The scores in the top bar, and the table of results."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, NAVY, PANEL, SEATS, TEXT
from turtle_race.movement import TIRED
from turtle_race.rules import seconds, standings
from turtle_race.rules.ghost import is_ghost
from turtle_race.state import FULL_ENERGY, State
from turtle_race.ui.actors import draw_portrait

ORDINALS = ("1st", "2nd", "3rd", "4th")
EMPTY_HEART = ((DANGER, HOVER), ("#ffffff", HOVER))


class Score(NamedTuple):
    """What changes only now and then on a turtle's card, so that its picture can be cached under it."""

    seat: int
    name: str
    eggs: int
    is_full: bool
    lives: int
    most_lives: int


def draw_scores(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    width, options = min(area.w / len(names), 230), state.options
    for turtle, name in zip(state.turtles, names, strict=True):
        card = FRect(area.x + turtle.seat * width, area.centery - 22, width - 6, 44)
        if is_ghost(state, turtle.seat) and state.ghost:
            words = f"{name}: {state.ghost.seconds:.2f} s"
            canvas.panel(card, PANEL, 10, SEATS[turtle.seat], 1.5)
            canvas.text(words, *card.center, 16, SEATS[turtle.seat], "bold", "centre", card.w - 12)
            continue
        is_full = turtle.eggs >= options.most_eggs
        score = Score(turtle.seat, name, turtle.eggs, is_full, turtle.lives, options.lives)
        canvas.cached(score, card, partial(_paint_card, score, card))
        bar = _energy_bar(card)
        colour = DANGER if turtle.energy < TIRED else ACCENT if turtle.energy < 2 * TIRED else GOOD
        canvas.bar(bar.move_to(w=bar.w * turtle.energy / FULL_ENERGY), colour, 5)


def _energy_bar(card: FRect) -> FRect:
    return FRect(card.x + 69, card.y + 26, card.w - 123, 10)


def _paint_card(score: Score, card: FRect, canvas: Canvas) -> None:
    bar, colour = _energy_bar(card), SEATS[score.seat]
    canvas.surface.fill(NAVY)
    canvas.panel(card, PANEL, 10, colour if score.lives else CONTROL, 1.5)
    canvas.sprite("turtle_race/egg", card.x + 17, card.centery, 26)
    size = 23 if score.eggs < 100 else 19
    canvas.text(str(score.eggs), card.x + 29, card.centery, size, ACCENT if score.is_full else TEXT, "title")
    draw_seat_shape(canvas, score.seat, bar.x + 5, card.y + 14, 14)
    canvas.text(score.name, bar.x + 14, card.y + 14, 14, colour, "bold", width=card.right - bar.x - 19)
    _draw_lives(canvas, score.lives, score.most_lives, bar.right + 4, card.y + 31)
    canvas.panel(bar, CONTROL, 5)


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

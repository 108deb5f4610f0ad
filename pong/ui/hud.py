"""The score, the names and the rally, in the top bar."""

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED, SEATS, TEXT
from pong.state import State


def draw_scores(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    x, y = area.center
    canvas.text(f"{state.paddles[0].score} : {state.paddles[1].score}", x, y, 24, TEXT, "title", "centre")
    canvas.text(names[0], x - 52, y, 16, SEATS[0], "bold", "right", 190)
    canvas.text(names[1], x + 52, y, 16, SEATS[1], "bold", "left", 190)
    canvas.text(f"First to {state.options.points}", area.x, y, 14, MUTED)
    canvas.text(f"Rally {state.rally}", area.right - 70, y, 14, MUTED)

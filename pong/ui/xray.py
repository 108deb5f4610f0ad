"""The X-ray's marks that follow the state: a paddle's sight and its target."""

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, NAVY, TEAL, faded
from common.ui.scene import Layers
from pong.state import FACES, HEIGHT, WIDTH, State


def draw_marks(world: Canvas, state: State, seat: int, paddle_x: float, shows: Layers) -> None:
    paddle = state.paddles[seat]
    if paddle.limits and shows("Sight"):
        edge = min(max(FACES[seat] + (-1 if seat else 1) * paddle.limits.sight, 0), WIDTH)
        world.line([(edge, 0), (edge, HEIGHT)], TEAL, 2, dash=7)
        world.tag(f"sight {paddle.limits.sight:.0f}", edge, HEIGHT - 90)
    if shows("Target"):
        world.line([(paddle_x, paddle.y), (paddle_x, paddle.target)], ACCENT, 3)
        world.disc(paddle_x, paddle.target, 9, faded(NAVY, 0.6), ACCENT, 3)

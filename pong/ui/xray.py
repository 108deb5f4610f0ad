"""The X-ray's marks that follow the state: a paddle's sight and its target."""

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, NAVY, TEAL, faded
from common.ui.scene import Label, Layers
from pong.state import FACES, HEIGHT, WIDTH, State


def draw_marks(world: Canvas, state: State, seat: int, paddle_x: float, shows: Layers) -> list[Label]:
    paddle, labels = state.paddles[seat], []
    sees_it_all = state.court and paddle.limits and paddle.limits.sight >= WIDTH
    if paddle.limits and not sees_it_all and shows("Sight"):
        edge = min(max(FACES[seat] + (-1 if seat else 1) * paddle.limits.sight, 0), WIDTH)
        world.line([(edge, 0), (edge, HEIGHT)], TEAL, 2, dash=7)
        labels.append(Label(f"sight {paddle.limits.sight:.0f}", (edge, HEIGHT - 90), size=13))
    if shows("Target"):
        for each in paddle.with_twin():
            world.line([(paddle_x, each.y), (paddle_x, each.target)], ACCENT, 3)
            world.disc(paddle_x, each.target, 9, faded(NAVY, 0.6), ACCENT, 3)
    return labels

"""Pong on screen."""

from common.ui.scene import Look
from pong.ui.scene import PongScene

LOOK = Look(
    scene=PongScene,
    goal="Get the ball past the other paddle. The nearer the end of your paddle you hit it, the steeper "
    "it flies, and every hit makes it faster. First to 7 wins.",
    controls=(
        ("↑ ↓  or  W S", "Move your paddle"),
        ("Mouse or stick", "Move your paddle"),
        ("Two players", "W S on the left, ↑ ↓ on the right"),
    ),
    presets={
        "Two players": ("human", "human"),
        "Predictor v follower": ("predictor:hard", "follower:hard"),
        "Random v rules": ("random", "follower"),
    },
    options=("points",),
    demo_players=("predictor:hard", "hard"),
    demo_start=200,
)

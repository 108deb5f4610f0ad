"""Pong on screen."""

from common.ui.scene import Look, Stage
from pong.state import State
from pong.ui.at_a_glance import mood, score_line
from pong.ui.league.ladder import Ladder
from pong.ui.league.scene import LeagueScene
from pong.ui.scene import PongScene


def scene_for(stage: Stage, state: State) -> PongScene:
    return LeagueScene(stage, state) if state.court else PongScene(stage, state)


LOOK = Look(
    scene=scene_for,
    goal="Get the ball past the other paddle. The nearer the end of your paddle you hit it, the steeper "
    "it flies, and every hit makes it faster. "
    "In the league, each of ten rivals has a weakness that the X-ray gives away.",
    controls=(
        ("[↑] [↓]  or  [W] [S]", "Move your paddle"),
        ("Mouse or stick", "Move your paddle"),
        ("[Space], click, pad [pad A]", "League: smash, if you have stood still and glow"),
        ("Move as you hit", "League: curve the ball that way"),
        ("Hold [←] or [→]", "League: curve it up or down from a standstill"),
        ("Two players", "[WASD] and [Space] on the left, [arrows] and [Enter]"),
    ),
    presets={
        "Two players": ("human", "human"),
        "Predictor v follower": ("predictor:hard", "follower:hard"),
        "Random v rules": ("random", "follower"),
    },
    options=("points",),
    level_word="Rival",
    levels_unlock=True,
    mood=mood,
    score_line=score_line,
    best_score="best {:g} points",
    level_map=Ladder,
    demo_players=("predictor:hard", "hard"),
    demo_level=4,
    demo_start=200,
)

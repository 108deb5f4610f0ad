"""The screens of Turtle Race."""

from common.ui.scene import Look
from turtle_race.ui.scene import RaceScene

LOOK = Look(
    scene=RaceScene,
    goal=(
        "Take more eggs than your rivals: a golden one is worth 5, and finishing first is worth 15. "
        "Berries give energy. A rock or a gull costs one of your three lives. "
        "You get a star each for finishing, for winning, and for keeping every life."
    ),
    controls=(
        ("← →, A D or mouse", "Steer"),
        ("Space, Enter or click", "Jump a rock"),
        ("↑, W or right click", "Sprint, which burns energy"),
        ("↓ or S", "Brake"),
        ("Two people", "WASD and Space; arrows and Enter"),
        ("Gamepad", "The stick steers, sprints and brakes; A jumps"),
    ),
    presets={
        "Watch Easy, Medium and Hard": ("easy", "medium", "hard"),
        "You against all three": ("human", "easy", "medium", "hard"),
        "Two people": ("human", "human"),
    },
    options=("lives", "speed"),
    level_word="Track",
    demo_players=("hard", "medium", "easy"),
    demo_start=150,
)

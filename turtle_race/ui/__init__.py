"""The screens of Turtle Race."""

from common.ui.scene import Look
from turtle_race.ui.at_a_glance import mood, score_line
from turtle_race.ui.modes.track_screen import TrackScreen, cup_records
from turtle_race.ui.scene import RaceScene

LOOK = Look(
    scene=RaceScene,
    goal=(
        "First over the line wins. Every egg makes you faster, berries give energy to sprint with, and "
        "crates hold items. A hit costs a life and scatters your eggs. Stay off the grass, and run right "
        "behind a rival to catch it up."
    ),
    controls=(
        ("[←] [→], [A] [D] or mouse", "Steer"),
        ("[Space], [Enter] or click", "Jump a rock, a gap or a coconut"),
        ("[X] or right click", "Use your item"),
        ("[↑] or [W]", "Sprint, on energy; or point far ahead"),
        ("[↓] or [S]", "Brake; or point behind"),
        ("Two people", "[WASD], [Space] and [X]; [arrows], [Enter] and [/]"),
        ("Gamepad", "The stick steers; [pad A] jumps; [pad X] uses an item"),
    ),
    presets={
        "Watch Easy, Medium and Hard": ("easy", "medium", "hard"),
        "You against all three": ("human", "easy", "medium", "hard"),
        "Two people": ("human", "human", "pearl", "bruno"),
        "Watch four rivals": ("pip", "shadow", "trixie", "zip"),
    },
    options=("items", "lives", "speed"),
    level_word="Track",
    mood=mood,
    score_line=score_line,
    best_score="best {:.1f} px/s",
    level_map=TrackScreen,
    further_records=cup_records,
    demo_players=("zip:hard", "bruno:hard", "pearl:hard", "shadow:hard"),
    demo_start=150,
)

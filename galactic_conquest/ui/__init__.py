"""Galactic Conquest on screen."""

from common.ui.scene import Look
from galactic_conquest.ui.at_a_glance import mood, score_line
from galactic_conquest.ui.campaign.star_chart import StarChart
from galactic_conquest.ui.scene import GalaxyScene

LOOK = Look(
    scene=GalaxyScene,
    goal="Claim sectors for their energy, spend it on fleets, and take every rival HQ. Keep your hexes "
    "joined to your own HQ, and cut your rivals off from theirs. A mission shows its own goal.",
    controls=(
        ("Click  or  [Enter]", "Pick a hex to see its orders, then pick the target"),
        ("Pick a hex twice", "Build: fleets at an HQ or planet, else a starbase"),
        ("[Arrows]  or  [WASD]", "Move the cursor"),
        ("Right click  or  Esc", "Let go of the hex"),
        ("[Q]", "Pick your next fleet, largest first"),
        ("[X],  [C]", "Count squadrons to build,  use all or half"),
        ("[E],  [Z]", "In turns: end the turn,  undo"),
        ("Gamepad", "[pad A] picks, [pad B] lets go; the rest are on the buttons"),
    ),
    presets={
        "Four empires": ("human", "skirmisher:medium", "tactician:medium", "strategist:medium"),
        "Pass and play": ("human", "human", "pace=turns"),
        "The classic": ("human", "hard", "rules=classic", "pace=turns"),
        "Watch the four minds": ("greedy:hard", "skirmisher:hard", "tactician:hard", "strategist:hard"),
    },
    options=("pace", "rules", "size", "fair"),
    most_people=4,
    countdown=False,
    resumable=True,
    level_word="Mission",
    levels_unlock=True,
    mood=mood,
    score_line=score_line,
    best_score="economy {:g}",
    level_map=StarChart,
    demo_players=("skirmisher:hard", "tactician:hard", "skirmisher:hard", "tactician:hard"),
    demo_start=2400,
)

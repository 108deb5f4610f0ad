"""Castle Siege on screen."""

from castle_siege.ui.at_a_glance import mood, score_line
from castle_siege.ui.campaign.level_map import LevelMap
from castle_siege.ui.campaign.stars import earned_rules
from castle_siege.ui.scene import SiegeScene
from castle_siege.waves.checkpoints import second_chance
from common.ui.scene import Look

LOOK = Look(
    scene=SiegeScene,
    goal="Hold the wall, and any village or caravan, through every wave. Spend gold on towers, pits and "
    "barricades, and send your hero where the line is thin. A sound wall wins stars, and stars buy upgrades.",
    controls=(
        ("Click", "Take a card, build, open a tower, send the hero"),
        ("[Arrows]  or  stick", "Move the cursor"),
        ("[Q] [E]  or  pad [pad LB] [pad RB]", "Take a card"),
        ("[Enter]  or  pad [pad A]", "Use the card, or open a tower to upgrade it"),
        ("[X]  or  pad [pad X]", "Send the hero to the cursor"),
        ("[C]  or  pad [pad Y]", "The hero's shockwave"),
        ("[Z]  or  pad [pad L3]", "Call the next wave early, for gold"),
        ("Right-click, Esc, pad [pad B]", "Put the card away"),
    ),
    presets={"Watch the keeper": ("keeper:hard", "medium")},
    options=("boss_escort",),
    most_people=1,
    countdown=False,
    resumable=True,
    levels_unlock=True,
    mood=mood,
    score_line=score_line,
    best_score="wall {:g}%",
    level_map=LevelMap,
    earned_rules=earned_rules,
    second_chance=second_chance,
    demo_players=("keeper:hard", "medium"),
    demo_level=20,
    demo_start=900,
)

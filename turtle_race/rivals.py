"""The named turtles. Each is `racer`, with its table in ai.toml laid over the difficulty's numbers."""

from common.sim.game import Personality

RIVALS = {
    "pearl": Personality("racer", "Greedy: she goes for every egg, even one under a gull."),
    "bruno": Personality("racer", "A bully: he barges into anyone who draws level."),
    "zip": Personality("racer", "A sprinter: he hunts berries and boards, and spends energy as he gets it."),
    "pip": Personality(
        "racer", "Timid: he gives everything a wide berth, and holds the middle after one hit."
    ),
    "shadow": Personality(
        "racer", "A drafter: she tucks in behind you, and saves her items for the best moment."
    ),
    "trixie": Personality("racer", "A trickster: she goes for every crate, and uses what is in it at once."),
}

"""My attacker. To list all that it can see and do: glassbox info castle_siege --api"""

import random

from castle_siege.ai.maps import exposure
from castle_siege.commands import ATTACKER, Enter
from castle_siege.view import View
from common.ai.scoring import choose
from common.sim.why import Why


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, luck: float = 40) -> Enter:
    """Sends the enemies in where the towers can hurt them least.

    luck: Up to this much is added to each entry's score.
    """

    def terms(entry: int) -> dict[str, float]:
        # The X-ray (Tab) shows each term.
        fire = exposure(view.castle.layout, entry, view.wave.speed)
        return {"fire on the way": -fire, "luck": random.uniform(0, luck)}

    # Try this: give each raider in view.sightings a Raid order. castle_siege/ai/raiders.py shows how.
    entry = choose(view.entries, terms, why=why)
    assert entry is not None  # every level has an entry
    why.say(f"Entry {entry} looks safest, so the next enemies come in there.")
    why.ring("Entry", view.castle.battlefield.mouth(entry), 30)
    return Enter(entry)


if __name__ == "__main__":  # the Run button of your editor plays it
    from common.cli.editor import play

    play(__file__, "castle_siege", against="medium", seat=ATTACKER)

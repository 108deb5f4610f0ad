"""My attacker. All that it can see is in castle_siege/view.py, and its commands are in commands.py."""

from typing import Annotated

from castle_siege.ai.maps import exposure
from castle_siege.commands import Command, Enter
from castle_siege.field import ENTRIES, ENTRY_X
from castle_siege.view import View
from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why


class MyParams(Params, frozen=True):
    # Each of these gets a slider in the Tune panel, and works as mine.py,noise=0.
    noise: Annotated[float, Param("Up to this much luck is added to each entry's score.", 0, 500)] = 40.0


class MyBrain(Brain[View, Command]):
    """Sends the enemies in where the towers can hurt them least."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        def terms(entry: int) -> dict[str, float]:
            return {"fire on the way": -exposure(view.castle.layout, entry, view.wave.speed)}

        entry = choose(view.entries, terms, noise=self.params.noise, dice=self.dice, why=why) or 0
        if why:  # None unless the X-ray (Tab) is open
            why.say(f"Entry {entry} looks safest, so the next enemies come in there.")
            why.ring("Entry", (ENTRY_X, ENTRIES[entry]), 30)
        # Try this: give each raider in view.sightings a Raid order. castle_siege/ai/raiders.py shows how.
        return [Enter(entry)]

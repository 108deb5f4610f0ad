"""My defender. All that it can see is in castle_siege/view.py, and its commands are in commands.py."""

from typing import Annotated

from castle_siege import shop
from castle_siege.commands import Build, Command, MoveHero
from castle_siege.field import CELLS, ROAD_ROW, Cell, centre
from castle_siege.view import View
from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why


class MyParams(Params, frozen=True):
    # Each of these gets a slider in the Tune panel, and works as mine.py,column=12.
    column: Annotated[int, Param("The column around which it builds.", 3, 31)] = 7


class MyBrain(Brain[View, Command]):
    """Lines the road with archers, and sends the hero at the enemy nearest the wall."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        def terms(cell: Cell) -> dict[str, float]:
            return {"off the road": -2 * abs(cell[1] - ROAD_ROW), "far": -abs(cell[0] - self.params.column)}

        # Try this: archers do little to trolls. Build other kinds, or Upgrade.
        sites = [cell for cell in CELLS if not shop.build_refusal(view.castle, "archer", cell)]
        site = choose(sites, terms, why=why, at=centre)
        front = min(view.enemies, key=lambda enemy: enemy.x, default=None)
        if why:  # None unless the X-ray (Tab) is open
            why.say("I can afford an archer, so I build one." if site else "I am saving for an archer.")
        return [Build("archer", site)] if site else [MoveHero(front.x, front.y)] if front else []

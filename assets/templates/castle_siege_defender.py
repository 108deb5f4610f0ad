"""My defender. To list all that it can see and do: glassbox info castle_siege --api"""

from castle_siege import shop
from castle_siege.commands import Build, Command, MoveHero
from castle_siege.field import CELLS, ROAD_ROW, Cell, centre
from castle_siege.view import View
from common.ai.scoring import choose
from common.sim.why import Why


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, column: int = 7) -> Command | None:
    """Lines the road with archers, and sends the hero at the enemy nearest the wall.

    column: The column around which it builds.
    """

    def terms(cell: Cell) -> dict[str, float]:
        # The X-ray (Tab) shows each term.
        its_column, its_row = cell
        return {"off the road": -2 * abs(its_row - ROAD_ROW), "far": -abs(its_column - column)}

    # Try this: archers do little to trolls. Build other kinds, or Upgrade.
    sites = [cell for cell in CELLS if not shop.build_refusal(view.castle, "archer", cell)]
    site = choose(sites, terms, why=why, at=centre)
    if site:
        why.say("I can afford an archer, so I build one.")
        return Build("archer", site)

    if view.enemies and view.hero:
        nearest = min(view.enemies, key=lambda enemy: enemy.to_go)  # how far it has still to walk
        why.say("I am saving for an archer, and my hero goes for the enemy nearest the wall.")
        return MoveHero(nearest.x, nearest.y)

    why.say("I am saving for an archer.")
    return None


if __name__ == "__main__":  # the Run button of your editor plays it
    from common.cli.editor import play

    play(__file__, "castle_siege")

"""The first level teaches by doing: one tip at a time, each gone as soon as it has been acted on."""

from msgspec import Struct

from castle_siege import shop
from castle_siege.damage import within
from castle_siege.field import CENTRE_Y, centre
from castle_siege.state import HERO_HOME, State
from castle_siege.ui.commander import FIRST_CELL, Commander
from common.sim.why import Point

SECOND_CELL = (FIRST_CELL[0] + 2, FIRST_CELL[1] + 2)
AMBUSH = (440.0, CENTRE_Y)


class Tip(Struct, frozen=True):
    title: str
    by_mouse: str
    by_keys: str
    """With the actions in braces, to be named for the keyboard or the pad."""
    points_at: str | Point | None = None
    """A card of the bar, or a place on the field."""

    def words(self, commander: Commander) -> str:
        return (self.by_mouse if commander.device == "mouse" else self.by_keys).format(**commander.key_names)


CHOOSE = Tip(
    "Goblins are coming",
    "They will wait until you are ready. Click the Archer below, or press {next}.",
    "They will wait until you are ready. Press {next} to take the Archer.",
    "archer",
)
PLACE = Tip(
    "Build beside the road",
    "Click the grass. The circle shows how far the tower will shoot.",
    "Move the cursor, and press {confirm} to build. The circle shows how far the tower will shoot.",
    centre(FIRST_CELL),
)
ANOTHER = Tip(
    "Build one more",
    "Two towers whose circles overlap make a deadly stretch of road.",
    "Two towers whose circles overlap make a deadly stretch of road.",
    centre(SECOND_CELL),
)
CALL = Tip(
    "Call the first wave",
    "Click the wave below. It shows who is coming, and calling a wave early always pays gold.",
    "Press {undo}. The panel shows who is coming, and calling a wave early always pays gold.",
    "wave",
)
MARCH = Tip(
    "Send your hero",
    "Right-click puts a tower away. Then click the road, and the hero runs there to fight.",
    "Move the cursor to the road and press {second}. The hero runs there to fight.",
    AMBUSH,
)
SHOCK = Tip(
    "Now! Shockwave!",
    "Click Shock, or press {third}, to hurt and stun everything near the hero.",
    "Press {third} to hurt and stun everything near the hero.",
    "shockwave",
)
HEAVY = Tip(
    "The Troll King is next",
    "His hide turns arrows. Build a ballista: its heavy bolts go straight through.",
    "His hide turns arrows. Build a ballista: its heavy bolts go straight through.",
    "ballista",
)


def next_tip(state: State, commander: Commander) -> Tip | None:
    castle, hero = state.castle, state.hero
    towers = [castle.buildings[cell] for cell, _ in castle.layout.towers]
    if state.wave == 0:
        if len(towers) > 1 or shop.price(castle, "archer") > castle.gold:
            return CALL
        return (
            ANOTHER if towers and commander.kind else PLACE if commander.kind else CALL if towers else CHOOSE
        )
    if hero and hero.alive and state.wave <= 3:
        if hero.goal == HERO_HOME and state.wave <= 2:
            return MARCH
        if not hero.shock_at and within(state, hero.x, hero.y, hero.stats.shock_radius):
            return SHOCK
    if state.wave == len(state.waves) - 1 and all(tower.kind != "ballista" for tower in towers):
        return HEAVY
    ready = [tower for tower in towers if not shop.upgrade_refusal(castle, tower.cell)]
    if ready and state.wave <= 3 and all(tower.tier == 1 for tower in towers) and not commander.opened(state):
        x, y = centre(ready[0].cell)
        return Tip(
            "You can afford an upgrade",
            "Click a tower to upgrade it, sell it or choose its target.",
            "Press {confirm} on a tower to upgrade it, sell it or choose its target.",
            (x, y - 30),
        )
    return None

"""The first level teaches by doing: one tip at a time, each gone as soon as it has been acted on.

Warnings come on every level.
"""

from msgspec import Struct, structs

from castle_siege import shop
from castle_siege.damage import within
from castle_siege.field import CENTRE_Y, centre
from castle_siege.rules.towers import can_hit
from castle_siege.state import Building, State
from castle_siege.ui.controls import FIRST_CELL, Controls
from castle_siege.waves.spawning import call_refusal
from common.ai.steering import distance
from common.sim.game import TICKS_PER_SECOND
from common.sim.point import Point
from common.ui.input.keymap import BINDINGS

SECOND_CELL = (FIRST_CELL[0] + 1, FIRST_CELL[1] + 2)
AMBUSH = (420.0, CENTRE_Y)
PRACTICE_WAVES = 2
"""A tip about the controls that is ignored for this many waves gives up."""
STRAGGLERS, LONG_WALK = 2, 15 * TICKS_PER_SECOND


class Tip(Struct, frozen=True):
    title: str
    by_mouse: str
    by_keys: str = ""
    """If it differs. Actions are in braces, to be named for the keyboard or the pad."""
    points_at: str | Point | None = None
    """A card of the bar, or a place on the field."""

    def words(self, controls: Controls) -> str:
        words = self.by_keys if self.by_keys and controls.device != "mouse" else self.by_mouse
        return BINDINGS.hint(words).format(**controls.key_names)


CHOOSE = Tip(
    "Goblins are coming",
    "They will wait for you. Click the Archer below, or press [E] ([pad RB] on a pad).",
    "They will wait for you. Press {next} to take the Archer.",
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
    "Towers whose circles overlap make a deadly stretch of road.",
    points_at=centre(SECOND_CELL),
)
CALL = Tip(
    "Call the first wave",
    "Click the wave below. It shows who is coming, and calling early pays gold.",
    "Press {undo}. The panel shows who is coming, and calling early pays gold.",
    "wave",
)
MARCH = Tip(
    "Send your hero",
    "With no card in hand, click the road. The hero runs there to fight.",
    "Move the cursor to the road and press {second}. The hero runs there to fight.",
    AMBUSH,
)
SHOCK = Tip(
    "Now! Shockwave!",
    "Click Shock, or press {third}, to hurt and stun everything near the hero.",
    "Press {third} to hurt and stun everything near the hero.",
    "shockwave",
)
UPGRADE = Tip(
    "You can afford an upgrade",
    "Click a tower to upgrade it, sell it or choose its target.",
    "Press {confirm} on a tower to upgrade it, sell it or choose its target.",
)
LOOK_INSIDE = Tip(
    "Read the warlord's mind", "Press {xray} for the X-ray: it shows why they come in where they do."
)
HEAVY = Tip(
    "Spend it all: the last wave brings the Troll King",
    "His hide turns arrows. Build ballistas near the gate: their heavy bolts go straight through.",
    points_at="ballista",
)
HURRY = Tip(
    "The Troll King walks slowly",
    "Click Speed below, or press [F], to hurry time along.",
    "Press [F], or choose Fast-forward in the pause menu, to hurry time along.",
)
BREACH = Tip(
    "Nothing is stopping this one!",
    "No tower can reach it there. Meet it with the hero or a new tower.",
)
FLIER = Tip(
    BREACH.title, "It flies, so cannons and frost cannot hit it. Build an archer near it, or send the hero."
)


def next_tip(state: State, controls: Controls, has_seen_xray: bool) -> Tip | None:
    castle = state.castle
    towers = [castle.buildings[cell] for cell, _ in castle.layout.towers]
    if state.wave == 0:
        if len(towers) > 1 or shop.price(castle, "archer") > castle.gold:
            return CALL
        if controls.kind:
            return ANOTHER if towers else PLACE
        return CALL if towers else CHOOSE
    if warning := breach(state):
        return warning
    if state.wave <= PRACTICE_WAVES:
        return _hero_tip(state) or _upgrade_tip(state, towers, controls)
    if state.wave >= len(state.waves) - 1 and shop.price(castle, "ballista") <= castle.gold:
        return HEAVY
    if any(enemy.boss and enemy.x > 2 * AMBUSH[0] for enemy in state.enemies.values()):
        return HURRY
    return LOOK_INSIDE if state.wave == PRACTICE_WAVES + 1 and not has_seen_xray else None


def breach(state: State) -> Tip | None:
    """Points at an enemy that strikes the wall out of everyone's reach. Alone, it could bring it down."""
    for enemy in state.enemies.values():
        if enemy.broke_through and (enemy.halted or enemy.talent == "bombard"):
            towers = [tower for tower in state.castle.layout.towers if can_hit(tower[1], enemy)]
            guards = [(centre(cell), stats.range) for cell, stats in towers]
            if state.hero and state.hero.alive:
                guards.append((state.hero.goal, state.hero.stats.reach))
            at = enemy.x, enemy.y
            if all(distance(at, post) > reach + enemy.radius for post, reach in guards):
                return structs.replace(FLIER if enemy.flies else BREACH, points_at=at)
    return None


def unguarded(state: State) -> str:
    """The name of the first thing that enemies will make for and that no tower reaches, if there is one."""
    level, ward = state.castle.battlefield, state.castle.ward
    goals = {ward.name: (ward.x, ward.y)} if ward else {}
    if level.goal != "village":  # which stands before the gates
        goals |= {level.place_on_wall(at[1]): at for at in map(centre, level.gate_cells)}
    towers = state.castle.layout.towers
    for name, at in goals.items():
        if all(distance(centre(cell), at) > stats.range for cell, stats in towers):
            return name
    return ""


def only_stragglers(state: State) -> bool:
    """A wave is all in and nearly beaten, and what is left of it has far to walk."""
    if state.columns or call_refusal(state) or not 0 < len(state.enemies) <= STRAGGLERS:
        return False
    return all(enemy.to_go > enemy.speed * LONG_WALK for enemy in state.enemies.values())


def _hero_tip(state: State) -> Tip | None:
    hero = state.hero
    if hero is None or not hero.alive:
        return None
    if hero.goal == hero.home:
        return MARCH
    return SHOCK if not hero.shock_at and within(state, hero.x, hero.y, hero.stats.shock_radius) else None


def _upgrade_tip(state: State, towers: list[Building], controls: Controls) -> Tip | None:
    ready = [tower for tower in towers if not shop.upgrade_refusal(state.castle, tower.cell)]
    if not ready or controls.opened(state) or any(tower.tier > 1 for tower in towers):
        return None
    return structs.replace(UPGRADE, points_at=centre(ready[0].cell))

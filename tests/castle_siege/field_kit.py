"""A quiet field on which a test places just what it needs."""

from castle_siege import migrations, rules
from castle_siege.commands import ATTACKER, DEFENDER, Build
from castle_siege.field import CENTRE_Y
from castle_siege.state import Wave
from castle_siege.waves import spawning
from common.sim.config.setups import make_setup
from common.sim.games import find_game

OPEN_FIELD = 13
"""Its classic map has no moat, no twist, and nothing but grass and road near the middle."""


def drawn(*lines):
    """The rule for a map of grass, with these (row, text) lines laid over it."""
    rows = dict(lines)
    return {"map.ground": "\n".join(rows.get(row, "").ljust(29, ".") for row in range(13))}


STRAIGHT_ROAD = drawn((6, "=" * 29))
PLAIN_WAVE = Wave({}, hp=1.0, speed=1.0, damage=1.0, interval=50.0, boss=False)


class Field:
    def __init__(self, level=OPEN_FIELD, hero=False, classic=True, **options):
        """A classic field is that level as format 1 had it: a straight road that never changes."""
        given = {"first_rest": 36_000, "upgrades.fletching": 0} | options
        setup = make_setup(find_game("castle_siege"), 1, level=level, rules=given)
        self.state = rules.start(migrations.upgrade_setup(setup) if classic else setup)
        self.state.sight = 200.0
        self.castle = self.state.castle
        self.castle.gold = 100_000
        if not hero:
            self.state.hero = None

    def place(self, kind, x, y=CENTRE_Y, wave=PLAIN_WAVE):
        enemy = spawning.spawn(self.state, kind, wave)
        enemy.x, enemy.y = float(x), float(y)
        return enemy

    def march(self, kind, to_go, entry=None):
        """On a road, that far from its gate."""
        enemy = spawning.spawn(self.state, kind, PLAIN_WAVE, entry)
        road = self.castle.battlefield.lines[enemy.road]
        enemy.along, enemy.to_go, enemy.offset = road.length - to_go, to_go, 0.0
        enemy.x, enemy.y = road.place(enemy.along)
        return enemy

    def build(self, kind, cell):
        assert [event.kind for event in self.do(Build(kind, cell))] == ["build"]
        return self.castle.buildings[cell]

    def do(self, command):
        return rules.obey(self.state, DEFENDER, command)

    def order(self, command):
        return rules.obey(self.state, ATTACKER, command)

    def run(self, ticks, kind=None):
        """The events of so many ticks, or only those of one kind."""
        events = [event for _ in range(ticks) for event in rules.step(self.state)]
        return [event for event in events if kind in (None, event.kind)]

    def step_of(self, enemy):
        """How far it moves in one tick."""
        x, y = enemy.x, enemy.y
        self.run(1)
        return enemy.x - x, enemy.y - y

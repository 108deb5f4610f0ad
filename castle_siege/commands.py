"""All that the two seats can do."""

from typing import Literal, TypeAlias

from msgspec import Struct

from castle_siege.blueprints import Kind, Targeting
from castle_siege.field import Cell
from common.sim.point import Point

DEFENDER, ATTACKER = 0, 1

RaiderState: TypeAlias = Literal["patrol", "chase", "attack", "storm"]
Quarry: TypeAlias = Literal["hero"] | Cell
"""What a raider can hunt: the hero, or the tower or mine in a cell."""


class Build(Struct, frozen=True, tag=True):
    kind: Kind
    cell: Cell


class Upgrade(Struct, frozen=True, tag=True):
    cell: Cell


class Sell(Struct, frozen=True, tag=True):
    cell: Cell


class Target(Struct, frozen=True, tag=True):
    """Tells a tower which enemy to prefer."""

    cell: Cell
    targeting: Targeting


class Repair(Struct, frozen=True, tag=True):
    """Mends part of the wall."""


class MoveHero(Struct, frozen=True, tag=True):
    """Run there. The hero strikes whatever comes within reach, moving or not."""

    x: float
    y: float


class Shockwave(Struct, frozen=True, tag=True):
    """The hero's special move: it hurts and stuns all around."""


class CallWave(Struct, frozen=True, tag=True):
    """Starts the next wave now, for gold."""


class Enter(Struct, frozen=True, tag=True):
    """The attacker's: the next enemies come in at this index of `ENTRIES`."""

    entry: int


class Raid(Struct, frozen=True, tag=True):
    """The attacker's: a raider's standing order. It follows the path, and smashes what stands on it."""

    raider: int
    state: RaiderState
    path: tuple[Point, ...] = ()
    quarry: Quarry | None = None
    """It must be in the raider's sight. The raider stops beside it, and strikes it in the state "attack"."""


Defending: TypeAlias = Build | Upgrade | Sell | Target | Repair | MoveHero | Shockwave | CallWave
Attacking: TypeAlias = Enter | Raid
Command: TypeAlias = Defending | Attacking

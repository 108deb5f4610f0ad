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
Deed: TypeAlias = Literal[
    "march", "flock", "merge", "follow", "heal", "shelter", "sabotage", "bombard", "dig", "drum",
    "stomp", "charge", "summon", "hurl", "mend", "harden",
]  # fmt: skip
"""`army/talents.py` says who can do which."""


class Build(Struct, frozen=True, tag=True):
    kind: Kind
    cell: Cell


class Upgrade(Struct, frozen=True, tag=True):
    cell: Cell
    speciality: str = ""
    """For the third tier: a key of `SPECIALITIES`. With none, the tower takes the first of its two."""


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
    """The attacker's: the next enemies come in at this one of `view.entries`.

    Where there are several roads, the toughest take this one, with the specialists and the boss.
    """

    entry: int


class Raid(Struct, frozen=True, tag=True):
    """The attacker's: a raider's standing order. It follows the path, and smashes what stands on it."""

    raider: int
    state: RaiderState
    path: tuple[Point, ...] = ()
    quarry: Quarry | None = None
    """It must be in the raider's sight. The raider stops beside it, and strikes it in the state "attack"."""


class Task(Struct, frozen=True, tag=True):
    """The attacker's: the standing order of a specialist, or the next attack of a named boss."""

    enemy: int
    deed: Deed
    allies: tuple[int, ...] = ()
    """Whom to follow, heal, drum for or merge with, or up to four to shelter."""
    cell: Cell | None = None
    """The tower to sabotage or hurl at, or the gate to flock to."""
    to_go: float = 0.0
    """How far from the end of its way to start bombarding or digging, in px."""
    urges: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """A bat's separation, alignment and cohesion."""


Defending: TypeAlias = Build | Upgrade | Sell | Target | Repair | MoveHero | Shockwave | CallWave
Attacking: TypeAlias = Enter | Raid | Task
Command: TypeAlias = Defending | Attacking

"""The minds of the named bosses: a behaviour tree each. Read one from the top, as the boss does."""

from collections.abc import Callable

from msgspec import Struct

from castle_siege.ai.maps import firepower, tower_worth
from castle_siege.army import boss_attacks
from castle_siege.army.talents import ATTACKS, BOSSES
from castle_siege.commands import Deed, Task
from castle_siege.field import Cell, cell_at, centre
from castle_siege.state import Enemy
from castle_siege.view import View
from common.ai.behaviour_tree import Action, Condition, Node, Selector, Sequence, run_tree
from common.ai.steering import distance
from common.sim.why import Why


class Situation(Struct, frozen=True):
    boss: Enemy
    health: float
    """As a share of the whole."""
    ready: bool
    towers_near: int
    """Working towers that a stomp would jam."""
    best_tower: Cell | None
    """The working tower that matters most, of those that it can hurl at."""
    under_fire: bool
    escorts: int


Tree = Node[Situation, Task]
ESCORT_REACH = 200.0


def do(deed: Deed) -> Tree:
    def order(now: Situation) -> Task:
        return Task(now.boss.id, deed, cell=now.best_tower if deed == "hurl" else None)

    return Action(deed, order)


def when(label: str, holds: Callable[[Situation], bool], then: Tree) -> Tree:
    return Sequence(then.label, Condition(label, holds), then)


def phase(name: str, below: float, *attacks: Tree) -> Tree:
    """A phase is only a branch that is guarded by the boss's health."""
    hurt: Tree = Condition(f"health under {below:.0%}", lambda now: now.health < below)
    if len(attacks) == 1:
        return Sequence(name, hurt, attacks[0])
    return Sequence(name, hurt, Selector("", *attacks))


def boss_tree(*branches: Tree) -> Tree:
    """A boss that is ready takes the first of these branches that works. Otherwise it marches."""
    busy = Sequence("busy", Condition("attacking or resting", lambda now: not now.ready), do("march"))
    return Selector("", busy, *branches, do("march"))


def stomp(towers: int) -> Tree:
    return when(f"{towers}+ towers near", lambda now: now.towers_near >= towers, do("stomp"))


def summon() -> Tree:
    return when("under 3 escorts", lambda now: now.escorts < 3, do("summon"))


def hurl() -> Tree:
    return when("a tower in reach", lambda now: now.best_tower is not None, do("hurl"))


def under_fire(deed: Deed) -> Tree:
    return when("under fire", lambda now: now.under_fire, do(deed))


def mend() -> Tree:
    return when("out of fire", lambda now: not now.under_fire, do("mend"))


TREES: dict[str, Tree] = {
    # Under half its health, the ogre charges if it is under fire. Or else it stomps, near two towers.
    "ogre": boss_tree(phase("enraged", 0.5, under_fire("charge")), stomp(towers=2)),
    "queen": boss_tree(phase("frightened", 0.5, under_fire("harden")), summon()),
    "ooze": boss_tree(phase("melting", 0.4, do("mend")), phase("leaking", 0.9, summon())),
    "giant": boss_tree(phase("cracking", 0.4, under_fire("harden")), stomp(towers=3), hurl()),
    "warlord": boss_tree(
        phase("desperate", 0.33, mend(), do("charge")),
        phase("furious", 0.66, stomp(towers=3), under_fire("harden")),
        hurl(),
        summon(),
    ),
}


def boss_tasks(view: View, why: Why | None) -> list[Task]:
    """The attack that each named boss should announce now, if any."""
    tasks = []
    for boss in view.enemies:
        if boss.talent in TREES:
            about = why.about(boss.id, BOSSES[boss.talent].name) if why else None
            task = run_tree(TREES[boss.talent], situation_of(view, boss), about)
            if task and task.deed in ATTACKS:
                tasks.append(task)
            if why and about and task:
                about.say(explain(boss, task, about))
                why.tree = about.tree  # on show for as long as the boss is on the field
    return tasks


def situation_of(view: View, boss: Enemy) -> Situation:
    layout, here = view.castle.layout, (boss.x, boss.y)
    worth = tower_worth(layout)
    working = [cell for cell in worth if view.castle.buildings[cell].jammed_until <= view.tick]
    near = [cell for cell in working if distance(here, centre(cell)) <= boss_attacks.STOMP_REACH]
    in_reach = [cell for cell in working if distance(here, centre(cell)) <= boss_attacks.HURL_REACH]
    around_it = [enemy for enemy in view.enemies if distance(here, (enemy.x, enemy.y)) <= ESCORT_REACH]
    return Situation(
        boss=boss,
        health=boss.hp / boss.max_hp,
        ready=boss_attacks.is_ready(boss, view.tick),
        towers_near=len(near),
        best_tower=max(in_reach, key=lambda cell: worth[cell], default=None),
        under_fire=firepower(layout)[cell_at(boss.x, boss.y)] > 0,
        escorts=len(around_it) - 1,  # it is no escort to itself
    )


def explain(boss: Enemy, task: Task, why: Why) -> str:
    """From the tree as it ran: the conditions that led to the action, and those that failed."""
    name = BOSSES[boss.talent].name
    if boss.task:
        return f"{name} is winding up to {boss.task.deed}, so no other branch is asked."
    conditions = [line for line in why.tree if line.kind == "condition"]
    if conditions[0].succeeded:
        return f"{name} marches: it must rest before its next attack."
    held = ", ".join(f"“{line.label}”" for line in conditions if line.succeeded)
    failed = ", ".join(f"“{line.label}”" for line in conditions[1:] if line.succeeded is False)
    if task.deed == "march":
        return f"{name} marches: every attack fails a condition ({failed})."
    return f"{name} will {task.deed}: its tree found {held}."

"""Lesson 15: give Old Mother Ooze a new branch, and make the bats flock.

Watch it:  glassbox play castle_siege medium lesson15.py --level 30 --rule waves.most=1 --xray
Check it:  glassbox check 15 lesson15.py
"""

from castle_siege.ai.bosses import Situation, situation_of
from castle_siege.commands import Deed, Task
from castle_siege.view import View
from common.ai.behaviour_tree import Action, Condition, Node, Selector, Sequence, run_tree
from common.sim.why import Why

# A condition asks about `now`, which has:
#   now.health       the share of her health that is left, from 0 to 1
#   now.under_fire   True where a tower can hit her
#   now.escorts      how many of her army are near her


def is_alone(now: Situation) -> bool:
    return now.escorts == 0


def do(deed: Deed) -> Node[Situation, Deed]:
    """An action for the tree: do("mend"), do("summon") or do("march")."""
    return Action(deed, lambda now: deed)


# Every node starts with its label for the X-ray.
TREE: Node[Situation, Deed] = Selector(
    "Old Mother Ooze",
    # Step 1: add a branch for when she is hurt.
    Sequence("lonely", Condition("no escort", is_alone), do("summon")),
    do("march"),
)


def choose_deed(now: Situation, why: Why) -> Deed | None:
    return run_tree(TREE, now, why)


# Step 2: change the numbers for separation and cohesion. The Tune panel (T) has a slider for each.
def decide(
    view: View,
    why: Why,
    separation: float = 0.0,
    alignment: float = 0.6,
    cohesion: float = 0.0,
) -> list[Task]:
    """Gives the boss her next deed, and each bat its urges. The pull of the gate counts 1.

    separation: How strongly a bat keeps clear of its neighbours.
    alignment: How strongly it flies the way that they do.
    cohesion: How strongly it heads for their middle.
    """
    why.say("The boss is not on the field.")
    tasks = []
    for enemy in view.enemies:
        if enemy.flies:
            tasks.append(Task(enemy.id, "flock", urges=(separation, alignment, cohesion)))
        elif enemy.talent == "ooze":
            now = situation_of(view, enemy)
            deed = choose_deed(now, why)
            why.say(f"With {now.health:.0%} of her health, her tree says {deed}.")
            if deed and now.ready:  # she must rest between two deeds
                tasks.append(Task(enemy.id, deed))
    return tasks


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=15)

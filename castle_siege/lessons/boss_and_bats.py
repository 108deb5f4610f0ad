"""Lesson 15: a branch for a boss's behaviour tree, and the weights that make a flock."""

from itertools import product
from statistics import fmean

from castle_siege import rules
from castle_siege.ai.bosses import Situation
from castle_siege.commands import ATTACKER, Task
from castle_siege.state import Enemy, State
from common.ai.clusters import middle
from common.ai.steering import distance
from common.course.work import Drill, Work, expect
from common.sim.dice import Dice
from common.sim.params import Value
from common.sim.why import UNWATCHED

LEVEL = 30
"""Old Mother Ooze's."""
SENSES = {"reaction": 30, "reaction_jitter": 0, "sight": 100}
ONE_WAVE: dict[str, Value] = {"first_rest": 1, "waves.most": 1}
BATS, FLIGHT = 6, 240
LEAST_GAP, WIDEST = 18, 35
"""In px: from a bat to its nearest neighbour, and from a bat to the middle of the flock."""


def _stage(work: Work, bats: int) -> Drill[State]:
    """The bats alone, or with none the boss alone."""
    match = work.match([None, work.player(SENSES, ATTACKER)], level=LEVEL, rules=ONE_WAVE)
    drill: Drill[State] = Drill(work, match, ATTACKER)
    state = drill.state
    state.hero = None
    state.waves[0].counts.update(dict.fromkeys(state.waves[0].counts, 0) | {"bat": bats})
    while not state.enemies:
        rules.step(state)
    return drill


def _lone_boss(work: Work) -> tuple[Drill[State], Enemy]:
    drill = _stage(work, bats=0)
    (boss,) = drill.state.enemies.values()
    return drill, boss


def _expect_deeds(work: Work, healths: tuple[float, ...], under_fire: bool, summons_below: int) -> None:
    _, boss = _lone_boss(work)
    for health, escorts in product(healths, range(6)):
        wanted = "summon" if escorts < summons_below else "march"
        if health < 0.5 and not under_fire:
            wanted = "mend"
        now = Situation(
            boss, health, True, towers_near=0, best_tower=None, under_fire=under_fire, escorts=escorts
        )
        deed = work.call("choose_deed", now, UNWATCHED)
        place = "under fire" if under_fire else "out of fire"
        expected = f"'{wanted}' at {health:.0%} health, {place}, with an escort of {escorts}"
        expect(isinstance(deed, str) and deed == wanted, expected, f"she chose {deed!r:.40}")


def mends(work: Work) -> None:
    """Under half health and out of fire she mends, even when she is alone. The X-ray shows the tree."""
    drill, boss = _lone_boss(work)
    boss.hp = 0.3 * boss.max_hp
    deeds = [order.deed for order in drill.decision() if isinstance(order, Task)]
    got = f"she chose '{deeds[0]}'" if deeds else "she got no order"
    drill.expect(deeds == ["mend"], "'mend' at 30% health, out of fire and alone", got)
    tree = drill.seat.why.tree if drill.seat.why else []
    asked = any(line.kind == "condition" and line.succeeded for line in tree)
    drill.expect(asked, "the X-ray to show the conditions that led there", "it showed none")
    _expect_deeds(work, (0.05, 0.49), under_fire=False, summons_below=0)


def calls_for_help(work: Work) -> None:
    """Under half health and under fire, she summons if she has under 3 escorts, and otherwise marches."""
    _expect_deeds(work, (0.05, 0.49), under_fire=True, summons_below=3)


def stays_calm(work: Work) -> None:
    """With half her health or more, she summons only when she is alone."""
    for under_fire in (False, True):
        _expect_deeds(work, (1.0, 0.5), under_fire, summons_below=1)


def _fly(work: Work) -> tuple[Drill[State], float, float]:
    """Scattered bats fly for four seconds. Gives their mean gap and their mean distance from the middle."""
    drill, dice = _stage(work, BATS), Dice.stream(0, "bats")
    drill.state.columns = []  # no boss follows them
    bats = list(drill.state.enemies.values())
    for number, bat in enumerate(bats):
        bat.x, bat.y = 1100 + 60 * (number % 2) + dice.between(0, 20), 180 + 60 * (number // 2)
    drill.run(FLIGHT - 60)
    gaps, widths = [], []
    for _ in range(10):
        drill.run(6)
        places = [(bat.x, bat.y) for bat in bats]
        for number, place in enumerate(places):
            gaps.append(min(distance(place, other) for other in places[:number] + places[number + 1 :]))
            widths.append(distance(place, middle(places)))
    return drill, fmean(gaps), fmean(widths)


def flocks(work: Work) -> str:
    """Six scattered bats gather to within 35 px of their middle, and keep 18 px from their neighbours."""
    drill, gap, width = _fly(work)
    drill.expect(
        width <= WIDEST, f"the bats within {WIDEST} px of their middle", f"they averaged {width:.1f} px"
    )
    drill.expect(
        gap >= LEAST_GAP, f"{LEAST_GAP} px or more from a bat to the next", f"they averaged {gap:.1f} px"
    )
    return f"On average they were {width:.1f} px from the middle, and {gap:.1f} px from the next bat."


CHECKS = (mends, calls_for_help, stays_calm, flocks)

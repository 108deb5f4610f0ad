"""Lesson 5: a wolf, quick enough to outrun the spring."""

from castle_siege import rules
from castle_siege.field import CENTRE_Y, ENTRIES, ROAD_ROW, WALL_X
from castle_siege.lessons.parade import Parade
from castle_siege.shop import building
from castle_siege.state import Enemy
from common.course.work import Work, expect

WOLF, LEVEL = "wolf", 3
LONGEST_RUN = 4000


def _wolves(parade: Parade) -> list[Enemy]:
    return [enemy for enemy in parade.muster() if enemy.kind == WOLF]


def _lone_wolf(work: Work, height: float) -> tuple[Parade, Enemy]:
    """The first wolf of level 3, as it sets foot on the field."""
    parade = Parade(work, LEVEL)
    state = parade.state
    expect(state.waves[0].counts.get(WOLF), f"a wolf in the first wave of level {LEVEL}", "there is none")
    state.waves[0].counts.update(dict.fromkeys(state.waves[0].counts, 0) | {WOLF: 1})
    while not state.enemies:
        rules.step(state)
    wolf = next(iter(state.enemies.values()))
    wolf.y = height
    return parade, wolf


def _cross(parade: Parade, wolf: Enemy) -> int:
    """The ticks that it takes to reach the wall."""
    parade.run(LONGEST_RUN, until=lambda: wolf.x <= WALL_X + wolf.radius)
    return parade.match.tick


def comes_in_packs(work: Work) -> None:
    """No wolf comes before level 3. Its first wave has 2, and each wave after has one more."""
    for level, wave, wanted in ((2, 0, 0), (LEVEL, 0, 2), (LEVEL, 1, 3), (LEVEL, 4, 6)):
        parade = Parade(work, level, wave)
        count = len(_wolves(parade))
        parade.expect(
            count == wanted, f"{wanted} wolves in wave {wave + 1} of level {level}", f"it had {count}"
        )


def outruns_the_spring(work: Work) -> str:
    """From the far north entry, the first wolf reaches the wall still 100 px or more from the centre line."""
    parade, wolf = _lone_wolf(work, ENTRIES[0])
    ticks, off = _cross(parade, wolf), abs(wolf.y - CENTRE_Y)
    got = f"in its {ticks} ticks on the field, the spring pulled it to within {off:.0f} px"
    parade.expect(off >= 100, "it to arrive 100 px or more from the centre line", got)
    return f"It arrived {off:.0f} px from the line."


def gives_a_chance(work: Work) -> str:
    """It is fair: it takes 180 ticks or more to cross, and has no more health than a goblin."""
    parade, wolf = _lone_wolf(work, ENTRIES[0])
    ticks, goblin = _cross(parade, wolf), parade.state.options.enemies["goblin"].hp * parade.state.waves[0].hp
    parade.expect(ticks >= 180, "a crossing of 180 ticks or more", f"it took {ticks}")
    parade.expect(
        wolf.max_hp <= goblin,
        f"no more health than a goblin, which has {goblin:.0f} in that wave",
        f"the wolf had {wolf.max_hp:.0f}",
    )
    return f"It crossed in {ticks} ticks."


def leaps_pits(work: Work) -> None:
    """A pit does not slow it."""
    plain = _cross(*_lone_wolf(work, CENTRE_Y))
    parade, wolf = _lone_wolf(work, CENTRE_Y)
    parade.state.castle.gold = 1000
    building.build(parade.state, "pit", (16, ROAD_ROW))
    ticks = _cross(parade, wolf)
    parade.expect(
        ticks == plain, f"{plain} ticks over a pit, as over an empty road", f"it took {ticks}", plain // 2
    )


def changes_nothing_else(work: Work) -> None:
    """The file adds the wolf, and changes no other rule."""
    parade = Parade(work, LEVEL)
    expect(WOLF in parade.state.options.enemies, "a table [enemies.wolf]", "there is none")
    changes = parade.changes(f"enemies.{WOLF}")
    expect(not changes, "no other change", f"it changes {', '.join(changes)}")


CHECKS = (comes_in_packs, outruns_the_spring, gives_a_chance, leaps_pits, changes_nothing_else)

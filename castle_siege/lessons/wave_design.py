"""Lesson 6: the numbers of the wave formula, solved to meet a designer's brief for level 10."""

from math import isclose

from castle_siege.lessons.parade import Parade
from common.course.work import Work, expect

LEVEL, WAVES = 10, 6
GOBLIN_HEALTH = {0: 76, WAVES - 1: 190}
GOBLINS = {0: 9, WAVES - 1: 19}
BOSS_HEALTH = 4200


def six_waves(work: Work) -> None:
    """Level 10 has six waves."""
    count = len(Parade(work, LEVEL).state.waves)
    expect(count == WAVES, f"{WAVES} waves", f"it has {count}")


def health_climbs(work: Work) -> None:
    """A goblin has 76 health in the first wave, and 190 in the sixth."""
    for wave, wanted in GOBLIN_HEALTH.items():
        parade = _wave(work, wave)
        health = next((enemy.max_hp for enemy in parade.muster() if enemy.kind == "goblin"), None)
        got = "no goblin came" if health is None else f"it had {health:.1f}"
        right = isclose(health or 0, wanted, abs_tol=0.5)
        parade.expect(right, f"a goblin of wave {wave + 1} (w = {wave}) to have {wanted} health", got)


def numbers_grow(work: Work) -> None:
    """The first wave has 9 goblins, and the sixth has 19."""
    for wave, wanted in GOBLINS.items():
        parade = _wave(work, wave)
        count = sum(enemy.kind == "goblin" for enemy in parade.muster())
        parade.expect(count == wanted, f"{wanted} goblins in wave {wave + 1} (w = {wave})", f"{count} came")


def boss_ends_it(work: Work) -> None:
    """The boss comes last in the sixth wave, with 4,200 health."""
    parade = _wave(work, WAVES - 1)
    last = parade.muster()[-1:]
    parade.expect(last and last[0].boss, f"the boss at the end of wave {WAVES}", "it did not come")
    health = last[0].max_hp
    parade.expect(
        isclose(health, BOSS_HEALTH, abs_tol=20),
        f"a boss with {BOSS_HEALTH:,} health",
        f"it had {health:,.0f}",
    )


def _wave(work: Work, wave: int) -> Parade:
    parade = Parade(work, LEVEL, wave)
    count = len(parade.state.waves)
    expect(wave < count, f"a wave {wave + 1} to measure", f"the level has only {count}")
    return parade


CHECKS = (six_waves, health_climbs, numbers_grow, boss_ends_it)

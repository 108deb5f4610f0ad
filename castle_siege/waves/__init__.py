"""The wave formula. The spawner, the preview and `glassbox info` all read it from here."""

from math import sqrt

from castle_siege.options import SiegeOptions, WaveFormula
from castle_siege.state import Wave

BOSS_KIND = "troll"


def wave_count(formula: WaveFormula, level: int) -> int:
    if level < formula.more_from:
        return formula.few
    if level < formula.growing_from:
        return formula.more
    return min(formula.more + level - formula.growing_from, formula.most)


def wave_of(options: SiegeOptions, level: int, number: int) -> Wave:
    """Waves are numbered from 0."""
    formula = options.waves
    boss = number == wave_count(formula, level) - 1
    alone = boss and not options.boss_escort
    hp = (1 + formula.hp_per_level * level) * (1 + formula.hp_per_wave * number)
    return Wave(
        counts={name: 0 if alone else kind.how_many(level, number) for name, kind in options.enemies.items()},
        hp=hp,
        speed=(1 + formula.speed_per_level * level) * (1 + formula.speed_per_wave * number),
        damage=sqrt(hp),
        interval=max(formula.least_interval, formula.interval - formula.interval_per_level * level),
        boss=boss,
    )


def waves_of(options: SiegeOptions, level: int) -> list[Wave]:
    return [wave_of(options, level, number) for number in range(wave_count(options.waves, level))]

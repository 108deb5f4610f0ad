"""A level under the student's rules file, with nobody defending it, so that its enemies can be measured."""

from msgspec import structs

from castle_siege.commands import ATTACKER
from castle_siege.state import Enemy, State
from common.course.work import Drill, Work
from common.sim.config.param_book import shipped_book
from common.sim.player import Player

LONGEST_WAVE = 3600
"""In ticks. A rules file can ask for far more than a check has time for."""
UNBREAKABLE = 1e6


class Parade(Drill[State]):
    def __init__(self, work: Work, level: int, wave: int = 0) -> None:
        """That wave, counted from 0, starts at once."""
        values = shipped_book(work.game)["warlord"]["medium"] | {"toughness": 1.0}
        match = work.match([None, Player("warlord", params=values)], level=level, rules_file=work.path)
        super().__init__(work, match, ATTACKER)
        state = self.state
        state.hero, state.wave, state.next_wave_at = None, min(wave, len(state.waves) - 1), 0
        state.castle.wall = state.castle.max_wall = UNBREAKABLE

    def muster(self) -> list[Enemy]:
        """Runs until the whole wave is on the field. Gives its enemies in the order in which they came."""
        self.run(1)
        self.run(LONGEST_WAVE, until=lambda: not self.state.columns or len(self.state.enemies) > 200)
        return list(self.state.enemies.values())

    def changes(self, *allowed: str) -> list[str]:
        """The rules that the file changes, other than those allowed."""
        mine, shipped = (
            structs.asdict(options) for options in (self.state.options, self.work.game.options())
        )
        for table in (mine, shipped):
            table |= {f"enemies.{name}": kind for name, kind in table.pop("enemies").items()}
        return [name for name in mine if name not in allowed and mine[name] != shipped.get(name)]

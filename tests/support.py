"""Shared by the tests of every game."""

from dataclasses import dataclass, field

from common.sim.config.param_book import shipped_book
from common.sim.config.players import fill_seats, parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.sim.match import Match


def player(match, seat, typed):
    return resolve(parse_player(typed), match.game, seat, match.setup, shipped_book(match.game))


def new_match(game_name, *typed, seed=1, level=None, rules=None, record=False):
    game = find_game(game_name)
    setup, book = make_setup(game, seed, len(typed), level, rules), shipped_book(game)
    typed = fill_seats(typed, setup)
    players = [resolve(parse_player(who), game, seat, setup, book) for seat, who in enumerate(typed)]
    return Match(game, setup, players, record=record)


def advance(match, ticks):
    """Up to `ticks` more ticks; returns their events."""
    events = []
    for _ in range(ticks):
        if match.outcome is None:
            events += match.step()
    return events


@dataclass(frozen=True)
class Case:
    """One way to play a game. The conformance suite runs every case in `tests/GAME/cases.py`.

    A whole match of a case should take under a second or so.
    """

    game: str
    players: tuple
    level: int | None = None
    rules: dict = field(default_factory=dict)

    def match(self, seed=1, record=False, players=None):
        who = players or self.players
        return new_match(self.game, *who, seed=seed, level=self.level, rules=self.rules, record=record)

    def __str__(self):
        return "-".join(
            [
                self.game,
                *self.players,
                *([f"level{self.level}"] if self.level else []),
                *(f"{name}={value}" for name, value in self.rules.items()),
            ]
        )

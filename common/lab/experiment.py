"""What every measurement starts from: a game, its set-up, the values in force, and a pool to play in."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, TypeAlias

from msgspec import structs

from common.errors import InputError, unknown
from common.lab.fixtures import Entrant, Fixture, Result, Seating, Series
from common.lab.workers.pool import Pool
from common.sim.config.param_book import ParamBook, load_book, user_path, values_in
from common.sim.config.players import PlayerSpec, check_file_applies, parse_player, resolve
from common.sim.config.setups import MAX_SEED
from common.sim.game import AnyGame, Setup
from common.sim.params import declared
from common.sim.player import HUMAN
from common.sim.stand_ins import SKILLS
from common.user_code.notebook import source_of
from common.user_code.source import Source, read_source

MAX_MATCHES = 200_000
SERIES_LENGTH = 50
"""It is fixed, so that no result depends on the number of workers."""

ReportProgress: TypeAlias = Callable[[int, int], None]
"""Told how many more matches have been played, and how many more have been planned."""


class Experiment:
    def __init__(
        self,
        game: AnyGame,
        setup: Setup[Any],
        book: ParamBook,
        pool: Pool,
        progress: ReportProgress | None = None,
    ) -> None:
        self.game, self.setup, self.book, self.pool = game, setup, book, pool
        self.progress: ReportProgress = progress or (lambda played, planned: None)
        self._entered: list[tuple[PlayerSpec, int]] = []
        self._from_notebook: dict[str, Source] = {}

    def typed(self, player: object) -> str:
        """A player as it would be typed. A function or class from a notebook is given a file's name."""
        if not callable(player):
            return str(player)
        source = source_of(player)
        name = f"{source.name}.py"
        while name in self._from_notebook:
            name = name.replace(".py", "'.py")
        self._from_notebook[name] = source
        return name

    def enter(self, typed: str, seat: int) -> Entrant:
        """A player as the user typed it."""
        return self.enter_all([parse_player(typed)], seat, typed.strip())[0]

    def enter_all(self, specs: Sequence[PlayerSpec], seat: int, name: str) -> list[Entrant]:
        """Variations on one player."""
        if specs[0].who == HUMAN:
            raise InputError("a person cannot play with no window. Use a stand-in: novice, casual or expert.")
        check_file_applies(specs[0], self.game, seat, self.setup)
        self._entered.append((specs[0], seat))
        if not specs[0].is_code:
            players = [resolve(spec, self.game, seat, self.setup, self.book) for spec in specs]
            return [Entrant(name, player) for player in players]
        source, entrants = self._from_notebook.get(specs[0].who) or read_source(specs[0].who), []
        for player in self.pool.map([self.seating(spec, seat, source) for spec in specs]):
            if isinstance(player, str):
                raise InputError(player)
            entrants.append(Entrant(name, player, source))
        return entrants

    def hint(self) -> str:
        """One line if the user's saved values would have changed a player, and none asked for them."""
        if any(spec.saved for spec, _ in self._entered):
            return ""
        try:
            saved = load_book(self.game)
        except InputError:  # a fault is reported where the file is used
            return ""
        for spec, seat in self._entered:
            if not spec.has_difficulty or spec.is_param_file:
                continue
            role = self.game.roles[seat]
            default = self.game.default_brain(self.setup, seat)
            who = spec.who if spec.who in self.game.minds(role) else default
            shipped, mine = (values_in(book, self.game, who, spec.difficulty) for book in (self.book, saved))
            names = declared(role.limits).keys() & shipped.keys() if spec.is_code else shipped.keys()
            if any(mine[name] != shipped[name] for name in names):
                by_name = spec.who in ("", default)
                fix = f"name the player saved:{spec.difficulty}" if by_name else "add them as ,NAME=VALUE"
                return f"Your saved values in {user_path(self.game)} were not used. To use them, {fix}."
        return ""

    def seating(self, spec: PlayerSpec, seat: int, source: Source) -> Seating:
        return Seating(self.game.name, self.setup, seat, spec, source, self.book)

    def fixtures(
        self, entrants: Sequence[Entrant], matches: int, seat: int = 0, skip: int = 0
    ) -> list[Fixture]:
        """Where seats are alike, each seed is played once from each seat. Otherwise the first has `seat`.

        The seeds begin `skip` after the set-up's.
        """
        check_size(matches)
        swapping = self.game.may_swap_seats(self.setup)
        turns = len(entrants) if swapping else 1
        fixtures, cast = [], tuple(entrants)
        for number in range(matches):
            seed = (self.setup.seed + skip + number // turns) % (MAX_SEED + 1)
            shift = number % turns if swapping else seat
            fixtures.append(Fixture(self.game.name, structs.replace(self.setup, seed=seed), cast, shift))
        return fixtures

    def play(self, fixtures: Sequence[Fixture]) -> Iterator[Result]:
        if any(len(fixture.entrants) != fixture.setup.seats for fixture in fixtures):
            seats = f"level {self.setup.level} has {self.setup.seats} seats"
            raise InputError(f"{seats}, and this measures matches of two. Choose another, or use the arena.")
        self.progress(0, len(fixtures))
        sources = {tuple(filter(None, (each.source for each in fixture.entrants))) for fixture in fixtures}
        one_users_seat = [len(own) for own in sources] == [1]
        if self.game.quick and one_users_seat:
            starts = range(0, len(fixtures), SERIES_LENGTH)
            series = [Series(fixtures[start : start + SERIES_LENGTH]) for start in starts]
            return map(self._count, chain.from_iterable(self.pool.map(series)))
        return map(self._count, self.pool.map(fixtures))

    def _count(self, result: Result) -> Result:
        self.progress(1, 0)
        return result


def check_size(matches: int) -> None:
    if not 1 <= matches <= MAX_MATCHES:
        raise InputError(f"a run has from 1 to {MAX_MATCHES:,} matches, not {matches:,}. Choose another -n.")


def seat_named(game: AnyGame, typed: str) -> int:
    """The seat with that role, or in which that brain plays."""
    name = typed.strip().lower()
    for seat, role in enumerate(game.roles):
        if name == role.name or name in role.brains:
            return seat
    raise InputError(unknown("seat", typed, dict.fromkeys(role.name for role in game.roles)))


def seat_of(game: AnyGame, player: str, opponent: str, chosen: str | None, usual: int) -> int:
    """The player's seat in a match of two: the chosen one, or the usual unless they cannot sit that way."""
    if chosen:
        return seat_named(game, chosen)

    def fits(typed: str, seat: int) -> bool:
        spec, role = parse_player(typed), game.roles[seat]
        if spec.who in SKILLS:
            return role.person is not None
        return spec.who in role.brains or spec.who not in game.brains

    return usual if fits(player, usual) and fits(opponent, 1 - usual) else 1 - usual

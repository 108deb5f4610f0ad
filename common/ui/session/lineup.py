"""Who sits where in the window, with today's values: the files' values under the Tune panel's edits."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from msgspec import structs

from common.errors import InputError
from common.sim.brain import AnyBrain, params_of
from common.sim.config.checking import check_all
from common.sim.config.param_book import (
    ParamBook,
    load_book,
    shipped_book,
    shipped_path,
    user_path,
    values_in,
)
from common.sim.config.players import PlayerSpec, own_fields, resolve
from common.sim.game import AnyGame, Setup
from common.sim.params import Field, Value, Values, declared
from common.sim.player import DIFFICULTIES, HUMAN, Difficulty, Player
from common.sim.seat import Proxy

if TYPE_CHECKING:
    from common.user_code.source import Source


class Lineup:
    def __init__(
        self,
        game: AnyGame,
        setup: Setup[Any],
        specs: Sequence[PlayerSpec],
        shipped_values: bool = False,
        unloaded: Mapping[int, Player] | None = None,
    ) -> None:
        """`unloaded` holds a replay's seats whose brain is a file that the user has not named."""
        self.game, self.setup, self.shipped_values = game, setup, shipped_values
        self.unloaded = dict(unloaded or {})
        unnamed = [PlayerSpec(difficulty=specs[-1].difficulty)] * (setup.seats - len(specs))
        self.specs = [
            structs.replace(spec, who=spec.who or game.default_brain(setup, seat), overrides={})
            for seat, spec in enumerate([*specs, *unnamed])
        ]
        self._from_files = {
            seat: spec
            for seat, spec in enumerate(self.specs)
            if (spec.is_code or spec.is_param_file) and seat not in self.unloaded
        }
        self.handed_over: list[int] = []
        """People's seats that a stand-in holds for now."""
        self.names: list[str] = []
        """What to call the seats, where a scene has names of its own for them."""
        self.problem = ""
        """What is wrong with a file. Its last good values stay in force meanwhile."""
        self._edits: dict[tuple[int, str, Difficulty], Values] = {}
        self._loading: Future[dict[str, AnyBrain]] | None = None
        self._loaded: list[type[Proxy]] = []
        self.own_brains: dict[str, AnyBrain] = {}
        self.first_versions: dict[str, AnyBrain] = {}
        """Each of the user's brains as it was first loaded, for edits of its code to be measured against."""
        self._shipped = shipped_book(game)
        self._take(self._shipped, self._load_brains())
        self._reload_values()
        for seat, spec in enumerate(specs):
            if spec.overrides:
                self.edits(seat).update(check_all(self.fields(seat), spec.overrides))

    @property
    def files(self) -> list[Path]:
        helpers = dict.fromkeys(Path(file) for brain in self._loaded for file in brain.helpers)
        return [shipped_path(self.game), user_path(self.game), *self.named_files, *helpers]

    @property
    def named_files(self) -> list[Path]:
        return [Path(spec.who) for spec in self._from_files.values()]

    def brains(self, seat: int) -> list[str]:
        """What the Tune panel can put in a seat."""
        own = [self._from_files[seat].who] if seat in self._from_files else []
        return [*self.game.minds(self.game.roles[seat]), *own]

    @property
    def players(self) -> list[Player]:
        return [self.player(seat) for seat in range(len(self.specs))]

    def player(self, seat: int) -> Player:
        saved = self.saved(seat)
        return structs.replace(saved, params=saved.params | self.edits(seat))

    def saved(self, seat: int, difficulty: Difficulty | None = None) -> Player:
        """The seat's player without the unsaved edits."""
        return self._saved[seat][difficulty or self.specs[seat].difficulty]

    def shipped(self, seat: int, difficulty: Difficulty | None = None) -> Player:
        """The seat's player with the values that the game came with. A user's brain has only its own."""
        saved = self.saved(seat, difficulty)
        if saved.has_difficulty and saved.brain in self._shipped:
            who = saved.personality or saved.brain
            return structs.replace(saved, params=values_in(self._shipped, self.game, who, saved.difficulty))
        return saved

    def fields(self, seat: int) -> dict[str, Field]:
        """What the Tune panel offers for a seat."""
        player = self.saved(seat)
        if not player.has_difficulty or seat in self.unloaded:
            return {}
        if player.brain in self.own_brains:
            return own_fields(self.game.roles[seat], self.own_brains[player.brain])
        return declared(params_of(self.game.brain(player.brain)))

    def edits(self, seat: int) -> Values:
        """Each seat, brain and difficulty keeps its own."""
        spec = self.specs[seat]
        return self._edits.setdefault((seat, spec.who, spec.difficulty), {})

    @property
    def has_unsaved_edits(self) -> bool:
        return any(self._edits.values())

    def edit(self, seat: int, name: str, value: Value) -> None:
        self.edits(seat)[name] = value
        if value == self.saved(seat).params[name]:
            del self.edits(seat)[name]

    def seat(self, seat: int, who: str | None = None, difficulty: Difficulty | None = None) -> None:
        """Puts someone else in a seat, or the same brain at another difficulty."""
        if who is None and seat in self.unloaded:
            return
        spec = PlayerSpec(who or self.specs[seat].who, difficulty or self.specs[seat].difficulty)
        if who:
            self._saved[seat] = self._resolve(spec, seat, self._book, self.own_brains)
            self.unloaded.pop(seat, None)
        self.specs[seat] = spec

    def seat_file(self, seat: int, path: Path) -> None:
        """Loads a brain of the user's into a seat, with the values of the brain that it replaces."""
        values = self.player(seat).params
        self.own_brains = self.own_brains | self._load([PlayerSpec(str(path))])
        self._from_files[seat] = PlayerSpec(str(path))
        self.seat(seat, str(path))
        for name in values.keys() & self.fields(seat):
            self.edit(seat, name, values[name])

    def as_first_loaded(self, seat: int) -> "tuple[Player, Source | None]":
        """What the Tune panel's Test measures against: the shipped values, or a file before any edit."""
        from common.user_code.minds import WindowBrain

        spec = self.specs[seat]
        first = self.first_versions.get(spec.who)
        if not (first and issubclass(first, WindowBrain)):
            return self.shipped(seat), None
        return self._resolve(spec, seat, self._book, {spec.who: first})[spec.difficulty], first.source

    def has_new_code(self, seat: int) -> bool:
        who = self.specs[seat].who
        first, now = (
            getattr(brains.get(who), "source", None) for brains in (self.first_versions, self.own_brains)
        )
        return first != now

    def hand_over(self, seats: Sequence[int]) -> None:
        """A stand-in for each person, and the default brain for each brain file that was not named."""
        for seat in seats:
            if self.specs[seat].who == HUMAN:
                self.handed_over.append(seat)
                self.seat(seat, "casual")
            else:
                self.seat(seat, self.game.default_brain(self.setup, seat))

    def take_back(self) -> None:
        while self.handed_over:
            self.seat(self.handed_over.pop(), HUMAN)

    def save(self, seat: int) -> Path:
        from common.sim.config.param_writing import save_values

        spec, player = self.specs[seat], self.player(seat)
        path = Path(spec.who) if spec.is_param_file else user_path(self.game)
        save_values(
            self.game, path, {player.personality or player.brain: {player.difficulty: self.edits(seat)}}
        )
        if not self.shipped_values or spec.is_param_file:
            self._reload_values()
        return path

    def start_reload(self) -> None:
        """After a file was saved. A user's code may take seconds to load, so a thread waits for it."""
        self._loading = Future()
        if self.own_brains:
            loader = ThreadPoolExecutor(1)
            self._loading = loader.submit(self._load_brains)
            loader.shutdown(wait=False)
        else:
            self._loading.set_result({})

    def finish_reload(self) -> bool:
        """True once, when it is done. A value that it changes replaces an unsaved edit of the same name."""
        if self._loading is None or not self._loading.done():
            return False
        loading, self._loading = self._loading, None
        try:
            self._reload_values(self.own_brains | loading.result())  # one may have been seated meanwhile
        except InputError as error:
            self.problem = f"{error}\nThe last good brain plays on."
        for brain in self._loaded[: -2 * len(self.own_brains)]:  # the match may still await the one before
            if brain not in self.own_brains.values():
                brain.close()
        return True

    def close(self) -> None:
        """Ends the processes of users' brains."""
        for brain in self._loaded:
            brain.close()

    def _reload_values(self, own_brains: dict[str, AnyBrain] | None = None) -> None:
        before = self._saved
        try:
            shipped = shipped_book(self.game)
            self._take(
                shipped if self.shipped_values else load_book(self.game), own_brains or self.own_brains
            )
        except InputError as error:
            self.problem = f"{error}\nThe last good values stay."
            return
        self._shipped, self.problem = shipped, ""
        for (seat, who, difficulty), edits in self._edits.items():
            old, new = before[seat][difficulty].params, self._saved[seat][difficulty].params
            for name in [
                name for name in edits if who == self.specs[seat].who and old.get(name) != new.get(name)
            ]:
                del edits[name]

    def _load_brains(self) -> dict[str, AnyBrain]:
        return self._load([spec for spec in self._from_files.values() if spec.is_code])

    def _load(self, specs: Sequence[PlayerSpec]) -> dict[str, AnyBrain]:
        if not specs:
            return {}
        from common.user_code.minds import load_brains

        brains = load_brains(specs, self.game)
        self._loaded += brains.values()
        self.first_versions = {**brains, **self.first_versions}
        return dict(brains)

    def _take(self, book: ParamBook, own_brains: dict[str, AnyBrain]) -> None:
        """All at once, so that a faulty file changes nothing."""
        self._saved = [
            dict.fromkeys(DIFFICULTIES, self.unloaded[seat])
            if seat in self.unloaded
            else self._resolve(spec, seat, book, own_brains)
            for seat, spec in enumerate(self.specs)
        ]
        self._book, self.own_brains = book, own_brains

    def _resolve(
        self, spec: PlayerSpec, seat: int, book: ParamBook, own_brains: dict[str, AnyBrain]
    ) -> dict[Difficulty, Player]:
        return {
            level: resolve(PlayerSpec(spec.who, level), self.game, seat, self.setup, book, own_brains)
            for level in DIFFICULTIES
        }


def names_of(game: AnyGame, setup: Setup[Any], players: Sequence[Player]) -> list[str]:
    """What the screens call each seat."""
    alone = sum(player.is_human for player in players) == 1
    names, cast = [], game.cast(setup)
    given = game.seat_names(setup) if game.seat_names else {}
    for seat, player in enumerate(players):
        if seat in given:
            names.append(given[seat])
        elif player.is_human:
            names.append("You" if alone else f"Player {seat + 1}")
        elif player.stand_in:
            names.append(player.stand_in.capitalize())
        elif cast and (player.personality or player.brain) == cast[seat].brain:
            names.append(cast[seat].name)
        elif player.personality:
            names.append(player.personality.capitalize())
        elif player.brain == game.default_brain(setup, seat):
            names.append(player.difficulty.capitalize())
        else:
            names.append(f"{player.difficulty.capitalize()} {PurePath(player.brain).name}")
    return [f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names)]

"""The contract between a game and everything that runs it."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from common.sim.brain import AnyBrain, brains_in
from common.sim.cards import card_of
from common.sim.dice import Dice
from common.sim.params import Limits, Options

TICKS_PER_SECOND = 60
PLAIN = 0
"""The level of a plain match, in a game that can be played with or without its levels."""
MAX_TICKS = 6 * 3600 * TICKS_PER_SECOND
"""No match lasts longer."""

S = TypeVar("S")  # state: plain data, with no sets
V = TypeVar("V")  # view: immutable, or a copy
C = TypeVar("C")  # command: frozen, tagged structs
Rulebook = TypeVar("Rulebook")


class Setup(Struct, Generic[Rulebook], frozen=True):
    """All that decides how a match begins."""

    seed: int
    seats: int
    level: int
    options: Rulebook
    map: str = ""
    """The level itself, as JSON, so that a replay outlasts changes to the campaign."""


class Event(Struct, frozen=True):
    """Something that happened, for sound, particles and the timeline. Subclass it to say more."""

    kind: str
    seat: int | None = None
    x: float = 0.0
    y: float = 0.0
    amount: float = 0.0
    text: str = ""


class Outcome(Struct, frozen=True):
    winner: int | None
    scores: tuple[float, ...]
    """One for each seat; higher is better."""
    reason: str = ""
    stars: tuple[int, ...] = ()
    """0 to 3 for each seat, in a game that awards them."""


class Ending(Outcome, frozen=True, kw_only=True):
    """An outcome as one seat sees it, for a user's `game_over`."""

    seat: int

    @property
    def won(self) -> bool:
        return self.winner == self.seat


class Objection(Struct, frozen=True):
    """Why the rules would not carry out a command."""

    reason: str
    illegal: bool = False
    """True if nothing in this match could allow it, so that sending it is a fault of the brain."""


def _always(state: object, seat: int) -> bool:
    return True


class Rules(Struct, Generic[S, V, C], frozen=True, kw_only=True):
    """A game's simulation, as plain functions. Only `limit`, `obey` and `step` change the state."""

    state_type: type[S]
    command_type: Any
    """A struct, or a union of tagged structs."""
    start: Callable[[Setup[Any]], S]
    limit: Callable[[S, int, Any], None]
    """Gives a seat its `Limits`: at the start, and again whenever they change."""
    view: Callable[[S, int], V]
    obey: Callable[[S, int, C], Sequence[Event]]
    """Takes one command without letting time pass, so it works while paused. It ignores an illegal one."""
    step: Callable[[S], Sequence[Event]]
    """Lets one tick pass."""
    outcome: Callable[[S], Outcome | None]
    stats: Callable[[S, int], dict[str, float]]
    """A seat's figures for the result screen and the arena."""
    may_act: Callable[[S, int], bool] = _always
    """False while a seat has nothing to decide, such as out of turn. Its decision tick then passes unused."""
    referee: Callable[[V], Callable[[C], Objection | None]] | None = None
    """Gives a judge of the commands that answer a view, before a user's brain can change that view."""


class StandIn(Struct, Generic[V, C], frozen=True, kw_only=True):
    """How a game models a person. `common.sim.stand_ins` has the three levels of skill."""

    brain: str
    """It plays with the values in `GAME/stand_in.toml`."""
    wobble: Callable[[V, Sequence[C], float, Dice], Sequence[C]]
    """The brain's commands, aimed imprecisely; the number runs from 0 (exact) to 1 (a novice)."""
    blunder: Callable[[V, Dice], Sequence[C]]
    """A random plausible option."""
    waits: bool = False
    """True where a command is spent, not standing: it then sees one take effect before giving the next."""


class Role(Struct, frozen=True, kw_only=True):
    """A kind of seat."""

    name: str
    brains: tuple[str, ...]
    """Each is the one `Brain` in `GAME/ai/NAME.py`, and the first line of its docstring says how it plays."""
    default_brain: Callable[[Any], str]
    """Chosen from the rule options, unless the level has a cast. Ask `Game.default_brain`."""
    limits: type[Limits]
    """A field with a default is a handicap: only a built-in brain that declares it gets another value."""
    person: Limits | None = None
    """The limits of a person in this seat, or None if a person cannot take it."""
    stand_in: StandIn[Any, Any] | None = None
    may_hurry: bool = False


class Character(Struct, frozen=True):
    """Whom a level puts in a seat: there, `easy`, `medium` and `hard` mean this brain, under this name."""

    brain: str
    """A built-in brain, or a personality."""
    name: str


class Personality(Struct, frozen=True):
    """A built-in brain under a name of its own. Its table in ai.toml is laid over that brain's."""

    brain: str
    about: str


class Game(Struct, Generic[S, V, C], frozen=True, kw_only=True):
    """What a game's package exports as `GAME`. Its screens, `GAME.ui.LOOK`, load only in the window."""

    name: str
    rules: Rules[S, V, C]
    options: type[Options]
    roles: tuple[Role, ...]
    """One for each seat that a match can have, a person's usual seat first. A match has at least two."""
    brain_folders: Mapping[str, str] = {}
    """The package, inside the game's, of each brain that is not straight in `ai`."""
    personalities: Mapping[str, Personality] = {}
    """Each can be named as a player, in any seat that its brain can take."""
    usual_rivals: tuple[str, ...] = ()
    """Whom a person meets when nobody is named. If empty, that is the default brain alone."""
    seat_names: Callable[[Setup[Any]], Mapping[int, str]] | None = None
    """What to call any seat that the rules move by themselves, such as a ghost."""
    scoring: int = 1
    """Goes up when scores come to mean something else, so that a record never compares the two kinds."""
    levels: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    """If levels are named after their cast: where each is played, which names a match among others."""
    map_of: Callable[[int], str] | None = None
    """From a level's number, what `Setup.map` holds. The plain match has none."""
    own_map: tuple[str, Callable[[dict[str, Any]], str]] | None = None
    """The table in which a rules file can draw a level, and what checks it and turns it into `Setup.map`."""
    plain_match: str = ""
    """The name of the match that is played when no level is asked for. If empty, that is level 1."""
    rules_of: Callable[[int], Mapping[str, Any]] | None = None
    """From a level's number, its own rule options. The user's are laid over them."""
    cast_of: Callable[[Setup[Any]], Sequence[Character]] | None = None
    """One for each seat of a level, which fixes how many there are. Not asked about the plain match."""
    marks: Mapping[str, str] = {}
    """The kinds of event that the timeline marks, each with its caption."""
    command_words: Callable[[V, C], str] | None = None
    """A command in plain words, such as "jump" or "attack C3 from B2", given the view that it answers."""
    describe: Callable[[Setup[Any]], dict[str, Any]] | None = None
    """Facts about one level, for `glassbox info --level`."""
    helpers: tuple[str, ...] = ()
    """For `glassbox info --api`: its modules that help a brain, or "MODULE:NAME,NAME" for part of one."""
    quick: bool = False
    """A decision takes microseconds, and no helper keeps a cache that a brain could edit. The arena then
    runs a lone user's brain in the match's own process, since a pipe would be most of the cost."""

    @property
    def title(self) -> str:
        return card_of(self.name).title

    @property
    def teaches(self) -> str:
        return card_of(self.name).teaches

    @property
    def seats_alike(self) -> bool:
        return all(role is self.roles[0] for role in self.roles)

    @property
    def level_numbers(self) -> range:
        """Every value that `Setup.level` can have. The first is the usual one."""
        if self.plain_match:
            return range(PLAIN, len(self.levels) + 1)
        return range(1, max(len(self.levels), 1) + 1)

    def level_name(self, level: int) -> str:
        if level == PLAIN:
            return self.plain_match
        return self.levels[level - 1] if self.levels else self.title

    def cast(self, setup: Setup[Any]) -> Sequence[Character]:
        """Empty where the user chooses who plays."""
        return self.cast_of(setup) if self.cast_of and (setup.level != PLAIN or setup.map) else ()

    def default_brain(self, setup: Setup[Any], seat: int) -> str:
        """What `easy`, `medium` and `hard` mean in that seat."""
        cast = self.cast(setup)
        return cast[seat].brain if cast else self.roles[seat].default_brain(setup.options)

    def may_swap_seats(self, setup: Setup[Any]) -> bool:
        """False where the seats have different roles, or the level gives them different characters."""
        return self.seats_alike and len(set(self.cast(setup))) <= 1

    @property
    def brains(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for role in self.roles for name in role.brains))

    def brain(self, name: str) -> AnyBrain:
        """A built-in brain. Only listed names are imported, whatever a file asks for."""
        if name not in self.brains:
            raise KeyError(name)
        folder = self.brain_folders.get(name, "ai")
        return brains_in(import_module(f"{self.name}.{folder}.{name}"))[0]

    def brain_behind(self, who: str) -> str:
        """The brain of a personality. Any other name is its own answer."""
        return self.personalities[who].brain if who in self.personalities else who

    def minds(self, role: Role) -> tuple[str, ...]:
        """The built-in brains and personalities that can take such a seat."""
        return (*role.brains, *(who for who in self.personalities if self.brain_behind(who) in role.brains))

    def about(self, brain: str) -> str:
        if brain in self.personalities:
            return self.personalities[brain].about
        return (self.brain(brain).__doc__ or "").partition("\n")[0]


AnyGame: TypeAlias = Game[Any, Any, Any]

"""The contract between a game's `ui` package and the shell around it."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from math import dist
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from pygame import FRect

from common.files.saves import GameProgress, Record
from common.sim.game import AnyGame, Event, Setup
from common.sim.player import Player
from common.sim.point import Point
from common.sim.why import CreatureKey, Why
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.effects import Effects
from common.ui.draw.theme import NAVY, TEXT, Colour
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets
from common.ui.screen import Screen
from common.ui.sound import Mood

S = TypeVar("S")


class Stage(Struct, kw_only=True):
    """What a scene knows besides the state. The shell keeps it current."""

    setup: Setup[Any]
    names: list[str]
    """For each seat, such as "You" or "Hard"."""
    players: list[Player] = []
    """Who is in each seat."""
    records: Mapping[str, Record] = {}
    """This user's on this level, by difficulty."""
    people: list[int] = []
    """The seats that people hold, in a replay too."""
    live: bool = False
    """True while those people's input counts: false in a replay, in the menu and after the end."""
    first_time: bool = False
    """This user has not yet finished a match of this game or, in a campaign, won its first level."""
    xray_seat: int | None = None
    xray_why: Why | None = None
    """The latest decision of that seat."""
    mishap_seat: int | None = None
    """Whose mishap the timeline is showing."""
    send: Callable[[int, Any], None] = lambda seat, command: None
    """Gives a person's command. It takes effect at once, and its events come to `Scene.react`."""
    play: Callable[[str], None] = lambda sound: None


class Creature(Struct, frozen=True, kw_only=True):
    """Something on the field that the X-ray can explain. Its `seat` and `key` stay the same as it moves."""

    seat: int | None
    """Whose brain moves it. None for a creature of the world, such as a gull."""
    key: CreatureKey | None = None
    """As in `why.about(key, name)`. None if it stands for the whole seat, as a paddle does."""
    name: str
    at: Point
    radius: float
    line: str = ""
    """What it is doing and why, for a creature with no mind, or one that its seat's `Why` does not cover."""


class Label(Struct, frozen=True):
    """Words on the field, which the X-ray draws clear of its other labels."""

    words: str
    at: Point
    fill: Colour = NAVY
    colour: Colour = TEXT
    size: float = 12
    may_shift: bool = True
    """If not, it is left out when its place is taken."""


class Layers(Protocol):
    def __call__(self, layer: str, colour: Colour | None = None) -> bool:
        """Lists a layer in the X-ray's legend, and says whether it is switched on."""


class Scene(Generic[S]):
    """Draws one game and turns people's input into commands. It never changes the state.

    The shell makes a new scene after every jump in time, even once a frame while scrubbing, so keep
    `__init__` cheap and let `Canvas.cached` hold the scenery.
    """

    controls_height: float = 0
    """How much of the bottom of the field `draw_controls` keeps for itself."""
    any_creature = "a creature"
    """What the X-ray's dock invites a click on."""
    follows_mouse_over_bars = False
    """If so, `point` is also called while the mouse is above or below the field."""

    def __init__(self, stage: Stage, state: S) -> None:
        self.stage = stage
        self.effects = Effects()

    # Time

    def holds_time(self, state: S) -> bool:
        """True while the match must wait for a person, as in a guided first match."""
        return False

    def haste(self, state: S) -> float:
        """Multiplies the speed of a live match, to hurry through a stretch with nothing to see or do."""
        return 1

    def remember(self, state: S) -> None:
        """Called before each tick: keep the positions that `draw` blends from."""

    def react(self, event: Event, state: S) -> None:
        """Called for each event. By default it plays the sound of the event's kind."""
        self.stage.play(event.kind)

    # Drawing

    def draw(self, canvas: Canvas, area: FRect, state: S, blend: float) -> Canvas:
        """Fills all of `area`, and returns the camera's canvas in world units.

        The area is 930 to 1280 wide. The X-ray's strips and any banners make it lower.
        """
        raise NotImplementedError

    def draw_hud(self, canvas: Canvas, area: FRect, state: S) -> None:
        """Scores and the like, in the top bar."""

    def draw_controls(self, widgets: Widgets, area: FRect, state: S) -> None:
        """Buttons, logs and hints over the whole field. Keys reach them through `press`, not by focus."""

    def draw_ghost(self, world: Canvas, earlier: S, state: S) -> None:
        """The same tick of the earlier run, faintly."""

    def draw_xray(self, world: Canvas, state: S, seat: int, shows: Layers) -> Sequence[Label] | None:
        """Marks that follow the state, over those in the brain's `Why`. Returns any labels, best first."""
        return None

    def creatures(self, state: S) -> Sequence[Creature]:
        """All that can be clicked, or reached by keys, to be explained. Leave out what fog hides."""
        return ()

    def xray_bounds(self, world: Canvas) -> FRect:
        """The part of the world that the X-ray may draw on."""
        return world.visible

    def busy_spots(self, world: Canvas) -> Sequence[Point | FRect]:
        """Points and panels that the X-ray's tags keep off."""
        return []

    def creature_at(self, point: Point, state: S) -> Creature | None:
        """The nearest creature that the point touches."""
        touched = [
            creature for creature in self.creatures(state) if dist(creature.at, point) <= creature.radius
        ]
        return min(touched, key=lambda creature: dist(creature.at, point), default=None)

    def draw_summary(self, canvas: Canvas, area: FRect, state: S) -> None:
        """A picture for the result screen, which makes room for it if this is overridden."""

    def next_star(self, state: S, stars: int) -> str:
        """For a result with one star or two: what the next one takes, in a few words."""
        return ""

    def xray_reveals_secrets(self, state: S) -> bool:
        """If so, opening the X-ray makes the match practice."""
        return False

    # People's input, only while `stage.live`. Points are in world units.

    def steer(self, seat: int, direction: Point, state: S) -> None:
        """Called before each tick for each person, with where their keys or stick are pointing."""

    def press(self, seat: int, press: Press, state: S) -> bool:
        """A direction, confirm, back, previous, next, undo, second or third. Returns whether it was used.

        An unused `back` opens the pause menu. `seat` is a guess from `press.hand`.
        """
        return False

    def point(self, at: Point, state: S) -> None:
        """The mouse has moved over the field."""

    def click(self, at: Point, button: int, state: S) -> None:
        """Button 1 is the left, and 3 the right."""

    @property
    def drags(self) -> bool:
        """If so after a left click, `drag` is called in place of `point` until the button is let go."""
        return False

    def drag(self, at: Point, state: S) -> None:
        """The mouse has moved over the field with its left button down."""


class RecordRow(Struct, frozen=True, kw_only=True):
    """A line of the records page."""

    name: str
    number: int | None = None
    stars: int = 0
    won: bool = False
    cells: Sequence[tuple[str, bool]] = ()
    """For each difficulty, some words and whether they tell of a win."""
    play: Callable[[], object] | None = None
    """None while it is locked."""


class Look(Struct, frozen=True, kw_only=True):
    """What a game's `ui` package exports as `LOOK`."""

    scene: Callable[[Stage, Any], Scene[Any]]
    goal: str
    controls: Sequence[tuple[str, str]]
    """For the help screen: the keys, then what they do. Write a key as [Q], and a button as [pad A]."""
    presets: Mapping[str, Sequence[str]] = {}
    """Line-ups that one click in the set-up starts. A word such as "pace=turns" among them is a rule."""
    options: Sequence[str] = ()
    """The rule options that the set-up offers."""
    most_people: int = 2
    level_word: str = "Level"
    countdown: bool = True
    resumable: bool = False
    """A match that is left can be picked up again from the menu."""
    levels_unlock: bool = False
    """A level opens once the one before is in `GameProgress.cleared`, and only open levels set records."""
    level_map: Callable[[App, Callable[[int], None]], Screen] | None = None
    """Makes a screen for choosing a level, which calls its second argument to start one.

    In a game with a plain match, it offers that too: level `PLAIN`.
    """
    earned_rules: Callable[[GameProgress], Mapping[str, Any]] | None = None
    """Rule options that a campaign has earned, such as permanent upgrades."""
    second_chance: Callable[[Any], tuple[str, str] | None] | None = None
    """From the state of a lost match: a button's label, and the `Setup.map` that takes it up again."""
    mood: Callable[[Any], Mood] = lambda state: Mood()
    """What the music follows, from the state. It is called on every frame."""
    score_line: Callable[[Any], str] = lambda state: ""
    """For the list of replays, from the last state."""
    best_score: str = "best {:g}"
    """How the records page words a seat's entry in `Outcome.scores`."""
    further_records: Callable[[App], Sequence[RecordRow]] = lambda app: ()
    """For the records page, after the levels."""
    demo_players: Sequence[str] = ("hard", "medium")
    demo_level: int | None = None
    demo_start: int = 0
    """The menu's demo skips this many ticks, to open on some action."""


def look_of(game: AnyGame) -> Look:
    look: Look = import_module(f"{game.name}.ui").LOOK
    return look

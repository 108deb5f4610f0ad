"""What each event looks and sounds like."""

from collections import deque
from collections.abc import Callable, Iterator
from math import pi

from msgspec import Struct

from castle_siege import rules
from castle_siege.army.boss_attacks import STOMP_REACH
from castle_siege.army.talents import ATTACKS
from castle_siege.field import CENTRE_Y, HEIGHT, WALL_X, WIDTH, cell_at
from castle_siege.state import State
from castle_siege.state.events import Arc
from castle_siege.ui.hud import HEADLINE_SECONDS
from castle_siege.ui.sprites.buildings import muzzle
from castle_siege.ui.sprites.creatures import SIZE, STAND, Costume, boss_costume, costume_of, creature
from castle_siege.ui.sprites.cutouts import Placed, cutout, place
from castle_siege.ui.words import boss_name
from castle_siege.waves.spawning import BOSS_SIZE
from common.ai.steering import capped
from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, DANGER, GOOD, RIVAL, SERIES, TEAL, TEXT, VIOLET, Colour

STONE, WOOD, EARTH, ICE = "#b8b2c8", "#c89058", "#8a6a44", "#d8f6ff"
SOUND_GAP = 0.09
"""Seconds before the same sound may play again, so that forty archers make a patter and not a roar."""
RESISTS_GAP, ALARM_GAP = 2.5, 20
NAMED_BY_TOWER = ("shot", "impact")
"""These have a sound for each kind of tower, such as `shot_cannon`."""
PUFF_GROWTH = ((0.55, 255), (0.85, 255), (1.0, 210), (1.08, 130), (1.12, 60))
"""The size and the opacity of a puff, frame by frame."""
FALL = ((20, 255), (50, 255), (80, 220), (90, 160), (90, 100), (90, 50))
"""The angle and the opacity of a fallen enemy, frame by frame."""
FALL_SECONDS, BOLT_SECONDS, THROW_SECONDS = 0.5, 0.14, 0.3
BARREL = 24
MOST_PER_FRAME = 24
"""Of the events of one kind. A blast in a crowd of a thousand shows only the first few."""


class Puff(Struct):
    born: float
    seconds: float
    name: str
    at: Point
    width: float
    flip: bool = False


class Fallen(Struct):
    born: float
    costume: Costume
    at: Point
    radius: float


class Headline(Struct):
    until: float = 0.0
    words: str = ""
    colour: Colour = TEXT


class EventEffects:
    def __init__(self, effects: Effects, play: Callable[[str], None]) -> None:
        self.effects, self._play = effects, play
        self.headline = Headline()
        self._puffs: deque[Puff] = deque(maxlen=40)
        self._fallen: deque[Fallen] = deque(maxlen=24)
        self._bolts: deque[tuple[float, list[Point], Colour]] = deque(maxlen=24)
        self._thrown: deque[tuple[float, Point, Point]] = deque(maxlen=12)
        self._due_at: dict[str, float] = {}
        self._seen: dict[str, int] = {}
        self._seen_at = 0.0

    def react(self, event: Event, state: State) -> None:
        now = self.effects.time
        if now != self._seen_at:
            self._seen, self._seen_at = {}, now
        self._seen[event.kind] = self._seen.get(event.kind, 0) + 1
        if self._seen[event.kind] > MOST_PER_FRAME:
            return
        sound = f"{event.kind}_{event.text}" if event.kind in NAMED_BY_TOWER else event.kind
        if self._is_due(sound, SOUND_GAP):
            self._play(sound)
        for show in (
            self._show_shots,
            self._show_blows,
            self._show_talents,
            self._show_boss,
            self._show_harm,
            self._show_works,
            self._show_news,
        ):
            show(event, state)

    def _is_due(self, name: str, gap: float) -> bool:
        """True at most once in `gap` seconds."""
        if self.effects.time < self._due_at.get(name, 0):
            return False
        self._due_at[name] = self.effects.time + gap
        return True

    def _show_shots(self, event: Event, state: State) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "impact" if event.text == "cannon":
                self._puff("blast", x, y - 6, 1.6 * event.amount, 0.28)
                effects.burst(x, y, EARTH, 5, reach=event.amount, radius=3, seconds=0.4, fall=24)
            case "impact" if event.text == "frost":
                self._puff("chill", x, y - 6, 1.7 * event.amount, 0.3)
            case "impact":
                self._puff("spark", x, y - 10, 22 if event.text == "archer" else 44, 0.16)
            case "shot" if (tower := state.castle.buildings.get(cell_at(x, y))) and tower.aim:
                start = muzzle(tower.kind, tower.tier, (x, y))
                if tower.kind == "storm":
                    self._bolt(start, tower.aim)
                elif tower.kind == "cannon":
                    dx, dy = capped((tower.aim[0] - x, tower.aim[1] - y), BARREL)
                    self._puff("smoke", start[0] + dx, start[1] + dy, 26, 0.3)
            case "arc" if isinstance(event, Arc):
                self._bolt(event.origin, (x, y))
            case "skewer" if isinstance(event, Arc):
                self._bolts.append((effects.time, [event.origin, (x, y)], WOOD))
            case "blizzard":
                self._puff("chill", x, y, 2 * event.amount, 0.35)

    def _show_talents(self, event: Event, state: State) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "heal" if isinstance(event, Arc):
                self._bolt(event.origin, (x, y), GOOD)
                effects.burst(x, y - 14, GOOD, 6, reach=26, radius=3, fall=-24)
            case "sabotage" | "boulder" if isinstance(event, Arc):
                self._thrown.append((effects.time, event.origin, (x, y)))
                self._puff("smoke", *event.origin, 40, 0.3)
            case "drum":
                self._puff("shockwave", x, y, 1.2 * event.amount, 0.25)
            case "split" | "merge":
                effects.burst(x, y - 8, TEAL, 10, reach=36, radius=4, fall=20)
            case "dig" | "surface":
                effects.burst(x, y, EARTH, 14, reach=44, radius=4, heading=-pi / 2, spread=2, fall=40)

    def _show_boss(self, event: Event, state: State) -> None:
        effects, x, y, boss = self.effects, event.x, event.y, state.castle.battlefield.boss
        match event.kind:
            case "announce":
                name = next(name for deed, name in ATTACKS.items() if deed == event.text)
                effects.float_up(f"{name}!", x, y - 90, RIVAL, 24)
            case "interrupted":
                effects.float_up("Broken off!", x, y - 90, GOOD, 24)
            case "boss_attack" if event.text == "stomp":
                self._puff("shockwave", x, y, 2 * STOMP_REACH, 0.35)
                effects.shake(8)
            case "boss_attack":
                effects.burst(x, y - 30, GOOD if event.text == "mend" else VIOLET, 30, reach=90, radius=5)
            case "boss":
                self._announce(f"{boss_name(boss)} comes!", DANGER)
                effects.shake(8)
            case "boss_killed":
                self._announce(f"{boss_name(boss)} falls!", ACCENT)
                for body in self._fallen:
                    if body.at == (x, y):  # its "kill" could only say that it was a troll
                        body.costume, body.radius = boss_costume(boss), body.radius * BOSS_SIZE
                effects.burst(x, y, ACCENT, 70, reach=CENTRE_Y, radius=6, seconds=1, fall=70)
                effects.shake(8)

    def _show_blows(self, event: Event, state: State) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "hit" if event.text == "resisted" and self._is_due("resists", RESISTS_GAP):
                effects.float_up("resists", x, y - 34, RIVAL, 15)
            case "kill":
                kinds = state.options.enemies
                self._fallen.append(
                    Fallen(effects.time, costume_of(event.text, kinds), (x, y), kinds[event.text].radius)
                )
                effects.burst(x, y - 10, ACCENT, 4, reach=30, radius=3, heading=-pi / 2, spread=2, fall=30)
                if event.amount:
                    effects.float_up(f"+{event.amount:.0f}", x, y - 24, ACCENT, 16)
            case "sword" if state.hero:
                self._puff("slash", x, y - 10, 52, 0.16, flip=x < state.hero.x)
            case "shockwave":
                self._puff("shockwave", x, y, 2 * event.amount, 0.35)
                effects.burst(x, y, ICE, 36, reach=event.amount * 1.2, radius=5)
                effects.shake(6)

    def _show_harm(self, event: Event, state: State) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "wall_hit":
                effects.burst(x, y - 8, STONE, 7, reach=44, spread=2.6, fall=30)
                effects.float_up(f"−{event.amount:.0f}", x - 14, y - 16, DANGER, 18)
                effects.shake(min(2 + 40 * event.amount / state.castle.max_wall, 7))
                for along in range(20, int(HEIGHT), 80) if state.castle.wall <= 0 else ():
                    self._puff("smoke", x - 20, along, 150, 1.2)
                    effects.burst(x, along, STONE, 16, reach=150, radius=7, seconds=1.1, spread=3, fall=70)
            case "building_hit" | "ward_hit":
                effects.burst(x, y - 10, WOOD, 5, reach=32, radius=3, fall=24)
            case "destroyed":
                self._puff("smoke", x, y - 10, 76, 0.5)
                effects.burst(x, y - 10, WOOD, 18, reach=64, fall=40)
                effects.shake(3)
            case "tower_lost":
                effects.float_up("Lost!", x, y - 30, DANGER)
            case "hero_hit":
                effects.burst(x, y - 14, DANGER, 3, reach=24, radius=2.5, seconds=0.3)
            case "hero_down":
                self._puff("smoke", x, y - 10, 70, 0.5)
                effects.float_up("The hero falls", x, y - 30, DANGER)
            case "hero_back":
                self._puff("spark", x, y - 14, 110, 0.4)

    def _show_works(self, event: Event, state: State) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "build":
                self._puff("smoke", x, y, 58, 0.3)
                effects.burst(x, y + 8, EARTH, 10, reach=40, radius=3, fall=14)
                effects.float_up(f"−{event.amount:.0f}", x, y - 34, TEXT, 16)
            case "upgrade":
                self._puff("spark", x, y - 18, 100, 0.35)
                effects.burst(x, y - 10, ACCENT, 18, reach=60, seconds=0.7, fall=-26)
            case "sell" | "income" | "called" if event.amount:
                at = min(max(x, WALL_X + 40), WIDTH - 60), y - 24
                effects.burst(*at, ACCENT, 10, reach=44, heading=-pi / 2, spread=2, fall=40)
                effects.float_up(f"+{event.amount:.0f}", *at, ACCENT, 22)
            case "repair":
                for along in range(-200, 201, 100):
                    self._puff("spark", x - 16, y + along, 70, 0.4)
                effects.float_up(f"+{event.amount:.0f}", x, y - 20, GOOD, 22)

    def _show_news(self, event: Event, state: State) -> None:
        match event.kind:
            case "wave":
                last = event.amount == len(state.waves)
                self._announce(
                    "The last wave!" if last else f"Wave {event.amount:.0f}", RIVAL if last else TEXT
                )
            case "wall_hit" if self._is_due("alarm", ALARM_GAP):
                self._announce("The wall is under attack!", DANGER)
            case "wave_cleared":
                self._announce(f"Wave {event.amount:.0f} beaten", GOOD)
            case "kill" if rules.outcome(state) and state.castle.wall > 0:
                for number, colour in enumerate(SERIES):
                    at = 150 * (number + 1), self.effects.random.uniform(80, CENTRE_Y)
                    self.effects.burst(*at, colour, 30, reach=130, radius=5, seconds=1.2, fall=60)
            case "ward_hit" if state.castle.ward and self._is_due("alarm", ALARM_GAP):
                self._announce(f"The {state.castle.ward.name} is under attack!", DANGER)
            case "checkpoint":
                self._announce(f"Checkpoint at wave {event.amount:.0f}", GOOD)

    def _announce(self, words: str, colour: Colour) -> None:
        self.headline = Headline(self.effects.time + HEADLINE_SECONDS, words, colour)

    def _puff(self, name: str, x: float, y: float, width: float, seconds: float, flip: bool = False) -> None:
        self._puffs.append(Puff(self.effects.time, seconds, name, (x, y), width, flip))

    def _bolt(self, start: Point, end: Point, colour: Colour = VIOLET) -> None:
        jitter = self.effects.random.uniform
        kinks = [
            (
                between(start[0], end[0], n / 5) + jitter(-9, 9),
                between(start[1], end[1], n / 5) + jitter(-9, 9),
            )
            for n in range(1, 5)
        ]
        self._bolts.append((self.effects.time, [start, *kinks, end], colour))

    def sprites(self, world: Canvas) -> Iterator[Placed]:
        now, scale = self.effects.time, world.scale
        for body in self._fallen:
            if (age := (now - body.born) / FALL_SECONDS) < 1:
                angle, opacity = FALL[int(age * len(FALL))]
                picture = creature(
                    body.costume, int(body.radius * SIZE * scale), STAND, opacity=opacity, angle=angle
                )
                yield place(world, picture, body.at[0] + 14 * age, body.at[1] + body.radius * age)
        for born, start, end in self._thrown:
            if (age := (now - born) / THROW_SECONDS) < 1:
                x, y = between(start[0], end[0], age), between(start[1], end[1], age) - 240 * age * (1 - age)
                yield place(world, cutout("boulder", round(22 * scale)), x, y - 14, 950)
        for puff in self._puffs:
            if (age := (now - puff.born) / puff.seconds) < 1:
                size, opacity = PUFF_GROWTH[int(age * len(PUFF_GROWTH))]
                picture = cutout(puff.name, round(puff.width * size * scale), flip=puff.flip, opacity=opacity)
                yield place(world, picture, *puff.at, 950)

    def draw_lightning(self, world: Canvas) -> None:
        for born, points, colour in self._bolts:
            if self.effects.time - born < BOLT_SECONDS:
                world.line(points, colour, 4)
                world.line(points, "#ffffff", 1)

"""Fleets in flight, dice and explosions. The rules settle an order at once; the map shows it on arrival."""

from math import atan2, degrees

from msgspec import Struct, structs
from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between, ease_out
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, DANGER, MUTED, NAVY, SEATS, TEXT, faded
from common.ui.scene import Stage
from galactic_conquest.combat import ATTACK_DIE, DEFENCE_DIE
from galactic_conquest.galaxy import Galaxy, Hex
from galactic_conquest.position import NAMES, Position
from galactic_conquest.reports import Report, before_dice
from galactic_conquest.ui.scenery.shapes import draw_shapes, draw_ship, hexagon, in_colours
from galactic_conquest.ui.words import counted

TRAVELS = ("move", "attack", "capture", "repelled")
AFTERMATH = ("retreat", "cut")
"""These follow a capture. They wait for its dice to settle, so as not to give them away."""
BATTLE_SECONDS, HEX_SECONDS = 0.5, 0.11
RIPPLE_SECONDS, RETREAT_SECONDS, DICE_SECONDS = 0.4, 0.3, 1.3
MOST_ANIMATIONS = 12


class Animation(Struct):
    """One report, being played out."""

    report: Report
    start: float
    arrival: float
    path: list[Point]
    """Empty unless both ends of the journey were seen."""
    landed: bool = False


class EventEffects:
    def __init__(self, stage: Stage, effects: Effects, galaxy: Galaxy) -> None:
        self.stage, self.effects, self.galaxy = stage, effects, galaxy
        self.animations: list[Animation] = []
        self._dice: list[tuple[FRect, Animation]] = []
        """Each battle that shows its dice, and where, in units of text size."""
        self._held: dict[Hex, tuple[float, int, int]] = {}
        """Until when a hex keeps its earlier owner and strength."""
        self._doomed: set[Hex] = set()
        """The starbases that fall when the fleets in flight arrive."""

    def clear(self) -> None:
        self.animations, self._held = [], {}

    def begin(self, report: Report, before: Position, after: Position) -> None:
        """All three are as seen from the viewpoint."""
        now, source, target = self.effects.time, report.source, report.target
        hexes = report.path or (() if source is None or target is None else (source, target))
        arrival = now
        if report.kind == "knockout":  # it follows the capture of the HQ
            arrival += BATTLE_SECONDS
            self.stage.play("breach")
        elif report.kind in AFTERMATH:
            now += BATTLE_SECONDS
            self.stage.play(report.kind)  # its recipe waits as long
            arrival = now + RETREAT_SECONDS * (report.kind == "retreat")
        elif report.kind in TRAVELS and target is not None:
            arrival += BATTLE_SECONDS if report.roll else 0.15 + HEX_SECONDS * len(hexes)
            self.stage.play("dice" if report.roll else "launch")
            self._doomed = self._doomed.intersection(self._held) | (
                set(before.starbases) - set(after.starbases)
            )
            for here in self.galaxy.hexes:
                was = before.owner[here], before.strength[here]
                if was != (after.owner[here], after.strength[here]):
                    self._held[here] = arrival, *was
        if source is not None and report.kind != "retreat":
            self._held.pop(source, None)
        if source is not None and report.kind == "repelled":
            left = max(before.strength[source] - int(report.amount), 0)
            self._held[source] = arrival + RETREAT_SECONDS, before.owner[source], left
        path = [self.galaxy.centre(here) for here in hexes]
        self.animations = [*self.animations[1 - MOST_ANIMATIONS :], Animation(report, now, arrival, path)]
        self.advance()

    def advance(self) -> None:
        now = self.effects.time
        for animation in self.animations:
            if not animation.landed and now >= animation.arrival:
                animation.landed = True
                self._land(animation.report)
        self.animations = [
            animation for animation in self.animations if now < animation.arrival + DICE_SECONDS
        ]
        self._held = {here: held for here, held in self._held.items() if now < held[0]}

    @property
    def in_flight(self) -> int:
        return sum(not animation.landed for animation in self.animations)

    def is_contested(self, here: Hex) -> bool:
        """Whether the dice for a hex are still rolling."""
        return any(
            animation.report.roll and animation.report.target == here
            for animation in self.animations
            if not animation.landed
        )

    def delayed(self, position: Position) -> Position:
        """The position without what has yet to arrive."""
        if not self._held:
            return position
        owner, strength = bytearray(position.owner), bytearray(position.strength)
        for here, (_, seat, fleet) in self._held.items():
            owner[here], strength[here] = seat, fleet
        starbases = tuple(sorted({*position.starbases, *self._doomed.intersection(self._held)}))
        return structs.replace(position, owner=bytes(owner), strength=bytes(strength), starbases=starbases)

    def _land(self, report: Report) -> None:
        effects, kind, colour = self.effects, report.kind, SEATS[report.seat or 0]
        end = report.source if report.target is None else report.target
        assert end is not None
        x, y = self.galaxy.centre(end)
        mine = report.defender in self.stage.people
        if kind not in AFTERMATH:
            self.stage.play("lost" if kind == "capture" and mine else kind)
        if kind == "capture":
            effects.burst(x, y, ACCENT, 14, reach=44, radius=3.5)
            effects.burst(x, y, colour, 16, reach=60, radius=3, seconds=0.7)
            effects.shake(4 * mine)
        elif kind == "repelled":
            effects.burst(x, y, TEXT, 12, reach=42, radius=2.2, seconds=0.35)
        elif kind == "knockout" and report.defender is not None:
            for spark, reach in ((SEATS[report.defender], 260), (ACCENT, 170), ("#ffffff", 110)):
                effects.burst(x, y, spark, 45, reach=reach, radius=5, seconds=1.2)
            middle_x, middle_y = (length / 2 for length in self.galaxy.extent)
            effects.float_up(f"{NAMES[report.defender]} is out!", middle_x, middle_y, ACCENT, 40)
            effects.shake(12)
        elif kind == "cut":
            if self.stage.xray_seat is None:  # whose labels stand just there; the log tells of it too
                effects.float_up(f"{counted(int(report.amount), 'hex')} cut off!", x, y + 22, TEXT, 22)
        elif kind == "wither":
            effects.float_up(f"−{report.amount:.0f}", x, y - 8, DANGER)
        elif kind == "reinforce":
            effects.float_up(f"+{report.amount:.0f}", x, y - 8, TEXT)
            effects.burst(x, y, colour, 10, reach=36, radius=2.5)
        else:
            effects.burst(x, y, colour, 8, reach=34, radius=2.2)

    def draw(self, world: Canvas) -> None:
        now = self.effects.time
        for animation in self.animations:
            report, since = animation.report, now - animation.arrival
            if report.target is not None and 0 <= since < RIPPLE_SECONDS and not self.effects.calm:
                self._draw_ripple(world, report, since / RIPPLE_SECONDS)
            if (
                animation.path
                and now >= animation.start
                and since < RETREAT_SECONDS * (report.kind == "repelled")
            ):
                self._draw_flight(world, animation, now)

    def place_dice(self, world: Canvas) -> None:
        """A battle's dice give way to those of a later one at the same place."""
        self._dice = []
        if not world.ink:
            return
        flat = Canvas(world.surface, world.ink)
        for battle in reversed([animation for animation in self.animations if animation.report.roll]):
            centre = flat.point_under(world.at(*_dice_spot(world, battle)))
            plate = FRect(0, 0, 124, 34).move_to(center=centre).clamp(flat.visible)
            if not any(plate.colliderect(other) for other, _ in self._dice):
                self._dice.append((plate, battle))

    def draw_dice(self, world: Canvas) -> None:
        for plate, battle in self._dice:
            _draw_dice(Canvas(world.surface, world.ink), plate, battle, self.effects.time)

    def under_dice(self, world: Canvas) -> list[FRect]:
        """In world units."""
        ink, unit = world.ink, world.ink / world.scale
        return [
            FRect(world.point_under((plate.x * ink, plate.y * ink)), (plate.w * unit, plate.h * unit))
            for plate, _ in self._dice
        ]

    def _draw_ripple(self, world: Canvas, report: Report, age: float) -> None:
        seat = report.defender if report.kind == "repelled" else report.seat
        fade = (4 - int(4 * age)) / 4
        draw_shapes(
            world,
            hexagon("#ffffff" if report.roll else SEATS[seat or 0], 0.45 * fade, size=1),
            (report.x, report.y),
        )
        if report.roll:
            world.disc(report.x, report.y, 52 - 28 * fade, None, faded(SEATS[seat or 0], fade), 3)

    def _draw_flight(self, world: Canvas, animation: Animation, now: float) -> None:
        report, seat = animation.report, animation.report.seat or 0
        share = min((now - animation.start) / (animation.arrival - animation.start), 1)
        along = share * share * (3 - 2 * share)
        if report.kind == "repelled":
            along = 0.6 * (along - ease_out((now - animation.arrival) / RETREAT_SECONDS))
        elif report.roll:
            along = 0.45 * along + 0.55 * share**8  # it stands off to fire, then closes in
        (x, y), heading = _along(animation.path, along)
        if now > animation.arrival:
            heading += 180
        elif report.roll and share > 0.25:
            bolt = share * 5 % 1
            ends = [_along([(x, y), animation.path[-1]], part)[0] for part in (0.7 * bolt, 0.7 * bolt + 0.3)]
            world.line(ends, SEATS[seat], 4)
            world.line(ends, "#ffffff", 1.5)
        else:
            for step in range(1, 6):
                dot = _along(animation.path, max(along - 0.12 * step / (len(animation.path) - 1), 0))[0]
                world.disc(*dot, 4.5 - 0.6 * step, faded(SEATS[seat], 0.8 - 0.12 * step))
        draw_ship(world, seat, (x, y), max(int(report.amount), 2), round(heading / 15) * 15)


def _along(path: list[Point], share: float) -> tuple[Point, float]:
    """The point that far along a path, and the heading there in degrees."""
    leg = min(int(share * (len(path) - 1)), len(path) - 2)
    (x0, y0), (x1, y1), rest = path[leg], path[leg + 1], share * (len(path) - 1) - leg
    return (between(x0, x1, rest), between(y0, y1, rest)), degrees(atan2(y1 - y0, x1 - x0))


def _dice_spot(world: Canvas, animation: Animation) -> Point:
    """Above the battle, or below it if the fleet comes from above."""
    report = animation.report
    from_above = bool(animation.path) and animation.path[0][1] < report.y - 1
    rise = 26 + 18 * world.ink / world.scale
    return report.x, report.y + (rise if from_above else -rise)


def _draw_dice(flat: Canvas, plate: FRect, animation: Animation, now: float) -> None:
    """Both dice tumble while the fleet flies, then settle beside each side's total."""
    report = animation.report
    assert report.roll and report.seat is not None and report.defender is not None
    winner = report.seat if report.kind == "capture" else report.defender
    flat.panel(plate, NAVY, 17, SEATS[winner] if animation.landed else MUTED, 1.5)
    power, defence = before_dice(report)
    sides = (report.seat, power, ATTACK_DIE, -1), (report.defender, defence, DEFENCE_DIE, 1)
    for (seat, base, faces, side), roll in zip(sides, report.roll, strict=True):
        tumble = int((now - animation.start) * 16)
        face, angle = (roll, 0) if animation.landed else (tumble % faces + 1, tumble % 3 * 30 * side)
        in_colours(flat, f"die_{face}", seat, (plate.centerx + 43 * side, plate.centery), 23, angle)
        ink = ACCENT if animation.landed and seat == winner else TEXT
        flat.text(
            str(base + roll * animation.landed),
            plate.centerx + 18 * side,
            plate.centery,
            15,
            ink,
            "title",
            "centre",
        )
    sign = "v" if not animation.landed else ">" if winner == report.seat else "≤"
    flat.text(sign, *plate.center, 12, MUTED, "bold", "centre")

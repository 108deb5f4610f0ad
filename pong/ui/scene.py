"""Draws a match of Pong, and turns keys, sticks and the mouse into `Aim` commands."""

from collections import deque
from itertools import pairwise
from math import dist, pi

from pygame import FRect

from common.ai.steering import capped
from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, MUTED, NAVY, PLAYER, SEATS, TEAL, TEXT, faded
from common.ui.scene import Layers, Scene, Stage
from pong.rules import SERVE_TICKS
from pong.state import BALL_RADIUS, FACES, HEIGHT, WIDTH, Aim, State
from pong.ui.court import COURT, NEON, paint_court
from pong.ui.crowd import STAND_HEIGHT, draw_front_row

FRAMED = COURT.inflate(56, 36).union(COURT.move(0, -STAND_HEIGHT))
CHEER_SECONDS = 1.3
TRAIL_TICKS = 12
TRAIL_DOTS = 30
FLASH_SECONDS = 0.12
KEY_RAMP_TICKS = 4
"""A key brings the paddle to full speed over this many ticks, so that a tap makes a fine adjustment."""


class PongScene(Scene[State]):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self._trail: deque[Point] = deque(maxlen=TRAIL_TICKS)
        self._colour = ACCENT
        self._hit_at = [-1.0, -1.0]
        self._held_ticks = [0, 0]
        self._scorer, self._cheer_until = 0, 0.0
        self.remember(state)

    def remember(self, state: State) -> None:
        self._paddles_before = [paddle.y for paddle in state.paddles]
        if state.serve_in:
            self._trail.clear()
        self._trail.append((state.ball.x, state.ball.y))

    def steer(self, seat: int, direction: Point, state: State) -> None:
        # Letting go leaves the last aim, which the paddle has already reached.
        self._held_ticks[seat] = self._held_ticks[seat] + 1 if direction[1] else 0
        if direction[1]:
            speed = state.options.paddle_speed * min(self._held_ticks[seat] / KEY_RAMP_TICKS, 1)
            self.stage.send(seat, Aim(state.paddles[seat].y + direction[1] * speed))

    def point(self, at: Point, state: State) -> None:
        if len(self.stage.people) == 1:
            self.stage.send(self.stage.people[0], Aim(round(at[1], 1)))

    def react(self, event: Event, state: State) -> None:
        super().react(event, state)
        effects, seat, at = self.effects, event.seat or 0, (event.x, event.y)
        if event.kind == "hit":
            self._colour, self._hit_at[seat] = SEATS[seat], effects.time
            effects.burst(*at, self._colour, 14, reach=50 + 3 * event.amount, heading=pi * seat, spread=2.2)
            effects.shake(min(event.amount / 8, 4))
            if state.rally % 10 == 0:
                effects.float_up(f"Rally of {state.rally}!", WIDTH / 2, HEIGHT / 2 - 100, ACCENT, 28)
        elif event.kind == "wall":
            effects.burst(*at, NEON, 8, reach=45, radius=3, seconds=0.35)
        elif event.kind == "point":
            inward = 0 if seat else pi
            for colour, count in ((SEATS[seat], 60), ("#ffffff", 24)):
                effects.burst(*at, colour, count, reach=330, radius=6, seconds=0.9, heading=inward, spread=pi)
            effects.float_up(
                "+1" if event.amount else "Ace!", WIDTH * (0.25 + seat / 2), 150, SEATS[seat], 40
            )
            effects.shake(9)
            self._scorer, self._cheer_until = seat, effects.time + CHEER_SECONDS
            self._colour = ACCENT

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        world = canvas.camera(area, FRAMED)
        world.cached("pong court", world.visible, paint_court)
        cheered = self._scorer if self.effects.time < self._cheer_until else state.winner
        draw_front_row(world, self.effects.time, cheered)
        shaken = canvas.camera(area.move(self.effects.tremor), FRAMED)
        for seat, paddle in enumerate(state.paddles):
            shaken.text(
                str(paddle.score), WIDTH / 2 + (seat - 0.5) * 250, 76, 84, SEATS[seat], "title", "centre"
            )
            recoil = max(1 - (self.effects.time - self._hit_at[seat]) / FLASH_SECONDS, 0)
            y = between(self._paddles_before[seat], paddle.y, blend)
            self._draw_paddle(shaken, state, seat, y, recoil)
            _draw_pilot(shaken, state, seat, y, cheered)
        if state.serve_in:
            self._draw_serve(shaken, state)
        else:
            self._draw_ball(shaken, state, blend)
        return world

    def _draw_paddle(
        self, world: Canvas, state: State, seat: int, y: float, recoil: float = 0, opacity: float = 1
    ) -> None:
        width = 0.6 * state.options.paddle_height  # the drawing includes its glow
        x = _paddle_x(state, seat) + 6 * recoil * (1 if seat else -1)
        flash, colours = recoil > 0 and not self.effects.calm, ((PLAYER, SEATS[seat]),)
        world.sprite(
            "pong/paddle", x, y, width, flip=seat == 1, colours=colours, opacity=opacity, flash=flash
        )

    def _draw_ball(self, world: Canvas, state: State, blend: float) -> None:
        before = self._trail[-1]
        x, y = between(before[0], state.ball.x, blend), between(before[1], state.ball.y, blend)
        dots = []
        for a, b in pairwise([*self._trail, (x, y)]):
            count = min(int(dist(a, b) / 6) + 1, 12)
            dots += [(between(a[0], b[0], n / count), between(a[1], b[1], n / count)) for n in range(count)]
        dots = dots[-TRAIL_DOTS:]
        for number, dot in enumerate(dots, 1):
            share = number / len(dots)
            world.disc(*dot, 2 + round(7 * share), faded(self._colour, 0.07 + 0.3 * share))
        world.glow(x, y, 44, faded(self._colour, 0.8))
        world.sprite("pong/ball", x, y, 22)

    def _draw_serve(self, world: Canvas, state: State) -> None:
        if state.winner is not None:
            return
        x, y, side = WIDTH / 2, HEIGHT / 2, 1 if state.receiver else -1
        world.disc(x, y, 14 + 56 * state.serve_in // SERVE_TICKS, None, ACCENT, 2)
        world.glow(x, y, 44, faded(ACCENT, 0.8))
        world.sprite("pong/ball", x, y, 22)
        colours = (("#ffffff", SEATS[state.receiver]),)
        for step in range(3):
            opacity, along = 1 if int(self.effects.time * 6) % 3 == step else 0.35, side * (108 + 20 * step)
            world.sprite("icons/chevron", x + along, y, 26, flip=side < 0, colours=colours, opacity=opacity)
        if max(paddle.score for paddle in state.paddles) == state.options.points - 1:
            world.tag("MATCH POINT", x, y + 116, ACCENT, NAVY, 16)

    def draw_hud(self, canvas: Canvas, area: FRect, state: State) -> None:
        x, y = area.center
        canvas.text(f"{state.paddles[0].score} : {state.paddles[1].score}", x, y, 24, TEXT, "title", "centre")
        canvas.text(self.stage.names[0], x - 52, y, 16, SEATS[0], "bold", "right", 190)
        canvas.text(self.stage.names[1], x + 52, y, 16, SEATS[1], "bold", "left", 190)
        canvas.text(f"First to {state.options.points}", area.x, y, 14, MUTED)
        canvas.text(f"Rally {state.rally}", area.right - 70, y, 14, MUTED)

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        for seat, paddle in enumerate(earlier.paddles):
            self._draw_paddle(world, earlier, seat, paddle.y, opacity=0.35)
        world.disc(earlier.ball.x, earlier.ball.y, BALL_RADIUS + 1, faded(TEXT, 0.27), faded(TEXT, 0.8))

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> None:
        paddle = state.paddles[seat]
        if paddle.limits and shows("Sight"):
            edge = min(max(FACES[seat] + (-1 if seat else 1) * paddle.limits.sight, 0), WIDTH)
            world.line([(edge, 0), (edge, HEIGHT)], TEAL, 2, dash=7)
            world.tag(f"sight {paddle.limits.sight:.0f}", edge, HEIGHT - 90)
        if shows("Target"):
            x = _paddle_x(state, seat)
            world.line([(x, paddle.y), (x, paddle.target)], ACCENT, 3)
            world.disc(x, paddle.target, 9, faded(NAVY, 0.6), ACCENT, 3)


def _draw_pilot(world: Canvas, state: State, seat: int, y: float, cheered: int | None) -> None:
    """The robot behind a paddle watches the ball, and shows how the last point went."""
    x, flip = _paddle_x(state, seat) + (16 if seat else -16), seat == 1
    world.sprite("pong/pilot", x, y, 48, flip=flip, colours=((PLAYER, SEATS[seat]),))
    if cheered is None:
        dx, dy = capped((state.ball.x - x, state.ball.y - y), 3)
        world.sprite("pong/eyes", x + dx, y + dy, 48, flip=flip)
    else:
        world.sprite("pong/eyes_glad" if cheered == seat else "pong/eyes_sad", x, y, 48, flip=flip)


def _paddle_x(state: State, seat: int) -> float:
    """The paddle's centre, such that its face just touches a ball on the line."""
    return FACES[seat] + (BALL_RADIUS + state.options.paddle_height / 10) * (1 if seat else -1)

"""Draws a match of Pong, and hands input, events, the top bar and the X-ray to the files beside it."""

from collections import deque
from itertools import pairwise
from math import dist, hypot

from pygame import FRect

from common.ai.steering import capped
from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, NAVY, PLAYER, SEATS, TEXT, faded
from common.ui.scene import Creature, Label, Layers, Scene, Stage
from pong.rules import SERVE_TICKS, reach
from pong.state import BALL_RADIUS, FACES, HEIGHT, WIDTH, Paddle, State
from pong.ui import hud, xray
from pong.ui.controls import Controls
from pong.ui.event_effects import EventEffects
from pong.ui.robots import Mood, draw_face
from pong.ui.scenery.court import COURT, paint_court
from pong.ui.scenery.crowd import STAND_HEIGHT, draw_front_row

FRAMED = COURT.inflate(56, 36).union(COURT.move(0, -STAND_HEIGHT))
TRAIL_TICKS = 12
TRAIL_DOTS = 30
FLASH_SECONDS = 0.12
FLIGHTS = {"plain": "It flies straight", "smash": "It has been smashed", "curve": "It is curving"}


class PongScene(Scene[State]):
    any_creature = "the ball or a paddle"
    follows_mouse_over_bars = True

    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self._trail: deque[Point] = deque(maxlen=TRAIL_TICKS)
        self.controls = Controls(stage)
        self.event_effects = EventEffects(stage, self.effects)
        self.remember(state)

    def remember(self, state: State) -> None:
        self._paddles_before = [[paddle.y for paddle in first.with_twin()] for first in state.paddles]
        if state.serve_in:
            self._trail.clear()
        self._trail.append((state.ball.x, state.ball.y))

    def forget_trail(self, state: State) -> None:
        """After the ball has jumped."""
        self._trail.clear()
        self._trail.append((state.ball.x, state.ball.y))

    def react(self, event: Event, state: State) -> None:
        self.event_effects.react(event, state)

    def steer(self, seat: int, direction: Point, state: State) -> None:
        self.controls.steer(seat, direction, state)

    def point(self, at: Point, state: State) -> None:
        self.controls.point(at)

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        world = canvas.camera(area, FRAMED)
        self.draw_scenery(world, state)
        shaken = canvas.camera(area.move(self.effects.tremor), FRAMED)
        for seat, first in enumerate(state.paddles):
            shaken.text(
                str(first.score), WIDTH / 2 + (seat - 0.5) * 250, 76, 84, SEATS[seat], "title", "centre"
            )
            for paddle, before in zip(first.with_twin(), self._paddles_before[seat], strict=False):
                self.draw_player(shaken, state, seat, paddle, between(before, paddle.y, blend))
        if state.serve_in:
            self._draw_serve(shaken, state)
        else:
            self._draw_ball(shaken, state, blend)
        return world

    def draw_scenery(self, world: Canvas, state: State) -> None:
        world.cached("pong court", world.visible, paint_court)
        draw_front_row(world, self.effects.time, self.event_effects.cheered(state))

    def draw_player(self, world: Canvas, state: State, seat: int, paddle: Paddle, y: float) -> None:
        """A paddle, and behind it the robot that watches the ball."""
        recoil = max(1 - (self.effects.time - self.event_effects.hit_at[seat]) / FLASH_SECONDS, 0)
        self._draw_paddle(world, state, seat, y, recoil, opacity=0.55 if paddle.winded else 1)
        x = paddle_x(state, seat) + (16 if seat else -16)
        gaze = capped((state.ball.x - x, state.ball.y - y), 3)
        is_twin = paddle is not state.paddles[seat]
        draw_face(
            world,
            self.brain_in(seat),
            (x, y),
            48,
            self.mood(state, seat),
            seat=seat,
            gaze=gaze,
            is_twin=is_twin,
        )

    def brain_in(self, seat: int) -> str:
        return self.stage.players[seat].brain if self.stage.players else ""

    def mood(self, state: State, seat: int) -> Mood:
        cheered = self.event_effects.cheered(state)
        if cheered is not None:
            return "glad" if cheered == seat else "sad"
        is_threatened = state.ball.shot == "smash" and (state.ball.vx > 0) == (seat == 1)
        return "alarmed" if is_threatened else "watching"

    def _draw_paddle(
        self, world: Canvas, state: State, seat: int, y: float, recoil: float = 0, opacity: float = 1
    ) -> None:
        width = 0.6 * state.options.paddle_height  # the drawing includes its glow
        x = paddle_x(state, seat) + 6 * recoil * (1 if seat else -1)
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
            world.disc(*dot, 2 + round(7 * share), faded(self.event_effects.ball_colour, 0.07 + 0.3 * share))
        world.glow(x, y, 44, faded(self.event_effects.ball_colour, 0.8))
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
        hud.draw_scores(canvas, area, state, self.stage.names)

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        for seat, first in enumerate(earlier.paddles):
            for paddle in first.with_twin():
                self._draw_paddle(world, earlier, seat, paddle.y, opacity=0.35)
        for ball in earlier.balls:
            world.disc(ball.x, ball.y, BALL_RADIUS + 1, faded(TEXT, 0.27), faded(TEXT, 0.8))

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> list[Label]:
        return xray.draw_marks(world, state, seat, paddle_x(state, seat), shows)

    def creatures(self, state: State) -> list[Creature]:
        ball = state.ball
        if state.serve_in:
            line = f"It will be served toward {self.stage.names[state.receiver]}, at a random angle."
        else:
            is_blown = state.court and state.court.wind and state.rally and ball.shot == "plain"
            flight = "The wind bends it" if is_blown else FLIGHTS[ball.shot]
            line = (
                f"{flight}, at {hypot(ball.vx, ball.vy):.1f} px a tick. Each hit speeds it up by "
                f"{state.options.speed_up - 1:.0%}, and it leaves more steeply from near a paddle's end."
            )
        found = [Creature(seat=None, key="ball", name="The ball", at=(ball.x, ball.y), radius=24, line=line)]
        for seat, paddle in enumerate(state.paddles):
            at = paddle_x(state, seat), paddle.y
            found.append(Creature(seat=seat, name=self.stage.names[seat], at=at, radius=reach(state.options)))
        return found


def paddle_x(state: State, seat: int) -> float:
    """The paddle's centre, such that its face just touches a ball on the line."""
    return FACES[seat] + (BALL_RADIUS + state.options.paddle_height / 10) * (1 if seat else -1)

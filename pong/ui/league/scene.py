"""A league match: the plain scene, with a court, a rival who talks, and the two shots."""

from functools import partial
from math import sin

from pygame import FRect

from common.ai.steering import capped
from common.sim.game import Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, NAVY, PINK, SEATS, TEAL, TEXT, faded
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from common.ui.scene import Creature, Stage
from pong.league import MATCHES
from pong.league.flight import wind_of
from pong.league.shots import GLASS_FROM, SWING_TICKS
from pong.rules import BARE_COURT, reach
from pong.state import BALL_RADIUS, WIDTH, Paddle, State
from pong.ui.league import courts, honours
from pong.ui.league.shot_effects import GLASS, ShotEffects
from pong.ui.robots import Mood, draw_face
from pong.ui.scene import PongScene, paddle_x
from pong.ui.scenery.crowd import draw_front_row

PORTRAIT = 66
METER_HEIGHT = 60
HINT_TICKS, NEWS_TICKS = 720, 360


class LeagueScene(PongScene):
    controls_height = 40
    event_effects: ShotEffects

    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.match = MATCHES[stage.setup.level - 1]
        self.court = state.court or BARE_COURT
        self.event_effects = ShotEffects(stage, self.effects)

    @property
    def rival_seat(self) -> int | None:
        """None while other players have the court."""
        return next((seat for seat in (1, 0) if self.brain_in(seat) == self.match.brain), None)

    def remember(self, state: State) -> None:
        super().remember(state)
        self._second_before = state.second_ball and (state.second_ball.x, state.second_ball.y)

    def react(self, event: Event, state: State) -> None:
        super().react(event, state)
        if event.kind == "portal":
            self.forget_trail(state)

    def press(self, seat: int, press: Press, state: State) -> bool:
        if press.action == "confirm":
            self.controls.swing(seat, state)
        return press.action == "confirm"

    def click(self, at: Point, button: int, state: State) -> None:
        if button == 1 and len(self.stage.people) == 1:
            self.controls.swing(self.stage.people[0], state)

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        world = super().draw(canvas, area, state, blend)
        if ball := state.second_ball:
            x_before, y_before = self._second_before or (ball.x, ball.y)
            at = between(x_before, ball.x, blend), between(y_before, ball.y, blend)
            world.glow(*at, 40, faded(PINK, 0.9))
            world.disc(*at, 10, faded(TEXT, 0.4), TEXT, 3)
        if (seat := self.rival_seat) is not None:
            self._draw_portrait(world, state, seat)
        return world

    def draw_scenery(self, world: Canvas, state: State) -> None:
        level, opacity = self.stage.setup.level, 1 if state.rally else courts.RESTING
        world.cached(("pong court", level), world.visible, partial(courts.paint_place, level))
        draw_front_row(world, self.effects.time, self.event_effects.cheered(state))
        courts.draw_wind(world, wind_of(self.court, state.serves), state.clock, opacity)
        courts.draw_things(world, self.court, state.clock, opacity, self.event_effects.lit_bumper)

    def draw_player(self, world: Canvas, state: State, seat: int, paddle: Paddle, y: float) -> None:
        x, inward = paddle_x(state, seat), -1 if seat else 1
        is_charged = paddle.charge >= 1
        if is_charged:
            world.glow(x, y, 84, faded(ACCENT, 0.8))
        super().draw_player(world, state, seat, paddle, y)
        if self.court.glass_tips:
            self._draw_glass_tips(world, state, x, y)
        if paddle.charge:
            length = METER_HEIGHT * paddle.charge
            world.bar(FRect(x + 3 * inward - 2, y - length / 2, 4, length), ACCENT if is_charged else NAVY, 2)
        if paddle.swing:
            out = 26 + 30 * (1 - paddle.swing / SWING_TICKS)
            arc = [(x + inward * out * (1 - 0.05 * step * step), y + 15 * step) for step in range(-3, 4)]
            world.line(arc, DANGER if is_charged else MUTED, 5 if is_charged else 2)
        if paddle.brush:
            colours = (("#ffffff", TEAL),)
            world.sprite(
                "icons/chevron", x, y + 70 * paddle.brush, 24, angle=90 * paddle.brush, colours=colours
            )
        if paddle.winded:
            world.tag("winded", x + 56 * inward, y - 44, size=12)

    def _draw_glass_tips(self, world: Canvas, state: State, x: float, y: float) -> None:
        """They turn red while a smash is in the air."""
        half, width = state.options.paddle_height / 2, state.options.paddle_height / 5
        length = half - (GLASS_FROM * reach(state.options) - BALL_RADIUS)
        colour = DANGER if state.ball.shot == "smash" else GLASS
        for top in (y - half, y + half - length):
            world.bar(FRect(x - width / 2, top, width, length), colour, 4)

    def _draw_portrait(self, world: Canvas, state: State, seat: int) -> None:
        """The rival on the big screen over its end, with what it has to say between points."""
        inward, mood = -1 if seat else 1, self.mood(state, seat)
        x, y = WIDTH * seat + 130 * inward, -24 + (4 * sin(14 * self.effects.time) if mood == "glad" else 0)
        world.disc(x, -24, 42, NAVY, SEATS[seat], 3)
        gaze = capped((state.ball.x - x, state.ball.y - y), 3)
        draw_face(world, self.match.brain, (x, y + 3), PORTRAIT * 0.85, mood, seat=seat, gaze=gaze)
        if world.ink and (words := self._line(state, seat, mood)):
            width = world.measure(words, 15, "bold")
            world.tag(words, x + inward * (62 + width / 2), -30, TEXT, NAVY, 15)

    def _line(self, state: State, seat: int, mood: Mood) -> str:
        if state.winner is not None:
            return self.match.gloat if state.winner == seat else self.match.concession
        if state.serves == 0 and state.rally < 2:
            return self.match.greeting
        return self.match.gloat if mood == "glad" and state.paddles[seat].score % 2 else ""

    def draw_controls(self, widgets: Widgets, area: FRect, state: State) -> None:
        strip = FRect(area.x, area.bottom - self.controls_height, area.w, self.controls_height)
        records = self.stage.records
        wants_hint = self.rival_seat is not None and honours.hint_is_due(records) and self.stage.people
        # They take turns, since using a hint often needs the shot that the news explains.
        shows_hint = wants_hint and state.clock % (HINT_TICKS + NEWS_TICKS) < HINT_TICKS
        words, colour = (f"Hint: {self.match.hint}", ACCENT) if shows_hint else (self.match.news, TEXT)
        widgets.canvas.fill(strip, NAVY)
        widgets.canvas.text(
            BINDINGS.prompt(words), *strip.center, 14, colour, align="centre", width=strip.w - 16
        )

    def draw_summary(self, canvas: Canvas, area: FRect, state: State) -> None:
        match, seat = self.match, self.rival_seat
        canvas.panel(area, NAVY, 12, CONTROL)
        rival_won = seat is not None and state.winner == seat
        mood: Mood = "watching" if seat is None else "glad" if rival_won else "sad"
        draw_face(canvas, match.brain, (area.x + 58, area.y + 58), 68, mood)
        words = match.greeting if seat is None else self._line(state, seat, mood)
        canvas.paragraph(f"“{words}”", FRect(area.x + 116, area.y + 12, area.w - 126, 44), 15, TEXT, "bold")
        honours.draw_trophies(canvas, area.x + 176, area.y + 82, 38, self.stage.records)
        advice, colour = honours.advice(match, self.stage.records)
        canvas.paragraph(advice, FRect(area.x + 14, area.y + 114, area.w - 28, area.h - 120), 14, colour)

    def creatures(self, state: State) -> list[Creature]:
        return [*super().creatures(state), *courts.things_of(state, self.court)]

"""The set-up: who plays, which level, and which rules."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs
from pygame import FRect

from common.course.own_brains import own_brains
from common.course.workbook import Workbook
from common.errors import InputError
from common.files.saves import Choices, Progress
from common.sim.config.param_book import user_path
from common.sim.config.players import parse_player
from common.sim.config.setups import MAX_SEED, parse_rules
from common.sim.game import PLAIN, AnyGame, Setup
from common.sim.params import Field, Value, declared, show
from common.sim.player import DIFFICULTIES, HUMAN, Difficulty
from common.sim.stand_ins import SKILLS
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import ACCENT, DIFFICULTY, MUTED, PANEL, TEXT
from common.ui.inspect import slider_scale
from common.ui.loading_dialog import LoadingDialog
from common.ui.play import launch
from common.ui.scene import look_of
from common.ui.screen import Screen, columns

PLAYERS = FRect(32, 84, 700, 452)
MATCH = FRect(748, 84, 500, 452)
FLOAT_STEPS = 10
DIFFICULTY_LABELS = {level: level.capitalize() for level in DIFFICULTIES}


class SetupScreen(Screen):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self.game, self.look = game, look_of(game)
        self.seed: int | None = None
        self._has_own_values = user_path(game).exists()
        workbook = Workbook(app.notices.warn)
        self._own_brains = [own_brains(game, seat, workbook) for seat in range(len(game.roles))]
        self._seated: dict[int, Path] = {}
        """The user's brains in their seats. This is not saved, since no saved file may name code to run."""
        self.widgets.focus = "Start"
        try:
            launch.chosen_setup(game, app.progress.value.of(game.name), self.choices, 0)
            for typed in self.choices.players:
                parse_player(typed)
        except InputError as error:
            app.notices.warn(f"The last set-up cannot be used, so this is a fresh one: {error}")
            self._choose(**structs.asdict(Choices()))

    @property
    def choices(self) -> Choices:
        return self.app.progress.value.of(self.game.name).choices

    def _choose(self, **changes: object) -> None:
        def change(progress: Progress) -> None:
            mine = progress.of(self.game.name)
            mine.choices = structs.replace(mine.choices, **changes)

        self.app.progress.update(change)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, self.game.title)
        setup = launch.chosen_setup(self.game, self.app.progress.value.of(self.game.name), self.choices, 0)
        self._draw_players(canvas, setup)
        self._draw_match(canvas, setup)
        if self.look.presets:
            canvas.text("OR START ONE OF THESE", 36, 562, 13, MUTED, "bold")
            row = columns(FRect(32, 580, 1216, 40), max(len(self.look.presets), 4))
            for rect, (label, players) in zip(row, self.look.presets.items(), strict=False):
                self.widgets.button(rect, label, partial(self._start_preset, players))
        self.widgets.button(FRect(490, 644, 300, 52), "Start", self._start, fill=ACCENT, size=20)

    def _start(self) -> None:
        load = partial(launch.chosen_session, self.app, self.game, self.choices, self.seed, self._seated)
        if file := next(iter(self._seated.values()), None):
            self.app.push(LoadingDialog(self.app, file, load, self.app.go.new_match))
        else:
            self.app.go.new_match(load())

    def _start_preset(self, words: Sequence[str]) -> None:
        rules = self.choices.rules | parse_rules(word for word in words if "=" in word)
        choices = structs.replace(
            self.choices, players=[word for word in words if "=" not in word], rules=rules
        )
        names_a_brain = any(parse_player(typed).who in self.game.brains for typed in choices.players)
        if self.game.plain_match and (
            names_a_brain or len(choices.players) > 2 or len(words) > len(choices.players)
        ):
            choices.level = PLAIN  # a level has its own brains, seats and rules
        self.app.go.new_match(launch.chosen_session(self.app, self.game, choices, self.seed))

    def _draw_players(self, canvas: Canvas, setup: Setup[Any]) -> None:
        progress = self.app.progress.value.of(self.game.name)
        players = launch.chosen_players(self.game, progress, self.choices, setup)
        canvas.panel(PLAYERS, PANEL, 16)
        canvas.text("PLAYERS", PLAYERS.x + 24, PLAYERS.y + 32, 13, MUTED, "bold")
        if len(self.game.roles) > 2 and not self.game.cast(setup):
            counts = {count: str(count) for count in range(2, len(self.game.roles) + 1)}
            rect = FRect(PLAYERS.right - 284, PLAYERS.y + 15, 260, 34)
            self.widgets.segments(
                rect,
                "seats",
                counts,
                len(players),
                lambda n: self._choose(players=(players + ["medium"] * n)[:n]),
            )
        for seat in range(len(players)):
            self._draw_seat(canvas, players, seat, setup)
        if len(players) == 2:  # which leaves room for a picture
            art = FRect(PLAYERS.x + 24, PLAYERS.bottom - 184, 250, 165)
            canvas.sprite(f"{self.game.name}/card", *art.center, art.w)
            canvas.panel(art.inflate(10, 10), None, 15, PANEL, 6)
            canvas.paragraph(self.look.goal, FRect(art.right + 20, art.y + 4, 382, art.h), 15)

    def _draw_seat(self, canvas: Canvas, players: list[str], seat: int, setup: Setup[Any]) -> None:
        cast, default = self.game.cast(setup), self.game.default_brain(setup, seat)
        role, spec = self.game.roles[seat], parse_player(players[seat])
        own = {str(path): path for path in self._own_brains[seat]}
        who = str(self._seated.get(seat) or spec.who or default)
        x, y = PLAYERS.x + 24, PLAYERS.y + 70 + 94 * seat

        def sit(new: str, difficulty: Difficulty) -> None:
            self._seated.pop(seat, None)
            if new in own:
                self._seated[seat], new = own[new], default
            # The default brain stays unnamed, so that it follows the rules that are chosen.
            typed = (
                new if new in (HUMAN, *SKILLS) else difficulty if new == default else f"{new}:{difficulty}"
            )
            self._choose(players=[*players[:seat], typed, *players[seat + 1 :]])

        may_be_human = role.person and (who == HUMAN or players.count(HUMAN) < self.look.most_people)
        brains = [default] if cast else self.game.minds(role)
        candidates = [*([HUMAN] if may_be_human else []), *brains, *own, *(SKILLS if role.stand_in else ())]
        draw_seat_shape(canvas, seat, x + 9, y + 19, 20)
        title = f"{role.name} {seat + 1}" if self.game.seats_alike else role.name
        canvas.text(title.capitalize(), x + 28, y + 19, 16, TEXT, "bold", width=116)
        brain_name = cast[seat].name if cast else who.capitalize() if who in self.game.personalities else who
        label = "A person" if who == HUMAN else f"Stand-in: {who}" if who in SKILLS else f"AI: {brain_name}"
        label = f"Mine: {own[who].name}" if who in own else label
        self.widgets.chooser(
            FRect(x + 150, y, 226, 38),
            f"seat {seat}",
            candidates,
            who,
            label,
            partial(sit, difficulty=spec.difficulty),
        )
        if spec.has_difficulty:
            rect, colour = FRect(x + 392, y, 260, 38), DIFFICULTY[spec.difficulty]
            self.widgets.segments(
                rect, f"difficulty {seat}", DIFFICULTY_LABELS, spec.difficulty, partial(sit, who), colour
            )
        about = (
            "Plays by keyboard, mouse or gamepad."
            if who == HUMAN
            else "A model of a person: late, imprecise and sometimes wrong."
        )
        about = self.game.about(who) if who in self.game.minds(role) else who if who in own else about
        canvas.paragraph(about, FRect(x + 150, y + 45, 502, 40), 14, MUTED)

    def _draw_match(self, canvas: Canvas, setup: Setup[Any]) -> None:
        canvas.panel(MATCH, PANEL, 16)
        canvas.text("MATCH", MATCH.x + 24, MATCH.y + 32, 13, MUTED, "bold")
        row = FRect(MATCH.x + 16, MATCH.y + 56, MATCH.w - 32, 36)
        hints = {"Shipped AI values": "Ignores your parameter file, so that the match can set a record."}
        if self.game.levels:
            self._draw_level(canvas, row)
            row.y += 46
        if self.game.plain_match and self.game.levels and self.look.level_map:
            self.widgets.switch(row.copy(), self.game.plain_match, setup.level == PLAIN, self._choose_plain)
            hints[self.game.plain_match] = (
                "Outside the campaign, with the opponents and rules that you choose."
            )
            row.y += 46
        for name in () if self.game.cast(setup) else self.look.options:
            field = declared(self.game.options)[name]
            self._draw_option(canvas, row, field, getattr(setup.options, name))
            hints[field.label] = field.param.help
            row.y += 46
        canvas.text("Seed", row.x + 8, row.centery)
        hints["seed"] = (
            "The same seed gives the same match. Type a number, or nothing for a new one each time."
        )
        if not self.widgets.typed_into(_value_part(row), "seed"):
            typed = "" if self.seed is None else str(self.seed)
            self.widgets.button(
                _value_part(row),
                typed or "New each time",
                partial(self.widgets.start_typing, "seed", typed or " ", self._set_seed),
                key="seed",
                size=14,
            )
        if self._has_own_values or self.choices.shipped_values:
            self.widgets.switch(
                row.move(0, 46),
                "Shipped AI values",
                self.choices.shipped_values,
                lambda on: self._choose(shipped_values=on),
            )
        canvas.paragraph(
            hints.get(self.widgets.focus, ""), FRect(row.x + 8, MATCH.bottom - 52, row.w - 16, 40), 14, MUTED
        )

    def _choose_plain(self, plain: bool) -> None:
        cleared = self.app.progress.value.of(self.game.name).cleared
        unbeaten = (level for level in self.game.level_numbers if level != PLAIN and level not in cleared)
        self._choose(level=PLAIN if plain else next(unbeaten, 1))

    def _draw_level(self, canvas: Canvas, row: FRect) -> None:
        level, progress = self.choices.level, self.app.progress.value.of(self.game.name)
        number = "" if level == PLAIN else f"{level}. "
        label = f"{number}{self.game.level_name(level)} {'★' * progress.stars(level)}"
        canvas.text(self.look.level_word, row.x + 8, row.centery)
        if self.look.level_map:
            self.widgets.button(
                _value_part(row),
                f"{label} ›",
                partial(self.app.go.level_map, self.game, self.seed),
                key="level",
                size=14,
            )
        else:
            levels = [
                n for n in self.game.level_numbers if progress.is_open(n) or not self.look.levels_unlock
            ]
            self.widgets.chooser(
                _value_part(row), "level", levels, level, label, lambda n: self._choose(level=n)
            )

    def _draw_option(self, canvas: Canvas, row: FRect, field: Field, value: Value) -> None:
        def change(new: Value) -> None:
            self._choose(rules=self.choices.rules | {field.name: new})

        if field.kind is bool:
            self.widgets.switch(row.copy(), field.label, bool(value), change)
            return
        choices = _choices_of(field, value)
        canvas.text(field.label, row.x + 8, row.centery, width=180)
        self.widgets.chooser(_value_part(row), field.label, choices, value, show(value).capitalize(), change)

    def _set_seed(self, typed: str) -> None:
        typed = typed.strip()
        if typed and not (typed.isdecimal() and int(typed) <= MAX_SEED):
            raise InputError(f"A seed is a whole number from 0 to {MAX_SEED}.")
        self.seed = int(typed) if typed else None


def _choices_of(field: Field, value: Value) -> Sequence[Value]:
    if field.choices or field.kind is int:
        return field.choices or range(int(field.param.low), int(field.param.high) + 1)
    steps = {slider_scale.value_at(field, step / FLOAT_STEPS) for step in range(FLOAT_STEPS + 1)}
    return sorted(steps | {float(value), float(field.default or value)})


def _value_part(row: FRect) -> FRect:
    return FRect(row.right - 278, row.y, 270, row.h)

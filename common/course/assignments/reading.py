"""Reads an assignment's TOML file. Whatever is wrong with it is reported with its line."""

import re
from collections.abc import Collection
from pathlib import Path
from textwrap import dedent
from typing import Annotated, Any

from msgspec import structs

from common.course.assignments.assignment import COMPARISONS, SCORE, WIN_RATE, Assignment, Bar, Terms
from common.course.starters import starter_of
from common.errors import InputError, printable, unknown
from common.files.text import read_text, tidy_name
from common.files.toml_file import TomlFile
from common.lab.experiment import seat_named
from common.sim.config.checking import BadValueError, check, table_at
from common.sim.config.param_book import shipped_book
from common.sim.config.players import fill_seats, parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.config.tables import Table, faults_at, text_in, tidied
from common.sim.game import Setup
from common.sim.games import find_game
from common.sim.params import Param, Params, declared
from common.sim.player import DIFFICULTIES, HUMAN, Difficulty
from common.user_code.source import read_code

MAX_BARS = 20
TERMS = ("opponents", "opponent", "matches", "level", "rules")
"""Set at the top for every bar, or in a bar for that one."""
AT_THE_TOP = ("title", "text", "game", "seat", "difficulty", "starter", "built_in_brains", "seed", "checks")
IN_A_BAR = ("text", "points", WIN_RATE, "stat", *COMPARISONS)


class Numbers(Params, frozen=True):
    matches: Annotated[int, Param("How many matches a bar is measured on.", 1, 1000)] = 40
    level: Annotated[int, Param("The level.", 0, 1000)] = 0
    seed: Annotated[int, Param("The first seed on which students check.", 0, 1_000_000_000)] = 0
    points: Annotated[int, Param("What a bar is worth.", 1, 1000)] = 1
    win_rate: Annotated[float, Param("The share of matches to win.", 0, 1)] = 0.0
    limit: Annotated[float, Param("The figure that a stat is held to.", -1_000_000, 1_000_000)] = 0.0
    built_in_brains: Annotated[bool, Param("Whether the work may import a built-in brain.")] = True


def read_assignment(path: Path) -> Assignment:
    text = read_text(path)
    if single := re.search(r"^[ \t]*\[bars?\]", text, re.MULTILINE | re.IGNORECASE):
        line = text.count("\n", 0, single.start()) + 1
        raise InputError(f"{path}, line {line}: each bar begins with [[bars]], in double brackets.")
    file = TomlFile(path, text)
    try:
        return Reader(path, tidied(file.typed)).assignment()
    except BadValueError as error:
        raise file.error_at(error.keys, str(error)) from None


def looks_like_one(path: Path) -> bool:
    try:
        return bool(re.search(r"^\s*\[\[bars\]\]", read_text(path), re.MULTILINE | re.IGNORECASE))
    except InputError:
        return False


class Reader:
    def __init__(self, path: Path, top: Table) -> None:
        self.path, self.top = path, top
        if not top.keys() & {"game", "bars", "title"}:
            raise BadValueError("this is not an assignment: it has no game and no [[bars]].")
        _check_names(top, (*AT_THE_TOP, *TERMS, "bars"))
        if "game" not in top:
            raise BadValueError('it needs a game, at the top, as in game = "pong".')
        with faults_at("game"):
            self.game = find_game(text_in(top, "game"))
        with faults_at("seat"):
            self.seat = seat_named(self.game, text_in(top, "seat")) if "seat" in top else 0

    def assignment(self) -> Assignment:
        top, bars = self.top, self.top.get("bars")
        self._terms({})  # so that a fault at the top is reported there
        if not isinstance(bars, list) or not 1 <= len(bars) <= MAX_BARS:
            cause = (
                f"it needs 1 to {MAX_BARS} bars. Each is a line [[bars]], and then such as win_rate = 0.6."
            )
            raise BadValueError(cause, "bars")
        read = []
        for index, bar in enumerate(bars):
            with faults_at("bars", str(index)):
                read.append(self._bar(tidied(table_at(bar, "bars"))))
        with faults_at("starter"):
            starter, suffix, starter_file = self._starter()
        return Assignment(
            path=self.path,
            title=printable(" ".join(text_in(top, "title").split()), 80) or printable(self.path.stem),
            text=dedent(text_in(top, "text")).strip(),
            game=self.game.name,
            seat=self.seat,
            difficulty=self._difficulty(),
            starter=starter,
            suffix=suffix,
            built_in_brains=_number(top, "built_in_brains"),
            seed=_number(top, "seed"),
            bars=read,
            checks=self._beside("checks", (".py",)) if "checks" in top else None,
            starter_file=starter_file,
        )

    def _difficulty(self) -> Difficulty:
        typed = tidy_name(text_in(self.top, "difficulty")) or "medium"
        for difficulty in DIFFICULTIES:
            if difficulty == typed:
                return difficulty
        raise BadValueError(unknown("difficulty", typed, DIFFICULTIES), "difficulty")

    def _starter(self) -> tuple[str, str, Path | None]:
        """Its text, its suffix and its file. It lies beside the assignment, or is written out in it."""
        typed = text_in(self.top, "starter")
        if not typed:
            return starter_of(self.game, self.seat), ".py", None
        if "\n" in typed:
            return typed, ".toml" if re.search(r"^\[\w+\.\w+\]", typed, re.MULTILINE) else ".py", None
        file = self._beside("starter", (".py", ".toml"))
        return read_code(file), file.suffix.lower(), file

    def _beside(self, name: str, suffixes: Collection[str]) -> Path:
        typed = text_in(self.top, name)
        file = self.path.parent / typed
        if Path(typed).name != typed or file.suffix.lower() not in suffixes:
            cause = f"{name} is the name of a {' or '.join(suffixes)} file in the assignment's own folder."
            raise BadValueError(cause, name)
        if not file.is_file():
            raise BadValueError(f"there is no file {printable(typed, 60)} beside the assignment.", name)
        return file.absolute()

    def _bar(self, bar: Table) -> Bar:
        _check_names(bar, (*IN_A_BAR, *TERMS))
        terms, limits = self._terms(bar), [name for name in COMPARISONS if name in bar]
        against = f"{terms.matches} matches against {' and '.join(terms.opponents)}"
        if "level" in bar:
            against += f" on level {terms.setup.level}"
        if WIN_RATE in bar and "stat" not in bar and not limits:
            stat, comparison, limit = WIN_RATE, "at_least", _win_rate(bar)
            text = f"Win at least {limit * 100:g}% of {against}."
        elif "stat" in bar and WIN_RATE not in bar and len(limits) == 1:
            stat, comparison = self._stat(bar, terms.setup), limits[0]
            limit = _number(bar, comparison, like="limit")
            text = f"Average {comparison} {limit:g} {stat} a match, in {against}.".replace("_", " ")
        else:
            raise BadValueError(
                f"a bar has either a win_rate, or a stat and one of: {', '.join(COMPARISONS)}."
            )
        own_text = printable(" ".join(text_in(bar, "text").split()), 200)
        return Bar(terms, stat, comparison, limit, _number(bar, "points"), own_text or text)

    def _stat(self, bar: Table, setup: Setup[Any]) -> str:
        rules, typed = self.game.rules, tidy_name(text_in(bar, "stat"))
        known = [SCORE, *rules.stats(rules.start(setup), self.seat)]
        if typed not in known:
            raise BadValueError(
                f"there is no stat '{printable(typed, 60)}'. Choose from: {', '.join(known)}.", "stat"
            )
        return typed

    def _terms(self, bar: Table) -> Terms:
        both = self.top | bar
        key = next((name for table in (bar, self.top) for name in TERMS[:2] if name in table), "opponents")
        typed = both.get(key, "medium")
        opponents = [typed] if isinstance(typed, str) else typed
        if not (opponents and isinstance(opponents, list) and all(isinstance(o, str) for o in opponents)):
            raise BadValueError(
                f'{key} is a player in quotes, as in {key} = "medium", or a list of them.', key
            )
        level = _number(both, "level") if "level" in both else None
        with faults_at("level"):
            make_setup(self.game, 0, level=level)
        with faults_at(
            key, advice=" A list seats them all in one match. For separate matches, write a bar for each."
        ):
            make_setup(self.game, 0, 1 + len(opponents), level)
        rules = _merged(table_at(self.top.get("rules", {}), "rules"), table_at(bar.get("rules", {}), "rules"))
        with faults_at("rules"):
            for name in rules:
                if name in (*AT_THE_TOP, *TERMS) and name not in self.game.options.__struct_fields__:
                    raise BadValueError(f"{name} is not a rule. Move it above the line [rules].", name)
            setup = make_setup(self.game, 0, 1 + len(opponents), level, rules)
        with faults_at(key):
            opponents = fill_seats(["", *opponents], setup)[1:]
            for place, opponent in enumerate(opponents, 1):
                self._check_opponent(opponent, (self.seat + place) % setup.seats, setup)
        return Terms(setup, tuple(printable(each.strip()) for each in opponents), _number(both, "matches"))

    def _check_opponent(self, typed: str, seat: int, setup: Setup[Any]) -> None:
        spec = parse_player(typed)
        if spec.is_code or spec.is_param_file or spec.saved or spec.who == HUMAN:
            raise InputError(
                "an opponent is built in, so that it is the same on every computer. "
                'Write its values after its name, as in "hard,reaction=30".'
            )
        resolve(spec, self.game, seat, setup, shipped_book(self.game))


def _merged(under: Table, over: Table) -> Table:
    both = [name for name in over if isinstance(under.get(name), dict) and isinstance(over[name], dict)]
    return under | over | {name: _merged(under[name], over[name]) for name in both}


def _check_names(table: Table, known: Collection[str]) -> None:
    for name in table:
        if name not in known and name in AT_THE_TOP:
            raise BadValueError(f"{name} is for the whole assignment. Move it to the top of the file.", name)
        if name not in known and name in IN_A_BAR:
            raise BadValueError(f"{name} belongs to a bar. Put a line [[bars]] above it.", name)
        if name not in known:
            raise BadValueError(unknown("setting", name, known), name)


def _number(table: Table, name: str, like: str = "") -> Any:
    field = structs.replace(declared(Numbers)[like or name], name=name)
    with faults_at(name):
        return check(field, table.get(name, field.default))


def _win_rate(bar: Table) -> float:
    typed = str(bar[WIN_RATE]).strip()
    if percent := re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?(%?)", typed):
        share = round(float(percent[1]) / 100, 9)
        if percent[2]:
            return float(_number({WIN_RATE: share}, WIN_RATE))
        if 0.01 < share <= 1:
            raise BadValueError(f"win_rate runs from 0 to 1. Did you mean {share:g}?", WIN_RATE)
    return float(_number(bar, WIN_RATE))

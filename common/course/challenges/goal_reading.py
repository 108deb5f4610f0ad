"""Reads the [[goals]] of a challenge's file."""

from collections.abc import Collection, Mapping
from importlib.resources import files
from math import inf
from pathlib import Path
from typing import Any

from common.course.challenges.attempt import stats_of
from common.course.challenges.challenge import EVERYWHERE, Goal, Span
from common.errors import printable, unknown
from common.files.text import tidy_name
from common.files.toml_file import TomlFile
from common.sim.config.checking import BadValueError, check
from common.sim.config.tables import Table, faults_at, text_in, tidied
from common.sim.game import AnyGame
from common.sim.match import Match
from common.sim.params import Field, Param

MOST_GOALS = 3
LONGEST_LABEL = 30
LARGEST = 1_000_000
SOURCES = ("stat", "event", "parameter")
BOUNDS = ("at_least", "at_most", "exactly")
FILTERS = ("x", "y", "saying")
ANYONE = "anyone"


def read_goals(tables: object, start: Match[Any], tuned: int, unlocked: Mapping[str, Field]) -> list[Goal]:
    is_a_list = isinstance(tables, list) and all(isinstance(table, dict) for table in tables)
    if not (isinstance(tables, list) and is_a_list and 1 <= len(tables) <= MOST_GOALS):
        cause = f"it needs 1 to {MOST_GOALS} goals. Each begins with a line [[goals]], in double brackets."
        raise BadValueError(cause, "goals")
    goals = []
    for index, table in enumerate(tables):
        with faults_at("goals", str(index)):
            goals.append(_goal(tidied(table), start, tuned, unlocked))
    return goals


def _goal(table: Table, start: Match[Any], tuned: int, unlocked: Mapping[str, Field]) -> Goal:
    check_names(table, ("label", "of", *SOURCES, *BOUNDS, *FILTERS))
    sources = [source for source in SOURCES if source in table]
    if len(sources) != 1:
        raise BadValueError(f"a goal has exactly one of: {', '.join(SOURCES)}.")
    source: Any = sources[0]
    anyone = tidy_name(str(table.get("of"))) == ANYONE
    if source != "event" and (extra := [name for name in FILTERS if name in table] + ["of"] * anyone):
        raise BadValueError(f"this {extra[0]} is only for a goal that counts an event.", extra[0])
    if source == "parameter" and "of" in table:
        raise BadValueError("a parameter is always the tuned player's, so it takes no of.", "of")
    seat = seat_in({} if anyone else table, "of", len(start.seats), usual=tuned)
    if source == "stat":
        known = list(stats_of(start, seat))
    elif source == "event":
        known = event_kinds(start.game)
    else:
        known = [name for name, field in unlocked.items() if field.kind is not str]
    typed = text_in(table, source)
    name = next((name for name in known if tidy_name(name) == tidy_name(typed)), None)
    if name is None:
        raise BadValueError(unknown(source, typed, known), source)
    return Goal(
        label=line_in(table, "label", LONGEST_LABEL) or name.replace("_", " ").capitalize(),
        source=source,
        name=name,
        seat=None if anyone else seat,
        wanted=_wanted(table),
        x=_span(table, "x"),
        y=_span(table, "y"),
        saying=text_in(table, "saying"),
    )


def event_kinds(game: AnyGame) -> list[str]:
    """Those that can be heard, or seen on the timeline."""
    sounds = TomlFile(Path(str(files("assets") / "sounds" / f"{game.name}.toml"))).table
    return sorted({*game.marks, *sounds})


def _wanted(table: Table) -> Span:
    bounds = {name: _number(table[name], name) for name in BOUNDS if name in table}
    if not bounds or ("exactly" in bounds and len(bounds) > 1):
        raise BadValueError("a goal needs at_least, at_most or both, or else exactly.")
    low = bounds.get("exactly", bounds.get("at_least", -inf))
    high = bounds.get("exactly", bounds.get("at_most", inf))
    if low > high:
        raise BadValueError(f"no figure is at least {low:g} and at most {high:g}.", "at_most")
    return low, high


def _span(table: Table, name: str) -> Span:
    if name not in table:
        return EVERYWHERE
    if not (isinstance(table[name], list) and len(table[name]) == 2):
        raise BadValueError(f"{name} is two numbers, as in {name} = [0, 200].", name)
    low, high = sorted(_number(end, name) for end in table[name])
    return low, high


def _number(given: object, name: str) -> float:
    with faults_at(name):
        return float(check(Field(name, float, Param("", -LARGEST, LARGEST)), given))


def seat_in(table: Table, name: str, seats: int, usual: int) -> int:
    """A file counts its players from 1."""
    with faults_at(name):
        return int(check(Field(name, int, Param("", 1, seats)), table.get(name, usual + 1))) - 1


def line_in(table: Table, name: str, longest: int) -> str:
    line = " ".join(text_in(table, name).split())
    if len(line) > longest:
        raise BadValueError(f"{name} has {len(line)} letters, and there is room for {longest}.", name)
    return printable(line)


def check_names(table: Table, known: Collection[str]) -> None:
    for name in table:
        if name not in known:
            raise BadValueError(unknown("setting", name, known), name)

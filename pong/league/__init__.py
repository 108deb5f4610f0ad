"""The league: ten matches, each against one rival on one court.

matches.toml  who and where, and each rival's lines
shots.py      the smash and the curve
flight.py     how a ball flies over a court, and what it meets there
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct, json, structs, toml

from common.sim.game import Character, Setup
from pong.state import Court

POINTS_TO_WIN = 5


class Bill(Struct, frozen=True):
    """All of a match that decides how it plays. A replay carries it."""

    brain: str
    name: str
    court: Court


class LeagueMatch(Bill, frozen=True):
    title: str
    idea: str
    """How the rival thinks."""
    place: str
    news: str
    """What a player meets here for the first time."""
    hint: str
    """Where in the X-ray its tell shows."""
    tell: str
    """Given away once it has been beaten."""
    greeting: str
    gloat: str
    concession: str


class _File(Struct):
    match: list[LeagueMatch]


MATCHES = toml.decode(Path(__file__).with_name("matches.toml").read_bytes(), type=_File).match


def map_of(level: int) -> str:
    match = MATCHES[level - 1]
    return json.encode(Bill(match.brain, match.name, match.court)).decode()


@lru_cache(32)
def bill_in(map_text: str) -> Bill:
    return json.decode(map_text, type=Bill)


def rules_of(level: int) -> dict[str, int]:
    return {"points": POINTS_TO_WIN}


def cast_of(setup: Setup[Any]) -> Sequence[Character]:
    """The rival can take either end, so that the arena can swap ends."""
    bill = bill_in(setup.map)
    return [Character(bill.brain, bill.name)] * 2


def describe(setup: Setup[Any]) -> dict[str, Any]:
    if not setup.map:
        return {}
    match = MATCHES[setup.level - 1]
    features = {name: value for name, value in structs.asdict(match.court).items() if value}
    return {
        "rival": match.name,
        "brain": match.brain,
        "idea": match.idea,
        "place": match.place,
        "court": features or "bare",
    }

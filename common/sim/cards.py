"""What the menu says about a game. It lies beside the card's art, so that the menu loads no game."""

from functools import cache
from importlib.resources import files

from msgspec import Struct


class Card(Struct, frozen=True):
    name: str
    title: str
    teaches: str
    pitch: str
    """Why you would want to play it."""
    levels: int
    level_word: str


@cache
def card_of(name: str) -> Card:
    text = (files("assets") / "art" / name / "card.txt").read_text(encoding="utf-8")
    title, teaches, pitch, campaign = text.splitlines()
    levels, level_word = campaign.split()
    return Card(name, title, teaches, pitch, int(levels), level_word)

"""What the menu says about a game. It lies beside the card's art, so that the menu loads no game."""

from functools import cache
from importlib.resources import files

from msgspec import Struct


class Card(Struct, frozen=True):
    name: str
    title: str
    teaches: str


@cache
def card_of(name: str) -> Card:
    title, teaches = (files("assets") / "art" / name / "card.txt").read_text(encoding="utf-8").splitlines()
    return Card(name, title, teaches)

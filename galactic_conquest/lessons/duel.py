"""Lesson 13's game: Galactic Conquest for two, cut down to the attacks that cannot fail."""

from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from galactic_conquest import legal
from galactic_conquest.combat import odds
from galactic_conquest.commands import Attack, EndTurn
from galactic_conquest.position import Position
from galactic_conquest.rules.actions import result

Order: TypeAlias = Attack | EndTurn

VICTORY = 1000


class Game(Protocol):
    """All that a search needs to know. The checks also hand it games that are plain trees."""

    def moves(self, state: Any) -> list[Any]:
        """None at all once the game is over."""

    def after(self, state: Any, move: Any) -> Any: ...

    def is_my_move(self, state: Any) -> bool: ...

    def evaluate(self, state: Any) -> float:
        """How good the state looks for me, whoever is to move."""


class Turn(Struct, frozen=True):
    position: Position
    seat: int
    orders: int
    """How many that seat gives before the other has its say."""


class Duel:
    def __init__(self, me: int, rival: int) -> None:
        self.me, self.rival = me, rival

    def moves(self, state: Turn) -> list[Order]:
        position, seat = state.position, state.seat
        if not (position.empires[self.me].alive and position.empires[self.rival].alive):
            return []
        attacks = legal.attacks(position, seat, halves=False)
        return [*(attack for attack in attacks if odds(position, seat, attack) == 1), EndTurn()]

    def after(self, state: Turn, move: Order) -> Turn:
        position = result(state.position, state.seat, move) if isinstance(move, Attack) else state.position
        if isinstance(move, Attack) and state.orders > 1:
            return Turn(position, state.seat, state.orders - 1)
        other = self.rival if state.seat == self.me else self.me
        return Turn(position, other, position.empires[other].handicap.orders)

    def is_my_move(self, state: Turn) -> bool:
        return state.seat == self.me

    def evaluate(self, state: Turn) -> float:
        """My income and fleets, less my rival's."""
        position = state.position
        mine, theirs = (
            position.economy(seat) + position.total_strength(seat) + VICTORY * position.empires[seat].alive
            for seat in (self.me, self.rival)
        )
        return mine - theirs

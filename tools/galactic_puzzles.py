"""Proves that a puzzle of Galactic Conquest can be won: python -m tools.galactic_puzzles LEVEL|FILE.toml

The search tries every order of the player's against every order of the rival's, and lets the dice fall as
badly as they can. That is within reach only on a small map, for a round or two.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from common.errors import InputError
from common.sim.config.setups import make_setup
from common.sim.game import Setup
from galactic_conquest import GAME, legal, rules
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, caption
from galactic_conquest.position import Position
from galactic_conquest.rules import actions

PLAYER, RIVAL = 0, 1
ORDERS = 3
MOST_POSITIONS = 500_000


def orders_of(position: Position, seat: int) -> list[Action]:
    return (
        [*legal.actions(position, seat), *legal.starbases(position, seat)]
        if position.empires[seat].orders
        else []
    )


def outcomes(position: Position, seat: int, order: Action) -> Iterator[Position]:
    chance = odds(position, seat, order) if isinstance(order, Attack) else 1.0
    if chance < 1:
        yield actions.result(position, seat, order, won=False)
    if chance > 0:
        yield actions.result(position, seat, order, won=True)


def next_turn(position: Position, seat: int, round_number: int) -> Position:
    """The position as the turn of `seat` begins."""
    position = position.with_empire(1 - seat, orders=0).with_empire(seat, orders=ORDERS)
    if round_number > 1:
        position, _ = actions.withered(actions.paid(position, seat), seat)
    return position


@cache
def is_won(position: Position, seat: int = PLAYER, round_number: int = 1) -> bool:
    """Whether the player takes the rival's HQ in time, whatever happens. `seat` gives the next order."""
    if is_won.cache_info().currsize > MOST_POSITIONS:
        raise InputError(f"there is no answer within {MOST_POSITIONS:,} positions. Make the puzzle smaller.")
    if not position.empires[PLAYER].alive or not position.empires[RIVAL].alive:
        return position.empires[PLAYER].alive
    rounds_after_this = position.options.rounds - round_number
    orders_left = position.empires[PLAYER].orders + ORDERS * rounds_after_this
    steps = steps_from(position.galaxy, position.galaxy.hqs[RIVAL])
    if min(steps[here] for here in position.hexes_of(PLAYER)) > orders_left:  # an order gains a step at most
        return False

    results = (keeps_the_win(position, seat, order, round_number) for order in orders_of(position, seat))
    if seat == PLAYER:
        return any(results) or (
            rounds_after_this > 0 and is_won(next_turn(position, RIVAL, round_number), RIVAL, round_number)
        )
    return all(results) and is_won(next_turn(position, PLAYER, round_number + 1), PLAYER, round_number + 1)


def keeps_the_win(position: Position, seat: int, order: Action, round_number: int) -> bool:
    return all(is_won(after, seat, round_number) for after in outcomes(position, seat, order))


def winning_orders(position: Position, round_number: int = 1) -> list[Action]:
    return [
        order for order in orders_of(position, PLAYER) if keeps_the_win(position, PLAYER, order, round_number)
    ]


def opening_of(setup: Setup[Any]) -> Position:
    state = rules.start(setup)
    if state.turn is None or setup.seats != 2 or state.goal is None or state.goal.kind != "conquer":
        raise InputError('a puzzle is a mission for two empires, with pace = "turns" and goal = "conquer".')
    return state.position


def main(which: str) -> int:
    try:
        setup = (
            make_setup(GAME, 0, level=int(which))
            if which.isdecimal()
            else make_setup(GAME, 0, rules_file=Path(which))
        )
        position = opening_of(setup)
        winning = winning_orders(position)
    except InputError as error:
        print(f"galactic_puzzles: {error}", file=sys.stderr)
        return 2
    print(f"{len(winning)} of {len(orders_of(position, PLAYER))} first orders win by force.")
    for order in winning:
        print(" ", caption(position.galaxy, order))
    return 0 if winning else 1


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.galactic_puzzles", description=__doc__)
    parser.add_argument("puzzle", help="a mission's number, or its file")
    sys.exit(main(parser.parse_args().puzzle))

"""Stores a win of each Galactic Conquest mission for the tests: python -m tools.galactic_wins [LEVEL...]

`expert` plays Medium on one seed after another until it wins. A puzzle is played by its proof instead.
A win is stored as both sides' orders, so that no change to a brain can undo it.
"""

import json
import sys
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from common.sim.codec import decode
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.match import Match
from common.sim.replay import Order
from galactic_conquest import GAME
from galactic_conquest.commands import Command, EndTurn
from galactic_conquest.options import EmpireLimits
from galactic_conquest.state import State
from tools.galactic_puzzles import PLAYER, winning_orders

FOLDER = Path(__file__).parents[1] / "tests" / "galactic_conquest" / "wins"
MOST_SEEDS = 30


def played(level: int, seed: int) -> Match[State]:
    setup, book = make_setup(GAME, seed, level=level), shipped_book(GAME)
    is_puzzle = setup.options.pace == "turns"
    typed = ["human" if is_puzzle else "expert", *["medium"] * (setup.seats - 1)]
    players = [resolve(parse_player(who), GAME, seat, setup, book) for seat, who in enumerate(typed)]
    match = Match(GAME, setup, players, record=True)
    while match.outcome is None:
        if is_puzzle and match.state.turn == PLAYER:
            orders: list[Command] = [*winning_orders(match.state.position, match.state.round), EndTurn()]
            match.send(PLAYER, orders[0])
        match.step()
    return match


def as_data(match: Match[State]) -> dict[str, Any]:
    assert match.replay
    orders = [entry for entry in match.replay.log if isinstance(entry, Order)]
    fields = EmpireLimits.__struct_fields__
    return {
        "seed": match.setup.seed,
        "limits": [{name: getattr(seat.limits, name) for name in fields} for seat in match.seats],
        "orders": [[order.tick, order.seat, to_builtins(decode(order.command, Command))] for order in orders],
    }


def main(levels: list[int]) -> int:
    FOLDER.mkdir(exist_ok=True)
    for level in levels:
        matches = (played(level, seed) for seed in range(MOST_SEEDS))
        win = next((match for match in matches if match.outcome and match.outcome.winner == PLAYER), None)
        if win is None:
            print(f"Mission {level} was not won on {MOST_SEEDS} seeds.", file=sys.stderr)
            return 1
        (FOLDER / f"{level:02}.json").write_text(
            json.dumps(as_data(win), separators=(",", ":")) + "\n", "utf-8"
        )
        print(
            f"Mission {level}: seed {win.setup.seed}, round {win.state.round}.",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main([int(word) for word in sys.argv[1:]] or list(range(1, len(GAME.levels) + 1))))

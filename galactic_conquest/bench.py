"""What `glassbox bench` times of Galactic Conquest."""

from functools import cache
from statistics import quantiles
from time import process_time

from msgspec import convert

from common.lab.workload import Scenario, Workload
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.dice import Dice
from common.sim.match import Match
from galactic_conquest import GAME
from galactic_conquest.ai.lookahead import Lookahead
from galactic_conquest.ai.strategist import new_search
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.view import View, view

MID_GAME = range(8, 24)
"""The rounds whose positions are searched."""


def mid_game_views() -> list[View]:
    """Each seat's view as a round begins, in a few matches between tacticians."""
    book, views = shipped_book(GAME), []
    for seed in range(4):
        setup = make_setup(GAME, seed)
        players = [resolve(parse_player("tactician:hard"), GAME, seat, setup, book) for seat in (0, 1)]
        match = Match(GAME, setup, players)
        while match.outcome is None and match.state.round < MID_GAME.stop:
            if match.state.round in MID_GAME and not match.state.clock:
                views += [view(match.state, seat) for seat in (0, 1)]
            match.step()
    return views


@cache
def hard_decisions() -> list[tuple[int, float]]:
    """The nodes and the seconds of each, with its preparation."""
    params, timed = convert(shipped_book(GAME)["strategist"]["hard"], StrategistParams), []
    for seen in mid_game_views():
        began = process_time()
        search = new_search(Lookahead(seen, params, Dice.stream(0)))
        for _ in search.deepen(params.depth):
            pass
        timed.append((search.nodes, process_time() - began))
    return timed


def search_nodes_per_s() -> float:
    return sum(nodes for nodes, _ in hard_decisions()) / sum(seconds for _, seconds in hard_decisions())


def strategist_ms() -> float:
    """The 95th percentile."""
    return 1000 * quantiles([seconds for _, seconds in hard_decisions()], n=20)[-1]


WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium"), start=5400),
    heavy=Scenario(("casual", *["strategist:hard"] * 3), rules={"size": "large"}, start=7200),
    headless=Scenario(("greedy:hard", "greedy:medium")),
    extras={"search_nodes_per_s": search_nodes_per_s, "strategist_ms": strategist_ms},
)

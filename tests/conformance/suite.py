from importlib import import_module

import pytest

from common.sim.games import GAME_NAMES

CASES = [case for name in GAME_NAMES for case in import_module(f"tests.{name}.cases").CASES]

every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_game = pytest.mark.parametrize("name", GAME_NAMES)


def first_case(name):
    return next(case for case in CASES if case.game == name)

"""A parameter moves behaviour the way its help says: the same board and dice, with one value changed."""

import pytest

from galactic_conquest.commands import Move
from tests.galactic_conquest.boards import board, choice


@pytest.mark.parametrize("least_odds", [0.0, 0.5, 1.0])
def test_a_tactician_with_no_enemy_near_flees_at_no_odds(least_odds):
    position = board("HA0 .A0 .A20 .A0 .A0 .A0 .A0 .A0 .A0 HB3")
    order = choice("tactician", position, least_odds=least_odds)
    assert isinstance(order, Move)
    assert order.target > order.source

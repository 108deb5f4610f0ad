"""The campaign in the window: the guide, the star chart, the commanders and the result."""

from itertools import product

import pytest

from common.ui.draw.effects import Effects
from common.ui.scene import Stage
from galactic_conquest import GAME
from galactic_conquest.campaign import mission_of
from galactic_conquest.commands import Attack, EndTurn, Move
from galactic_conquest.state import Blow
from galactic_conquest.ui.campaign.tutorial import mission_step
from galactic_conquest.ui.controls import Controls
from galactic_conquest.ui.summary import story
from tests.galactic_conquest.ui.table import Table
from tests.support import advance, new_match

TICKS_TO_A_CLICK = 100


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
@pytest.mark.parametrize(("level", "seed"), list(product([1, 2, 3], [1, 2, 3])))
def test_clicking_only_the_ringed_hex_wins_the_first_three_missions(level, seed, difficulty):
    match = new_match(GAME.name, "human", difficulty, level=level, seed=seed)
    controls = Controls(Stage(setup=match.setup, names=[], send=match.send), Effects(), 0, match.state)
    while match.outcome is None:
        controls.tidy(match.state)
        step = mission_step(level, mission_of(match.setup), controls, match.state)
        if step and step.at is not None:
            controls.point(step.at, match.state.position.galaxy)
            controls.choose(match.state)
        for _ in range(TICKS_TO_A_CLICK):
            controls.tick(match.state)
            advance(match, 1)
    assert match.outcome.winner == 0


def open_up_to(window, level):
    window.app.progress.update(lambda progress: progress.of(GAME.name).cleared.extend(range(1, level)))


def test_a_solved_puzzle_earns_its_stars_and_opens_the_next_mission(window):
    open_up_to(window, 4)
    window.start("galactic", "human", "medium", level=4)
    for order in (Move(2, 11), Attack(11, 12), Attack(12, 8)):
        window.match.send(0, order)
    window.wait(4)
    progress = window.app.progress.value.of(GAME.name)
    assert (window.screen, progress.stars(4), progress.is_open(5)) == ("ResultDialog", 3, True)


def test_a_lost_puzzle_gives_its_hint_and_blames_no_lost_hex(window, read):
    window.start("galactic", "human", "medium", level=4)
    for order in (Attack(11, 12), EndTurn()):
        window.match.send(0, order)
    window.wait(12)
    words = " ".join(read())
    assert window.screen == "ResultDialog" and window.match.state.tallies[0].hexes_lost
    assert "A hint: Neither fleet" in words and "You had no mishap" in words


def test_the_x_ray_under_a_missions_fog_and_a_commanders_own_values_cost_no_record(window, read):
    open_up_to(window, 15)
    window.start("galactic", "human", "hard", level=15)
    assert {"Orange · The Regent", "Hard strategist", "“I need not be seen to be obeyed.”"} <= set(read())
    window.keys("tab")
    window.frames(3)
    assert window.play.stage.xray_seat == 1
    assert window.match.replay.practice == ""


def test_the_star_chart_starts_an_open_mission_at_the_chosen_difficulty(window):
    open_up_to(window, 2)
    window.app.go.level_map(GAME)
    window.frames()
    window.click("level 3")
    assert "Win mission 2 first" in window.notices()
    window.click("difficulty", along=0.9)
    window.click("level 2")
    assert (window.match.setup.level, window.match.seats[1].player.label) == (2, "greedy:hard")


def test_picking_a_hex_twice_builds_a_starbase_and_every_fleet_stands_for_its_mind(window):
    table = Table(window, fog=False)
    table.put(0, F1=2)
    table.put(1, D5=7)
    table.click("F1", "F1")
    assert table.state.position.starbases == (table.hex("F1"),)
    clicked = table.scene.creature_at(table.state.position.galaxy.centre(table.hex("D5")), table.state)
    assert (clicked.seat, clicked.name) == (1, "Orange on D5")


def test_the_result_says_where_it_turned_and_when_each_empire_fell():
    match = new_match(GAME.name, "human", "human", rules={"rounds": 1, "round_seconds": 1})
    match.state.position = match.state.position.with_empire(0, energy=50)
    match.play()
    state = match.state
    state.territory = [(1, 1), (4, 3), (5, 8), (9, 8), (12, 0)]
    state.blows[0], state.tallies[1].out_in_round = Blow(3, 0, 11, 4), 4
    assert story(state) == [
        "It turned in round 3: Blue held the most hexes from then on.",
        "Blue's heaviest blow, at A1 in round 3, destroyed 11 and cut off 4 hexes.",
        "Orange fell in round 4.",
    ]

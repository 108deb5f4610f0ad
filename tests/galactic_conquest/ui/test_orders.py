"""Giving orders by mouse, keyboard and pad."""

import pytest

from common.sim.config.setups import make_setup
from common.ui.draw.effects import Effects
from common.ui.scene import Stage
from galactic_conquest import GAME, legal
from galactic_conquest.commands import Attack
from galactic_conquest.ui.controls import Controls
from tests.galactic_conquest.ui.table import Table


def test_the_mouse_expands_reinforces_moves_and_ends_the_turn(window):
    table = Table(window)
    table.click("G2")
    assert table.at("G2") == (0, 1)
    table.click("G1", "G1")
    assert table.at("G1") == (0, 5)
    window.click("third")
    table.click("G1", "G2")
    assert (table.at("G1"), table.at("G2")) == ((0, 3), (0, 3))
    window.click("undo")
    assert table.at("G1") == (0, 5)
    window.click("next")
    assert table.state.turn == 0 and "1 order" in table.controls.complaint
    window.click("next")
    assert table.state.turn == 1


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_keyboard_and_pad_each_give_every_order(window, device):
    table = Table(window)
    table.put(1, G3=0)
    if device == "keys":
        window.keys("right", "enter", "q", "x", "space", "q", "c", "d", "enter", "z", "right", "left")
        window.keys("enter", "right", "enter")
    else:
        table.window.pad("DPAD_RIGHT", "A", "LEFTSHOULDER", "X", "A", "LEFTSHOULDER", "Y", "DPAD_RIGHT", "A")
        table.window.pad("LEFTSTICK", "A", "DPAD_RIGHT", "A")
    tally = table.state.tallies[0]
    assert (tally.expansions, tally.reinforcements, tally.moves, tally.attacks) == (1, 1, 0, 1)
    assert table.at("G1") == (0, 5)
    window.keys("e") if device == "keys" else table.window.pad("RIGHTSHOULDER")
    assert table.state.turn == 1


def test_a_picked_fleet_shows_exact_odds_and_prices(window, read):
    table = Table(window, flanking=False)
    table.put(0, D4=3)
    table.put(1, D5=3, C4=4, E4=1, C3=9)
    table.click("D4")
    table.hover("C4")
    shown = read()
    assert sorted(words for words in shown if words.endswith("%")) == ["0%", "100%", "17%", "50%"]
    assert shown.count("3") == 2 + 1 + 3  # two prices, the orders in hand, and three fleets
    assert "Attack C4 from D4: 17% to win" in shown
    assert "3 + roll 1–3 must beat 4 + roll 1–2: 1 of 6 rolls win." in " ".join(shown)


def test_a_picked_enemy_is_attacked_by_the_largest_fleet_beside_it(window):
    table = Table(window)
    table.put(0, D4=2, C4=9)
    table.put(1, D5=1)
    table.click("D5")
    assert set(table.controls.choices(table.state).values()) == {
        Attack(table.hex(name), table.hex("D5")) for name in ("D4", "C4")
    }
    table.click("D5")
    assert (table.at("C4"), table.at("D5")) == ((0, 0), (0, 8))


@pytest.mark.parametrize("rules", ["conquest", "classic"])
def test_the_orders_on_offer_are_exactly_the_legal_ones(window, rules):
    window.start("galactic", "skirmisher", "greedy", rules=rules, size="small")
    while window.match.tick < 4000:
        window.match.step()
    state = window.match.state
    state.position = state.position.with_empire(0, energy=40, orders=1)
    controls, offered = Controls(window.play.stage, Effects(), 0, state), set()
    for controls.picked in state.position.hexes_of(0):
        for controls.half in (False, True):
            for _ in range(state.position.options.squadrons):
                controls.count_squadrons(state)
                offered |= set(controls.choices(state).values())
    assert len(offered) > 10 and offered == {
        *legal.actions(state.position, 0),
        *legal.starbases(state.position, 0),
    }


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        (["C5"], "You can expand only next to a hex of yours."),
        (["G2"], "That costs 3 energy, and you have 2."),
        (["G1", "G3"], "A fleet can attack only a hex next to it."),
    ],
)
def test_a_refused_order_says_why_and_changes_nothing(window, read, clicks, reason):
    table = Table(window)
    table.put(1, G3=1)
    table.give(0, energy=2)
    before = table.state.position
    table.click(*clicks)
    assert reason in read() and table.sounds[-1] == "refused"
    assert table.state.position == before


def test_a_picked_hex_is_let_go_when_it_changes_hands(window):
    table = Table(window)
    table.put(0, G2=1)
    table.click("G2")
    table.put(1, G2=1)
    assert table.controls.picked is None


@pytest.mark.parametrize(("keys", "bought"), [("", 4), ("c", 2), ("x", 1), ("xxx", 3), ("xxxx", 4)])
def test_a_build_buys_the_most_or_half_or_a_count(window, keys, bought):
    table = Table(window)
    table.give(0, energy=50)
    window.keys(*keys, "enter", "enter")
    assert table.state.position.empires[0].energy == 50 - 5 * bought


def test_escape_lets_go_before_it_pauses(window):
    table = Table(window)
    table.click("G1")
    window.keys("esc")
    assert table.controls.picked is None and window.screen == "PlayScreen"
    window.keys("esc")
    assert window.screen == "PauseDialog"


def test_an_order_given_too_early_waits_for_the_next_one(window):
    table = Table(window, pace="realtime")
    table.give(0, orders=0)
    table.click("G2")
    assert table.at("G2") is None
    window.wait(3.1)
    assert table.at("G2") == (0, 1)
    table.click("F1")
    table.click("F1", button=3)
    window.wait(3.1)
    assert table.at("F1") is None


def test_a_waiting_attack_is_called_off_if_its_odds_fall(window):
    table = Table(window, "human", "human", pace="realtime")
    table.put(1, G2=1)
    table.give(0, orders=0)
    table.click("G1", "G2")
    table.put(1, G2=4)
    window.wait(3.1)
    assert table.state.tallies[0].attacks == 0 and "17%" in table.controls.complaint


def test_two_people_in_real_time_each_have_a_cursor(window):
    table = Table(window, "human", "human", pace="realtime")
    window.keys("d", "left", "space", "enter")
    assert (table.at("G2"), table.at("A7")) == ((0, 1), (1, 1))
    window.keys("w")
    assert len(table.scene.event_effects.animations) == 2  # a change of hands cuts no animation short


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_cursor_reaches_every_hex_and_down_undoes_up(seats):
    setup = make_setup(GAME, 1, seats)
    state = GAME.rules.start(setup)
    galaxy, controls = state.position.galaxy, Controls(Stage(setup=setup, names=[]), Effects(), 0, state)
    home = controls.cursor
    for direction in ["up"] * 4 + ["down"] * 4:
        controls.step(direction, galaxy)
    assert controls.cursor == home
    reached = set()
    for _ in range(15):
        for direction in ["left"] * 15 + ["right"] * 15 + ["up"]:
            controls.step(direction, galaxy)
            reached.add(controls.cursor)
    assert reached == set(galaxy.hexes)


def test_the_tutorial_holds_the_clock_then_teaches_each_order(window, read):
    table = Table(window, guided=True, pace="realtime")
    tick = window.match.tick
    window.wait(1)
    assert window.match.tick == tick
    for title, clicks in [
        ("Claim a sector", ["G2"]),
        ("Grow your income", ["G3"]),
        ("Grow your income", ["F2"]),
        ("Build a fleet", ["G1", "G1"]),
        ("Move a fleet", ["G1", "G3"]),
        ("Find the enemy", []),
    ]:
        table.give(0, orders=3, energy=40 if title == "Build a fleet" else 12)
        assert title in read()
        table.click(*clicks)
    table.put(1, G4=1)
    assert "Attack" in read()
    table.click("G3", "G4")
    assert "Take their HQ" in read() and window.match.tick > tick


def test_an_attack_whose_odds_have_just_fallen_takes_a_second_click(window, read):
    table = Table(window, "human", "human", pace="realtime", fog=False)
    table.put(0, F1=9)
    table.put(1, F2=2)
    window.wait(1.2)
    table.click("F1")
    table.put(1, F2=30)
    table.click("F2")
    assert "fell from 100% to 0%" in table.controls.complaint and table.at("F1") == (0, 9)
    table.click("F2")
    window.frames(3)
    assert table.at("F1") == (0, 8)


def test_with_neither_energy_nor_orders_it_is_the_energy_that_is_asked_for(window):
    table = Table(window, pace="realtime")
    table.give(0, energy=0, orders=0)
    table.click("F1")
    assert table.controls.complaint == "That costs 3 energy, and you have 0."

"""Every order can be given by mouse alone, by keyboard alone and by gamepad alone."""

import pytest

from castle_siege.field import COLUMNS, ROAD_ROW, ROWS, WALL_COLUMN, centre
from castle_siege.state import HERO_HOME
from castle_siege.ui.controls import FIRST_CELL
from tests.castle_siege.ui.siege import Siege

KEYS = {
    "next": "e",
    "previous": "q",
    "confirm": "enter",
    "back": "esc",
    "hero": "x",
    "shock": "c",
    "call": "z",
}
BUTTONS = {
    "next": "RIGHTSHOULDER",
    "previous": "LEFTSHOULDER",
    "confirm": "A",
    "back": "B",
    "hero": "X",
    "shock": "Y",
    "call": "LEFTSTICK",
}


@pytest.fixture(params=["keyboard", "gamepad"])
def press(request, siege):
    if request.param == "keyboard":
        return lambda *actions: siege.window.keys(*(KEYS.get(action, action) for action in actions))
    return lambda *actions: siege.window.pad(
        *(BUTTONS.get(action, f"DPAD_{action.upper()}") for action in actions)
    )


def test_the_mouse_builds_upgrades_retargets_and_sells(window, siege):
    siege.build("archer", (10, 4))
    tower = siege.state.castle.buildings[10, 4]
    siege.click((10, 4))
    window.click("upgrade")
    window.click("target")
    assert (tower.kind, tower.tier, tower.targeting) == ("archer", 2, "strongest")
    window.click("sell")
    assert (siege.built, siege.state.castle.gold) == ({}, 5000)
    assert not window.top.widgets.find("sell")


def test_the_mouse_works_the_hero_the_wall_and_the_horn(window, siege):
    state = siege.state
    state.castle.wall = 1
    siege.click((20, 3))
    for card in ("shockwave", "repair", "wave"):
        window.click(card)
    assert state.hero.goal == pytest.approx(centre((20, 3)), abs=1)
    assert state.hero.shock_at > 0
    assert (state.castle.repairs, state.wave) == (1, 1)


def test_buttons_build_upgrade_retarget_and_sell(siege, press):
    press("next", "next", "right", "up", "confirm")
    cell = FIRST_CELL[0] + 1, FIRST_CELL[1] - 1
    tower = siege.state.castle.buildings[cell]
    press("confirm", "confirm", "down", "down", "confirm")
    assert (tower.kind, tower.tier, tower.targeting) == ("ballista", 2, "nearest")
    press("up", "confirm")
    assert (tower.tier, tower.speciality) == (3, "harpoon")
    assert siege.built
    press("down", "confirm")
    assert siege.built == {}


def test_buttons_work_the_hero_the_wall_and_the_horn(siege, press):
    state = siege.state
    state.castle.wall = 1
    press("hero", "shock", "previous", "previous", "confirm", "call")
    assert state.hero.goal == centre(FIRST_CELL)
    assert state.hero.shock_at > 0
    assert (state.castle.repairs, state.wave) == (1, 1)


@pytest.mark.parametrize("action", ["hero", "call"])
def test_going_to_the_fight_puts_the_card_away(siege, press, action):
    press("next", action, "confirm")
    assert siege.built == {}


def test_back_closes_the_menu_then_puts_the_card_away_then_pauses(window, siege, press):
    press("next", "confirm", "confirm", "back", "back")
    assert window.screen == "PlayScreen"
    press("back")
    assert window.screen == "PauseDialog"


def test_hints_name_the_buttons_of_the_device_in_use(window, siege, words):
    window.keys("e")
    assert "Q E cards · Enter build" in words()
    siege.window.pad("DPAD_UP")
    assert "LB RB cards · A build" in words()


@pytest.mark.parametrize("kind", ["archer", "pit"])
def test_hammering_enter_on_a_building_never_sells_it(window, siege, kind):
    siege.build(kind, FIRST_CELL)
    window.keys(*["enter"] * 8)
    assert siege.built == {FIRST_CELL: kind}


def test_the_cursor_stays_on_the_field(window, siege):
    window.keys("e", *["left", "up"] * 8, "enter")
    assert siege.built == {(WALL_COLUMN, 0): "archer"}


@pytest.mark.parametrize(("size", "docked"), [((960, 540), True), ((1001, 777), False), ((2560, 1440), True)])
def test_clicks_land_in_the_corner_cells(window, siege, size, docked):
    window.app.window.resize(size)
    window.keys(*["tab"] * docked, "k")
    corners = {(column, row) for column in (WALL_COLUMN, COLUMNS - 1) for row in (0, ROWS - 1)}
    window.click("archer")
    for corner in corners:
        siege.click(corner)
    assert siege.built.keys() == corners


def test_building_goes_on_while_frozen(window, siege):
    window.keys("k")
    tick = siege.state.tick
    siege.build("archer", (10, 4))
    window.keys("up", "e", "enter")
    assert (len(siege.built), siege.state.tick) == (2, tick)


def test_a_click_on_a_towers_top_opens_the_tower(window, siege):
    siege.build("archer", (10, 4))
    x, y = centre((10, 4))
    siege.click_at((x, y - 34))
    assert window.top.widgets.find("upgrade")
    assert siege.state.hero.goal == HERO_HOME


def test_a_refusal_gives_its_reason_before_the_click(window, siege, words):
    window.click("archer")
    siege.hover((10, ROAD_ROW))
    assert "A tower cannot go on the road." in words()
    siege.click((10, ROAD_ROW))
    assert words().count("A tower cannot go on the road.") == 1


def test_a_refused_order_says_why(window, siege, words):
    window.click("repair")
    siege.hover((10, 2))
    assert "The wall is whole." in words()


def test_a_card_stays_in_hand_when_the_gold_runs_out(window, words):
    siege = Siege(window, gold=70, **{"archer.price": 60})
    window.click("archer")
    siege.click((10, 4))
    siege.click((14, 4))
    assert list(siege.built) == [(10, 4)]
    assert "You need 56 more gold." in words()
    siege.click((14, 4), button=3)
    assert (siege.scene.controls.kind, siege.state.hero.goal) == (None, HERO_HOME)


def test_a_replay_takes_no_orders(window, siege):
    window.wait(1)
    window.keys("r")
    assert not window.top.widgets.find("archer")
    siege.click((10, 4))
    assert siege.state.hero.goal == HERO_HOME

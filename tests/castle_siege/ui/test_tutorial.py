"""The first level teaches by doing."""

import pytest

from castle_siege.commands import DEFENDER
from castle_siege.ui import tutorial
from castle_siege.ui.controls import FIRST_CELL
from castle_siege.ui.hud import NOTICE_WIDTH
from common.ui.draw.canvas import Canvas
from tests.castle_siege.ui.siege import GAME, Siege


def tip(siege):
    return siege.scene.tip(siege.state)


def test_the_first_wave_waits_while_each_tip_is_followed(window):
    siege = Siege(window, level=1, first_rest=60)
    window.wait(3)
    assert (tip(siege), siege.state.tick) == (tutorial.CHOOSE, 0)
    window.click("archer")
    assert tip(siege) == tutorial.PLACE
    siege.click(FIRST_CELL)
    assert tip(siege) == tutorial.ANOTHER
    siege.click(tutorial.SECOND_CELL)
    assert tip(siege) == tutorial.CALL
    window.click("wave")
    assert tip(siege) == tutorial.MARCH
    siege.click_at(tutorial.AMBUSH)
    assert tip(siege).title == tutorial.UPGRADE.title
    siege.place("goblin", siege.state.hero.x + 40, siege.state.hero.y)
    assert tip(siege) == tutorial.SHOCK
    window.keys("c")
    siege.click(FIRST_CELL)
    window.click("upgrade")
    assert tip(siege) is None
    assert siege.state.tick > 0


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_towers_that_the_tips_ask_for_win_the_level(window, seed):
    window.start(GAME, "human", "medium", seed=seed)
    window.keys("e", "enter", "right", "down", "down", "enter", "z")
    window.keys("enter", "enter", "esc")  # the upgrade
    window.keys("e", "e", "right", "enter", "right", "enter")  # two ballistas
    assert len(window.match.state.castle.buildings) == 4
    assert window.match.play().winner == DEFENDER


@pytest.mark.parametrize("level", [1, 2])
def test_a_tip_points_out_an_enemy_that_no_tower_can_reach(window, words, level):
    siege = Siege(window, level=level)
    siege.click((25, 2))
    siege.build("archer", (20, 5))
    window.click("wave")
    siege.place("troll", 150, 450)
    window.wait(0.5)
    assert tutorial.BREACH.title in words()
    siege.click((4, 11))
    assert tutorial.BREACH.title not in words()
    siege.click((25, 2))
    assert tutorial.BREACH.title in words()
    siege.build("archer", (5, 10))
    assert tutorial.BREACH.title not in words()


def test_someone_who_has_won_the_first_level_gets_no_tips(window):
    window.app.progress.update(lambda progress: progress.of(GAME).cleared.append(1))
    siege = Siege(window, level=1, first_rest=60)
    window.wait(1.5)
    assert (tip(siege), siege.state.wave) == (None, 1)


@pytest.mark.parametrize("xray", [False, True])
def test_a_towers_menu_never_covers_the_tip(window, monkeypatch, xray):
    siege, panels, panel = Siege(window, level=1, gold=10**6), [], Canvas.panel
    cells = [(column, row) for column in (5, 12, 18, 26) for row in (1, 4, 6, 8, 12)]
    for cell in cells:
        siege.build("archer", cell)
    window.keys(*["tab"] * xray)
    window.wait(0.5)
    monkeypatch.setattr(Canvas, "panel", lambda *args: panels.append(args[1]) or panel(*args))
    assert len(siege.built) > 10
    for cell in siege.built:
        siege.click(cell)
        notice = [rect for rect in panels if rect.w == NOTICE_WIDTH][-1]
        assert not notice.colliderect(window.top.widgets.find("building menu").rect), cell
        siege.click(cell, button=3)

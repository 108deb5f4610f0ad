"""Specialities, mazes, newcomers, bosses and checkpoints, in the window."""

import pygame
import pytest

from castle_siege.ui import hud
from castle_siege.ui.scenery import backdrop
from castle_siege.waves import spawning
from common.ui.draw.canvas import Canvas
from tests.castle_siege.field_kit import PLAIN_WAVE
from tests.castle_siege.ui.siege import GAME, Siege
from tests.conformance.test_screens import assert_readable, lines  # noqa: F401


def test_the_third_tier_offers_two_specialities_and_explains_each(window, siege, words, lines):  # noqa: F811
    siege.build("archer", (12, 4))
    siege.click((12, 4))
    window.click("upgrade")
    window.hover(window.top.widgets.find("marksman").rect.center)
    assert "Picks off specialists" in words()
    assert_readable(window, lines)
    window.click("marksman")
    assert siege.state.castle.buildings[12, 4].speciality == "marksman"


def test_on_open_ground_the_preview_says_what_a_building_does_to_their_way(window, words):
    siege = Siege(window, level=13, own_map=True)
    window.click("barricade")
    for row in range(12):
        siege.click((15, row))
    siege.hover((15, 12))
    assert "No way round" in words()


def test_a_new_enemy_is_introduced_by_a_card(window, words, lines):  # noqa: F811
    Siege(window, level=33, own_map=True)
    assert "New enemy: Catapult" in words()
    assert_readable(window, lines)


def test_a_boss_shows_its_name_and_its_announced_attack_and_can_be_clicked(window, words):
    siege = Siege(window, level=10, own_map=True)
    siege.build("archer", (29, 6))
    siege.build("archer", (29, 8))
    siege.state.wave, siege.state.entry = len(siege.state.waves), siege.state.castle.battlefield.entries[0]
    siege.state.wave_started_at = 0
    boss = spawning.spawn(siege.state, "troll", PLAIN_WAVE)
    boss.boss, boss.talent, boss.hp, boss.max_hp = True, "ogre", 1e4, 1e4
    window.keys("tab")
    window.wait(1.1)
    assert "Grum the Ogre" in words() and "Stomp! Shock it!" in words()
    assert siege.scene.creature_at((boss.x, boss.y), siege.state).key == boss.id


def test_a_loss_says_what_broke_through_and_the_level_is_taken_up_from_its_checkpoint(window, words, lines):  # noqa: F811
    window.app.progress.update(lambda progress: progress.of(GAME).cleared.append(1))
    window.start(GAME, "human", "medium", level=2)
    state = window.match.state
    state.wave, state.next_wave_at, state.castle.wall, state.hero = 4, 0, 1.0, None
    while not window.match.outcome:
        window.match.step()
    window.wait(3)
    assert "Goblins hit the gate" in words()
    assert_readable(window, lines)
    window.click("From wave 5 (up to 2 ★)")
    assert (window.match.state.wave, window.match.state.taken_up, window.match.replay.practice) == (
        4,
        True,
        "",
    )


def test_opening_the_dock_paints_no_scenery(window, siege, monkeypatch):
    painted = []
    monkeypatch.setattr(backdrop, "paint_meadow", lambda *given: painted.append(given))
    before = pygame.image.tobytes(window.app.window.canvas.surface, "RGB")
    window.keys("tab", "t", "tab", "t", "r")
    assert pygame.image.tobytes(window.app.window.canvas.surface, "RGB") != before
    assert not painted


def test_on_a_map_with_roads_the_first_wave_waits_to_be_called(window):
    Siege(window, level=7, own_map=True, first_rest=10)
    window.wait(1)
    assert window.match.tick == 0
    window.keys("z")
    window.wait(1)
    assert window.match.state.enemies


def test_a_drag_lays_a_fence_with_no_gap_and_ends_with_the_button(window):
    siege = Siege(window, level=13, own_map=True)
    window.click("barricade")
    siege.drag((15, 0), (15, 3), (16, 4))
    siege.hover((16, 9))
    assert list(siege.built) == [(15, 0), (15, 1), (15, 2), (15, 3), (15, 4), (16, 4)]


def test_before_the_first_wave_a_gate_that_no_tower_reaches_is_named(window, words):
    siege = Siege(window, level=13, own_map=True)
    siege.build("archer", (5, 2))
    assert "No tower reaches the south gate" in words()
    siege.build("archer", (5, 10))
    assert "Take your time" in words()


@pytest.mark.parametrize("level", [15, 18, 26, 29, 36, 43])
def test_the_opening_notice_keeps_off_the_village_or_caravan(window, monkeypatch, level):
    panels, paint = [], Canvas.panel
    monkeypatch.setattr(
        Canvas, "panel", lambda *given, **named: panels.append(given[1]) or paint(*given, **named)
    )
    siege = Siege(window, level=level, own_map=True)
    window.app.draw()
    ward = siege.state.castle.ward
    notice = [panel for panel in panels if panel.w == hud.NOTICE_WIDTH][-1]
    assert not notice.collidepoint(siege._on_screen((ward.x, ward.y)))


def test_the_top_bar_shows_the_village_when_it_is_nearer_to_falling(window, words):
    siege = Siege(window, level=15, own_map=True)
    siege.state.castle.ward.hp = 123
    assert "123" in words().split()
    assert window.match.rules.stats(siege.state, 1)["village_damage"] == siege.state.castle.max_wall - 123


def test_a_loss_is_put_down_to_a_breach_and_not_to_the_heros_falls(window, words):
    rules = {"first_rest": 1, "hero.hp": 1, "hero.damage": 0, "hero.respawn": 20, "hero.reach": 130}
    window.start(GAME, "human", "medium", level=3, **rules, **{"enemies.goblin.speed": 6})
    while not window.match.outcome:
        window.match.step()
    window.wait(4)
    assert window.match.replay.marks[-1].kind == "hero_down"
    assert "What went wrong: out of reach" in words()
    window.click("Show me")
    window.frames(2)
    shown = window.play.xray.creature
    assert window.play.session.shown.state.enemies[shown.key].broke_through


def test_a_win_with_two_stars_says_what_the_third_takes(window, words):
    window.start(GAME, "human", "medium", level=1)
    state = window.match.state
    state.wave, state.next_wave_at, state.tally.lowest_wall = len(state.waves), None, 0.5
    window.match.step()
    window.wait(4)
    assert "Next star: Keep the wall at 90% or more" in words()

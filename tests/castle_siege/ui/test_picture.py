"""What is drawn and heard."""

import re
from importlib.resources import files

import pygame
import pytest

from castle_siege import shop
from castle_siege.blueprints import KINDS, TIERS
from castle_siege.field import cell_at
from castle_siege.levels import LEVELS
from castle_siege.state import Layout, events
from castle_siege.ui import previews
from castle_siege.ui.event_effects import NAMED_BY_TOWER
from castle_siege.ui.scenery.outlines import loops
from castle_siege.ui.sprites.buildings import MOUNTS, draw_model
from castle_siege.ui.sprites.creatures import POSES, SKINS, STRIDES, creature
from common.ui.draw.canvas import Canvas
from common.ui.sound.synth import recipes
from tests.castle_siege.ui.siege import GAME, Siege
from tests.conformance.test_screens import assert_readable, lines  # noqa: F401

WOLVES = {"enemies.wolf.hp": 30, "enemies.wolf.speed": 2, "enemies.wolf.looks_like": "goblin"}


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("drawing", [*SKINS, "hero"])
def test_every_pose_of_a_creature_differs(window, drawing):
    assert len({pixels(creature((drawing, ""), 90, pose)[0]) for pose in range(len(POSES))}) == len(POSES)
    assert len(POSES) > STRIDES


@pytest.mark.parametrize("drawing", SKINS)
def test_an_added_type_and_a_chilled_enemy_have_their_own_colours(window, drawing):
    looks = [creature((drawing, name), 90) for name in ("", "wolf", "imp")]
    looks.append(creature((drawing, ""), 90, chilled=True))
    assert len({pixels(look[0]) for look in looks}) == 4


def test_every_tier_of_every_building_looks_different(window):
    models = [(kind, tier + 1) for kind in KINDS for tier in range(len(TIERS) if kind in MOUNTS else 1)]
    pictures = set()
    for kind, tier in models:
        sheet = pygame.Surface((100, 100))
        draw_model(Canvas(sheet, 1), kind, 50, 70, tier)
        pictures.add(pixels(sheet))
    assert len(pictures) == len(models)


def test_the_art_uses_nothing_that_the_svg_loader_drops():
    for path in (files("assets") / "art" / GAME).iterdir():
        assert not re.search(r"<(text|filter|clipPath|mask|use)\b|rgba\(", path.read_text("utf-8")), path


def test_every_kind_of_event_has_a_recipe():
    kinds = set(re.findall(r"^([a-z_]+)(?:  |$)", events.__doc__, re.MULTILINE)) - {"kind"}
    kinds |= {*events.MARKS, "upgrade", "hero_back"}
    by_tower = {f"{kind}_{tower}" for kind in NAMED_BY_TOWER for tower in MOUNTS}
    assert len(kinds) > 20
    assert (kinds - set(NAMED_BY_TOWER)) | by_tower <= recipes(GAME).keys()


def test_an_added_enemy_is_announced_by_name(window, words):
    siege = Siege(window, **WOLVES)
    siege.hover_card("wave")
    assert "1 × Wolf" in words()
    siege.place("wolf", 500, 190)
    window.keys("k")
    siege.hover((12, 4))
    assert "Wolf · 30 of 30" in words()


def test_toughness_shows_only_when_it_is_not_1(siege, words):
    assert "Enemy health" not in words()
    siege.state.toughness = 1.25
    assert "Enemy health ×1.25" in words()


def test_each_x_ray_layer_can_be_switched_off(window, siege):
    siege.build("pit", (10, 6))
    siege.place("goblin", 700, 100)
    siege.place("raider", 1100, 400)
    window.wait(2)
    window.keys("k", "tab")
    for layer in ("Spring", "Slow zones", "Sight", "Path", "States", "Queue"):
        field = window.app.window.canvas.surface.subsurface((0, 52, 930, 470))
        before = pixels(field)
        window.top.widgets.find(f"layer {layer}").activate()
        window.app.draw()
        assert pixels(field) != before, layer


def test_the_ghost_shows_the_earlier_runs_enemies(window, siege):
    window.click("wave")
    window.wait(3)
    window.play.session.start_rerun(1)
    window.play.pace.cut()
    window.wait(2)
    with_ghost = siege.window.picture()
    window.play.session.ghost.state.enemies.clear()
    assert siege.window.picture() != with_ghost


@pytest.mark.parametrize(("size", "docked"), [((960, 540), True), ((1280, 720), True), ((1280, 720), False)])
def test_the_bar_and_every_popup_are_readable(window, lines, size, docked):  # noqa: F811
    window.app.window.resize(size)
    siege = Siege(window, level=50, gold=123_456, **WOLVES)
    window.click("wave")
    window.wait(3)
    lines.clear()
    window.keys(*["t"] if docked else ["k"])
    siege.build("ballista", (6, 2))
    for text, _, rect, _, surface in lines:  # each card is painted on a surface of its own
        assert surface.get_rect().contains(rect), text
    for name in siege.scene.bar.places:
        siege.hover_card(name)
        assert_readable(window, lines)
    siege.click((6, 2))
    assert_readable(window, lines)


def test_the_top_bar_fits_every_level(window, lines):  # noqa: F811
    siege = Siege(window, level=50, gold=99_999)
    siege.state.toughness, siege.state.wave = 1.25, 20
    canvas = window.app.window.canvas
    for level in range(1, len(LEVELS) + 1):
        siege.state.castle.level, siege.state.castle.layout = level, Layout(level)
        lines.clear()
        siege.scene.draw_hud(canvas, pygame.FRect(186, 0, 748, 52), siege.state)
        rects = [line[2] for line in lines]
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), level


@pytest.mark.parametrize(
    "rules",
    [
        {"pit.range": 600, "pit.damage": 5, "barricade.range": 600, "barricade.jumps": 2},
        {"cannon.splash": 0, "frost.splash": 0, "cannon.range": 600, "frost.range": 600, "archer.range": 0},
        {"storm.range": 600, "enemies.goblin.radius": 4, "enemies.orc.radius": 40, "hero.shock_radius": 400},
    ],
)
def test_extreme_rules_can_be_drawn(window, rules):
    siege = Siege(window, level=25, **rules)
    window.keys("tab")
    for column, kind in enumerate(("archer", "cannon", "frost", "storm", "pit", "barricade"), 24):
        siege.build(kind, (column, 5))
        siege.hover((column, 5))
    window.keys("z", "c")
    for _ in range(60):
        window.frames(4)
    assert len(siege.built) == 6
    assert any(building.aim for building in siege.state.castle.buildings.values())


def test_a_thousand_enemies_are_drawn(window, siege):
    window.keys("k")
    empty = siege.window.picture()
    for number in range(1000):
        siege.place("goblin", 300 + number % 50 * 19, 20 + number // 50 * 24)
    window.keys("k", "tab", "c")
    assert len(siege.state.enemies) > 900
    assert siege.window.picture() != empty


def test_an_outline_goes_round_a_hole_too():
    ring = {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}
    assert sorted(map(len, loops(ring))) == [4, 12]


def test_a_tower_is_marked_once_its_upgrade_is_affordable(window, siege, monkeypatch):
    siege.build("archer", (10, 4))
    castle, marks = siege.state.castle, []
    monkeypatch.setattr(previews, "put", lambda world, picture, x, y: marks.append(cell_at(x, y)))
    siege.hover_card("wave")
    price = shop.upgrade_price(castle, castle.buildings[10, 4])
    for gold, marked in ((price - 1, []), (price, [(10, 4)])):
        castle.gold = gold
        marks.clear()
        window.app.draw()
        assert marks == marked

"""What is on screen: the map, the handicaps, and text that fits."""

import re
from itertools import combinations

import pygame
import pytest

from common.ui.draw import pictures
from common.ui.draw.canvas import ALIGNMENT, Canvas
from common.ui.play.unattended import advance
from tests.galactic_conquest.ui.table import Table


def test_handicaps_are_on_screen_and_follow_the_difficulty(window, read):
    Table(window, "human", "greedy:hard")
    assert "Attack ×1.4, income ×1.5, 4 orders" in read()
    window.keys("1")
    assert "Attack ×0.8" in read()
    Table(window, "human", "greedy:hard", fair=True)
    assert "No handicaps" in read()


def test_an_hq_shows_its_defence_until_it_falls(window, read):
    table = Table(window, "human", "greedy", "greedy", "greedy", hq_defence=17)
    assert read().count("+17") == 4
    table.give(2, alive=False)
    assert read().count("+17") == 3


def test_the_alarm_sounds_once_when_an_enemy_could_take_the_hq(window, read):
    table = Table(window, fair=True)
    table.put(1, G2=1)
    assert "Danger" not in read()
    table.put(1, G2=9)
    window.frames(5)
    assert "Danger" in read() and table.sounds.count("alarm") == 1


def test_the_alarm_counts_steps_round_black_holes(window):
    window.start("galactic", "human", "medium", level=4)
    window.frames(5)
    state = window.match.state
    threat = window.play.match_view.scene.active_controls(state).threat
    assert state.position.galaxy.name(threat) == "C4"  # B4 looks as near, but is a step farther


def test_a_strong_fleet_is_pointed_out_before_it_reaches_the_hq(window, read):
    table = Table(window, guided=True, fog=False)
    table.put(1, G6=20)
    assert "Threat" not in read()
    table.put(1, G5=20)
    assert {"Threat", "Danger", "Defend your HQ"} <= set(read())
    table.put(0, G1=30)
    assert "Threat" not in read()


def test_a_capture_shows_and_sounds_when_the_fleet_arrives(window, read):
    table = Table(window)
    table.put(0, G2=9)
    table.put(1, G3=1)
    table.click("G2", "G3")

    def shown_owner():
        return table.scene.event_effects.delayed(table.state.position).owner[table.hex("G3")]

    assert table.at("G3")[0] == 0 and shown_owner() == 1 and table.sounds[-1] == "dice"
    assert "The dice are rolling." in read() and "takes" not in " ".join(read())
    window.wait(0.6)
    assert "Blue takes G3" in " ".join(read())
    assert shown_owner() == 0 and "capture" in table.sounds


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_repainting_what_changed_equals_painting_it_all(window, size):
    window.app.window.resize(size)
    window.start("galactic", "human", "greedy", "greedy", "greedy", size="large", sight=6, round_seconds=2)
    for tick in range(100, 1300, 100):
        advance(window.play, tick)
        window.frames()
    patched = window.app.window.canvas.surface.copy()
    pictures.CACHE.forget()
    window.app.draw()
    whole, patched = (
        pygame.surfarray.array3d(s).astype(int) for s in (window.app.window.canvas.surface, patched)
    )
    assert abs(whole - patched).max() <= 2  # SDL rounds the end of a row differently from its middle


@pytest.mark.parametrize(
    ("seats", "map_size", "pace", "size"),
    [
        (2, "small", "realtime", (2560, 1440)),
        (3, "large", "turns", (960, 540)),
        (4, "large", "turns", (1280, 720)),
        (4, "medium", "realtime", (960, 540)),
    ],
)
def test_text_is_whole_and_apart_for_every_hex(window, monkeypatch, seats, map_size, pace, size):
    window.app.window.resize(size)
    window.start("galactic", "human", *["greedy:hard"] * (seats - 1), size=map_size, pace=pace, fog=False)
    advance(window.play, 2500)
    window.play.pace.cut()
    window.keys("k", "t")
    scene, state, lines, draw_text = window.play.match_view.scene, window.match.state, [], Canvas.text

    def text(canvas, words, x, y, size=15, colour="#e8ecf8", face="text", align="left", width=0):
        shown = draw_text(canvas, words, x, y, size, colour, face, align, width)
        left, middle = canvas.at(x - shown * ALIGNMENT[align], y)
        rect = pygame.FRect(
            left, middle - 0.36 * size * canvas.ink, shown * canvas.scale, 0.72 * size * canvas.ink
        )
        natural = pictures.font(face, round(size * canvas.ink)).size(words)[0]
        assert size >= 12 and (not width or natural <= round(width * canvas.scale)), words
        assert canvas.surface.get_rect().contains(rect) or not words, words
        lines.append((words, rect, canvas.surface))
        return shown

    monkeypatch.setattr(Canvas, "text", text)
    canvas, controls = window.app.window.canvas, scene.active_controls(state)
    controls.next_fleet(state)
    for controls.cursor in state.position.galaxy.hexes:
        lines.clear()
        scene.draw_controls(window.play.widgets, window.play.layout.field, state)
        scene.draw_hud(canvas, pygame.FRect(254, 0, 680, 52), state)
        for first, second in combinations(lines, 2):
            assert first[2] is not second[2] or not first[1].colliderect(second[1]), (first[0], second[0])


def test_the_result_has_the_graph_of_territory(window, read):
    window.start("galactic", "greedy", "greedy", "greedy", rounds=3)
    advance(window.play, 10**6)
    window.wait(2)
    assert {"HEXES HELD", "Round 3", "Blue", "Orange", "Green"} <= set(read())


def test_the_x_ray_names_every_hex_that_a_decision_speaks_of(window, read):
    window.start("galactic", "tactician:hard", "tactician:hard")
    window.keys("tab")
    for _ in range(4):
        advance(window.play, 300)
        window.frames(2)
        why = window.play.match_view.scene.stage.xray_why
        spoken_of = set(re.findall(r"\b[A-K]\d+\b", f"{why.sentence} {why.options[0].label}"))
        assert spoken_of and spoken_of <= set(read())

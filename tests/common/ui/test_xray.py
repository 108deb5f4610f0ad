"""The X-ray in the window: mishaps, creatures, hints, pages, and before and now."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from common.ai.scoring import choose
from common.course.lessons import find_lesson
from common.sim.why import Heat, Why
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED
from common.ui.input.stills import Stills
from common.ui.inspect.dock.scores import telling_terms
from common.ui.inspect.marks import FieldMarks
from common.ui.inspect.palette import REST_COLOUR, TERM_COLOURS, Palette
from common.ui.inspect.timeline import TRACK
from common.ui.learn.scenes import open_example
from common.ui.play.unattended import advance

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    "deuteranopia": [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour, eye):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    x, y, z = np.cbrt(TO_XYZ @ np.clip(np.array(eye) @ linear, 0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", EYES)
def test_the_terms_colours_stay_apart(eye):
    seen = [lab(colour, EYES[eye]) for colour in (*TERM_COLOURS, MUTED, REST_COLOUR)]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 20


def test_a_term_keeps_its_colour_and_the_one_that_decided_is_never_folded():
    terms = [f"term {number}" for number in range(14)]
    scores = {"one": dict.fromkeys(terms, 50.0) | {"term 12": 1.0}, "other": dict.fromkeys(terms[:12], 50.0)}
    scores["one"]["term 13"] = 0.0
    why, palette = Why(0), Palette()
    choose(scores, scores.get, why=why, meanings=dict.fromkeys(terms, ""))
    palette.learn(why)
    shown = telling_terms(why, palette)
    assert "term 12" in shown and len({palette.colour(term) for term in shown}) == len(shown) == 5
    assert palette.colour("Term 3") == TERM_COLOURS[3]


@pytest.fixture
def words(window, monkeypatch):
    """All the text of a frame that is drawn afresh."""

    def read():
        found, text = [], Canvas.text
        with monkeypatch.context() as patch:
            patch.setattr(
                Canvas, "text", lambda *given, **named: found.append(given[1]) or text(*given, **named)
            )
            window.top.widgets._stills = Stills()
            window.app.draw()
        return " ".join(found)

    return read


def run_until(window, done):
    while not done():
        window.play.session.step()
    window.frames()


def two_lost_points(window):
    window.start("pong", "hard,sight=0", "hard", level=0)
    run_until(window, lambda: len(window.match.replay.marks) == 2)
    window.keys("r")
    return window.play.session.replay


def test_a_click_on_a_mishap_goes_to_the_decision_and_names_the_cause(window, words):
    replay = two_lost_points(window)
    window.click_at((TRACK.x + TRACK.w * replay.marks[0].tick / replay.ticks, TRACK.y - 12))
    session, mishap = window.play.session, window.play.xray.mishap
    assert (session.xray, session.watched, mishap.tick + 1) == (True, 0, replay.marks[0].tick)
    assert window.match.seats[0].why.tick == mishap.cause.tick
    assert "never saw it" in words()
    window.click("mishap Close")
    assert "never saw it" not in words()


def test_a_pad_reaches_every_mishap(window):
    two_lost_points(window)
    window.play.pace.seek(0)
    window.pad("DPAD_DOWN", "DPAD_DOWN")
    visited = []
    for button in ("DPAD_RIGHT", "DPAD_RIGHT", "DPAD_RIGHT", "DPAD_LEFT"):
        window.pad(button)
        visited.append(window.play.xray.mishap_place)
    assert visited == [0, 1, 1, 0]


def test_a_loss_says_what_went_wrong_and_shows_it(window, words):
    window.start("pong", "human", "hard", level=0, points=2)
    run_until(window, lambda: window.match.outcome)
    window.wait(2)
    assert "What went wrong: did not react (2 of 2 mishaps in this match)" in words()
    window.click("Show me")
    assert (window.screen, window.play.xray.mishap_place) == ("PlayScreen", 1)


def click_creature(window, name):
    creature = next(found for found in window.play.xray.creatures() if found.name == name)
    window.click_at(window.app.window.canvas.point_under(window.play.layout.world.at(*creature.at)))


def test_a_click_on_a_creature_explains_that_one(window, words):
    window.start("pong", "easy", "hard", level=0)
    window.wait(1.5)
    window.keys("k")
    click_creature(window, "Easy")
    assert (window.play.session.xray, window.play.session.watched) == (True, 0)
    click_creature(window, "The ball")
    assert "It flies straight" in words()
    window.click("whole seat")
    assert "It flies straight" not in words()
    window.click("creature")
    assert window.play.xray.creature.name == "The ball"


def choosing_a_shot(window):
    window.start("pong", "easy", "predictor:hard", level=0)
    run_until(window, lambda: (why := window.match.seats[1].why) and why.options)
    window.keys("tab", "k")


def test_a_term_gives_its_meaning_to_the_pointer_and_to_the_keys(window, words):
    choosing_a_shot(window)
    meaning = "How far from the"  # this term decided, so its meaning also stands under the sentence
    assert words().count(meaning) == 1
    window.hover(window.top.widgets.find("term far from opponent").rect.center)
    assert words().count(meaning) == 2
    window.hover((400, 300))
    assert words().count(meaning) == 1
    window.keys("up")
    assert words().count(meaning) == 1
    window.keys("down")
    assert words().count(meaning) == 2


def test_with_tune_open_the_rest_of_the_dock_is_a_page_away(window, words):
    choosing_a_shot(window)
    window.keys("t")
    first_page = words()
    assert "1st" in first_page and "Bounces to come" not in first_page
    window.click("more")
    assert "Bounces to come" in words()


def test_an_earlier_decision_can_be_clicked(window):
    choosing_a_shot(window)
    latest = window.match.seats[1].why
    window.click("earlier 0")
    earlier = window.match.seats[1].why
    assert earlier.tick < latest.tick and earlier.sentence != latest.sentence


def test_a_rerun_shows_the_command_the_term_and_the_value_or_says_once_that_nothing_differs(window, words):
    window.start("pong", "easy", "predictor:hard,caution=0", level=0)
    run_until(window, lambda: window.match.tick >= 900)
    window.keys("tab", "r")
    window.play.pace.seek(0)
    window.click("Rerun from here")
    window.wait(3)
    assert words().count("the same as before") == 1

    window.play.tune.set("caution", 20)
    window.play.rerun()
    run_until(window, lambda: window.match.first_difference)
    contrast = window.play.layout.finding.contrast
    assert contrast.command.before != contrast.command.now
    assert contrast.behind[0].about.endswith("risk of a miss")
    assert all(part in words() for part in ("caution 0 → 20", contrast.command.before, contrast.command.now))


def test_a_banner_takes_its_room_from_the_field_and_leaves_the_dock_alone(window):
    def dock():
        window.app.draw()
        return pygame.image.tobytes(window.app.window.canvas.surface.subsurface(930, 52, 350, 620), "RGB")

    choosing_a_shot(window)
    before, top = dock(), window.play.layout.field.top
    window.play.session.lineup.problem = "A long fault in a file. " * 10
    window.app.notices.say("A long notice. " * 10)
    assert dock() == before and window.play.layout.field.top > top + 50


@pytest.mark.parametrize(
    ("game", "choices", "ticks"),
    [
        ("castle_siege", {"level": 40}, range(200, 1400, 60)),
        ("galactic_conquest", {"fog": False, "round_seconds": 4}, range(2400, 3600, 60)),
    ],
)
def test_no_label_on_the_field_covers_another_or_the_dice(window, monkeypatch, game, choices, ticks):
    window.start(game, "hard", "hard", **choices)
    window.play.session.look_inside(0, xray=True)
    boxes, seen, tag, panel, draw = [], 0, Canvas.tag, Canvas.panel, FieldMarks.draw

    def note_tag(canvas, words, x, y, fill=MUTED, colour=MUTED, size=13):
        box = pygame.FRect(0, 0, canvas.measure(words, size, "bold") * canvas.scale + 14, size + 7)
        boxes.append(box.move_to(center=canvas.at(x, y)).clamp(canvas.surface.get_clip()))
        tag(canvas, words, x, y, fill, colour, size)

    def note_dice(canvas, rect, *look):
        if rect.size == (124, 34) and rect not in boxes:
            boxes.append(rect)
        panel(canvas, rect, *look)

    def draw_marks(*given):
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "tag", note_tag)
            draw(*given)

    monkeypatch.setattr(FieldMarks, "draw", draw_marks)
    monkeypatch.setattr(Canvas, "panel", note_dice)
    for tick in ticks:
        advance(window.play, tick)
        boxes.clear()
        window.app.draw()
        seen += len(boxes)
        assert not [pair for pair in combinations(boxes, 2) if pair[0].colliderect(pair[1])], tick
    assert seen > 3 * len(ticks)


def test_each_step_of_the_influence_map_can_be_seen(window):
    lesson = find_lesson("11")
    play = open_example(window.app, lesson, lesson.data.scene, lambda: None)
    window.app.pop_to(play)
    play.pace.countdown = 0
    window.app.notices.shown.clear()
    heat = next(mark for mark in window.match.seats[0].why.marks if isinstance(mark, Heat))

    def green_at_rims():
        window.app.draw()
        world = play.layout.world
        pixels = {(x, y): world.at(x + 0.42 * heat.size, y - 0.1 * heat.size) for x, y in heat.cells}
        return {cell: world.surface.get_at(tuple(map(round, at))).g for cell, at in pixels.items()}

    shaded = green_at_rims()
    window.click("layer Influence")
    bare = green_at_rims()
    gains = [
        np.median([shaded[cell] - bare[cell] for cell in heat.cells if heat.cells[cell] == value])
        for value in sorted(set(heat.cells.values()))
    ]
    assert gains[-1] - gains[0] > 90 and gains[-1] > gains[-3] > gains[-5] > gains[0]

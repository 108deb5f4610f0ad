"""Draws each lesson's picture from its own scene: python tools/lesson_pictures.py [N ...]

It takes the first decision from the lesson's `picture_tick` on that shows what the caption speaks of.
"""

import os
import sys
from collections.abc import Callable
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from common.course.lessons import Lesson, all_lessons, find_lesson
from common.sim.why import Why
from common.ui.learn.scenes import open_example
from common.ui.navigator import open_app
from common.ui.play.unattended import advance


def layers(why: Why) -> list[str]:
    return [mark.layer for mark in why.marks]


def attacks(why: Why) -> list[str]:
    return [option.label for option in why.options[:4] if option.label.startswith("Attack")]


TELLING: dict[int, Callable[[Why], object]] = {
    1: lambda why: "Error band" in layers(why),
    2: lambda why: (
        len(why.options) > 1 and any(option.terms["gull risk"] < -15 for option in why.options[:4])
    ),
    3: lambda why: why.state == "low energy" and why.options,
    4: lambda why: len(why.options) > 1,
    5: lambda why: why.options[0].label.startswith("far"),
    6: lambda why: len(set(why.facts.get("Spawn queue", "").split(", "))) > 2,
    7: lambda why: len(attacks(why)) > 1,
    8: lambda why: len({label.partition("(")[2] for label in attacks(why)}) > 1,
    9: lambda why: attacks(why),
    10: lambda why: int(why.facts.get("Cells searched", 0)) > 40,
    11: lambda why: why.sentence.startswith("Move"),
    12: lambda why: "Clusters" in layers(why),
    13: lambda why: "Best line" in layers(why) and attacks(why),
    14: lambda why: len(why.options) > 1,
    15: lambda why: any(
        line.kind == "action" and line.succeeded and line.label != "march" for line in why.tree
    ),
    16: lambda why: why.options and why.options[-1].score < 0,
}


def draw(lesson: Lesson) -> None:
    app = open_app((1280, 720))
    play = open_example(app, lesson, lesson.data.scene, show_lesson=lambda: None)
    app.pop_to(play)
    play.pace.countdown = 0
    advance(play, lesson.data.picture_tick)
    match = play.session.shown
    seat = match.seats[play.session.watched]
    while not (seat.why and TELLING[lesson.number](seat.why)):
        if match.outcome:
            sys.exit(f"Lesson {lesson.number}'s scene never shows what its caption says. Try another seed.")
        advance(play, match.tick + 1)
    app.notices.shown.clear()
    app.draw()
    surface = app.window.canvas.surface
    Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).save(
        lesson.picture, quality=72
    )
    print(f"{lesson.picture.name}: tick {match.tick}, {lesson.picture.stat().st_size // 1000} kB")
    app.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(GLASSBOX_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for each in [find_lesson(typed) for typed in sys.argv[1:]] or all_lessons():
            draw(each)

"""The longest frames: one match that is played by a script of real events, and timed by the wall clock.

Each run is a new process, so that it pays for every import and picture that a first match pays for.
"""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from threading import enumerate as threads
from typing import NamedTuple, TypeAlias

import pygame
from msgspec import structs

from common.lab.workload import Scenario
from common.sim.games import find_game
from common.sim.player import HUMAN
from common.ui.app import App
from common.ui.benchmark import prepare
from common.ui.draw.painter import PAINTER
from common.ui.input.keymap import KEYS
from common.ui.navigator import open_app
from common.ui.play.unattended import TICK, advance, unattended_match

NEAR = 4
"""Frames either side."""
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
GAME_KEYS = ("W", "A", "S", "D", "Space", "X", "E")
FRAMES_TO_A_MOVE = 15


class Act(NamedTuple):
    """A key, and the frames that follow it."""

    key: str | None
    frames: int
    plays: bool = False
    """Whether the person goes on steering and clicking."""


Script: TypeAlias = tuple[Act, ...]
EVERY_PANEL = (
    Act(None, 150, plays=True),
    *(Act("Tab", 240, plays=True), Act("T", 45), Act("T", 90, plays=True)),
    *(Act("V", 45), Act("V", 90, plays=True)),
    *(Act("R", 30), Act("Space", 60), Act("Q", 15), Act("E", 15), Act("R", 90, plays=True)),
    *(Act("Tab", 90, plays=True), Act("T", 30), Act("T", 60, plays=True)),
    *(Act("R", 30), Act("Z", 15), Act("R", 60, plays=True)),
    *(Act("P", 30), Act("P", 45, plays=True), Act("H", 30), Act("H", 150, plays=True)),
)
XRAY_OPEN = (Act("Tab", 900, plays=True),)


def longest_frame_ms(game: str, scenario: Scenario, runs: int) -> float:
    timed = _timed_runs(runs, game, scenario, FULL_HD, EVERY_PANEL)
    # Work in the background ends on another frame in each run, so a frame is matched with those near it.
    return max(_least_of_each_frame([_longest_near_each(times) for times in timed]))


def frame_4k_ms(game: str, scenario: Scenario, runs: int) -> float:
    """The 99th percentile."""
    times = sorted(_least_of_each_frame(_timed_runs(runs, game, scenario, FOUR_K, XRAY_OPEN)))
    return times[int(0.99 * (len(times) - 1))]


def _least_of_each_frame(runs: list[list[float]]) -> list[float]:
    """A frame that is slow in one run alone was held up by something else on the machine."""
    return [min(times) for times in zip(*runs, strict=True)]


def _longest_near_each(times: list[float]) -> list[float]:
    return [max(times[max(frame - NEAR, 0) : frame + NEAR + 1]) for frame in range(len(times))]


def _timed_runs(
    runs: int, game: str, scenario: Scenario, size: tuple[int, int], script: Script
) -> list[list[float]]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return [pool.submit(time_frames, game, scenario, size, script).result() for _ in range(runs)]


def time_frames(game: str, scenario: Scenario, size: tuple[int, int], script: Script) -> list[float]:
    """Each from the moment at which it is due, since another thread can make it start late."""
    app, times = open_match(game, scenario, size), []
    due = time.perf_counter()
    for _ in perform(app, script):
        app.frame(TICK)
        now = time.perf_counter()
        times.append(1000 * (now - due))
        # The rest between frames matters only to other threads. Leaving it out otherwise saves minutes.
        others_at_work = PAINTER.is_working or sum(PAINTER.NAME not in one.name for one in threads()) > 1
        due = max(due + TICK, now) if others_at_work else now
        time.sleep(due - now)
    app.close()
    return times


def open_match(game: str, scenario: Scenario, size: tuple[int, int]) -> App:
    """With a person in the first seat, and the level loaded and on screen."""
    app = open_app(size)
    app.start_devices()
    with_a_person = structs.replace(scenario, players=(HUMAN, *scenario.players[1:]))
    screen = unattended_match(app, *prepare(find_game(game), with_a_person))
    app.audio.enter(game)
    advance(screen, scenario.start)
    app.frame(TICK)
    return app


def perform(app: App, script: Script) -> Iterator[Act]:
    """Posts the events of each frame in turn."""
    luck = Random(1)
    for act in script:
        if act.key:
            _post_key(pygame.KEYDOWN, act.key)
            _post_key(pygame.KEYUP, act.key)
        held = None
        for frame in range(1, act.frames + 1):
            if held and (frame % FRAMES_TO_A_MOVE == 0 or frame == act.frames):
                _post_key(pygame.KEYUP, held)
                held = None
            if act.plays and frame % FRAMES_TO_A_MOVE == 0 and frame < act.frames:
                held = luck.choice(GAME_KEYS)
                _post_key(pygame.KEYDOWN, held)
                _click(app, (luck.uniform(200, 800), luck.uniform(180, 460)))
            yield act


def _post_key(kind: int, name: str) -> None:
    position = KEYS[name].position or getattr(pygame, f"KSCAN_{name}")
    pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name.lower()), scancode=position, mod=0))


def _click(app: App, on_the_field: tuple[float, float]) -> None:
    pixel = app.window.canvas.at(*on_the_field)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=pixel, button=1))

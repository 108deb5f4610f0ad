"""From a lesson into a match: its prepared scene, the student's own work, or the replay of a miss."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from common.course.lessons import MINE, Example, Lesson
from common.course.marking import CheckResult
from common.sim.config.players import parse_player
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.ui.play import launch
from common.ui.play.lineup import Lineup
from common.ui.play.play_screen import PlayScreen
from common.ui.play.unattended import advance
from common.ui.screens.question import QuestionDialog

if TYPE_CHECKING:
    from common.ui.app import App

PRACTICE = "it is a lesson"


def open_scene(app: "App", lesson: Lesson, scene: Example, work: Path | None = None) -> PlayScreen:
    """It plays with the shipped values, so that it shows what the lesson says whatever the user has saved."""
    game, specs = find_game(lesson.data.game), [parse_player(typed) for typed in scene.players]
    holds_rules = all(spec.who != MINE for spec in specs)
    specs = [structs.replace(spec, who=str(work)) if spec.who == MINE else spec for spec in specs]
    setup = make_setup(game, scene.seed, len(specs), scene.level, scene.rules, work if holds_rules else None)
    play = launch.start(app, setup, Lineup(game, setup.options, specs, shipped_values=True), PRACTICE)
    play.session.look_inside(scene.watch, xray=True)
    play.marks.hidden = set(scene.hide)
    play.tune.featured, play.tuning = scene.sliders, bool(scene.sliders)
    play.widgets.focus = play.tune.first_key if play.tuning else ""
    if scene.start:
        advance(play, scene.start)
    return play


def watch_miss(app: "App", miss: CheckResult, work: Path) -> None:
    """Opens the replay, frozen at the tick of the miss, with the X-ray on the student's seat."""
    play = launch.watch_replay(app, miss.shelve(), work if work.suffix.lower() == ".py" else None)
    play.session.look_inside(miss.seat, xray=True)
    play.timeline.seek(miss.tick)
    play.widgets.focus = "timeline"
    message = f"Expected {miss.expected}, but {miss.got}."
    play.guide = lambda: app.push(QuestionDialog(app, "What the check saw", message, {"Back": None}))
    app.notices.say(message)

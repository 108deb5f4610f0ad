"""From a lesson into a match: its prepared scene, the student's own work, or the replay of a miss."""

from functools import partial
from pathlib import Path

from msgspec import structs

from common.course.lessons import MINE, ROOT, Example, Lesson
from common.course.marking import CheckResult
from common.files.home import home
from common.files.output import write_new
from common.sim.config.players import parse_player
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.ui.app import App
from common.ui.input.widgets import Action
from common.ui.loading_dialog import LoadingDialog
from common.ui.play import launch
from common.ui.play.play_screen import PlayScreen
from common.ui.play.unattended import advance
from common.ui.session.lineup import Lineup
from common.ui.session.panels import Panels
from common.ui.session.practice import LESSON
from common.ui.session.session import Session


def open_example(app: App, lesson: Lesson, scene: Example, show_lesson: Action) -> PlayScreen:
    return _show_example(app, scene, show_lesson, _example_session(app, lesson, scene))


def open_work(app: App, lesson: Lesson, show_lesson: Action, work: Path) -> None:
    scene = lesson.data.mine
    load = partial(_example_session, app, lesson, scene, work)
    app.push(LoadingDialog(app, work, load, partial(_show_example, app, scene, show_lesson)))


def _example_session(app: App, lesson: Lesson, scene: Example, work: Path | None = None) -> Session:
    """It plays with the shipped values, so that it shows what the lesson says whatever the user has saved."""
    game, specs = find_game(lesson.data.game), [parse_player(typed) for typed in scene.players]
    specs = [
        structs.replace(spec, who=_own_copy(spec.who)) if spec.who.endswith(".py") else spec for spec in specs
    ]
    holds_rules = all(spec.who != MINE for spec in specs)
    specs = [structs.replace(spec, who=str(work)) if spec.who == MINE else spec for spec in specs]
    setup = make_setup(game, scene.seed, len(specs), scene.level, scene.rules, work if holds_rules else None)
    return launch.new_session(app, setup, Lineup(game, setup, specs, shipped_values=True), LESSON)


def _own_copy(brain_file: str) -> str:
    """The Code panel edits a brain's file where it lies, so a scene never plays the installed one."""
    copy = home() / "scenes" / Path(brain_file).name
    write_new(copy, (ROOT / brain_file).read_text(encoding="utf-8"))
    return str(copy)


def _show_example(app: App, scene: Example, show_lesson: Action, session: Session) -> PlayScreen:
    session.look_inside(scene.watch, xray=True)
    session.panels = Panels(
        tuning=bool(scene.sliders),
        featured=scene.sliders,
        hidden_layers=set(scene.hide),
        show_lesson=show_lesson,
    )
    app.go.match(session)
    play = next(screen for screen in app.screens if isinstance(screen, PlayScreen))
    if scene.start:
        advance(play, scene.start)
    return play


def watch_miss(app: App, miss: CheckResult, work: Path) -> None:
    """Opens the replay, frozen at the tick of the miss, with the X-ray on the student's seat."""
    _show_miss(app, miss, _miss_session(app, miss, work))


def watch_miss_once_loaded(app: App, miss: CheckResult, work: Path) -> None:
    app.push(
        LoadingDialog(app, work, partial(_miss_session, app, miss, work), partial(_show_miss, app, miss))
    )


def _miss_session(app: App, miss: CheckResult, work: Path) -> Session:
    return launch.replay_session(app, miss.shelve(), work if work.suffix.lower() == ".py" else None)


def _show_miss(app: App, miss: CheckResult, session: Session) -> None:
    message = f"Expected {miss.expected}, but {miss.got}."
    session.look_inside(miss.seat, xray=True)
    session.seek(miss.tick)
    session.starts_frozen = True
    session.panels.show_lesson = partial(app.go.ask, "What the check saw", message, {"Back": None})
    app.go.match(session)
    app.notices.say(message)

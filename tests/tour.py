"""The way to every screen, from the menu. The tests check each stop, and tools/soak.py starts from them."""

from functools import partial
from importlib.resources import files

from common.course.challenges.shelf import SHIPPED
from common.course.lessons import all_lessons
from common.course.own_brains import new_brain_named
from common.files.home import home
from common.files.output import write_new
from common.sim.games import GAME_NAMES, find_game
from common.ui.play.unattended import advance
from tests.conformance.suite import first_case


def go_to(window, stop):
    window.app.pop_to(window.app.screens[0])
    window.frames()
    stop(window)
    window.wait(0.5)


def follow(*steps):
    """A step is a control to click, keys to press (in a list), or a function of the window."""

    def walk(window):
        for step in steps:
            if isinstance(step, str):
                window.click(step)
            elif isinstance(step, list):
                window.keys(*step)
            else:
                step(window)
            window.frames()

    return walk


def win_every_level(window):
    def clear(progress):
        for name in GAME_NAMES:
            progress.of(name).cleared = list(range(1, len(find_game(name).levels) + 1))

    window.app.progress.update(clear)


def _play(name, window):
    case = first_case(name)
    window.start(name, "human", *case.players[1:], level=case.level, **case.rules)


def _watch(name, window):
    case = first_case(name)
    window.start(name, *case.players, level=case.level, **case.rules)
    advance(window.play, 600)


def _finish(window):
    advance(window.play, 10**6)
    window.until(lambda: window.screen == "ResultDialog")


def _trace(window):
    window.play.code.desk.settle()


def _wait(window):
    window.wait(5)


def _lose(window):
    """By touching nothing."""
    while not window.match.outcome:
        window.match.step()
    window.until(lambda: window.screen == "ResultDialog" and window.top.post_mortem.done)


def _await_difference(window):
    window.until(lambda: window.play.session.waiting)


def _play_a_faulty_brain(window):
    path = home() / "brains" / "pong" / "faulty.py"
    write_new(path, "def decide(view):\n    return view.bal")
    follow("My brains", "game pong", "Watch it play faulty.py")(window)
    window.until(lambda: window.screen == "PlayScreen")
    window.keys("v")
    window.until(lambda: window.screen == "FaultDialog")


def _await_report(window):
    window.until(lambda: window.top.report)


def _write_a_brain(window):
    if not list(home().rglob("mine.py")):
        new_brain_named(window.top.game, 0, "mine")
    window.top.uncovered()


def _drop_an_assignment(window):
    path = home() / "lessons" / "week3.toml"
    write_new(path, (files("assets") / "templates" / "assignment.toml").read_text("utf-8"))
    window.app.go.dropped(path)


def _game_stops(name):
    play, watch = partial(_play, name), partial(_watch, name)
    return {
        f"{name} set-up": follow(f"{name} setup"),
        f"{name} map": follow(f"{name} map"),
        f"{name} match": play,
        f"{name} help": follow(play, ["h"]),
        f"{name} pause": follow(play, ["p"]),
        f"{name} x-ray": follow(watch, ["k", "tab"]),
        f"{name} tune": follow(watch, ["k", "tab", "t"]),
        f"{name} timeline": follow(watch, ["r", "tab", "t"]),
        f"{name} code": follow(watch, ["v"], _trace),
        f"{name} result": follow(watch, _finish),
    }


def _challenge(number, window):
    window.click("Challenges")
    window.click(f"challenge {number}")


def lesson(number):
    return follow("Learn", f"lesson {number}")


MENUS = {
    "menu": follow(),
    "settings": follow("Settings"),
    "rebinding": follow("Settings", "Keys and buttons"),
    "question": follow("Settings", "Keys and buttons", "Reset all"),
    "records": follow("Records"),
    "challenge records": follow("Records", "game challenges"),
    "replays": follow(partial(_watch, "pong"), lambda window: window.app.go.leave_match(), "Replays"),
    "brains": follow("My brains", "game pong", _write_a_brain),
    "editor": follow("My brains", "game pong", _write_a_brain, "Edit mine.py", ["esc"]),
    "cup": follow("turtle_race map", "Shell Cup"),
    "armoury": follow("castle_siege map", "upgrades"),
}
COURSE = {
    "lessons": follow("Learn"),
    "lesson": lesson(2),
    "quiz": follow(lesson(2), "part Quiz"),
    "lesson picture": follow(lesson(2), "picture"),
    "lesson scene": follow(lesson(2), "Open the scene"),
    "lesson editor": follow(lesson(2), "Edit my file", ["esc"]),
    "reference": follow(lesson(2), "Edit my file", ["f2"]),
    "report": follow(lesson(1), "Check my work", _await_report),
    "assignment": _drop_an_assignment,
    "assignments": follow(_drop_an_assignment, ["esc"], "Learn", "Assignments"),
}
CHALLENGES = {
    "challenges": follow("Challenges"),
    "briefing": partial(_challenge, 1),
    "challenge": follow(partial(_challenge, 1), "go on"),
}
IN_DEPTH = {
    "search in the code": follow(partial(_watch, "galactic_conquest"), ["v"], _trace, ["g", "right"]),
    "rerun": follow(partial(_play, "pong"), _wait, ["r", "tab", "3"], "Rerun from here", _await_difference),
    "loss": follow(partial(_play, "turtle_race"), _lose),
    "mishap": follow(partial(_play, "turtle_race"), _lose, "Show me"),
    "fault": _play_a_faulty_brain,
}
GAMES = {name: _game_stops(name) for name in GAME_NAMES}
STOPS = MENUS | COURSE | CHALLENGES | IN_DEPTH
STOPS |= {name: stop for game in GAMES.values() for name, stop in game.items()}

EVERY_LESSON = [lesson(each.number) for each in all_lessons()]
EVERY_CHALLENGE = [partial(_challenge, number) for number, _ in enumerate(SHIPPED.glob("*.toml"), 1)]

"""What users stored with format 1 opens whole."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec import to_builtins

from common.files.saves import open_progress
from common.sim.game import PLAIN
from common.sim.games import GAME_NAMES, find_game
from common.sim.replays.playback import Playback
from common.sim.replays.replay_file import load_replay
from tests.common.ui.test_every_player import words_on_screen

STORED = Path(__file__).parent / "format_1"
REPLAYS = json.loads((STORED / "replays.json").read_text("utf-8"))
BRAINS = sorted(path.name for path in (STORED / "brains").glob("*.py"))
SHORT_MATCH = {
    "pong": ["--rule", "points=1"],
    "turtle_race": ["--rule", "length=0.4"],
    "castle_siege": ["--rule", "waves.few=1"],
    "galactic_conquest": ["--rule", "rounds=5", "--rule", "round_seconds=4", "--rule", "size=small"],
}


@pytest.fixture
def old_home(home):
    shutil.copytree(STORED / "home", home)
    return home


@pytest.fixture
def old_window(old_home, request):
    return request.getfixturevalue("window")


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_shows_the_figures_and_result_that_it_had(name):
    then = REPLAYS[name]
    playback = Playback(load_replay(STORED / name))
    for tick, figures in ((then["ticks"] // 2, then["half_way"]), (then["ticks"], then["at_the_end"])):
        playback.seek(tick)
        for seat, old in enumerate(figures):
            assert old.items() <= playback.rules.stats(playback.state, seat).items()
    assert playback.at_end
    outcome = json.loads(json.dumps(to_builtins(playback.outcome)))
    assert (then["outcome"] or {}).items() <= (outcome or {}).items()


@pytest.mark.parametrize(("game", "table", "name", "value"), [
    ("pong", "follower", "spring", 0.04),
    ("turtle_race", "racer", "sight", 170),
    ("castle_siege", "warlord", "reaction", 20),
    ("galactic_conquest", "strategist", "reaction", 20),
])  # fmt: skip
def test_saved_values_are_in_force(old_home, glassbox, game, table, name, value):
    assert json.loads(glassbox("params", game, "--json")[1])[table]["medium"][name] == value


@pytest.mark.parametrize("game", ["pong", "galactic_conquest"])
def test_the_records_of_a_plain_match_stay_with_the_plain_match(old_home, game):
    store = open_progress(pytest.fail)
    for _ in range(2):  # as it is read, and again once it has been saved
        mine = store.value.of(game)
        assert (list(mine.records), mine.cleared, mine.choices.level) == ([PLAIN], [], PLAIN)
        assert mine.records[PLAIN]["easy"].wins == 1
        store.update(lambda progress: None)
        store = open_progress(pytest.fail)
    assert json.loads((old_home / "progress.json").read_text("utf-8"))["format"] == 2
    assert store.value.of("turtle_race").cleared == [1, 2]


@pytest.mark.parametrize("name", REPLAYS)
@pytest.mark.parametrize("summary_only", [False, True])
def test_a_replay_of_a_plain_match_is_not_taken_for_the_first_level(name, summary_only):
    replay = load_replay(STORED / name, summary_only)
    assert (replay.setup.level == PLAIN) == (replay.game in ("pong", "galactic_conquest"))


def test_settings_records_and_lessons_are_kept(old_window):
    settings, progress = old_window.app.settings.value, old_window.app.progress.value
    assert (settings.music_volume, settings.effects_volume, settings.calm) == (0.25, 0.6, True)
    assert progress.lessons_done == [1, 2, 5]
    assert [sum(record.wins for record in progress.of(game).all_records()) for game in GAME_NAMES[:4]] == [
        2,
        6,
        2,
        2,
    ]
    assert old_window.notices() == ""


@pytest.mark.parametrize(
    ("game", "tick", "practice"),
    [("castle_siege", 4501, ""), ("galactic_conquest", 4001, "not the default brain")],
)
def test_a_match_that_was_left_goes_on(old_window, game, tick, practice):
    old_window.click(f"{game} play")
    assert tick <= old_window.match.tick <= tick + 1
    old_window.keys("k")
    old_window.wait(2)
    assert old_window.match.tick > tick + 1
    assert old_window.match.replay.practice == practice


@pytest.mark.parametrize(("name", "is_different"), [("Turtle track 1", True), ("Pong on Hard", False)])
def test_the_xray_says_why_an_old_replay_has_other_reasons(old_window, home, monkeypatch, name, is_different):
    old_window.app.go.watch(home / "replays" / f"{name}.replay")
    old_window.keys("tab")
    old_window.wait(5)
    words = " ".join(words_on_screen(old_window, monkeypatch))
    assert ("The game has changed since this was recorded" in words) == is_different


def test_bought_upgrades_are_in_the_next_level(old_window):
    old_window.start("castle_siege", "human", "medium", level=3)
    upgrades = old_window.match.setup.options.upgrades
    assert (upgrades.fletching, upgrades.siegecraft, upgrades.masonry, upgrades.treasury) == (2, 1, 1, 1)


@pytest.mark.parametrize("file", sorted((STORED / "home" / "lessons").iterdir()), ids=lambda path: path.name)
def test_a_solved_lesson_still_passes(glassbox, file):
    code, out, _ = glassbox("check", file.stem.removeprefix("lesson"), file)
    assert code == 0, out


@pytest.mark.parametrize("name", BRAINS)
def test_a_brain_still_plays(glassbox, name):
    game = find_game(next(game for game in GAME_NAMES if game in name))
    players = [STORED / "brains" / name, "easy"]
    if "attacker" in name or "warlord" in name:
        players.reverse()
    code, out, err = glassbox("arena", game.name, *players, "-n", 1, "--json", *SHORT_MATCH[game.name])
    assert code == 0, err
    assert json.loads(out)["errors"] == [None, None]


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_is_drawn(glassbox, tmp_path, name):
    pictures = [tmp_path / "early.png", tmp_path / "late.png"]
    for picture, tick in zip(pictures, (200, REPLAYS[name]["ticks"] - 200), strict=True):
        assert glassbox("shot", STORED / name, "--tick", tick, "--xray", "--out", picture) == (0, "", "")
    assert pictures[0].read_bytes() != pictures[1].read_bytes()


def test_a_brain_that_has_not_changed_is_not_said_to_decide_otherwise():
    playback = Playback(load_replay(STORED / "home" / "replays" / "Pong on Hard.replay"), explained=[1])
    while not playback.at_end:
        playback.step()
    assert (playback.decides_otherwise, playback.first_mismatch) == (set(), None)

"""Valid JSON that no play could have written leaves the window usable, and the rest of the progress whole."""

import json

import pytest

from common.files.saves import open_progress, open_settings
from common.sim.games import GAME_NAMES
from tests.window import Driver

HUGE = 10**400
RECORD = {"played": HUGE, "wins": -HUGE, "stars": 10**9, "best_score": 1e308}
ODD = {
    "numbers": {
        "records": {"1": {"hard": RECORD, "\0": RECORD}, "-4": {}, "999": {"easy": RECORD}},
        "cleared": [1, -1, HUGE],
        "finished": -HUGE,
        "extras": {"damage": HUGE, "\ud800": -1},
    },
    "high level": {"choices": {"level": HUGE}, "cleared": [1], "left": "a\0b"},
    "low level": {"choices": {"level": -3}, "left": "x" * 5000},
    "unknown brain": {"choices": {"players": ["human", "nobody"]}, "left": "\ud800"},
    "odd players": {"choices": {"players": ["\0\ud800.py", "human"]}, "left": ".."},
    "bad override": {"choices": {"players": ["casual", "hard,x=1"]}, "left": "/"},
    "many players": {"choices": {"players": ["human"] * 9}},
    "rules": {"choices": {"rules": {"\0\ud800": HUGE, "points": "\ud800"}}},
}


@pytest.mark.parametrize("odd", ODD)
def test_the_menu_the_set_up_and_play_all_open(home, odd):
    home.mkdir()
    games = dict.fromkeys([*GAME_NAMES, "chess"], ODD[odd])
    progress = {"games": games, "last_game": "\0\ud800", "lessons_done": [3, HUGE]}
    (home / "progress.json").write_text(json.dumps(progress))
    window = Driver()
    menu = window.top
    for game in GAME_NAMES:
        for clicks in ([f"{game} play"], [f"{game} setup", "Start"]):
            for key in clicks:
                window.click(key)
            window.frames(2)
            while window.top is not menu:
                window.app.pop()
            window.frames()
    window.app.close()
    assert 3 in open_progress(pytest.fail).value.lessons_done
    assert not (home / "progress.damaged.json").exists()


def test_settings_typed_by_hand_are_read_or_their_fault_is_named(home):
    home.mkdir(exist_ok=True)
    told = []
    (home / "settings.json").write_text('{"format": 1.0, "music_volume": "0.25"}')
    assert (open_settings(told.append).value.music_volume, told) == (0.25, [])
    (home / "settings.json").write_text('{"music_volume": null}')
    open_settings(told.append)
    assert "music_volume" in told[0]

"""Only the player `saved` has the user's saved values in the lab."""

import json

import pytest

from common import api

SHORT = ("-n", 2, "-j", 1, "--rule", "points=1", "--json")


@pytest.fixture
def saved(home):
    (home / "params").mkdir(parents=True)
    return home / "params" / "pong.toml"


def test_hard_stays_hard_and_the_unused_file_is_mentioned_once(glassbox, saved):
    def arena(*players):
        _, out, err = glassbox("arena", "pong", *players, *SHORT)
        return json.loads(out)["digest"], err

    shipped, _ = arena("hard", "medium")
    saved.write_text("[follower.hard]\nspring = 0.005")
    digest, hint = arena("hard", "medium")
    assert (digest, hint.count("\n"), "saved:hard" in hint) == (shipped, 1, True)
    assert arena("saved:hard", "medium") == (arena("hard,spring=0.005", "medium")[0], "")
    assert arena("easy", "medium")[1] == ""
    saved.write_text("half a thought")
    assert arena("hard", "medium") == (shipped, "")
    assert "pong.toml, line 1" in glassbox("arena", "pong", "saved", "hard", *SHORT)[2]


def test_saved_takes_overrides_and_plays_in_a_picture(glassbox, saved, tmp_path):
    saved.write_text("[follower]\nspring = 0.005")
    mine, usual = api.play("pong", "Saved,error=7", "medium", rules={"points": 1}).players
    assert mine.params == usual.params | {"spring": 0.005, "error": 7} != usual.params | {"error": 7}
    assert (
        glassbox("shot", "pong", "saved:hard", "saved", "--tick", 5, "--tune", "--out", tmp_path / "a.png")[0]
        == 0
    )

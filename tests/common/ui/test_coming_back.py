"""The menu's cards, the records page and the list of replays."""

import pytest

from common.files.saves import ChallengeRecord, GameProgress, Record
from common.sim.cards import card_of
from common.sim.games import GAME_NAMES, find_game
from common.ui.scene import look_of
from tests.common.ui.test_every_player import words_on_screen
from turtle_race.ui.modes.cabinet import open_cabinet

ALL_TEN = list(range(1, 11))


def ten_wins(difficulty, stars):
    records = {level: {difficulty: Record(played=1, wins=1, stars=stars)} for level in ALL_TEN}
    return GameProgress(cleared=ALL_TEN, records=records)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_card_counts_the_levels_as_its_game_does(name):
    card, game = card_of(name), find_game(name)
    assert (card.levels, card.level_word) == (len(game.levels), look_of(game).level_word.lower())


@pytest.mark.parametrize(
    ("progress", "won", "next_goal"),
    [
        (GameProgress(), "10 rivals await", "Next: rival 1"),
        (GameProgress(records={0: {"hard": Record(3, 1)}}), "Played 3, won 1 · beat Hard", "Next: rival 1"),
        (GameProgress(cleared=[1, 2, 99]), "2 of 10 rivals", "Next: rival 3"),
        (ten_wins("easy", stars=2), "10 of 10 rivals · 20 ★", "Next: 3 ★ on rival 1"),
        (ten_wins("easy", stars=0), "10 of 10 rivals", "Next: rival 1 on Hard"),
        (ten_wins("hard", stars=3), "10 of 10 rivals · 30 ★", "All won, on Hard too"),
    ],
)
def test_the_menu_says_what_is_won_and_what_is_next(window, monkeypatch, progress, won, next_goal):
    window.app.progress.update(lambda all_games: all_games.games.update(pong=progress))
    assert {won, next_goal} <= set(words_on_screen(window, monkeypatch))


def test_records_show_cups_and_challenges_and_open_them(window, monkeypatch):
    open_cabinet(window.app).update(lambda mine: mine.trophies.update({"Shell Cup": {"hard": 2}}))
    window.app.progress.update(lambda mine: mine.challenges.update({"wake-up": ChallengeRecord(2)}))
    window.click("Records")
    assert "Silver trophy" in words_on_screen(window, monkeypatch)
    window.click("play Shell Cup")
    assert window.screen == "CupScreen"
    window.keys("esc")
    window.click("game challenges")
    assert {"1 of 24 challenges · 2 ★", "Next: challenge 2"} <= set(words_on_screen(window, monkeypatch))
    window.click("play 2")
    assert window.play.cover.number == 2


def test_records_show_each_difficulty_and_start_only_open_levels(window, monkeypatch):
    mine = GameProgress(cleared=[1], records={1: {"hard": Record(played=3, wins=2, best_score=7)}})
    window.app.progress.update(lambda progress: progress.games.update(pong=mine))
    window.click("Records")
    window.click("game pong")
    assert "Won 2 of 3 · best 7 points" in words_on_screen(window, monkeypatch)
    assert window.top.widgets.find("play 3") is None
    window.click("play 2")
    assert (window.match.game.name, window.match.setup.level) == ("pong", 2)


def test_replays_have_a_score_and_can_be_filtered(window, home):
    window.start("turtle_race")
    window.wait(1)
    window.start("pong", "human", "hard", points=1)
    window.hold("up", 1)
    window.until(lambda: window.match.outcome)
    score = "{:g} – {:g}".format(*window.match.outcome.scores)
    window.app.pop_to(window.app.screens[0])
    (home / "replays" / "torn.replay").write_bytes(b"torn")
    window.frames()
    window.click("Replays")
    window.frames(4)
    torn, pong, race = window.top.shown
    assert (torn.details, pong.score, race.result) == (
        "This file is not a Glassbox replay.",
        score,
        "Unfinished",
    )
    window.click("game +1")
    assert [preview.game for preview in window.top.shown] == ["turtle_race"]
    window.click("kind My wins")
    assert window.top.shown == []


def test_a_replay_tells_of_a_change_of_difficulty(window):
    window.start("pong", "human", "medium")
    window.wait(3)
    window.keys("1")
    window.wait(1)
    window.app.pop_to(window.app.screens[0])
    window.frames()
    window.click("Replays")
    window.frames(2)
    assert window.top.shown[0].details.endswith("You v Medium, later Easy")

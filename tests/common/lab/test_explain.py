from pathlib import Path

import pytest

from common import api
from pong.ai import follower
from tests.support import advance, new_match


@pytest.mark.parametrize("who", ["predictor:hard", "novice"])
def test_explain_gives_each_decision_as_it_was_made(who):
    match, made = new_match("pong", who, "easy", record=True), []
    seat = match.seats[0]
    seat.watched = True
    for _ in range(600):
        match.step()
        if seat.last_decision == match.tick - 1:
            made.append(seat.why)
    decisions = api.explain(match.replay, 0)
    assert [decision.why for decision in decisions] == made
    sent = [entry.tick for entry in match.replay.log if entry.seat == 0]
    assert [decision.lands for decision in decisions for _ in decision.commands] == sent


def test_a_users_brain_runs_only_once_it_is_named(tmp_path):
    mine, source = tmp_path / "mine.py", Path(follower.__file__).read_text(encoding="utf-8")
    mine.write_text(source, encoding="utf-8")
    replay = api.play("pong", mine, "hard", rules={"points": 1})
    with pytest.raises(api.InputError, match=r"mine\.py.*brain="):
        api.explain(replay, 0)
    assert all(decision.why.sentence for decision in api.explain(replay, 0, brain=mine))
    assert len(api.mishaps(replay)) == 1

    mine.write_text(source.replace("y=HEIGHT / 2", "y=HEIGHT / 3"), encoding="utf-8")
    edited = api.explain(replay, 0, brain=mine)
    assert all((decision.why is None) == (decision.commands[0].y == 280) for decision in edited)


def test_a_seat_that_is_not_there_is_refused():
    match = new_match("pong", "easy", "easy", record=True)
    advance(match, 10)
    with pytest.raises(api.InputError, match="seats 0 to 1"):
        api.explain(match.replay, 2)


def test_a_function_is_explained_with_what_it_printed():
    def decide(view, why):
        print("score", view.score)
        why.say("I stay put.")

    why = api.explain(api.play("pong", decide, "hard", rules={"points": 1}), 0, brain=decide)[0].why
    assert (why.sentence, why.printed.strip()) == ("I stay put.", "score 0")

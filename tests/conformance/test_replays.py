"""What every game promises about replays, seeking and branches."""

from common.sim.dice import Dice
from common.sim.replays.playback import Playback, verify
from common.sim.replays.replay_file import load_replay, save_replay
from common.sim.replays.rerun import Rerun
from tests.conformance.suite import every_case
from tests.support import advance, player

TICKS = 1500


def stored(match, folder):
    save_replay(folder / "match.replay", match.replay)
    return load_replay(folder / "match.replay")


@every_case
def test_a_replay_with_mid_match_changes_verifies(case, tmp_path):
    match = case.match(record=True)
    for seat, typed in [(1, "easy"), (0, "expert"), (1, "hard,reaction=9"), (0, "medium")]:
        advance(match, 170)
        match.change(seat, player(match, seat, typed))
    match.play()
    replay = stored(match, tmp_path)
    assert len(replay.changes) >= 3
    assert (replay.outcome, replay.ticks) == (match.outcome, match.tick)
    assert verify(replay) is None


@every_case
def test_seeking_equals_playing_and_explains_the_same_decisions(case, tmp_path):
    match, seen = case.match(record=True), {}
    match.seats[1].watched = True
    for stride in [1, 118, 1, 1, 333, 246, 500]:
        advance(match, stride)
        match.seats[1].finish_thought()
        seen[match.tick] = match.digest(), match.seats[1].why
    playback = Playback(stored(match, tmp_path), explained=[1])
    for tick in reversed(seen):
        playback.seek(tick)
        assert (playback.digest(), playback.seats[1].why) == seen[tick]
    assert not playback.decides_otherwise


@every_case
def test_a_branch_with_unchanged_parameters_equals_the_original(case, tmp_path):
    match = case.match(record=True)
    advance(match, TICKS)
    replay = stored(match, tmp_path)
    for tick in (0, 240, min(617, match.tick - 1)):
        branch = Rerun(replay, tick)
        advance(branch, match.tick - tick)
        assert branch.digest() == match.digest()
        assert branch.first_difference is None
        assert branch.replay.log == replay.log


@every_case
def test_a_branch_repeats_a_persons_input(case, tmp_path):
    match, dice = case.match(record=True, players=("human", *case.players[1:])), Dice.stream(3)
    while match.outcome is None and match.tick < TICKS:
        for command in match.seats[0].role.stand_in.blunder(match.rules.view(match.state, 0), dice):
            match.send(0, command)
        advance(match, 25)
    branch = Rerun(stored(match, tmp_path), 130)
    advance(branch, match.tick - 130)
    assert branch.digest() == match.digest()
    assert verify(branch.replay) is None

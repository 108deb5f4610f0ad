import json
import os
import random
import struct
import sys
import zlib

import pytest
from msgspec import structs

import pong.rules
from common.errors import InputError
from common.sim.player import Player
from common.sim.replays import replay_file, replay_shelf
from common.sim.replays.playback import Playback, verify
from common.sim.replays.replay_file import HEADER, MAGIC, ReplayWriter, load_replay, save_replay
from common.sim.replays.rerun import Rerun
from pong.ai.follower import Follower
from pong.state import Aim
from tests.support import advance, new_match, player


@pytest.fixture
def match():
    match = new_match("pong", "casual", "easy", rules={"points": 2}, record=True)
    advance(match, 412)
    match.change(1, player(match, 1, "hard,sight=500"))
    match.play()
    return match


@pytest.fixture
def path(match, tmp_path):
    save_replay(tmp_path / "a.replay", match.replay)
    return tmp_path / "a.replay"


def watch(replay, explained=()):
    playback = Playback(replay, explained=explained)
    while not playback.at_end:
        playback.step()
    return playback


def test_the_command_describes_and_verifies_a_replay(glassbox, match, path):
    described = json.loads(glassbox("replay", path, "--json")[1])
    assert (described["game"], described["seed"], described["ticks"]) == ("pong", 1, match.tick)
    assert (described["players"], described["winner"]) == (["casual", "follower:easy"], match.outcome.winner)
    [change] = described["changes"]
    assert (change["tick"], change["seat"], change["difficulty"], change["params"]["sight"]) == (
        412,
        1,
        "hard",
        500,
    )
    assert glassbox("replay", path, "--verify")[0] == 0


def test_it_plays_whole_after_a_rule_has_changed_and_verify_names_the_tick(
    glassbox, match, path, monkeypatch
):
    monkeypatch.setattr(pong.rules, "EDGE_SLOPE", 0.2)
    playback = watch(load_replay(path))
    assert (playback.outcome, playback.digest()) == (match.outcome, match.digest())
    assert glassbox("replay", path, "--verify")[:2] == (1, f"Mismatch at tick {playback.first_mismatch}.\n")


def test_it_plays_whole_after_a_brain_has_changed_and_the_xray_says_so(match, path, monkeypatch):
    monkeypatch.setattr(Follower, "decide", lambda self, view, why: [Aim(1.0)])
    playback = watch(load_replay(path), explained=[1])
    assert (playback.digest(), playback.first_mismatch, playback.decides_otherwise) == (
        match.digest(),
        None,
        {1},
    )


def test_it_plays_whole_after_the_parameters_have_changed(match, path, home):
    (home / "params").mkdir(parents=True)
    (home / "params" / "pong.toml").write_text("[follower.easy]\nspring = 1")
    playback = watch(load_replay(path), explained=[1])
    assert (playback.digest(), playback.decides_otherwise) == (match.digest(), set())


def test_a_changed_value_shows_as_the_first_different_decision(match):
    branch = Rerun(match.replay, 500)
    branch.change(1, player(match, 1, "hard,sight=500,error=150"))
    branch.play()
    tick, seat = branch.first_difference
    assert seat == 1
    assert branch.replay.until(tick).log[-1] == match.replay.until(tick).log[-1]
    assert verify(branch.replay) is None


def test_a_crash_while_appending_leaves_the_match_so_far(tmp_path):
    match = new_match("pong", "hard", "hard", record=True)
    writer = ReplayWriter(tmp_path / "a.replay", match.replay)
    for _ in range(3):
        advance(match, 130)
        writer.flush()
    with writer.path.open("ab") as file:
        file.write(b"half a chunk")
    replay = load_replay(writer.path)
    assert (replay.ticks, replay.outcome, watch(replay).digest()) == (390, None, match.digest())


def header(content, **changes):
    fields = dict(
        zip(("magic", "format", "size", "ticks", "winner"), HEADER.unpack_from(content), strict=True)
    )
    return HEADER.pack(*(fields | changes).values()) + content[HEADER.size :]


def bomb():
    packed = zlib.compress(bytes(replay_file.MAX_UNPACKED_BYTES + 1), 1)
    return (
        HEADER.pack(MAGIC, 1, HEADER.size + 4 + len(packed), 0, 0) + struct.pack("<I", len(packed)) + packed
    )


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: b"", "not a Glassbox replay"),
        (lambda content: b"\x80\x04cos\nsystem\n.", "not a Glassbox replay"),
        (lambda content: content[:20], "cut short"),
        (lambda content: content[:-1], "cut short"),
        (lambda content: header(content, format=replay_file.FORMAT + 1), "newer Glassbox Arcade"),
        (lambda content: header(content, size=10**9), "larger than the limit"),
        (lambda content: content[:900] + bytes(8) + content[908:], "damaged"),
        (lambda content: bomb(), "unpacks to more than the limit"),
    ],
)
def test_a_bad_file_gets_a_clear_message(glassbox, path, spoil, message):
    path.write_bytes(spoil(path.read_bytes()))
    code, out, err = glassbox("replay", path, "--json")
    assert (code, out) == (2, "")
    assert message in err


def test_nothing_that_a_replay_names_is_imported_or_run(window, match, tmp_path, monkeypatch):
    from common.ui.play.launch import replay_session

    trap = tmp_path / "trap.py"
    trap.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.syspath_prepend(tmp_path)
    save_replay(tmp_path / "game.replay", structs.replace(match.replay, game="trap"))
    with pytest.raises(InputError, match="unknown game"):
        load_replay(tmp_path / "game.replay")

    own = Player(str(trap), "hard", match.seats[1].player.params)
    played = type(match)(
        match.game, match.setup, [match.replay.players[0], own], {str(trap): Follower}, record=True
    )
    advance(played, 400)
    save_replay(tmp_path / "brain.replay", played.replay)
    window.app.go.match(replay_session(window.app, tmp_path / "brain.replay"))
    window.keys("tab", "t", "3", "n")
    assert "--brain" in window.notices()
    window.click("Rerun from here")
    window.wait(1)
    assert window.match.tick > 60
    assert "trap" not in sys.modules
    assert not (tmp_path / "ran").exists()


def test_fuzzed_content_is_played_or_clearly_refused(match, path):
    """The damage is done inside the compression, so that no checksum catches it."""
    rng, short = random.Random(1), match.replay.until(250)
    save_replay(path, short)
    chunks = list(replay_file._unpack(path.read_bytes()[HEADER.size :]))
    refused = 0
    for _ in range(150):
        spoilt = [bytearray(chunk) for chunk in chunks]
        victim = rng.choice(spoilt)
        victim[rng.randrange(len(victim))] = rng.randrange(256)
        body = b"".join(struct.pack("<I", len(packed)) + packed for packed in map(zlib.compress, spoilt))
        path.write_bytes(HEADER.pack(MAGIC, replay_file.FORMAT, HEADER.size + len(body), 250, -2) + body)
        try:
            watch(load_replay(path), explained=[0, 1])
        except InputError:
            refused += 1
    assert 0 < refused < 150


def test_only_the_newest_fifty_unnamed_replays_are_held(match):
    paths = [replay_shelf.new_path("pong") for _ in range(54)]
    for age, path in enumerate(reversed(paths)):
        save_replay(path, match.replay.until(1))
        os.utime(path, (1e9 - age, 1e9 - age))
    named, kept = replay_shelf.keep(paths[0], "My best"), replay_shelf.keep(paths[1])
    assert replay_shelf.keep(paths[2], "My best").name == "My best-2.replay"
    replay_shelf.prune()
    assert set(replay_shelf.newest_first()) == {named, kept, named.with_stem("My best-2"), *paths[4:]}


@pytest.mark.parametrize("name", ["../up", "a/b", "con", "nul\0", "x" * 61])
def test_a_name_cannot_leave_the_folder(path, name):
    with pytest.raises(InputError, match="A name has"):
        replay_shelf.keep(path, name)
    assert path.exists()


@pytest.mark.parametrize("bit", range(8 * len(MAGIC), 8 * HEADER.size))
def test_any_changed_bit_in_the_header_is_refused(glassbox, path, bit):
    content = bytearray(path.read_bytes())
    content[bit // 8] ^= 1 << bit % 8
    path.write_bytes(content)
    assert glassbox("replay", path, "--verify")[0] == 2


def test_the_list_of_replays_survives_any_changed_bit_in_a_header(window, path, home):
    (home / "replays").mkdir(parents=True)
    for bit in range(8 * len(MAGIC), 8 * HEADER.size):
        content = bytearray(path.read_bytes())
        content[bit // 8] ^= 1 << bit % 8
        (home / "replays" / f"{bit}.replay").write_bytes(content)
    window.click("Replays")
    for _ in range(15):
        window.click("page +1")
    assert window.screen == "ReplaysScreen"


@pytest.mark.parametrize("faulty", ["pong.rules._collide", "pong.ui.scene.PongScene.draw"])
def test_a_programming_error_is_not_blamed_on_the_replay(glassbox, path, tmp_path, monkeypatch, faulty):
    monkeypatch.setattr(faulty, lambda *arguments: [][0])
    with pytest.raises(IndexError):
        glassbox("shot", path, "--tick", 500, "--out", tmp_path / "a.png")

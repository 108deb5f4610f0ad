"""A match carries its level, so editing the campaign changes no replay."""

from pathlib import Path

import pygame
import pytest
from msgspec import structs

from castle_siege import levels
from castle_siege.ai.maps import firepower, lane
from castle_siege.ui.scene import SiegeScene
from common.sim.replays.playback import Playback
from common.sim.replays.replay_file import load_replay, save_replay
from tests.castle_siege.field_kit import Field
from tests.castle_siege.ui.siege import Siege
from tests.support import advance, new_match

STORED = Path(__file__).parents[1] / "released" / "format_1" / "home" / "replays"
LEFT_HALF_WAY = STORED / "auto-20270102-152929-d7f72b3d-castle_siege.replay"


@pytest.fixture
def edit_campaign(monkeypatch):
    def edit():
        marsh = {"marsh": [(16, 6, 20, 9)]}
        changes = {"name": "Bog", "season": "winter", "twist": "night", "gold": 1, "income": 1}
        edited = [structs.replace(level, ground=marsh, entries=(0,), **changes) for level in levels.LEVELS]
        monkeypatch.setattr(levels, "LEVELS", edited)
        levels.battlefield_of.cache_clear()

    yield edit
    levels.battlefield_of.cache_clear()


@pytest.mark.parametrize("age", ["format 1", "new"])
def test_a_replay_verifies_and_draws_the_same_after_the_campaign_is_edited(
    glassbox, window, tmp_path, edit_campaign, age
):
    file = LEFT_HALF_WAY
    if age == "new":
        match = new_match("castle_siege", "hard", "hard", level=18, record=True)
        advance(match, 1500)
        file = tmp_path / "new.replay"
        save_replay(file, match.replay)

    stage, canvas = Siege(window).scene.stage, window.app.window.canvas

    def picture():
        playback = Playback(load_replay(file))
        playback.seek(1400)
        scene = SiegeScene(stage, playback.state)
        canvas.surface.fill("black")
        scene.draw(canvas, pygame.FRect(0, 52, 1280, 600), playback.state, 1.0)
        scene.draw_hud(canvas, pygame.FRect(186, 0, 748, 52), playback.state)
        return pygame.image.tobytes(canvas.surface, "RGB")

    before = picture()
    edit_campaign()
    assert Field(classic=False).castle.battlefield.name == "Bog"
    if age == "new":  # one of format 1 was played under another armoury, so it follows its keyframes
        assert glassbox("replay", file, "--verify")[1].startswith("Verified")
    drawn_the_same = picture() == before
    assert drawn_the_same


@pytest.mark.parametrize("read", [firepower, lambda layout: lane(layout, entry=3, speed=1.0)])
def test_changing_a_map_changes_nothing_for_anyone_else(read):
    layout = Field().castle.layout
    untouched = dict(read(layout))
    read(layout).clear()
    assert read(layout) == untouched != {}

from importlib import import_module
from typing import get_args

import pytest
from msgspec import structs

from common.sim.games import GAME_NAMES, find_game
from common.user_code.api_listing import api_of
from tests.support import new_match


@pytest.mark.parametrize("name", GAME_NAMES)
def test_it_lists_every_view_field_and_command_and_nothing_that_is_not_there(name):
    match, sections = new_match(name, "medium", "medium"), api_of(name)
    view = match.rules.view(match.state, 0)
    listed = {entry.name for entry in sections[0].entries}
    assert {field.name for field in structs.fields(view) if not field.name.startswith("_")} <= listed
    assert all(hasattr(type(view), field) for field in listed)

    entries = [entry for section in sections for entry in section.entries]
    importable = {
        entry.name: getattr(import_module(entry.module), entry.name) for entry in entries if entry.module
    }
    commands = find_game(name).rules.command_type
    assert all(importable[kind.__name__] is kind for kind in get_args(commands) or [commands])
    assert "choose" in importable


@pytest.mark.parametrize(
    ("game", "helper"), [("pong", "fold"), ("castle_siege", "build_refusal"), ("galactic_conquest", "odds")]
)
def test_it_lists_the_games_own_helpers(game, helper):
    assert any(entry.name == helper for section in api_of(game) for entry in section.entries)


def test_an_entry_has_its_form_its_help_and_what_it_leads_to():
    entries = {(section.name, entry.name): entry for section in api_of("pong") for entry in section.entries}
    ball = entries["View", "ball"]
    assert (ball.form, ball.leads_to) == ("ball: SeenBall | None", "SeenBall")
    assert "sight" in ball.help
    assert entries["Dice", "between"].form == "between(low, high) -> float"
    assert entries["Commands", "Aim"].form.startswith("Aim(y, effort=1.0")

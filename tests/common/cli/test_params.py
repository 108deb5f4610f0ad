import json
import sys
from pathlib import Path

from common.sim.config.param_book import shipped_book
from common.sim.games import find_game
from tests.conformance.suite import every_game


def spring(glassbox, *arguments):
    return json.loads(glassbox("params", "pong", "--json", *arguments)[1])["follower"]["hard"]["spring"]


@every_game
def test_every_parameter_is_shown(glassbox, name):
    book, shown = shipped_book(find_game(name)), glassbox("params", name)[1]
    assert json.loads(glassbox("params", name, "--json")[1]) == book
    assert all(f"\n{parameter} " in shown for tables in book.values() for parameter in tables["easy"])


def test_edit_then_reset_loses_nothing(glassbox, tmp_path, monkeypatch):
    editor = tmp_path / "my editor.py"
    editor.write_text(
        "import sys, pathlib\npath = pathlib.Path(sys.argv[1])\n"
        "path.write_bytes(path.read_bytes().replace(b'# spring = 0.12', b'spring = 0.31', 1))"
    )
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{editor}"')
    assert glassbox("params", "pong", "--edit")[0] == 0
    assert spring(glassbox) == 0.31
    assert "*0.31" in glassbox("params", "pong")[1]

    path = Path(glassbox("params", "pong", "--path")[1].strip())
    glassbox("params", "pong", "--reset")
    assert spring(glassbox) == 0.12
    assert spring(glassbox, "--file", path.with_name("pong-backup.toml")) == 0.31


def test_with_no_editor_it_says_where_the_file_is_and_keeps_a_faulty_one(glassbox, home, monkeypatch):
    monkeypatch.setenv("VISUAL", str(home / "no-such-editor"))
    code, out, _ = glassbox("params", "pong", "--edit")
    path = home / "params" / "pong.toml"
    assert (code, str(path) in out, spring(glassbox)) == (0, True, 0.12)
    path.write_text("[follower.hard]\nspring = 0,5")
    code, _, error = glassbox("params", "pong", "--edit")
    assert (code, "line 2" in error, path.read_text()) == (2, True, "[follower.hard]\nspring = 0,5")


def test_reset_leaves_other_files_alone(glassbox, tmp_path):
    (tmp_path / "a.toml").write_text("")
    assert glassbox("params", "pong", "--reset", "--file", tmp_path / "a.toml")[0] == 2
    assert (tmp_path / "a.toml").exists()


def test_a_users_brain_shows_its_keywords_and_its_seats_limits(glassbox, tmp_path):
    mine = tmp_path / "mine.py"
    mine.write_text('def decide(view, lead=2.5):\n    """Waits.\n\n    lead: How far ahead.\n    """')
    code, out, _ = glassbox("params", "pong", mine)
    assert code == 0 and "How far ahead. (" in out and ": Waits.\n" in out
    (values,) = json.loads(glassbox("params", "pong", "--file", mine, "--json")[1]).values()
    built_in = json.loads(glassbox("params", "pong", "--json")[1])["follower"]
    for level, table in values.items():
        assert (table["lead"], table["sight"]) == (2.5, built_in[level]["sight"])
    assert "its own file" in glassbox("params", "pong", mine, "--edit")[2]
    assert "use --file" in glassbox("params", "pong", "mine.toml")[2]

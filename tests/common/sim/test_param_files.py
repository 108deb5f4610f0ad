"""Parameter files as people really save and type them."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.errors import InputError
from common.sim.config.param_book import load_book, read_book
from common.sim.config.param_writing import save_values
from common.sim.games import find_game

CLEAN = "# Zoë’s café\n[follower.hard]\nspring = 0.5 # très vite\nreaction = 12\n"
PONG = find_game("pong")


@pytest.fixture
def read(glassbox, tmp_path):
    def run(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return glassbox("params", "pong", "--file", path, "--json")

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace(" = ", "\u00a0=\t"),
        CLEAN.replace("0.5", "“0.5”").replace("12", "12.0"),
    ],
    ids=range(10),
)
def test_any_way_of_saving_gives_the_same_values(read, content):
    code, out, _ = read(content)
    assert (code, out) == read(CLEAN)[:2]
    assert json.loads(out)["follower"]["hard"]["spring"] == 0.5


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("spring = 0,5", "Did you mean spring = 0.5?"),
        ("spring = .5", "Did you mean spring = 0.5?"),
        ("spring: 0.5", "Did you mean spring = 0.5?"),
        ("spring = 50%", "Did you mean spring = 0.5?"),
        ('spring = "0,5"', "Did you mean 0.5?"),
        ("sight = 300 px", "Did you mean sight = 300?"),
        ("spring = nan", "a number from 0.005 to 1"),
        ("spring = true", "a number from 0.005 to 1"),
        ("spring = inf", "nearest allowed is 1"),
        ("spring = 7", "nearest allowed is 1"),
        ("reaction = 7.6", "whole number, such as 8"),
        ("sprnig = 0.5", "Did you mean 'spring'?"),
        ("error = 2", "repeats a name"),
        ("[folower.hard]", "Did you mean 'follower'?"),
        ("[follower.hrad]", "Did you mean 'hard'?"),
        ("[hard]", "such as [follower.hard]"),
        ("sight = " + "9" * 5000, "longer than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_names_file_line_cause_and_the_nearest_valid_form(read, line, advice):
    code, out, err = read(f"[follower.hard]\nerror = 1\n{line}\n")
    assert (code, out) == (2, "")
    assert "mine.toml, line 3: " in err
    assert advice in err


def test_huge_and_deeply_nested_files_are_refused(read):
    assert "limit of 1 MB" in read("#\n" * 600_000)[2]
    assert "nested too deeply" in read("a = " + ("[" * 1000 + "\n") * 100)[2]


@given(st.binary(max_size=80) | st.text('[]follwerhad.spring= 0,"\n#{}\x1b', max_size=60).map(str.encode))
def test_any_bytes_are_read_or_clearly_refused(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzz.toml"
    path.write_bytes(content)
    try:
        assert set(load_book(PONG, path)) == set(PONG.brains)
    except InputError as error:
        assert "fuzz.toml" in str(error)


def test_saving_keeps_comments_and_other_values(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(CLEAN.replace("spring", "Spring").encode("utf-16"))
    save_values(PONG, path, {"follower": {"hard": {"spring": 0.25}, "easy": {"error": 3.0}}})
    book = load_book(PONG, path)["follower"]
    assert (book["hard"]["spring"], book["hard"]["reaction"], book["easy"]["error"]) == (0.25, 12, 3)
    assert "# Zoë’s café" in path.read_text("utf-8")
    assert "Spring = 0.25 # très vite" in path.read_text("utf-8")


@pytest.mark.parametrize("content", ["follower.hard.error = 3\n", "[follower]\nhard = {error = 3}\n", ""])
def test_saving_works_in_any_layout_of_tables(tmp_path, content):
    path = tmp_path / "mine.toml"
    path.write_text(content)
    save_values(PONG, path, {"follower": {"hard": {"spring": 0.25}, "easy": {"error": 4.0}}})
    book = load_book(PONG, path)["follower"]
    assert (book["hard"]["spring"], book["easy"]["error"]) == (0.25, 4)


def test_saving_never_overwrites_a_faulty_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("half a thought")
    with pytest.raises(InputError, match="line 1"):
        save_values(PONG, path, {"follower": {"hard": {"spring": 0.25}}})
    assert path.read_text() == "half a thought"


def test_saving_fills_in_the_commented_line_of_a_fresh_copy(tmp_path):
    path = tmp_path / "mine.toml"
    save_values(PONG, path, {"follower": {"medium": {"spring": 0.25}}})
    table = path.read_text("utf-8").partition("[follower.medium]")[2].partition("[")[0]
    [line] = [line for line in table.splitlines() if "spring = " in line]
    assert line.startswith("spring = 0.25 ") and "each tick" in line


def test_a_value_under_the_brain_holds_wherever_the_file_sets_no_other(read):
    book = json.loads(read("[follower]\nerror = 7\n[follower.hard]\nerror = 2")[1])["follower"]
    assert [book[level]["error"] for level in ("easy", "medium", "hard")] == [7, 7, 2]


def test_escapes_are_read_and_names_that_differ_only_in_case_are_refused(read):
    escaped = '[Follower.easy]\n[follower.hard]\n"\\U00000053pring" = 0.5\nreaction = 12'
    assert read(escaped) == read(CLEAN) == read(escaped.replace("= 12", "=\u00a012"))
    assert "line 2: 'error' is set twice" in read("[follower.hard]\nerror = 1\nError = 2")[2]


LAYOUTS = [
    "[{brain}.{level}] # note\n{name} = 1 # note",
    '[ "{brain}" . \'{level}\' ]\n# note {name} = 5\n"{name}" = "1"',
    "[{brain}]\n{level}.{name} = 1 # note",
    "[{brain}]\n{level} = {{ {name} = 1 }} # note {{",
    "[{brain}]\n{level} = {{}}",
    "[{brain}]\n{name} = 1 # note",
    "{brain}.{level}.{name} = 1 # note",
    "{brain} = {{ {level} = {{ {name} = 1 }} }} # note",
]
PLACES = st.tuples(
    st.sampled_from(["follower", "predictor"]),
    st.sampled_from(["easy", "medium", "hard"]),
    st.sampled_from(["error", "spring"]),
)


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.sampled_from(LAYOUTS), PLACES, st.sampled_from([str, str.title])), max_size=4),
    st.lists(PLACES, min_size=1, max_size=4),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_valid_file_reads_back_with_new_and_old_values(
    tmp_path_factory, parts, places, encoding, newline
):
    path, text = tmp_path_factory.getbasetemp() / "layout.toml", "# note\n"
    for layout, (brain, level, name), case in parts:
        longer = text + layout.format(brain=case(brain), level=case(level), name=case(name)) + "\n"
        path.write_text(longer)
        with suppress(InputError):
            read_book(PONG, path)
            text = longer
    path.write_text(text, encoding, newline=newline)
    expected = load_book(PONG, path)
    for brain, level, name in places:
        expected[brain][level][name] = 0.25
        save_values(PONG, path, {brain: {level: {name: 0.25}}})
    assert load_book(PONG, path) == expected
    assert re.findall("#.*", path.read_text("utf-8")) == re.findall("#.*", text)


def test_saving_finds_a_name_that_is_written_with_an_escape(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[follower.hard]\n"\\u0065rror" = 3\n"spr\\u0069ng" = 0.1\n')
    save_values(PONG, path, {"follower": {"hard": {"spring": 0.25}}})
    assert read_book(PONG, path)["follower"]["hard"] == {"spring": 0.25, "error": 3}

"""The editor, through the window: a brain's file, and a lesson's."""

import codecs
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.sim.games import find_game
from common.ui.editor.colours import coloured_line
from common.ui.editor.merging import merge

BRAIN = "from pong.state import Aim\n\n\ndef decide(view):\n    return Aim(1)\n"
SHIFT = {"mod": pygame.KMOD_LSHIFT}


@pytest.fixture
def path(home):
    (home / "brains" / "pong").mkdir(parents=True)
    return home / "brains" / "pong" / "mine.py"


def edit(window, path, content=BRAIN):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    window.app.go.brains(find_game("pong"))
    window.frames()
    window.click("Edit mine.py")
    return window.top.editor


def test_typing_indents_saves_itself_and_sets_off_no_hotkey(window, path):
    edit(window, path, "")
    window.write("def decide(view):\nif view.ball:\nmark = 1\nelse:\nreturn None\nreturn mark")
    window.wait(0.6)
    assert [len(line) - len(line.lstrip()) for line in path.read_text().split("\n")] == [0, 4, 8, 4, 8, 4]
    assert (window.screen, window.app.settings.value.muted) == ("EditorScreen", False)


def test_the_space_that_starts_the_typing_is_not_typed(window, path):
    editor = edit(window, path)
    window.keys("esc")
    window.key_event(pygame.KEYDOWN, "space")
    window.write(" ")
    assert (editor.typing, editor.buffer.text) == (True, BRAIN)


def test_selection_clipboard_and_undo(window, path):
    editor = edit(window, path, "one two\nthree\n")
    window.ctrl("right", shift=True)
    window.ctrl("x")
    window.keys("down", "end")
    window.ctrl("v")
    assert editor.buffer.text == " two\nthreeone\n"
    window.ctrl("a")
    window.keys("tab")
    assert editor.buffer.text == "     two\n    threeone\n"
    window.keys("tab", **SHIFT)
    window.ctrl("z", "z", "z", "z")
    assert editor.buffer.text == "one two\nthree\n"
    window.ctrl("y")
    assert editor.buffer.text == " two\nthree\n"


def test_pasted_lines_line_up_with_the_caret(window, path):
    editor = edit(window, path, "if a:\n    ")
    pygame.scrap.put_text("        if b:\r\n            c()")
    window.ctrl("end", "v")
    assert editor.buffer.text == "if a:\n    if b:\n        c()"


def test_a_held_key_repeats_until_it_is_let_go(window, path):
    editor = edit(window, path, "x" * 100)
    window.hold("delete", 0.6)
    window.frames()
    left = len(editor.buffer.text)
    window.wait(0.5)
    assert len(editor.buffer.text) == left < 97


def test_the_mouse_places_the_caret_and_selects_also_in_a_wrapped_line(window, path):
    editor = edit(window, path, "# " + "word " * 60 + "last\nalpha beta\n")

    def spot(line, column):
        x, y = editor.listing.point_of(line, column)
        return x, y + 8

    window.click_at(spot(1, 304))
    window.click_at(spot(1, 304))
    assert editor.buffer.selected == "last"
    window.post(pygame.MOUSEBUTTONDOWN, pos=spot(2, 1), button=1)
    window.hover(spot(2, 8))
    window.post(pygame.MOUSEBUTTONUP, pos=spot(2, 8), button=1)
    window.write("-")
    assert editor.buffer.text.endswith("\na-ta\n")


def test_find_goes_round_the_matches(window, path):
    editor = edit(window, path)
    window.ctrl("f")
    window.write("aim")
    places = []
    for _ in range(3):
        places.append(editor.buffer.place(editor.buffer.caret)[0])
        window.keys("enter")
    assert (places, editor.buffer.text) == ([1, 5, 1], BRAIN)


@pytest.mark.parametrize("key", ["a", "f"])
def test_selecting_all_in_the_find_box_replaces_what_is_sought_and_never_the_file(window, path, key):
    editor = edit(window, path)
    window.keys("esc")
    window.ctrl("f")
    window.write("aim")
    window.ctrl(key)
    window.write("view")
    assert (editor.sought, editor.buffer.selected) == ("view", "view")
    window.keys("delete")
    window.ctrl("x")
    window.keys("tab")
    assert editor.buffer.text == BRAIN


def test_completion_knows_the_view_and_imports_a_command(window, path):
    editor = edit(window, path, '"""Mine."""\n\ndef decide(view):\n    seen = view.ball\n    ')
    window.ctrl("end")
    window.write("return Ai")
    window.keys("tab")
    window.write("(seen.appr")
    window.keys("tab")
    assert editor.buffer.text.startswith('"""Mine."""\n\nfrom pong.state import Aim\n')
    assert editor.buffer.text.endswith("return Aim(seen.approaching")
    window.write(")  # view.")
    assert editor.completion is None


def test_mistakes_are_marked_on_their_line(window, path):
    editor = edit(window, path)
    window.keys("down")
    window.write("(")
    window.wait(0.6)
    assert editor.syntax_mistake.line == 2
    window.keys("backspace")
    window.write("oops")
    window.until(lambda: "NameError" in window.top.fault)
    assert window.top.fault.startswith("mine.py, line 2: NameError")


@pytest.mark.parametrize(
    ("mark", "encoding", "end", "heading"),
    [
        (b"", "utf-8", "\r\n", ""),
        (codecs.BOM_UTF8, "utf-8", "\n", ""),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n", ""),
        (b"", "cp1252", "\r\n", ""),
        (b"", "iso8859-2", "\n", "# coding: iso8859-2\n"),
    ],
)
def test_the_encoding_and_line_ends_are_kept(window, path, mark, encoding, end, heading):
    text = f"{heading}# Le café de Zoé est fermé\n{BRAIN}"
    edit(window, path, mark + text.replace("\n", end).encode(encoding))
    window.ctrl("end")
    window.write("# é\n")
    window.keys("esc", "esc")
    assert path.read_bytes() == mark + f"{text}# é\n".replace("\n", end).encode(encoding)


def test_a_letter_that_the_file_cannot_hold_is_refused(window, path):
    editor = edit(window, path, b"# coding: latin-1\n")
    window.write("家")
    assert ("has no '家'" in window.notices(), editor.buffer.text) == (True, "# coding: latin-1\n")


def test_edits_in_another_editor_are_joined_with_mine(window, path):
    editor = edit(window, path)
    window.write("# mine\n")
    path.write_text(BRAIN.replace("Aim(1)", "Aim(2)"))
    window.wait(1)
    assert path.read_text() == editor.buffer.text == "# mine\n" + BRAIN.replace("Aim(1)", "Aim(2)")


def test_where_edits_clash_the_other_version_is_kept_beside_the_file(window, path):
    edit(window, path)
    window.write("# ")
    path.write_text(theirs := BRAIN.replace("import Aim", "import Aim, HEIGHT"))
    window.wait(1)
    assert path.read_text() == "# " + BRAIN
    assert path.with_name("mine.py.theirs.txt").read_text() == theirs
    assert "mine.py.theirs.txt" in window.notices()


def test_a_text_that_cannot_be_saved_is_not_lost(window, path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    editor = edit(window, path)
    monkeypatch.setattr(Path, "replace", full)
    window.write("#")
    window.wait(1)
    assert ("No space left" in editor.document.failure, path.read_text()) == (True, BRAIN)
    window.keys("esc", "esc")
    assert ("clipboard" in window.notices(), pygame.scrap.get_text()) == (True, "#" + BRAIN)


LINES = st.lists(st.sampled_from(["a", "b", "c", ""]), max_size=8).map("\n".join)


@given(LINES, LINES)
def test_a_merge_with_no_edit_or_the_same_edit_gives_the_edit(base, edited):
    assert (
        merge(base, edited, base)
        == merge(base, base, edited)
        == merge(base, edited, edited)
        == (edited, True)
    )


@given(st.lists(st.sampled_from(['"""', "'", "\n", "\n\n", "# ", "if", " ", "\t", "é", "\x0c"]), max_size=20))
def test_colouring_keeps_every_character_on_its_line(pieces):
    text = "".join(pieces)
    for language in ("python", "toml"):
        for number, line in enumerate(text.split("\n"), 1):
            assert "".join(words for words, _ in coloured_line(text, number, language)) == line


def test_lesson_1_can_be_passed_in_the_window(window):
    window.click("Learn")
    window.app.go.lesson(1)
    window.frames()
    window.click("Edit my file")
    window.ctrl("f")
    window.write("height = ")
    window.keys("esc", "home")
    window.keys("end", **SHIFT)
    window.write("height = view.ball.y + error")
    window.keys("f6")
    window.until(lambda: window.top.report)
    assert not window.top.report.passed
    window.keys("esc")
    assert "AttributeError" in window.top.fault
    window.write(" if view.ball and view.ball.approaching else HEIGHT / 2")
    window.keys("f6")
    window.until(lambda: window.top.report)
    assert window.app.progress.value.lessons_done == [1]


def test_a_new_brain_is_started_in_the_menu_and_seated_in_the_set_up(window, home):
    window.click("My brains")
    window.click("game pong")
    window.click("New brain")
    window.type("top spin")
    path = home / "brains" / "pong" / "top_spin.py"
    assert (window.screen, window.top.path) == ("EditorScreen", path)
    window.keys("f2")
    assert window.screen == "ReferenceDialog"
    window.keys("esc")
    window.write("# mine\n")
    window.keys("esc", "esc")
    window.click("New brain")
    window.type("top_spin.py")
    assert ("was left as it is" in window.notices(), path.read_text()[:6]) == (True, "# mine")
    window.keys("esc", "esc")

    window.click("pong setup")
    for _ in range(10):
        if "top_spin" not in str(window.top._seated):
            window.click("seat 1 +1")
    window.click("Start")
    window.until(lambda: window.screen != "LoadingDialog")
    assert window.match.seats[1].player.brain == str(path)
    assert "top_spin" not in (home / "progress.json").read_text()


def test_f5_watches_a_brain_with_its_code_and_edits_made_there_come_back(window, path):
    editor = edit(window, path)
    window.keys("f5")
    window.until(lambda: window.screen == "PlayScreen" and window.play.code.desk.is_current)
    window.keys("k", "enter")
    window.write("  # there")
    window.keys("esc", "p")
    window.click("Leave the match")
    window.wait(1)
    assert editor.buffer.text == BRAIN.replace("Aim(1)", "Aim(1)  # there")

"""The editor: keys and mouse on one side, a `Document` on the other."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from common.sim.point import Point
from common.ui.draw.theme import ACCENT
from common.ui.editor.completion import Completion, complete
from common.ui.editor.document import Document, plain_lines
from common.ui.editor.keys import Key, Repeater, key_of
from common.ui.editor.listing import GUTTER, PITCH, LineLook, Listing
from common.ui.editor.mistakes import Mistake, syntax_mistake
from common.ui.editor.popups import SELECTED, draw_completion, draw_find
from common.ui.input.focus import MAX_TYPED, Control
from common.ui.input.keymap import key_action
from common.ui.input.widgets import Widgets

KEY = "code"
"""Of the control that its owner places around it."""
WHILE_TYPING = ("quit", "fullscreen", "screenshot", "run", "check", "reference")
"""The only hotkeys that stay on. None of them types anything."""
DOUBLE_CLICK_SECONDS = 0.4
BLINK_SECONDS = 0.53
FOUND = "#5c5226"


class Editor:
    def __init__(self, path: Path, game: str, warn: Callable[[str], None]) -> None:
        """Raises `InputError`."""
        self.document = Document(path, warn)
        self.buffer = self.document.buffer
        self.listing = Listing("toml" if path.suffix.lower() == ".toml" else "python")
        self.typing = False
        """It has the keyboard."""
        self.completion: Completion | None = None
        self.sought: str | None = None
        """What is in the Find box, while that is open."""
        self._sought_selected = False
        """The next letter replaces what is in the Find box."""
        self._game, self._warn = game, warn
        self._repeater = Repeater()
        self._checked: tuple[str, Mistake | None] | None = None
        self._age = self._touched = self._started = 0.0
        self._clicks: tuple[int, float, int] = (-1, 0.0, 0)
        """Of the last click: where, when, and how many came in a row."""

    @property
    def syntax_mistake(self) -> Mistake | None:
        """It waits for the pause in which the file is saved, so that a half-typed line is left in peace."""
        if not self.document.is_saved:
            return None
        if self._checked is None or self._checked[0] != self.buffer.text:
            self._checked = self.buffer.text, syntax_mistake(self.document.path, self.buffer.text)
        return self._checked[1]

    @property
    def status(self) -> str:
        line, column = self.buffer.place(self.buffer.caret)
        return f"Line {line}, column {column + 1}.  {'Saved' if self.document.is_saved else 'Saving…'}"

    def start(self, line: int | None = None) -> None:
        """Takes the keyboard, with the caret at the end of `line`."""
        if line:
            self.buffer.move(self.buffer.line_end(self.buffer.offset(line, 0)))
        self.typing, self._started = True, self._age
        self._show_caret()

    def stop(self) -> None:
        self.typing, self.completion, self.sought = False, None, None
        self.let_go()
        self.document.save()

    def let_go(self) -> None:
        self._repeater.hold(None)

    def close(self) -> None:
        if not self.document.save() and not self.document.is_saved:
            pygame.scrap.put_text(self.buffer.text)
            self._warn(f"{self.document.failure} Your text is on the clipboard: paste it somewhere safe.")

    def update(self, seconds: float) -> None:
        self._age += seconds
        text = self.buffer.text
        self.document.update(seconds)
        if text != self.buffer.text:
            self.completion = None
        if key := self._repeater.repeat(seconds):
            self._press(key)

    # Keys

    def take(self, event: pygame.Event) -> bool:
        """Returns whether the event was used up."""
        if event.type == pygame.KEYUP:
            self._repeater.release(event.scancode)
        if event.type == pygame.KEYDOWN and key_of(event) == Key("f", ctrl=True, shift=False):
            self.typing = True
        if not self.typing or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif (hotkey := key_action(event)) and hotkey[0] in WHILE_TYPING:
            return False
        elif key := key_of(event):
            self._repeater.hold(key, event.scancode)
            self._press(key)
        return True

    def _type(self, text: str) -> None:
        if self.sought is not None:
            self._seek(self._sought_to_keep + text)
        # Neither the Space that started the typing nor that of Ctrl+Space is meant as text.
        elif text != " " or not (self._age == self._started or pygame.key.get_mods() & pygame.KMOD_CTRL):
            self.document.check_fits(text)
            self.buffer.type(text)
            self._complete()
        self._show_caret()

    def _press(self, key: Key) -> None:
        if not (self._press_in_find(key) or self._press_in_completion(key)):
            was_open, self.completion = self.completion, None
            action = self._movements(key).get(key.name) or self._edits(key).get(key.name)
            if action:
                action()
            if was_open and key.name == "backspace":
                self._complete()
        self._show_caret()

    def _movements(self, key: Key) -> dict[str, Callable[[], object]]:
        buffer, page = self.buffer, self.listing.rows_in_view - 1

        def across(direction: int) -> None:
            if key.ctrl:
                buffer.move(buffer.word_beside(direction), key.shift)
            else:
                buffer.move_across(direction, key.shift)

        return {
            "left": partial(across, -1),
            "right": partial(across, 1),
            "up": partial(buffer.move_down, -1, key.shift),
            "down": partial(buffer.move_down, 1, key.shift),
            "page up": partial(buffer.move_down, -page, key.shift),
            "page down": partial(buffer.move_down, page, key.shift),
            "home": lambda: buffer.move(0 if key.ctrl else buffer.home(), key.shift),
            "end": lambda: buffer.move(
                len(buffer.text) if key.ctrl else buffer.line_end(buffer.caret), key.shift
            ),
            "a": partial(buffer.select, 0, len(buffer.text)),
            "f": self.open_find,
            "f3": partial(buffer.find, buffer.selected, -1 if key.shift else 1),
            "escape": self.stop,
        }

    def _edits(self, key: Key) -> dict[str, Callable[[], object]]:
        buffer = self.buffer
        return {
            "backspace": partial(buffer.erase, -1, word=key.ctrl),
            "delete": partial(buffer.erase, 1, word=key.ctrl),
            "enter": buffer.new_line,
            "tab": buffer.dedent if key.shift else buffer.indent,
            "z": buffer.redo if key.shift else buffer.undo,
            "y": buffer.redo,
            "c": partial(self._copy, cut=False),
            "x": partial(self._copy, cut=True),
            "v": self._paste,
            "s": self.document.save,
            "/": buffer.toggle_comment,
            " ": partial(self._complete, asked=True),
        }

    def _copy(self, cut: bool) -> None:
        """With no selection, the caret's line."""
        if not self.buffer.selected:
            self.buffer.select_lines()
        pygame.scrap.put_text(self.buffer.selected)
        if cut:
            self.buffer.insert("")

    def _paste(self) -> None:
        text = plain_lines(pygame.scrap.get_text())
        self.document.check_fits(text)
        self.buffer.paste(text)

    def _complete(self, asked: bool = False) -> None:
        if self.listing.language == "python":
            self.completion = complete(self._game, self.buffer, asked)

    def _press_in_completion(self, key: Key) -> bool:
        """Enter is left for a new line until an arrow has chosen something."""
        completion = self.completion
        if completion is None or key.ctrl or key.shift:
            return False
        if key.name in ("up", "down"):
            completion.chosen = (completion.chosen + (1 if key.name == "down" else -1)) % len(
                completion.entries
            )
            completion.browsed = True
        elif key.name == "tab" or (key.name == "enter" and completion.browsed):
            self._accept(completion.chosen)
        elif key.name == "escape":
            self.completion = None
        else:
            return False
        return True

    def _accept(self, number: int) -> None:
        if self.completion:
            self.completion.chosen = number
            self.completion.accept(self.buffer)
        self.completion = None

    def open_find(self) -> None:
        self.typing, self.completion = True, None
        self.sought = self.buffer.selected.partition("\n")[0][:MAX_TYPED]
        self._sought_selected = True

    @property
    def _sought_to_keep(self) -> str:
        return "" if self._sought_selected else self.sought or ""

    def _press_in_find(self, key: Key) -> bool:
        if self.sought is None:
            return False
        if key.name in ("enter", "f3", "down", "up"):
            self.buffer.find(self.sought, -1 if key.shift or key.name == "up" else 1)
        elif key.name == "backspace":
            self._seek("" if key.ctrl else self._sought_to_keep[:-1])
        elif key.name in ("delete", "x"):
            self._seek(self._sought_to_keep)
        elif key.name == "v":
            self._seek(self._sought_to_keep + pygame.scrap.get_text().partition("\n")[0])
        elif key.name in ("a", "f"):
            self._sought_selected = True
        else:  # Tab would replace what was found
            self.sought = None
            return key.name in ("escape", "tab")
        return True

    def _seek(self, sought: str) -> None:
        self.sought, self._sought_selected = sought[:MAX_TYPED], False
        self.buffer.find(self.sought, 0)

    def _show_caret(self) -> None:
        self._touched = self._age
        self.listing.reveal(*self.buffer.place(self.buffer.caret))

    # Mouse

    def _drag(self, widgets: Widgets, point: Point) -> None:
        """The button has gone down. Moving on from here selects."""
        buffer, at = self.buffer, self.buffer.offset(*self.listing.place_under(point))
        last_at, when, count = self._clicks
        count = count + 1 if at == last_at and self._age - when < DOUBLE_CLICK_SECONDS else 1
        self._clicks = at, self._age, count
        buffer.move(at, select=self.typing and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        self.typing, self.completion, self.sought, self._touched = True, None, None, self._age
        self.listing.hold(buffer.place(at)[0])
        if count == 2:
            buffer.select_word()
        elif count > 2:
            buffer.select_lines()
        widgets.dragging = self._select_to if count == 1 else None

    def _select_to(self, point: Point) -> None:
        self.buffer.move(self.buffer.offset(*self.listing.place_under(point)), select=True)
        if not self.listing.rect.top < point[1] < self.listing.rect.bottom:
            self._show_caret()

    # Drawing

    def draw(
        self, widgets: Widgets, rect: FRect, looks: Mapping[int, LineLook], mistake: Mistake | None = None
    ) -> None:
        """`mistake` is one that only running the file could show."""
        canvas, buffer, listing = widgets.canvas, self.buffer, self.listing
        listing.lay_out(canvas, rect, buffer.text, {} if self.typing else looks)
        lit = [(*span, FOUND) for span in buffer.matches(self.sought or "")[:500]]
        lit += [(*buffer.selection, SELECTED)] * bool(self.typing and buffer.selected)
        words = FRect(rect.x + GUTTER - 4, rect.y, rect.w - GUTTER + 4, rect.h)
        widgets.add(Control("text", words, drag=partial(self._drag, widgets), focusable=False, part_of=KEY))
        listing.draw(widgets, looks, lit, self.syntax_mistake or mistake)
        if not self.typing:
            return
        x, y = listing.point_of(*buffer.place(buffer.caret))
        with canvas.clipped(rect):
            if self.sought is not None:
                draw_find(canvas, rect, self.sought, self._sought_selected, buffer)
            elif (self._age - self._touched) % (2 * BLINK_SECONDS) < BLINK_SECONDS:
                canvas.fill(FRect(x - 1, y + 1, 2, PITCH - 2), ACCENT)
            if self.completion:
                draw_completion(widgets, rect, self.completion, (x, y), self._accept)

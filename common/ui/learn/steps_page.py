"""A lesson's steps to try, which name the keys or the pad's buttons that are in force."""

import re

from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.input.keymap import BINDINGS, KEYS
from common.ui.input.widgets import KEY_OF_LABEL
from common.ui.learn.page import Page
from common.ui.learn.sheet import Sheet, parse
from common.ui.play.pause import ACTIONS


class StepsPage(Page):
    """A lesson writes a key in bold, as in **K**."""

    def __init__(self, app: App, markdown: str) -> None:
        super().__init__(app, [])
        self.markdown = markdown

    def lay_out(self, canvas: Canvas, width: float) -> Sheet:
        self.nodes = parse(re.sub(r"\*\*(\w+)\*\*", _renamed, self.markdown))
        return super().lay_out(canvas, width)


def _renamed(bold: re.Match[str]) -> str:
    name = _what_to_press(bold[1])
    return bold[0] if name == bold[1] else "**" + re.sub(r"([*_`\\<&[])", r"\\\1", name) + "**"


def _what_to_press(key: str) -> str:
    """A pad has too few buttons for every key, and reaches the rest through the pause menu."""
    if BINDINGS.on_pad and key in KEYS and not BINDINGS.button_for(key):
        action = KEYS[key].action
        entry = KEY_OF_LABEL.sub("", ACTIONS.get(action, action.capitalize()))
        return f"{BINDINGS.button_for('P')} › {entry}"
    return BINDINGS.prompt_name(key)

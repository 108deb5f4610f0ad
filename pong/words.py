"""Pong's command in plain words, for the X-ray."""

from pong.state import Aim
from pong.view import View


def command_words(view: View, aim: Aim) -> str:
    effort = "" if aim.effort == 1 else f" with effort ×{aim.effort:.3g}"
    return f"head for height {aim.y:.0f}{effort}"

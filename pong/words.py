"""Pong's command in plain words, for the X-ray."""

from pong.state import Aim
from pong.view import View

BRUSHES = {-1: ", brushing up", 0: "", 1: ", brushing down"}


def command_words(view: View, aim: Aim) -> str:
    effort = "" if aim.effort == 1 else f" with effort ×{aim.effort:.3g}"
    who = "second paddle: " if aim.twin else ""
    swing = ", and swing" if aim.swing else ""
    return f"{who}head for height {aim.y:.0f}{effort}{swing}{BRUSHES[aim.brush]}"

"""Pong brains as students write them, working and broken."""

import textwrap

import psutil

from common.user_code.process import START

HEADER = """\
import os, sys, time
from typing import Annotated, Literal
from common.sim.brain import Brain, Memory
from common.sim.params import Param, Params
from pong.state import Aim

class Notes(Memory):
    seen: list[float] = []

class Knobs(Params, frozen=True):
    lead: Annotated[float, Param("How far ahead it aims.", 0, 60)] = 0

class Mine(Brain):
    params: Knobs
    memory: Notes

    def decide(self, view, why):
"""
BODY_LINE = HEADER.count("\n") + 1
FOLLOW = "return [Aim(view.ball.y + view.ball.vy * self.params.lead, 3)] if view.ball else []"
SHORT = ("--rule", "points=2", "--rule", "speed_up=1.3")


def write_brain(path, body=FOLLOW, after=""):
    """`body` is that of `decide`, and starts on `BODY_LINE`. `after` runs when the file is loaded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEADER + textwrap.indent(body, " " * 8) + "\n" + after + "\n", encoding="utf-8")
    return path


def workers():
    """The workers and users' processes that this one has started and not yet ended."""
    return [child for child in psutil.Process().children(recursive=True) if _is_worker(child)]


def _is_worker(process):
    try:
        return START in process.cmdline()
    except psutil.Error:
        return False

"""`glassbox info GAME --api`, as text."""

import shutil
import textwrap

from common.cli.terminal import say
from common.user_code.api_listing import ListedName, Section, api_of

HEADINGS = {
    "view": "WHAT A BRAIN SEES: decide(view) is given a View",
    "commands": "WHAT IT CAN DO",
    "helpers": "WHAT IT CAN USE",
}


def show_api(game: str) -> None:
    for part, heading in HEADINGS.items():
        say(f"{heading}\n")
        for section in api_of(game):
            if section.part == part:
                _show_section(section)


def _show_section(section: Section) -> None:
    _say_wrapped(f"{section.name}: {section.help}" if section.help else section.name, indent=0)
    module = section.name
    for entry in section.entries:
        if entry.module not in ("", module):
            module = entry.module
            say(f"  from {module} import ...")
        _show_entry(entry)
    say()


def _show_entry(entry: ListedName) -> None:
    say(f"    {entry.form}")
    if entry.help:
        _say_wrapped(entry.help, indent=8)


def _say_wrapped(text: str, indent: int) -> None:
    width = max(shutil.get_terminal_size().columns - 1, 40)
    say(textwrap.fill(text, width, initial_indent=" " * indent, subsequent_indent=" " * indent))

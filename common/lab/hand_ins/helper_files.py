"""Finds the files that a brain imports from beside itself, without running it."""

import re
from contextlib import suppress
from pathlib import Path

from common.errors import InputError
from common.user_code.source import Source, read_source

IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^#\n]+)", re.MULTILINE)
MAX_HELPERS = 50


def code_and_helpers(path: Path) -> list[Source]:
    """The file first. Any that cannot be read is left out: whatever runs it will say why."""
    paths, sources = [path], []
    for file in paths:  # the list grows on the way
        with suppress(InputError, OSError):
            sources.append(read_source(str(file)))
            for module in _imported(sources[-1].text):
                helper = path.parent / f"{module.strip('.').replace('.', '/')}.py"
                if helper not in paths and len(paths) <= MAX_HELPERS and helper.is_file():
                    paths.append(helper)
    return sources


def _imported(text: str) -> list[str]:
    modules = []
    for package, names in IMPORT.findall(text):
        modules += [package] * bool(package)
        modules += [f"{package}.{name}" for name in re.findall(r"[\w.]+", names)]
    return modules

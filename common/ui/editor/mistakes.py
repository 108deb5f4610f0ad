"""Where in a file a mistake lies, so that the editor can mark it."""

import re
import warnings
from pathlib import Path, PurePath

from msgspec import Struct

from common.errors import InputError
from common.files.toml_file import TomlFile

PLACE = re.compile(r"(.*?\.(?:py|toml)), line (\d+): (.*)", re.IGNORECASE)


class Mistake(Struct, frozen=True):
    file: str
    """Its name alone."""
    line: int
    cause: str
    column: int = 0


def mistake_in(message: str) -> Mistake | None:
    """From one of the arcade's own messages, which begin with a file and a line."""
    place = PLACE.match(message)
    return Mistake(PurePath(place[1]).name, int(place[2]), place[3]) if place else None


def syntax_mistake(path: Path, text: str) -> Mistake | None:
    """Of a saved file. It runs none of it."""
    try:
        if path.suffix.lower() == ".toml":
            TomlFile(path)
        else:
            with warnings.catch_warnings(action="ignore"):
                compile(text, path.name, "exec", dont_inherit=True)
    except InputError as error:
        return mistake_in(str(error))
    except SyntaxError as error:
        line = min(error.lineno or 1, text.count("\n") + 1)
        return Mistake(path.name, line, f"{type(error).__name__}: {error.msg}", (error.offset or 1) - 1)
    except (ValueError, RecursionError, MemoryError):
        return Mistake(path.name, 1, "Python cannot read this: it is nested too deeply, or is not text.")
    return None

"""Reading the text files that people edit."""

import re
from pathlib import Path

from common.errors import InputError

MAX_BYTES = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# What word processors and web pages put in place of plain quotes, minus signs and spaces.
TYPOGRAPHY = str.maketrans("“”„‘’−–\u00a0\u202f", '"""\'\'--  ', "\u200b\ufeff")


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)[0]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of 1 MB. Is it the right file?")
    return content


def decoded(content: bytes, path: Path) -> tuple[str, str]:
    """The text, and its encoding."""
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=1)
    # Left to itself, the library can rank a few rare Chinese characters below their Windows-1252 garble.
    is_utf8 = (each for each in readings if "utf_8" in each.could_be_from_charset and b"\0" not in content)
    text = next(is_utf8, readings.best())
    if text is None:
        raise InputError(f"{path} is not a text file.")
    return str(text), text.encoding


def tidy_name(name: str) -> str:
    return re.sub(r"[-\s]", "_", name.strip().lower())

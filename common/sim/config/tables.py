"""Reading the tables of a file that a teacher wrote, so that each fault can be given its line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from common.errors import InputError
from common.files.text import tidy_name
from common.sim.config.checking import BadValueError

Table = dict[str, Any]


@contextmanager
def faults_at(*keys: str, advice: str = "") -> Iterator[None]:
    """Lays any fault at these keys."""
    try:
        yield
    except InputError as error:
        inner = error.keys if isinstance(error, BadValueError) else ()
        raise BadValueError(f"{error}{advice}", *keys, *inner) from None


def tidied(table: Mapping[str, Any]) -> Table:
    return {tidy_name(name): value for name, value in table.items()}


def text_in(table: Table, name: str) -> str:
    text = table.get(name, "")
    if not isinstance(text, str):
        raise BadValueError(f"{name} is a text. Put it in quotes.", name)
    return text

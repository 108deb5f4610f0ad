"""Tables, messages and a progress bar. Users' text is always shown as text, never read as markup."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from common.errors import printable


def plain(text: str) -> str:
    """Safe for a terminal, whatever its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return "\n".join(map(printable, text.split("\n"))).encode(encoding, "replace").decode(encoding)


def say(text: str = "") -> None:
    print(plain(text))


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr)


def show_table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], left: Collection[int] = (0,)
) -> None:
    """The columns in `left` hold words, and the others numbers."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, column in enumerate(columns):
        table.add_column(Text(plain(column)), justify="left" if index in left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 200)
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))


def show_list(heading: str, lines: list[str]) -> None:
    if lines:
        say("\n".join([f"\n{heading}:", *(f"  {line}" for line in lines)]))


def show_flags(lines: list[str]) -> None:
    show_list("Worth a look (these change no result)", lines)


def percent_range(interval: tuple[float, float]) -> str:
    return f"{interval[0]:.0%} to {interval[1]:.0%}"


@contextmanager
def progress_bar(counted: str = "Matches") -> Iterator[Callable[[int, int], None] | None]:
    """On stderr, and only where a person is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = counted, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=0)

        def update(played: int, planned: int) -> None:
            bar.update(task, advance=played, total=(bar.tasks[0].total or 0) + planned)

        yield update

"""The table of current balance, between two markers on a game's page."""

from collections.abc import Mapping, Sequence

from common.errors import InputError
from common.lab.statistics import interval
from common.sim.game import TICKS_PER_SECOND
from tools.balance.results import Figures
from tools.balance.rows import ROOT, Row, first_seed

PAGES = ROOT / "docs" / "games"
BALANCE = "balance table"
START, END = f"<!-- {BALANCE} -->\n", f"<!-- end of {BALANCE} -->\n"
HEADINGS = ("Row", "Players", "Level", "Matches", "First wins (95% interval)", "Target", "Mean length")


def line(row: Row, figures: Figures) -> str:
    low, high = interval(figures.wins, figures.matches)
    drawn = f"{figures.draws} drawn" if figures.draws else ""
    wins = f"{figures.wins / figures.matches:.0%} ({100 * low:.0f} to {100 * high:.0f})"
    minutes, seconds = divmod(round(figures.ticks / figures.matches / TICKS_PER_SECOND), 60)
    rules = [] if callable(row.rules) else [f"`{name}={value}`" for name, value in row.rules.items()]
    return cells(
        row.name,
        " v ".join(f"`{_short(player)}`" for player in row.players),
        ", ".join([*_levels(row), *rules]),
        figures.matches,
        "; ".join(filter(None, [wins, drawn, figures.remark])),
        row.target,
        f"{minutes}:{seconds:02}",
    )


def write(game: str, rows: Sequence[Row], results: Mapping[str, Figures]) -> None:
    """A row that has not been played here keeps the line that the page has for it."""
    _, old_table, _ = _parts(game, BALANCE)
    lines = {old.split("|")[1].strip(): old for old in old_table.splitlines() if old.startswith("|")}
    lines |= {row.name: line(row, results[row.name]) for row in rows if row.name in results}
    table = [
        f"`python -m tools.balance {game} [ROW...]` plays these, on untuned seeds from {first_seed(game):,}.",
        f"A player that is a file is in `tools/recipes/{game}/`. Stand-ins are models, not people.",
        "",
        cells(*HEADINGS),
        "|---" * len(HEADINGS) + "|",
        *(lines[row.name] for row in rows if row.name in lines),
    ]
    put(game, BALANCE, table)


def put(game: str, name: str, lines: Sequence[str]) -> None:
    """Replaces what stands between the markers of that name."""
    above, _, below = _parts(game, name)
    (PAGES / f"{game}.md").write_text(above + "\n".join(lines) + "\n\n" + below, "utf-8")


def _parts(game: str, name: str) -> tuple[str, str, str]:
    """The page up to and with the first marker, what lies between, and the rest."""
    page, start, end = PAGES / f"{game}.md", START.replace(BALANCE, name), END.replace(BALANCE, name)
    above, _, rest = page.read_text("utf-8").partition(start)
    between, found, below = rest.partition(end)
    if not found:
        raise InputError(f"{page} needs the lines {start.strip()} and {end.strip()} where its table goes.")
    return above + start, between, end + below


def _levels(row: Row) -> list[str]:
    if isinstance(row.levels, range) and row.levels.step == 1:
        return [f"{row.levels[0]} to {row.levels[-1]}"]
    return [str(level) for level in row.levels if level]


def _short(player: str) -> str:
    """A recipe's values are in the game's rows, and would crowd the table."""
    return player.partition(",")[0] if ".py" in player and player.count(",") > 1 else player


def cells(*contents: object) -> str:
    return "| " + " | ".join(map(str, contents)) + " |"

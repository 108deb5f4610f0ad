"""The rows that have been played, kept in .balance/ so that a table can be built up a row at a time."""

from hashlib import sha256

from msgspec import Struct, json

from common.files.home import write_atomically
from common.lab.tally import Tally
from tools.balance.rows import ROOT, recipes_folder

FOLDER = ROOT / ".balance"
NOT_SIMULATION = {"ui", "lessons"}


class Figures(Struct, frozen=True):
    matches: int
    wins: int
    """Those of the first player."""
    draws: int
    ticks: int
    remark: str
    source: str
    """The `fingerprint` of what was measured."""


def figures_of(tally: Tally, remark: str, source: str) -> Figures:
    ticks = sum(result.ticks for result in tally.results)
    return Figures(tally.matches, tally.wins[0], tally.draws, ticks, remark, source)


def fingerprint(game: str) -> str:
    """Changes with the game's rules, brains, values and recipes."""
    files = [*(ROOT / game).rglob("*.py"), *(ROOT / game).rglob("*.toml"), *recipes_folder(game).glob("*.py")]
    that_count = [path for path in sorted(files) if not NOT_SIMULATION & set(path.relative_to(ROOT).parts)]
    return sha256(b"".join(path.read_bytes() for path in that_count)).hexdigest()


def load(game: str) -> dict[str, Figures]:
    path = FOLDER / f"{game}.json"
    return json.decode(path.read_bytes(), type=dict[str, Figures]) if path.exists() else {}


def keep(game: str, name: str, figures: Figures) -> None:
    FOLDER.mkdir(exist_ok=True)
    write_atomically(FOLDER / f"{game}.json", json.encode(load(game) | {name: figures}))

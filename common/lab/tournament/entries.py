"""Turns a class's folder into entrants who all have the same limits."""

from pathlib import Path

from msgspec import Struct, structs

from common.errors import InputError, printable
from common.lab.experiment import Experiment
from common.lab.fixtures import Entrant
from common.sim.config.param_book import read_book
from common.sim.config.players import PlayerSpec
from common.sim.params import Values, declared
from common.sim.player import DIFFICULTIES, Difficulty, Player
from common.user_code.source import Source, read_source

MAX_ENTRIES = 500
SUFFIXES = (".py", ".toml")


class Contestant(Struct, frozen=True):
    entrant: Entrant
    error: str | None = None
    """Why it cannot play at all."""


def entry_files(folder: Path) -> dict[str, Path]:
    """The files directly in the folder, by a name that is safe to show. Hidden files are left out."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from error
    paths = [path for path in paths if not path.name.startswith(".") and not path.is_dir()]
    if not 2 <= len(paths) <= MAX_ENTRIES:
        raise InputError(
            f"a tournament takes 2 to {MAX_ENTRIES} .py or .toml files, and {folder} has {len(paths)}."
        )
    files: dict[str, Path] = {}
    for path in paths:
        name = printable(path.name)
        while name in files:  # they differ only in characters that cannot be shown
            name = "\ufffd" + name
        files[name] = path
    return files


def load_entries(
    experiment: Experiment, files: dict[str, Path], seat: int, difficulty: Difficulty
) -> list[Contestant]:
    standard = experiment.enter(difficulty, seat).player
    limits = {
        name: standard.params[name] if field.default is None else field.default
        for name, field in declared(experiment.game.roles[seat].limits).items()
    }
    players: dict[str, Player | str] = {}
    sources: dict[str, Source] = {}
    for name, path in files.items():
        try:
            if not path.is_file():
                raise InputError(f"{path} is not a file that can be read.")
            if PlayerSpec(name).is_code:
                sources[name] = read_source(str(path), name, among_others=True)
            else:
                players[name] = _from_values(experiment, path, standard, limits)
        except InputError as error:
            players[name] = str(error).replace(str(path), name)
    jobs = [
        experiment.seating(PlayerSpec(name, difficulty), seat, source) for name, source in sources.items()
    ]
    players |= zip(sources, experiment.pool.map(jobs), strict=True)
    return [
        Contestant(Entrant(name, standard), error=player)
        if isinstance(player := players[name], str)
        else Contestant(Entrant(name, player, sources.get(name)))
        for name in files
    ]


def _from_values(experiment: Experiment, path: Path, standard: Player, limits: Values) -> Player:
    """The file's values at the tournament's difficulty, or else at the hardest that it has any for."""
    book = read_book(experiment.game, path)
    tables = book.get(standard.brain, {})
    difficulty = next((name for name in (standard.difficulty, *DIFFICULTIES[::-1]) if tables.get(name)), None)
    if difficulty is None:
        if any(values for others in book.values() for values in others.values()):
            table = f"[{standard.brain}.{standard.difficulty}]"
            raise InputError(
                f"{path}: a parameter file plays {standard.brain}. Put its values under {table}."
            )
        difficulty = standard.difficulty
    values = experiment.book[standard.brain][difficulty] | tables.get(difficulty, {})
    return structs.replace(standard, params={name: limits.get(name, value) for name, value in values.items()})

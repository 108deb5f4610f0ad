"""Which challenges there are: those that are shipped, and then those in the user's folder."""

from importlib.resources import files
from pathlib import Path

from msgspec import Struct

from common.errors import InputError, printable
from common.files.home import home
from common.files.saves import Progress
from common.files.shell import command
from common.files.toml_file import TomlFile
from common.sim.config.tables import tidied

SHIPPED = Path(str(files("assets") / "challenges"))
MOST_OWN = 200


class Cover(Struct, frozen=True):
    """What a list needs to know of a challenge. Reading it loads no game, and checks nothing."""

    number: int
    path: Path
    title: str
    game: str = ""
    minutes: str = ""

    @property
    def is_own(self) -> bool:
        return self.path.parent != SHIPPED

    @property
    def key(self) -> str:
        """Its name in the user's progress. A number would shift when a file is added."""
        return f"own/{self.path.stem}" if self.is_own else self.path.stem.partition("-")[2]

    def stars(self, progress: Progress) -> int:
        return progress.challenges[self.key].stars if self.key in progress.challenges else 0


def own_folder() -> Path:
    return home() / "challenges"


def all_paths() -> list[Path]:
    own = [path for path in own_folder().glob("[!.]*") if path.suffix.lower() == ".toml"]
    return [*sorted(SHIPPED.glob("*.toml")), *sorted(own, key=lambda path: path.name.lower())[:MOST_OWN]]


def all_covers() -> list[Cover]:
    return [_cover(number, path) for number, path in enumerate(all_paths(), 1)]


def find_cover(typed: str) -> Cover:
    paths = all_paths()
    for number, path in enumerate(paths, 1):
        if typed.strip().lstrip("0") == str(number):
            return _cover(number, path)
    raise InputError(
        f"there is no challenge '{printable(typed, 60)}'. "
        f"Choose a number from 1 to {len(paths)}: '{command('challenge')}' lists them."
    )


def _cover(number: int, path: Path) -> Cover:
    try:
        top = tidied(TomlFile(path).typed)
    except InputError:  # it keeps its place in the list, and opening it tells what is wrong
        top = {}
    title, game, minutes = (printable(str(top.get(name, "")), 60) for name in ("title", "game", "minutes"))
    return Cover(number, path, title or printable(path.stem, 60), game, minutes)

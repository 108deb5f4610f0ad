"""The small working files that `glassbox new` writes."""

from importlib.resources import files
from pathlib import Path

from common.errors import InputError
from common.files.home import unused_path
from common.files.output import write_new
from common.files.shell import with_commands
from common.sim.game import AnyGame


def kind_of_brain(game: AnyGame, seat: int) -> str:
    return game.name if game.seats_alike else f"{game.name}_{game.roles[seat].name}"


def template(name: str) -> str:
    return files("assets").joinpath(f"templates/{name}").read_text(encoding="utf-8")


def starter_of(game: AnyGame, seat: int) -> str:
    return template(f"{kind_of_brain(game, seat)}.py")


def write_template(path: Path, text: str) -> None:
    if not write_new(path, with_commands(text, anywhere=True)):
        raise InputError(f"{path} exists, and was left as it is. Try {unused_path(path)}.")

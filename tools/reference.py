"""Writes docs/reference.md from the declarations: python tools/reference.py"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from common.cli.main import COMMANDS
from common.sim.brain import params_of
from common.sim.config.param_book import shipped_book
from common.sim.game import AnyGame
from common.sim.games import all_games
from common.sim.params import Field, declared, show
from common.sim.player import DIFFICULTIES

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"


def table(headings: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def allowed(field: Field) -> str:
    return f"{field.range} {field.param.unit}".strip()


def game_sections(game: AnyGame) -> Iterator[str]:
    book = shipped_book(game)
    yield f"## {game.title}"
    for brain in game.brains:
        yield f"### `{brain}`\n\n{game.about(brain)}"
        rows = [
            [
                f"`{name}`",
                *(show(book[brain][level][name]) for level in DIFFICULTIES),
                allowed(field),
                field.param.help,
            ]
            for name, field in declared(params_of(game.brain(brain))).items()
        ]
        yield table(["Parameter", "Easy", "Medium", "Hard", "Range", "Meaning"], rows)
    defaults = game.options.base({})
    yield f"### Rule options of {game.title}\n\n`glassbox info` also lists nested ones."
    rows = [
        [f"`{name}`", show(getattr(defaults, name)), allowed(field), field.param.help]
        for name, field in declared(game.options).items()
    ]
    yield table(["Rule", "Default", "Range", "Meaning"], rows)


def page() -> str:
    sections = [
        "# Reference",
        "`tools/reference.py` writes this page from the declarations in the source. A tick is 1/60 s.",
        "## Commands",
        table(["Command", "Does"], ([f"`glassbox {name}`", summary] for name, summary in COMMANDS.items())),
        *(section for game in all_games() for section in game_sections(game)),
    ]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")

"""Writes docs/reference.md and docs/brain-api.md from the declarations: python tools/reference.py"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from common.cli.main import COMMANDS
from common.sim.brain import params_of
from common.sim.config.param_book import shipped_book
from common.sim.game import AnyGame
from common.sim.games import all_games
from common.sim.params import Field, Values, declared, show
from common.sim.player import DIFFICULTIES
from common.user_code.api_listing import Section, api_of

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
API_PAGE = PAGE.with_name("brain-api.md")


def table(headings: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def allowed(field: Field) -> str:
    return f"{field.range} {field.param.unit}".strip()


def _settings(values: Values) -> list[str]:
    return [f"`{name}={show(value)}`" for name, value in values.items()]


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
    if game.personalities:
        yield f"### Named opponents of {game.title}\n\nEach lays these values over its brain's."
        rows = [
            [f"`{who}`", f"`{one.brain}`", ", ".join(_settings(book[who]["medium"])), one.about]
            for who, one in game.personalities.items()
        ]
        yield table(["Name", "Brain", "Values", "Its ways"], rows)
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


def api_section(section: Section) -> Iterator[str]:
    yield f"### {section.name}"
    if section.help:
        yield section.help
    imported = any(entry.module not in ("", section.name) for entry in section.entries)
    rows = [[f"`{entry.form}`", entry.help, *[f"`{entry.module}`"] * imported] for entry in section.entries]
    if rows:
        escaped = ([cell.replace("|", "\\|") for cell in row] for row in rows)
        yield table(["Name", "Meaning", *["From"] * imported], escaped)


def api_page() -> str:
    listings = {game.title: api_of(game.name) for game in all_games()}
    first, *others = listings.values()
    shared = [section for section in first if all(section in other for other in others)]
    parts = [
        "# What a brain can see and do",
        "`tools/reference.py` writes this page from the declarations in the source, "
        "and `glassbox info GAME --api` prints the same. [Writing a brain](brains.md) shows how to use it.",
    ]
    for title, sections in listings.items():
        parts.append(f"## {title}")
        parts += [text for section in sections if section not in shared for text in api_section(section)]
    parts.append("## Every game")
    parts += [text for section in shared for text in api_section(section)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    API_PAGE.write_text(api_page(), encoding="utf-8")

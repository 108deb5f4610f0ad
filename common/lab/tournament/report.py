"""A tournament's results as files: three spreadsheets, one page, and the replays that it mentions."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from msgspec import structs

from common.errors import InputError
from common.files.output import check_folder, save, save_csv, writing
from common.lab.experiment import Experiment
from common.lab.tournament.schedule import Bout
from common.lab.tournament.standings import Standings
from common.sim.game import TICKS_PER_SECOND
from common.sim.replays.replay_file import save_replay

PAGE, STANDINGS = "index.html", "standings.csv"


def check_report_folder(folder: Path) -> None:
    """Earlier results may be replaced, but not a page of the user's own."""
    check_folder(folder)
    if (folder / PAGE).exists() and not (folder / STANDINGS).exists():
        raise InputError(
            f"{folder / PAGE} is not a tournament's page, and was left as it is. Choose another --out."
        )


def write_report(
    folder: Path, experiment: Experiment, standings: Standings, terms: Mapping[str, str]
) -> None:
    """`terms` are the conditions of play, for the top of the page."""
    rows, cross_table = standings.rows, standings.cross_table()
    save_csv(folder / STANDINGS, [structs.asdict(row) for row in rows])
    save_csv(
        folder / "cross_table.csv",
        [
            {"name": row.name}
            | {other.name: cell and cell[0] for other, cell in zip(rows, cells, strict=True)}
            for row, cells in zip(rows, cross_table, strict=True)
        ],
    )
    save_csv(folder / "matches.csv", [_describe(bout) for bout in standings.tournament.bouts])
    template = files("assets").joinpath("templates/tournament.html").read_text(encoding="utf-8")
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = jinja.from_string(template).render(
        title=experiment.game.title,
        terms=terms,
        tournament=standings.tournament,
        rows=rows,
        cross_table=cross_table,
        notable=_record_notable(folder, experiment, standings),
    )
    save(folder / PAGE, page.encode(errors="replace"))


def _record_notable(folder: Path, experiment: Experiment, standings: Standings) -> list[dict[str, Any]]:
    """The same fixture gives the same match, so only these few are played again with the recorder on."""
    notable = {} if standings.tournament.interrupted else standings.notable()
    results = experiment.pool.map([structs.replace(bout.fixture, record=True) for bout in notable.values()])
    shown = []
    for (reason, bout), result in zip(notable.items(), results, strict=True):
        assert result.replay
        file = f"replays/{reason.lower().replace(' ', '-')}.replay"
        with writing(folder / file):
            save_replay(folder / file, result.replay)
        shown.append(_describe(structs.replace(bout, result=result)) | {"reason": reason, "file": file})
    return shown


def _describe(bout: Bout) -> dict[str, Any]:
    result, (first, second) = bout.result, bout.fixture.entrants
    return {
        "first": first.name,
        "second": second.name,
        "seed": result.seed,
        "first_seat": result.seats[0],
        "first_result": result.word_for(0),
        "second_result": result.word_for(1),
        "first_score": result.scores[0],
        "second_score": result.scores[1],
        "seconds": round(result.ticks / TICKS_PER_SECOND),
    }

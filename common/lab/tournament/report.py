"""A tournament's results as files: three spreadsheets, one page, and the replays that it mentions."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from common.errors import InputError
from common.files.output import check_folder, check_not_held, save, save_csv, writing
from common.files.pages import render
from common.files.shell import command
from common.lab.experiment import Experiment
from common.lab.hand_ins.fair_play import Flags
from common.lab.tournament.schedule import Bout
from common.lab.tournament.standings import Standings
from common.sim.game import TICKS_PER_SECOND
from common.sim.replay import Replay
from common.sim.replays.replay_file import save_replay

PAGE, STANDINGS, CROSS_TABLE, MATCHES = "index.html", "standings.csv", "cross_table.csv", "matches.csv"
NOTABLE = ("top-of-the-table", "highest-score", "biggest-upset", "closest-match", "longest-match")
REPLAYS = [f"replays/{name}.replay" for name in NOTABLE]
BEGINNINGS = {
    PAGE: rb"<!DOCTYPE html>.*Content-Security-Policy.*<title>[\w ]+ tournament</title>",
    STANDINGS: rb"rank,name,rating,margin,wins,losses,draws,forfeits,error(,id,notes,flags)?\r?\n",
    CROSS_TABLE: rb"name,",
    MATCHES: rb"first,second,seed,first_seat,[\w,]+,seconds\r?\n|\s*\Z",
} | dict.fromkeys(REPLAYS, rb"GLASSBOX REPLAY")
"""Every file that a report may have, and how it begins if a tournament wrote it."""


class Remarks(Struct, frozen=True):
    """What is known of an entry, beside its results."""

    id: str
    notes: list[str]
    flags: Flags

    @property
    def cells(self) -> dict[str, str]:
        return {"id": self.id, "notes": " ".join(self.notes), "flags": " ".join(self.flags.all)}


def check_report_folder(folder: Path) -> None:
    """Earlier results may be replaced, but no file of the user's own."""
    check_folder(folder)
    check_folder(folder / "replays")
    _check_all_ours(folder)
    for name in BEGINNINGS:
        check_not_held(folder / name)


def _check_all_ours(folder: Path) -> None:
    with writing(folder):
        for name in BEGINNINGS:
            if os.path.lexists(folder / name) and not (_is_ours(folder, name) and _is_ours(folder, PAGE)):
                kind = "page" if name == PAGE else "file"
                raise InputError(
                    f"{folder / name} is not a tournament's {kind}, and was left as it is. "
                    "Choose another --out."
                )


def _is_ours(folder: Path, name: str) -> bool:
    if not (folder / name).is_file():
        return False
    with (folder / name).open("rb") as file:
        return bool(re.match(BEGINNINGS[name], file.read(1000).removeprefix(BOM_UTF8), re.DOTALL))


def write_report(
    folder: Path,
    experiment: Experiment,
    standings: Standings,
    terms: Mapping[str, str],
    remarks: Mapping[str, Remarks],
) -> None:
    """`terms` are the conditions of play, for the top of the page.

    The page is for the whole class to see, so only the spreadsheet says whose work is the same.
    """
    rows, cross_table = standings.rows, standings.cross_table()
    notable, replays = _record_notable(experiment, standings)
    page = render(
        "tournament.html",
        built_in={name: each.flags.built_in for name, each in remarks.items()},
        replay_command=command("replay", "FILE", anywhere=True),
        title=experiment.game.title,
        terms=terms,
        tournament=standings.tournament,
        rows=rows,
        cross_table=cross_table,
        notable=notable,
    )
    _check_all_ours(folder)  # again, since a tournament can take hours
    save(folder / PAGE, page)  # first, since it marks the folder as a report
    save_csv(folder / STANDINGS, [structs.asdict(row) | remarks[row.name].cells for row in rows])
    save_csv(
        folder / CROSS_TABLE,
        [
            {"name": row.name}
            | {other.name: cell and cell[0] for other, cell in zip(rows, cells, strict=True)}
            for row, cells in zip(rows, cross_table, strict=True)
        ],
    )
    save_csv(folder / MATCHES, [_describe(bout) for bout in standings.tournament.bouts])
    for name in REPLAYS:
        with writing(folder / name):
            if name in replays:
                save_replay(folder / name, replays[name])
            else:
                (folder / name).unlink(missing_ok=True)


def _record_notable(
    experiment: Experiment, standings: Standings
) -> tuple[list[dict[str, Any]], dict[str, Replay]]:
    """The same fixture gives the same match, so only these few are played again with the recorder on."""
    notable = {} if standings.tournament.interrupted else standings.notable()
    results = experiment.pool.map([structs.replace(bout.fixture, record=True) for bout in notable.values()])
    shown, replays = [], {}
    for (reason, bout), result in zip(notable.items(), results, strict=True):
        assert result.replay
        file = f"replays/{reason.lower().replace(' ', '-')}.replay"
        replays[file] = result.replay
        shown.append(_describe(structs.replace(bout, result=result)) | {"reason": reason, "file": file})
    return shown, replays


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

"""A class list, as a spreadsheet or a learning platform saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from common.errors import InputError, printable
from common.files.text import read_text
from common.lab.hand_ins.people import MAX_PEOPLE

DELIMITERS = ",;\t|"
FULL_NAME = re.compile(r"(student|pupil|learner)s?|((full|student|pupil|learner|display)s?)*names?")
FIRST_NAME = re.compile(r"(student|pupil)?(first|given|fore)(names?)?|vorname|prenom|nombre|voornaam")
LAST_NAME = re.compile(
    r"(student|pupil)?(last|family|sur)(name)?|nachname|nom(defamille)?|apellidos?|achternaam"
)
ID = re.compile(
    r"(student|pupil|user|sisuser|sislogin|login|orgdefined)?(id|idnumber|identifier)"
    r"|(student|pupil|candidate|matriculation)(no|number)|user(name)?|login|matrikelnummer|(student)?email(address)?"
)
NOT_A_PERSON = re.compile(
    r"pointspossible|points|(class)?average|(grand)?totals?|sum|date|studenttest|teststudent"
)
"""Rows that Canvas, Google Classroom or a spreadsheet put among the students."""
HEADINGS_WITHIN = 20
"""A title and empty rows may stand above the headings."""


class Listed(Struct, frozen=True):
    """One row."""

    cells: list[str]
    name: str
    """Empty for a row that is no person."""
    ids: list[str]


class Roster(Struct, frozen=True):
    headings: list[str]
    rows: list[Listed]
    delimiter: str


def folded(text: str) -> str:
    """Only its letters and digits, with no case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_roster(path: Path) -> Roster:
    if path.suffix.lower() in (".xlsx", ".xlsm", ".ods", ".numbers"):
        raise InputError(f"{path} is a workbook. Open it, choose Save As or Download, and pick CSV.")
    text = read_text(path).replace("\0", "")
    readings = [(_from_headings_on(text, delimiter), delimiter) for delimiter in DELIMITERS]
    lines, delimiter = max(readings, key=lambda reading: len(reading[0][0][1]) if reading[0] else 0)
    if not lines:
        raise InputError(
            f"{path} has no heading for the students' names. Its first row needs a column called Name, "
            "or First name and Last name, or ID."
        )
    (_, headings), *body = lines
    width = max(column for _, cells in lines for column, cell in enumerate(cells, 1) if cell.strip())
    for number, cells in body:
        if any(cell.strip() for cell in cells[len(headings) :]):
            raise InputError(
                f"{path}, line {number}: it has more cells than there are headings. "
                f"If a name holds '{delimiter}', put it in double quotes."
            )
    headings = _padded(headings, width)
    rows = [
        _listed(headings, _padded(cells, width)) for _, cells in body if _padded(cells, width) != headings
    ]
    if not 1 <= (count := sum(bool(row.name) for row in rows)) <= MAX_PEOPLE:
        raise InputError(f"a roster lists 1 to {MAX_PEOPLE:,} students, and {path} has {count:,}.")
    return Roster(headings, rows, ";" if delimiter == ";" else ",")


def _from_headings_on(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """The rows that hold anything, each with its line. Empty if this delimiter gives no headings."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        lines = [(reader.line_num, cells) for cells in reader if any(cell.strip() for cell in cells)]
    except csv.Error:
        return []
    known = [
        sum(len(_columns(kind, cells)) for kind in (FULL_NAME, FIRST_NAME, LAST_NAME, ID))
        for _, cells in lines[:HEADINGS_WITHIN]
    ]
    return lines[known.index(max(known)) :] if any(known) else []


def _columns(kind: re.Pattern[str], headings: Sequence[str]) -> list[int]:
    """A heading with a delimiter in it is a row that has not been split."""
    bare = [re.sub(r"\(.*?\)", "", heading) for heading in headings]
    return [
        column
        for column, heading in enumerate(bare)
        if kind.fullmatch(folded(heading)) and not set(heading) & set(DELIMITERS)
    ]


def _padded(cells: Sequence[str], width: int) -> list[str]:
    return [cell.strip() for cell in [*cells, *[""] * width][:width]]


def _listed(headings: Sequence[str], cells: list[str]) -> Listed:
    def first(kind: re.Pattern[str]) -> str:
        return next((cells[column] for column in _columns(kind, headings) if cells[column]), "")

    full, given, family = first(FULL_NAME), first(FIRST_NAME), first(LAST_NAME)
    if full and not (given and family) and folded(given + family) in folded(full):
        name = full
    else:  # in a German list, Name is the last name
        name = f"{given or full} {family or full}"
    columns = sorted(_columns(ID, headings), key=lambda column: "mail" in folded(headings[column]))
    typed = [" ".join(cells[column].lstrip("'").strip('="').split()) for column in columns]
    ids = [printable(text, 100) for text in typed if folded(text)]
    is_person = bool(folded(name) or ids) and not NOT_A_PERSON.fullmatch(folded(name))
    name = printable(" ".join(name.split()), 100) or "".join(ids[:1])
    return Listed(cells, name if is_person else "", ids)

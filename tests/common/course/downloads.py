"""A class's files, laid out as each platform does it."""

import csv
import io
import json
import zipfile
from pathlib import Path

from tests.lessons.attempts import LESSONS, solution, starter

RIGHT, WRONG = solution(LESSONS[0]), starter(LESSONS[0])
WITH_HELPER = "import tools\n" + RIGHT


def zipped(files):
    """Each value is the content, or the content and the day of the month on which it was saved."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, value in files.items():
            data, day = value if isinstance(value, tuple) else (value, 1)
            archive.writestr(zipfile.ZipInfo(name, (2026, 10, day, 9, 0, 0)), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def download(files, name="download.zip"):
    Path(name).write_bytes(zipped(files))
    return name


def unpacked(files, name="download"):
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(name)
    return name


def checked(glassbox, *arguments):
    code, out, error = glassbox("check", *arguments, "--json", "-j", 1)
    assert code in (0, 1), error
    return json.loads(out)


def lines_of(path, delimiter=","):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines(), delimiter=delimiter))

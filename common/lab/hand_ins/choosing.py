"""Chooses which of a person's files is their work, and says why not the others."""

import re
import shutil
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from common.errors import InputError
from common.files.home import unused_path
from common.lab.hand_ins.helper_files import code_and_helpers
from common.lab.hand_ins.labels import split_name
from common.lab.hand_ins.people import NEARLY_WORK, WORK, Person, Sent, holds_a_brain
from common.lab.hand_ins.unpacking import Ignored
from common.user_code.source import read_code

MISSING = "Nothing was handed in."
TYPED = "A typed answer or a link was handed in, and no file. Read it on the platform."
NO_LESSON = "neither its name nor its first line says which lesson it is for."
MOODLE_TYPED = "onlinetext.html"
HEADING = re.compile(r"""\s*(?:#|"{3})\s*Lesson (\d{1,3}):""")
"""How every starter begins."""
SAME_MOMENT = 2
"""Seconds. A zip keeps times no more exactly, and some unpackers stamp each file as they write it."""


class Wanted(Struct, frozen=True):
    suffixes: tuple[str, ...]
    name: str = ""
    """What the file is meant to be called."""
    lesson: int | None = None
    must_be_named: bool = False
    """True when several lessons are graded, since a file must then say which one it is for."""


class Choice(Struct, frozen=True):
    file: Sent | None = None
    problem: str = ""
    """Why there is no file to run."""
    missing: bool = False
    """Nothing that they sent could be this work."""
    notes: list[str] = []
    helpers: list[Sent] = []
    passed_over: dict[str, str] = {}
    """Other files that could have been it, each with the reason."""


def choose(person: Person, wanted: Wanted, scratch: Path) -> Choice:
    files = [file for file in person.files if _may_be(file, wanted)]
    usable = [file for file in files if not file.problem]
    proper = [file for file in usable if file.suffix in wanted.suffixes]
    misnamed = [file for file in usable if _suffix_meant(file, wanted)]
    helpers = _helpers([file for file in person.files if file.suffix == ".py"])
    candidates = [file for file in proper if file not in helpers] + misnamed or proper
    if not candidates:
        return _nothing_to_run(person, files, wanted)
    last_attempt = _last_attempt([file for file in files if file in candidates or _nearly_work(file)], wanted)
    current = [file for file in candidates if file.sent_at >= last_attempt]
    if not current:
        latest = [file for file in files if file.sent_at >= last_attempt and _nearly_work(file)]
        replaced = {file.shown: "A later attempt has replaced it." for file in candidates}
        return structs.replace(_nothing_to_run(person, latest, wanted), passed_over=replaced)
    rivals = _likeliest(current, wanted)
    file, why = _newest(rivals, wanted)
    if len(rivals) == 1 and len(current) < len(candidates):
        why = "the newest attempt"
    if file is None:
        fix = f"Name one {wanted.name}." if wanted.name else "Keep one."
        problem = f"Several files could be meant, and none is newer: {_listed(rivals)}. {fix}"
        return Choice(problem=problem, passed_over={rival.shown: problem for rival in rivals})
    others = [other for other in files if other != file and other not in helpers]
    others = [other for other in others if other in candidates or _nearly_work(other)]
    notes = ["Handed in late."] * file.late
    if others:
        notes.append(f"Used {_short(file, others)}, {why}, and not {_listed(others, [file])}.")
    newer = [other for other in others if other.saved > file.saved + SAME_MOMENT and other not in rivals]
    if newer := [other for other in newer if other.sent_at >= file.sent_at]:
        notes.append(f"Look at {_listed(newer, [file])} too: saved later than the file that was used.")
    if file.suffix not in wanted.suffixes:
        notes.append(f"{file.name} was read as a {_suffix_meant(file, wanted)} file.")
        file = _with_suffix(file, _suffix_meant(file, wanted), scratch)
    passed_over = {other.shown: f"Another file of this person's was used: {why}." for other in others}
    return Choice(file, notes=notes, helpers=helpers, passed_over=passed_over)


def left_over(person: Person, choices: Sequence[Choice], wanted: Sequence[Wanted]) -> list[Ignored]:
    """Each of the person's files that no choice runs, with the reason."""
    used = {file.shown for choice in choices if choice.file for file in (choice.file, *choice.helpers)}
    reasons = {shown: reason for choice in choices for shown, reason in choice.passed_over.items()}
    return [
        Ignored(file.shown, reasons.get(file.shown) or _why_not(file, wanted))
        for file in person.files
        if file.shown not in used
    ]


def note_unplaced(person: Person, choices: Sequence[Choice], wanted: Sequence[Wanted]) -> list[str]:
    """For work that says nothing of its lesson, since it may be a later attempt at any of them."""
    helpers = [helper for choice in choices for helper in choice.helpers]
    unplaced = [
        file
        for file in person.files
        if file.lesson is None and file not in helpers and not any(_may_be(file, each) for each in wanted)
    ]
    work = [file for file in unplaced if _could_be_work(file)]
    return [f"Look at {_listed(work)}: {NO_LESSON} To grade it, put the lesson in its name."] if work else []


def text_of(file: Sent) -> str:
    """Empty if it cannot be read. Whatever runs it will say why."""
    with suppress(InputError):
        return read_code(file.path)
    return ""


def _may_be(file: Sent, wanted: Wanted) -> bool:
    if wanted.lesson is None or file.lesson == wanted.lesson:
        return True
    return file.lesson is None and (not wanted.must_be_named or _lesson_in_heading(file) == wanted.lesson)


def _lesson_in_heading(file: Sent) -> int | None:
    found = HEADING.match(text_of(file)) if file.suffix in WORK and not file.problem else None
    return int(found[1]) if found else None


def _is_named(file: Sent, wanted: Wanted) -> bool:
    if wanted.lesson is not None:
        return file.lesson == wanted.lesson
    return bool(wanted.name) and split_name(wanted.name)[0].casefold() in file.name.casefold()


def _suffix_meant(file: Sent, wanted: Wanted) -> str:
    """For `work.py.txt`, and for code that was saved with no suffix."""
    if file.suffix.endswith(".txt") and file.suffix.removesuffix(".txt") in wanted.suffixes:
        return file.suffix.removesuffix(".txt")
    if not file.suffix and (_is_named(file, wanted) or holds_a_brain(file.path)):
        return wanted.suffixes[0]
    return ""


def _with_suffix(file: Sent, suffix: str, scratch: Path) -> Sent:
    folder = unused_path(scratch / "renamed")
    with suppress(OSError):
        folder.mkdir()
        copy = shutil.copyfile(file.path, folder / f"{split_name(file.name)[0]}{suffix}")
        return structs.replace(file, path=copy, loose=False)
    return file


def _helpers(files: Sequence[Sent]) -> list[Sent]:
    """Those that another of them imports."""
    if len(files) < 2:
        return []
    imports = {file: {source.file for source in code_and_helpers(file.path)[1:]} for file in files}
    return [
        file
        for file in files
        if any(str(file.path.absolute()) in paths for paths in imports.values())
        and not (file.lesson is not None and holds_a_brain(file.path))
    ]


def _narrowed(files: list[Sent], keep: Callable[[Sent], bool]) -> list[Sent]:
    return files if len(files) == 1 else list(filter(keep, files)) or files


def _last_attempt(files: Sequence[Sent], wanted: Wanted) -> int:
    """When they last sent the work, by whatever name. An attempt with only a helper replaces nothing."""
    sent = [file for file in files if file.sent_at]
    return max((file.sent_at for file in sent if _is_named(file, wanted) or _could_be_work(file)), default=0)


def _could_be_work(file: Sent) -> bool:
    return _nearly_work(file) or file.suffix == ".toml" or holds_a_brain(file.path)


def _likeliest(files: list[Sent], wanted: Wanted) -> list[Sent]:
    """Versions of one file stay together, so that the newest is used even if it is broken."""
    files = _narrowed(files, lambda file: _is_named(file, wanted))
    if len(files) == 1 or ".py" not in wanted.suffixes:
        return files
    brains = {split_name(file.name)[0] for file in files if holds_a_brain(file.path)}
    return _narrowed(files, lambda file: split_name(file.name)[0] in brains and file.suffix != ".toml")


def _newest(files: list[Sent], wanted: Wanted) -> tuple[Sent | None, str]:
    """By the first sign that leaves one file."""
    signs: dict[str, Callable[[Sent], bool]] = {
        "the only one that fits the task": lambda file: True,
        "the newest attempt": lambda file: file.attempt == max(each.attempt for each in files),
        "the newest by its date": lambda file: file.saved >= max(each.saved for each in files) - SAME_MOMENT,
        "the newest by its number": lambda file: all(
            file.copy >= each.copy for each in files if split_name(each.name)[0] == split_name(file.name)[0]
        ),
        "the one of the right type": lambda file: file.suffix in wanted.suffixes,
        "the one with the task's own name": lambda file: file.name.casefold() == wanted.name.casefold(),
    }
    for why, sign in signs.items():
        files = _narrowed(files, sign)
        if len(files) == 1:
            return files[0], why
    return (
        (files[0], "one of several that are the same") if len(set(map(text_of, files))) == 1 else (None, "")
    )


def _nearly_work(file: Sent) -> bool:
    return bool(file.problem) or file.suffix in NEARLY_WORK


def _nothing_to_run(person: Person, files: Sequence[Sent], wanted: Wanted) -> Choice:
    kind = " or ".join(wanted.suffixes)
    if close := [file for file in files if _nearly_work(file) or _is_named(file, wanted)]:
        return Choice(problem=f"{close[0].name} {_fault(close[0], kind)}")
    only_typed = person.labelled and all(file.name == MOODLE_TYPED for file in person.files)
    if only_typed and not wanted.must_be_named:
        return Choice(problem=TYPED)
    if person.files and not wanted.must_be_named:
        task = f" for lesson {wanted.lesson}" * (wanted.lesson is not None)
        return Choice(problem=f"There is no {kind} file{task}, only {_listed(person.files)}.", missing=True)
    return Choice(problem=MISSING, missing=True)


def _fault(file: Sent, kind: str) -> str:
    if file.problem:
        return file.problem
    if file.suffix == ".ipynb":
        return f"is a notebook. The work must be saved as a {kind} file."
    if file.suffix in NEARLY_WORK:
        return "is an archive that cannot be opened here. Unpack it first, or make it a zip."
    return f"is not a {kind} file."


def _why_not(file: Sent, wanted: Sequence[Wanted]) -> str:
    suffixes = dict.fromkeys(suffix for each in wanted for suffix in each.suffixes)
    fitting = [each for each in wanted if _may_be(file, each)]
    if not fitting and file.lesson is not None:
        return f"It is named for lesson {file.lesson}."
    if not fitting and file.suffix in suffixes:
        return NO_LESSON.capitalize()
    return f"It {_fault(file, ' or '.join(fitting[0].suffixes if fitting else suffixes))}"


def _short(file: Sent, others: Collection[Sent]) -> str:
    """Its own name, or its whole path where another has that name too."""
    return file.shown if any(other.name == file.name and other != file for other in others) else file.name


def _listed(files: Sequence[Sent], beside: Sequence[Sent] = ()) -> str:
    more = f" and {len(files) - 3} more" * (len(files) > 3)
    return ", ".join(_short(file, [*files, *beside]) for file in files[:3]) + more

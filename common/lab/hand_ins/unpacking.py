"""Reads a folder or a zip as one tree of files. Zips are unpacked into a scratch folder, and nowhere else."""

import lzma
import os
import re
import stat
import time
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from common.errors import InputError, printable
from common.files.home import unused_path

MEGABYTE = 1_000_000
MAX_FILES, MAX_MEGABYTES = 50_000, 1000
MAX_FILES_IN_OWN_ZIP, MAX_MEGABYTES_IN_OWN_ZIP = 2000, 50
MAX_DEPTH = 12
MOST_SHOWN = 10
MAX_ZIPS_DEEP = 3
CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|venv|site-packages|node_modules|Thumbs\.db|desktop\.ini", re.IGNORECASE
)
IS_CLUTTER = "It is hidden, or was left by an editor, Python or an archiver."
ZIP_ERRORS = (BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)
NAME_IS_UTF8, ENCRYPTED = 0x800, 0x1


class Ignored(Struct, frozen=True):
    file: str
    reason: str


class Item(Struct, frozen=True):
    """A file, or else a folder or a zip with what it holds."""

    name: str
    shown: str
    """Its path within the download."""
    path: Path
    inside: "list[Item] | None" = None
    problem: str = ""
    """Why it cannot be read."""

    @property
    def is_folder(self) -> bool:
        return self.inside is not None

    def files(self) -> "Iterator[Item]":
        if self.inside is None:
            yield self
        for item in self.inside or ():
            yield from item.files()


class UnreadableError(Exception):
    """The message completes a sentence that begins with the file's name."""


def by_reason(ignored: Iterable[Ignored]) -> dict[str, list[str]]:
    """Clutter comes last."""
    files: dict[str, list[str]] = {}
    for each in sorted(ignored, key=lambda each: each.reason == IS_CLUTTER):
        files.setdefault(each.reason, []).append(each.file)
    return files


def summary(ignored: Iterable[Ignored]) -> list[str]:
    """For a terminal: each reason, and under it the first few files."""
    lines = []
    for reason, files in by_reason(ignored).items():
        shown = 1 if reason == IS_CLUTTER else MOST_SHOWN
        lines += [reason, *(f"  {file}" for file in files[:shown])]
        lines += [f"  and {len(files) - shown} more, which --json lists"] * (len(files) > shown)
    return lines


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


class Unpacker:
    def __init__(self, scratch: Path, leave_out: Collection[Path] = ()) -> None:
        """`leave_out` are the teacher's own files and folders, in case they lie among the class's."""
        self.ignored: list[Ignored] = []
        self._scratch, self._leave_out = scratch, {os.path.realpath(path) for path in leave_out}
        self._files = self._bytes = 0
        self._broken: dict[Path, str] = {}

    def read(self, download: Path) -> list[Item]:
        self._download = download
        try:
            folder = self._unzip(download, "", MAX_FILES, MAX_MEGABYTES) if is_zip(download) else download
            return self._contents(folder, "", zips=1)
        except UnreadableError as error:
            raise InputError(f"{download} {error}") from None
        except OSError as error:
            raise InputError(f"Cannot read the folder {download}: {error.strerror}.") from error

    def _contents(self, folder: Path, prefix: str, zips: int) -> list[Item]:
        items = []
        for path in sorted(folder.iterdir()):
            self._files += 1
            if self._files > MAX_FILES:
                raise InputError(
                    f"{self._download} holds over the limit of {MAX_FILES:,} files. Is it the right one?"
                )
            name = printable(re.sub(r"\s", " ", unicodedata.normalize("NFC", path.name)))
            if CLUTTER.fullmatch(name):
                self.ignored.append(Ignored(prefix + name, IS_CLUTTER))
            elif os.path.realpath(path) in self._leave_out:
                self.ignored.append(Ignored(prefix + name, "It is a file of the teacher's."))
            else:
                items.append(self._item(path, name, prefix + name, zips))
        return items

    def _item(self, path: Path, name: str, shown: str, zips: int) -> Item:
        """One student's unreadable file must not stop the class's grading."""
        try:
            if shown.count("/") >= MAX_DEPTH or (is_zip(path) and zips >= MAX_ZIPS_DEEP):
                raise UnreadableError(
                    f"lies too deep: the limit is {MAX_DEPTH} folders or {MAX_ZIPS_DEEP} zips."
                )
            if path in self._broken:
                raise UnreadableError(self._broken[path])
            if is_zip(path):
                folder = self._unzip(path, f"{shown}/", MAX_FILES_IN_OWN_ZIP, MAX_MEGABYTES_IN_OWN_ZIP)
                return Item(name, shown, path, self._contents(folder, f"{shown}/", zips + 1))
            if path.is_dir():
                return Item(name, shown, path, self._contents(path, f"{shown}/", zips))
            if not path.is_file():
                raise UnreadableError("is not a file that can be read.")
        except UnreadableError as error:
            return Item(name, shown, path, problem=str(error))
        except OSError as error:
            return Item(name, shown, path, problem=f"cannot be read: {error.strerror}.")
        return Item(name, shown, path)

    def _unzip(self, path: Path, prefix: str, most_files: int, most_megabytes: int) -> Path:
        folder = Path(mkdtemp(dir=self._scratch))
        try:
            with ZipFile(path) as archive:
                members = self._members(archive, prefix)
                size = sum(member.file_size for member, _ in members)  # zipfile never gives more than these
                if len(members) > most_files or size > most_megabytes * MEGABYTE:
                    raise UnreadableError(
                        f"holds over the limit of {most_files:,} files or {most_megabytes} MB."
                    )
                if self._bytes + size > MAX_MEGABYTES * MEGABYTE:
                    raise UnreadableError(f"would take the download past the limit of {MAX_MEGABYTES} MB.")
                if any(member.flag_bits & ENCRYPTED for member, _ in members):
                    raise UnreadableError("is locked with a password. Unpack it first.")
                self._bytes += size
                for member, place in members:
                    self._extract(archive, member, folder / place, f"{prefix}{place}")
        except ZIP_ERRORS:
            raise UnreadableError("is damaged, or is not a zip. Download it again.") from None
        return folder

    def _members(self, archive: ZipFile, prefix: str) -> list[tuple[ZipInfo, PurePosixPath]]:
        members = []
        left_out: dict[str, str] = {}
        for member in archive.infolist():
            place = PurePosixPath(_name_of(member))
            clutter = [depth for depth, part in enumerate(place.parts, 1) if CLUTTER.fullmatch(part)]
            if place.is_absolute() or ".." in place.parts:
                left_out[str(place)] = "Its path leads outside the zip."
            elif clutter:
                left_out["/".join(place.parts[: clutter[0]])] = IS_CLUTTER
            elif stat.S_ISLNK(member.external_attr >> 16):
                left_out[str(place)] = "It is a link, and not a file."
            elif place.parts:
                members.append((member, place))
        self.ignored += [Ignored(printable(prefix + name), reason) for name, reason in left_out.items()]
        return members

    def _extract(self, archive: ZipFile, member: ZipInfo, target: Path, shown: str) -> None:
        try:
            if _name_of(member).endswith("/"):
                target.mkdir(parents=True, exist_ok=True)
                return
            target.parent.mkdir(parents=True, exist_ok=True)
            target = unused_path(target)  # a zip can hold one name twice
            target.touch()
        except (OSError, ValueError):
            self.ignored.append(Ignored(printable(shown), "This computer cannot make a file of that name."))
            return
        try:
            target.write_bytes(archive.read(member))
        except ZIP_ERRORS as error:
            self._broken[target] = f"cannot be unpacked: {printable(str(error), 80)}."
        with suppress(OverflowError, OSError):
            saved = time.mktime((*member.date_time, 0, 0, -1))
            os.utime(target, (saved, saved))


def _name_of(member: ZipInfo) -> str:
    """With forward slashes, and with nothing that Windows would refuse or take for a drive."""
    name = member.filename
    if not member.flag_bits & NAME_IS_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode("utf-8")
    name = re.sub(r'[:*?"<>|]', "_", name.replace("\\", "/"))
    return re.sub(r" +(?=/|$)", "", name)

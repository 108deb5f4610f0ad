"""Turns a class's files into entrants who all have the same limits."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct, structs

from common.errors import InputError
from common.lab.experiment import Experiment
from common.lab.fixtures import Entrant
from common.lab.hand_ins.choosing import Wanted, choose, left_over
from common.lab.hand_ins.helper_files import code_and_helpers
from common.lab.hand_ins.labels import split_name
from common.lab.hand_ins.people import Download, Person, Sent
from common.lab.hand_ins.unpacking import Ignored, summary
from common.sim.config.param_book import read_book
from common.sim.config.players import PlayerSpec
from common.sim.params import Values, declared
from common.sim.player import DIFFICULTIES, Difficulty, Player
from common.user_code.loading import HOLDS_A_BRAIN
from common.user_code.source import Source, read_source

MAX_ENTRIES = 500
SUFFIXES = (".py", ".toml")
A_HELPER = "It holds no brain, and is a helper that an entry imports."
IN_A_FOLDER = "It is in a folder, and the other entries are loose files. To enter it, move it beside them."


class Entry(Struct, frozen=True):
    name: str
    path: Path | None
    among_others: bool = False
    id: str = ""
    notes: list[str] = []
    problem: str = ""
    """Why it has no file."""

    @property
    def file_name(self) -> str:
        """What messages and replays call its code."""
        return self.name if PlayerSpec(self.name).is_code else f"{self.name}.py"


class Contestant(Struct, frozen=True):
    entrant: Entrant
    error: str | None = None
    """Why it cannot play at all."""


def find_entries(download: Download, folder: Path) -> list[Entry]:
    """One for each person. Files that are no one's entry are added to `download.ignored`."""
    entries, wanted = [], Wanted(SUFFIXES)
    for person in _entrants(download):
        choice = choose(person, wanted, download.scratch)
        download.ignored += left_over(person, [choice], [wanted])
        if choice.file:
            name = choice.file.name if person.only_loose else person.student
            entries.append(Entry(name, choice.file.path, choice.file.loose, person.id, choice.notes))
        elif not choice.missing:
            entries.append(Entry(person.student, None, id=person.id, problem=choice.problem))
    for helper in _helpers_among(entries):
        entries.remove(helper)
        download.ignored.append(Ignored(helper.name, A_HELPER))
    if not 2 <= len(entries) <= MAX_ENTRIES:
        cause = f"a tournament takes 2 to {MAX_ENTRIES} .py or .toml files, and {folder} has {len(entries)}."
        raise InputError("\n".join([cause, *summary(download.ignored)]))
    return list(_named_apart(sorted(entries, key=lambda entry: entry.name)))


def _helpers_among(entries: Sequence[Entry]) -> list[Entry]:
    """The loose files that hold no brain, and that another imports."""
    loose = [(entry, entry.path) for entry in entries if entry.path and entry.among_others]
    imported = {
        source.file
        for _, path in loose
        for source in code_and_helpers(path)[1:]
        if not HOLDS_A_BRAIN.search(source.text)
    }
    return [entry for entry, path in loose if str(path.absolute()) in imported]


def _entrants(download: Download) -> Iterator[Person]:
    """Each loose file enters under its own name. Beside two or more of those, a plain folder is no entry."""
    loose: defaultdict[tuple[str, str], list[Sent]] = defaultdict(list)
    for file in (file for person in download.people for file in person.files if file.loose):
        loose[split_name(file.name)[0], file.suffix].append(file)
    yield from (Person(files[0].name, stem, files=files) for (stem, _), files in loose.items())
    for person in download.people:
        own = [file for file in person.files if not file.loose]
        if len(loose) >= 2 and not person.labelled:
            in_folders = [file for file in own if ".zip/" not in file.shown.lower()]
            download.ignored += [Ignored(file.shown, IN_A_FOLDER) for file in in_folders]
            own = [file for file in own if file not in in_folders]
        yield structs.replace(person, files=own)


def _named_apart(entries: Sequence[Entry]) -> Iterator[Entry]:
    counts, seen = Counter(entry.name for entry in entries), Counter[str]()
    for entry in entries:
        seen[entry.name] += 1
        apart = f"{entry.name} ({entry.id or seen[entry.name]})"
        yield entry if counts[entry.name] == 1 else structs.replace(entry, name=apart)


def load_entries(
    experiment: Experiment, entries: Sequence[Entry], seat: int, difficulty: Difficulty
) -> list[Contestant]:
    standard = experiment.enter(difficulty, seat).player
    limits = {
        name: standard.params[name] if field.default is None else field.default
        for name, field in declared(experiment.game.roles[seat].limits).items()
    }
    players: dict[str, Player | str] = {}
    sources: dict[str, Source] = {}
    for entry in entries:
        name, path = entry.name, entry.path
        try:
            if path is None:
                raise InputError(entry.problem)
            if PlayerSpec(path.name).is_code:
                sources[name] = read_source(str(path), entry.file_name, entry.among_others)
            else:
                players[name] = _from_values(experiment, path, standard, limits)
        except InputError as error:
            players[name] = str(error).replace(str(path), name) if path else str(error)
    jobs = [
        experiment.seating(PlayerSpec(source.name, difficulty), seat, source) for source in sources.values()
    ]
    players |= zip(sources, experiment.pool.map(jobs), strict=True)
    return [
        Contestant(Entrant(entry.name, standard), error=player)
        if isinstance(player := players[entry.name], str)
        else Contestant(Entrant(entry.name, player, sources.get(entry.name)))
        for entry in entries
    ]


def _from_values(experiment: Experiment, path: Path, standard: Player, limits: Values) -> Player:
    """The file's values at the tournament's difficulty, or else at the hardest that it has any for."""
    book = read_book(experiment.game, path)
    tables = book.get(standard.brain, {})
    difficulty = next((name for name in (standard.difficulty, *DIFFICULTIES[::-1]) if tables.get(name)), None)
    if difficulty is None:
        if any(values for others in book.values() for values in others.values()):
            table = f"[{standard.brain}.{standard.difficulty}]"
            raise InputError(
                f"{path}: a parameter file plays {standard.brain}. Put its values under {table}."
            )
        difficulty = standard.difficulty
    values = experiment.book[standard.brain][difficulty] | tables.get(difficulty, {})
    return structs.replace(standard, params={name: limits.get(name, value) for name, value in values.items()})

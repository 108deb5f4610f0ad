"""Finds each person of a download on the roster: by id, by name, or not at all. It says when it is unsure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from msgspec import Struct

from common.course.grading.roster import Listed, Roster, folded
from common.lab.hand_ins.people import Person

NOT_LISTED = "Not on the roster."


class Member(Struct):
    """Someone in the class, or someone who handed in."""

    person: Person
    row: Listed | None = None
    could_be: list[Person] = []
    """People with no row, whose work may be this member's."""


class Index:
    """The rows under each spelling that could mean them."""

    def __init__(self, rows: Sequence[Listed], spellings: Callable[[Listed], Iterable[str]]) -> None:
        self._rows = defaultdict(set)
        for number, row in enumerate(rows):
            for spelling in filter(None, spellings(row)):
                self._rows[spelling].add(number)

    def find(self, spellings: Iterable[str]) -> set[int]:
        return {number for spelling in spellings for number in self._rows.get(spelling, ())}


class Matcher:
    def __init__(self, roster: Roster) -> None:
        self._rows = rows = [row for row in roster.rows if row.name]
        self._members = [Member(Person(row.name, row.name, "".join(row.ids[:1])), row) for row in rows]
        self._taken: dict[int, Person] = {}
        self._exact_ids = Index(rows, lambda row: row.ids)
        self._ids = Index(rows, lambda row: map(_plain_id, row.ids))
        self._names = Index(rows, lambda row: _orders(_words(row.name)))
        self._parts = Index(rows, lambda row: _parts(_words(row.name)))

    def match(self, people: Sequence[Person]) -> list[Member]:
        """Everyone on the roster, in its order, and then those who are not on it."""
        left = self._seat(people, lambda person: self._by_id(person) & self._by_name(person))
        left = self._seat(left, self._by_name)
        left = self._seat(left, self._by_id, self._doubt_id)
        left = self._seat(
            left, self._by_part, lambda person, row: f"Matched by part of the name: {person.name}."
        )
        return self._members + [self._stranger(person) for person in left]

    def _by_id(self, person: Person) -> set[int]:
        ids = (
            [person.id]
            if person.id
            else [person.name, *re.findall(r"\w*?\d{3,}", person.name.replace("_", " "))]
        )
        return self._exact_ids.find([person.id]) or self._ids.find(map(_plain_id, ids))

    def _by_name(self, person: Person) -> set[int]:
        words = _words(person.name)
        without_numbers = [word for word in words if not word.isdigit()]
        return self._names.find([folded("".join(words))]) or self._names.find(
            [folded("".join(without_numbers))]
        )

    def _by_part(self, person: Person) -> set[int]:
        return self._parts.find([folded(person.name)])

    def _doubt_id(self, person: Person, row: Listed) -> str:
        has_name = person.id and person.name != person.id and row.name not in row.ids
        return f"Matched by id alone: the file says {person.name}." if has_name else ""

    def _seat(
        self,
        people: Sequence[Person],
        rows_of: Callable[[Person], set[int]],
        doubt: Callable[[Person, Listed], str] = lambda person, row: "",
    ) -> list[Person]:
        """Gives a row to each person who fits just one, and returns the others."""
        claims, left = defaultdict(list), []
        for person in people:
            if len(rows := rows_of(person)) == 1:
                claims[rows.pop()].append(person)
            else:
                left.append(person)
        for number, claimants in claims.items():
            member, doubts = self._members[number], [doubt(each, self._rows[number]) for each in claimants]
            everyone = [*claimants, *filter(None, [self._taken.get(number)])]
            if len(everyone) > 1 and (any(doubts) or len({each.id for each in everyone} - {""}) > 1):
                left += claimants  # two people cannot be one student
                continue
            self._taken[number] = next((each for each in everyone if each.id), everyone[0])
            for person, note in zip(claimants, doubts, strict=True):
                member.person.files += person.files
                member.person.labelled |= person.labelled
                member.person.notes += [note] * bool(note)
                if person.id and (number in self._by_id(person) or not member.person.id):
                    member.person.id = person.id
        return left

    def _stranger(self, person: Person) -> Member:
        rows = self._by_name(person) or self._by_id(person) or self._by_part(person)
        if not rows:
            free = {folded(row.name): n for n, row in enumerate(self._rows) if n not in self._taken}
            rows = {free[name] for name in get_close_matches(folded(person.name), free, n=1, cutoff=0.8)}
        could_be = [_with_id(self._members[number].person) for number in sorted(rows)[:3]]
        person.notes.append(
            f"Not matched to the roster. Is it {' or '.join(could_be)}?" if rows else NOT_LISTED
        )
        if len(rows) > 1 and not person.id and len(person.files) > 1:
            person.notes.append("These files may be from more than one of them.")
        for number in rows - self._taken.keys():
            self._members[number].could_be.append(person)
            self._members[number].person.notes.append(f"The work of {_with_id(person)} may be theirs.")
        return Member(person)


def _with_id(person: Person) -> str:
    return f"{person.name} ({person.id})" if person.id not in ("", person.name) else person.name


def _plain_id(text: str) -> str:
    """Without what Moodle, a mail address or a spreadsheet adds to it or takes off."""
    text = re.sub(r"^\D+ (?=\d+$)|@.*|[.,]00?$", "", text.strip())
    return folded(text).lstrip("0")


def _words(name: str) -> list[str]:
    return [word for word in re.split(r"[\s,_]+", name) if word]


def _orders(words: Sequence[str]) -> list[str]:
    """First name first, or last name first; and as Canvas may write it, with no letter that is not ASCII."""
    orders = ["".join([*words[turn:], *words[:turn]]) for turn in range(len(words))]
    short = [folded(order.encode("ascii", "ignore").decode()) for order in orders]
    return [*map(folded, orders), *(order for order in short if len(order) > 4)]


def _parts(words: Sequence[str]) -> list[str]:
    """Any one name, or any two of them."""
    return [folded(first + second) for first in words for second in ["", *words] if first != second]

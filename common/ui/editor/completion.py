"""What the word at the caret could become: view fields, commands, helpers, and the file's own names."""

import keyword
import re

from msgspec import Struct

from common.ui.editor.buffer import Buffer
from common.user_code.api_listing import ListedName, Section, api_of

CHAIN = r"[^\W\d]\w*(?:\[[^\]\n]*\]|\.\w+)*"
"""Such as `view.eggs[0].x`."""
AT_CARET = re.compile(rf"(?:({CHAIN})\.|(?<![\w.]))([^\W\d]\w*|)$")
STRINGS = re.compile(r"\"[^\"]*\"|'[^']*'")
IMPORT = re.compile(r"^(?:from \S+ )?import (?:\([^)]*\)|.*)\n", re.MULTILINE)
DOCSTRING = re.compile(r'(?:#.*\n)*(?:"""[\s\S]*?"""\n+)?')
MOST_HOPS = 6


class Completion(Struct):
    start: int
    """Where the word begins."""
    entries: list[ListedName]
    chosen: int = 0
    browsed: bool = False
    """An arrow key has moved the choice."""

    def accept(self, buffer: Buffer) -> None:
        """Writes the chosen name, and its import if the file lacks that."""
        entry, text = self.entries[self.chosen], buffer.text
        before, after = text[: self.start] + entry.name, text[buffer.caret :]
        imports = list(IMPORT.finditer(text))
        is_known = re.search(rf"^(?:def |class )?{entry.name}\b", text[: self.start], re.MULTILINE) or any(
            re.search(rf"\b{entry.name}\b", line[0]) for line in imports
        )
        heading = DOCSTRING.match(text)
        at = imports[-1].end() if imports else heading.end() if heading else 0
        if entry.module and not is_known and at <= self.start:
            before = f"{before[:at]}from {entry.module} import {entry.name}\n{before[at:]}"
        buffer.replace(0, len(text), before + after)
        buffer.move(len(before))


def complete(game: str, buffer: Buffer, asked: bool = False) -> Completion | None:
    """Unless it is `asked` for, it waits for a dot or for two letters."""
    line = buffer.text[buffer.line_start(buffer.caret) : buffer.caret]
    found = AT_CARET.search(line[-200:])
    if found is None or re.search("[#\"']", STRINGS.sub("", line)):
        return None
    owner, typed = found.groups()
    if not (owner or asked or len(typed) > 1):
        return None
    start, sections = buffer.caret - len(typed), api_of(game)
    rest = buffer.text[:start] + buffer.text[buffer.caret :]
    entries = _members(owner, rest, sections) if owner else _names(rest, sections)
    fitting = {entry.name: entry for entry in reversed(entries) if entry.name.startswith(typed)}
    if not fitting or (typed in fitting and not asked and (len(fitting) == 1 or not owner)):
        return None
    return Completion(
        start, sorted(fitting.values(), key=lambda entry: (entry.name != typed, entries.index(entry)))
    )


def _names(text: str, sections: tuple[Section, ...]) -> list[ListedName]:
    commands = [entry for section in sections if section.part == "commands" for entry in section.entries]
    code = re.sub(r'"""[\s\S]*?"""|#.*', "", text)
    helpers = [entry for section in sections for entry in section.entries if entry.module]
    words = dict.fromkeys([*re.findall(r"(?<![\w.])[^\W\d]\w+", code), *keyword.kwlist])
    listed = {entry.name: entry for entry in helpers}
    return [*commands, *(listed.get(word) or ListedName(word, word, "") for word in words), *helpers]


def _members(owner: str, text: str, sections: tuple[Section, ...]) -> list[ListedName]:
    if section := _section_of(owner, text, sections, MOST_HOPS):
        return list(section.entries)
    last = owner.rpartition(".")[2]
    names = re.findall(rf"\b{re.escape(last)}\.([^\W\d]\w*)", text)
    if last == "params":
        names += re.findall(r"^[ \t]+(\w+): Annotated", text, re.MULTILINE)
    elif last == "self":
        names += [*re.findall(r"def (\w+)\(self", text), "params", "memory", "dice"]
    return [ListedName(name, name, "") for name in dict.fromkeys(names)]


def _section_of(chain: str, text: str, sections: tuple[Section, ...], hops: int) -> Section | None:
    """What a chain of names stands for. A list counts as one of its items."""
    by_name = {section.name: section for section in sections}
    first, *fields = re.sub(r"\[[^\]]*\]", "", chain).removeprefix("self.").split(".")
    section = {"view": sections[0], "why": by_name["Why"], "dice": by_name["Dice"]}.get(first)
    for kind in re.findall(rf"\b{first}: *(\w+)", text):
        section = section or by_name.get(kind)
    for source in re.findall(rf"\b{first}(?: *= *| in )(?:min\(|max\(|sorted\()?({CHAIN})", text)[:MOST_HOPS]:
        if section is None and hops and source != chain:
            section = _section_of(source, text, sections, hops // 2)
    for field in fields:
        entries = section.entries if section else ()
        section = by_name.get(next((entry.leads_to for entry in entries if entry.name == field), ""))
    return section

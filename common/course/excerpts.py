"""Real code on a lesson's page. It is read from the source when the page opens, so it cannot go out of date.

A link with a title, as in [`rules.py`](../../pong/rules.py "fold"), asks for the function, the constant or
the TOML table of that name. The code follows the link's paragraph.
"""

import ast
import re
from pathlib import Path
from textwrap import dedent

LANGUAGES = {".py": "python", ".toml": "toml"}
ASKS_FOR_CODE = re.compile(r'\]\((?P<file>\S+) "(?P<name>[\w.]+)"\).*\n(?:.+\n)*')


def with_excerpts(markdown: str, folder: Path) -> str:
    def followed_by_code(link: re.Match[str]) -> str:
        path = folder / link["file"]
        code = excerpt(path, link["name"])
        return f"{link[0]}\n```{LANGUAGES[path.suffix]}\n{code}\n```\n" if code else link[0]

    return ASKS_FOR_CODE.sub(followed_by_code, markdown)


def excerpt(path: Path, name: str) -> str:
    """Empty if it is not there: a student may have edited the source, and the lesson must still open."""
    try:
        text = path.read_text(encoding="utf-8")
        return _table(text, name) if path.suffix == ".toml" else _definition(text, name)
    except (OSError, SyntaxError, ValueError):
        return ""


def _table(text: str, name: str) -> str:
    found = re.search(rf"^\[{re.escape(name)}\].*\n(?:[^\[\n].*\n)*", text, re.MULTILINE)
    return found[0].rstrip() if found else ""


def _definition(text: str, name: str) -> str:
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.FunctionDef(found) | ast.Assign([ast.Name(found)]) | ast.AnnAssign(ast.Name(found)):
                if found == name:
                    return dedent("\n".join(text.split("\n")[node.lineno - 1 : node.end_lineno]))
    return ""

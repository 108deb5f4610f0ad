"""The manual stays true: its examples run, its links lead somewhere, and its tables are current."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from common.ui.app import App

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [
    "README.md",
    *(f"docs/{page}.md" for page in ("playing", "tuning", "challenges", "lab", "brains", "api")),
    *(f"docs/games/{page}.md" for page in ("pong", "turtle_race")),
]


def run_briefly(app):
    for _ in range(3):
        app.frame(0.1)
    assert not app.notices.shown
    app.close()


@pytest.mark.parametrize("page", WITH_EXAMPLES)
def test_the_examples_run_in_order(glassbox, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", run_briefly)
    blocks, names = re.findall(r"```(sh|python)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL), {}
    assert blocks
    for language, code in blocks:
        if language == "sh":
            for line in code.splitlines():
                run_command(glassbox, line)
        elif file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        else:
            exec(code, names)


def run_command(glassbox, line):
    """With fewer matches."""
    program, *arguments = shlex.split(re.sub(r"-n \d+", "-n 1 --jobs 1", line), comments=True)
    assert program == "glassbox"
    if arguments[:1] == ["tune"]:  # too few matches to be on target, but enough to write the file
        assert "Wrote fair.toml" in glassbox(*arguments, "-n", 60, "--rule", "points=2")[1]
    else:
        code, _, error = glassbox(*arguments)
        assert (code, error) == (0, ""), line


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_reference_matches_the_declarations():
    tool = runpy.run_path(str(ROOT / "tools" / "reference.py"))
    assert tool["PAGE"].read_text("utf-8") == tool["page"](), "run: python tools/reference.py"
    assert tool["API_PAGE"].read_text("utf-8") == tool["api_page"](), "run: python tools/reference.py"

"""Runs the examples in the lab's pages, in order, with fewer matches."""

import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize("page", ["lab.md", "brains.md", "api.md"])
def test_the_examples_run(glassbox, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    blocks, names = re.findall(r"```(sh|python)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL), {}
    assert len(blocks) >= 3
    for language, code in blocks:
        if language == "sh":
            for line in code.splitlines():
                run_command(glassbox, line)
        elif file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        else:
            exec(code, names)


def run_command(glassbox, line):
    program, command, *arguments = shlex.split(re.sub(r"-n \d+", "-n 1 --jobs 1", line))
    assert program == "glassbox"
    if command == "tune":  # too few matches to be on target, but enough to write the file
        assert "Wrote fair.toml" in glassbox(command, *arguments, "-n", 60, "--rule", "points=2")[1]
    else:
        code, _, error = glassbox(command, *arguments)
        assert (code, error) == (0, ""), line

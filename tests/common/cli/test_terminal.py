"""Suggested commands work as printed, and neither a pipe nor a spreadsheet loses anything."""

import errno
import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from common.files import shell

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "written"),
    [("my brain.py", '"my brain.py"'), ("Zoë.py", "Zoë.py"), ("O'Neil&co.py", '"O\'Neil&co.py"')],
)
def test_names_are_quoted_as_cmd_exe_reads_them(glassbox, monkeypatch, name, written):
    monkeypatch.setattr(shell, "WINDOWS", True)
    assert f"glassbox arena pong {written} easy" in glassbox("new", "pong", name)[1]


def test_someone_who_started_with_run_py_is_told_to_type_run_py(glassbox, monkeypatch):
    monkeypatch.setenv(shell.STARTED_WITH, "")
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    main.__globals__.update(install=lambda extras: None, run=lambda *arguments: 0)
    main([])
    shown = [
        *(glassbox(*arguments)[1] for arguments in (["lesson"], ["lesson", 1, "--text"], ["params", "pong"])),
        Path("lesson01.py").read_text("utf-8"),
        glassbox("check", 1, "-j", 1)[1],
        glassbox("new", "pong", "mine.py")[1],
        glassbox("pong")[2],
        glassbox("--help")[1],
    ]
    for text in shown:
        assert "run.py" in text and "glassbox " not in text.replace(str(ROOT), "")
    monkeypatch.chdir(ROOT)
    assert shell.command("lesson", 2).endswith(" run.py lesson 2")


@pytest.mark.skipif(sys.platform == "win32", reason="it splits the command as sh does")
def test_with_no_glassbox_on_the_path_the_command_still_runs():
    environment = os.environ | {"PATH": os.defpath, "PYTHONPATH": str(ROOT), "LC_ALL": "C", "PYTHONUTF8": "1"}
    first = [sys.executable, "-m", "common.cli", "new", "pong", "Zoë's brain.py"]
    out = subprocess.run(first, env=environment, capture_output=True, check=True).stdout.decode()
    suggested = shlex.split(out.partition("Measure it:")[2])
    assert (
        subprocess.run([*suggested, "-n", "1", "-j", "1"], env=environment, capture_output=True).returncode
        == 0
    )


def test_piped_output_is_utf8_whatever_the_code_page(glassbox, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    with Path("out").open("w", encoding="cp1252") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        glassbox("new", "pong", "Łucja.py")
    assert "Wrote Łucja.py" in Path("out").read_text("utf-8")


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_ends_the_run_quietly(glassbox, monkeypatch, number):
    def closed(text):
        raise OSError(number, os.strerror(number))

    with Path("out").open("w") as pipe, monkeypatch.context() as patch:
        pipe.write = closed
        patch.setattr(sys, "stdout", pipe)
        assert glassbox("info", "pong") == (0, "", "")


def test_a_csv_that_a_spreadsheet_holds_loses_no_run(glassbox, monkeypatch):
    def held(real):
        def method(path, argument="r", *rest, **options):
            if argument == "r+b" or Path(argument).name == "out.csv":
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(path, argument, *rest, **options)

        return method

    Path("out.csv").write_text("old")
    arena = ("arena", "pong", "easy", "easy", "-n", 1, "-j", 1, "--csv", "out.csv")
    monkeypatch.setattr(Path, "replace", held(Path.replace))
    code, _, error = glassbox(*arena)
    assert code == 0 and "the new one is out-2.csv" in error
    assert Path("out.csv").read_text() == "old" and "seed" in Path("out-2.csv").read_text("utf-8")
    monkeypatch.setattr(Path, "open", held(Path.open))
    code, out, error = glassbox(*arena)
    assert (code, out) == (2, "") and "open in another program" in error

"""Sets up a virtual environment beside this file, if need be, and then runs the arcade or its tests.

python3 run.py [ARGUMENTS]        the same as `glassbox [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   the same as `pytest [ARGUMENTS]`
"""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Does nothing if these extras were installed since pyproject.toml last changed."""
    stamp, project = ENVIRONMENT / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print("Setting up in .venv. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    # A copied interpreter cannot find its library where uv or mise installed it, so it is linked.
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    # Python 3.11 reads this file in the locale's encoding, which a folder such as Zoë would not survive.
    for link in ENVIRONMENT.glob("**/site-packages/*glassbox_arcade.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    stamp.write_bytes(project)


def run(*arguments: str, cwd: "Path | None" = None) -> int:
    """Ctrl+C reaches the program too, which then takes as long as it needs to save its results."""
    with subprocess.Popen([str(PYTHON), *arguments], cwd=cwd) as program:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return program.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Glassbox Arcade needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return run("-m", "pytest", "-n", "auto", *arguments[1:], cwd=ROOT)
    install("")
    # `glassbox` is not on this user's PATH, so the commands that the program suggests begin with these words.
    python = next(filter(shutil.which, ["py", "python"] if os.name == "nt" else ["python3"]), sys.executable)
    os.environ["GLASSBOX_STARTED_WITH"] = f"{python}\n{(ROOT / 'run.py').as_posix()}"
    # -P keeps a student's own random.py, in the current folder, from replacing Python's.
    return run("-P", "-m", "common.cli", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Sets up a virtual environment beside this file, if need be, and then runs the arcade or its tests.

python3 run.py [ARGUMENTS]        the same as `glassbox [ARGUMENTS]`
python3 run.py test [ARGUMENTS]   the same as `pytest [ARGUMENTS]`
"""

import os
import shutil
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
    print("Setting up in .venv. This happens once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_bytes(project)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Glassbox Arcade needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install("")
    # `glassbox` is not on this user's PATH, so the commands that the program suggests begin with these words.
    python = next(filter(shutil.which, ["py", "python"] if os.name == "nt" else ["python3"]), sys.executable)
    os.environ["GLASSBOX_STARTED_WITH"] = f"{python}\n{(ROOT / 'run.py').as_posix()}"
    # -P keeps a student's own random.py, in the current folder, from replacing Python's.
    return subprocess.call([str(PYTHON), "-P", "-m", "common.cli", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

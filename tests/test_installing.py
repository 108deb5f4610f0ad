"""The wheel holds everything, and runs from another folder."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.build import build_wheel

from common.sim.games import GAME_NAMES

ROOT = Path(__file__).parents[1]


def test_the_wheel_runs_outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    site = tmp_path / "site päckages"
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(site)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, encoding="utf-8"
        )

    assert python("-c", "import assets; print(assets.__file__)").startswith(str(site))
    for name in GAME_NAMES:
        python("-m", "common.cli", "shot", name, "--tick", "5", "--xray", "--out", f"{name}.png")
        assert (tmp_path / f"{name}.png").stat().st_size > 10_000
        assert "glassbox play" in python("-m", name, "--help")

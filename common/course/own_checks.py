"""Loads the Python checks that a teacher has written for an assignment."""

import traceback
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from common.course.work import Check
from common.errors import InputError, printable
from common.user_code.source import read_code


@cache
def checks_in(path: Path) -> Sequence[Check]:
    names: dict[str, Any] = {"__name__": "own_checks", "__file__": str(path)}
    code = read_code(path)
    try:
        exec(compile(code, path, "exec"), names)
    except Exception as error:
        raise fault_in(path, error) from None
    checks = names.get("CHECKS")
    if not (isinstance(checks, list | tuple) and all(callable(check) and check.__doc__ for check in checks)):
        raise InputError(
            f"{path} needs a list CHECKS of functions, each with its requirement as its docstring."
        )
    return checks


def fault_in(path: Path, error: Exception) -> InputError:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 1
    return InputError(f"{path}, line {line}: {type(error).__name__}: {printable(str(error), 300)}")

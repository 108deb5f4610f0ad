"""Runs a user's file as Python would, but with its randomness seeded, and with its helpers read afresh."""

import os
import pickle
import random
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType

from common.sim.games import GAME_NAMES
from common.user_code.mistakes import MistakeError
from common.user_code.source import Source, read_source

MODULE = "own_brain"
"""A name of its own, so that a file called random.py or pong.py hides nothing."""
ONLY_IN_A_CHECKOUT = ("docs", "run", "tests", "tools")
"""Python can find these beside the games, but a brain that imports one means its own."""
HOLDS_A_BRAIN = re.compile(r"\bdef decide\b|\bclass \w+\(.*Brain")


class Program(Loader):
    """One loading of a user's file. It also imports the files beside it, if Python finds no other."""

    def __init__(self, source: Source, seed: int) -> None:
        self.source, self._seed = source, seed
        self.files = {source.file: source}
        """The file, and each helper that it has imported."""
        self._folder = Path.cwd() if source.pickled else Path(source.file).parent
        self._modules: list[str] = []
        self._numpy_seeded = False

    def run(self, game: str) -> ModuleType:
        _check_game(self.source, game)
        for earlier in [finder for finder in sys.meta_path if isinstance(finder, Program)]:
            sys.meta_path.remove(earlier)
            for name in earlier._modules:
                sys.modules.pop(name, None)
        sys.meta_path.insert(0, self)
        with suppress(OSError):  # a cluster's machine has no such folder
            os.chdir(self._folder)
        random.seed(self._seed)
        module = ModuleType(MODULE)
        module.__file__ = self.source.file
        sys.modules[MODULE] = module  # dataclasses and annotations look their module up
        if self.source.pickled:
            self._seed_numpy(self.source.pickled.decode("latin-1"))
            vars(module)["player"] = pickle.loads(self.source.pickled)
        else:
            self._execute(self.source, module)
        return module

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path or not self._is_beside(name) or self._python_has(name):
            return None
        PathFinder.invalidate_caches()
        spec = PathFinder.find_spec(name, [str(self._folder)])
        if spec is None:
            return None
        is_folder = spec.submodule_search_locations is not None
        if is_folder and self.source.among_others:
            return None
        if spec.origin and spec.origin.endswith(".py"):
            shown = str(Path(self.source.name).with_name(Path(spec.origin).name))
            text = dict(self.source.helpers).get(spec.origin)
            helper = read_source(spec.origin, shown) if text is None else Source(shown, spec.origin, text)
            if self.source.among_others and HOLDS_A_BRAIN.search(helper.text):
                raise MistakeError(f"{name}.py is another student's entry, so it cannot be imported.")
            self.files[helper.file] = helper
            spec.loader = self
        self._modules.append(name)
        return spec

    def _is_beside(self, name: str) -> bool:
        return any(os.access(self._folder / file, os.F_OK) for file in (name, f"{name}.py"))

    def _python_has(self, name: str) -> bool:
        others = (finder for finder in sys.meta_path if finder is not self)
        return name not in ONLY_IN_A_CHECKOUT and any(finder.find_spec(name, None) for finder in others)

    def exec_module(self, module: ModuleType) -> None:
        self._execute(self.files[str(module.__file__)], module)

    def _execute(self, source: Source, module: ModuleType) -> None:
        self._seed_numpy(source.text)
        exec(_compiled(source.text, source.file), vars(module))

    def _seed_numpy(self, text: str) -> None:
        """Importing numpy takes longer than a match of Pong, so it waits for a file that mentions it."""
        if not self._numpy_seeded and ("numpy" in text or "numpy.random" in sys.modules):
            self._numpy_seeded = True
            numpy_random = import_module("numpy.random")
            numpy_random.seed(self._seed % 2**32)
            # This is where default_rng() gets a seed when it is given none.
            numpy_random.bit_generator.randbits = random.Random(self._seed).getrandbits


@lru_cache(16)
def _compiled(text: str, file: str) -> CodeType:
    return compile(text, file, "exec", dont_inherit=True)


@lru_cache(16)
def _check_game(source: Source, game: str) -> None:
    imports = re.finditer(rf"^from ({'|'.join(GAME_NAMES)})\b", source.text, re.MULTILINE)
    starts = {found[1]: found.start() for found in imports}
    if starts and game not in starts and not source.pickled:
        other, start = starts.popitem()
        line = source.text.count("\n", 0, start) + 1
        raise MistakeError(f"this is a brain for {other}, not for {game}.", line=line)

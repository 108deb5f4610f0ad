"""A function or a class from a notebook or a script, made ready for a clean process."""

import inspect
import linecache
import pickle
import sys
from collections.abc import Callable
from importlib import import_module

from common.errors import InputError
from common.sim.games import GAME_NAMES
from common.user_code.source import Source


def source_of(brain: Callable[..., object]) -> Source:
    """It takes along the globals that it uses, as they are now."""
    cloudpickle = import_module("cloudpickle")

    name = getattr(brain, "__name__", "decide").strip("<>")
    module = sys.modules.get(brain.__module__)
    is_own = module and module.__name__.partition(".")[0] not in ("common", "functools", *GAME_NAMES)
    if is_own:  # the other process may be unable to import it
        cloudpickle.register_pickle_by_value(module)
    try:
        pickled = cloudpickle.dumps(brain)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise InputError(f"{name} uses something that cannot be sent to another process: {error}.") from None
    finally:
        if is_own:
            cloudpickle.unregister_pickle_by_value(module)
    code = getattr(inspect.unwrap(getattr(brain, "decide", brain)), "__code__", None)
    file = code.co_filename if code else name
    return Source(name, file, "".join(linecache.getlines(file)), pickled=pickled)

"""Checks what a user's brain hands back. The game sees only plain copies of it."""

import math
import re
import reprlib
from collections.abc import Callable, Sequence
from types import GenericAlias
from typing import Any, get_args

from msgspec import MsgspecError, Struct, msgpack, structs

from common.sim.codec import decode
from common.sim.game import Objection
from common.sim.why import Why
from common.user_code.mistakes import MistakeError

MAX_COMMANDS = 100
MAX_MARKS = 5000
SEQUENCES = (list, tuple)
MAY_BE_INFINITE = re.compile(b"\xcb[\x7f\xff]").search
"""Packed, nan and inf begin like this. Looking for it is far quicker than looking at each number."""
NOT_PLAIN = (MsgspecError, TypeError, ValueError, OverflowError, RecursionError)


class Answer(Struct, gc=False):
    """One decision of a user's brain."""

    commands: list[Any]
    hurry: bool = False
    refusals: Sequence[str] = ()
    """Why the rules will refuse a command, for each of which that is known."""
    seconds: float = 0.0
    """The processor time that the brain has used since it was loaded."""
    why: bytes = b""
    """The `Why`, packed, if the decision was watched."""
    printed: str = ""


def _from_numpy(value: Any) -> object:
    if type(value).__module__ != "numpy":
        raise TypeError(f"a {type(value).__name__} is not plain data")
    return value.tolist()


_encode = msgpack.Encoder(enc_hook=_from_numpy).encode


class CommandChecker:
    def __init__(self, command_type: Any) -> None:
        self._kinds = get_args(command_type) or (command_type,)
        self.names = tuple(kind.__name__ for kind in self._kinds)
        self._decode = msgpack.Decoder(GenericAlias(list, command_type)).decode

    def checked(self, answer: object) -> list[Any]:
        """`answer` may be a command, a list of them, or None."""
        if not isinstance(answer, SEQUENCES):
            answer = () if answer is None else (answer,)
        if len(answer) > MAX_COMMANDS:
            raise MistakeError(f"decide returned {len(answer)} commands, and the limit is {MAX_COMMANDS}.")
        for command in answer:
            if not isinstance(command, self._kinds):
                names = ", ".join(self.names)
                raise MistakeError(f"{reprlib.repr(command)} is not a command. This game takes: {names}.")
        try:
            packed = _encode(answer)
            commands: list[Any] = self._decode(packed)
        except NOT_PLAIN as error:
            raise MistakeError(f"{_shown(answer)} is an illegal command: {error}.") from None
        if MAY_BE_INFINITE(packed) and not _finite(commands):
            raise MistakeError(f"{_shown(answer)} is an illegal command: its numbers must be finite.")
        return commands


def _shown(commands: Sequence[object]) -> str:
    return f"{commands[0]!r:.80}" if len(commands) == 1 else f"one of {commands!r:.160}"


def refusals_of(commands: list[Any], objection_to: Callable[[Any], Objection | None]) -> list[str]:
    """Raises for an illegal command. After one that is obeyed nothing can be foretold, since it may help."""
    refusals, all_refused = [], True
    for command in commands:
        objection = objection_to(command)
        if objection is None:
            all_refused = False
        elif objection.illegal:
            raise MistakeError(f"{command!r:.80} is an illegal command. {objection.reason}")
        elif all_refused:
            refusals.append(f"{type(command).__name__} is refused: {objection.reason}")
    return refusals


def packed_why(why: Why) -> bytes:
    """Only what the X-ray can draw."""
    if len(why.marks) > MAX_MARKS:
        raise MistakeError(f"it made {len(why.marks)} marks for the X-ray, and the limit is {MAX_MARKS}.")
    try:
        plain: Why = decode(_encode(why), Why)
    except NOT_PLAIN as error:
        raise MistakeError(f"the X-ray cannot draw what it told why: {error}.") from None
    return _encode(_drawable(plain))


def _drawable(why: Why) -> Why:
    why.marks = [mark for mark in why.marks if _finite(mark)]
    why.creatures = {key: _drawable(creature) for key, creature in why.creatures.items()}
    return why


def _finite(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, Struct):
        value = structs.astuple(value)
    elif isinstance(value, dict):
        value = list(value.items())
    return not isinstance(value, list | tuple) or all(map(_finite, value))

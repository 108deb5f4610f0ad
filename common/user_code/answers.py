"""Checks what a user's brain hands back. Each check returns a plain copy, which is all that the game sees."""

import math
import reprlib
from collections.abc import Callable
from typing import Any, get_args

from msgspec import MsgspecError, Struct, msgpack, structs

from common.sim.brain import Memory
from common.sim.codec import decode
from common.sim.game import Objection
from common.sim.why import Mark, Option, Roll, Why
from common.user_code.guard import MistakeError

MAX_COMMANDS = 100
MAX_MEMORY_BYTES = 100_000
MAX_MARKS = 5000
NOT_PLAIN = (MsgspecError, TypeError, ValueError, OverflowError, RecursionError)


def _from_numpy(value: Any) -> object:
    if type(value).__module__ != "numpy":
        raise TypeError(f"a {type(value).__name__} is not plain data")
    return value.tolist()


_encode = msgpack.Encoder(enc_hook=_from_numpy).encode


def checked_commands(answer: object, command_type: Any) -> list[Any]:
    kinds = get_args(command_type) or (command_type,)
    if not isinstance(answer, list | tuple):
        fix = "Put it in a list: return [...]." if isinstance(answer, kinds) else "To do nothing, return []."
        raise MistakeError(f"decide must return a list of commands, not {reprlib.repr(answer)}. {fix}")
    if len(answer) > MAX_COMMANDS:
        raise MistakeError(f"decide returned {len(answer)} commands, and the limit is {MAX_COMMANDS}.")
    commands = []
    for command in answer:
        if not isinstance(command, kinds):
            names = ", ".join(kind.__name__ for kind in kinds)
            raise MistakeError(f"{reprlib.repr(command)} is not a command. This game takes: {names}.")
        try:
            commands.append(decode(_encode(command), command_type))
        except NOT_PLAIN as error:
            raise MistakeError(f"{command!r:.80} is an illegal command: {error}.") from None
        if not _finite(commands[-1]):
            raise MistakeError(f"{command!r:.80} is an illegal command: its numbers must be finite.")
    return commands


def judge(commands: list[Any], objection_to: Callable[[Any], Objection | None]) -> str:
    """Raises for an illegal command, and says why the first command will be refused, if it will.

    Only the first can be foretold, since a later one may build on it.
    """
    objections = [objection_to(command) for command in commands]
    for command, objection in zip(commands, objections, strict=True):
        if objection and objection.illegal:
            raise MistakeError(f"{command!r:.80} is an illegal command. {objection.reason}")
    first = objections[0] if objections else None
    return f"{type(commands[0]).__name__} is refused: {first.reason}" if first else ""


def checked_memory(memory: object, kind: type[Memory]) -> Memory:
    if not isinstance(memory, kind):
        raise MistakeError(
            f"self.memory must stay a {kind.__name__}. Set its fields, as in self.memory.x = 1."
        )
    try:
        stored = _encode(memory)
        copy: Memory = decode(stored, kind)
    except NOT_PLAIN as error:
        raise MistakeError(
            f"its memory cannot be stored: {error}. Keep numbers, text, lists and dicts in it, "
            "each of the type that its field declares."
        ) from None
    if len(stored) > MAX_MEMORY_BYTES:
        raise MistakeError(f"its memory has grown past the limit of {MAX_MEMORY_BYTES // 1000} kB.")
    return copy


def copy_reasons(given: Why, to: Why) -> None:
    """Passes on only what the X-ray can draw."""
    if len(given.marks) > MAX_MARKS:
        raise MistakeError(f"it made {len(given.marks)} marks for the X-ray, and the limit is {MAX_MARKS}.")
    to.sentence, to.state, to.previous_state = map(str, (given.sentence, given.state, given.previous_state))
    to.states = tuple(map(str, given.states))
    to.facts = {str(name): str(value) for name, value in given.facts.items()}
    to.because, to.decided_by = str(given.because), str(given.decided_by)
    to.state_reason, to.name = str(given.state_reason), str(given.name)
    to.meanings = {str(term): str(meaning) for term, meaning in given.meanings.items()}
    to.passed_over = {str(state): str(reason) for state, reason in given.passed_over.items()}
    try:
        to.options = decode(_encode(given.options), list[Option])
        to.rival = decode(_encode(given.rival), int | None)
        to.rolls = decode(_encode(given.rolls), dict[str, Roll])
        for key, creature in given.creatures.items():
            copy_reasons(creature, to.about(key if isinstance(key, int) else str(key), creature.name))
        marks = [decode(_encode(mark), type(mark)) for mark in given.marks if isinstance(mark, Mark)]
    except NOT_PLAIN as error:
        raise MistakeError(f"the X-ray cannot draw what it told why: {error}.") from None
    to.marks = [mark for mark in marks if _finite(mark)]


def _finite(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, Struct):
        value = structs.astuple(value)
    elif isinstance(value, dict):
        value = list(value.items())
    return not isinstance(value, list | tuple) or all(map(_finite, value))

"""States, commands and memories as bytes. Decoding builds only the declared types and runs no code."""

from functools import lru_cache
from hashlib import sha256
from typing import Any

from msgspec import msgpack

encode = msgpack.Encoder().encode


@lru_cache(256)
def _decoder(kind: Any) -> msgpack.Decoder[Any]:
    return msgpack.Decoder(kind)


def decode(content: bytes, kind: Any) -> Any:
    return _decoder(kind).decode(content)


def digest(state: object) -> str:
    """A fingerprint of a state. The round trip makes 3 and 3.0 in a float field the same."""
    return sha256(encode(decode(encode(state), type(state)))).hexdigest()

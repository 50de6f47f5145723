"""Keyed hashing: the only source of chance in a document."""

import json
import secrets
from hashlib import blake2b

_FIRST = "ash brass coal dusk elm fog gilt hazel iron jade kelp lime moss oak pine quartz rust salt tin wax"
_SECOND = (
    "anchor badger candle dagger ember falcon goblet harbour ivy jackdaw kettle lantern magpie "
    "needle otter pepper quill raven saddle thistle urchin violin willow yarrow"
)


def key(*parts: str | int) -> bytes:
    """A digest of the parts that no other split of the same letters gives."""
    return blake2b(json.dumps(parts).encode(), digest_size=16).digest()


def uniform(prefix: bytes, name: str) -> float:
    """A number strictly between 0 and 1 that depends on nothing but the arguments."""
    digest = blake2b(prefix + name.encode(errors="replace"), digest_size=6).digest()
    return (int.from_bytes(digest) + 0.5) / 2**48


def digest(value: object, length: int = 6) -> str:
    """A short hash of plain data, blind to the order of keys."""
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=32).hexdigest()[:length]


def new_seed() -> str:
    """A seed that can be said aloud across a table."""
    return f"{secrets.choice(_FIRST.split())}-{secrets.choice(_SECOND.split())}-{10 + secrets.randbelow(90)}"


def derived_seed(seed: str, name: str | int) -> str:
    return f"{seed}/{name}"

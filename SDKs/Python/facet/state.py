"""Turns a plugin's state into JSON, and back into the types that its annotations name."""

import enum
import json
import math
import types
import typing
from collections.abc import Mapping
from datetime import date
from typing import Any


def encode(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return encode(value.value)
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return {_encode_key(key): encode(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [encode(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return sorted(map(encode, value), key=repr)
    if hasattr(value, "__dataclass_fields__"):
        return {name: encode(getattr(value, name)) for name in _fields(type(value))}
    raise TypeError(f"{type(value).__name__} cannot be kept in state")


def _encode_key(key: Any) -> str:
    return encoded if isinstance(encoded := encode(key), str) else json.dumps(encoded)


def decode(value: Any, hint: Any) -> Any:
    """Raises `TypeError` or `ValueError` if the value does not fit."""
    kind, parts = typing.get_origin(hint) or hint, typing.get_args(hint)
    if hint is Any or hint is object or typing.is_typeddict(hint) and isinstance(value, dict):
        return value
    if kind is typing.Union or kind is types.UnionType:
        # A value that is one of the types already must not be made into another, as 1 into 1.0.
        for part in sorted(parts, key=lambda part: part is not type(value)):
            try:
                return decode(value, part)
            except (TypeError, ValueError):
                continue
    elif kind is typing.Literal:
        if value in parts:
            return value
    elif hasattr(kind, "__supertype__"):
        return decode(value, kind.__supertype__)
    elif isinstance(kind, type):
        return _decode_instance(value, kind, parts)
    raise TypeError(f"{value!r} is not {hint}")


def _decode_instance(value: Any, kind: type[Any], parts: tuple[Any, ...]) -> Any:
    if issubclass(kind, enum.Enum):
        return kind(value)
    if issubclass(kind, date):
        return kind.fromisoformat(value)
    if kind is float and (type(value) in (int, float) or value in ("nan", "inf", "-inf")):
        return float(value)
    if isinstance(value, list):
        if hasattr(kind, "_fields"):
            return kind(*map(decode, value, typing.get_type_hints(kind).values()))
        if kind is tuple and parts and parts[-1] is not ...:
            return tuple(decode(item, part) for item, part in zip(value, parts, strict=True))
        if kind in (list, tuple, set, frozenset) or issubclass(list, kind):
            items = [decode(item, parts[0] if parts else Any) for item in value]
            return items if issubclass(list, kind) else kind(items)
    if isinstance(value, dict):
        if hasattr(kind, "__dataclass_fields__"):
            hints = typing.get_type_hints(kind)
            return kind(**{name: decode(value[name], hints[name]) for name in _fields(kind) if name in value})
        if issubclass(dict, kind):
            keys, items = parts or (Any, Any)
            return {_decode_key(key, keys): decode(item, items) for key, item in value.items()}
    if type(value) is kind:
        return value
    raise TypeError(f"{value!r} is not {kind.__name__}")


def _decode_key(key: str, hint: Any) -> Any:
    """JSON makes a text of every key."""
    try:
        return decode(key, hint)
    except (TypeError, ValueError):
        return decode(json.loads(key), hint)


def _fields(kind: type[Any]) -> list[str]:
    import dataclasses

    return [field.name for field in dataclasses.fields(kind) if field.init]

"""Turns values into the plain data that `marshal` stores, and back, as their annotations say.

Stored data never chooses a class, so unlike a pickle it cannot run code.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints


class Codec(NamedTuple):
    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]


def _same(value: Any) -> Any:
    return value


_PLAIN = Codec(_same, _same)


@cache
def codec_for(kind: Any) -> Codec:
    origin, parts = get_origin(kind), [each for each in get_args(kind) if each is not ...]
    if kind in (str, bytes, int, bool, float, NoneType):
        return _PLAIN
    if kind is range:
        return Codec(attrgetter("start", "stop", "step"), lambda data: range(*data))
    if origin is None:
        return _enumeration(kind) if issubclass(kind, Enum) else _record(kind)
    if origin is not Mapping and all(codec_for(each) is _PLAIN for each in parts):
        return _PLAIN
    return _compound(kind, origin, parts)


def _compound(kind: Any, origin: Any, parts: list[Any]) -> Codec:
    if origin in (Union, UnionType) and parts[1:] == [NoneType]:
        return Codec(*map(_unless_none, codec_for(parts[0])))
    if origin in (Union, UnionType):
        return _either(parts)
    if origin in (dict, Mapping) and codec_for(parts[0]) is _PLAIN:
        return Codec(*map(_on_values, codec_for(parts[1])))
    if origin in (list, set, frozenset) or (origin is tuple and ... in get_args(kind)):
        pack, unpack = codec_for(parts[0])
        return Codec(lambda items: list(map(pack, items)), lambda data: origin(map(unpack, data)))
    if origin is tuple:
        return _fields(parts, tuple)
    raise TypeError(f"{kind} cannot be stored")


def _unless_none(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: None if value is None else convert(value)


def _either(kinds: list[Any]) -> Codec:
    codecs = list(map(codec_for, kinds))
    numbers = {get_origin(kind) or kind: number for number, kind in enumerate(kinds)}
    return Codec(
        lambda value: (numbers[type(value)], codecs[numbers[type(value)]].pack(value)),
        lambda data: codecs[data[0]].unpack(data[1]),
    )


def _on_values(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda items: {key: convert(value) for key, value in items.items()}


def _enumeration(kind: type[Enum]) -> Codec:
    return Codec({each: each.name for each in kind}.get, dict(kind.__members__).__getitem__)


def _record(kind: Any) -> Codec:
    """A named tuple."""
    hints = get_type_hints(kind)
    return _fields([hints[name] for name in kind._fields], kind._make)


def _fields(kinds: list[Any], join: Callable[[Any], Any]) -> Codec:
    codecs = [(at, codec) for at, codec in enumerate(map(codec_for, kinds)) if codec is not _PLAIN]

    def pack(value: Any) -> list[Any]:
        data = list(value)
        for at, codec in codecs:
            data[at] = codec.pack(data[at])
        return data

    def unpack(stored: list[Any]) -> Any:
        data = list(stored)
        for at, codec in codecs:
            data[at] = codec.unpack(data[at])
        return join(data)

    return Codec(pack, unpack)

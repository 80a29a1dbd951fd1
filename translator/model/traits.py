"""The standard's templates that make one type of others."""

from __future__ import annotations

from collections.abc import Sequence

from translator.model.types import Type, decayed
from translator.model.unknown import Unknown, agreed

_Argument = Type | int | Unknown
_PLAIN = ("decay", "remove_cv", "remove_const", "remove_cvref")
TRAITS = frozenset(
    {"conditional", "make_signed", "make_unsigned", "remove_reference", "type_identity", *_PLAIN}
)


def made_by_trait(name: str, arguments: Sequence[_Argument]) -> Type | Unknown:
    """`name` has no `std::` and no `_t`."""
    given = arguments[1:] if name == "conditional" else arguments
    types = [each for each in given if not isinstance(each, int)]
    if not types or len(types) != (2 if name == "conditional" else 1):
        return Unknown(f"the arguments of `std::{name}` cannot be read")
    if name == "conditional":
        return _chosen(arguments[0], types)
    (type_,) = types
    if not name.startswith("make_"):
        return decayed(type_) if name in _PLAIN else type_
    if isinstance(type_, Unknown):
        return Unknown(type_.reason, is_dependent=type_.is_dependent)
    size = type_.name.removeprefix("unsigned ").removeprefix("signed ")
    sign = "unsigned " if name == "make_unsigned" else "signed " * (size == "char")
    return Type(sign + size) if type_.is_integer else Unknown(f"`{type_}` is no integer")


def _chosen(test: _Argument, types: list[Type | Unknown]) -> Type | Unknown:
    if isinstance(test, int):
        return types[not test]
    reason = "a condition chooses the type"
    if any(isinstance(each, Unknown) and each.is_dependent for each in types):
        return Unknown(reason, is_dependent=True)
    return agreed(types, reason)

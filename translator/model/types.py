"""Types, and the arithmetic on them that needs no declaration."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

from translator.model.declarations import (
    Declaration,
    Entity,
)
from translator.model.facts import facts
from translator.model.unknown import Unknown

DEVICE_VECTORS = ("thrust::device_vector", "thrust::universal_vector")
_HOLDERS = ("std::tuple", "std::pair", "std::optional")
_FLOATING = ("float", "double", "long double")
_RANKS = ("bool", "char", "short", "int", "long", "long long")
_VECTOR_STEMS = ("char", "short", "int", "long", "longlong", "float", "double")
_INTEGERS = {sign + each for sign in ("", "unsigned ", "signed ") for each in _RANKS}
_WIDTHS = {f"{u}{stem}{n}": n for u in ("", "u") for stem in _VECTOR_STEMS for n in range(1, 5)}


class Type(NamedTuple):
    """With no alias left. A pointer is named `*`, an array `[]` and a function `()`."""

    name: str  # such as `unsigned int`, `float4`, `std::vector`, or a project's class
    # A template's arguments; a pointer's target; an array's element and extent; a result.
    arguments: tuple[Type | int | Unknown, ...] = ()
    declaration: Declaration | None = None  # of a project's class or enumeration
    is_const: bool = False
    is_volatile: bool = False

    @property
    def plain(self) -> Type:
        return Type(*self[:3]) if self.is_const or self.is_volatile else self

    @property
    def is_pointer(self) -> bool:
        return self.name == "*"

    @property
    def is_array(self) -> bool:
        return self.name == "[]"

    @property
    def is_enum(self) -> bool:
        return self.declaration is not None and self.declaration.kind is Entity.ENUM

    @property
    def is_integer(self) -> bool:
        return self.name in _INTEGERS

    @property
    def is_unsigned(self) -> bool:
        return self.name.startswith("unsigned ") or self.name == "bool"

    @property
    def is_floating(self) -> bool:
        return self.name in _FLOATING

    @property
    def is_arithmetic(self) -> bool:
        return self.name in _INTEGERS or self.name in _FLOATING

    @property
    def width(self) -> int:
        """How many elements it has, if it is one of CUDA's vectors such as `float4`; else 0."""
        return 0 if self.declaration else _WIDTHS.get(self.name, 0)

    @property
    def element(self) -> Type | Unknown:
        """Of a pointer, an array, a vector or a container; the result of a function."""
        if self.name in ("*", "[]", "()"):
            return self.argument(0)
        members = {} if self.declaration else facts().members.get(self.name, {})
        inner = members.get("x") if self.width else members.get("[]") or members.get("*")
        return self.spelled(inner) if inner else Unknown(f"`{self}` has no elements")

    @property
    def parts(self) -> tuple[Type | Unknown, ...]:
        """Of a tuple, a pair or an optional."""
        count = len(self.arguments) * (self.name in _HOLDERS)
        return tuple(map(self.argument, range(count)))

    def argument(self, number: int) -> Type | Unknown:
        found = self.arguments[number] if number < len(self.arguments) else 0
        return Unknown(f"`{self}` has no such argument") if isinstance(found, int) else found

    def spelled(self, text: str) -> Type | Unknown:
        """The type of a member as the table of facts writes it: `int`, `{0}` or `{0}*`."""
        if text.endswith("*"):
            return pointer_to(self.spelled(text[:-1]))
        return self.argument(int(text[1])) if text.startswith("{") else Type(text)

    def __str__(self) -> str:
        shown = [str(each) if not isinstance(each, Unknown) else "?" for each in self.arguments]
        if self.name in ("*", "[]", "()"):
            return f"{shown[0]} {self.name}"
        return f"{self.name}<{', '.join(shown)}>" if shown else self.name


INT, UNSIGNED, BOOL, SIZE = Type("int"), Type("unsigned int"), Type("bool"), Type("unsigned long")
Bindings = Mapping[Declaration, Type | int | Unknown]


def pointer_to(target: Type | Unknown) -> Type:
    return Type("*", (target,))


def innermost(type_: Type | Unknown) -> Type | Unknown:
    """Without its pointers and extents."""
    while isinstance(type_, Type) and (type_.is_pointer or type_.is_array):
        type_ = type_.element
    return type_


def decayed(type_: Type | Unknown) -> Type | Unknown:
    """As a copy of the value has it."""
    if isinstance(type_, Unknown):
        return type_
    return pointer_to(type_.element) if type_.name == "[]" else type_.plain


def promoted(type_: Type) -> Type:
    is_narrow = type_.is_integer and type_.name.endswith(_RANKS[:3])
    return INT if is_narrow or type_.is_enum else type_.plain


def common(first: Type, second: Type) -> Type:
    """C++'s usual arithmetic conversions."""
    first, second = promoted(first), promoted(second)
    if first == second:
        return first
    floating = [each for each in (first, second) if each.is_floating]
    if floating:
        return max(floating, key=lambda each: _FLOATING.index(each.name))
    low, high = sorted(
        (first, second), key=lambda e: _RANKS.index(e.name.removeprefix("unsigned "))
    )
    loses_sign = low.is_unsigned and not high.is_unsigned and size_of(low) == size_of(high)
    return Type(f"unsigned {high.name}") if loses_sign else high


def size_of(type_: Type | Unknown) -> int | Unknown:
    if isinstance(type_, Unknown):
        return type_
    if type_.is_pointer:
        return facts().sizes["long"]
    if type_.is_array or type_.width:
        factors = [size_of(type_.element), type_.width or type_.arguments[1]]
        known = [each for each in factors if isinstance(each, int)]
        return prod(known) if len(known) == 2 else Unknown(f"the size of `{type_}` is open")
    size = None if type_.declaration else facts().sizes.get(type_.name)
    return size or Unknown(f"the layout of `{type_}` is not worked out")


def has_unknown(type_: Type | int | Unknown) -> bool:
    """Without any, no template's argument can change it."""
    if isinstance(type_, Type):
        return any(map(has_unknown, type_.arguments))
    return isinstance(type_, Unknown)


def substituted(type_: Type | Unknown, bindings: Bindings) -> Type | Unknown:
    """With templates' parameters replaced by their arguments."""
    if isinstance(type_, Unknown):
        given = bindings.get(type_.parameter, type_)
        return type_ if isinstance(given, int) else given
    if not bindings or not type_.arguments:
        return type_
    return type_._replace(arguments=tuple(_bound(each, bindings) for each in type_.arguments))


def _bound(argument: Type | int | Unknown, bindings: Bindings) -> Type | int | Unknown:
    if isinstance(argument, Unknown):
        return bindings.get(argument.parameter, argument)
    return substituted(argument, bindings) if isinstance(argument, Type) else argument

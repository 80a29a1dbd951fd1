"""What one installation declares, whether it was read from headers or from Cython files."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from translator.core.options import Version


class Kind(Enum):
    NUMBER = auto()
    ENUM = auto()
    RECORD = auto()
    VOID = auto()
    CALLBACK = auto()
    GENERIC = auto()  # a C++ template's parameter
    ANY = auto()  # not known, such as an expression that a call template supplies


class Type(NamedTuple):
    """A type with its typedefs resolved. Arrays count as pointers, and references as values."""

    kind: Kind
    base: str
    depth: int = 0
    const: bool = False  # of what the innermost pointer points to
    size: int = 0  # of a number, in bytes
    # The typedefs on the way to `base`, outermost first, each with the pointers around it.
    aliases: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        name, depth = self.aliases[0] if self.aliases else (self.base, self.depth)
        const = "const " if self.const and depth == self.depth else ""
        return f"{const}{name} {'*' * depth}".strip()

    def pointer(self, levels: int = 1) -> "Type":
        aliases = tuple((name, depth + levels) for name, depth in self.aliases)
        return self._replace(depth=self.depth + levels, aliases=aliases)

    def named(self, name: str) -> "Type":
        return self._replace(aliases=((name, 0), *self.aliases))


ANY = Type(Kind.ANY, "auto")


class Parameter(NamedTuple):
    name: str
    type: Type
    spelling: str = ""  # of the type, in the header


class Signature(NamedTuple):
    result: Type
    parameters: tuple[Parameter, ...]
    required: int  # the parameters after these have defaults
    space: str = ""  # such as `__host__ __device__`
    is_template: bool = False

    @property
    def counts(self) -> range:
        return range(self.required, len(self.parameters) + 1)


@dataclass(eq=False)
class Declarations:
    label: str
    version: Version | None = None  # of ROCm; None is the newest
    names: set[str] = field(default_factory=set)  # qualified, if in a namespace
    functions: dict[str, list[Signature]] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)  # `struct`, `union` or `enum`, by name
    aliases: dict[str, str] = field(default_factory=dict)  # macros that stand for one name
    macro_calls: dict[str, set[str]] = field(default_factory=dict)  # what each macro calls
    headers: set[str] = field(default_factory=set)

    @property
    def title(self) -> str:
        return f"ROCm {self.version[0]}.{self.version[1]}" if self.version else self.label

    def resolve(self, name: str) -> str:
        seen = set()
        while name in self.aliases and name not in seen:
            seen.add(name)
            name = self.aliases[name]
        return name

    def overloads(self, name: str) -> list[Signature]:
        return self.functions.get(self.resolve(name), [])

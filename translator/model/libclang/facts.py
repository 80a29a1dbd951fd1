"""What libclang's tree says about the few things that text cannot settle."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from clang.cindex import CursorKind, TypeKind

from translator.frontend.lexer import token_after, words_in
from translator.model.libclang.parsing import OUTSIDE, STAND_IN, Parser
from translator.model.libclang.stand_ins import UNKNOWN_RESULT, VECTOR
from translator.model.told import Means, Told
from translator.tables.vocabulary import Vocabulary

_NO_MEMBER = re.compile(r"no member named '(\w+)' in '(\w+)'")
_UNDECLARED = re.compile(r"(?:use of undeclared identifier|unknown type name) '(\w+)'")
_DEVICE_PROPERTIES = ("major", "minor", "warpSize")
_REFERENCES = (CursorKind.DECL_REF_EXPR, CursorKind.TYPE_REF, CursorKind.MACRO_INSTANTIATION)
_FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE)
_VALUES = (CursorKind.DECL_REF_EXPR, CursorKind.MEMBER_REF_EXPR, CursorKind.CALL_EXPR)
_INDIRECT = (TypeKind.POINTER, TypeKind.LVALUEREFERENCE, TypeKind.RVALUEREFERENCE)


class Name(NamedTuple):
    offset: int
    name: str
    means: Means


class Member(NamedTuple):
    offset: int
    name: str
    owner: str  # the structure, if it is CUDA's; otherwise empty


class DevicePointer(NamedTuple):
    """A variable or member that is a CUdeviceptr, or a call that returns one."""

    offset: int
    name: str


class ShortVector(NamedTuple):
    """Braces that give a vector fewer items than it has elements."""

    offset: int
    name: str


class MadeName(NamedTuple):
    """One of CUDA's names that comes out of the macro at `offset`."""

    offset: int
    name: str
    end: int | None = None  # of the macro's use, if it gives that name and nothing more


Fact = Name | Member | DevicePointer | ShortVector | MadeName


def as_told(facts: set[Fact]) -> Told:
    types = {each.offset: "CUdeviceptr" for each in facts if isinstance(each, DevicePointer)}
    return Told(
        {each.offset: each.means for each in facts if isinstance(each, Name)},
        {each.offset: each.owner for each in facts if isinstance(each, Member)},
        types | {each.offset: each.name for each in facts if isinstance(each, ShortVector)},
        {each.offset: (each.name, each.end) for each in facts if isinstance(each, MadeName)},
    )


def read_facts(parser: Parser, vocabulary: Vocabulary) -> dict[str, set[Fact]]:
    """By the project's file. Raises UnparsedError."""
    reader = _Reader(parser, vocabulary)
    unit = parser.parse()
    for diagnostic in unit.diagnostics:
        reader.read_diagnostic(diagnostic)
    pending = [
        cursor
        for cursor in unit.cursor.get_children()
        if parser.place(cursor.location).path in reader.scans
    ]
    while pending:
        cursor = pending.pop()
        with suppress(ValueError):  # a kind of node that the bindings do not know
            reader.read(cursor)
        pending += cursor.get_children()
    reader.measure_made_names()
    return reader.facts


class _Reader:
    def __init__(self, parser: Parser, vocabulary: Vocabulary) -> None:
        self.parser = parser
        self.scans = parser.request.scans
        self.vocabulary = vocabulary
        words = set().union(*(scan.words for scan in self.scans.values()))
        self.watched = vocabulary.watched(words) | parser.request.names
        self.facts: dict[str, set[Fact]] = defaultdict(set)
        self._made: set[tuple[str, MadeName]] = set()

    def _written(self, location: Any, name: str) -> tuple[str, int] | None:
        """The file and offset, if the name itself stands there."""
        path, offset = self.parser.place(location)
        is_there = path in self.scans and token_after(self.scans[path].code, offset)[0] == name
        return (path, offset) if is_there else None

    def _home(self, declaration: Any) -> str:
        return self.parser.place(declaration.location).path

    def read_diagnostic(self, diagnostic: Any) -> None:
        """The stand-ins have no members, and lack the names that only macros spell."""
        if match := _NO_MEMBER.match(diagnostic.spelling):
            place = self._written(diagnostic.location, match[1])
            if place and match[2] in self.parser.request.names:
                self.facts[place[0]].add(Member(place[1], match[1], match[2]))
        elif match := _UNDECLARED.match(diagnostic.spelling):
            self._note_if_made(diagnostic.location, match[1])

    def _note_if_made(self, location: Any, name: str) -> None:
        path, offset = self.parser.place(location)
        is_cudas = path in self.scans and name in self.vocabulary.identifiers
        if is_cudas and not self._written(location, name):
            self._made.add((path, MadeName(offset, name)))

    def read(self, cursor: Any) -> None:
        kind = cursor.kind
        if kind == CursorKind.INIT_LIST_EXPR:
            self._read_braces(cursor)
        elif kind in _FUNCTIONS and cursor.spelling in self.watched:
            self._add_name(cursor, cursor.spelling, Means.DECLARATION)
        elif kind in (*_REFERENCES, *_VALUES) and (declaration := cursor.referenced) is not None:
            name = declaration.spelling
            is_pointer = kind in _VALUES and _bare(cursor.type) == "CUdeviceptr"
            if is_pointer and (place := self._written(_name_node(cursor).location, name)):
                self.facts[place[0]].add(DevicePointer(place[1], name))
            if kind == CursorKind.MEMBER_REF_EXPR and name in _DEVICE_PROPERTIES:
                if place := self._written(cursor.location, name):
                    self.facts[place[0]].add(Member(place[1], name, ""))
            elif kind == CursorKind.CALL_EXPR and name in self.watched:
                self._add_name(_name_node(cursor), name, self._callee(cursor, declaration))
            elif kind in _REFERENCES and name in self.watched:
                self._read_reference(cursor, declaration, name)

    def _read_reference(self, cursor: Any, declaration: Any, name: str) -> None:
        home = self._home(declaration)
        if home == STAND_IN:
            self._note_if_made(cursor.location, name)
        elif home == OUTSIDE:
            # One of CUDA's names at the top level may be a redeclaration, or libc's `sqrtf`.
            parent = declaration.semantic_parent
            scope = parent.spelling if parent and parent.kind == CursorKind.NAMESPACE else "std"
            is_scoped = name in self.vocabulary.identifiers and not re.match("std$|__", scope)
            if is_scoped or self.vocabulary.lookalikes({name}):
                self._add_name(cursor, name, Means.OUTSIDE)

    def _add_name(self, cursor: Any, name: str, means: Means | None) -> None:
        if means and (place := self._written(cursor.location, name)):
            self.facts[place[0]].add(Name(place[1], name, means))

    def _callee(self, call: Any, function: Any) -> Means | None:
        """CUDA's real signature is not known, so only what holds for any signature is said."""
        types = [_unconverted(each).type.get_canonical() for each in call.get_arguments()]
        home = self._home(function)
        if function.kind != CursorKind.FUNCTION_DECL or home == OUTSIDE:
            return None
        if home == STAND_IN:
            return None if any(UNKNOWN_RESULT in each.spelling for each in types) else Means.VENDOR
        parameters = function.type.get_canonical().argument_types()
        exact = [t for t, p in zip(types, parameters, strict=False) if _bare(t) == _bare(p)]
        if any(map(self._is_projects_class, exact)):
            return Means.CLASS_OVERLOAD
        is_plain = function.get_num_template_arguments() <= 0
        return Means.EXACT_OVERLOAD if is_plain and len(exact) == len(types) else None

    def _is_projects_class(self, type_: Any) -> bool:
        while type_.kind in _INDIRECT:
            type_ = type_.get_pointee()
        return type_.kind == TypeKind.RECORD and self._home(type_.get_declaration()) != STAND_IN

    def _read_braces(self, cursor: Any) -> None:
        declaration = cursor.type.get_canonical().get_declaration()
        vector = VECTOR.fullmatch(declaration.spelling)
        if not vector or self._home(declaration) != STAND_IN:
            return
        items = [each.type.get_canonical().kind for each in cursor.get_children()]
        start, end = self._written(cursor.extent.start, "{"), self.parser.place(cursor.extent.end)
        are_numbers = TypeKind.RECORD not in items and TypeKind.VOID not in items
        if start and start[0] == end.path and are_numbers and 0 < len(items) < int(vector[1]):
            self.facts[end.path].add(ShortVector(start[1], vector[0]))

    def measure_made_names(self) -> None:
        """Asks the preprocessor which uses give nothing but the name."""
        uses: dict[tuple[str, MadeName], dict[int, str]] = {}
        bodies = (scan.at(macro.body) for scan in self.scans.values() for macro in scan.macros)
        in_macros = words_in(" ".join(bodies)) if self._made else set()
        for path, made in self._made:
            scan = self.scans[path]
            if made.name in in_macros:
                continue  # it is written out there, and translated there
            end = made.offset + len(token_after(scan.code, made.offset)[0])
            call = scan.call_after(end, templates=False)
            ends = [end, call.close + 1] if call else [end]
            uses[path, made] = {e: " ".join(scan.code[made.offset : e].split()) for e in ends}
        texts = sorted({text for each in uses.values() for text in each.values()})
        expansions = self.parser.expansions(texts) if texts else {}
        for (path, made), candidates in uses.items():
            whole = (end for end, text in candidates.items() if expansions.get(text) == made.name)
            self.facts[path].add(made._replace(end=next(whole, None)))


def _unconverted(cursor: Any) -> Any:
    """Implicit conversions are unexposed nodes, or calls that span just their argument."""
    while cursor.kind in (CursorKind.UNEXPOSED_EXPR, CursorKind.CALL_EXPR):
        children = list(cursor.get_children())
        if len(children) != 1 or children[0].extent != cursor.extent:
            break
        cursor = children[0]
    return cursor


def _name_node(cursor: Any) -> Any:
    """A call is located at its start, and its callee at the name."""
    if cursor.kind != CursorKind.CALL_EXPR:
        return cursor
    callee = next(cursor.get_children(), None)
    return cursor if callee is None else _unconverted(callee)


def _bare(type_: Any) -> str:
    """Without a reference, and without `const` on the value itself."""
    spelling: str = type_.spelling.rstrip(" &")
    return spelling.removesuffix("const") if "*" in spelling else spelling.removeprefix("const ")

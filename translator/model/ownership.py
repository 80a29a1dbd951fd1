"""Decides whether a name that the tables know is, at some place, the project's own."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from posixpath import dirname
from typing import NamedTuple

from translator.core.spans import Spans
from translator.frontend.declarations import Declaration, Declares, find_declarations
from translator.frontend.directives import Macro
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.model.declarations import Entity
from translator.model.facts import POSITIONS, facts
from translator.model.questions import Model
from translator.model.regions import Region, Regions
from translator.model.told import Means
from translator.model.unknown import Unknown
from translator.tables.model import Entry
from translator.tables.vocabulary import is_branded

# The source's compiler declares these libraries in every file, with no include.
_IMPLIED_LIBRARIES = frozenset({"runtime", "device"})

TOOLKIT_GUARDS = ("__cuda_cuda_h__", "__DRIVER_TYPES_H__")
_STATUS_TYPES = ("CUresult", "cudaError_t")

_BASES = regex(r"\s*(?:final\s*)?:(?!:)([^{;]*)")


class _InSight(NamedTuple):
    """A name's declarations."""

    locals: Spans
    globals: set[Declaration]
    # By their namespace or class, each with whether it is in this file.
    members: dict[str, list[tuple[bool, Declaration]]]


class Owner(Enum):
    VENDOR = auto()
    PROJECT = auto()
    EITHER = auto()  # both are in scope, and only the argument types tell them apart


def live_among(declarations: list[Declaration], regions: Regions) -> list[Declaration]:
    """A stand-in for old toolkits, in a branch that is never compiled, owns nothing."""
    return [
        each
        for each in declarations
        if each.local or regions.at(each.offset) in (Region.LIVE, Region.NATIVE)
    ]


class Ownership:
    def __init__(self, model: Model, regions: Regions) -> None:
        self._model, self._regions, file = model, regions, model.file
        self._scan, self._view, self._vocabulary = file.scan, file.view, file.files.vocabulary
        self._declarations: dict[str, list[Declaration]] = {}
        self._sights: dict[tuple[str, bool], _InSight] = {}

    @cached_property
    def libraries(self) -> frozenset[str]:
        """The vendor's libraries whose headers are in sight."""
        entries = map(self._vocabulary.header, self._view.external_includes)
        return _IMPLIED_LIBRARIES | {entry.library for entry in entries if entry}

    @cached_property
    def missing_libraries(self) -> frozenset[str]:
        """The libraries in sight of which no header has a counterpart."""
        entries = filter(None, map(self._vocabulary.header, self._view.external_includes))
        return (
            self.libraries - _IMPLIED_LIBRARIES - {entry.library for entry in entries if entry.to}
        )

    def declared_here(self, name: str) -> list[Declaration]:
        if name not in self._declarations:
            self._declarations[name] = live_among(
                find_declarations(self._scan, name), self._regions
            )
        return self._declarations[name]

    def is_own(self, name: str, offset: int) -> bool:
        entry = self._vocabulary.tables.names.get(name)
        return self.owner(name, offset, entry) is not Owner.VENDOR

    def owner(self, name: str, offset: int, entry: Entry | None, *, rooted: bool = False) -> Owner:
        """`rooted` is for `::name`, which skips every scope but the global one."""
        owner = self._by_summaries(name, offset, entry, rooted=rooted)
        means = self._model.file.told.meanings.get(offset)
        if owner is Owner.EITHER and means:
            return Owner.VENDOR if means is Means.VENDOR else Owner.PROJECT
        # A global overload is renamed with its calls, unless the new name is one of ours.
        keeps_name = bool(entry and entry.to and not entry.to.isidentifier())
        if means is Means.OUTSIDE or (means is Means.CLASS_OVERLOAD and keeps_name):
            return Owner.PROJECT
        return self._by_syntax(name, offset) if owner is Owner.VENDOR and not rooted else owner

    def _by_syntax(self, name: str, offset: int) -> Owner:
        """For what the summaries cannot see: a macro's uses, templates and inherited members."""
        is_declared = name in self._model.file.files.index.declared_names
        is_variable = name in facts().variables
        if (
            not (is_declared and (is_variable or self._scan.macro_at(offset)))
            and name != "warpSize"
        ):
            return Owner.VENDOR
        found = (self._model.resolve(e) for e in self._model.nodes_at(offset) if e.text == name)
        are_own = {
            isinstance(each, Unknown)
            or any(e.kind is not Entity.FUNCTION and (e.scope or e.enclosing_class) for e in each)
            for each in found
        }
        return (
            Owner.EITHER if len(are_own) > 1 else Owner.PROJECT if True in are_own else Owner.VENDOR
        )

    def _by_summaries(self, name: str, offset: int, entry: Entry | None, *, rooted: bool) -> Owner:
        if name in self._model.file.files.index.declared_names and name in self._copied_names:
            return Owner.PROJECT
        if name not in self._view.declarations and not self.declared_here(name):
            return Owner.VENDOR
        sight = self._in_sight(name, is_vendors_call=bool(entry) and is_branded(name))
        if not rooted and sight.locals.holds(offset):
            return Owner.PROJECT
        if any(self._replaces_vendors(each, entry) for each in sight.globals):
            return Owner.PROJECT
        return Owner.VENDOR if rooted or not sight.members else self._among(sight, offset, entry)

    @cached_property
    def _copied_names(self) -> set[str]:
        """Those of a copy of CUDA's header, in sight or in a unit that includes this beside it."""
        files, path = self._model.file.files, self._scan.source.path
        index = files.index
        if index.declared_names.isdisjoint(_STATUS_TYPES):
            return set()
        beside = (each for each in index.roots(path) if dirname(each) == dirname(path))
        near = map(
            index.summaries.__getitem__, set(self._view.files).union(*map(index.closure, beside))
        )
        declaring = (e for e in near if any(d.name in _STATUS_TYPES for d in e.declarations))
        copies = (each for each in declaring if copied_guard(files[each.path].scan))
        return {e.name for copy in copies for e in copy.declarations if not e.local and not e.path}

    def _among(self, sight: _InSight, offset: int, entry: Entry | None) -> Owner:
        """Whether a member of a namespace or class is meant."""

        def members(home: str) -> Iterator[Declaration]:
            for is_here, declaration in sight.members.get(home, ()):
                if not (is_here and _comes_later(declaration, offset)):
                    yield declaration

        path = self._scan.scopes.path_at(offset)
        bases = _bases_of(self._scan, path[-1]) if path else ()
        inherited = (each for base in bases for each in members(base) if each.in_class)
        if any(any(members(home)) for home in path) or any(inherited):
            return Owner.PROJECT
        owner = Owner.VENDOR
        for declaration in (each for home in self._imported_scopes for each in members(home)):
            if self._is_imported(declaration, offset) and self._accepts_call(declaration, offset):
                overloads = declaration.arity is not None and entry and is_branded(declaration.name)
                owner = Owner.EITHER if overloads else Owner.PROJECT
        return owner

    @cached_property
    def _imported_scopes(self) -> list[str]:
        names = self._view.namespaces.used | self._view.namespaces.imported
        return sorted({word for name in names for word in name.split("::")})

    def _in_sight(self, name: str, *, is_vendors_call: bool) -> _InSight:
        if (name, is_vendors_call) not in self._sights:
            here, path = self.declared_here(name), self._scan.source.path
            # In `TRACE cudaFree(p);`, a macro with no semicolon only looks like a type.
            unlikely = Declares.PROTOTYPE if is_vendors_call else None
            locals_ = Spans(each.local for each in here if each.local and each.kind is not unlikely)
            others = [(True, each) for each in here if not each.local]
            others += [(False, e) for at, e in self._view.declarations.get(name, ()) if at != path]
            sight = self._sights[name, is_vendors_call] = _InSight(locals_, set(), {})
            for is_here, each in others:
                if each.path:
                    sight.members.setdefault(each.path[-1], []).append((is_here, each))
                else:
                    sight.globals.add(each._replace(offset=0))
        return self._sights[name, is_vendors_call]

    def _replaces_vendors(self, declaration: Declaration, entry: Entry | None) -> bool:
        """Whether a global declaration takes the name over.

        One that overloads, redeclares, wraps or stands in for the vendor's is renamed along with
        all its uses, which keeps the meaning whichever of the two a use picks.
        """
        name, kind = declaration.name, declaration.kind
        if kind is Declares.FORWARD or (entry and kind is Declares.PROTOTYPE and is_branded(name)):
            return False
        if entry is None or entry.to is None:
            return True
        if kind is Declares.MACRO and declaration.meaning == entry.to:
            return False
        is_alias = kind is Declares.MACRO and is_branded(declaration.meaning)
        if is_alias and words_in(declaration.meaning).isdisjoint(self._vocabulary.identifiers):
            # The project's own choice among the target's names. A build without it needs ours.
            return bool(self._view.native) or not is_branded(name) or name.startswith("__")
        if declaration.conditional and (is_branded(name) or name.startswith("__")):
            return False
        if kind is Declares.TYPE and declaration.meaning:
            return not any(
                map(is_branded, words_in(declaration.meaning) & self._vocabulary.identifiers)
            )
        if kind in (Declares.TYPE, Declares.VARIABLE):
            return not (name in POSITIONS and declaration.conditional)
        if not entry.to.isidentifier():
            return kind is Declares.MACRO or not name.startswith("__")
        return entry.library not in self.libraries or not is_branded(name)

    def _is_imported(self, declaration: Declaration, offset: int) -> bool:
        namespaces, scope = self._view.namespaces, declaration.path[-1]
        endings = (f"::{scope}", f"::{scope}::{declaration.name}")
        return any(
            ("::" + each).endswith(endings) and namespaces.is_in_force(each, offset)
            for each in namespaces.used | namespaces.imported
        )

    def _accepts_call(self, declaration: Declaration, offset: int) -> bool:
        call = self._scan.call_after(offset + len(declaration.name))
        return not call or not declaration.arity or len(call.arguments) in declaration.arity


@per_scan
def copied_guard(scan: Scan) -> Macro | None:
    """Where a file that declares CUDA's types itself defines the guard of CUDA's header."""
    guard = next((macro for name in TOOLKIT_GUARDS for macro in scan.defines(name)), None)
    return guard if guard and any(find_declarations(scan, e) for e in _STATUS_TYPES) else None


@per_scan
def _bases_of(scan: Scan, name: str) -> set[str]:
    """The words in the list of base classes, if this file derives a class of that name."""
    lists = (_BASES.match(scan.statements, offset + len(name)) for offset in scan.offsets(name))
    return {word for bases in lists if bases for word in words_in(bases[1])}


def _comes_later(declaration: Declaration, offset: int) -> bool:
    return offset < declaration.offset and not declaration.in_class

"""Where threads meet: barriers, shuffles and votes, and calls that lead to one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from translator.analysis.calls import (
    Calls,
    arguments_for,
    default_constructions,
    is_anonymous,
    variable_of,
)
from translator.analysis.control import code_of
from translator.analysis.solving import bottom_up
from translator.analysis.variation import WARP
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.model import calls
from translator.model.declarations import Declaration, Entity, declaration_of, declarations_in
from translator.model.deduction import declared_type, type_of
from translator.model.expressions import (
    arguments_of,
    callee_name,
    callee_of,
    last_name,
    object_of,
    template_arguments_of,
)
from translator.model.facts import SPACES, facts
from translator.model.files import File
from translator.model.functions import declarations_of, is_kernel
from translator.model.names import outside_name
from translator.model.reach import functions_leading_to
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, options_of
from translator.model.uses import changes_of
from translator.model.values import constant_of

BLOCK, GRID, SOME_LANES = 0, -1, WARP - 1  # in place of a number of lanes
_GROUPS = {"thread_block": BLOCK, "grid_group": GRID, "coalesced_group": SOME_LANES}
_ALGORITHMS = ("reduce", "inclusive_scan", "exclusive_scan")
_OF_GROUPS = frozenset(
    {"sync", *_ALGORITHMS}
    | {"shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all", "match_any", "match_all"}
)
_OF_CUB = ("Reduce", "Scan", "RadixSort", "MergeSort", "Exchange", "Histogram", "Discontinuity")
_CUB_CLASSES = frozenset(f"Block{each}" for each in (*_OF_CUB, "AdjacentDifference", "Shuffle"))
_ASSEMBLY = ("asm", "__asm", "__asm__")
_AS_ARGUMENT = regex(r"\s*(?:<[^;(){}]*>\s*)?[,>)]")
_PTX_BARRIER = regex(r"\bbar(?:rier)?(?:\.cta)?\.sync(?:\.aligned)?\s+[^,;]+;")  # no count
_PTX_EXCHANGE = regex(r"\b((?:shfl|vote|match|redux|activemask|bar\.warp)\.)[^;]*;")
_PTX_FULL_MASK = regex(r"(?:0[xX][fF]{8}[uU]?|-1)\s*;")


class Collective(NamedTuple):
    node: Node  # in the function that was asked about: the operation, or what leads to it
    name: str
    lanes: int  # how many threads take part
    members: Node | None = None  # the group, or a mask that may not be full
    names_lanes: bool = True  # false for the old operations, which take whichever lanes come
    callee: Declaration | None = None

    @property
    def is_barrier(self) -> bool:
        return self.lanes in (BLOCK, GRID) or self.lanes > WARP

    @property
    def takes_mask(self) -> bool:
        return self.name == "__syncwarp" or (self.name[:2], self.name[-5:]) == ("__", "_sync")

    @property
    def is_shuffle(self) -> bool:
        return "shfl" in self.name and not self.is_assembly

    @property
    def is_assembly(self) -> bool:
        return self.name.endswith(".")

    @property
    def needs_all(self) -> bool:
        """A library's algorithm, which unlike the hardware cannot do without finished threads."""
        return self.name in _ALGORITHMS or self.name[0].isupper()

    @property
    def only_waits(self) -> bool:
        return self.name in ("__syncthreads", "__syncwarp", "sync", "bar.")


def assembly_of(asm: Node) -> str:
    """With its literals, which the model leaves blank."""
    written = (asm.child("assembly_code") or asm).spellings or asm.spellings
    return "".join(file.scan.text[slice(*span)] for file, span, _ in written)


@per_scan
def _has_ptx_meeting(scan: Scan) -> bool:
    return bool(_PTX_BARRIER.search(scan.text) or _PTX_EXCHANGE.search(scan.text))


def written_in(function: Declaration) -> File:
    """Its own file, or that of the macro which defines it."""
    is_apart = not function.is_definition or bool(function.statement.fragment.bodies)
    spellings = function.body.spellings if function.body and not is_apart else []
    return spellings[-1].file if spellings else function.file


def is_full(mask: Node) -> bool:
    value = constant_of(mask)
    return not isinstance(value, Unknown) and ~value & 0xFFFFFFFF == 0


class Collectives:
    def __init__(self, calls_: Calls) -> None:
        self._calls, self._model = calls_, calls_.model
        self._found: dict[Declaration, list[Collective]] = {}

    @cached_property
    def words(self) -> set[str]:
        """Those of the operations themselves."""
        words, file = {*facts().collectives, *_CUB_CLASSES}, self._model.file
        if file.has_in_sight("cooperative_groups", "cg"):
            words |= _OF_GROUPS
        if any(_has_ptx_meeting(e.scan) for word in _ASSEMBLY for e in file.files_with(word)):
            words.update(_ASSEMBLY)
        return words

    @cached_property
    def leading(self) -> list[Declaration]:
        """The program's functions that may lead to one, as far as their words tell."""
        return functions_leading_to(self._model, self.words)

    @cached_property
    def names(self) -> set[str]:
        return {each.name for each in self.leading}

    @cached_property
    def may_be_hidden(self) -> bool:
        """Whether code may run one without naming any function that holds it."""
        self.may_be_hidden = False  # until one is found without that
        anonymous = [each for each in self.leading if each.is_definition and is_anonymous(each)]
        is_hidden = any(map(self.of, anonymous)) or any(map(self.is_handed_on, self.leading))
        if is_hidden:
            self._found.clear()
        return is_hidden

    def is_handed_on(self, function: Declaration) -> bool:
        """Whether its name is an argument of a call or a template."""
        if is_anonymous(function) or not function.is_definition or is_kernel(function):
            return False
        scans = (each.scan for each in self._model.files_with(function.name))
        ends = (
            (scan, at + len(function.name)) for scan in scans for at in scan.offsets(function.name)
        )
        return any(_AS_ARGUMENT.match(scan.code, end) for scan, end in ends) and bool(
            self.of(function)
        )

    def functions(self) -> list[Declaration]:
        """The file's functions and lambdas that may have one, and their prototypes."""
        file = self._model.file
        found = [each for each in self.leading if each.file is file]
        found += self._defined_by_macros()
        if self.may_be_hidden:
            marked = self._model.declared_with(["__global__", "__device__"])
            found += (each for each in marked if each.kind is Entity.FUNCTION)
            lambdas = [
                e for each in found if each.body for e in each.body.find("lambda_expression")
            ]
            found += filter(None, map(declaration_of, lambdas))
        return [each for each in dict.fromkeys(found) if written_in(each) is file]

    def _defined_by_macros(self) -> list[Declaration]:
        """By those of the file, in whichever file they are used."""
        scan, words = self._model.file.scan, self.words | self.names
        places = scan.find(words | self._model.file.macros.bringing(words))
        macros = dict.fromkeys(scan.macro_at(offset) for offset, _ in places)
        braces = (
            e.body.start
            for e in macros
            if e and "{" in scan.at(e.body) and self._model.file.macros.brought_by(e.name) & SPACES
        )
        defined = (
            e
            for at in braces
            for each in self._model.expand(at)
            for e in each.of_kinds("function_definition")
        )
        return list(filter(None, map(declaration_of, defined)))

    def of(self, function: Declaration) -> list[Collective]:
        def callees(caller: Declaration) -> Iterator[Declaration]:
            return (callee for _, callee in self._calls_in(caller))

        _ = self.may_be_hidden  # it starts `_found` afresh
        return bottom_up(function, self._found, callees, self._summarise)

    def barriers(self, function: Declaration) -> list[Node]:
        return list(dict.fromkeys(each.node for each in self.of(function) if each.is_barrier))

    def _calls_in(self, function: Declaration) -> Iterator[tuple[Node, Declaration]]:
        targets = self._calls.targets
        is_foreign = (
            function.file.path not in self._model.file.view.files
        )  # its words are not known
        for call in code_of(function, "call_expression"):
            if is_foreign or self.may_be_hidden or callee_name(call) in self.names:
                yield from ((call, each) for each in targets(call))
        if not self.may_be_hidden:
            return
        for node in code_of(function, *calls.CONSTRUCTIONS, *calls.OPERATIONS):
            name = f"operator{node.operator or '[]'}"
            if node.kind in calls.CONSTRUCTIONS or name in self.names:
                yield from ((node, each) for each in targets(node))
        for variable in default_constructions(function):
            yield from ((variable.node, e) for e in self._calls.default_constructors(variable))
        if any(each.startswith("~") for each in self.names):
            for variable in (
                d for e in code_of(function, "declaration") for d in declarations_in(e)
            ):
                ends = self._calls.methods(declared_type(variable), "~")
                last = variable.scope and variable.scope.children[-1]
                yield from ((last, e) for d in ends if last for e in self._calls.definitions(d))

    def _summarise(self, function: Declaration) -> list[Collective]:
        nodes = code_of(function, "call_expression", "gnu_asm_expression")
        for others in options_of(declarations_of(function)):  # their default arguments
            nodes += (
                each for other in others[1:] for each in other.statement.find("call_expression")
            )
        found = [each for node in nodes for each in self._built_in(node)]
        for node, callee in self._calls_in(function):
            for inner in self._found.get(callee, ()):
                found += self._seen_from_caller(inner, callee, node)
        return sorted(dict.fromkeys(found), key=lambda each: each.node.start)

    def _built_in(self, node: Node) -> Iterator[Collective]:
        if node.kind == "gnu_asm_expression":
            if _PTX_BARRIER.search(text := assembly_of(node)):
                yield Collective(node, "bar.", BLOCK)
            elif found := _PTX_EXCHANGE.search(text):
                yield Collective(node, found[1], WARP, None, bool(_PTX_FULL_MASK.search(found[0])))
            return
        name, owner, given = callee_name(node), object_of(node), arguments_of(node)
        scope = None if owner else facts().collectives.get(name)
        if scope == "block":
            yield Collective(node, name, BLOCK)
        elif scope and not any(each.is_definition for each in self._calls.targets(node)):
            whole = Collective(node, name, WARP)
            mask = next((each for each in given[: whole.takes_mask] if not is_full(each)), None)
            yield whole._replace(members=mask, names_lanes=whole.takes_mask)
        elif name in _OF_GROUPS and (group := owner or next(iter(given), None)):
            sizes = (each for each in self.sizes_of(group) if each != SOME_LANES)
            yield from (Collective(node, name, each, group) for each in sizes)
        if owner and self._model.file.has_in_sight(*_CUB_CLASSES) and _is_cub_block(owner):
            yield Collective(node, name, BLOCK, owner)

    def _seen_from_caller(
        self, inner: Collective, callee: Declaration, node: Node
    ) -> Iterator[Collective]:
        outer = inner._replace(node=node, callee=callee)
        parameter = variable_of(inner.members) if inner.members else None
        is_changed = parameter and inner.takes_mask and changes_of(parameter) != []
        if not parameter or parameter not in callee.parameters or is_changed:
            # Whatever names the lanes, the caller has no say in it.
            is_own_mask = inner.members is not None and inner.takes_mask
            yield outer._replace(members=node if is_own_mask else None)
            return
        for given in arguments_for(node, callee, parameter):
            if inner.takes_mask:
                yield outer._replace(members=None if is_full(given) else given)
            else:
                sizes = self.sizes_of(given) or [inner.lanes]
                yield from (outer._replace(members=given, lanes=each) for each in sizes)

    def sizes_of(self, group: Node) -> list[int]:
        """How many threads a cooperative group may have. Empty for anything else."""
        found = (_size_of(each) for each in self._calls.origins(group))
        sizes = {each for each in found if each is not None}
        if not sizes and (member := variable_of(group)) and member.kind is Entity.VARIABLE:
            sizes = self._sizes_for(declared_type(member))
        return sorted(sizes)

    def _sizes_for(self, type_: Type | Unknown) -> set[int]:
        """Of a member, which no call is given."""
        if isinstance(type_, Type):
            return {BLOCK} if type_.name == "cooperative_groups::thread_group" else set()
        given = self._model.instances_of(type_.parameter) if type_.parameter else []
        names = (each.name.rpartition("::")[2] for each in given if isinstance(each, Type))
        return {_GROUPS[each] for each in names if each in _GROUPS}


def _size_of(group: Node) -> int | None:
    type_, called = type_of(group), callee_of(group)
    space, _, name = type_.name.rpartition("::") if isinstance(type_, Type) else ("", "", "")
    if space != "cooperative_groups" or not isinstance(type_, Type):
        return None
    if name != "thread_block_tile":
        return _GROUPS.get(name)
    written = (
        [*template_arguments_of(last_name(called)), *arguments_of(group)[1:]] if called else []
    )
    sizes = [*type_.arguments[:1], *map(constant_of, written[:1])]
    is_made_elsewhere = not sizes and (variable := variable_of(group)) and variable.initial
    return None if is_made_elsewhere else next((e for e in sizes if isinstance(e, int)), WARP)


def _is_cub_block(owner: Node) -> bool:
    type_, called = type_of(owner), callee_of(owner)
    if isinstance(type_, Type):
        return not type_.declaration and type_.name.rpartition("::")[2] in _CUB_CLASSES
    return bool(called and outside_name(called).rpartition("::")[2] in _CUB_CLASSES)

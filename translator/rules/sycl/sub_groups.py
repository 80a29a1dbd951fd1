"""Which kernels need sub-groups of 32, and which units need their blocks run as one row.

A unit that includes xlate/lanes.h asks for such sub-groups in all its kernels, which is always
right. Where words show that a kernel has no use for them, its launch says so.
"""

from collections.abc import Iterator
from functools import cache

from translator.frontend.lexer import token_after
from translator.frontend.scan import Scan
from translator.model.declarations import Declaration
from translator.model.functions import Space
from translator.model.questions import Model
from translator.model.reach import functions_leading_to
from translator.model.syntax import Node
from translator.rules.rule import rule
from translator.rules.sycl.block_shapes import has_whole_rows
from translator.rules.sycl.headers import files_of
from translator.rules.sycl.kernels import kernels_of
from translator.rules.sycl.linkage import linked_units, places_to_mark
from translator.rules.sycl.places import is_device_code
from translator.rules.unit import Unit, per_unit

_LANES = "xlate/lanes.h"
_FLAT_BLOCKS = "xlate/flat_blocks.hpp"
# Lanes that share volatile memory count on running in step.
_OF_THE_LANGUAGE = frozenset({"asm", "__asm", "__asm__", "volatile"})
# Nothing in cooperative groups or wmma works on a warp without one of these.
_OF_GROUPS = ("tiled_partition", "coalesced_threads", "this_thread")
_OF_MATRICES = ("load_matrix_sync", "store_matrix_sync", "fill_fragment", "mma_sync")
_PASTED = ("__shfl", "__reduce_", "_sync")  # parts that a macro may join
_NAMESPACES = ("cub", "cuda")


@cache
def _has_lanes(header: str) -> bool:
    return _LANES in files_of(header)


def _warp_words(unit: Unit, root: str) -> frozenset[str] | None:
    """Those by which a program's functions can work on a warp. None if it will lack lanes.h."""
    context = unit.context
    model, vocabulary = Model(context.model_files.visit(root)), context.vocabulary
    if _warp_words not in model.file.memo:
        words = set().union(*(each.words for each in model.file.in_sight))
        named = {
            each
            for each in words & vocabulary.identifiers
            if any(map(_has_lanes, vocabulary.tables.names[each].include))
        }
        entries = filter(None, map(vocabulary.header, model.file.view.external_includes))
        is_included = any(_has_lanes(e) for each in entries for e in (each.to or "", *each.include))
        named |= {each for each in words if each.startswith(_PASTED)}
        plain = {each for each in words & _OF_THE_LANGUAGE if _may_be_on_device(model, each)}
        of_libraries = words & {*_OF_GROUPS, *_OF_MATRICES, *_NAMESPACES} if is_included else set()
        found = frozenset((named | plain | of_libraries) - {"warpSize"})
        model.file.memo[_warp_words] = found if named or plain or is_included else None
    answer: frozenset[str] | None = model.file.memo[_warp_words]
    return answer


def _may_be_on_device(model: Model, word: str) -> bool:
    places = ((file, at) for file in model.file.files_with(word) for at in file.scan.offsets(word))
    return any(
        not file.scan.scopes.function_at(at) or Model(file).space_at(at) != Space.HOST
        for file, at in places
    )


def _words_of_each_program(unit: Unit) -> list[frozenset[str]]:
    found = (_warp_words(unit, each) for each in unit.context.index.roots(unit.path))
    return [each for each in found if each is not None]


@per_unit
def _functions_with_warps(unit: Unit) -> set[str] | None:
    """Their names. None if code may reach a warp's operations without naming any of these."""
    model, words = unit.model, frozenset[str]().union(*_words_of_each_program(unit))
    leading = functions_leading_to(model, words)
    if any(not e.name.isidentifier() or e.name in e.path[-1:] for e in leading):
        return None  # an operator, a lambda or a constructor
    for word in sorted(words | {each.name for each in leading if not Model.is_kernel(each)}):
        for file in model.files_with(word):
            places = _not_called(file.scan, word)
            if any(_is_passed_around(Model(file), each) for each in places):
                return None
    return {each.name for each in leading}


def _not_called(scan: Scan, word: str) -> Iterator[int]:
    for offset in scan.offsets(word):
        end = offset + len(word)
        following = token_after(scan.code, token_after(scan.code, end)[1] + len("::"))[0]
        is_for_host = word == "cub" and following.startswith("Device")
        if not (is_for_host or scan.directive_at(offset) or scan.call_after(end)):
            yield offset


def _is_passed_around(model: Model, offset: int) -> bool:
    """As in an alias, a member's type, or what the host gives a kernel's template."""
    scan = model.file.scan
    if scan.scopes.function_at(offset):
        return model.space_at(offset) == Space.HOST
    opening = scan.brackets.enclosing(offset)
    return opening is None or scan.code[opening] != "("


def _may_use_warps(unit: Unit, kernels: list[Declaration]) -> bool:
    names = _functions_with_warps(unit)
    is_seen = any(e.is_definition for e in kernels) and all(map(Model.is_kernel, kernels))
    return names is None or not is_seen or any(each.name in names for each in kernels)


def can_do_without_warps(unit: Unit, name: Node) -> bool:
    """Whether the unit would ask for sub-groups of 32, which this kernel does not need."""
    return bool(_words_of_each_program(unit)) and not _may_use_warps(unit, kernels_of(name))


def allow_for_block(unit: Unit, block: Node | None, offset: int) -> None:
    """For the launch of a kernel that may use warps. With no block, it may have any shape."""
    if _words_of_each_program(unit) and not (block and has_whole_rows(unit, block)):
        unit.include(_FLAT_BLOCKS, for_offset=offset)


@rule(words=["volatile"])
def keep_lanes_in_step(unit: Unit) -> None:
    scan = unit.scan
    for offset in scan.offsets("volatile") if unit.is_for_nvcc and not unit.view.native else ():
        is_of_assembly = scan.code[max(offset - 8, 0) : offset].rstrip(" _").endswith("asm")
        is_outer = not scan.scopes.function_at(offset) and not scan.directive_at(offset)
        if not is_of_assembly and (is_outer or is_device_code(unit, offset)):
            unit.include(_LANES, for_offset=offset)


@rule(words=["__global__", "__device__"])
def agree_with_other_units(unit: Unit) -> None:
    """A function finds its position in one way, whichever unit's kernel calls it."""
    places = sorted(places_to_mark(unit))
    roots = linked_units(unit) if places else []
    if roots is None or any(_warp_words(unit, each) is not None for each in roots):
        for offset in places:
            unit.include(_FLAT_BLOCKS, for_offset=offset)

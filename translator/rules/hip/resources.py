"""Shared memory that AMD's GPUs do not have, and launch shapes that they run slowly."""

import math
import re

from translator.core.findings import Category, Code, Severity
from translator.core.spans import Span
from translator.frontend.nesting import Nesting
from translator.frontend.patterns import regex
from translator.rules.definitions import constant, meanings, size_of
from translator.rules.hip import gpus
from translator.rules.unit import Unit

SHARED_LIMIT = Code(
    "shared-memory-limit", Severity.ERROR, "A block needs more shared memory than the GPU has."
)
SHARED_UNKNOWN = Code(
    "shared-memory-size",
    Severity.WARNING,
    "A kernel raises its limit on shared memory to an unknown size.",
)
LAUNCH_BOUNDS = Code(
    "launch-bounds",
    Severity.NOTE,
    "The second launch bound means something else in HIP.",
    Category.PERFORMANCE,
)
BLOCK_SIZE = Code(
    "block-size", Severity.NOTE, "A block leaves lanes of a wavefront idle.", Category.PERFORMANCE
)

_WAVEFRONT = 64
_SHARED_SIZE_ATTRIBUTES = (
    "cudaFuncAttributeMaxDynamicSharedMemorySize",
    "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES",
)
_LIMIT_QUERIES = frozenset(
    {"sharedMemPerBlockOptin", "cudaDevAttrMaxSharedMemoryPerBlockOptin", "sharedMemPerBlock"}
    | {"CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"}
)
_SPECIFIER = regex(r"__shared__|__device__|(?:__align__|alignas)\s*\([^()]*\)")
_ARRAY = regex(r"(.*?)\b\w+\s*((?:\[[^\]]+\]\s*)+)", re.DOTALL)
_DIM3 = regex(r"dim3\s*[({](.*)[)}]|\{(.*)\}", re.DOTALL)


def apply(unit: Unit) -> None:
    static_sizes = _check_static_shared(unit)
    _check_requested_shared(unit)
    for offset, name in unit.uses(["__launch_bounds__"]):
        call = unit.scan.call_after(offset + len(name))
        if call and len(call.arguments) > 1:
            _rewrite_launch_bounds(unit, offset, call.arguments)
    for launch in unit.launches:
        if len(launch.configuration) > 1 and gpus.may_have_wide_waves(unit.options.archs):
            _check_block(unit, launch.configuration[1])
        if len(launch.configuration) > 2:
            size = launch.configuration[2]
            dynamic = constant(unit, unit.scan.at(size), size.start)
            if dynamic:
                _check_size(
                    unit, size.start, dynamic + static_sizes.get(unit.scan.at(launch.kernel), 0)
                )


def _check_size(unit: Unit, offset: int, size: int) -> bool:
    limit = gpus.shared_memory_limit(unit.options.archs)
    if size > limit:
        message = (
            f"This takes a block's shared memory to {size:,} bytes, and the GPU has {limit:,}. "
            "Use smaller tiles, or keep part of the data in global memory."
        )
        unit.report(SHARED_LIMIT, offset, message)
    return size <= limit


def _check_static_shared(unit: Unit) -> dict[str, int]:
    """Returns the bytes that each function is known to declare."""
    scan = unit.scan
    totals: dict[int, int] = {}
    by_name: dict[str, int] = {}
    chains = scan.chains if "__shared__" in scan.words else ()
    chain_starts = Nesting((Span(chain.start, chain.end), chain.start) for chain in chains)
    for offset in scan.offsets("__shared__"):
        if scan.directive_at(offset) or not unit.is_live(offset):
            continue
        function = scan.scopes.function_at(offset)
        # Arrays in different branches of an #if are not allocated together.
        alone = function is None or (chain_starts.innermost(offset) or 0) > function.body.start
        key = offset if alone or not function else function.body.start
        fitted = totals.get(key, 0) <= gpus.shared_memory_limit(unit.options.archs)
        totals[key] = totals.get(key, 0) + _declared_bytes(unit, offset)
        if fitted:
            _check_size(unit, offset, totals[key])
        if function and not alone:
            by_name[function.name] = totals[key]
    return by_name


def _declared_bytes(unit: Unit, offset: int) -> int:
    scan = unit.scan
    start, end = scan.scopes.statement_start(offset), scan.statements.find(";", offset)
    total, element = 0, None
    for index, declarator in enumerate(scan.brackets.split(start, max(end, start))):
        array = _ARRAY.fullmatch(
            _SPECIFIER.sub("", scan.statements[declarator.start : declarator.end])
        )
        if array and index == 0:
            element = size_of(unit, array[1], offset)
        if array and element:
            extents = (
                constant(unit, each, offset) for each in re.findall(r"\[([^\]]+)\]", array[2])
            )
            total += element * math.prod(extent or 0 for extent in extents)
    return total


def _check_requested_shared(unit: Unit) -> None:
    scan = unit.scan
    for offset, _ in unit.uses(_SHARED_SIZE_ATTRIBUTES):
        opening = scan.brackets.enclosing(offset)
        call = scan.call_after(opening) if opening is not None else None
        if not call or len(call.arguments) != 3 or call.arguments[1].start != offset:
            continue
        request = call.arguments[2]
        size = constant(unit, scan.at(request), offset)
        if size is not None:
            _check_size(unit, request.start, size)
        elif scan.words.isdisjoint(_LIMIT_QUERIES):
            limit = gpus.shared_memory_limit(unit.options.archs)
            message = (
                "This size cannot be worked out here. NVIDIA's GPUs grant up to 227 KiB, but the "
                f"launch fails above {limit // 1024} KiB on AMD's: check that it stays below."
            )
            unit.report(SHARED_UNKNOWN, request.start, message)


def _rewrite_launch_bounds(unit: Unit, offset: int, arguments: list[Span]) -> None:
    message = (
        "The second bound counts blocks for each multiprocessor in CUDA, but waves for each SIMD "
        "in HIP. Results are the same; for speed, try threads * blocks / 256, or leave it out."
    )
    unit.report(LAUNCH_BOUNDS, offset, message)
    if len(arguments) > 2:  # the third is a cluster's size, which HIP's macro does not take
        unit.replace(arguments[1].end, arguments[-1].end, "")


def _check_block(unit: Unit, block: Span) -> None:
    text = unit.scan.at(block)
    if text.isidentifier() and len(defined := meanings(unit, text, block.start)) == 1:
        text = defined.pop()
    shape = _DIM3.fullmatch(text)
    extents = (shape[1] or shape[2] or "").split(",") if shape else [text]
    threads = math.prod(constant(unit, each, block.start) or 0 for each in extents)
    # A block of one thread is serial on purpose.
    if threads > 1 and threads % _WAVEFRONT:
        message = (
            f"A block of {threads} threads leaves {-threads % _WAVEFRONT} lanes of a 64-lane "
            "wavefront idle. A multiple of 64 runs faster, if the kernel allows one."
        )
        unit.report(BLOCK_SIZE, block.start, message)

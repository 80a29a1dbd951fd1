"""Shared memory that AMD's GPUs do not have, and launch shapes that they run slowly."""

import math

from translator.core.findings import Category, Code, Severity
from translator.model.declarations import Declaration
from translator.model.expressions import (
    arguments_of,
    bare,
    call_taking,
    callee_name,
    callee_of,
    launch_configuration,
)
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown
from translator.rules.hip import gpus
from translator.rules.rule import rule
from translator.rules.unit import Unit, per_unit

SHARED_LIMIT = Code(
    "shared-memory-limit", Severity.ERROR, "A block needs more shared memory than the GPU has."
)
SHARED_UNKNOWN = Code(
    "shared-memory-size",
    Severity.WARNING,
    "A block may need more shared memory than the GPU has.",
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


def _check_size(unit: Unit, offset: int, size: int) -> None:
    limit = gpus.shared_memory_limit(unit.options.archs)
    advice = "Use smaller tiles, or keep part of the data in global memory."
    needs = f"This takes a block's shared memory to {size:,} bytes"
    if size > limit and unit.options.archs:
        unit.report(SHARED_LIMIT, offset, f"{needs}, and the GPU has {limit:,}. {advice}")
    elif size > limit:
        message = f"{needs}, and most of AMD's GPUs have {limit:,}. Name yours with --arch."
        unit.report(SHARED_UNKNOWN, offset, f"{message} If it has no more: {advice.lower()}")


@per_unit
def _static_sizes(unit: Unit) -> list[tuple[Declaration, Declaration | None, int]]:
    """Each shared variable, its function, and the bytes of all that are sure to exist with it."""
    model, found = unit.model, list[tuple[Declaration, Declaration | None, int]]()
    sizes: dict[Declaration | None, list[tuple[int, int]]] = {}
    for variable in model.declared_with(["__shared__"]):
        size, site = model.size_of(model.declared_type(variable)), variable.node.site
        if isinstance(size, Unknown) or not unit.is_live(site):
            continue
        function = model.function_around(variable.node)
        earlier = sizes.setdefault(function, []) if function else []
        total = size + sum(each for at, each in earlier if model.file.surely_precedes(at, site))
        earlier.append((site, size))
        found.append((variable, function, total))
    return found


@rule(words=["__shared__"], codes=[SHARED_LIMIT, SHARED_UNKNOWN])
def check_static_shared_memory(unit: Unit) -> None:
    limit, reported = gpus.shared_memory_limit(unit.options.archs), set[object]()
    for variable, function, total in _static_sizes(unit):
        if total > limit and (function or variable) not in reported:
            reported.add(function or variable)
            _check_size(unit, variable.node.site, total)


@rule(words=_SHARED_SIZE_ATTRIBUTES, codes=[SHARED_UNKNOWN])
def check_requested_shared_memory(unit: Unit) -> None:
    """To ask for too much does no harm once the request is capped. Only a launch can need it."""
    model, limit = unit.model, gpus.shared_memory_limit(unit.options.archs)
    for call, _ in filter(None, map(call_taking, model.outside_uses(_SHARED_SIZE_ATTRIBUTES))):
        for request in arguments_of(call)[2:3]:
            size = model.value_of(request)
            if isinstance(size, Unknown) or size.low <= limit < size.high:
                if not model.file.words.isdisjoint(_LIMIT_QUERIES):
                    continue
            elif size.high <= limit or (_cap_request(unit, call) and _launches_are_known(unit)):
                continue
            message = (
                "What the launches need cannot be worked out here. NVIDIA's GPUs grant up to 227 "
                f"KiB, but one fails above {limit // 1024} KiB on AMD's: check that it stays below."
            )
            unit.report(SHARED_UNKNOWN, request.site, message)


def _cap_request(unit: Unit, call: Node) -> bool:
    name = callee_of(call)
    written = name and unit.model.span_of(name)
    text = written and unit.scan.call_after(written.end)
    if not written or not text or len(text.arguments) != 3 or callee_name(call)[:4] != "cuda":
        return False
    kernel, attribute, size = text.arguments
    unit.claim(written.start)
    unit.claim(attribute.start)
    head = "xlate::request_shared_memory(reinterpret_cast<const void *>("
    unit.replace(written.start, text.close, [head, kernel, "), ", size])
    unit.include("xlate/shared_memory.h", for_offset=written.start)
    return True


def _launches_are_known(unit: Unit) -> bool:
    """Whether the file's own launches say how much they need, so that each is checked."""
    listed = filter(None, map(launch_configuration, unit.model.launches()))
    sizes = [unit.model.constant_of(size) for each in listed for size in each.children[2:3]]
    return bool(sizes) and all(isinstance(each, int) for each in sizes)


@rule(words=["__launch_bounds__"], codes=[LAUNCH_BOUNDS])
def rewrite_launch_bounds(unit: Unit) -> None:
    message = (
        "The second bound counts blocks for each multiprocessor in CUDA, but waves for each SIMD "
        "in HIP. Results are the same; for speed, try threads * blocks / 256, or leave it out."
    )
    for offset, name in unit.uses(["__launch_bounds__"]):
        call = unit.scan.call_after(offset + len(name))
        arguments = call.arguments if call else []
        if len(arguments) > 1:
            unit.report(LAUNCH_BOUNDS, offset, message)
        if len(arguments) > 2:  # the third is a cluster's size, which HIP's macro does not take
            unit.replace(arguments[1].end, arguments[-1].end, "")


@rule(codes=[BLOCK_SIZE, SHARED_LIMIT, SHARED_UNKNOWN])
def check_launches(unit: Unit) -> None:
    model, is_wide = unit.model, gpus.may_have_wide_waves(unit.options.archs)
    for call in (each for each in model.launches() if each.file is model.file):
        listed = launch_configuration(call)
        _, block, size, *_ = *(listed.children if listed else []), None, None, None
        threads = threads_in(unit, block) if block and is_wide else 0
        # A block of one thread is serial on purpose.
        if block and threads > 1 and threads % _WAVEFRONT:
            message = (
                f"A block of {threads} threads leaves {-threads % _WAVEFRONT} lanes of a 64-lane "
                "wavefront idle. A multiple of 64 runs faster, if the kernel allows one."
            )
            unit.report(BLOCK_SIZE, block.site, message)
        dynamic = model.constant_of(size) if size else 0
        called = callee_of(call)
        if size and called and not isinstance(dynamic, Unknown) and dynamic:
            kernels = model.resolve(called)
            own = (
                t for _, f, t in _static_sizes(unit) if isinstance(kernels, list) and f in kernels
            )
            _check_size(unit, size.site, dynamic + max(own, default=0))


def threads_in(unit: Unit, block: Node) -> int:
    """0 if that is not known."""
    model, block = unit.model, bare(block)
    found = model.resolve(block) if block.kind == "identifier" else []
    if isinstance(found, list) and len(found) == 1 and found[0].initial:
        type_ = model.declared_type(found[0])
        is_fixed = isinstance(type_, Type) and type_.is_const
        if decayed(type_) == Type("dim3") and (is_fixed or model.changes_of(found[0]) == []):
            block = bare(found[0].initial)
    listed = block.child("value") if block.kind == "compound_literal_expression" else block
    extents = listed.children if listed and listed.kind.endswith("_list") else [block]
    called = callee_of(block)
    is_made = called and model.is_type(called) and model.named_type(called) == Type("dim3")
    values = map(model.constant_of, arguments_of(block) if is_made else extents)
    return math.prod(0 if isinstance(each, Unknown) else each for each in values)

"""Dynamic parallelism: a kernel's launches are queued, and the host makes them after it.

Each target calls these from its own rules, with its header.
"""

from collections.abc import Iterator

from translator.core.findings import Category, Code, Severity
from translator.core.spans import Span
from translator.frontend.launches import Launch, find_launches, text_among_brackets
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import arguments_of, call_of, callee_name
from translator.model.files import File
from translator.model.functions import Space
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.unit import Unit

CHILD_LAUNCH = Code(
    "child-launch", Severity.NOTE, "The host makes a kernel's launches.", Category.PERFORMANCE
)

QUEUED_CALLS = ("cudaMemcpyAsync", "cudaMemsetAsync")  # in device code, each is a launch
_LAUNCHERS = ("cudaLaunchKernel", "cudaLaunchKernelEx", "cudaLaunchCooperativeKernel")
_GRAPHS = ("cudaStreamBeginCapture", "cudaGraphAddKernelNode")


def queue_child_launches(unit: Unit, header: str, own_obstacle: str = "") -> None:
    """It claims the `<<<` of each."""
    title = unit.context.target.title
    for launch in unit.launches:
        start = launch.kernel.start
        if not may_run_on_device(unit, launch.opening.start):
            continue
        if obstacle := own_obstacle or _obstacle(unit, launch):
            message = (
                f"A kernel launches a kernel here (dynamic parallelism). {title} cannot, and "
                f"{obstacle}. Launch it from the host, or have this kernel do the work in a loop."
            )
            unit.report(UNSUPPORTED_FEATURE, start, message)
        elif launch.closing:
            _queue(unit, launch, launch.closing)
            unit.include(header, for_offset=start)
            message = (
                f"{title}'s kernels cannot launch, so the host waits for this one and then makes "
                "its launches in turn. That is slow where they are many and small."
            )
            unit.report(CHILD_LAUNCH, start, message)


def _obstacle(unit: Unit, launch: Launch) -> str:
    """Why the host cannot make the launch in the kernel's place."""
    model, scan, offset = unit.model, unit.scan, launch.opening.start
    function = model.function_at(offset)
    tests = (
        branch.directive
        for chain in scan.chains
        if chain.start < offset < chain.end
        for branch in chain.branches
    )
    if model.space_at(offset) != Space.DEVICE:
        return "the host runs this code too, so it cannot be queued"
    if unit.embedded or any("__CUDA_ARCH__" in scan.at(each.body) for each in tests):
        return "the host's compiler does not see this code, so it cannot be queued"
    if function and not model.is_kernel(function) and _is_shared(model, function):
        return "xlate cannot tell which kernels of other units lead here"
    if model.has_in_program(_GRAPHS):
        return "launches that are queued for the host cannot be part of this program's graphs"
    kernels = (each.child("function") for each in _calls_at(unit, launch))
    if not all(each and _is_function(model, each) for each in kernels):
        return "a kernel that is called through a pointer cannot be queued"
    if launch.call and any(scan.at(each).startswith("{") for each in launch.call.arguments):
        return "an argument in braces cannot be queued until it names its type"
    return ""


def _is_shared(model: Model, function: Declaration) -> bool:
    """Whether a unit defines what a header declares."""
    others = model.file.in_sight_named(function.name)
    is_unit = suffix_of(model.file.path) in UNIT_SUFFIXES
    return is_unit and any(each.file is not model.file for each in others)


def _is_function(model: Model, name: Node) -> bool:
    found = model.resolve(name) if name.parent and callee_name(name.parent) else None
    if found is None or isinstance(found, Unknown):
        return found is not None
    return all(each.kind is Entity.FUNCTION for each in found)


def _queue(unit: Unit, launch: Launch, closing: Span) -> None:
    scan, opening = unit.scan, launch.opening
    unit.claim(opening.start)
    unit.wrap(launch.kernel, "XLATE_CHILD(", ")")
    unit.replace(*opening, "(" + text_among_brackets(scan, opening).strip(" \t"))
    unit.replace(*closing, text_among_brackets(scan, closing).strip(" \t") + ")")
    # The queue keeps each argument's own type, and an integer is no pointer.
    for argument in (each for call in _calls_at(unit, launch) for each in arguments_of(call)):
        span = unit.model.span_of(argument)
        if span and argument.text in ("0", "NULL"):
            expected = unit.model.expected_type(argument)
            if argument.text == "NULL" or (isinstance(expected, Type) and expected.is_pointer):
                unit.replace(*span, "nullptr")


def run_children_after_parents(unit: Unit, header: str) -> None:
    """It claims the `>>>` of each launch that it makes part of an expression."""
    model = unit.model
    launchers = unit.uses(_LAUNCHERS)
    if not unit.launches and not launchers:
        return
    parents = [each for file in _files_with_kernels(unit) for each in _launching_functions(file)]
    if not parents:
        return
    for launch in unit.launches:
        start, calls = launch.kernel.start, _calls_at(unit, launch)
        if may_run_on_device(unit, launch.opening.start):
            continue
        if any(_may_start(model, call, parents) for call in calls):
            unit.claim(launch.closing.start if launch.closing else start)
            end = launch.call.close + 1 if launch.call else launch.opening.start
            opening, closing = ("(", ")") if launch.call else ("", "")
            unit.wrap(Span(start, end), f"{opening}xlate::with_children(), ", closing)
            unit.include(header, for_offset=start)
    for offset, _ in launchers:
        calls = list(filter(None, map(call_of, model.nodes_at(offset))))
        if span := next(filter(None, (model.span_of(each, at=offset) for each in calls)), None):
            unit.wrap(span, "(xlate::with_children(), ", ")")
            unit.include(header, for_offset=offset)


def _files_with_kernels(unit: Unit) -> Iterator[File]:
    """Those of this program, and of the units that define the kernels which it only declares."""
    model = unit.model
    models = [model]
    for kernel in model.prototypes_named():
        if model.is_kernel(kernel):
            models += (Model(each.file) for each in model.definitions_of(kernel))
    for each in {each.file: each for each in models}.values():
        yield from dict.fromkeys([*each.files_with("__global__"), *each.files_with("__device__")])


def _launching_functions(file: File) -> Iterator[Declaration | None]:
    """One for each launch in the file's device code."""
    model = Model(file)
    places = model.launch_places() if any(map(find_launches, file.in_sight)) else []
    for offset in (*places, *file.places_of(QUEUED_CALLS)):
        if model.space_at(offset) == Space.DEVICE:
            yield model.function_at(offset)


def _may_start(model: Model, launch: Node, parents: list[Declaration | None]) -> bool:
    """Any kernel may call a device function that launches, and any may be behind a pointer."""
    kernels = {each.name if each and model.is_kernel(each) else None for each in parents}
    started = model.callees(launch)
    if None in kernels or isinstance(started, Unknown) or not started:
        return True
    return any(each.name in kernels for each in started)


def _calls_at(unit: Unit, launch: Launch) -> list[Node]:
    return [each.parent for each in unit.model.nodes_at(launch.opening.start) if each.parent]


def may_run_on_device(unit: Unit, offset: int) -> bool:
    """A function for both sides counts if device code calls it, and no `#if` tells them apart."""
    model, space = unit.model, unit.model.space_at(offset)
    if space != Space.BOTH or unit.scan.is_conditional(offset):
        return space == Space.DEVICE
    function = model.function_at(offset)
    callers = model.callers(function) if function else []
    return not function or any(model.space_around(each) == Space.DEVICE for each in callers)

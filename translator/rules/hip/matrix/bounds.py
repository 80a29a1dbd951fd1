"""Tells the compiler a tensor-core kernel's block size, where the program shows it.

nvcc gives a thread as many registers as it needs, up to 255. HIP assumes blocks of 1,024 threads
and so stops at 128, which is too few for a kernel that keeps its tile in registers.
"""

from translator.model.declarations import Declaration
from translator.model.expressions import call_of, callee_name, launch_configuration
from translator.model.questions import Model
from translator.model.unknown import Unknown
from translator.rules.hip.resources import threads_in
from translator.rules.ptx.statements import instructions_of
from translator.rules.unit import Unit

_MOST_THREADS = 512  # above this, a bound frees no register


def block_size_of(unit: Unit, kernel: Declaration) -> int:
    """The largest that it is launched with; 0 if a bound would be of no use, or is not sure."""
    model = unit.model
    if "__launch_bounds__" in kernel.specifiers or model.declarations_of(kernel) != [kernel]:
        return 0
    if not _multiplies(model, kernel, set()):
        return 0
    sizes = []
    for use in model.uses_of(kernel):
        launch, around = call_of(use), use.around("call_expression")
        listed = launch and launch_configuration(launch)
        if listed and len(listed.children) > 1:
            sizes.append(threads_in(unit, listed.children[1]))
        elif not around or not callee_name(around).startswith("cudaFuncSet"):
            return 0
    return max(sizes) if sizes and all(0 < each <= _MOST_THREADS for each in sizes) else 0


def _multiplies(model: Model, function: Declaration, seen: set[Declaration]) -> bool:
    seen.add(function)
    body = function.body
    if not body:
        return False
    if any(
        e.opcode == "mma" for asm in body.find("gnu_asm_expression") for e in instructions_of(asm)
    ):
        return True
    answers = map(model.callees, body.find("call_expression"))
    callees = (
        e for found in answers for e in (found.options if isinstance(found, Unknown) else found)
    )
    return "mma_sync" in body.words or any(
        e not in seen and _multiplies(model, e, seen) for e in callees
    )

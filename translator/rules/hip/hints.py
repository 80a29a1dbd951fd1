"""Settings that change no result, and that HIP would refuse."""

from translator.model.expressions import arguments_of, bare, call_taking, callee_name, uncast
from translator.model.syntax import Node
from translator.rules.common.entries import MAPPING_NOTE
from translator.rules.common.limits import drop_call
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

# Launch attributes, each with its field.
_ATTRIBUTES = {
    "cudaLaunchAttributeProgrammaticStreamSerialization": "programmaticStreamSerializationAllowed",
    "cudaLaunchAttributePreferredSharedMemoryCarveout": "sharedMemCarveout",
}
_LAUNCHES = ("cudaLaunchKernelEx", "cudaLaunchKernelExC")
_SCALE_TYPE = "CUBLASLT_MATMUL_DESC_SCALE_TYPE"


@rule(words=[_SCALE_TYPE], phase=Phase.CLAIM, codes=[MAPPING_NOTE])
def drop_repeated_scale_type(unit: Unit) -> None:
    """hipBLASLt fixes the scale type when the descriptor is made."""
    model = unit.model
    made = (arguments_of(each)[2:] for each in model.calls_to(["cublasLtMatmulDescCreate"]))
    types = {source.text for given in made for each in given for source in model.sources_of(each)}
    for offset, _, nodes in model.occurrences([_SCALE_TYPE]):
        calls = [taken[0] for each in nodes if (taken := call_taking(each))]
        is_set = calls and callee_name(calls[0]) == "cublasLtMatmulDescSetAttribute"
        if is_set and len(types) == 1 and all(_pointed_to(unit, each) == types for each in calls):
            message = "The descriptor was made with this scale type, so the call now does nothing."
            drop_call(unit, calls[0], offset, "HIPBLAS_STATUS_SUCCESS", message, evaluated=2)


def _pointed_to(unit: Unit, call: Node) -> set[str]:
    """What the variable holds whose address the call takes, if only that call may change it."""
    pointers = [uncast(each) for each in arguments_of(call)[2:3]]
    targets = (each.child("argument") for each in pointers if each.operator == "&")
    values = set[str]()
    for target in filter(None, targets):
        found = unit.model.resolve(bare(target))
        for variable in found if isinstance(found, list) else ():
            changes = unit.model.changes_of(variable)
            if variable.initial and isinstance(changes, list) and all(map(call.holds, changes)):
                values.add(variable.initial.text)
    return values


@rule(
    words=[*_ATTRIBUTES, *_ATTRIBUTES.values(), *_LAUNCHES], phase=Phase.CLAIM, codes=[MAPPING_NOTE]
)
def drop_launch_attributes(unit: Unit) -> None:
    """They become a priority, which is a hint too, and the launch is made without any."""
    model = unit.model
    if unit.is_c or not (model.has_in_program(_ATTRIBUTES) and model.has_in_program(_LAUNCHES)):
        return
    for offset, name in unit.uses(_ATTRIBUTES):
        unit.claim(offset)
        unit.replace(offset, offset + len(name), "hipLaunchAttributePriority")
        message = f"HIP has no `{name}`, so the kernel is launched without it, to the same result."
        unit.report(MAPPING_NOTE, offset, message)
    for offset, name in unit.scan.find(_ATTRIBUTES.values()):
        if unit.scan.is_member(offset):
            unit.replace(offset, offset + len(name), "priority")
    for offset, name in unit.uses(_LAUNCHES):
        call = unit.scan.call_after(offset + len(name))
        if call and call.arguments:
            unit.wrap(call.arguments[0], "xlate::without_hints(", ")")
            unit.include("xlate/launch_hints.h", for_offset=offset)

"""Where a value may have to become one of the handles that HIP makes pointers of."""

from collections.abc import Iterator, Sequence, Set

from translator.model.declarations import Entity
from translator.model.expressions import call_taking, callee_name, callee_of, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type, pointer_to
from translator.model.unknown import Unknown
from translator.rules.unit import Unit

_ADDRESS, _PLAN = Type("CUdeviceptr"), Type("cufftHandle")
_TEXTURE, _SURFACE = Type("cudaTextureObject_t"), Type("cudaSurfaceObject_t")
# The types of the first parameters of CUDA's functions. None is for one that is no handle.
_PARAMETERS: dict[tuple[Type | None, ...], str] = {
    (_TEXTURE,): "cudaDestroyTextureObject cuTexObjectDestroy",
    (_SURFACE,): "cudaDestroySurfaceObject cuSurfObjectDestroy",
    (None, _TEXTURE): """cudaGetTextureObjectResourceDesc cudaGetTextureObjectTextureDesc
        cuTexObjectGetResourceDesc cuTexObjectGetTextureDesc""",
    (pointer_to(_TEXTURE),): "cudaCreateTextureObject cuTexObjectCreate",
    (pointer_to(_SURFACE),): "cudaCreateSurfaceObject cuSurfObjectCreate",
    (_ADDRESS,): """cuMemFree cuMemFreeAsync cuMemcpyHtoD cuMemcpyHtoDAsync cuMemsetD8 cuMemsetD16
        cuMemsetD32 cuMemsetD8Async cuMemsetD16Async cuMemsetD32Async cuMemAddressFree cuMemMap
        cuMemUnmap cuMemSetAccess cuMemPrefetchAsync cuMemAdvise cuIpcCloseMemHandle""",
    (None, _ADDRESS): "cuMemcpyDtoH cuMemcpyDtoHAsync cuIpcGetMemHandle",
    (_ADDRESS, _ADDRESS): "cuMemcpy cuMemcpyAsync cuMemcpyDtoD cuMemcpyDtoDAsync",
    (None, None, _ADDRESS): "cuPointerGetAttribute",
    (pointer_to(_ADDRESS), None, _ADDRESS): "cuMemGetAddressRange",
    (pointer_to(_ADDRESS),): """cuMemAlloc cuMemAllocAsync cuMemAllocManaged cuMemAllocPitch
        cuMemAddressReserve cuMemHostGetDevicePointer cuModuleGetGlobal cuIpcOpenMemHandle""",
    (_PLAN,): """cufftDestroy cufftSetStream cufftExecC2C cufftExecR2C cufftExecC2R cufftExecZ2Z
        cufftExecD2Z cufftExecZ2D""",
    (pointer_to(_PLAN),): "cufftCreate cufftPlan1d cufftPlan2d cufftPlan3d cufftPlanMany",
}
TAKING_HANDLES = {name: types for types, names in _PARAMETERS.items() for name in names.split()}

_LISTS = ("argument_list", "initializer_list")
_STATEMENTS = (
    *("declaration", "field_declaration", "field_initializer", "optional_parameter_declaration"),
    *("expression_statement", "return_statement", "condition_clause", "for_statement"),
)
_GIVING = {
    **dict.fromkeys(["init_declarator", "initializer_pair"], "value"),
    **dict.fromkeys(["field_declaration", "optional_parameter_declaration"], "default_value"),
    "assignment_expression": "right",
}


def values_near(unit: Unit, handles: Sequence[str], uses: Sequence[Node]) -> list[Node]:
    """What is passed or stored in the statements that have to do with a handle."""
    model, file = unit.model, unit.model.file
    declared = [each for name in file.leading_to(handles) for each in file.in_sight_named(name)]
    types = {*handles, *(each.name for each in declared if each.kind is Entity.ALIAS)}
    holders = {record.name for each in declared if (record := each.enclosing_class)} - {""}
    words = {*holders, *TAKING_HANDLES, *file.functions_taking(types | holders)}
    names = [*uses, *model.named(types | words), *(e.node for e in declared if e.file is file)]
    statements = dict.fromkeys(filter(None, (each.around(*_STATEMENTS) for each in names)))
    takers = types | words
    return list(dict.fromkeys(value for each in statements for value in _values_in(each, takers)))


def _values_in(statement: Node, takers: Set[str]) -> Iterator[Node]:
    for outer in statement.find(*_LISTS, *_GIVING):
        if outer.kind not in _LISTS:
            yield from outer.fields(_GIVING[outer.kind]) if outer.operator in ("", "=") else ()
            continue
        called = callee_of(outer.parent) if outer.parent else None
        # Other plain functions have no handle among their parameters.
        if not called or called.kind != "identifier" or called.text in takers:
            yield from outer.children


def wanted_type(unit: Unit, value: Node) -> Type | Unknown | None:
    """As the model's `expected_type`, with what is known of handles in CUDA's own functions."""
    model, outer = unit.model, with_parentheses(value).parent
    call, number = call_taking(value) or (None, 0)
    if call and call.kind == "call_expression":
        name = callee_name(call)
        if name in TAKING_HANDLES and model.callees(call) == []:
            return next(iter(TAKING_HANDLES[name][number:]), None)
    elif outer and outer.kind in _LISTS and len(outer.children) == 1:
        whole = model.expected_type(outer)
        if isinstance(whole, Type) and not (whole.declaration or whole.arguments):
            return whole  # `handle(n)` or `handle{n}`
    return model.expected_type(value)

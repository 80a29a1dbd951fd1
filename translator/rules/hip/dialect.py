"""C++ that nvcc accepts, and that hipcc or HIP's headers do not."""

from translator.model.expressions import launch_configuration
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.references import qualifier_before
from translator.rules.rule import rule
from translator.rules.unit import Unit

_CLASSIFIERS = ("isnan", "isinf", "isfinite", "signbit")
_HOST_MATH = [
    name + suffix
    for name in (
        *("rsqrt", "rcbrt", "sinpi", "cospi", "sincospi"),
        *("erfcx", "erfinv", "erfcinv", "normcdf", "normcdfinv"),
    )
    for suffix in ("", "f")
]
_STRING_FUNCTIONS = (
    *("memset", "memcpy", "memmove", "memcmp", "strlen", "strcmp", "strncmp", "strcpy"),
    *("strncpy", "strcat", "strchr", "strrchr", "strstr", "strtok", "strdup", "strerror"),
)
# nvcc declares these in every unit. Each has the headers that do so too; the first is added.
_DECLARED_BY = {
    **dict.fromkeys(_CLASSIFIERS, ("math.h",)),
    **dict.fromkeys(_HOST_MATH, ("xlate/host_math.h",)),
    **dict.fromkeys(_STRING_FUNCTIONS, ("string.h", "cstring")),
}
_POSITIONS = ("threadIdx", "blockIdx", "blockDim", "gridDim")
_MAKERS = {"dim3": "dim3", "uint3": "make_uint3"}


@rule()
def convert_positions(unit: Unit) -> None:
    """In CUDA, `uint3` and `dim3` convert to each other, and `threadIdx` is a `uint3`."""
    model = unit.model
    if not model.file.has_in_sight("uint3") or unit.is_c:
        return
    shapes = model.file.leading_to(["dim3"]).union(_POSITIONS)
    if model.file.words.isdisjoint(shapes) and not model.launch_places():
        return
    functions = model.functions_using(model.file.leading_to(["uint3"]))
    bodies = filter(None, (each.body for each in functions))
    built_in = (each for body in bodies for word in _POSITIONS for each in body.named(word))
    for node in dict.fromkeys([*built_in, *model.expressions_from(["uint3", "dim3"])]):
        given, wanted = model.type_of(node), _wanted(unit, node)
        is_position = node.text in _POSITIONS and model.is_outside(node)
        if wanted not in _MAKERS or not isinstance(given, Type) or given.name not in _MAKERS:
            continue
        needs_help = wanted == "uint3" if is_position else given.name != wanted
        span = model.span_of(node) if needs_help else None
        if span and node.kind == "identifier":
            name = unit.scan.at(span)
            unit.replace(*span, f"{_MAKERS[wanted]}({name}.x, {name}.y, {name}.z)")
        elif span:
            unit.wrap(span, f"xlate::as_{wanted}(", ")")
            unit.include("xlate/vectors.h", for_offset=span.start)


def _wanted(unit: Unit, node: Node) -> str:
    outer = node.parent
    if outer and outer.parent and outer == launch_configuration(outer.parent):
        return "dim3"
    if outer and outer.kind == "argument_list" and outer.parent and len(outer.children) == 1:
        made = unit.model.expected_type(outer) if outer.parent.kind == "init_declarator" else None
        if isinstance(made, Type):
            return made.name
    wanted = unit.model.expected_type(node)
    return wanted.name if isinstance(wanted, Type) else ""


@rule(words=_DECLARED_BY)
def declare_host_functions(unit: Unit) -> None:
    for offset, name in unit.uses(_DECLARED_BY) if unit.is_for_nvcc and not unit.is_c else ():
        headers = _DECLARED_BY[name]
        if headers[0] in unit.needed_headers or not unit.view.external_includes.isdisjoint(headers):
            continue
        if not qualifier_before(unit, offset) and unit.model.space_at(offset) != Space.DEVICE:
            unit.include(headers[0], for_offset=offset)

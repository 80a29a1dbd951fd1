"""A launch in a lambda would convert its arguments on the device, once for each work-item.

There `0` is no pointer, doubles may not exist, and the host's conversions cannot run. So the
conversions and the default arguments are written out.
"""

from functools import partial

from translator.core.edits import Piece
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import (
    arguments_of,
    bare,
    call_taking,
    callee_of,
    last_name,
    launch_configuration,
)
from translator.model.names import family
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown
from translator.model.written_types import is_reference
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.sycl.kernels import kernels_of, spelled_for
from translator.rules.sycl.places import agreed_place, is_in_launch_macro, meanings_of
from translator.rules.unit import Unit

_NULL = ("nullptr", "")  # it replaces the argument


def name_of(launch: Node) -> Node:
    return last_name(callee_of(launch) or launch)


def kernels_for(launch: Node) -> list[Declaration]:
    best = Model.callees(launch)
    kernels = filter(Model.is_kernel, kernels_of(name_of(launch)))
    return [each for each in kernels if isinstance(best, Unknown) or each in best]


def takes_references(launch: Node) -> bool:
    return any(is_reference(e) for kernel in kernels_for(launch) for e in kernel.parameters)


def convert_arguments(unit: Unit, launch: Node) -> None:
    is_seen = partial(is_in_launch_macro, launch)
    for argument in arguments_of(launch):
        around = _conversion(unit, argument)
        place = around and agreed_place(unit, argument, partial(_conversion, unit), is_seen)
        if around and place and place.file is unit.model.file:
            whole: list[Piece] = [around[0], place.span, around[1]]
            unit.replace(*place.span, around[0] if around is _NULL else whole)
        elif not place and launch.file is unit.model.file and _needs_host(argument):
            message = (
                f"`{argument.text[:40]}` must be converted on the host, and to which type cannot "
                "be seen. Cast it, or write all the kernel's template arguments."
            )
            unit.report(UNSUPPORTED_FEATURE, argument.site, message)
    _write_defaults(unit, launch)


def parameters_for(argument: Node) -> dict[Declaration, Declaration]:
    """By kernel. There are none after a pack, where the positions are unknown."""
    launch, number = call_taking(argument) or (None, 0)
    if not launch or not launch_configuration(launch):
        return {}
    if any(each.kind == "parameter_pack_expansion" for each in arguments_of(launch)[: number + 1]):
        return {}
    kernels = (each for each in kernels_for(launch) if number < len(each.parameters))
    return {each: each.parameters[number] for each in kernels}


def _conversion(unit: Unit, argument: Node) -> tuple[str, str] | None:
    """What to write before the argument and after it."""
    parameters, taken = parameters_for(argument), call_taking(argument)
    if not parameters or not taken:
        return _NULL if argument.text == "NULL" else None
    if any(each.statement.kind.startswith("variadic") for each in parameters.values()):
        return None
    if all(map(is_reference, parameters.values())):
        return "xlate::by_reference(", ")"
    wanted = [decayed(Model.declared_type(each)) for each in parameters.values()]
    is_zero = bare(argument).kind == "number_literal" and Model.constant_of(argument) == 0
    if (is_zero or argument.text == "NULL") and all(
        isinstance(e, Type) and e.is_pointer for e in wanted
    ):
        return _NULL
    given = decayed(Model.type_of(argument))
    if all(_is_harmless(given, each) for each in wanted):
        return None
    name = name_of(taken[0])
    spelled = {spelled_for(unit, type_text(e), kernel, name) for kernel, e in parameters.items()}
    if len(spelled) > 1 or not (type_ := spelled.pop()):
        return None
    return (type_, "") if argument.kind == "initializer_list" else (f"static_cast<{type_}>(", ")")


def _is_harmless(given: Type | Unknown, wanted: Type | Unknown) -> bool:
    if isinstance(given, Unknown) or isinstance(wanted, Unknown):
        return False
    is_whole = given.is_integer or given.is_enum
    return (
        given == wanted
        or (given.is_pointer and wanted.is_pointer)
        or (is_whole and wanted.is_arithmetic)
    )


def type_text(parameter: Declaration) -> str:
    kind, declarator = parameter.statement.child("type"), parameter.declarator
    if not kind or not declarator or declarator is parameter.node:
        return kind.text if kind else ""
    text = kind.fragment.text
    name = parameter.node if parameter.name else None
    before, after = (name.start, name.end) if name else (declarator.end, declarator.end)
    whole = text[parameter.statement.start : before] + text[after : declarator.end]
    whole = whole.replace("__restrict__", "").replace("__restrict", "")
    return f"std::decay_t<{whole}>" if "[" in whole else whole


def _needs_host(argument: Node) -> bool:
    """Whether it is an object that no parameter takes as it is, or deduces its type from."""
    given = decayed(Model.type_of(argument))
    if not isinstance(given, Type) or not given.declaration or given.is_enum:
        return False
    wanted = [Model.declared_type(each) for each in parameters_for(argument).values()]
    names = {each.name for each in family(given.declaration)}
    return bool(wanted) and all(isinstance(e, Type) and e.name not in names for e in wanted)


def _write_defaults(unit: Unit, launch: Node) -> None:
    """Those that only the host can work out, and any before them."""
    count, listed = len(arguments_of(launch)), launch.child("arguments") or launch
    for kernel in kernels_for(launch):
        defaults = [each.initial for each in kernel.parameters[count:] if each.initial]
        names = (each for default in defaults for each in default.find("identifier"))
        meant = (each for name in names for each in meanings_of(name))
        if not any(
            e.kind in (Entity.VARIABLE, Entity.FUNCTION)
            and e.specifiers.isdisjoint(("const", "constexpr"))
            for e in meant
        ):
            continue
        texts = [spelled_for(unit, each.text, kernel, name_of(launch)) for each in defaults]
        place = agreed_place(unit, listed, _shape_of_call, partial(is_in_launch_macro, launch))
        if place and all(texts):
            if place.file is unit.model.file:
                unit.insert(place.span.end - 1, ", " * bool(count) + ", ".join(filter(None, texts)))
        elif launch.file is unit.model.file:
            message = "The host must work out this launch's default arguments. Write them here."
            unit.report(UNSUPPORTED_FEATURE, launch.site, message)


def _shape_of_call(arguments: Node) -> tuple[object, ...]:
    return (len(arguments.children), *kernels_for(arguments.parent or arguments))

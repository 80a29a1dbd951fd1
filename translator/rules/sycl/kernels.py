"""What the name of a kernel means where it is launched."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial

from translator.frontend.conditions import evaluate
from translator.frontend.lexer import words_in
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import (
    NAMES,
    arguments_of,
    callee_of,
    last_name,
    launch_configuration,
    object_of,
    template_arguments_of,
    whole_name,
)
from translator.model.files import File
from translator.model.functions import signature_of
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.sycl.library_names import is_ambiguous_with_std, taken_names
from translator.rules.sycl.places import (
    meanings_of,
    model_of,
    respelled,
)
from translator.rules.unit import Unit, per_unit


class Form(Enum):
    """How a launch names its kernel. Each also serves for those before it, given some help."""

    FUNCTION = auto()  # as a template's argument
    LAMBDA = auto()  # in a call, which settles overloads and deduces arguments
    POINTER = auto()  # as a value, which `xlate::launchable` gave


@per_unit
def form_of(unit: Unit, launch: Node) -> Form:
    """One macro's launch has one form, whatever kernels it gets."""
    configuration = launch_configuration(launch) or launch
    written = [] if is_shaped_by_macro(launch) else configuration.spellings[-1:]
    others = (_forms_at(unit, file, span.start, configuration.kind) for file, span, _ in written)
    return max({_own_form(unit, launch)}.union(*others), key=lambda each: each.value)


@per_unit
def _forms_at(unit: Unit, file: File, offset: int, kind: str) -> set[Form]:
    uses = model_of(unit, file).nodes_at(offset)
    return {_own_form(unit, e.parent) for e in uses if e.parent and e.kind == kind}


def is_shaped_by_macro(launch: Node) -> bool:
    """Whether the `<<<` is written apart from the kernel, as in `k SHAPE(1, 1)(x)`."""
    configuration, kernel = launch_configuration(launch), launch.child("function")
    if not configuration or not kernel:
        return False
    return not any(launch.fragment.expansion.written(kernel.start, configuration.start + 1))


def _own_form(unit: Unit, launch: Node) -> Form:
    called = callee_of(launch) or launch
    name = last_name(called)
    if name.kind not in NAMES or object_of(name):
        return Form.POINTER
    found = meanings_of(name)
    if any(
        each.kind is Entity.TEMPLATE_PARAMETER or "constexpr" in each.specifiers for each in found
    ):
        return Form.FUNCTION
    if any(each.kind in (Entity.VARIABLE, Entity.PARAMETER) for each in found):
        return Form.POINTER
    given = arguments_of(launch)
    is_counted = not any(each.kind == "parameter_pack_expansion" for each in given)
    return (
        Form.FUNCTION
        if has_one_signature(unit, name, len(given) if is_counted else -1)
        else Form.LAMBDA
    )


def kernels_of(name: Node) -> list[Declaration]:
    """Without specialisations and instantiations, which add no overload."""
    found = (each for each in meanings_of(name) if each.kind is Entity.FUNCTION)
    return [
        each
        for each in found
        if each.statement.kind != "template_instantiation"
        and (each.template_parameters or not each.template)
    ]


def has_one_signature(unit: Unit, name: Node, count: int | None) -> bool:
    """Whether the name alone, with no call, picks one function that takes this many arguments."""
    kernels, word = kernels_of(name), name.text
    shapes = ((signature_of(each), len(each.template_parameters)) for each in kernels)
    if len(kernels) != 1 and len(set(shapes)) != 1:
        return False
    if word in taken_names("functions") or word in unit.context.vocabulary.identifiers:
        return False
    if is_ambiguous_with_std(unit, kernels[0]):
        return False
    if kernels[0].template and sum(each.is_definition for each in kernels) > 1:
        return False  # templates may differ in their own parameters alone
    has_defaults = any(each.initial for kernel in kernels for each in kernel.parameters)
    if has_defaults and count not in (None, len(kernels[0].parameters)):
        return False
    is_whole = count is None and whole_name(name).text.endswith(">")  # no call can add to these
    return not kernels[0].template or is_whole or any(_is_settled(each, name) for each in kernels)


def _is_settled(template: Declaration, name: Node) -> bool:
    """Whether the arguments that are not written have defaults, which no call could override."""
    written, parameters = template_arguments_of(name), template.template_parameters
    kinds = (each.kind for each in (*written, *(each.statement for each in parameters)))
    if any(each.startswith(("variadic", "parameter_pack")) for each in kinds):
        return False
    deducible = {word for each in template.parameters for word in each.statement.words}
    has_brackets = bool(name.parent and name.parent.kind == "template_function")
    return has_brackets and all(
        e.initial and e.name not in deducible for e in parameters[len(written) :]
    )


def spelled_for(
    unit: Unit,
    text: str,
    kernel: Declaration,
    name: Node,
    deduced: Mapping[Declaration, str] | None = None,
) -> str | None:
    """A part of a kernel's head, as it must read where it is named. None if that is deduced."""
    parameters = kernel.template_parameters
    given = (respelled(unit, each.text, each) for each in template_arguments_of(name))
    arguments = dict(zip(parameters, given, strict=False))
    deducible = {word for each in kernel.parameters for word in each.statement.words}
    rest = parameters[len(arguments) :]
    arguments |= deduced or {}
    for each in rest:
        if (
            each.initial
            and each.name not in deducible
            and each.initial.words.isdisjoint(e.name for e in parameters if e not in arguments)
        ):
            arguments[each] = respelled(unit, each.initial.text, each.initial, arguments)
    words = words_in(text)
    if any(each.name in words and each not in arguments for each in parameters):
        return None
    for each in parameters:
        if (
            each in arguments
            and "type_parameter" not in each.statement.kind
            and not arguments[each].replace("_", "").isalnum()
        ):
            arguments[each] = f"({arguments[each]})"
    return respelled(unit, text, kernel.node, arguments)


def bound_of(unit: Unit, name: Node, *, is_asked: bool = False) -> str:
    """The arguments of the kernel's `__launch_bounds__`. The first is its largest block.

    Only where a query may ask for them are they sought in other units.
    """
    kernels = kernels_of(name)
    if not any(each.is_definition or each.attribute("__launch_bounds__") for each in kernels):
        kernels = (
            [body for each in kernels for body in unit.model.definitions_of(each)]
            if is_asked
            else []
        )
    for kernel in kernels:
        if found := kernel.attribute("__launch_bounds__"):
            text = kernel.node.fragment.text[found[1] : found[2]]
            if kernel.file.path not in name.file.view.files:  # its constants are out of sight
                return str(_first_bound(kernel) or "")
            spelled = spelled_for(unit, text, kernel, name)
            return spelled or ""
    return ""


def largest_block(name: Node) -> int | None:
    """The first of a kernel's `__launch_bounds__`, if it is a constant."""
    return next(filter(None, map(_first_bound, kernels_of(name))), None)


def _first_bound(kernel: Declaration) -> int | None:
    found = kernel.attribute("__launch_bounds__")
    text = found and kernel.node.fragment.text[found[1] : found[2]]
    return evaluate(text.partition(",")[0], partial(_constant, kernel)) if text else None


def _constant(kernel: Declaration, word: str) -> int | None:
    found = Model.look_up(word, kernel.node)
    value = (
        found
        if isinstance(found, Unknown)
        else next((Model.constant_of(e.node) for e in found), None)
    )
    return value if isinstance(value, int) else None

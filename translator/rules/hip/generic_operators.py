"""Operators that are templates for any type, and so lose to HIP's for vectors.

Their uses cannot all be followed, as into Thrust, so each is given back every vector.
"""

from collections.abc import Iterator
from typing import NamedTuple

from translator.model.declarations import Declaration
from translator.model.facts import vector_names
from translator.model.questions import Model, words_of
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown, options_of
from translator.rules.hip.free_operators import (
    OPERATOR_CLASH,
    STEPS,
    TYING,
    UPDATES,
    add_after,
    free_operators,
    operand_type,
    report_host_compiler,
    space_text,
    symbol_of,
)
from translator.rules.rule import rule
from translator.rules.unit import Unit

_VECTOR, _OTHER = "Vector", "Other"
_DEPENDENT = ("decltype", "typename")  # as in `typename Traits<V>::Scalar`
_FOR_ENUMS = ("is_enum", "is_enum_v", "underlying_type", "underlying_type_t")


class _Form(NamedTuple):
    """One way in which HIP's operators take operands."""

    path: tuple[str, ...]
    symbol: str
    operands: tuple[str, ...]  # each is `_VECTOR`, `_OTHER` or the type of a number


@rule(words=["operator"], codes=[OPERATOR_CLASH])
def keep_generic_operators(unit: Unit) -> None:
    model = unit.model
    own = _last_of_each_form(model) if model.has_in_program(vector_names()) else []
    if not own:
        return
    others = [Model(each) for each in model.files_with("operator")]
    plain = [each for other in others for each in free_operators(other) if not each.template]
    # What follows a header's template finds the later ones too, where the vectors are: globally.
    headers = (e for e in others if e.file is not model.file and e.file.scan in model.file.in_sight)
    served = {form for each in headers for form, _ in _last_of_each_form(each) if not form.path}
    for form, operator in own:
        if form not in served:
            _outrank(unit, operator, form, plain)


def _last_of_each_form(model: Model) -> list[tuple[_Form, Declaration]]:
    """One call chooses among all the templates before it."""
    usable = (e for e in free_operators(model) if _is_generic(e) and _is_first_usable(e))
    found = [(form, each) for each in usable if each.file is model.file for form in _forms(each)]
    return [
        (form, each)
        for number, (form, each) in enumerate(found, 1)
        if not any(form == other and _goes_with(later, each) for other, later in found[number:])
    ]


def _goes_with(later: Declaration, earlier: Declaration) -> bool:
    is_apart = later.file.excludes(later.node.site, earlier.node.site)
    return not later.is_conditional or (earlier.is_conditional and not is_apart)


def _is_generic(operator: Declaration) -> bool:
    is_open = any(map(_takes_any_type, operator.parameters))
    return is_open and (operator.template or operator.statement).words.isdisjoint(_FOR_ENUMS)


def _takes_any_type(parameter: Declaration) -> bool:
    return "auto" in parameter.specifiers or _template_parameter(parameter) is not None


def _template_parameter(parameter: Declaration) -> Declaration | None:
    type_ = operand_type(parameter)
    return type_.parameter if isinstance(type_, Unknown) else None


def _is_first_usable(operator: Declaration) -> bool:
    """Uses may lie between a prototype and its definition, unless the result is deduced."""
    found = Model.declarations_of(operator)
    if "auto" in operator.specifiers or isinstance(found, Unknown):
        return operator.is_definition
    return not operator.is_definition or all(each.is_definition for each in found)


def _forms(operator: Declaration) -> Iterator[_Form]:
    left, right = (_roles(operator.parameters[each]) for each in (0, -1))
    first, second = (_template_parameter(operator.parameters[each]) for each in (0, -1))
    if len(operator.parameters) == 1:
        ways: list[tuple[str, ...]] = [(_VECTOR,)]
    elif symbol_of(operator) in STEPS:
        ways = [(_VECTOR, "int")]
    elif first and first is second:
        ways = [(_VECTOR, _VECTOR)]
    else:
        ways = [(_VECTOR, each) for each in right if _VECTOR in left]
        is_update = symbol_of(operator) in UPDATES
        ways += [(e, _VECTOR) for e in left if e != _VECTOR and _VECTOR in right and not is_update]
    return (_Form(operator.path, symbol_of(operator), each) for each in ways)


def _roles(parameter: Declaration) -> tuple[str, ...]:
    type_ = operand_type(parameter)
    if _takes_any_type(parameter):
        return _VECTOR, _OTHER
    if isinstance(type_, Unknown):
        return () if parameter.specifiers.isdisjoint(_DEPENDENT) else (_VECTOR, _OTHER)
    if type_.is_arithmetic:  # without the exact type, a host compiler finds a tie
        return _OTHER, type_.name
    return (_VECTOR,) if type_.width else ()


def _outrank(unit: Unit, operator: Declaration, form: _Form, plain: list[Declaration]) -> None:
    arguments = ", ".join(_template_arguments(operator, form))
    if not arguments:
        message = (
            f"HIP has its own `{operator.name}` for vectors, which wins over this template. "
            "Make its first parameter the type of an operand."
        )
        unit.report(OPERATOR_CLASH, operator.node.site, message)
        return
    is_tie = form.symbol in TYING and (form.symbol in STEPS or set(form.operands) == {_VECTOR})
    is_member = form.symbol in UPDATES and _OTHER in form.operands
    if (is_tie or is_member or len(form.operands) == 1) and "x" in words_of(operator):
        report_host_compiler(unit, operator)
    space = " ".join([*space_text(operator).split(), *operator.specifiers & {"constexpr"}])
    operands = ", ".join(map(_operand, operator.parameters, form.operands))
    listed = ", ".join(sorted(_passed_over(operator, form, plain)))
    kind = "PLAIN" if is_tie else "CHECKED" if _can_be_asked(operator) else "DEDUCED"
    given = f"{kind}, {space}, {form.symbol}, ({operands}), ({arguments}), ({listed})"
    add_after(unit, operator, f"XLATE_OWN_OPERATOR({given})", "xlate/generic_operators.h")


def _can_be_asked(operator: Declaration) -> bool:
    """To deduce its result would instantiate it, and the standard's `<<` asks in turn."""
    return "auto" not in operator.specifiers and symbol_of(operator) not in ("<<", ">>")


def _operand(parameter: Declaration, role: str) -> str:
    """As `xlate::operand` names it."""
    if role not in (_VECTOR, _OTHER):
        return f"exactly<{role}>::type"
    if role == _OTHER and _is_forwarded(parameter):
        return "forwarded_other"
    return "changed_" * _is_changed(parameter) + role.lower()


def _is_forwarded(parameter: Declaration) -> bool:
    return "&&" in parameter.statement.text


def _is_changed(parameter: Declaration) -> bool:
    if _is_forwarded(parameter):
        return Model.changes_of(parameter) != []
    return Model.is_reference(parameter) and "const" not in parameter.statement.words


def _template_arguments(operator: Declaration, form: _Form) -> Iterator[str]:
    """The first ones, as far as they are the operands' types. They rule out HIP's templates."""
    pairs = list(zip(operator.parameters, form.operands, strict=True))
    named = {_template_parameter(parameter): (parameter, role) for parameter, role in pairs[::-1]}
    unnamed = (each for each in pairs if "auto" in each[0].specifiers)
    for found in (*map(named.get, operator.template_parameters), *unnamed):
        if not found:
            return
        parameter, role = found
        is_bound = role == _VECTOR and _is_forwarded(parameter)
        yield "const " * (not _is_changed(parameter)) + f"{role} &" if is_bound else role


def _passed_over(operator: Declaration, form: _Form, plain: list[Declaration]) -> set[str]:
    """The vectors for which the project has a plain function, which CUDA prefers."""
    pairs = zip(operator.parameters, form.operands, strict=True)
    is_exact = any(role == _OTHER and _takes_any_type(parameter) for parameter, role in pairs)
    if is_exact and _can_be_asked(operator):
        return set()  # the template beats a function that would convert the other operand
    found = set()
    for each in plain:
        is_in_sight = each.path == form.path[: len(each.path)]
        is_vector = [
            isinstance(e, Type) and e.width > 0 for e in map(operand_type, each.parameters)
        ]
        is_alike = is_vector == [role == _VECTOR for role in form.operands]
        if each.name == operator.name and is_in_sight and is_alike:
            vector = decayed(Model.declared_type(each.parameters[is_vector.index(True)]))
            found |= {type_.name for type_ in options_of(vector)}
    return found

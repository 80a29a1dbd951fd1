"""Which functions are told by an extra parameter whether the thread that calls them is idle."""

from __future__ import annotations

from functools import cache

from translator.analysis.calls import is_constructor
from translator.analysis.control import code_of
from translator.analysis.effects import Effect
from translator.analysis.program import Analysis
from translator.model.calls import operands_of
from translator.model.declarations import Declaration
from translator.model.deduction import declared_type, returns_of
from translator.model.functions import declarations_of, is_kernel
from translator.model.names import bases_of, class_of, fields_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import options_of
from translator.model.written_types import is_reference
from translator.rules.unit import Unit


class Flags:
    """Each file decides for itself, so the answer for a function must not depend on who asks."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self.is_taken_by = cache(self._is_taken_by)

    def _is_taken_by(self, function: Declaration) -> bool:
        analysis = self._analysis
        meetings = [] if is_kernel(function) else analysis.skips.meetings(function)
        if not meetings or not _can_have_parameter(function):
            return False
        if any(each.is_assembly and not each.is_barrier for each in meetings):
            return False
        if not analysis.skips.is_skipped(function) or analysis.collectives.is_handed_on(function):
            return False
        if is_constructor(function) and not self._is_safe_to_start(function):
            return False
        only_waits = all(each.only_waits for each in meetings)
        return not (only_waits and analysis.effects.of(function) is Effect.NONE)

    def _is_safe_to_start(self, constructor: Declaration) -> bool:
        """Idle threads would run its initialisers, and later the destructor."""
        effects, record = self._analysis.effects, class_of(constructor)
        given = (e for each in code_of(constructor, "field_initializer") for e in operands_of(each))
        if not record or not all(map(effects.is_harmless, given)):
            return False
        ending = effects.of_object(Type(record.name, (), record), only_ending=True)
        fields = fields_of(record)
        parts = map(effects.of_object, [*bases_of(record), *map(declared_type, fields)])
        are_defaults_safe = all(
            effects.is_harmless(each.initial) for each in fields if each.initial
        )
        return are_defaults_safe and Effect.ANY not in (ending, *parts)


def _can_have_parameter(function: Declaration) -> bool:
    listed = function.signature and function.signature.child("parameters")
    is_operator = function.name.startswith(("operator", "~")) and not function.name.isidentifier()
    if not listed or "..." in listed.text or (is_operator and function.name != "operator()"):
        return False
    is_deduced = has_deduced_result(function) and len(returns_of(function)) > 1
    is_special = not function.specifiers.isdisjoint(("virtual", "constexpr"))
    is_specialised = function.template is not None and not function.template_parameters
    return not (is_deduced or is_special or is_specialised or is_reference(function))


def has_deduced_result(function: Declaration) -> bool:
    is_open = "auto" in function.specifiers or not function.name
    return is_open and any(each.children for each in returns_of(function))


def add_parameter(unit: Unit, declaration: Declaration, flag: str) -> bool:
    """Only the first of a function's declarations may give the default."""
    listed = declaration.signature and declaration.signature.child("parameters")
    span = listed and unit.model.span_of(listed, at=_innermost(listed))
    if not listed or not span:
        return False
    others = [each for found in options_of(declarations_of(declaration)) for each in found]
    first = min(others, key=lambda e: (e.is_definition, e.file is declaration.file, e.node.site))
    parameter = f"xlate::activity {flag}" + " = {}" * (first is declaration)
    if declaration.parameters:
        unit.wrap(span._replace(end=span.end - 1), "", f", {parameter}")
    else:
        unit.replace(*span, f"({parameter})")
    unit.include("xlate/activity.hpp", for_offset=span.start)
    return True


def _innermost(node: Node) -> int:
    own = [each.span.start for each in node.spellings if each.file is node.file]
    return own[-1] if own else node.site

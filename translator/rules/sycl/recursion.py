"""Reports device functions that call themselves, which SYCL forbids."""

from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from translator.model.declarations import Declaration, Entity
from translator.model.expressions import (
    callee_name,
    callee_of,
    last_name,
    launch_configuration,
    object_of,
    qualifiers_of,
    template_arguments_of,
)
from translator.model.files import File
from translator.model.questions import words_of
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.sycl.places import (
    declared_in_sight,
    declared_with,
)
from translator.rules.sycl.restrictions import (
    DEVICE_WORDS,
    FORBIDDEN_IN_KERNEL,
    MOST_FUNCTIONS,
    report_in_kernels,
)
from translator.rules.unit import Unit, per_unit


@rule(words=DEVICE_WORDS, codes=[FORBIDDEN_IN_KERNEL])
def report_recursion(unit: Unit) -> None:
    report_in_kernels(unit, _recursions(unit))


def _recursions(unit: Unit) -> Iterator[tuple[Node, str]]:
    suspects = unit.model.file.for_all_in_sight(_may_recur)
    for function in declared_with(unit.model.file, *DEVICE_WORDS):
        # The compiler works out a constant's recursion by itself.
        if function.name and function.is_definition and "constexpr" not in function.specifiers:
            calls = _calls_in(unit, function) if function.name in suspects else []
            for call, callee in calls:
                if _leads_to(unit, callee, function):
                    yield (
                        call,
                        f"cannot recurse (`{function.name}`). Use a loop, with a stack if need be",
                    )
                    break


def _names_used(file: File) -> dict[str, set[str]]:
    """By the words of their bodies alone, which device functions may call which."""
    functions = [
        e for e in declared_in_sight(file, *DEVICE_WORDS) if e.kind is Entity.FUNCTION and e.name
    ]
    found: dict[str, set[str]] = {each.name: set() for each in functions}
    for each in functions:
        if each.is_definition:
            found[each.name] |= words_of(each, in_body=True) & found.keys()
    defined = {each.name for each in functions if each.is_definition}
    for each in functions:
        if each.name not in defined and "__device__" in each.specifiers:
            found[each.name] = defined
    return found


def _may_recur(file: File) -> set[str]:
    """The names that are left once those which lead to no cycle are peeled off."""
    order = TopologicalSorter(used := _names_used(file))
    with suppress(CycleError):
        order.prepare()
    while ready := order.get_ready():
        order.done(*ready)
        for each in ready:
            del used[each]
    return set(used)


@per_unit
def _calls_in(unit: Unit, function: Declaration) -> list[tuple[Node, Declaration]]:
    """Those that surely run one definition. With other arguments, a template is another."""
    found = []
    for call in function.body.find("call_expression") if function.body else ():
        callees = (
            unit.model.callees(call)
            if callee_name(call) not in unit.context.vocabulary.identifiers
            else []
        )
        if isinstance(callees, Unknown) or not callees or launch_configuration(call):
            continue
        bodies = {each for callee in callees for each in unit.model.definitions_of(callee)}
        if len(bodies) == 1 and not _may_be_other_instance(call, callee := bodies.pop()):
            found.append((call, callee))
    return found


def _may_be_other_instance(call: Node, callee: Declaration) -> bool:
    called = callee_of(call) or call
    scopes = filter(None, qualifiers_of(last_name(called)))
    if object_of(call) and callee.statement.around("template_declaration"):
        return True
    if any(template_arguments_of(last_name(each)) for each in (called, *scopes)):
        return True
    body = callee.body
    can_end = body and body.find(
        "if_statement",
        "conditional_expression",
        "switch_statement",
        "for_statement",
        "while_statement",
    )
    return bool(callee.template) and (not can_end or "constexpr" in (body.words if body else ()))


def _leads_to(unit: Unit, start: Declaration, goal: Declaration) -> bool:
    pending = [start]
    for each in pending:
        if each is goal:
            return True
        new = (
            (callee for _, callee in _calls_in(unit, each)) if len(pending) < MOST_FUNCTIONS else ()
        )
        pending += (callee for callee in dict.fromkeys(new) if callee not in pending)
    return False

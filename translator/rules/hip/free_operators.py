"""A project's operators outside classes, for the signs that HIP's vectors have too."""

from translator.core.findings import Code, Severity
from translator.frontend.source import suffix_of
from translator.model.declarations import Declaration, declared_by
from translator.model.functions import Space
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown, options_of
from translator.rules.unit import Unit

OPERATOR_CLASH = Code(
    "operator-clash",
    Severity.WARNING,
    "A project's vector operator competes with one of HIP's that gives other results.",
)

_SYMBOLS = ("+", "-", "*", "/", "%", "^", "|", "&", "<<", ">>")
UPDATES = tuple(f"{each}=" for each in _SYMBOLS)
STEPS = ("++", "--")
# HIP's other operators are templates, which lose to an exact match by themselves.
TYING = ("*", "/", *UPDATES, *STEPS)
_SIGNS_BY_COUNT = {1: {"-", "~", *STEPS}, 2: {*_SYMBOLS, *UPDATES, *STEPS, "==", "!="}}
_SPACES = {Space.HOST: "", Space.DEVICE: "__device__", Space.BOTH: "__host__ __device__"}


def free_operators(model: Model) -> list[Declaration]:
    """The file's, with those that its macros declare."""
    file = model.file
    if free_operators not in file.memo:
        file.memo[free_operators] = _declared_by(model.named(["operator"], in_bodies=False))
    in_macros = (at for at in file.scan.offsets("operator") if file.scan.macro_at(at))
    elsewhere = _declared_by([each for at in in_macros for each in model.nodes_at(at)])
    return list(dict.fromkeys([*file.memo[free_operators], *elsewhere]))


def _declared_by(names: list[Node]) -> list[Declaration]:
    return [
        each
        for each in map(declared_by, names)
        if each
        and symbol_of(each) in _SIGNS_BY_COUNT.get(len(each.parameters), ())
        and not Model.class_of(each)
    ]


def symbol_of(operator: Declaration) -> str:
    return operator.name.removeprefix("operator")


def operand_type(parameter: Declaration) -> Type | Unknown:
    """Where an `#if` chooses between float and double, either shows what kind it is."""
    type_ = decayed(Model.declared_type(parameter))
    return next((each.plain for each in options_of(type_)), type_)


def space_text(operator: Declaration) -> str:
    space = Model.space_of(operator)
    return _SPACES[Space.BOTH if isinstance(space, Unknown) else space]


def add_after(unit: Unit, operator: Declaration, line: str, header: str) -> None:
    """Unless an earlier run has."""
    scan, end = unit.scan, operator.node.fragment.span.end
    if operator.file is unit.model.file and line not in scan.text:
        unit.add_lines(end, [line])
        unit.include(header, for_offset=end - 1)


def report_host_compiler(unit: Unit, operator: Declaration) -> None:
    """For an operator that ties with HIP's but for an attribute."""
    roots = map(suffix_of, unit.context.index.roots(unit.path))
    is_for_host = Model.space_of(operator) != Space.DEVICE and not set(roots) <= {".cu", ".cuh"}
    if is_for_host and operator.file is unit.model.file:
        message = (
            f"HIP has its own `{operator.name}` for this vector. This one is given priority, which "
            "only clang honours: compile the C++ files that use it with hipcc."
        )
        unit.report(OPERATOR_CLASH, operator.node.site, message)

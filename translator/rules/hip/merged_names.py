"""Two CUDA names often have one HIP name, so overloads and case labels can collide."""

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.frontend.nesting import Nesting
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Kind
from translator.rules.unit import Unit
from translator.tables.vocabulary import is_branded

NAMES_MERGE = Code(
    "names-merge", Severity.ERROR, "Two overloads or case labels become the same in HIP."
)
NAMES_MAY_MERGE = Code(
    "names-may-merge", Severity.WARNING, "Two overloads become the same in some configurations."
)

_PARAMETER_NAME = regex(r"(?<=[\s*&])\w+\s*(?:=.*)?$")


def apply(unit: Unit) -> None:
    scan, vocabulary = unit.scan, unit.context.vocabulary
    names = vocabulary.tables.names
    by_target: dict[str | None, list[str]] = {}
    for name in filter(is_branded, scan.words & vocabulary.identifiers):
        by_target.setdefault(names[name].to, []).append(name)
    merged = [name for to, group in by_target.items() if to and len(group) > 1 for name in group]
    first_lines: dict[tuple[object, ...], tuple[str, int]] = {}
    for offset, name in unit.uses(merged):
        place = _case_label(unit, offset) or _overload(unit, offset, name)
        if not place or not unit.is_live(offset):
            continue
        key = (*place, names[name].to, _alternatives(scan).innermost(offset))
        other, line = first_lines.setdefault(key, (name, scan.source.line_of(offset)))
        if other != name:
            message = (
                f"`{name}` and `{other}` (line {line}) both become `{names[name].to}`, so this "
                f"{place[0]} is a duplicate. Keep one of the two."
            )
            if scan.is_conditional(offset):
                unit.report(NAMES_MAY_MERGE, offset, f"{message[:-1]}, if both are ever compiled.")
            else:
                unit.report(NAMES_MERGE, offset, message)


def _case_label(unit: Unit, offset: int) -> tuple[object, ...] | None:
    is_label = token_before(unit.scan.code, offset)[0] == "case"
    return ("case", unit.scan.brackets.enclosing(offset)) if is_label else None


def _overload(unit: Unit, offset: int, name: str) -> tuple[object, ...] | None:
    """The signature of the function that is defined with this type among its parameters."""
    scan = unit.scan
    opening = scan.brackets.enclosing(offset)
    call = (
        scan.call_after(opening) if opening is not None and not scan.directive_at(offset) else None
    )
    if not call or token_after(scan.statements, call.close + 1)[0] != "{":
        return None
    function = scan.scopes.opened_at(token_after(scan.statements, call.close + 1)[1])
    if function.kind is not Kind.FUNCTION or not function.name:
        return None
    types = (_PARAMETER_NAME.sub("", scan.at(each)).replace(name, "@") for each in call.arguments)
    return "overload", scan.scopes.path_at(offset), function.name, "".join(",".join(types).split())


@per_scan
def _alternatives(scan: Scan) -> Nesting[Span]:
    """Code in two branches of one `#if` is never compiled together."""
    chains = (chain for chain in scan.chains if len(chain.branches) > 1)
    return Nesting((branch.body, branch.body) for chain in chains for branch in chain.branches)

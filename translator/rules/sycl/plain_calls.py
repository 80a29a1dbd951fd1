"""Writes a copy or a wait in plain SYCL, where nothing can see the status that a helper would give.

While a call succeeds, the two are the same. They differ in how they fail: the helper returns a
status and keeps it as the last error, and SYCL throws.
"""

from translator.frontend.lexer import token_after, token_before
from translator.frontend.scan import Call, Scan
from translator.rules.common.templates import fill_template
from translator.rules.unit import Unit

# Each call's helper in the tables, its number of arguments, and its plain form.
_PLAIN = {
    "cudaMemcpy": ("xlate::copy_memory", 4, "xlate::default_queue().memcpy({0}, {1}, {2}).wait()"),
    "cudaStreamSynchronize": ("xlate::wait_for_queue", 1, "xlate::queue_of({0}).wait()"),
}
# Within one side a buffer may be copied onto itself, which OpenCL refuses.
_CROSSING = frozenset({"cudaMemcpyHostToDevice", "cudaMemcpyDeviceToHost"})
_LAST_ERROR = ("cudaGetLastError", "cudaPeekAtLastError")


def apply(unit: Unit) -> None:
    scan = unit.scan
    uses = unit.uses(_PLAIN)
    if not uses or _may_read_last_error(unit):
        return
    for offset, name in uses:
        helper, count, template = _PLAIN[name]
        call = scan.call_after(offset + len(name), templates=False)
        is_bundled = unit.context.vocabulary.tables.names[name].to == helper
        if not is_bundled or not call or len(call.arguments) != count:
            continue
        if not _is_statement(scan, offset, call) or not _runs_before_exit(scan, offset):
            continue
        if name == "cudaMemcpy":
            kind = call.arguments[-1]
            has_comment = "/" in scan.text[call.arguments[-2].end : call.close]
            if scan.at(kind) not in _CROSSING or has_comment:
                continue
            unit.claim(kind.start)
            call = Call(call.open, call.arguments[-2].end, call.arguments[:-1])
        if pieces := fill_template(template, scan, call):
            unit.claim(offset)
            unit.replace(offset, (scan.brackets.partner(call.open) or call.close) + 1, pieces)


def _may_read_last_error(unit: Unit) -> bool:
    is_included = unit.embedded or unit.context.index.includers(unit.path)
    return bool(is_included) or any(any(unit.scans_with(name)) for name in _LAST_ERROR)


def _is_statement(scan: Scan, offset: int, call: Call) -> bool:
    code = scan.statements
    opening = scan.brackets.enclosing(offset)
    if scan.directive_at(offset) or opening is None or code[opening] != "{":
        return False
    before, position = token_before(code, offset)
    if before == ")":
        keyword = token_before(code, scan.brackets.partner(position) or 0)[0]
        begins = keyword in ("if", "for", "while")
    else:
        begins = before in (";", "{", "}", "else")
    # The last statement in `({ ... })` is its value.
    is_value = token_before(code, opening)[0] == "("
    return begins and not is_value and token_after(code, call.close + 1)[0] == ";"


def _runs_before_exit(scan: Scan, offset: int) -> bool:
    """Not in a destructor, which may run after SYCL has shut down. Only the helpers allow that."""
    scopes = list(scan.scopes.around(offset))
    return bool(scan.scopes.function_at(offset)) and all("~" not in each.name for each in scopes)

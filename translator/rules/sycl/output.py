"""`printf` in code that kernels run."""

from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_code import is_device_code
from translator.rules.sycl.restrictions import FORBIDDEN_IN_KERNEL
from translator.rules.unit import Unit

_CHOICE = regex(r"[?\[]")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for offset in scan.offsets("printf"):
        end, qualifier = offset + len("printf"), qualifier_before(unit, offset)
        macro = scan.macro_at(offset)
        is_call = token_after(scan.code, end)[0] == "(" or (macro and macro.body.end == end)
        if not is_call or qualifier not in (None, "", "std") or scan.is_member(offset):
            continue
        if (macro and offset < macro.body.start) or not is_device_code(unit, offset):
            continue
        start = offset if qualifier is None else token_before(scan.code, offset)[1]
        start = token_before(scan.code, start)[1] if qualifier else start
        unit.claim(offset)
        unit.replace(start, end, "xlate::printf")
        call = scan.call_after(end, templates=False)
        if call and call.arguments and _CHOICE.search(scan.code, *call.arguments[0]):
            message = "A SYCL kernel cannot choose a format at run time. Call `printf` for each."
            unit.report(FORBIDDEN_IN_KERNEL, offset, message)

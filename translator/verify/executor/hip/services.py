"""Diverts what device code asks of AMD's host runtime, before the optimiser dissolves the calls.

The device library prints and allocates through a mailbox that the host serves, and reads images
through descriptors that only the hardware understands. device/ has the executor's own versions.
"""

import re

from translator.verify.executor.llvm_ir import Module, Signature

PREFIX = "@xlate."

_SERVICE = re.compile(
    r"@__ockl_(?:f?printf_\w+|dm_(?:de)?alloc|image_\w+|grid_(?:sync|is_valid)|steadyctr_u64)"
)
_SHUFFLE = re.compile(r"@_Z\d+__shfl(?:_up|_down|_xor)?i[ij]i")
# With a constant width, which is the usual, nothing is left of this.
_WIDTH_CHECK = """
define internal void @xlate_check_width(i32 %width) alwaysinline {
  %below = sub i32 %width, 1
  %others = xor i32 %width, %below
  %fits = icmp ugt i32 %others, %below
  br i1 %fits, label %good, label %bad
bad:
  call void @xlate.bad_width(i32 %width)
  unreachable
good:
  ret void
}
declare extern_weak void @xlate.bad_width(i32)
declare extern_weak void @xlate.failed_assertion(ptr)
"""


def with_services(text: str) -> str:
    """The services are weak, so that relocatable code still links with AMD's own tools."""
    module = Module(text)
    headers = module.declarations | {name: each.header for name, each in module.functions.items()}
    services = {name: Signature.of(headers[name]) for name in filter(_SERVICE.fullmatch, headers)}
    parts: list[str] = []
    position = 0
    for name, function in module.functions.items():
        body = _with_check(name, function.header, function.body)
        if "@__ockl_" in body:
            body = _SERVICE.sub(lambda call: _own_name(call[0]), body)
        parts += (text[position : function.start], body)
        position = function.start + len(function.body)
    declarations = (
        f"declare extern_weak {each.result} {_own_name(name)}({', '.join(each.types)}) convergent\n"
        for name, each in services.items()
    )
    return "".join([*parts, text[position:], _WIDTH_CHECK, *declarations])


def uses_services(text: str) -> bool:
    return bool(re.search(rf"^declare .*{re.escape(PREFIX)}", text, re.MULTILINE))


def _own_name(service: str) -> str:
    return PREFIX + service.removeprefix("@__")


def _with_check(name: str, header: str, body: str) -> str:
    if name == "@__assert_fail":
        callee, parameter = f"{PREFIX}failed_assertion", 0
    elif _SHUFFLE.fullmatch(name):
        callee, parameter = "@xlate_check_width", 2
    else:
        return body
    kind, *_, value = Signature.of(header).parameters[parameter].split()
    # After the variables, at the first instruction that has a place in the source.
    first = re.search(r"^.*(, !dbg !\d+)", body, re.MULTILINE)
    if not first:
        return body
    check = f"  call void {callee}({kind} {value}){first[1]}\n"
    return body[: first.start()] + check + body[first.start() :]

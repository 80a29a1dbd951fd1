"""Calls of the math library and the intrinsics.

SYCL's functions take their type from their arguments, where `sqrtf` converts them, so the tables
cast each. The C library's own names are right as they are, and change only in device code.
"""

import re

from translator.frontend.lexer import token_before
from translator.frontend.scan import Call
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.common.references import qualifier_before
from translator.rules.common.templates import fill_template
from translator.rules.sycl.device_code import is_device_code
from translator.rules.sycl.device_library.meanings import builtin_names
from translator.rules.sycl.device_library.plain_types import common_type, plain_type
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit
from translator.tables.model import Entry

_CAST = re.compile(r"(?<=[( ])(float|double|int|unsigned|sycl::half|xlate::bfloat16)\(\{(\d)\}\)")


def apply(unit: Unit, programs: Programs) -> None:
    names = unit.context.vocabulary.tables.names
    for name in builtin_names(unit):
        entry = names[name]
        if name == "clock":
            _report_clocks(unit)
        elif entry.to == name and (entry.calls or f"{name}f" in names or name == "abs"):
            _translate_c_function(unit, programs, name, entry)
        elif any(_CAST.search(template) for _, template in entry.calls) and not entry.note:
            for offset, call in _calls_of(unit, name, (None, "")):
                _rewrite(unit, offset, call, entry)


def _calls_of(unit: Unit, name: str, qualifiers: tuple[str | None, ...]) -> list[tuple[int, Call]]:
    scan = unit.scan
    declared = {each.offset for each in unit.ownership.declared_here(name)}
    return [
        (offset, call)
        for offset, _ in unit.uses([name])
        if offset not in unit.claimed
        and offset not in declared
        and qualifier_before(unit, offset) in qualifiers
        and (call := scan.call_after(offset + len(name), templates=False))
        and not re.search(r"__VA_ARGS__|\.\.\.", scan.code[call.open : call.close])
    ]


def _translate_c_function(unit: Unit, programs: Programs, name: str, entry: Entry) -> None:
    if programs.all_are_cuda:
        for offset, call in _calls_of(unit, name, (None, "", "std")):
            if not is_device_code(unit, offset):
                continue
            if entry.calls:
                _rewrite(unit, offset, call, entry)
            elif common_type(unit, call.arguments) in ("float", "double"):
                _use_generic_function(unit, offset, name, call)
    unit.claimed.update(unit.scan.offsets(name))


def _use_generic_function(unit: Unit, offset: int, name: str, call: Call) -> None:
    """`sqrt` of a real number is SYCL's function for `sqrtf`."""
    for_floats = unit.context.vocabulary.tables.names["fabsf" if name == "abs" else f"{name}f"]
    template = dict(for_floats.calls).get(len(call.arguments), "")
    if template.count("float(") == len(call.arguments) > 0:
        unit.replace(start_of_name(unit, offset), offset + len(name), template.partition("(")[0])


def _rewrite(unit: Unit, offset: int, call: Call, entry: Entry) -> None:
    template = dict(entry.calls).get(len(call.arguments))
    if template is None:
        return

    def needed_cast(cast: re.Match[str]) -> str:
        is_needless = plain_type(unit, call.arguments[int(cast[2])]) == cast[1]
        return f"{{{cast[2]}}}" if is_needless else cast[0]

    if pieces := fill_template(_CAST.sub(needed_cast, template), unit.scan, call):
        unit.claim(offset)
        unit.replace(start_of_name(unit, offset), call.close + 1, pieces)
        for header in entry.include:
            unit.include(header, for_offset=offset)


def start_of_name(unit: Unit, offset: int) -> int:
    """With the `::` or `std::` before it."""
    start = offset
    while qualifier_before(unit, start) is not None:
        is_rooted = qualifier_before(unit, start) == ""
        start = token_before(unit.scan.code, start)[1]
        if is_rooted:
            break
        start = token_before(unit.scan.code, start)[1]
    return start


def _report_clocks(unit: Unit) -> None:
    for offset, _ in _calls_of(unit, "clock", (None, "", "std")):
        if is_device_code(unit, offset):
            message = "A kernel has no `clock` in SYCL. Time it from the host, with events."
            unit.report(NO_EQUIVALENT, offset, message)

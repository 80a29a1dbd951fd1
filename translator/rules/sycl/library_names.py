"""SYCL's header includes much of the C++ and POSIX libraries, whose names a project may have.

Under `using namespace std`, a project's global `count` becomes ambiguous, and a call of its
`reduce` may find the standard one. So the uses get a `::`. A variable such as `link` is renamed.
"""

from translator.core.spans import Span
from translator.frontend.declarations import Declaration, Declares, find_declarations
from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.rules.common.entries import MAPPING_NOTE
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.sycl.uses import Places, uses_of
from translator.rules.unit import Unit, per_unit

# The names that a project might choose too. The functions come by their headers.
_CLASSES = frozenset(
    """any array atomic barrier bitset byte complex deque duration endian function future hash
    identity latch list locale map multimap multiset mutex optional plus minus multiplies divides
    modulus negate priority_queue promise queue ratio regex set span stack thread tuple
    unordered_map unordered_set valarray variant vector""".split()  # noqa: SIM905
)
_FUNCTIONS = {
    "algorithm": """all_of any_of binary_search clamp copy copy_if copy_n count count_if equal fill
        fill_n find find_if for_each generate includes is_sorted lower_bound max_element merge
        min_element minmax mismatch partition remove_if replace reverse rotate sample search
        shift_left shift_right shuffle sort transform unique upper_bound""",
    "numeric": """accumulate exclusive_scan gcd inclusive_scan inner_product iota lcm midpoint
        partial_sum reduce transform_reduce""",
    "bit": "bit_cast bit_ceil bit_floor bit_width popcount rotl rotr",
    "complex": "arg conj imag norm polar proj real",
    "functional": "apply bind invoke",
    "iterator": "ssize",
}
_HEADER_OF = {name: header for header, names in _FUNCTIONS.items() for name in names.split()}
STANDARD_NAMES = _CLASSES | _HEADER_OF.keys()
_POSIX = frozenset(
    """access alarm brk clone close crypt daemon dup fork link nice pause pipe read revoke sleep
    stat swab sync truncate umask write""".split()  # noqa: SIM905
)
# Global functions of the C library. A kernel that is named after one is overloaded.
C_FUNCTIONS = _POSIX | frozenset(
    """clock div finite gamma index qsort rand random remove rename select system time
    abs cos erf exp floor fma log max min pow round sin sqrt tan tanh""".split()  # noqa: SIM905
)
_USES_STD = regex(r"\busing\s+namespace\s+(?:::)?std\s*;")
_CALLABLE = (Declares.FUNCTION, Declares.PROTOTYPE)
_NOT_BEFORE_COLONS = ("struct", "class", "union", "enum", "~", "goto")


def apply(unit: Unit) -> None:
    if unit.view.native:
        return
    for name in sorted(unit.scan.words & _POSIX):
        _rename_variable(unit, name)
    names = unit.scan.words & STANDARD_NAMES
    for name in sorted(names) if names and uses_std(unit) else ():
        _qualify(unit, name)


@per_unit
def uses_std(unit: Unit) -> bool:
    """In a unit that has the file. SYCL's header comes with CUDA's, so plain C++ is left alone."""
    from_unit = any(map(_has_directive, device_code(unit).scans_using("using")))
    return from_unit and Programs(unit).any_uses_toolkit


@per_scan
def _has_directive(scan: Scan) -> bool:
    return any(_USES_STD.match(scan.code, offset) for offset in scan.offsets("using"))


def _globals(unit: Unit, name: str) -> list[tuple[Scan, Declaration]]:
    return [
        (scan, each)
        for scan in unit.scans_with(name)
        for each in find_declarations(scan, name)
        if not each.local and not each.path and _is_outermost(scan, each.offset)
    ]


def _is_outermost(scan: Scan, offset: int) -> bool:
    """`::` would not single out what an unnamed namespace holds."""
    heads = (scan.at(scope.head) for scope in scan.scopes.around(offset))
    return all("extern" in head or "enum" in head for head in heads)


def _places(found: list[tuple[Scan, Declaration]]) -> Places:
    return {(scan.source.path, each.offset) for scan, each in found}


def _qualify(unit: Unit, name: str) -> None:
    scan, found = unit.scan, _globals(unit, name)
    kinds = {each.kind for _, each in found}
    if not kinds or Declares.MACRO in kinds:
        return
    # A project that includes the standard function's header may mean that one too.
    are_overloads = name in _HEADER_OF and kinds <= set(_CALLABLE)
    included = unit.view.external_includes
    is_known = are_overloads and (_HEADER_OF[name] in included or "bits/stdc++.h" in included)
    declarations = (each for s in unit.scans_with(name) for each in find_declarations(s, name))
    is_member_too = any(each.in_class for each in declarations)
    kernels = {each.kernel.start for each in unit.launches}
    for offset in uses_of(unit, name, _places(found)):
        call = scan.call_after(offset + len(name))
        fits = not call or any(len(call.arguments) in (d.arity or ()) for _, d in found)
        macro = scan.macro_at(offset)
        if (
            (offset in kernels or not are_overloads or (fits and not is_known))
            and qualifier_before(unit, offset) is None
            and token_before(scan.code, offset)[0] not in _NOT_BEFORE_COLONS
            and not (macro and name in (macro.parameters or ()))
            and not (is_member_too and scan.scopes.path_at(offset))  # it may be inherited
            and name not in scan.scopes.path_at(offset)
        ):
            unit.replace(offset, offset + len(name), ["::", Span(offset, offset + len(name))])


def _rename_variable(unit: Unit, name: str) -> None:
    found = [pair for pair in _globals(unit, name) if pair[1].kind is Declares.VARIABLE]
    # All the units that include a declaration must agree on its name.
    is_shared = any(unit.context.index.includers(scan.source.path) for scan, _ in found)
    if not found or not (is_shared or Programs(unit).any_uses_toolkit):
        return
    declared = [each.offset for scan, each in found if scan is unit.scan]
    for offset in (*declared, *uses_of(unit, name, _places(found))):
        unit.replace(offset, offset + len(name), f"project_{name}")
    for offset in declared[:1]:
        message = f"SYCL's header declares POSIX's `{name}`, so this becomes `project_{name}`."
        unit.report(MAPPING_NOTE, offset, message)

"""nvcc gives a definition the `__device__` of its declaration. clang sees two functions."""

import re

from translator.frontend.lexer import skip_space, token_after
from translator.frontend.patterns import regex
from translator.frontend.scan import Call, Scan, per_scan
from translator.frontend.scopes import Kind
from translator.rules.unit import Unit

_PROTOTYPE = regex(
    r"(?:__host__\s+)?__(?:device|global)__(?:\s+__host__)?(?=[^;{}()=]*?\b(\w+)\s*\()"
)
_NO_BODY = regex(r"\s*(?:const\s*)?;")
_TEMPLATE_HEAD = regex(r"\s*(?:template\s*<[^{;]*?>\s*(?=[A-Za-z_]))?")

# A function's class (or ""), its name, and its parameters' types.
_Signature = tuple[str, str, str]


def apply(unit: Unit) -> None:
    scans = (scan for word in ("__device__", "__global__") for scan in unit.scans_with(word))
    # The file's own declarations come last, and so count most.
    declared = dict(pair for scan in reversed(dict.fromkeys(scans)) for pair in _prototypes(scan))
    scan = unit.scan
    for offset, name in scan.find({name for _, name, _ in declared}):
        call = scan.call_after(offset + len(name), templates=False)
        following, brace = token_after(scan.statements, call.close + 1 if call else offset)
        if following == "const":
            following, brace = token_after(scan.statements, brace + len("const"))
        if not call or following != "{" or scan.directive_at(offset):
            continue
        function = scan.scopes.opened_at(brace)
        *owners, last = function.name.split("::")
        outer = next(scan.scopes.around(brace), None)
        is_free_standing = (
            function.kind is Kind.FUNCTION
            and last == name
            and (not outer or outer.kind is Kind.NAMESPACE)
        )
        qualifiers = declared.get(
            (owners[-1] if owners else "", name, _parameter_types(scan, call))
        )
        # A word in capitals may be a macro for the qualifiers.
        before_name = scan.statements[function.head.start : offset]
        is_plain = not re.search(r"__\w+__|\b[A-Z_]{2,}\b|\bextern\b", before_name)
        if is_free_standing and qualifiers and is_plain:
            head = _TEMPLATE_HEAD.match(scan.statements, function.head.start)
            unit.insert(head.end() if head else function.head.start, f"{qualifiers} ")


@per_scan
def _prototypes(scan: Scan) -> list[tuple[_Signature, str]]:
    found = []
    end = 0
    for offset, _ in scan.find(("__host__", "__device__", "__global__")):
        match = _PROTOTYPE.match(scan.statements, offset) if offset >= end else None
        if not match:
            continue
        end = match.end()
        close = scan.brackets.partner(skip_space(scan.code, match.end(1)))
        if close is None or not _NO_BODY.match(scan.statements, close + 1, close + 20):
            continue
        if call := scan.call_after(match.end(1), templates=False):
            scope = next(scan.scopes.around(offset), None)
            owner = scope.name if scope and scope.kind is Kind.CLASS else ""
            signature = (owner, match[1], _parameter_types(scan, call))
            found.append((signature, " ".join(match[0].split())))
    return found


def _parameter_types(scan: Scan, call: Call) -> str:
    parameters = (scan.at(each).partition("=")[0].strip() for each in call.arguments)
    types = (
        re.sub(r"(?<=[\s*&])(?!(?:int|long|char|short)$)\w+$", "", each) for each in parameters
    )
    return re.sub(r"\s", "", ",".join(types))

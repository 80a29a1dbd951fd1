"""Tests of the GPU's architecture and the toolkit's version, which HIP would silently fail."""

import re
from collections.abc import Iterator

from translator.findings import Code, Severity
from translator.frontend.conditions import Macros, condition_of, evaluate, taken_branches
from translator.frontend.directives import Chain, Directive
from translator.frontend.lexer import Span, token_before, words_in
from translator.rules.hip.architecture import NEWEST_ARCH, Settling, leaves_nothing
from translator.rules.hip.macros import ARCH, TOOLKIT_VERSIONS
from translator.rules.unit import Unit

ARCH_GUARD = Code(
    "arch-guard",
    Severity.WARNING,
    "A test of `__CUDA_ARCH__` picks code that NVIDIA GPUs may not run.",
)
VERSION_GUARD = Code(
    "version-guard",
    Severity.WARNING,
    "Code depends on the toolkit's version, which HIP does not have.",
)
GUARD_SETTLED = Code(
    "guard-settled", Severity.NOTE, "A test is replaced by the answer that current CUDA gives it."
)
EMPTY_DEVICE_CODE = Code(
    "empty-device-code", Severity.ERROR, "A guard leaves a function empty, or meets an `#error`."
)

_DEVICE_PASS = "__HIP_DEVICE_COMPILE__"
_BY_PASSES = {  # the host's answer and the device's
    (False, True): f"defined({_DEVICE_PASS})",
    (True, False): f"!defined({_DEVICE_PASS})",
    (True, True): "1",
    (False, False): "0",
}
# Elsewhere these vanish, but code also tests them to learn whether a header is included.
_LINKAGE_MACROS = {
    "CUDARTAPI": "HIP_INCLUDE_HIP_HIP_RUNTIME_API_H",
    "CUBLASAPI": "HIPBLAS_H",
    "CUFFTAPI": "HIPFFT_H_",
    "CURANDAPI": "HIPRAND_H_",
    "CUSOLVERAPI": "HIPSOLVER_H",
    "CUSPARSEAPI": "HIPSPARSE_H",
}
_NUMBER = r"\w+"
_COMPARISON = r"(?:[<>]=?|[=!]=)"


def apply(unit: Unit) -> None:
    for offset, name in unit.uses(_LINKAGE_MACROS):
        if _kind(unit, offset).startswith(("if", "elif")):
            unit.claim(offset)
            unit.replace(offset, offset + len(name), _LINKAGE_MACROS[name])
    _settle_numbers(unit)


def _settle_numbers(unit: Unit) -> None:
    uses = unit.uses([ARCH, *TOOLKIT_VERSIONS])
    if not uses:
        return
    scan, settling = unit.scan, Settling(unit.scan, unit.macro_value)
    tests: dict[Directive, list[tuple[int, str]]] = {}
    for offset, name in uses:
        unit.claim(offset)
        directive = scan.directive_at(offset)
        if directive and directive.kind.startswith(("if", "elif")):
            tests.setdefault(directive, []).append((offset, name))
        elif not directive or (directive.kind == "define" and offset != directive.body.start):
            _rewrite_value(unit, offset, name, settling.arch)
    for chain in scan.chains:
        directives = [branch.directive for branch in chain.branches if branch.directive in tests]
        for directive in directives:
            _rewrite_test(unit, directive, tests[directive], settling)
        numeric = [each for each in directives if _is_numeric(unit, tests[each])]
        if numeric:
            atoms = [_atom_around(unit, *use) for each in numeric for use in tests[each]]
            is_plain = all(atom and _answer(scan.at(atom), settling) for atom in atoms)
            _report_chain(unit, chain, numeric, settling, is_plain=is_plain)


def _is_numeric(unit: Unit, uses: list[tuple[int, str]]) -> bool:
    """Whether a test asks more than "is this the device pass?" or "is there a toolkit?"."""
    answers = set()
    for offset, name in uses:
        atom = unit.scan.at(_atom_around(unit, offset, name) or Span(offset, offset + len(name)))
        if name != ARCH and "defined" not in atom and _kind(unit, offset) in ("if", "elif"):
            return True
        is_arithmetic = not _atom_around(unit, offset, name)
        answers.add(is_arithmetic or bool(re.search(r"[<>=](?!=|\s*0\b)", atom)))
    return True in answers


def _kind(unit: Unit, offset: int) -> str:
    directive = unit.scan.directive_at(offset)
    return directive.kind if directive else ""


def _atom_around(unit: Unit, offset: int, name: str) -> Span | None:
    """The smallest part of a condition that holds the name and is true or false by itself."""
    directive = unit.scan.directive_at(offset)
    start, end = directive.body if directive else (offset, offset + len(name))
    forms = (
        rf"defined\s*\(\s*{name}\s*\)|defined\s+{name}",
        rf"{name}\s*{_COMPARISON}\s*{_NUMBER}|{_NUMBER}\s*{_COMPARISON}\s*{name}",
        name,
    )
    for form in forms:
        for match in re.compile(form).finditer(unit.scan.code, start, end):
            before = unit.scan.code[start : match.start()].rstrip()
            after = unit.scan.code[match.end() : end].lstrip()
            if not match.start() <= offset < match.end():
                continue
            is_compared = form == name and re.search(r"[-+*/%<>=]", unit.scan.code[start:end])
            stands_alone = before[-1:] in "(&|" + "!" * (form == name) and after[:1] in ")&|"
            if "defined" in form or (stands_alone and not is_compared):
                return Span(*match.span())
    return None


def _answer(condition: str, settling: Settling) -> str | None:
    host, device = (evaluate(condition, settling.macros(each)) for each in (None, settling.arch))
    return None if host is None or device is None else _BY_PASSES[bool(host), bool(device)]


def _rewrite_test(
    unit: Unit, directive: Directive, uses: list[tuple[int, str]], settling: Settling
) -> None:
    scan, body = unit.scan, directive.body
    original = " ".join(scan.at(body).split())
    if directive.kind.endswith("def"):
        offset, name = uses[0]
        # HIP_VERSION, like CUDART_VERSION, is defined once the runtime's header is included.
        new = _DEVICE_PASS if name == ARCH else "__HIPCC__" if "CUDACC" in name else "HIP_VERSION"
        unit.replace(offset, offset + len(name), new)
        return
    if not _is_numeric(unit, uses) and all(name == ARCH for _, name in uses):
        for offset, name in uses:
            unit.replace(offset, offset + len(name), _DEVICE_PASS)
        return
    others = words_in(original) & unit.context.vocabulary.identifiers
    whole = _answer(condition_of(scan.code, directive), settling)
    if whole and others <= {name for _, name in uses}:
        unit.replace(*body, whole)
    else:
        for span, new in _settled_parts(unit, uses, settling):
            unit.replace(*span, new)
    unit.insert(body.end, f" /* was: {original.replace('/*', '/ *').replace('*/', '* /')} */")


def _settled_parts(
    unit: Unit, uses: list[tuple[int, str]], settling: Settling
) -> Iterator[tuple[Span, str]]:
    for offset, name in uses:
        atom = _atom_around(unit, offset, name)
        if atom and (answer := _answer(unit.scan.at(atom), settling)):
            yield atom, answer
        else:
            yield Span(offset, offset + len(name)), _value_in_directive(name, settling.arch)


def _value_in_directive(name: str, arch: int) -> str:
    return f"({_DEVICE_PASS} ? {arch} : 0)" if name == ARCH else str(TOOLKIT_VERSIONS[name])


def _rewrite_value(unit: Unit, offset: int, name: str, arch: int) -> None:
    scan = unit.scan
    value = arch if name == ARCH else TOOLKIT_VERSIONS[name]
    code = scan.code_around(offset)
    previous, start = token_before(code, offset)
    if "defined" in (previous, token_before(code, start)[0]):
        unit.replace(offset, offset + len(name), _DEVICE_PASS if name == ARCH else "HIP_VERSION")
        return
    macro = scan.macro_at(offset)
    # A macro that an #if may test has to stay false in the host pass.
    is_testable = macro is not None and ";" not in scan.at(macro.body)
    new = _value_in_directive(name, arch) if is_testable else str(value)
    unit.replace(offset, offset + len(name), f"{new} /* was: {name} */")
    message = f"HIP has no `{name}`, so it is fixed at {value}. Check what depends on it."
    unit.report(ARCH_GUARD if name == ARCH else VERSION_GUARD, offset, message)


def _report_chain(
    unit: Unit, chain: Chain, tests: list[Directive], settling: Settling, *, is_plain: bool
) -> None:
    scan, arch = unit.scan, settling.arch
    by_arch = any(ARCH in scan.at(each.body) for each in tests)
    taken = taken_branches(scan.code, chain, settling.macros(arch))
    outcome = _outcome(unit, chain, taken)
    model = f"compute capability {arch // 100}.{arch // 10 % 10}" if by_arch else "CUDA 12.2"
    said = f"This test is settled as for {model}, so on AMD {outcome}."
    if by_arch and leaves_nothing(scan, chain, settling.macros(arch)):
        code, advice = EMPTY_DEVICE_CODE, "That leaves no working code: write a branch for AMD."
    elif taken == taken_branches(scan.code, chain, _newest(settling)) and (
        is_plain or None not in taken
    ):
        code, advice = GUARD_SETTLED, "The newest NVIDIA GPUs and toolkits do the same."
    elif not by_arch and True in taken:
        code, advice = GUARD_SETTLED, "That is the path for toolkits whose API is closest to HIP's."
    else:
        code = ARCH_GUARD if by_arch else VERSION_GUARD
        advice = "With newer ones, CUDA takes another path: check that this one does all the work."
    for directive in tests:
        unit.report(code, directive.body.start, f"{said} {advice}")


def _newest(settling: Settling) -> Macros:
    newest = settling.macros(NEWEST_ARCH)
    return lambda name: 2 * TOOLKIT_VERSIONS[name] if name in TOOLKIT_VERSIONS else newest(name)


def _outcome(unit: Unit, chain: Chain, taken: list[bool | None]) -> str:
    lines = [
        str(unit.scan.source.line_of(branch.directive.start))
        for branch, is_taken in zip(chain.branches, taken, strict=True)
        if is_taken is not False
    ]
    if not lines:
        return "the guarded code is left out"
    verb = "is" if True in taken else "may be"
    return f"the branch at line {' or '.join(lines)} {verb} compiled"

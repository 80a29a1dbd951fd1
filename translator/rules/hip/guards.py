"""Tests of the GPU's architecture and the toolkit's version, which HIP would silently fail."""

import re
from collections.abc import Iterator

from translator.findings import Code, Severity
from translator.frontend.conditions import condition_of, evaluate, taken_branches
from translator.frontend.directives import Chain, Directive
from translator.frontend.lexer import Span, token_before
from translator.rules.hip.macros import (
    ARCH,
    TOOLKIT_VERSIONS,
    as_cuda,
    assumed_arch,
    leaves_nothing,
)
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
_NEWEST_ARCH = 1200
_NUMBER = r"\d\w*"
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
    scan, arch = unit.scan, assumed_arch(unit.scan)
    tests: dict[Directive, list[tuple[int, str]]] = {}
    for offset, name in uses:
        unit.claim(offset)
        directive = scan.directive_at(offset)
        if directive and directive.kind.startswith(("if", "elif")):
            tests.setdefault(directive, []).append((offset, name))
        elif not directive or (directive.kind == "define" and offset != directive.body.start):
            _rewrite_value(unit, offset, name, arch)
    for chain in scan.chains:
        directives = [branch.directive for branch in chain.branches if branch.directive in tests]
        for directive in directives:
            _rewrite_test(unit, directive, tests[directive], arch)
        numeric = [each for each in directives if _is_numeric(unit, tests[each])]
        if numeric:
            is_plain = all(_atom_around(unit, *use) for each in numeric for use in tests[each])
            _report_chain(unit, chain, numeric, arch, is_plain=is_plain)


def _is_numeric(unit: Unit, uses: list[tuple[int, str]]) -> bool:
    """Whether a test asks more than "is this the device pass?" or "is there a toolkit?"."""
    answers = set()
    for offset, name in uses:
        atom = unit.scan.at(_atom_around(unit, offset, name) or Span(offset, offset + len(name)))
        if name != ARCH and "defined" not in atom and _kind(unit, offset) in ("if", "elif"):
            return True
        is_arithmetic = not _atom_around(unit, offset, name)
        answers.add(is_arithmetic or bool(re.search(r"\b[1-9]\d", atom)))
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


def _answer(condition: str, arch: int) -> str | None:
    host, device = (evaluate(condition, as_cuda(each)) for each in (None, arch))
    return None if host is None or device is None else _BY_PASSES[bool(host), bool(device)]


def _rewrite_test(unit: Unit, directive: Directive, uses: list[tuple[int, str]], arch: int) -> None:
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
    others = scan.find(unit.context.vocabulary.identifiers)
    whole = _answer(condition_of(scan.code, directive), arch)
    if whole and not any(
        body.start <= at < body.end and at not in unit.claimed for at, _ in others
    ):
        unit.replace(*body, whole)
    else:
        for span, new in _settled_parts(unit, uses, arch):
            unit.replace(*span, new)
    unit.insert(body.end, f" /* was: {original.replace('/*', '/ *').replace('*/', '* /')} */")


def _settled_parts(
    unit: Unit, uses: list[tuple[int, str]], arch: int
) -> Iterator[tuple[Span, str]]:
    for offset, name in uses:
        atom = _atom_around(unit, offset, name)
        if atom and (answer := _answer(unit.scan.at(atom), arch)):
            yield atom, answer
        else:
            yield Span(offset, offset + len(name)), _value_in_directive(name, arch)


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
    unit: Unit, chain: Chain, tests: list[Directive], arch: int, *, is_plain: bool
) -> None:
    scan = unit.scan
    by_arch = any(ARCH in scan.at(each.body) for each in tests)
    taken = taken_branches(scan.code, chain, as_cuda(arch))
    outcome = _outcome(unit, chain, taken)
    model = f"compute capability {arch // 100}.{arch // 10 % 10}" if by_arch else "CUDA 12.2"
    said = f"This test is settled as for {model}, so on AMD {outcome}."
    if leaves_nothing(scan, chain, arch) and by_arch:
        code, advice = EMPTY_DEVICE_CODE, "That leaves no working code: write a branch for AMD."
    elif taken == taken_branches(scan.code, chain, _newest) and (is_plain or None not in taken):
        code, advice = GUARD_SETTLED, "The newest NVIDIA GPUs and toolkits do the same."
    elif not by_arch and True in taken:
        code, advice = GUARD_SETTLED, "That is the path for toolkits whose API is closest to HIP's."
    else:
        code = ARCH_GUARD if by_arch else VERSION_GUARD
        advice = "With newer ones, CUDA takes another path: check that this one does all the work."
    for directive in tests:
        unit.report(code, directive.body.start, f"{said} {advice}")


def _newest(name: str) -> int | None:
    if name == ARCH:
        return _NEWEST_ARCH
    version = TOOLKIT_VERSIONS.get(name)
    return None if version is None else version * 2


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

"""Chooses the compute capability for which a file's `__CUDA_ARCH__` tests are settled."""

import re
from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.conditions import Macros, taken_branches
from translator.frontend.directives import Branch, Chain
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, blanked
from translator.rules.common.guards.cuda_macros import ARCH, as_cuda

# Up to 8.9, all that a capability adds is translated. 9.0 brings wgmma, TMA and clusters.
TRANSLATED_ARCHS = (610, 700, 720, 750, 800, 860, 890)
_ARCHS = (*TRANSLATED_ARCHS, 900, 1000, 1200)
NEWEST_ARCH = _ARCHS[-1]

_CONDITION = r"(?:(?:if|else|for|while)\b\s*(?:\((?:[^()]|\([^()]*\))*\))?\s*)*"
_GIVING_UP = (
    r"return(?:\s+[-\d.]\w*\.?\w*|\s+(?:false|nullptr|NULL))?"
    r"|(?:assert|static_assert|_*trap|abort|__builtin_(?:unreachable|trap))\b.*|\w*NO_DEVICE_CODE"
)
_GIVES_UP = regex(_GIVING_UP, re.DOTALL)
_DOES_NOTHING = regex(
    rf"{_CONDITION}(?:|{_GIVING_UP}|printf\b.*|\(\s*void\s*\).*|\w*UNUSED\w*\s*\(.*"
    r"|(?!return\b)(?:[\w:]+(?:<.*>)?[\s*&]+)+\w+\s*(?:[=\[,].*)?)",  # a declaration
    re.DOTALL,
)
_LONGEST_IDLE_STATEMENT = 300


class Settling:
    """`constants` gives the project's own names for capabilities, as in `>= CC_VOLTA`.

    For `__CUDA_ARCH__` itself it may give a ceiling, above which a fallback would be lost.
    """

    def __init__(self, scan: Scan, constants: Macros) -> None:
        self._scan = scan
        chains = (
            [chain for chain in scan.chains if tests_arch(scan, chain)]
            if ARCH in scan.words
            else []
        )
        tests = " ".join(scan.at(branch.directive.body) for c in chains for branch in c.branches)
        operands = re.findall(
            rf"{ARCH}\s*[<>=!]+\s*([A-Za-z_]\w*)|\b([A-Za-z_]\w*)\s*[<>=!]+\s*{ARCH}", tests
        )
        self._constants = {name: constants(name) for pair in operands for name in pair if name}
        given = constants(ARCH) if ARCH in scan.words else None
        ceiling = given if isinstance(given, int) else TRANSLATED_ARCHS[-1]
        preferred = [each for each in reversed(_ARCHS) if each <= ceiling]
        # The newest up to the ceiling, unless another leaves more working code.
        self.arch, fewest = preferred[0], len(chains) + 1
        for arch in (*preferred, *_ARCHS[len(preferred) :]):
            macros = self.macros(arch)
            if (count := sum(leaves_nothing(scan, chain, macros) for chain in chains)) < fewest:
                self.arch, fewest = arch, count
            if not fewest:
                break

    def macros(self, arch: int | None) -> Macros:
        """The macros of the device pass for a capability, or of the host pass for None."""
        builtin = as_cuda(arch)
        return lambda name: self._constants[name] if name in self._constants else builtin(name)


def translated_passes(scan: Scan, constants: Macros) -> list[Macros]:
    settling = Settling(scan, constants)
    return [settling.macros(None), settling.macros(settling.arch)]


def tests_arch(scan: Scan, chain: Chain) -> bool:
    return any(ARCH in scan.at(branch.directive.body) for branch in chain.branches)


def leaves_nothing(scan: Scan, chain: Chain, macros: Macros) -> bool:
    """Whether the chain meets an #error, drops a kernel, or leaves a function with no work."""
    taken = list(zip(chain.branches, taken_branches(scan.code, chain, macros), strict=True))
    if any(is_taken and _has_error(scan, branch) for branch, is_taken in taken):
        return True
    skipped = [branch.body for branch, is_taken in taken if is_taken is False]
    lost = "".join(scan.statements[start:end] for start, end in skipped)
    kept = "".join(
        scan.statements[slice(*b.body)] for b, is_taken in taken if is_taken is not False
    )
    function = scan.scopes.function_at(chain.start)
    if not function:
        return "__global__" in words_in(lost) - words_in(kept)
    if _asks_for_a_number(scan, chain) and _GIVES_UP.fullmatch(next(_statements(kept), "")):
        after = scan.statements[chain.end : function.body.end]
        return _works(lost) or _works(after)
    start, end = function.body
    rest = blanked(scan.statements[start:end], (Span(a - start, b - start) for a, b in skipped))
    return _works(lost) and not _works(rest)


def _asks_for_a_number(scan: Scan, chain: Chain) -> bool:
    """`#ifdef __CUDA_ARCH__` may rightly trap where the host throws."""
    return any(re.search("[<>=]", scan.at(branch.directive.body)) for branch in chain.branches)


def _has_error(scan: Scan, branch: Branch) -> bool:
    return any(each.kind == "error" for each in scan.directives_in(branch.body))


def _statements(code: str) -> Iterator[str]:
    return filter(None, (each[0].strip() for each in re.finditer("[^;{}]+", code)))


def _works(code: str) -> bool:
    return any(
        len(each) > _LONGEST_IDLE_STATEMENT or not _DOES_NOTHING.fullmatch(each)
        for each in _statements(code)
    )

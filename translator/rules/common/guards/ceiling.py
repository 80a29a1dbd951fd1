"""The newest compute capability at which a program's guards turn on nothing untranslatable."""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.conditions import UNDEFINED, Macros, taken_branches
from translator.frontend.directives import Chain
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.rules.common.guards.architecture import (
    TRANSLATED_ARCHS,
    Settling,
    leaves_nothing,
    tests_arch,
)
from translator.rules.common.guards.cuda_macros import ARCH
from translator.rules.context import Context
from translator.rules.ptx import KEYWORDS

_QUALIFIED = regex(r"\w+(?:::\w+)+")


def ceiling_of(context: Context, scan: Scan, constants: Macros) -> int | None:
    """None if nothing holds it down.

    A header's obstacle counts for its includers too, since they may need what its guards define.
    """
    in_sight = context.model_files.of(scan).in_sight
    guarded = [each for each in in_sight if ARCH in each.words]
    for arch in reversed(TRANSLATED_ARCHS):
        gained = [(each, span) for each in guarded for span in _above_oldest(each, arch, constants)]
        for definer, span in list(gained):
            switches = {macro.name for macro in definer.macros_in(span) if not macro.parameters}
            testers = _scans_with(context, definer, switches)
            gained += ((each, part) for each in testers for part in _switched_on(each, switches))
        if not any(_has_obstacle(context, *each) for each in gained):
            break
    return arch if arch < TRANSLATED_ARCHS[-1] else None


def _scans_with(context: Context, scan: Scan, words: set[str]) -> set[Scan]:
    """Of the files in all the programs that have this one."""
    paths = context.index.programs_with(scan.source.path) if words else []
    others = context.index.spelling.files_with(words, paths) - {scan.source.path}
    return {scan, *map(context.files.scan, others)}


def _above_oldest(scan: Scan, arch: int, constants: Macros) -> Iterator[Span]:
    """The code that a capability turns on in place of a working fallback."""
    settling = Settling(scan, constants)
    oldest = settling.macros(TRANSLATED_ARCHS[0])
    for chain in scan.chains:
        if tests_arch(scan, chain) and not leaves_nothing(scan, chain, oldest):
            yield from _gained(scan, chain, oldest, settling.macros(arch))


def _gained(scan: Scan, chain: Chain, before: Macros, after: Macros) -> Iterator[Span]:
    old, new = (taken_branches(scan.code, chain, each) for each in (before, after))
    for branch, was_taken, is_taken in zip(chain.branches, old, new, strict=True):
        if was_taken is False and is_taken is not False:
            inner = (e for e in scan.chains if branch.body.start <= e.start < branch.body.end)
            yield from _without_skipped(scan, branch.body, list(inner), after)


def _without_skipped(scan: Scan, body: Span, inner: list[Chain], macros: Macros) -> Iterator[Span]:
    position = body.start
    for chain in inner:
        taken = taken_branches(scan.code, chain, macros)
        for branch, is_taken in zip(chain.branches, taken, strict=True):
            if is_taken is False and branch.body.start >= position:
                yield Span(position, branch.body.start)
                position = branch.body.end
    yield Span(position, body.end)


def _switched_on(scan: Scan, switches: set[str]) -> Iterator[Span]:
    """The code that waits for macros which a guard defines, such as HAS_FP8."""
    off, on = dict.fromkeys(switches, UNDEFINED).get, dict.fromkeys(switches, 1).get
    for chain in scan.chains:
        if any(switches & words_in(scan.at(each.directive.body)) for each in chain.branches):
            yield from _gained(scan, chain, off, on)


def _has_obstacle(context: Context, scan: Scan, span: Span) -> bool:
    options, vocabulary = context.options, context.vocabulary
    code, names = scan.at(span), vocabulary.tables.names
    words = words_in(code)
    included = (each.path for each in scan.includes if span.start <= each.name.start < span.end)
    entries = [*map(names.get, words & vocabulary.identifiers), *map(vocabulary.header, included)]
    for parts in (each.split("::") for each in _QUALIFIED.findall(code)):
        keys = ("::".join(parts[:count]) for count in range(len(parts), 0, -1))
        entries += [e for key in keys if (e := names.get(key) or names.get(f"{key}::"))][:1]
    if any(each and (each.to is None or (each.since or (0,)) > options.rocm) for each in entries):
        return True
    if options.warp == "native" and "wmma" in words:  # rocWMMA's fragments are not CUDA's
        return True
    if words.isdisjoint(KEYWORDS):
        return False
    from translator.rules.ptx.support import is_translatable  # slow to load

    return not is_translatable(context.model_files.of(scan), span, options)

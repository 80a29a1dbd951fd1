"""Maps the toolkit's headers. A file that is in the tree is never remapped."""

import posixpath
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.directives import INCLUDE_KINDS, Include, header_name_at
from translator.frontend.lexer import skip_space
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.source import suffix_of
from translator.model.regions import Region
from translator.rules.common import entries
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit
from translator.tables.model import Entry

OUTSIDE_TREE = Code(
    "outside-tree", Severity.WARNING, "An included file holds GPU code, but is not in the tree."
)

# `cuda` must begin a word of the name, as in helper_cuda.h and GpuCudaUtils.h but not barracuda.h.
_GPU_FILE = regex(r"(?i:\.cuh?)$|(?:(?<![A-Za-z])cuda|Cuda|(?<![A-Z])CUDA|(?:my|lib)cuda)[^/]*$")


@rule(phase=Phase.CLAIM, codes=[OUTSIDE_TREE, *entries.CODES])
def translate_includes(unit: Unit) -> None:
    for include in (*unit.scan.includes, *_indirect_includes(unit)):
        start = include.name.start
        if unit.regions.at(start) is Region.FOREIGN:
            continue
        if include.directive.kind not in INCLUDE_KINDS:  # the others are blank in `scan.code`
            unit.claimed.update(range(*include.name))
        if renamed := _renamed_name(unit, include):
            unit.replace(*renamed, up_to=Region.NATIVE)
        elif entry := toolkit_entry(unit, include):
            _translate(unit, include, entry)
        elif _is_gpu_code_outside(unit, include):
            message = (
                f"{include.path} is not among the files to convert, so it is not translated. "
                "Convert a folder that holds it too; if git ignores it, pass --no-gitignore."
            )
            unit.report(OUTSIDE_TREE, start, message)


def _renamed_name(unit: Unit, include: Include) -> tuple[int, int, str] | None:
    """The edit that makes an include follow its file to a new name."""
    context, end = unit.context, include.name.end - 1
    if not context.new_paths or suffix_of(include.path) != ".cu":
        return None
    path = context.index.resolve(unit.path, include.path, angled=include.angled)
    new = context.new_paths.get(path or "") or context.new_paths.get(f"{path}.in")
    if not new:
        return None
    stem = posixpath.basename(include.path)[: -len(".cu")]
    return end - len(".cu"), end, posixpath.basename(new)[len(stem) :].removesuffix(".in")


def toolkit_entry(unit: Unit, include: Include) -> Entry | None:
    entry = unit.context.vocabulary.header(include.path)
    return None if entry is None or _is_in_tree(unit, include) else entry


def _is_gpu_code_outside(unit: Unit, include: Include) -> bool:
    index = unit.context.index
    path = index.resolve(unit.path, include.path, angled=include.angled)
    if path is None:
        return bool(_GPU_FILE.search(include.path))
    if path not in unit.context.outside:
        return False
    verdicts = {index.summaries[each].native for each in index.closure(path) & unit.context.outside}
    return False in verdicts or (True not in verdicts and suffix_of(path) in (".cu", ".cuh"))


def _is_in_tree(unit: Unit, include: Include) -> bool:
    return unit.context.index.resolve(unit.path, include.path, angled=include.angled) is not None


def _indirect_includes(unit: Unit) -> Iterator[Include]:
    """Headers named in `__has_include(...)`, or by a macro that an #include uses."""
    scan = unit.scan
    starts = [
        skip_space(scan.code, scan.code.find("(", at) + 1) for at in scan.offsets("__has_include")
    ]
    computed = {scan.at(each.body) for each in scan.directives if each.kind in INCLUDE_KINDS}
    if any(map(str.isidentifier, computed)):
        starts += [macro.body.start for macro in scan.macros if macro.name in computed]
    for start in starts:
        directive = scan.directive_at(start)
        if directive and (include := header_name_at(scan.text, start, directive)):
            yield include


def _translate(unit: Unit, include: Include, entry: Entry) -> None:
    directive, (start, end) = include.directive, include.name
    is_direct = directive.kind in INCLUDE_KINDS
    if not is_direct and not entry.to:
        return
    if entry.to == include.path and unit.regions.at(start) is Region.NATIVE:
        return
    for code, message in entries.findings_of(entry, include.path, unit.context):
        unit.report(code, start, message, native_too=True, construct=entry.feature)
    if entry.to is None:
        return
    if is_direct:
        _prepare_for(unit, include, entry)
    if not entry.to:
        comment = f"/* {unit.context.target.title} needs no {include.path} */"
        unit.replace(directive.start, end, comment, up_to=Region.NATIVE)
        return
    if (
        is_direct
        and entry.to.startswith("xlate/")
        and (line := _repeated_line(unit, include, entry))
    ):
        unit.replace(*line, "", up_to=Region.NATIVE)
    elif entry.to.startswith("xlate/"):
        unit.replace(start, end, f'"{entry.to}"', up_to=Region.NATIVE)
    elif entry.to != include.path:
        unit.replace(start + 1, end - 1, entry.to, up_to=Region.NATIVE)


def _repeated_line(unit: Unit, include: Include, entry: Entry) -> Span | None:
    """The include's line, if it has no comment and an earlier one leads to the same header."""
    scan, directive = unit.scan, include.directive
    if entry.include or entry.define:
        return None
    earlier = _entries_before(unit, include)
    is_bare = not scan.text[include.name.end : directive.end].strip()
    if not is_bare or not any(each.to == entry.to for each in earlier):
        return None
    return Span(directive.start, scan.text.find("\n", directive.end) + 1 or directive.end)


def _entries_before(unit: Unit, include: Include) -> list[Entry]:
    """Those of the toolkit's headers that are always included ahead of this one."""
    earlier = (each for each in _first_includes(unit.scan) if each.name < include.name)
    return list(filter(None, (toolkit_entry(unit, each) for each in earlier)))


@per_scan
def _first_includes(scan: Scan) -> list[Include]:
    """The first of each header that no `#if` surrounds."""
    certain = (each for each in reversed(scan.includes) if not scan.is_conditional(each.name.start))
    return list({(each.path, each.angled): each for each in certain}.values())


def _prepare_for(unit: Unit, include: Include, entry: Entry) -> None:
    """Put the macros and headers that the new header relies on just before it."""
    scan, start = unit.scan, include.directive.start
    entries_before = _entries_before(unit, include) if entry.define or entry.include else []
    lines = []
    for macro in entry.define:
        if macro not in scan.words and not any(macro in each.define for each in entries_before):
            lines += [f"#ifndef {macro}", f"#define {macro}", "#endif"]
    for header in entry.include:
        if not any(header in (each.to, *each.include) for each in entries_before):
            lines.append(include_line(header))
    if lines:
        unit.replace(start, start, scan.source.newline.join([*lines, ""]), up_to=Region.NATIVE)


def include_line(header: str) -> str:
    return f'#include "{header}"' if header.startswith("xlate/") else f"#include <{header}>"

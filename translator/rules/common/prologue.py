"""Adds the includes that the translation needs, and the one that the source's compiler implies."""

import re

from translator.core.edits import Edit
from translator.frontend.directives import Directive, Include
from translator.frontend.lexer import skip_space
from translator.frontend.patterns import regex
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.regions import Region
from translator.rules.common.includes import include_line, toolkit_entry
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit, run_rules

# Words that only a GPU compiler knows, and that need the runtime header under any but nvcc.
_DIALECT = frozenset(
    {"__global__", "__device__", "__host__", "__shared__", "__constant__", "threadIdx", "blockIdx"}
)
# Macros that configure the headers after them, so they have to stay first.
_FEATURE_MACRO = regex(r"_[A-Z_]\w*|NOMINMAX|NDEBUG|WIN32_\w+|(?:THRUST|CUB|HIP[A-Z]*|CUDA)_\w+")
_PRECOMPILED = regex(r"(?:^|/)(?:stdafx|pch)\.h(?:pp)?$", re.IGNORECASE)


@rule(phase=Phase.INCLUDES)
def add_includes(unit: Unit) -> None:
    index = unit.context.index
    # A file that is included inside braces gets its headers from the file that includes it.
    if unit.embedded or (unit.path in index.nested and suffix_of(unit.path) not in (".h", ".cuh")):
        return
    for path in sorted((index.closure(unit.path) & index.nested) - {unit.path}):
        unit.needed_headers |= _headers_needed_by(unit, path)
    scan, target = unit.scan, unit.context.target
    runtime = target.runtime_header
    leading = _leading_includes(unit)
    # A library's header may come late, since only the code after it can use it.
    present = {each for each in unit.view.external_includes if each.startswith("thrust/")}
    present.update(leading.values())
    headers = sorted(
        unit.needed_headers - present, key=lambda each: (each.startswith("xlate/"), each)
    )
    early_runtime = _early_runtime(unit, leading)
    edited = _edits_needing_runtime(unit)
    guarded: list[str] = []
    if not early_runtime and runtime not in headers:
        if _needs_runtime(unit) or not all(map(scan.is_conditional, edited)):
            headers.insert(0, runtime)
        elif edited and not _includes_runtime(unit):
            # Other compilers read this file too, and skip the branches that need the header.
            guarded = [f"#ifdef {target.language_macro}", include_line(runtime), "#endif"]
        if runtime not in headers and target.standard_header:
            headers, guarded = _keep_optional(unit, headers, guarded)
    if names := unit.shielded_macros:
        hide = [
            line for each in names for line in (f'#pragma push_macro("{each}")', f"#undef {each}")
        ]
        guarded = [
            *hide,
            include_line(runtime),
            *(f'#pragma pop_macro("{each}")' for each in names),
        ]
        headers, early_runtime = [each for each in headers if each != runtime], None
    standard = target.standard_header
    is_unit = suffix_of(unit.path) in UNIT_SUFFIXES
    if (
        standard
        and is_unit
        and standard not in present
        and (runtime in headers or (edited and early_runtime))
    ):
        headers = [standard, *(each for each in headers if each != standard)]
    if not headers and not guarded:
        return
    newline = scan.source.newline
    lines = [*guarded, *map(include_line, headers)]
    anchor = _last_opening_directive(unit)
    if early_runtime and not scan.is_conditional(early_runtime.name.start):
        anchor = early_runtime.directive
    if anchor:
        offset, text = anchor.end, "".join(newline + line for line in lines)
    else:
        offset, text = _top(unit), "".join(line + newline for line in lines)
    unit.edits.insert(0, Edit(offset, offset, (text,)))


def _keep_optional(
    unit: Unit, headers: list[str], guarded: list[str]
) -> tuple[list[str], list[str]]:
    """Where the runtime is optional, so are the headers that build on it."""
    scan, target = unit.scan, unit.context.target
    lines = [include_line(each) for each in headers if each.startswith("xlate/")]
    own = [e for e in scan.includes if _translated_path(unit, e) == target.runtime_header]
    optional = [each for each in own if scan.is_conditional(each.name.start)]
    if not lines or own != optional or not (optional or guarded):
        return headers, guarded
    for each in optional:
        unit.insert(each.directive.end, "".join(scan.source.newline + line for line in lines))
    guarded = guarded and [*guarded[:-1], *lines, guarded[-1]]
    return [each for each in headers if not each.startswith("xlate/")], guarded


def _headers_needed_by(unit: Unit, path: str) -> set[str]:
    context = unit.context
    return context.remember(
        (_headers_needed_by, path),
        lambda: run_rules(context.files.scan(path), context, embedded=True).needed_headers,
    )


def _translated_path(unit: Unit, include: Include) -> str:
    entry = toolkit_entry(unit, include)
    return entry.to if entry and entry.to else include.path


def _leading_includes(unit: Unit) -> dict[int, str]:
    """The new paths, by offset, of those before any code that the target always compiles."""
    scan = unit.scan
    return {
        start: _translated_path(unit, include)
        for include in scan.includes
        if (start := include.name.start) < scan.first_statement
        and (not scan.is_conditional(start) or unit.regions.at(start) is Region.NATIVE)
    }


def _early_runtime(unit: Unit, leading: dict[int, str]) -> Include | None:
    """The file's own include of the runtime, unless what needs it or may break it comes first."""
    scan, runtime = unit.scan, unit.context.target.runtime_header
    if runtime not in leading.values():
        return None
    opening = _last_opening_directive(unit)
    defines = (each for each in scan.directives if each.kind == "define")
    macros = (each for each in defines if unit.is_live(each.start) and scan.macro_at(each.start))
    later = (each for each in macros if not opening or each.start > opening.start)
    first_macro = next(
        (each.start for each in later if not _is_feature_macro(scan.at(each.body))), len(scan.code)
    )
    for include in scan.includes:
        if include.name.start > first_macro:
            break
        if leading.get(include.name.start) == runtime:
            return include
        if unit.regions.at(include.name.start) is Region.FOREIGN:
            continue
        in_tree = unit.context.index.resolve(unit.path, include.path, angled=include.angled)
        if (in_tree or not include.angled) and not _PRECOMPILED.search(include.path):
            break
    return None


def _edits_needing_runtime(unit: Unit) -> list[int]:
    names = unit.context.target.runtime_names
    return sorted(
        edit.start
        for edit in (unit.edits if names else ())
        if any(names and isinstance(each, str) and names.search(each) for each in edit.pieces)
        and unit.regions.at(edit.start) is not Region.DEAD
    )


def _includes_runtime(unit: Unit) -> bool:
    entries = map(unit.context.vocabulary.header, unit.view.external_includes)
    return any(entry and entry.to == unit.context.target.runtime_header for entry in entries)


def _needs_runtime(unit: Unit) -> bool:
    scan, index = unit.scan, unit.context.index
    if unit.view.native or unit.context.target.implies_runtime or not scan.code.strip():
        return False
    suffix = suffix_of(unit.path)
    if suffix == ".cu":
        return True
    if suffix not in UNIT_SUFFIXES and index.includers(unit.path):
        return False
    if _includes_runtime(unit):
        return False
    # A file that keeps its GPU code behind an #if must still build without a GPU toolkit.
    names = unit.context.vocabulary.identifiers
    runtime_names = {word for word in scan.words & names if word.startswith("cuda")}
    return any(not scan.is_conditional(offset) for offset, _ in unit.uses(_DIALECT | runtime_names))


def _last_opening_directive(unit: Unit) -> Directive | None:
    """The last of the lines that must stay on top: the include guard and its like."""
    scan = unit.scan
    guard = scan.include_guard
    guard_test = scan.directives.index(guard.branches[0].directive) if guard else None
    last = None
    for position, directive in enumerate(scan.directives):
        body = scan.text[directive.body.start : directive.body.end]
        stays_first = (
            (guard_test is not None and position <= guard_test + 1)
            or (directive.kind == "pragma" and body == "once")
            or (directive.kind == "define" and _is_feature_macro(body))
            or (directive.kind == "include" and _PRECOMPILED.search(body[1:-1]))
        )
        if directive.start > scan.first_statement or not stays_first:
            break
        last = directive
    return last


def _is_feature_macro(definition: str) -> bool:
    name, *value = definition.split() or [""]
    return bool(_FEATURE_MACRO.fullmatch(name)) and all(word[0].isdigit() for word in value)


def _top(unit: Unit) -> int:
    """After the file's opening comment, but not between a declaration and its comment."""
    scan = unit.scan
    first = skip_space(scan.code, 0)
    line_start = scan.code.rfind("\n", 0, first) + 1
    if scan.code.startswith("#", first):
        return line_start
    blank_lines = re.finditer(r"\n[ \t\r]*\n", scan.text[:line_start])
    # A blank line inside a block comment has no newline in `code`.
    return max((each.end() for each in blank_lines if scan.code[each.end() - 1] == "\n"), default=0)

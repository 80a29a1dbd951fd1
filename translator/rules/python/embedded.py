"""Translates CUDA source that a Python file builds, and writes the edits back into its literals."""

import itertools
import re

from translator.core.edits import Change, Edit, apply_edits
from translator.frontend.files import ProjectFiles
from translator.frontend.index import ProjectIndex
from translator.frontend.lexer import token_before
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.model.summaries import follow_pastes, summarise
from translator.rules.common import pasted_names
from translator.rules.common.entries import ROCM_VERSION
from translator.rules.common.includes import OUTSIDE_TREE, toolkit_entry
from translator.rules.common.positions import code_of, offset_of
from translator.rules.common.run_time_codes import RUNTIME_SOURCE, UNSEEN_CODE
from translator.rules.context import Context
from translator.rules.python.literals import Character
from translator.rules.python.strings import PLACEHOLDER, UNKNOWN, Text, value_of
from translator.rules.python.table import load_table
from translator.rules.script import Script
from translator.rules.unit import Unit, run_rules
from translator.support import support_files
from translator.support.inlining import INLINED

_SUPPORT_INCLUDE = re.compile(r'(?:#include )?"(xlate/[\w./-]+)"\n?')
_LIBCUDACXX = re.compile("xlate/libcudacxx")
_PARTLY_UNKNOWN = re.compile(
    rf"\b(?:__(?:shfl|ballot|reduce|match|nv)|cuda|cublas|curand)_?(?:[a-z]+_)?{UNKNOWN}\w*"
)


def translate_source(script: Script, text: Text, suffix: str, needed: set[str]) -> set[str]:
    """Returns the headers that must still go in front of the text; `needed` are known to."""
    whole = value_of(text)
    inlined = support_files((each["name"] for each in INLINED.finditer(whole)), "hip")
    code = INLINED.sub(lambda block: re.sub(".", " ", block[0]), whole)
    scan = Scan(Source(script.path + suffix, code.encode("latin-1")))
    context = _context_for(scan, script)
    unit = run_rules(scan, context, embedded=True)
    if context.pastes:  # unlike other embedded code, this has a context that knows its pastes
        unit.embedded = False
        pasted_names.rename_pasted_names.run(unit)
    _keep_libraries_names(unit)
    headers = needed | unit.needed_headers | _take_support_includes(unit)
    applied = apply_edits(code, unit.edits)
    unwritten = [edit.start for edit in applied.lost]
    unwritten += [c.start for c in applied.changes(len(code)) if not write(script, text, c)]
    for offset in unwritten:
        message = (
            "The translation must change text here that Python puts together. Write this "
            "construct out in one string, and convert again."
        )
        script.report(RUNTIME_SOURCE, _origin(text, offset), message)
    for finding in unit.findings:
        # CuPy's headers come with its ROCm build.
        if finding.code != OUTSIDE_TREE.name or "cupy/" not in finding.source_line:
            offset = _origin(text, offset_of(finding, scan.source))
            script.report(code_of(finding), offset, finding.message.replace(UNKNOWN, "..."))
    _report_gaps(script, text, unit)
    if suffix == ".cu" and script.options.rocm < (7, 0, 0) and any(map(_LIBCUDACXX.match, headers)):
        message = "libcu++ needs the standard library, which hipRTC reads from ROCm 7 on."
        script.report(ROCM_VERSION, _origin(text, 0), message)
    entries = ((each.path, toolkit_entry(unit, each)) for each in scan.includes)
    included = {entry.to or path if entry else path for path, entry in entries}
    return headers - inlined.keys() - {each for each in included if not each.startswith("xlate/")}


def _context_for(scan: Scan, script: Script) -> Context:
    """A project of the source and the headers that it includes."""
    context = script.context
    outer = context.index
    summary = summarise(scan, context.target, context.vocabulary)
    found = (outer.resolve(script.path, e.path, angled=e.angled) for e in summary.includes)
    paths = {path for e in found if e and e in outer.summaries for path in outer.closure(e)}
    summaries = [summary, *(outer.summaries[path] for path in sorted(paths))]
    index = ProjectIndex(summaries, context.vocabulary.has_header)
    files = ProjectFiles(lambda p: scan.source if p == summary.path else context.files.source(p))
    return context.replaced(index=index, files=files, pastes=follow_pastes(index, files))


def _keep_libraries_names(unit: Unit) -> None:
    headers = load_table(unit.options.target).headers
    names = {name for include in unit.scan.includes for name in headers.get(include.path, ())}
    unit.edits[:] = [e for e in unit.edits if unit.scan.code[e.start : e.end] not in names]


def _take_support_includes(unit: Unit) -> set[str]:
    """Takes the includes of support headers out of the edits, and returns the headers."""
    headers: set[str] = set()
    includes = {include.name: include for include in unit.scan.includes}
    for number, edit in enumerate(unit.edits):
        new = "".join(piece for piece in edit.pieces if isinstance(piece, str))
        if names := _SUPPORT_INCLUDE.findall(new):
            headers.update(names)
            include = next((i for span, i in includes.items() if span.start == edit.start), None)
            start = include.directive.start if include else edit.start
            rest = f"/* {include.path} is replaced above */" if include else new
            unit.edits[number] = Edit(start, edit.end, (_SUPPORT_INCLUDE.sub("", rest),))
    return headers


def _origin(text: Text, offset: int) -> int:
    return text[min(offset, len(text) - 1)].start


def write(script: Script, text: Text, change: Change) -> bool:
    """Makes the change in the literals that the text comes from, if it can."""
    start, end, new = change
    if start == end:
        sides = [(each, each.end) for each in text[max(start - 1, 0) : start]]
        sides += [(each, each.start) for each in text[start : start + 1]]
        sides.sort(key=lambda side: (not side[0].literal, side[0].fills_field))
        runs = [each._replace(start=at, end=at) for each, at in sides[:1]]
    else:
        runs = _runs(text[start:end])
    # A field's value may serve elsewhere too, so it is changed only by itself.
    is_mixed = len(runs) > 1 and any(each.fills_field for each in runs)
    if not runs or is_mixed or PLACEHOLDER in new or not all(each.literal for each in runs):
        return False
    first = runs[0]
    if not first.literal or any(each in new for each in first.replaced):
        return False
    for mark in first.doubled:
        new = new.replace(mark, mark * 2)
    spelled = first.literal.spelled(new, script.source.newline)
    for run, piece in zip(runs, itertools.chain([spelled], itertools.repeat("")), strict=False):
        if Edit(run.start, run.end, (piece,)) not in script.edits:
            script.replace(run.start, run.end, piece)
    return True


def _runs(text: Text) -> list[Character]:
    """Neighbours in the file are merged, each run into its first character."""
    runs: list[Character] = []
    for each in text:
        if runs and (runs[-1].literal, runs[-1].end) == (each.literal, each.start):
            runs[-1] = runs[-1]._replace(end=each.end)
        else:
            runs.append(each)
    return runs


def _report_gaps(script: Script, text: Text, unit: Unit) -> None:
    """A field within a statement is taken for a type or a value, and not reported."""
    scan = unit.scan
    for match in re.finditer(
        rf"(?<!\w){UNKNOWN}(?=[ \t;]*(?:\n|\Z)|\w*\s*__[gd])", scan.statements
    ):
        before, position = token_before(scan.statements, match.start())
        is_list = before == "{" and token_before(scan.statements, position)[0] == "="
        if before in ("", ";", "{", "}") and not is_list:
            message = (
                "Source is added here that xlate cannot follow, so it is not translated. It must "
                "be HIP: convert it too, or keep it in a string in this file."
            )
            script.report(UNSEEN_CODE, _origin(text, match.start()), message)
    for match in _PARTLY_UNKNOWN.finditer(scan.code):
        message = "This name is completed at run time, so it is not translated. Write it in full."
        script.report(UNSEEN_CODE, _origin(text, match.start()), message)
    for include in scan.includes:
        path = unit.context.index.resolve(unit.path, include.path, angled=include.angled)
        if path and any(map(script.support_headers.get, unit.context.index.closure(path))):
            script.report(UNSEEN_CODE, _origin(text, include.name.start), needs_folder(path))


def needs_folder(path: str) -> str:
    return (
        f"{path} now includes headers from xlate/. Give the compiler the output's top folder, "
        "with -I."
    )

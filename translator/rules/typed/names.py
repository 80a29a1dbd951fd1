"""Whose a name is, and the names that macros make."""

from translator.core.findings import Code, Finding, Severity
from translator.frontend.types.facts import Fact, MadeName, Means, Name
from translator.model.ownership import Owner, Ownership
from translator.rules.common import entries
from translator.rules.common.names import OVERLOADED_BUILTIN
from translator.rules.common.pasted_names import PASTED_NAME
from translator.rules.positions import offset_of
from translator.rules.typed.project import TypedProject
from translator.rules.unit import Unit
from translator.tables.model import Entry

WRITTEN_OUT = Code(
    "macro-written-out", Severity.NOTE, "A macro's use gives way to the name it makes."
)


class _TypedOwnership(Ownership):
    def __init__(self, unit: Unit, meanings: dict[tuple[int, str], Means]) -> None:
        super().__init__(unit.scan, unit.view, unit.regions, unit.context.vocabulary)
        self._meanings = meanings

    def owner(self, name: str, offset: int, entry: Entry | None, *, rooted: bool = False) -> Owner:
        by_text = super().owner(name, offset, entry, rooted=rooted)
        means = self._meanings.get((offset, name))
        if by_text is Owner.EITHER and means:
            return Owner.VENDOR if means is Means.VENDOR else Owner.PROJECT
        # A global overload is renamed with its calls, unless the new name is one of ours.
        keeps_name = bool(entry and entry.to and not entry.to.isidentifier())
        if means is Means.OUTSIDE or (means is Means.CLASS_OVERLOAD and keeps_name):
            return Owner.PROJECT
        return by_text


def apply(unit: Unit, facts: set[Fact]) -> None:
    meanings = {(each.offset, each.name): each.means for each in facts if isinstance(each, Name)}
    unit.ownership = _TypedOwnership(unit, meanings)
    for (offset, _), means in meanings.items():
        if means is Means.OUTSIDE:
            unit.claim(offset)


def finish(unit: Unit, project: TypedProject) -> None:
    facts = project.facts(unit.path)
    for finding in _findings(unit, OVERLOADED_BUILTIN):
        offset = offset_of(finding, unit.source)
        names = (each.name for each in facts if isinstance(each, Name) and each.offset == offset)
        if any(_are_all_calls_settled(unit, project, name) for name in names):
            unit.findings.remove(finding)
    for made in facts:
        if isinstance(made, MadeName):
            _translate_made_name(unit, made)


def _findings(unit: Unit, code: Code) -> list[Finding]:
    return [each for each in unit.findings if each.code == code.name]


def _are_all_calls_settled(unit: Unit, project: TypedProject, name: str) -> bool:
    index = unit.context.index
    for path in set().union(*map(index.closure, index.roots(unit.path))):
        if scan := unit.context.files.scan_if_has(path, name):
            known = (each for each in project.facts(path) if isinstance(each, Name))
            settled = {each.offset for each in known if each.means is not Means.EXACT_OVERLOAD}
            if not settled.issuperset(scan.offsets(name)):
                return False
    return True


def _translate_made_name(unit: Unit, made: MadeName) -> None:
    offset, name, end = made
    entry = unit.context.vocabulary.tables.names[name]
    errors = {f for f in _findings(unit, PASTED_NAME) if offset_of(f, unit.source) == offset}
    if name in unit.context.pasted_names and not errors:
        return
    for code, message in entries.findings_of(entry, name, unit.context):
        unit.report(code, offset, message)
    if entry.to in (None, name):
        return
    if end and entry.to and not entry.calls and unit.needed_headers.issuperset(entry.include):
        unit.findings -= errors
        unit.edits[:] = [edit for edit in unit.edits if not offset <= edit.start < end]
        unit.replace(offset, end, entry.to)
        message = f"With the build's macros this makes `{name}`, so it becomes `{entry.to}`."
        unit.report(WRITTEN_OUT, offset, message)
    elif not errors:
        message = (
            f"This macro makes `{name}`, which must become `{entry.to}`. Write the name out, or "
            "convert the macro's definition too."
        )
        unit.report(PASTED_NAME, offset, message)

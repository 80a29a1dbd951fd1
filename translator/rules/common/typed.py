"""With `-p`, libclang stands behind the model's answers. This says where it cannot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.core.findings import Code, Severity
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.rule import rule

if TYPE_CHECKING:
    from translator.rules.unit import Unit

NO_TYPES = Code("no-types", Severity.WARNING, "libclang cannot parse a unit, so -p adds nothing.")
NO_COMMAND = Code("no-command", Severity.NOTE, "compile_commands.json does not list a unit.")


@rule(codes=[NO_TYPES, NO_COMMAND])
def report_missing_types(unit: Unit) -> None:
    project = unit.context.typed_project
    if not project or unit.embedded:
        return
    if unit.path in project.commands:
        if reason := project.failure(unit.path):
            message = f"libclang cannot parse this ({reason}), so it is translated without types."
            unit.report(NO_TYPES, 0, message, native_too=True)
    elif suffix_of(unit.path) in UNIT_SUFFIXES and not project.index.includers(unit.path):
        message = "The compile commands do not list this file, so it is translated without types."
        unit.report(NO_COMMAND, 0, message, native_too=True)

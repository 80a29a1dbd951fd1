"""With `-p`, libclang settles what text cannot. `apply` runs before all rules, `finish` after."""

from translator.core.findings import Code, Severity
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.context import Context
from translator.rules.typed import names, values
from translator.rules.typed.project import project_in, project_of
from translator.rules.unit import Unit

NO_TYPES = Code("no-types", Severity.WARNING, "libclang cannot parse a unit, so -p adds nothing.")
NO_COMMAND = Code("no-command", Severity.NOTE, "compile_commands.json does not list a unit.")


def with_true_includes(context: Context) -> Context:
    """The context in which includes are found by the database's include paths."""
    project = project_in(context)
    return project.context if project else context


def apply(unit: Unit) -> None:
    project = project_of(unit)
    if not project:
        return
    if unit.path in project.commands:
        if reason := project.failure(unit.path):
            message = f"libclang cannot parse this ({reason}), so it is translated without types."
            unit.findings.add(unit.finding(NO_TYPES, 0, message))
    elif suffix_of(unit.path) in UNIT_SUFFIXES and not project.context.index.includers(unit.path):
        message = "The compile commands do not list this file, so it is translated without types."
        unit.findings.add(unit.finding(NO_COMMAND, 0, message))
    names.apply(unit, project.facts(unit.path))
    if unit.options.target == "hip":
        values.apply(unit, project.facts(unit.path))


def finish(unit: Unit) -> None:
    if project := project_of(unit):
        names.finish(unit, project)
        if unit.options.target == "hip":
            values.finish(unit, project.facts(unit.path))

"""A finding in code that the default build leaves out names its switch, and blocks nothing."""

from translator.core.findings import Severity
from translator.finishing.switches import Switches
from translator.rules.unit import Unit


def excuse_optional_code(unit: Unit) -> None:
    alarms = [each for each in unit.findings if each.severity is not Severity.NOTE]
    switches = Switches(unit)
    for finding in sorted(alarms):
        if why := switches.why_off(unit.source.offset_at(finding.line, finding.column)):
            message = f"{finding.message} This code is optional: {why}."
            unit.findings.remove(finding)
            unit.findings.add(finding._replace(severity=Severity.WARNING, message=message))

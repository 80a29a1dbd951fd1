"""SARIF 2.1.0, for code scanning and editors."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import quote

from translator.reports.guidance import Guidance, guidance_for
from translator.reports.model import FindingRecord, Report
from translator.reports.text import clipped, message_with_target, path_in_repository, visible

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_TOKEN = re.compile(r'<[\w./+-]+>|"[^"]*"|--?\w[\w-]*|\$[({]\w+[)}]|[#$@]?\w+(?:::\w+)*')
_BRACKET = re.compile(r"[\\\[\]]")
_LONGEST_DESCRIPTION = 1000  # GitHub takes 1,024 characters, escapes included


def render(report: Report) -> str:
    findings = report["findings"]
    examples = {finding["code"]: finding for finding in findings}
    indexes = {code: index for index, code in enumerate(sorted(examples))}
    guidance = guidance_for(examples) if findings else {}
    driver = {
        "name": "xlate",
        "version": report["xlate_version"],
        "rules": [_rule(examples[code], guidance.get(code)) for code in indexes],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(report, finding, indexes[finding["code"]], fingerprints)
            for finding, fingerprints in zip(findings, _fingerprints(report), strict=True)
        ],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(example: FindingRecord, guidance: Guidance | None) -> dict[str, object]:
    summary, why, remedy = guidance or [example["message"]] * 3
    return {
        "id": example["code"],
        "shortDescription": _message(clipped(summary, _LONGEST_DESCRIPTION)),
        "fullDescription": _message(clipped(why, _LONGEST_DESCRIPTION)),
        "help": _message(remedy),
        "defaultConfiguration": {"level": example["severity"]},
        "properties": {"tags": ["portability", example["category"]]},
    }


def _result(
    report: Report, finding: FindingRecord, rule_index: int, fingerprints: dict[str, str]
) -> dict[str, object]:
    line, column = finding["line"], finding["column"]
    token = _TOKEN.match(finding["source_line"], column - 1)
    end = token.end() + 1 if token else column + 1
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end}
    uri = quote(_name_as_bytes(path_in_repository(report, finding)))
    location = {"artifactLocation": {"uri": uri, "uriBaseId": "%SRCROOT%"}, "region": region}
    return {
        "ruleId": finding["code"],
        "ruleIndex": rule_index,
        "level": finding["severity"],
        "message": _message(message_with_target(report, finding)),
        "locations": [{"physicalLocation": location}],
        "partialFingerprints": fingerprints,
        "properties": {"target": finding["target"], "library": finding["library"]},
    }


def _message(text: str) -> dict[str, str]:
    """SARIF reads `{0}` as a placeholder and `[a](b)` as a link, even in plain text."""
    text = visible(text)
    if "](" in text:
        text = _BRACKET.sub(r"\\\g<0>", text)
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _name_as_bytes(path: str) -> bytes:
    try:
        return path.encode(errors="surrogateescape")
    except UnicodeEncodeError:  # Windows allows half of a surrogate pair in a name
        return visible(path).encode()


def _fingerprints(report: Report) -> Iterator[dict[str, str]]:
    """They outlast moved lines, new indentation and reworded messages. Repeats are numbered."""
    seen: Counter[object] = Counter()
    for finding in report["findings"]:
        path, code = path_in_repository(report, finding), finding["code"]
        identity = [finding["target"], path, code, "".join(finding["source_line"].split())]
        digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]
        seen[digest] += 1
        own = f"{digest}:{seen[digest]}"
        # GitHub reads only this one, and takes results that share it and a rule for one alert.
        line_hash = finding.get("line_hash", own)
        seen[path, code, line_hash] += 1
        if (repeat := seen[path, code, line_hash]) > 1:
            line_hash += f":{repeat}"
        yield {"primaryLocationLineHash": line_hash, "xlate/v1": own}

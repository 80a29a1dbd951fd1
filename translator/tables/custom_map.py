"""Reads hipify_torch's `{"custom_map": {old: new}}` as a mapping table."""

import json
import re
from pathlib import Path
from typing import Any

from translator.core.errors import XlateError

_KEY = "custom_map"
_NAME = r"[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*"
_HEADER = re.compile(r'(?:#\s*include\s*)?[<"]([^<>"]+)[>"]|([\w+-]+[./][\w./+-]*)')
_OPEN_CALL = re.compile(rf"({_NAME})\((.*)")


def is_custom_map(path: Path, text: str) -> bool:
    return path.suffix.lower() == ".json" and f'"{_KEY}"' in text


def read_custom_map(path: Path, text: str) -> tuple[dict[str, Any], dict[tuple[str, str], int]]:
    """The table's data, and the line of each entry."""
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise XlateError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise XlateError(f"{path}:1: this is nested too deeply") from error
    pairs = content.get(_KEY) if isinstance(content, dict) else None
    if not isinstance(pairs, dict):
        raise XlateError(f"{path}:1: '{_KEY}' must be a mapping from old text to new text")
    data: dict[str, Any] = {"version": "1"}
    lines = {}
    for old, new in pairs.items():
        written = re.search(re.escape(json.dumps(old, ensure_ascii=False)) + r"\s*:", text)
        line = text.count("\n", 0, written.start() if written else 0) + 1
        if not isinstance(new, str):
            raise XlateError(f"{path}:{line}: the replacement for '{old}' must be text")
        entry = _entry(old.strip(), new.strip())
        if entry is None:
            raise XlateError(
                f"{path}:{line}: '{old}' to '{new}' replaces neither a name, a namespace, the "
                "start of a call nor a header. Remove it, and make that change in the source"
            )
        section, key, value = entry
        data.setdefault(section, {})[key] = value
        lines[section, key] = line
    return data, lines


def _entry(old: str, new: str) -> tuple[str, str, Any] | None:
    if re.fullmatch(_NAME, old):
        return "names", old, new
    if re.fullmatch(f"{_NAME}::", old) and new.endswith("::"):
        return "namespaces", old[:-2], new[:-2]
    old_call, new_call = _OPEN_CALL.fullmatch(old), _OPEN_CALL.fullmatch(new)
    if old_call and new_call and not old_call[2]:
        return "names", old_call[1], {"to": new_call[1], "call": new + "{0...})"}
    old_header, new_header = _HEADER.fullmatch(old), _HEADER.fullmatch(new)
    if old_header and (new_header or not new):
        path = new_header[1] or new_header[2] if new_header else ""
        return "headers", old_header[1] or old_header[2], path
    return None

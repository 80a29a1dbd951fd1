"""Puts support headers into a text itself, for output that has no folder to keep them in."""

import posixpath
import re

from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.support import support_files

# A block that `inline_support` wrote; `name` is its header.
INLINED = re.compile(r"// Begin (?P<name>xlate/[\w./-]+), inlined\b.*?// End (?P=name)", re.DOTALL)

_LINE_COMMENT = re.compile(r"^[ \t]*(?://.*)?\n", re.MULTILINE)
_MACRO_PADDING = re.compile(r" +\\\n")


def inline_support(text: str, target: str, seen: set[str] | None = None) -> str:
    """Replaces each include of a support header. `seen` are those that come before the text."""
    return _expand(text, "", target, set() if seen is None else seen)


def _expand(text: str, folder: str, target: str, seen: set[str]) -> str:
    scan = Scan(Source("inlined.h", text.encode("latin-1")))
    parts, position = [], 0
    for include in scan.includes:
        candidates = (posixpath.normpath(posixpath.join(f, include.path)) for f in (folder, ""))
        files = ((name, support_files([name], target).get(name)) for name in candidates)
        name, data = next(((name, data) for name, data in files if data), ("", None))
        if data is None or (include.angled and not include.path.startswith("xlate/")):
            continue
        parts.append(text[position : include.directive.start])
        position = include.name.end
        if name in seen:
            continue
        # What an #if includes may not be there afterwards.
        within = set(seen) if scan.is_conditional(include.name.start) else seen
        within.add(name)
        header = data.decode("latin-1").replace("\r\n", "\n")
        body = _expand(header, posixpath.dirname(name), target, within)
        if not folder:
            body = _MACRO_PADDING.sub(" \\\\\n", _LINE_COMMENT.sub("", body))
            body = f"// Begin {name}, inlined by xlate\n{body}// End {name}"
            body = body.replace("\n", scan.source.newline)
        parts.append(body)
    return "".join(parts) + text[position:]

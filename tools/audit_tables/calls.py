"""Has the real compiler judge a translated call of every overload that NVIDIA declares."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.audit_tables.checks import Disagreement
from tools.audit_tables.declarations import Declarations, Kind, Signature
from translator.core.errors import XlateError
from translator.core.findings import Severity
from translator.core.options import Options
from translator.engine import Engine
from translator.support import support_files
from translator.tables.model import Tables

_UNIT = "calls.cu"
_ERROR = re.compile(r"^(\S+?):(\d+):\d+: (?:fatal )?(error|note): (.*)", re.MULTILINE)
_GPU = "gfx1201"  # has textures, and CUDA's fp8


def compile_calls(
    tables: Tables, cuda: Declarations, hipcc: Path, options: Options, library: str
) -> tuple[int, list[Disagreement]]:
    """How many calls were tried, and those that fail although xlate reported no error."""
    probes = [
        (name, _probe(f"probe_{name}_{number}_{count}", name, signature, count))
        for name, overloads in cuda.functions.items()
        if (entry := tables.names.get(name)) and entry.to is not None and entry.library == library
        for number, signature in enumerate(overloads)
        if _can_be_spelled(signature)
        for count in {signature.required, len(signature.parameters)}
    ]
    probes += [
        (name, f"void probe_{name}(Same<{tag} {name}> *a0);")
        for name, tag in cuda.tags.items()
        if (entry := tables.names.get(name)) and entry.to and entry.library == library
    ]
    if not probes:
        return 0, []
    lines = [
        f"#include <{path}>"
        for path, entry in tables.headers.items()
        if path in cuda.headers and entry.library == library and entry.to and not entry.warning
        if not path.endswith("/")
    ]
    lines.append("template <class Type> using Same = Type;")
    names = {len(lines) + number: name for number, (name, _) in enumerate(probes, 1)}
    source = "\n".join([*lines, *(text for _, text in probes), ""])
    translation = Engine(options._replace(archs=(_GPU,))).translate_alone(_UNIT, source.encode())
    reported = {each.line for each in translation.findings if each.severity is Severity.ERROR}
    files = support_files(translation.support_headers, "hip") | {_UNIT: translation.data}
    found: dict[int, Disagreement] = {}
    for place, message in _errors(hipcc, files):
        line = translation.original_position(place)[0] if place else 0
        if line not in names:
            raise XlateError(f"{library}'s calls cannot be compiled: {message}")
        if line not in reported:
            types = ", ".join(re.findall(r"Same<(.*?)> \*?a\d", source.split("\n")[line - 1]))
            found.setdefault(line, Disagreement(names[line], f"{message}, for ({types})"))
    return len(probes), list(found.values())


def _can_be_spelled(signature: Signature) -> bool:
    is_generic = any(each.type.kind in (Kind.GENERIC, Kind.ANY) for each in signature.parameters)
    return not is_generic and not signature.is_template


def _probe(label: str, name: str, signature: Signature, count: int) -> str:
    taken = list(enumerate(signature.parameters[:count]))
    parameters = ", ".join(f"Same<{each.spelling}> a{index}" for index, each in taken)
    arguments = ", ".join(f"a{index}" for index, _ in taken)
    return f"{signature.space} void {label}({parameters}) {{ (void){name}({arguments}); }}"


def _errors(hipcc: Path, files: dict[str, bytes]) -> Iterator[tuple[int, str]]:
    """Each with the unit's line that caused it, or 0."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(data)
        flags = [f"--offload-arch={_GPU}", "-std=c++17", "-fsyntax-only", "-w", "-ferror-limit=0"]
        # One pass that fails would keep the other from running.
        for side in ("host", "device") if b"__device__" in files[_UNIT] else ("host",):
            command = [str(hipcc), *flags, f"--offload-{side}-only", "-I.", _UNIT]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            errors: list[tuple[int, str]] = []
            for path, line, kind, message in _ERROR.findall(done.stderr):
                if kind == "error":
                    errors.append((0, message))
                if errors and path == _UNIT and not errors[-1][0]:
                    errors[-1] = (int(line), errors[-1][1])
            yield from errors or [(0, done.stderr[-400:])] * bool(done.returncode)

"""What a CUDA name or header becomes on a target."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.core.findings import Severity
from translator.core.options import Version
from translator.engine import Engine
from translator.tables import Entry

# Rules translate these, so no table has them all. Each is shown by translating a use of it.
_LANGUAGE = {
    **dict.fromkeys(["__global__", "__device__", "__host__"], "{} void f();"),
    **dict.fromkeys(["__forceinline__", "__noinline__"], "__device__ {} void f();"),
    "__launch_bounds__": "__global__ void {}(256, 2) f();",
    "__restrict__": "int *{} p;",
    "__CUDA_ARCH__": "#ifdef {}\n#endif",
    **dict.fromkeys(["CUDA_VERSION", "CUDART_VERSION"], "#if {} >= 11000\n#endif"),
    **dict.fromkeys(["__constant__", "__managed__"], "{} int value;"),
    **dict.fromkeys(["threadIdx", "blockIdx", "blockDim", "gridDim"], "int i = {}.x;"),
    "__shared__": "{} float tile[32];",
    "__syncthreads": "{}();",
    "warpSize": "int n = {};",
    "dim3": "{} grid(4, 2);",
    "<<<": "kernel<<<grid, block>>>(data);",
}
_AT_FILE_SCOPE = frozenset(
    {"__global__", "__device__", "__host__", "__constant__", "__managed__"}
    | {"__forceinline__", "__noinline__", "__launch_bounds__"}
)
_ON_HOST = frozenset({"dim3", "<<<"})
_USUAL_ALIASES = {"cg": "cooperative_groups", "wmma": "nvcuda::wmma"}


class Counterpart(NamedTuple):
    target: str  # its title
    becomes: str | None  # None: there is no equivalent
    remarks: list[str]


def known_names(engine: Engine) -> Iterator[str]:
    yield from (*_LANGUAGE, *engine.vocabulary.tables.names, *engine.vocabulary.tables.headers)


def counterparts(name: str, engines: Sequence[Engine]) -> list[Counterpart]:
    """HIP's tables leave out some names that it keeps, such as `float4`; SYCL's have them."""
    scope, colons, rest = name.partition("::")
    name = _USUAL_ALIASES.get(scope, scope) + colons + rest if rest else name
    found = [counterpart(name, engine) for engine in engines]
    if any(found) and name.replace("::", "_").isidentifier():
        found = [
            _by_example(name, engine) if not each and engine.options.target == "hip" else each
            for each, engine in zip(found, engines, strict=True)
        ]
    return list(filter(None, found))


def counterpart(name: str, engine: Engine) -> Counterpart | None:
    """None if the target's tables and rules do not know the name."""
    vocabulary, title = engine.vocabulary, engine.target.title
    if name in _LANGUAGE:
        return _by_example(name, engine)
    names = vocabulary.tables.names
    entry = names.get(name) or names.get(f"{name}::") or vocabulary.header(name)
    if not entry:
        root, _, member = name.partition("::")
        is_in_namespace = f"{root}::" in names and member.replace("::", "_").isidentifier()
        return _by_example(name, engine) if is_in_namespace else None
    if entry.to is None:
        feature = f"It is part of {entry.feature}." if entry.feature else ""
        return Counterpart(title, None, list(filter(None, [feature, entry.advice])))
    return Counterpart(title, entry.to, list(filter(None, _remarks(entry))))


def _remarks(entry: Entry) -> Iterator[str]:
    for count, template in entry.calls:
        call = "A call" if count < 0 else f"A call with {count} argument{'s' * (count != 1)}"
        yield f"{call} becomes `{shown_template(template)}`."
    yield from (f"It needs `{header}`." for header in entry.include)
    if entry.since:
        yield f"It needs ROCm {release(entry.since)}."
    if entry.until:
        yield f"ROCm {release(entry.until)} removed it."
    for label, text in (("Error", entry.differs), ("Warning", entry.warning), ("Note", entry.note)):
        yield text and f"{label}: {text}"
    if entry.unconfirmed:
        yield "No header has confirmed that it exists."


def shown_template(template: str) -> str:
    return re.sub(r"\{(\d+)(\.\.\.)?\}", lambda m: f"arg{int(m[1]) + 1}{m[2] or ''}", template)


def release(version: Version) -> str:
    return ".".join(map(str, version)).removesuffix(".0")


def _by_example(name: str, engine: Engine) -> Counterpart:
    use = _LANGUAGE.get(name, "{};").format(name)
    qualifier = "" if name in _ON_HOST else "__global__ "
    around = ("", "") if name in _AT_FILE_SCOPE else (f"{qualifier}void f() {{", "}")
    source = f"__global__ void kernel(int *data);\n{around[0]}// from\n{use}\n// to\n{around[1]}"
    file = engine.translate_alone("example.cu", source.encode())
    new = " ".join(file.data.decode().partition("// from")[2].partition("// to")[0].split())
    remarks = [each.message for each in file.findings if each.severity is not Severity.NOTE]
    use = " ".join(use.split())
    if name not in _LANGUAGE:
        is_refused = new == use and any(each.severity is Severity.ERROR for each in file.findings)
        return Counterpart(engine.target.title, None if is_refused else new.rstrip(";"), remarks)
    if new != use:
        remarks.insert(0, f"That is the translation of `{use}`")
    return Counterpart(engine.target.title, name if new == use else new, remarks)


def described(name: str, found: Counterpart) -> list[str]:
    """A line on the name, then the remarks. Code is in backquotes."""
    if found.becomes is None:
        outcome = "no equivalent"
    elif found.becomes == name:
        outcome = f"`{name}`, unchanged"
    else:
        outcome = f"`{found.becomes}`" if found.becomes else "not needed, so it is removed"
    return [f"{found.target}: {outcome}", *found.remarks]

"""The pages of docs/names/, from the mapping tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from translator.checking.names import release
from translator.core.options import Options
from translator.tables import Entry, load_tables

FOLDER = Path(__file__).parent.parent / "docs/names"

_ORIGIN = "<!-- Written by `python -m tools.references`, from mappings/. -->"
_INTRODUCTION = f"""\
# Supported names

{_ORIGIN}

What each of CUDA's names and headers becomes, with the default `--warp logical`.
`xlate explain NAME` says more about one, and gives the advice for those with no equivalent.
Keywords, launches and the like are translated by rules, and are not all listed.
"""
_KEY = """\
`=` is the same name, `-` has no equivalent, and `(removed)` is not needed. `*` marks a call whose
arguments are rewritten, and `!` a name that comes with a warning or an error. A number is the
first ROCm release that has the name.
"""

# A name, with its entries for HIP and for SYCL.
_Row = tuple[str, Entry | None, Entry | None]


def render() -> dict[Path, str]:
    hip, sycl = (load_tables(Options(target)) for target in ("hip", "sycl"))
    libraries: dict[str, list[_Row]] = defaultdict(list)
    for for_hip, for_sycl in ((hip.headers, sycl.headers), (hip.names, sycl.names)):
        for name in sorted({*for_hip, *for_sycl}):
            library = (for_hip.get(name) or for_sycl[name]).library
            libraries[library].append((name, for_hip.get(name), for_sycl.get(name)))
    pages = {_page_of(name): _library(name, rows) for name, rows in libraries.items()}
    return pages | {FOLDER / "README.md": "\n".join(_index(libraries))}


def _page_of(library: str) -> Path:
    return FOLDER / (re.sub(r"[^a-z0-9]+", "-", library.lower()).strip("-") + ".md")


def _is_mapped(entry: Entry | None) -> bool:
    """What a target's tables do not list, it keeps."""
    return entry is None or entry.to is not None


def _index(libraries: Mapping[str, list[_Row]]) -> Iterator[str]:
    yield _INTRODUCTION
    yield "| Library | Names | With a counterpart in HIP | In SYCL |\n|---|--:|--:|--:|"
    for name, rows in sorted(libraries.items(), key=lambda pair: pair[0].lower()):
        in_hip = sum(_is_mapped(hip) for _, hip, _ in rows)
        in_sycl = sum(_is_mapped(sycl) for *_, sycl in rows)
        yield f"| [{name}]({_page_of(name).name}) | {len(rows)} | {in_hip} | {in_sycl} |"
    yield ""


def _library(library: str, rows: list[_Row]) -> str:
    lines = [f"# Names: {library}\n", f"{_ORIGIN}\n"]
    mapped = [(name, hip, sycl) for name, hip, sycl in rows if _is_mapped(hip) or _is_mapped(sycl)]
    if mapped:
        lines += [_KEY, "| CUDA | HIP | SYCL |", "|---|---|---|"]
        lines += [f"| `{n}` | {_cell(n, hip)} | {_cell(n, sycl)} |" for n, hip, sycl in mapped]
        lines.append("")
    if left := len(rows) - len(mapped):
        lines.append(f"Names with no equivalent on either target, which are reported: {left}.\n")
    return "\n".join(lines)


def _cell(name: str, entry: Entry | None) -> str:
    if entry is None:
        return "="
    if entry.to is None:
        return "-"
    new = "=" if entry.to == name else f"`{entry.to}`" if entry.to else "(removed)"
    marks = "\\*" * bool(entry.calls) + "!" * bool(entry.differs or entry.warning)
    since = release(entry.since) if entry.since else ""
    return " ".join(filter(None, [new.replace("|", "\\|"), marks, since]))

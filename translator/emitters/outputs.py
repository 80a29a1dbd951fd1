"""What a conversion puts in an output folder: translations, copies, support headers and links."""

import hashlib
import os
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from translator.core.findings import Code, Finding, Severity, file_finding
from translator.project.conversion import Conversion
from translator.project.writing import digest_of_file, mode_of, write_new

SUPPORT_DIFFERS = Code(
    "support-differs", Severity.WARNING, "The tree has another version of a support header."
)
COPIED_IN = Code(
    "copied-in", Severity.NOTE, "A source is a link out of the tree, and becomes a file."
)

# Bytes. A larger copy is data, which nobody merges.
_LARGEST_MERGED_COPY = 2**18


class Output(NamedTuple):
    name: str
    source: str  # empty for a support header
    content: bytes | Path | str  # a translation, a file to copy, or where a link leads
    mode: int | None = None

    def digest(self) -> str:
        if isinstance(self.content, bytes):
            return hashlib.sha256(self.content).hexdigest()
        if isinstance(self.content, str):
            return f"link:{self.content}"
        return digest_of_file(self.content) or ""

    def text(self) -> bytes | None:
        """None for what is never merged."""
        if isinstance(self.content, bytes):
            return self.content
        if isinstance(self.content, str) or self.content.stat().st_size > _LARGEST_MERGED_COPY:
            return None
        data = self.content.read_bytes()
        return None if b"\0" in data else data

    def create(self, path: str, out: Path) -> None:
        if isinstance(self.content, bytes):
            write_new(path, self.content, self.mode)
        elif isinstance(self.content, str):
            Path(path).symlink_to(self.content, ((out / self.name).parent / self.content).is_dir())
        else:
            import shutil

            shutil.copy(self.content, path)


def outputs_of(conversion: Conversion) -> list[Output]:
    tree = conversion.tree
    outputs = [
        Output(file.output_path, name, file.data, mode_of(f"{tree.root}/{name}"))
        for name, file in conversion.files.items()
    ]
    outputs += (Output(n, n, tree.root / n, mode_of(f"{tree.root}/{n}")) for n in tree.copies)
    outputs += (
        Output(n, "", data) for n, data in conversion.support.items() if n not in tree.copies
    )
    outputs += (Output(new, name, to) for name, (new, to) in links_of(conversion).items())
    return outputs


def findings_about_outputs(conversion: Conversion) -> Iterator[Finding]:
    root = conversion.tree.root
    for name, data in conversion.support.items():
        if name in conversion.tree.copies and (finding := support_differs(root, name, data)):
            yield finding
    for name in conversion.files:
        if os.path.islink(f"{root}/{name}"):  # noqa: PTH114
            message = (
                f"This is a link to {(root / name).resolve()}. The output has a translation of "
                "that file in its place."
            )
            yield file_finding(COPIED_IN, name, message)


def support_differs(root: Path, name: str, data: bytes) -> Finding | None:
    """For a file of the project that has a support header's name."""
    if (root / name).is_file() and (root / name).read_bytes() == data:
        return None
    message = (
        "This differs from xlate's own header of that name, and is kept. Remove it if it is from "
        "an earlier run (with --in-place, --force replaces it), or else rename it."
    )
    return file_finding(SUPPORT_DIFFERS, name, message)


def links_of(conversion: Conversion) -> dict[str, tuple[str, str]]:
    """Each link's new name and destination. It takes its file's new suffix, and no other's name."""
    tree, links = conversion.tree, {}
    taken = {*tree.copies, *tree.links, *tree.folders}
    taken.update(file.output_path for file in conversion.files.values())
    for name, destination in tree.links.items():
        linked = posixpath.join(posixpath.dirname(name), Path(destination).as_posix())
        file = conversion.files.get(posixpath.normpath(linked))
        links[name] = name, destination
        if file and file.new_path:
            stem, suffix = posixpath.splitext(file.path)
            ending, new_name = file.new_path.removeprefix(stem), name
            if name.endswith(suffix):
                own_stem = name.removesuffix(suffix)
                while (new_name := own_stem + ending) in taken:
                    own_stem += "_"
                taken.add(new_name)
            links[name] = new_name, destination.removesuffix(suffix) + ending
    return links

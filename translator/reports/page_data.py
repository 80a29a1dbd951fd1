"""What the page's scripts read; page/scripts/data.js is the other end."""

import base64
import json
import re
import zlib
from collections.abc import Sequence

from translator.reports.causes import Cause
from translator.reports.guidance import guidance_for
from translator.reports.model import FileRecord
from translator.reports.overview import Overview, Tally
from translator.reports.text import library_title, subject_of, visible

_LONE_CARRIAGE_RETURN = re.compile(r"\r(?!\r*+\n)")  # it ends a line, as findings count them
_WORTH_PACKING = 4096  # characters


class PageData:
    """`index` is read at once. Each of `diffs` is read when its file is opened."""

    def __init__(self, overviews: Sequence[Overview]) -> None:
        self.diffs: list[object] = []
        self._phrases: dict[str, int] = {}
        targets = {overview.target: self._target(overview) for overview in overviews}
        libraries = {each["library"] for overview in overviews for each in overview.findings}
        libraries |= {each.name for overview in overviews for each in overview.libraries}
        codes = (each["code"] for overview in overviews for each in overview.findings)
        self.index = {
            "targets": targets,
            "phrases": [visible(phrase) for phrase in self._phrases],
            "guidance": [[code, each._asdict()] for code, each in guidance_for(codes).items()],
            "libraries": [
                [visible(name), visible(library_title(name))] for name in sorted(libraries)
            ],
        }

    def _number_of(self, phrase: str) -> int:
        """Thousands of findings share a few messages, so each is stored once."""
        return self._phrases.setdefault(phrase, len(self._phrases))

    def _target(self, overview: Overview) -> dict[str, object]:
        numbers = {file.name: number for number, file in enumerate(overview.files)}
        return {
            "files": [self._file(each, overview.records.get(each.name)) for each in overview.files],
            "causes": [self._cause(cause, numbers) for cause in overview.causes],
            "untouched": [visible(path) for path in overview.untouched],
            "hasDiffs": overview.has_diffs,
        }

    def _file(self, tally: Tally, record: FileRecord | None) -> dict[str, object]:
        file: dict[str, object] = {
            "path": visible(tally.name),
            "state": tally.state,
            "changes": tally.changes,
            "rewrites": tally.rewrites,
        }
        if record and record["output_path"] != tally.name:
            file["outputPath"] = visible(record["output_path"])
        if record and "changes" in record:
            file["libraries"] = sorted({visible(each["library"]) for each in record["changes"]})
            file["diff"] = len(self.diffs)
            self.diffs.append(_packed(_pieces(record)))
        return file

    def _cause(self, cause: Cause, file_numbers: dict[str, int]) -> dict[str, object]:
        return {
            "id": cause.id,
            "code": visible(cause.example["code"]),
            "severity": cause.severity,
            "message": visible(cause.example["message"]),
            "findings": [
                [
                    file_numbers[each["path"]],
                    each["line"],
                    each["column"],
                    each["source_line"],
                    self._number_of(each["message"]),
                    self._number_of(subject_of(each)),
                    self._number_of(each["library"]),
                ]
                for each in cause.findings
            ],
        }


def _pieces(record: FileRecord) -> list[object]:
    """Text that stays, and [old, new, kind] for each change. Scripts then need no offsets."""
    pieces: list[object] = []
    text, position = _LONE_CARRIAGE_RETURN.sub("\n", record["text"]), 0
    for change in record["changes"]:
        old = text[change["start"] : change["end"]]
        pieces += text[position : change["start"]], [old, change["text"], change["kind"]]
        position = change["end"]
    return [*pieces, text[position:]]


def _packed(pieces: list[object]) -> object:
    """Source code is most of a page's size, and deflates to a quarter."""
    text = json.dumps(pieces, separators=(",", ":"))
    if len(text) < _WORTH_PACKING:
        return pieces
    return base64.b64encode(zlib.compress(text.encode())).decode()

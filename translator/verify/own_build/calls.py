"""What a build asked of a compiler, and what came of it. Every compiler's call loads this."""

import json
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from translator.verify.command_lines import Arguments


class Call(NamedTuple):
    compiler: str  # the name that the build called
    has_gpu_code: bool
    folder: Path
    arguments: Arguments
    status: int
    log: str

    def paths(self, names: Sequence[str]) -> list[Path]:
        return [(self.folder / name).resolve() for name in names]

    def save(self, journal: Path) -> None:
        """In a file of its own, since a build runs several compilers at once."""
        fields = self._asdict() | {"arguments": self.arguments.words}
        path = journal / f"{time.time_ns()}-{os.getpid()}"
        path.write_text(json.dumps(fields, default=str))
        path.rename(path.with_suffix(".json"))


def take_calls(journal: Path) -> list[Call]:
    """Those that have ended since the last time, in order."""
    calls = []
    for path in sorted(journal.glob("*.json")):
        fields = json.loads(path.read_text())
        fields |= {"folder": Path(fields["folder"]), "arguments": Arguments(fields["arguments"])}
        calls.append(Call(**fields))
        path.unlink()
    return calls

"""How a command ends: its reports, and the status for a fault."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from translator.core.errors import XlateError
from translator.core.findings import Finding
from translator.core.options import Options
from translator.emitters.terminal import printable, say, styled

if TYPE_CHECKING:
    from translator.engine import Translation

# A target's options, with the files and the findings to report for it.
Result = tuple[Options, Iterable["Translation"], Sequence[Finding]]


def report(
    results: Sequence[Result], root: Path, paths: Sequence[Path], printed: str | None = None
) -> None:
    """Write the report files, and print the report in the format `printed`."""
    if not paths and not printed:
        return
    from translator import reports

    each_target = [reports.TargetResult(*each) for each in results]
    document = reports.build_report(each_target, root=root, diffs=reports.needs_diffs(paths))
    for path in paths:
        reports.save_report(document, path, reports.mode_for(document, root))
    if printed:
        sys.stdout.buffer.write(reports.render(document, printed))
        sys.stdout.flush()


@contextmanager
def exiting_on_faults() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (XlateError, OSError) as error:
        lines = "\n".join(map(printable, str(error).split("\n")))
        say(f"xlate: {styled('error:', 'red', 'bold')} {lines}")
        sys.exit(2)
    except MemoryError:
        say(f"xlate: {styled('error:', 'red', 'bold')} ran out of memory; try fewer --jobs")
        sys.exit(2)
    except KeyboardInterrupt:
        say("xlate: interrupted")
        sys.exit(130)

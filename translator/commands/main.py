"""The `xlate` command's entry point."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from translator.collector import collect_rarely
from translator.core.options import TARGETS


class _Program:
    """Stands for click's group of commands, which it loads only when it has to.

    A hook runs `xlate check FILE...` at every commit, and click would take an eighth of its time.
    """

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if arguments or keywords:
            return self.main(*arguments, **keywords)
        collect_rarely()
        try:
            _run_if_plain_check(sys.argv[1:])
            return self.main()
        finally:
            gc.freeze()  # there is no point in collecting garbage at the end

    def __getattr__(self, name: str) -> Any:
        from translator.commands.group import xlate

        return getattr(xlate, name)


def _run_if_plain_check(arguments: Sequence[str]) -> None:
    """Exits, unless there is more to the command than paths, `--to TARGET` and `--strict`."""
    words = iter(arguments)
    if next(words, None) != "check":
        return
    paths, targets, strict = [], [], None
    for word in words:
        if word == "--to" and (target := next(words, "")) in TARGETS:
            targets.append(target)
        elif word == "--strict":
            strict = True
        elif word.startswith("-") or "*" in word or "?" in word:  # click expands these on Windows
            return
        else:
            paths.append(Path(word))
    from translator.commands.outcomes import exiting_on_faults

    with exiting_on_faults():
        from translator.commands.check_run import CheckFlags, run_check
        from translator.commands.flags import Flags

        sys.exit(run_check(paths, CheckFlags(targets, strict=strict), Flags()))


main = _Program()

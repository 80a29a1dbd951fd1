"""Runs compilers and programs under a time limit, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, NamedTuple

from translator.core.errors import XlateError

TOOL_TIME_LIMIT = 1800.0
KEPT_OUTPUT = 64 << 20  # bytes of each stream; a program in an endless loop must not fill memory

Echo = Callable[[bytes], None]


class Finished(NamedTuple):
    status: int  # negative for a signal
    stdout: str
    stderr: str
    seconds: float
    timed_out: bool = False
    truncated: bool = False

    @property
    def log(self) -> str:
        return self.stdout + self.stderr


def run_tool(
    command: Sequence[str | Path],
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    time_limit: float = TOOL_TIME_LIMIT,
) -> Finished:
    """A tool's messages are parsed, so they must be in English and have plain quotes."""
    words = [str(word) for word in command]
    started = time.monotonic()
    try:
        done = subprocess.run(
            words,
            cwd=folder,
            env={**os.environ, "LC_ALL": "C", **(environment or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=time_limit,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise XlateError(f"{words[0]} did not finish in {time_limit:g} s") from None
    except OSError as error:
        raise XlateError(f"cannot run {words[0]}: {error.strerror}") from None
    return Finished(
        done.returncode, _text(done.stdout), _text(done.stderr), time.monotonic() - started
    )


def run_program(
    command: Sequence[str | Path],
    *,
    folder: Path,
    environment: Mapping[str, str],
    time_limit: float,
    stdin: Path | None = None,
    echo: tuple[Echo, Echo] | None = None,
) -> Finished:
    """`echo` gets standard output and standard error, line by line as they come."""
    started = time.monotonic()
    with ExitStack() as stack:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **environment},
            stdin=stack.enter_context(stdin.open("rb")) if stdin else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdout and process.stderr
        stdout = _Reader(process.stdout, echo[0] if echo else None)
        stderr = _Reader(process.stderr, echo[1] if echo else None)
        timed_out = False
        try:
            process.wait(time_limit)
        except subprocess.TimeoutExpired:
            timed_out = True
        finally:
            _end_with_children(process)
    seconds = time.monotonic() - started
    return Finished(
        process.returncode, stdout.text(), stderr.text(), seconds, timed_out, stdout.truncated
    )


def python_command(module: str) -> list[str]:
    """Runs a module's `main`. Neither a build's folder nor its variables decide what it imports."""
    code = (
        f"import sys; sys.path[:] = {list(map(os.path.abspath, sys.path))!r}; "
        f"from {module} import main; sys.exit(main(*sys.argv[1:]))"
    )
    return [sys.executable, "-I", "-S", "-c", code]


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    try:
        return f"was ended by {signal.Signals(-status).name}"
    except ValueError:
        return f"was ended by signal {-status}"


def _end_with_children(process: "subprocess.Popen[bytes]") -> None:
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    process.wait()


def _text(data: bytes | bytearray) -> str:
    return data.decode(errors="replace")


class _Reader(threading.Thread):
    """Drains one pipe, and keeps the end of what came through."""

    # A child that left the process group can hold the pipe open for ever.
    _PATIENCE = 30.0
    _LONGEST_LINE = 1 << 16

    def __init__(self, pipe: IO[bytes], echo: Echo | None) -> None:
        super().__init__(daemon=True)
        self._pipe, self._echo = pipe, echo
        self._kept = bytearray()
        self.truncated = False
        self.start()

    def run(self) -> None:
        with self._pipe:
            while line := self._pipe.readline(self._LONGEST_LINE):
                self._kept += line
                if len(self._kept) > KEPT_OUTPUT:
                    del self._kept[:-KEPT_OUTPUT]
                    self.truncated = True
                if self._echo:
                    try:
                        self._echo(line)
                    except OSError:  # nobody reads our output any more; the verdict still counts
                        self._echo = None

    def text(self) -> str:
        self.join(self._PATIENCE)
        return _text(self._kept)

"""`xlate-hipify`: for scripts that were written for hipify-perl."""

import itertools
import os
import re
import stat
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from translator.commands.hipify_arguments import Arguments, parse_arguments, usage
from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.options import Options
from translator.emitters import terminal
from translator.emitters.files import write_whole
from translator.engine import Translation
from translator.frontend.source import NotTextError, Source, readable
from translator.project.single_files import translate_files
from translator.rules.common.includes import OUTSIDE_TREE
from translator.support import is_support_header, support_files
from translator.support.inlining import INLINED, inline_support
from translator.version import VERSION

_STANDARD_INPUT = "-"
_WORD = re.compile(r"\w+")


def main(words: Sequence[str] | None = None) -> int:
    """As with hipify-perl, findings do not change the exit status."""
    try:
        _run(parse_arguments(sys.argv[1:] if words is None else words))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (XlateError, OSError) as error:
        terminal.say(f"xlate-hipify: error: {terminal.printable(str(error))}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _run(arguments: Arguments) -> None:
    given = arguments.options
    if "help" in given or "version" in given:
        print(usage() if "help" in given else f"xlate-hipify {VERSION}")
        return
    names = _chosen_files(arguments)
    contents = {path: _read_input(name, "inplace" in given) for path, name in names.items()}
    options = Options(launch_macro="hip-kernel-execution-syntax" in given)
    files = list(translate_files(contents, lambda path: _original(Path(path)), options))
    for file in files:
        name = names[file.path]
        findings = [each for each in file.findings if _concerns_user(each, arguments)]
        quiet = "quiet-warnings" in given
        shown = (each for each in findings if not quiet or each.severity is Severity.ERROR)
        terminal.print_findings(shown, Path())
        if "print-stats" in given or "examine" in given:
            _print_statistics(name, file, findings)
        if "no-output" in given or "examine" in given:
            continue
        if "inplace" in given:
            _write_in_place(Path(name), file)
        else:
            _write(given.get("o", ["-"])[-1], file)
    if len(files) > 1 and ("print-stats" in given or "examine" in given):
        edits = terminal.count(sum(file.edit_count for file in files), "edit")
        terminal.say(f"In all: {edits} in {len(files)} files")


def _chosen_files(arguments: Arguments) -> dict[str, str]:
    """Each file's name as given, by its path for the engine."""
    in_place = "inplace" in arguments.options
    # `xargs xlate-hipify -inplace` runs even when it has found no file.
    if not arguments.files and not in_place and sys.stdin.isatty():
        raise XlateError("name a file to translate; -help lists the options")
    folders = [Path(name).resolve() for name in arguments.listed("exclude-dirs")]
    files = [Path(name).resolve() for name in arguments.listed("exclude-files")]
    chosen = {}
    for name in arguments.files or ([] if in_place else [_STANDARD_INPUT]):
        path = Path("stdin.cu" if name == _STANDARD_INPUT else name).resolve()
        if path in files or any(map(path.is_relative_to, folders)):
            terminal.say(f"{terminal.printable(name)}: excluded")
        elif not (in_place and is_support_header(path.as_posix())):
            chosen[path.as_posix()] = name
    if in_place and ("o" in arguments.options or _STANDARD_INPUT in chosen.values()):
        raise XlateError("-inplace goes with neither -o nor standard input")
    for output in arguments.options.get("o", ())[-1:]:
        if len(chosen) > 1:
            raise XlateError("-o takes one input; for several, use -inplace")
        if Path(output).resolve().as_posix() in chosen:
            raise XlateError(f"{output} is the input; to replace it, use -inplace")
    return chosen


def _backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".prehip")


def _original(path: Path) -> bytes:
    backup = _backup_of(path)
    return (backup if backup.is_file() else path).read_bytes()


def _read_input(name: str, in_place: bool) -> bytes:
    try:
        if name == _STANDARD_INPUT:
            data = sys.stdin.buffer.read()
        else:
            data = _original(Path(name)) if in_place else Path(name).read_bytes()
        source = Source(name, data)
    except OSError as error:
        raise XlateError(f"cannot read {name}: {error.strerror}") from None
    except NotTextError as error:
        raise XlateError(f"cannot translate {name}: {error}") from None
    # Support headers that an earlier run inlined are not to be translated.
    return source.encode(INLINED.sub(r'#include "\g<name>"', source.text))


def _concerns_user(finding: Finding, arguments: Arguments) -> bool:
    """A script converts each included file in a run of its own."""
    word = _WORD.match(finding.source_line, finding.column - 1)
    is_listed = word is not None and word[0] in arguments.listed("whitelist")
    return finding.code != OUTSIDE_TREE.name and not is_listed


def _print_statistics(name: str, file: Translation, findings: list[Finding]) -> None:
    text = Source(name, file.original).text
    edits, lines = terminal.count(file.edit_count, "edit"), len(file.original.splitlines())
    summary = f"{edits} in {terminal.count(lines, 'line')}; {terminal.tally(findings)}"
    terminal.say(f"{terminal.printable(name)}: {summary}")
    pairs = Counter((text[each.start : each.end], each.text) for each in file.changes())
    for (old, new), times in sorted(pairs.items()):
        if _WORD.search(old):
            change = " ".join(readable(f"{old} => {new}").split())
            terminal.say(f"  {terminal.printable(change)}: {times}")


def _write(name: str, file: Translation) -> None:
    path = Path(name)
    if name == "-":
        sys.stdout.buffer.write(_self_contained(file))
        sys.stdout.flush()
    elif path.exists() and (not path.is_file() or path.absolute().parent.match("/dev")):
        path.write_bytes(_self_contained(file))  # such as /dev/stdout, with no folder to use
    else:
        _write_with_support(path, file)


def _self_contained(file: Translation) -> bytes:
    source = Source(file.path, file.data)
    return source.encode(inline_support(source.text, "hip")) if file.support_headers else file.data


def _write_with_support(path: Path, file: Translation) -> None:
    """A quoted include looks beside its file first, so the build needs no new flag."""
    for name, data in support_files(file.support_headers, "hip").items():
        header = path.parent / name
        if not header.exists():
            write_whole(header, data)
        elif header.read_bytes() != data:
            terminal.say(f"{terminal.shown_path(header)} is kept, but differs from xlate's own")
    write_whole(path.resolve(), file.data, _mode_of(path))


def _mode_of(path: Path) -> int | None:
    return stat.S_IMODE(path.stat().st_mode) if path.exists() else None


def _write_in_place(path: Path, file: Translation) -> None:
    backup = _backup_of(path)
    if not backup.is_file():
        write_whole(backup, path.read_bytes(), _mode_of(path))
    elif path.exists() and path.read_bytes() not in (file.data, backup.read_bytes()):
        # The translation starts from the backup again, and the file may have been edited since.
        numbered = (path.with_name(f"{path.name}.orig{n or ''}") for n in itertools.count())
        kept = next(each for each in numbered if not os.path.lexists(each))
        write_whole(kept, path.read_bytes(), _mode_of(path))
        terminal.say(f"{terminal.shown_path(kept)} keeps what {path.name} held before")
    _write_with_support(path, file)

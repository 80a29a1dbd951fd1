"""`xlate convert`."""

import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import click

from translator.commands.flags import Flags, Settings, exit_status
from translator.commands.outcomes import Result, report
from translator.commands.shared import (
    SEVERAL_TARGETS,
    chosen_targets,
    compile_commands_option,
    translation_options,
)
from translator.configuration import folder_of, without_ignored
from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.emitters import terminal
from translator.emitters.diff import file_diff, unified_diff
from translator.emitters.files import write_whole
from translator.emitters.folder import check_output_folder, write_folder
from translator.emitters.staging import finish_interrupted
from translator.engine import Engine, Translation
from translator.frontend.source import SOURCE_SUFFIXES, NotTextError, suffix_of
from translator.project.conversion import Conversion, convert_tree
from translator.project.tree import read_tree
from translator.rules.rule import load_target
from translator.rules.script import is_script
from translator.support import FLAGS_FILE, port_flags, support_files


class _Mode(NamedTuple):
    out: Path | None
    in_place: bool
    diff: bool
    force: bool


class _Outcome(NamedTuple):
    root: Path
    files: Collection[Translation]
    findings: list[Finding]
    destination: str  # for the summary
    advice: str = ""


@click.command()
@click.argument(
    "sources",
    metavar="SRC...",
    nargs=-1,
    required=True,
    type=click.Path(allow_dash=True, path_type=Path),
)
@translation_options
@compile_commands_option
@click.option("-o", "--output", "out", type=click.Path(path_type=Path), help="The output folder.")
@click.option("--in-place", is_flag=True, help="Replace the sources, with backups if git has none.")
@click.option("--diff", is_flag=True, help="Print a unified diff, and write nothing.")
@click.option("--force", is_flag=True, help="Overwrite files that were edited in the output.")
@click.option("--stdin-name", default="stdin.cu", metavar="NAME", help="The file name for `-`.")
@click.option("-q", "--quiet", is_flag=True, help="Print only errors and the summary.")
def convert(
    sources: tuple[Path, ...],
    out: Path | None,
    in_place: bool,
    diff: bool,
    force: bool,
    stdin_name: str,
    quiet: bool,
    **shared: Any,
) -> None:
    """Translate folders or files. `-` translates standard input to standard output.

    Without -o, src/ goes to src-hip/ beside it. The exit status is 1 if something was left
    untranslated, and 2 if input or output could not be used.
    """
    is_stream = Path("-") in sources
    if sum((bool(out), in_place, diff)) > 1:
        raise click.UsageError("choose one of -o, --in-place and --diff")
    if is_stream and (len(sources) > 1 or in_place):
        raise click.UsageError("`-` goes with neither other sources nor --in-place")
    root = folder_of([Path(stdin_name)] if is_stream else sources)
    flags = Flags.among(shared)
    flags.check_files()
    configuration = flags.configuration(root)
    each_target = flags.settings(configuration, chosen_targets(shared["target"], configuration))
    if len(each_target) > 1 and (out or in_place or diff or is_stream):
        raise click.UsageError(SEVERAL_TARGETS)
    mode = _Mode(out, in_place, diff, force)
    results: list[Result] = []
    for settings in each_target:
        if is_stream:
            outcome = _convert_stream(stdin_name, settings, mode)
        else:
            outcome = _convert_paths(list(sources), settings, mode)
        findings = without_ignored(outcome.findings, settings.options)
        _print(outcome._replace(findings=findings), quiet=quiet)
        results.append((settings.options, outcome.files, findings))
    report(results, outcome.root, flags.reports)
    sys.exit(max(exit_status(findings) for *_, findings in results))


def _print(outcome: _Outcome, *, quiet: bool) -> None:
    shown = (each for each in outcome.findings if not quiet or each.severity is Severity.ERROR)
    terminal.print_findings(shown, outcome.root)
    changed = sum(file.data != file.original for file in outcome.files)
    edits = terminal.count(sum(file.edit_count for file in outcome.files), "edit")
    terminal.say(
        f"{changed} of {terminal.count(len(outcome.files), 'source file')} changed ({edits}), "
        f"{outcome.destination}: {terminal.tally(outcome.findings)}.{outcome.advice}"
    )


def _convert_paths(paths: list[Path], settings: Settings, mode: _Mode) -> _Outcome:
    if mode.in_place:
        finish_interrupted(paths)
    tree = read_tree(paths, settings.selection, skip=mode.out)
    if not tree.sources and not any(is_script(path, settings.options) for path in tree.includable):
        raise XlateError(f"there is no C, C++ or CUDA source to translate in {tree.root}")
    out = new_name = None
    if mode.out and _names_a_file(mode.out, paths):
        out, new_name = mode.out.parent, mode.out.name
    elif not mode.in_place and not mode.diff:
        out = mode.out or _default_output(tree.root, settings.options.target)
        check_output_folder(out, paths)
    conversion = convert_tree(
        tree, settings.options, jobs=settings.jobs, progress=terminal.show_progress
    )
    findings = conversion.findings
    if out:
        files = {
            name: file._replace(new_path=new_name or file.new_path)
            for name, file in conversion.files.items()
        }
        findings = findings + write_folder(conversion._replace(files=files), out, force=mode.force)
        destination = f"written to {terminal.shown_path(out)}"
    elif mode.in_place:
        from translator.emitters.in_place import write_in_place  # loads `subprocess`, for git

        findings = findings + write_in_place(conversion, force=mode.force)
        destination = "in place"
    else:
        sys.stdout.buffer.writelines(unified_diff(conversion))
        sys.stdout.flush()
        destination = "nothing written"
    advice = ""
    if conversion.support and not mode.diff:
        advice = f"\nCompile with {_flags_for(conversion, out or tree.root)}"
    return _Outcome(tree.root, conversion.files.values(), sorted(findings), destination, advice)


def _flags_for(conversion: Conversion, out: Path) -> str:
    words = list(load_target(conversion.options.target).compile_flags)
    if conversion.support.keys() - {FLAGS_FILE}:
        words += ["-I", terminal.shown_path(out)]
    if FLAGS_FILE in conversion.support:
        words.append(f"@{terminal.shown_path(out / FLAGS_FILE)}")
    return " ".join(words)


def _names_a_file(out: Path, sources: list[Path]) -> bool:
    """As in `xlate convert a.cu -o a.hip`."""
    if len(sources) > 1 or not sources[0].is_file() or out.is_dir():
        return False
    if out.resolve() == sources[0].resolve():
        raise XlateError(f"{out} is the source; to replace it, use --in-place")
    return suffix_of(out.name) in SOURCE_SUFFIXES


def _default_output(root: Path, target: str) -> Path:
    if not root.name:
        raise XlateError(f"{root} has no folder beside it; choose an output folder with -o")
    return root.with_name(f"{root.name}-{target}")


def _convert_stream(name: str, settings: Settings, mode: _Mode) -> _Outcome:
    try:
        file = Engine(settings.options).translate_alone(name, sys.stdin.buffer.read())
    except NotTextError as error:
        raise XlateError(f"cannot translate standard input: {error}") from None
    sys.stdout.buffer.writelines(
        file_diff(name, file.original, file.data) if mode.diff else [file.data]
    )
    sys.stdout.flush()
    support = support_files(file.support_headers, settings.options.target)
    advice = ""
    if mode.out:
        for path, data in support.items():
            if mode.force or not (mode.out / path).exists():
                write_whole(mode.out / path, data)
    elif support:
        advice = "\nThe output includes headers from xlate/. -o FOLDER writes them there."
    if file.edit_count and (flags := port_flags(settings.options.target)):
        advice += f"\nCompile with {' '.join(flags)}"
    return _Outcome(Path(), [file], list(file.findings), "to standard output", advice)

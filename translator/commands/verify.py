"""`xlate verify`."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import click

from translator.commands.shared import Settings, exit_status, settings_from, translation_options
from translator.commands.verify_options import (
    PROGRAM_ARGUMENTS,
    plan_from,
    read_arguments,
    verification_options,
)
from translator.core.errors import XlateError
from translator.core.findings import Finding
from translator.emitters import terminal
from translator.emitters.reports import write_reports
from translator.engine import Translation
from translator.verify import summaries, verification
from translator.verify.machine import Machine
from translator.verify.plan import Plan
from translator.verify.processes import Echo
from translator.verify.recording import Audience, NothingToVerifyError
from translator.verify.verdict import Outcome, Step, Verdict

_EXIT_STATUS = {Outcome.PASSED: 0, Outcome.FAILED: 1, Outcome.UNCHECKED: 2}


class _WithProgramArguments(click.Command):
    """click drops the `--`, and with it the difference between sources and program arguments."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        ctx.meta[PROGRAM_ARGUMENTS] = tuple(args[end + 1 :])
        return super().parse_args(ctx, args[:end])

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- PROGRAM ARGUMENTS]"]


@click.command(cls=_WithProgramArguments, short_help="Build the translation, and run it.")
@click.argument(
    "sources", metavar="SRC...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@translation_options
@verification_options
def verify(sources: tuple[Path, ...], **given: Any) -> None:
    """Translate into a temporary folder, build with the real compiler, and run if asked.

    No GPU is needed. The exit status is 1 if a step failed, and 2 if nothing failed but this
    machine lacks what a step needs.
    """
    settings = settings_from(given)
    plan = plan_from(settings, given)
    if given["each"] and len(sources) > 1:
        raise click.UsageError("--each takes one folder; name common headers with --shared")
    if given["each"]:
        verdicts = _verify_each(sources[0], given["arguments"], plan, settings)
    else:
        verdicts = [_verify_one(sources, plan, settings)]
    if any(exit_status(verdict.announced) == 2 for verdict in verdicts):
        sys.exit(2)
    outcome = max((verdict.outcome for verdict in verdicts), key=list(Outcome).index)
    sys.exit(_EXIT_STATUS[outcome])


def _echo_to(stream: BinaryIO) -> Echo:
    def echo(data: bytes) -> None:
        stream.write(data)
        stream.flush()

    return echo


def _verify_one(sources: Sequence[Path], plan: Plan, settings: Settings) -> Verdict:
    audience = Audience(
        lambda text: terminal.say(terminal.printable(text)),
        terminal.print_findings,
        (_echo_to(sys.stdout.buffer), _echo_to(sys.stderr.buffer)),
    )
    verdict = verification.verify(sources, plan, audience=audience)
    section = {"verification": summaries.report_section(verdict)}
    write_reports(
        settings.reports,
        verdict.options,
        verdict.files,
        verdict.findings,
        section,
        root=verdict.root,
    )
    terminal.say(terminal.printable(summaries.closing_line(verdict)))
    return verdict


def _verify_each(
    collection: Path, arguments_file: Path | None, plan: Plan, settings: Settings
) -> list[Verdict]:
    if not collection.is_dir():
        raise XlateError(f"--each takes a folder of programs, and {collection} is no folder")
    folders = [
        folder
        for folder in sorted(collection.iterdir())
        if folder.is_dir()
        and not folder.name.startswith(".")
        and folder.resolve() not in plan.shared_folders
    ]
    names = [folder.name for folder in folders]
    arguments = read_arguments(arguments_file, names) if arguments_file else {}
    machine = Machine(plan.options.target)
    devices = machine.devices_for(plan)
    if plan.gpu_compile and machine.toolchain:
        terminal.say(f"Compiling with {machine.toolchain.title} ({machine.toolchain.compiler}).")
    for device in devices:
        terminal.say(f"Running on {device.title}.")
    table = summaries.Table(names, _steps_of(plan))
    click.echo(table.heading())
    verdicts: dict[str, Verdict] = {}
    for folder in folders:
        own = plan
        if plan.running and folder.name in arguments:
            own = replace(plan, running=replace(plan.running, arguments=arguments[folder.name]))
        try:
            verdicts[folder.name] = verification.verify([folder], own, machine)
        except NothingToVerifyError:
            click.echo(table.skipped_row(folder.name, "not a program"))
            continue
        except XlateError as error:
            # One program's broken input must not cost the hours that the others took.
            verdicts[folder.name] = verification.unusable(folder, plan, error)
        click.echo(table.row(folder.name, verdicts[folder.name]))
    if not verdicts:
        raise XlateError(f"no folder in {collection} holds a program")
    click.echo(table.totals(verdicts))
    _report_each(collection.resolve(), verdicts, settings)
    terminal.say(summaries.collection_line(verdicts))
    return list(verdicts.values())


def _steps_of(plan: Plan) -> list[Step]:
    wanted = {
        Step.TRANSLATED: not plan.as_is,
        Step.COMPILED: plan.gpu_compile,
        Step.LINKED: plan.gpu_compile and plan.link,
        Step.RAN: plan.running,
        Step.COMPARED: plan.running and plan.running.comparison,
    }
    return [step for step in Step if wanted[step]]


def _report_each(collection: Path, verdicts: dict[str, Verdict], settings: Settings) -> None:
    """One report for all, with paths that start from the collection's folder."""
    files: dict[str, Translation] = {}
    findings: set[Finding] = set()
    programs = []
    for name, verdict in verdicts.items():

        def moved(path: str, root: Path = verdict.root) -> str:
            return Path(os.path.relpath(root / path, collection)).as_posix()

        for file in verdict.files:
            new_path = file.new_path and moved(file.new_path)
            files[moved(file.path)] = file._replace(path=moved(file.path), new_path=new_path)
        rebased = replace(
            verdict,
            announced=[each._replace(path=moved(each.path)) for each in verdict.announced],
            found=[each._replace(path=moved(each.path)) for each in verdict.found],
            kernels=[each._replace(path=moved(each.path)) for each in verdict.kernels],
            failures_of_original=[
                each._replace(path=moved(each.path)) for each in verdict.failures_of_original
            ],
        )
        findings.update(rebased.findings)
        programs.append({"name": name, **summaries.report_section(rebased)})
    options = next(iter(verdicts.values())).options
    write_reports(
        settings.reports,
        options,
        files.values(),
        sorted(findings),
        {"programs": programs},
        root=collection,
    )

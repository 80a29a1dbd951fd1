"""`xlate check`."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from translator.checking import trees
from translator.commands import shared
from translator.configuration import Configuration, folder_of
from translator.emitters import terminal
from translator.engine import Translation
from translator.findings import Finding, Severity
from translator.options import TARGETS, Options
from translator.project.conversion import Conversion, convert_tree

if TYPE_CHECKING:
    from translator.checking.baseline import Baseline


@dataclass
class _Checked:
    """What one target's check has come to."""

    options: Options
    files: list[Translation] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@dataclass
class _Run:
    """Paths in the results start from `root`."""

    root: Path
    given: dict[str, Any]
    results: dict[str, _Checked] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    status: int = 0


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--to",
    "targets",
    type=click.Choice(TARGETS),
    multiple=True,
    help="A target. May be repeated.  [default: from the configuration, or hip]",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    show_default=True,
    help="What to print.",
)
@click.option(
    "--fail-on",
    type=click.Choice(["error", "warning"]),
    help="The least severity that fails the check.  [default: error]",
)
@click.option("--strict/--no-strict", default=None, help="Flag all that is not translated yet.")
@click.option("--fix", is_flag=True, help="Translate in place what --strict flags.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Never report this code.")
@click.option("--unused-suppressions", is_flag=True, help="List comments that silence nothing.")
@click.option("--baseline", type=shared.FILE, help="Report only the findings that this lacks.")
@click.option("--no-baseline", is_flag=True, help="Report the baseline's findings too.")
@click.option("--update-baseline", is_flag=True, help="Write the present findings to the baseline.")
@click.option("-q", "--quiet", is_flag=True, help="Print only what fails the check.")
@shared.common_options
@shared.compile_commands_option
def check(paths: tuple[Path, ...], **given: Any) -> None:
    """Report what would not port, in folders or single files. By default, in this folder.

    Nothing is written unless you ask. The exit status is 1 if the check fails, and 2 if input
    could not be used.
    """
    if given["update_baseline"] and (given["fix"] or given["no_baseline"]):
        raise click.UsageError("--update-baseline goes with neither --fix nor --no-baseline")
    paths = paths or (Path(),)
    run = _Run(folder_of(paths), given)
    for configuration, own in _by_configuration(paths, given).items():
        _check_group(run, _with_check_flags(configuration, given), own)
    results = list(run.results.values())
    printed = given["format_name"] if given["format_name"] != "text" else None
    each_target = [(each.options, each.files, each.findings) for each in results]
    shared.report(each_target, run.root, given["reports"], printed)
    if not given["quiet"]:
        files = terminal.count(len({file.path for r in results for file in r.files}), "file")
        tally = terminal.tally(list({finding for each in results for finding in each.findings}))
        targets = " and ".join(target.upper() for target in run.results)
        terminal.say("\n".join([*run.remarks, f"Checked {files} for {targets}: {tally}."]))
    sys.exit(run.status)


def _by_configuration(
    paths: Iterable[Path], given: dict[str, Any]
) -> dict[Configuration, list[Path]]:
    """Each path follows its own nearest file, so that its result does not depend on the others."""
    by_folder = defaultdict(list)
    for path in paths:
        by_folder[folder_of([path])].append(path)
    groups: dict[Configuration, list[Path]] = defaultdict(list)
    for folder, own in by_folder.items():
        groups[shared.configuration_for(folder, given)] += own
    return groups


def _with_check_flags(configuration: Configuration, given: dict[str, Any]) -> Configuration:
    ignore = configuration.ignore
    if given["ignore"]:
        from translator.configuration.reading import known_code

        ignore += tuple(known_code(c.strip()) for each in given["ignore"] for c in each.split(","))
    strict = configuration.strict if given["strict"] is None else given["strict"]
    return replace(
        configuration,
        targets=tuple(dict.fromkeys(given["targets"] or configuration.targets or ["hip"])),
        ignore=ignore,
        fail_on=Severity(given["fail_on"] or configuration.fail_on),
        strict=strict or given["fix"],
        unused_suppressions=given["unused_suppressions"] or configuration.unused_suppressions,
        baseline=None if given["no_baseline"] else given["baseline"] or configuration.baseline,
    )


def _check_group(run: _Run, configuration: Configuration, paths: list[Path]) -> None:
    given = run.given
    if given["fix"] and len(configuration.targets) > 1:
        raise click.UsageError("--fix translates to one target; choose it with --to")
    baseline = _baseline(configuration, is_updated=given["update_baseline"])
    found: dict[str, list[Finding]] = {}
    for settings in shared.with_flags(
        configuration, configuration.targets, folder_of(paths), given
    ):
        options = configuration.for_checking(settings.options)
        checked = _check_target(
            run, settings._replace(options=options), configuration, paths, baseline
        )
        run.results.setdefault(options.target, _Checked(options)).files += checked.files
        found[options.target] = checked.findings
    if baseline and given["update_baseline"]:
        written = terminal.count(baseline.write(), "finding")
        run.remarks.append(f"{terminal.shown_path(baseline.path)} now holds {written}.")
    for finding, targets, label in trees.by_targets(found):
        for target in targets:
            run.results[target].findings.append(finding)
        status = shared.exit_status([finding], configuration.fail_on)
        run.status = max(run.status, status)
        if given["format_name"] == "text" and (status or not given["quiet"]):
            shown = replace(finding, message=label + finding.message)
            terminal.say(terminal.format_finding(shown, run.root), err=False)


def _baseline(configuration: Configuration, *, is_updated: bool) -> "Baseline | None":
    if configuration.baseline:
        from translator.checking.baseline import Baseline

        return Baseline(configuration.baseline, may_be_new=is_updated)
    if is_updated:
        raise click.UsageError("--update-baseline needs --baseline, or `baseline` in xlate.toml")
    return None


def _check_target(
    run: _Run,
    settings: shared.Settings,
    configuration: Configuration,
    paths: Sequence[Path],
    baseline: "Baseline | None",
    *,
    may_fix: bool = True,
) -> _Checked:
    options = settings.options
    tree = trees.tree_in_project(paths, settings.selection, configuration.path)
    conversion = Conversion(tree, options, {}, {}, [])
    if trees.has_work(tree, options):
        conversion = convert_tree(
            tree, options, jobs=settings.jobs, progress=terminal.show_progress
        )
    if baseline and run.given["update_baseline"]:
        trees.record(conversion, baseline)
    findings = trees.reported(conversion, baseline)
    if run.given["fix"] and may_fix:
        fixed, faults = trees.fix(conversion, findings)
        if fixed.files:
            _remark_on_fix(run, fixed, faults)
            renamed = [tree.root / file.output_path for file in fixed.files.values()]
            paths = [path for path in (*paths, *renamed) if path.exists()]
            after = _check_target(run, settings, configuration, paths, baseline, may_fix=False)
            after.findings += trees.moved(faults, tree.root, run.root)
            return after
    files = list(conversion.files.values())
    if tree.root != run.root:
        files = [_moved_file(file, tree.root, run.root) for file in files]
    return _Checked(options, files, trees.moved(findings, tree.root, run.root))


def _remark_on_fix(run: _Run, fixed: Conversion, faults: Iterable[Finding]) -> None:
    written = fixed.files.keys() - {each.path for each in faults}
    run.remarks.append(f"Translated {terminal.count(len(written), 'file')} in place.")
    if fixed.support:
        folder = terminal.shown_path(fixed.tree.root)
        run.remarks.append(f"Compile with -I {folder}, and commit the headers in xlate/ there.")


def _moved_file(file: Translation, old: Path, new: Path) -> Translation:
    new_path = file.new_path and trees.relative(old / file.new_path, new)
    return replace(file, path=trees.relative(old / file.path, new), new_path=new_path)

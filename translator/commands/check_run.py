"""One run of `xlate check`. It does without click, which is slow to load."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.checking import trees
from translator.commands.flags import Flags, Settings, exit_status
from translator.commands.outcomes import report
from translator.commands.patterns import name_unmatched
from translator.configuration import Configuration, folder_of
from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.options import Options
from translator.core.paths import relative
from translator.emitters import terminal
from translator.engine import Translation
from translator.project.conversion import Conversion, convert_tree
from translator.project.tree import read_tree
from translator.support import has_headers

if TYPE_CHECKING:
    from translator.checking.baseline import Baseline


class CheckFlags(NamedTuple):
    """As they are when none is given."""

    targets: Sequence[str] = ()
    format_name: str = "text"
    fail_on: str | None = None
    strict: bool | None = None
    fix: bool = False
    ignore: Sequence[str] = ()
    unused_suppressions: bool = False
    baseline: Path | None = None
    no_baseline: bool = False
    update_baseline: bool = False
    quiet: bool = False

    def over(self, base: Configuration) -> Configuration:
        ignore = base.ignore
        if self.ignore:
            from translator.configuration.reading import known_code

            ignore += tuple(known_code(code.strip()) for code in ",".join(self.ignore).split(","))
        configuration = base._replace(
            targets=tuple(dict.fromkeys(self.targets or base.targets or ["hip"])),
            ignore=ignore,
            fail_on=Severity(self.fail_on or base.fail_on),
            strict=self.fix or (base.strict if self.strict is None else self.strict),
            unused_suppressions=self.unused_suppressions or base.unused_suppressions,
            baseline=None if self.no_baseline else self.baseline or base.baseline,
        )
        if self.fix and len(configuration.targets) > 1:
            raise XlateError("--fix translates to one target; choose it with --to")
        if self.update_baseline and (self.fix or self.no_baseline):
            raise XlateError("--update-baseline goes with neither --fix nor --no-baseline")
        if self.update_baseline and not configuration.baseline:
            raise XlateError("--update-baseline needs --baseline, or `baseline` in xlate.toml")
        return configuration


def run_check(paths: Sequence[Path], own: CheckFlags, shared: Flags) -> int:
    """Gives the exit status."""
    paths = paths or [Path()]
    shared.check_files()
    if not own.fix:
        return _check(paths, own, shared)
    from translator.emitters.staging import changing_in_place

    # Support headers and build files may be written anywhere in the project.
    folder = folder_of(paths)
    project = trees.project_around(folder, shared.configuration(folder).path)
    with changing_in_place(project, paths, terminal.say_waiting):
        return _check(paths, own, shared)


def _check(paths: Sequence[Path], own: CheckFlags, shared: Flags) -> int:
    # Each path follows its own nearest file, so that its result does not depend on the others.
    by_folder = defaultdict(list)
    for path in paths:
        by_folder[folder_of([path])].append(path)
    groups: dict[Configuration, list[Path]] = defaultdict(list)
    for folder, members in by_folder.items():
        groups[own.over(shared.configuration(folder))] += members
    # A hook names only the files that have changed, which most patterns do not match.
    if (shared.include or shared.exclude) and all(path.is_dir() for path in paths):
        selection = shared.selection(shared.configuration(folder_of(paths)))
        name_unmatched(read_tree(paths, selection), is_in_place=own.fix)
    run = _Run(folder_of(paths), own, shared)
    for configuration, members in groups.items():
        run.check(members, configuration)
    run.conclude()
    return run.status


class _Run:
    """Paths in the results start from `root`."""

    def __init__(self, root: Path, flags: CheckFlags, shared: Flags) -> None:
        self.status = 0
        self._root, self._flags, self._shared = root, flags, shared
        self._results: dict[str, tuple[Options, list[Translation], list[Finding]]] = {}
        self._checked: set[Path] = set()
        self._remarks: list[str] = []

    def check(self, paths: Sequence[Path], configuration: Configuration) -> None:
        baseline = None
        if configuration.baseline:
            from translator.checking.baseline import Baseline

            baseline = Baseline(configuration.baseline, may_be_new=self._flags.update_baseline)
        found = {
            settings.options.target: self._check_target(paths, configuration, settings, baseline)
            for settings in self._shared.settings(configuration, configuration.targets)
        }
        if baseline and self._flags.update_baseline:
            written = terminal.count(baseline.write(), "finding")
            self._remarks.append(f"{terminal.shown_path(baseline.path)} now holds {written}.")
        shown = []
        for finding, targets, label in trees.by_targets(found):
            for target in targets:
                self._results[target][2].append(finding)
            status = exit_status([finding], configuration.fail_on)
            self.status = max(self.status, status)
            if self._flags.format_name == "text" and (status or not self._flags.quiet):
                shown.append(finding._replace(message=label + finding.message))
        terminal.print_findings(shown, self._root, err=False)

    def conclude(self) -> None:
        results, printed = list(self._results.values()), self._flags.format_name
        report(results, self._root, self._shared.reports, printed if printed != "text" else None)
        if not self._flags.quiet:
            tally = terminal.tally(list({each for *_, findings in results for each in findings}))
            targets = " and ".join(map(str.upper, self._results))
            summary = (
                f"Checked {terminal.count(len(self._checked), 'file')} for {targets}: {tally}."
            )
            terminal.say("\n".join([*self._remarks, summary]))

    def _check_target(
        self,
        paths: Sequence[Path],
        configuration: Configuration,
        settings: Settings,
        baseline: "Baseline | None",
    ) -> list[Finding]:
        conversion = _convert(paths, configuration, settings)
        if baseline and self._flags.update_baseline:
            trees.record(conversion, baseline)
        findings = trees.reported(conversion, baseline)
        if self._flags.fix:
            conversion, findings = self._fix(
                conversion, findings, paths, configuration, settings, baseline
            )
        options, root = conversion.options, conversion.tree.root
        _, files, _ = self._results.setdefault(options.target, (options, [], []))
        files += (_moved_file(file, root, self._root) for file in conversion.files.values())
        checked = (*conversion.files, *trees.scripts_in(conversion.tree, options))
        self._checked.update(root / path for path in checked)
        return trees.moved(findings, root, self._root)

    def _fix(
        self,
        conversion: Conversion,
        findings: list[Finding],
        paths: Sequence[Path],
        configuration: Configuration,
        settings: Settings,
        baseline: "Baseline | None",
    ) -> tuple[Conversion, list[Finding]]:
        """Gives the files as they are afterwards, and what is left to say of them."""
        from translator.checking.fixing import after_fix, to_fix
        from translator.commands.advice import compile_flags
        from translator.emitters.in_place import write_in_place

        convert = partial(_convert, configuration=configuration, settings=settings)
        fixed = to_fix(conversion, findings, paths, settings.selection, configuration.path, convert)
        if not fixed.files:
            return conversion, findings
        root, faults = fixed.tree.root, write_in_place(fixed, has_all_mentions=True)
        written = [file for file in fixed.files.values() if not (root / file.path).is_symlink()]
        self._remarks.append(f"Translated {terminal.count(len(written), 'file')} in place.")
        if has_headers(fixed.support):
            self._remarks.append(f"Compile with {compile_flags(fixed, root)}, and commit xlate/.")
        renamed = (root / file.output_path for file in written if file.new_path)
        conversion = convert([path for path in (*paths, *renamed) if path.exists()])
        left = trees.moved(trees.reported(conversion, baseline), conversion.tree.root, root)
        left = faults + after_fix(written, findings, left)
        return conversion, trees.moved(left, root, conversion.tree.root)


def _convert(paths: Sequence[Path], configuration: Configuration, settings: Settings) -> Conversion:
    options = configuration.for_checking(settings.options)
    tree = trees.tree_in_project(paths, settings.selection, configuration.path)
    if not (tree.sources or trees.scripts_in(tree, options)):
        return Conversion(tree, options, {}, tree.findings)
    return convert_tree(tree, options, jobs=settings.jobs, progress=terminal.show_progress)


def _moved_file(file: Translation, old: Path, new: Path) -> Translation:
    if old == new:
        return file
    new_path = file.new_path and relative(old / file.new_path, new)
    return file._replace(path=relative(old / file.path, new), new_path=new_path)

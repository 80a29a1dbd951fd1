"""Builds, runs and compares the programs of one workspace."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from translator.core.findings import Code, Finding, Severity, file_finding
from translator.emitters.terminal import count
from translator.frontend.compile_commands.flags import Command
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.project.workers import available_cores
from translator.verify import workspace as workspaces
from translator.verify.building import Compiled, compile_units, link_program
from translator.verify.comparison import first_difference
from translator.verify.libraries import VENDORS_LINK_FLAGS
from translator.verify.plan import Comparison, Running
from translator.verify.processes import KEPT_OUTPUT
from translator.verify.programs import (
    Program,
    Symbols,
    find_programs,
    has_conditional_main,
    symbols_of_source,
    symbols_of_text,
)
from translator.verify.recording import LEFT_OUT, Audience, NothingToVerifyError, RecordedTrial
from translator.verify.running import (
    build_cuda_for_cpu,
    judge,
    place_of_main,
    preprocessed_for_cpu,
    run_on,
    with_code,
)
from translator.verify.toolchains import TITLES, missing_toolchain
from translator.verify.units import BuildUnit, find_units
from translator.verify.verdict import Outcome, Run, Step, Verdict, outcome_of

NOT_COMPILED = Code(
    "not-compiled", Severity.WARNING, "There is no GPU compiler, so only the CPU run was made."
)
OUTPUT_DIFFERS = Code(
    "output-differs", Severity.ERROR, "The translation does not print what the original does."
)
NOT_COMPARED = Code("not-compared", Severity.WARNING, "The original could not be run.")


@dataclass
class Trial(RecordedTrial):
    """Builds and runs what is in one workspace, without its build files."""

    database: dict[Path, Command]

    @cached_property
    def units(self) -> list[BuildUnit]:
        return find_units(self.workspace, self.plan.flags, self.database)

    def go(self) -> None:
        if not self.units:
            raise NothingToVerifyError(
                f"there is no unit to compile in {self.verdict.root}, only headers"
            )
        self._note_unlisted_units()
        compiled = self._compile(self.units)
        if not compiled and self.machine.dialect == "hip":
            compiled = self._compile_for_cpu(self.units)
        if compiled:
            symbols = compiled.symbols
        else:
            symbols = {unit.name: self._symbols_without_object(unit) for unit in self.units}
        programs = find_programs(symbols)
        if not programs and self.plan.running and self.verdict.outcome is Outcome.PASSED:
            raise NothingToVerifyError(f"there is no `main` to run in {self.verdict.root}")
        if not programs:
            self.audience.tell("There is no `main`, so nothing is linked or run.")
        elif self.plan.link or self.plan.running:
            self._note_unlinked_units(programs)
        failed = symbols.keys() - compiled.objects.keys() if compiled else set()
        # Any program may need a unit that did not compile, since its symbols are unknown.
        if failed <= {program.main for program in programs}:
            for number, program in enumerate(programs):
                if program.main not in failed:
                    self._try_program(program, compiled, self.scratch / f"program-{number}")

    def _symbols_without_object(self, unit: BuildUnit) -> Symbols:
        if has_conditional_main(self.workspace, unit.name):
            text = preprocessed_for_cpu(self.workspace, unit, self.plan, self.scratch / "mains")
            if text is not None:
                return symbols_of_text(text)
        return symbols_of_source(self.workspace, unit.name)

    def _note_unlisted_units(self) -> None:
        names = {name for name in self.workspace.tree.sources if suffix_of(name) in UNIT_SUFFIXES}
        names -= {unit.name for unit in self.units}
        message = "This is not compiled, since compile_commands.json does not list it."
        unlisted = (name for name in names if not self.workspace.index.includers(name))
        if self.database:
            self._record(None, [file_finding(LEFT_OUT, name, message) for name in unlisted])

    def _note_unlinked_units(self, programs: Sequence[Program]) -> None:
        names = {unit.name for unit in self.units}.difference(*(each.units for each in programs))
        message = "This is linked into no program: none needs it, and it clashes with other units."
        self._record(None, [file_finding(LEFT_OUT, name, message) for name in names])

    def _compile(self, units: Sequence[BuildUnit]) -> Compiled | None:
        plan, toolchain = self.plan, self.machine.toolchain
        if not plan.gpu_compile:
            self.audience.tell("Compiled only for the CPU executor, as asked.")
            return None
        if not toolchain:
            message = (
                f"Nothing is compiled for a GPU, since {missing_toolchain(self.machine.dialect)} "
                "Pass --no-gpu-compile if a run on the CPU is enough."
            )
            self._record(Step.COMPILED, [file_finding(NOT_COMPILED, units[0].name, message)])
            return None
        compiler = self.machine.compiler_for(plan, self.devices, self.workspace, units)
        self.audience.tell(
            f"Compiling {count(len(units), 'unit')} for {compiler.compiles_for} with "
            f"{toolchain.title} ({toolchain.compiler})."
        )
        jobs = plan.jobs or available_cores()
        compiled = compile_units(self.workspace, units, compiler, self.scratch / "objects", jobs)
        self._record(Step.COMPILED, compiled.findings)
        self._record_kernels(compiled.kernels)
        return compiled

    def _compile_for_cpu(self, units: Sequence[BuildUnit]) -> Compiled:
        """For HIP that has not been compiled already in a way that serves the executor too."""
        link_flags = tuple(each for each in self.plan.link_flags if each not in VENDORS_LINK_FLAGS)
        plan = replace(self.plan, gpu_compile=False, link_flags=link_flags)
        executors = [device for device in self.devices if device.is_executor]
        compiler = self.machine.compiler_for(plan, executors, self.workspace, units)
        jobs = plan.jobs or available_cores()
        compiled = compile_units(self.workspace, units, compiler, self.scratch / "for-cpu", jobs)
        if compiled.findings:
            self._record(Step.RAN, compiled.findings)
        return compiled

    def _build_for_cpu(
        self, program: Program, compiled: Compiled | None, scratch: Path
    ) -> tuple[Path | None, list[Finding]]:
        """An executable, or the findings that say why there is none."""
        if self.machine.dialect == "cuda":
            return build_cuda_for_cpu(
                self.workspace,
                program,
                self.units,
                self.plan,
                scratch,
                is_known_to_compile=compiled is not None,
            )
        if not compiled or not compiled.compiler.launcher:
            compiled = self._compile_for_cpu([u for u in self.units if u.name in program.units])
        if not compiled.objects.keys() >= set(program.units):
            return None, compiled.findings
        scratch.mkdir()
        output = scratch / Path(program.main).stem
        findings = link_program(self.workspace, program, compiled, output, for_cpu=True)
        return None if findings else output, findings

    def _try_program(self, program: Program, compiled: Compiled | None, scratch: Path) -> None:
        running = self.plan.running
        runs = self._link_and_run(program, compiled, scratch)
        has_run = any(run.program == program.main for run in self.verdict.runs)
        if running and running.comparison and has_run:
            self._compare(program, runs, running, running.comparison, scratch / "original")

    def _link_and_run(
        self, program: Program, compiled: Compiled | None, scratch: Path
    ) -> list[Run]:
        """The runs that passed."""
        scratch.mkdir(parents=True)
        linked = for_cpu = None
        if compiled and self.plan.link and self.plan.gpu_compile:
            output = scratch / Path(program.main).stem
            findings = link_program(self.workspace, program, compiled, output)
            linked = output if self._record(Step.LINKED, findings) else None
            self._record_kernels(compiled.kernels)
            if outcome_of(findings) is Outcome.FAILED:
                return []
        if not (running := self.plan.running):
            return []
        if any(device.is_executor for device in self.devices):
            for_cpu, findings = self._build_for_cpu(program, compiled, scratch / "on.cpu")
            if findings:
                self._record(Step.RAN, findings)
        folder = Path.cwd()
        if running.in_own_folder:
            folder = self.workspace.disposable_folder(self.scratch) / posixpath.dirname(
                program.main
            )
        passed = []
        for device in self.devices:
            if not (executable := for_cpu if device.is_executor else linked):
                self.verdict.record(Step.RAN, Outcome.UNCHECKED)
                continue
            self.audience.tell(f"Running {program.main} on {device.title}.")
            run = run_on(device, program, executable, folder, running, self.audience.echo)
            self.verdict.runs.append(run)
            if self._record(Step.RAN, list(judge(self.workspace, program, run, running))):
                passed.append(run)
        return passed

    def _compare(
        self, program: Program, runs: list[Run], running: Running, how: Comparison, scratch: Path
    ) -> None:
        original = self._original(running, scratch)
        device = original.devices[0]
        title = f"the original {TITLES[original.machine.dialect]} on {device.title}"
        self.audience.tell(f"Running {title}, to compare.")
        compiled = None
        if device.gpu:
            compiled = original._compile([u for u in original.units if u.name in program.units])
        can_run = original.verdict.outcome is Outcome.PASSED
        references = original._link_and_run(program, compiled, scratch / "run") if can_run else []
        if not references:
            reason = original.verdict.obstacles[0]
            message = f"There is nothing to compare with, since {title} failed: {reason.message}"
            self._record(Step.COMPARED, [with_code(reason, NOT_COMPARED, message)])
            self.verdict.failures_of_original += original.verdict.failures
            return
        reference, main = references[0].finished, place_of_main(self.workspace, program)
        for run in runs:
            findings = []
            if reference.truncated or run.finished.truncated:
                message = f"The output is over {KEPT_OUTPUT >> 20} MiB, too long to compare."
                findings.append(self.workspace.finding(NOT_COMPARED, main, message))
            elif difference := first_difference(reference.stdout, run.finished.stdout, how):
                message = f"On {run.device}, the output is not that of {title}: {difference}."
                findings.append(self.workspace.finding(OUTPUT_DIFFERS, main, message))
            self._record(Step.COMPARED, findings)

    def _original(self, running: Running, scratch: Path) -> "Trial":
        """The same trial for the untranslated tree, on the other vendor's GPU if there is one."""
        machine, tree = self.machine.other_vendor, self.workspace.tree
        plan = replace(
            self.plan,
            options=self.plan.options._replace(archs=()),
            compiler_flags=(),
            running=replace(running, device="cpu" if running.device == "cpu" else "auto", waves=()),
        )
        return Trial(
            workspaces.as_it_is(tree, machine.dialect),
            plan,
            machine,
            machine.devices_for(plan),
            scratch,
            Verdict(tree.root, plan.options, [], []),
            Audience(),
            self.database,
        )
